import { html, nothing, type TemplateResult } from 'lit-html';
import { text } from '../core/text';
import { replayLink } from '../hub/links/fragments';
import type { GameScene } from '../hub/scenes/game-scene';
import { PlayScene } from '../hub/scenes/play-scene';
import type { Race } from '../hub/scenes/race';
import { icon } from './icons';
import { shareLink } from './share';
import type { Ui } from './ui';

export const BEAT_THIS = text('Beat this', 'Faire mieux');
const NOT_SENT = text('The replay cannot be sent as a link.', 'La rediffusion ne peut pas être envoyée par un lien.');

const raceOf = (scene: GameScene): Race | null => (scene instanceof PlayScene ? scene.race : null);

/** A name never goes through `ui.t`, which would take braces in it for a key. */
const nameOf = ({ t }: Ui, { name }: Race): string => name || t('Rival', 'Rival');

/** For the HUD: the rival's score at this moment, and the player's lead. */
export function rivalReadout(ui: Ui, scene: GameScene): unknown {
  const race = raceOf(scene);
  if (!race) return nothing;
  const { score, lead } = race;
  const signed = lead.toLocaleString(ui.settings.language, { signDisplay: 'exceptZero' }).replace('-', '−');
  return html`<div class="rival">
    <dt>${nameOf(ui, race)}</dt>
    <dd>
      ${ui.number(score)}
      <small class=${lead > 0 ? 'ahead' : lead < 0 ? 'behind' : ''}>${ui.t('you', 'vous')} ${lead === 0 ? '=' : signed}</small>
    </dd>
  </div>`;
}

/** For the start screen. */
export function challengeWords(ui: Ui, scene: GameScene): unknown {
  const race = raceOf(scene);
  if (!race) return nothing;
  return html`<div class="challenge">
    <p><span class="badge">${ui.t('To beat', 'À battre')}</span> ${nameOf(ui, race)} <b>${ui.number(race.end.score)}</b></p>
    <p class="quiet">${ui.t('You play the same game, against their score at each moment.', 'Vous jouez la même partie, contre son score à chaque instant.')}</p>
  </div>`;
}

function verdictWords(ui: Ui, race: Race): TemplateResult {
  const { t } = ui;
  const [name, margin] = [nameOf(ui, race), ui.number(Math.abs(race.lead))];
  const by = race.lead === 0 ? '' : t(` by ${margin}`, ` de ${margin}`);
  if (race.verdict === 'draw') return html`${t('A tie with', 'Égalité avec')} ${name}`;
  return race.verdict === 'won'
    ? html`${t('You beat', 'Vous battez')} ${name}${by}`
    : html`${name} ${t('wins', 'gagne')}${by}`;
}

/** For the end screen: who won, and the way to answer. */
export function challengeResult(ui: Ui, scene: GameScene): unknown {
  const race = raceOf(scene);
  if (!race) return nothing;
  const send = (): void =>
    void shareLink(ui, replayLink(scene.replay(ui.settings.name))).catch((error: unknown) =>
      ui.hub.messages.addRefusal(NOT_SENT, error),
    );
  return html`<div class="challenge">
    <p><b>${verdictWords(ui, race)}</b></p>
    <button @click=${send}>${icon('link')} ${ui.t('Send yours back', 'Renvoyer votre partie')}</button>
  </div>`;
}
