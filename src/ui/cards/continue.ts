import { html, nothing, type TemplateResult } from 'lit-html';
import { UNDO } from '../../core/labels';
import { text } from '../../core/text';
import { positionIn, positionOption, withPosition } from '../../hub/links/setup';
import type { GameScene } from '../../hub/scenes/game-scene';
import { GO_BACK } from '../../hub/scenes/play-scene';
import type { SavedGame } from '../../hub/storage/saved-games';
import { iconButton } from '../icons';
import type { Ui } from '../ui';

const DELETED = text('The unfinished game is deleted.', 'La partie en cours est supprimée.');

function savedGame(ui: Ui, scene: GameScene, saved: SavedGame): TemplateResult {
  const { hub, say, t } = ui;
  const { id, game } = scene.plan;
  const { mode, difficulty, position } = saved;
  const goOn = async (): Promise<void> => {
    const left = hub.leftRuns.get(id);
    // The run itself, where it is still at hand, stays ranked.
    if (left?.record === saved.record) await left.resume().then(() => hub.scene?.resume());
    else
      await scene.startWith({ mode, difficulty: difficulty || undefined, level: 1, ...withPosition(game, position) });
  };
  const remove = (): void => {
    hub.savedGames.remove(saved);
    hub.messages.offer(DELETED, UNDO, () => hub.savedGames.save(id, saved));
  };
  const about = [
    game.modes[mode] && say(game.modes[mode].name),
    saved.at && new Date(saved.at).toLocaleString(ui.settings.language),
  ];
  return html`<div class="unfinished">
    <button title=${about.filter(Boolean).join(' · ')} @click=${goOn}>${say(positionOption(game)![1].resume(position))}</button>
    ${iconButton('delete', t('Delete this unfinished game', 'Supprimer cette partie en cours'), remove)}
  </div>`;
}

/** The way on from the furthest level reached, unless the start screen already shows another. */
function progressButton({ hub, t }: Ui, scene: GameScene): unknown {
  const { id, setup, ownLevel } = scene.plan;
  const level = Math.min(hub.progress.level(id, setup.options.mode), scene.mode.lastLevel ?? 1);
  if (level === 1 || setup.options.level > 1 || setup.daily || ownLevel || scene.plan.rival) return nothing;
  return html`<button @click=${() => scene.startWith({ level })}>${t(`Continue from level ${level}`, `Continuer au niveau ${level}`)}</button>`;
}

/** The ways back to what the player has left unfinished; from a position, the way to a new game. */
export function continueButtons(ui: Ui, scene: GameScene): unknown {
  const { hub, t } = ui;
  const { id, game, setup } = scene.plan;
  if (positionIn(game, setup.options))
    return html`<button @click=${() => scene.restart(withPosition(game, ''))}>${t('New game', 'Nouvelle partie')}</button>`;
  const left = hub.leftRuns.get(id);
  const saved = setup.daily || scene.plan.rival || !positionOption(game) ? [] : hub.savedGames.list(id);
  const [latest, ...older] = saved.map((each) => savedGame(ui, scene, each));
  return html`${left && !left.record ? html`<button @click=${left.resume}>${ui.say(GO_BACK)}</button>` : nothing}
    ${latest}
    ${older.length > 0 ? html`<details><summary class="quiet">${t(`Other unfinished games: ${older.length}`, `Autres parties en cours : ${older.length}`)}</summary>${older}</details>` : nothing}
    ${progressButton(ui, scene)}`;
}
