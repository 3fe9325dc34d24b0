import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Replay } from '../core/replay';
import { TICKS_PER_SECOND } from '../core/rules';
import { UNDO } from '../core/labels';
import { text } from '../core/text';
import { today } from '../hub/links/daily';
import { SPEEDS, type ReplayScene } from '../hub/scenes/replay-scene';
import type { GameScene } from '../hub/scenes/game-scene';
import { NOT_WATCHED, watch } from '../hub/links/open';
import { packReplay } from '../hub/links/formats';
import { replayLink } from '../hub/links/fragments';
import { BEAT_THIS } from './challenge';
import { download } from './download';
import { icon, iconButton } from './icons';
import { hasShareSheet, shareLink } from './share';
import type { Ui } from './ui';
import { watched } from './watched';

const NOT_SHARED = text('The replay cannot be shared so.', 'La rediffusion ne peut pas être partagée ainsi.');

function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function shareButtons(ui: Ui, scene: GameScene): TemplateResult {
  const { hub, t } = ui;
  const share = (how: (replay: Replay) => Promise<void>) => (): void =>
    void how(scene.replay(ui.settings.name)).catch((error: unknown) => hub.messages.addRefusal(NOT_SHARED, error));
  const save = share(async (replay) => download(await packReplay(replay), `${replay.game}-${today()}.replay`));
  const send = share((replay) => shareLink(ui, replayLink(replay)));
  const label = hasShareSheet()
    ? t('Share the replay', 'Partager la rediffusion')
    : t('Copy a link to the replay', 'Copier le lien de la rediffusion');
  return html`${iconButton('save', t('Save the replay as a file', 'Enregistrer la rediffusion'), save)}
  ${iconButton(hasShareSheet() ? 'share' : 'link', label, send)}`;
}

/** For the end screen. */
export function replayButtons(ui: Ui, scene: GameScene): TemplateResult {
  const { hub, t } = ui;
  const { camera, lens } = scene.view;
  const show = (): void =>
    void watch(hub, scene.replay(ui.settings.name), { camera, lens }).catch((error: unknown) =>
      hub.messages.addRefusal(NOT_WATCHED, error),
    );
  return html`<button @click=${show}>${icon('play')} ${t('Watch the replay', 'Revoir la partie')}</button> ${shareButtons(ui, scene)}`;
}

export function replayBar(ui: Ui, scene: ReplayScene): TemplateResult {
  const { hub, t } = ui;
  const { playback } = scene;
  const {
    scoreId,
    replay: { length },
  } = playback;
  const seek = ({ target }: Event): void => void playback.seek((target as HTMLInputElement).valueAsNumber);
  const slider = (position: number): TemplateResult =>
    html`<span>${clockOf(position)}</span>
      <input type="range" min="0" max=${length} .value=${live(String(position))} aria-label=${t('Time', 'Temps')}
        aria-valuetext=${clockOf(position)} @input=${seek} />`;
  const setSpeed = ({ target }: Event): number => (scene.speed = Number((target as HTMLSelectElement).value));
  const stored = scoreId && hub.scores.hasReplay(scoreId) ? hub.scores.find(scoreId) : undefined;
  const forget = async (): Promise<void> => {
    const deleted = text('The replay is deleted. Its score stays.', 'La rediffusion est supprimée. Son score reste.');
    hub.messages.offer(deleted, UNDO, await hub.scores.remove(stored!, true));
  };
  return html`<div class="hints replay">
    ${playback.isChallenge ? html`<button class="beat" @click=${() => scene.retry()}>${ui.say(BEAT_THIS)} ${ui.keyFor(ui.device === 'pad' ? 'redo' : 'Enter')}</button>` : nothing}
    ${watched(ui.watchers, () => slider(playback.position))}
    <span>${clockOf(length)}</span>
    <select aria-label=${t('Speed', 'Vitesse')} @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${live(speed === scene.speed)}>× ${ui.number(speed)}</option>`)}
    </select>
    ${shareButtons(ui, scene)}
    ${stored ? iconButton('delete', t('Delete the stored replay', 'Supprimer la rediffusion'), forget) : nothing}
  </div>`;
}
