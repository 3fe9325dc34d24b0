import { html, nothing, type TemplateResult } from 'lit-html';
import { UNDO } from '../../core/labels';
import { text } from '../../core/text';
import { GO_BACK } from '../../hub/left-runs';
import type { Run } from '../../hub/scenes/play-scene';
import type { SavedGame } from '../../hub/storage/saved-games';
import { iconButton } from '../icons';
import type { Ui } from '../ui';

const DELETED = text('The unfinished game is deleted.', 'La partie en cours est supprimée.');

function savedGame(ui: Ui, run: Run, saved: SavedGame): TemplateResult {
  const { hub, t } = ui;
  const { id, game } = run.visit.plan;
  const { mode, difficulty, moves } = saved;
  const goOn = async (): Promise<void> => {
    // The run itself, where it is still at hand, stays ranked.
    if (hub.leftRuns.of(id)?.saved?.record === saved.record) await hub.leftRuns.resume(id);
    else await hub.restart({ mode, difficulty, moves, level: 1 });
    hub.resume();
  };
  const remove = (): void => {
    hub.savedGames.save(id, saved, { ...saved, moves: '' });
    hub.messages.offer(DELETED, UNDO, () => {
      hub.savedGames.save(id, null, saved);
      hub.changed();
    });
  };
  const about = [
    game.modes[mode] && ui.say(game.modes[mode]),
    saved.at && new Date(saved.at).toLocaleString(ui.settings.language),
  ];
  return html`<div class="unfinished">
    <button title=${about.filter(Boolean).join(' · ')} @click=${goOn}>${t(`Continue from move ${moves.length}`, `Continuer au coup ${moves.length}`)}</button>
    ${iconButton('delete', t('Delete this unfinished game', 'Supprimer cette partie en cours'), remove)}
  </div>`;
}

/** The ways back to what the player has left unfinished; from a position, the way to an empty board. */
export function continueButtons(ui: Ui, run: Run): unknown {
  const { hub, t } = ui;
  const { id, setup } = run.visit.plan;
  if (setup.moves)
    return html`<button @click=${() => hub.restart({ moves: '' })}>${t('New game', 'Nouvelle partie')}</button>`;
  const left = hub.leftRuns.of(id);
  const [latest, ...older] = (setup.daily ? [] : hub.savedGames.list(id)).map((saved) => savedGame(ui, run, saved));
  return html`${left && !left.saved ? html`<button @click=${() => hub.leftRuns.resume(id)}>${ui.say(GO_BACK)}</button>` : nothing}
    ${latest}
    ${older.length > 0 ? html`<details><summary class="quiet">${t(`Other unfinished games: ${older.length}`, `Autres parties en cours : ${older.length}`)}</summary>${older}</details>` : nothing}`;
}
