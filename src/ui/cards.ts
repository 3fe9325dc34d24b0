import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { openLevelFile } from '../hub/level-file';
import type { Run } from '../hub/run';
import type { Choice } from '../hub/settings';
import { choices } from './choices';
import { scoreTable } from './score-table';
import { goBack, proceed } from './shortcuts';
import type { Ui } from './ui';

function mainButton(ui: Ui, label: string): TemplateResult {
  return html`<button class="primary" @click=${() => proceed(ui)}>${label} ${ui.key('Enter')}</button>`;
}

function levelFileButton(ui: Ui, run: Run): TemplateResult | typeof nothing {
  const { hub, t } = ui;
  const { game, ownLevel } = run.visit.plan;
  if (!game.levels) return nothing;
  const open = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    if (picker.files?.[0]) void openLevelFile(hub, picker.files[0]);
    // The same file may be chosen again once it has been corrected.
    picker.value = '';
  };
  return html`<div class="row">
    <input type="file" hidden @change=${open} />
    <button @click=${() => document.querySelector<HTMLElement>('.card [type=file]')?.click()}>
      ${t('Open a level file…', 'Ouvrir un fichier…')}
    </button>
    ${ownLevel ? html`<button @click=${() => hub.restart({}, null)}>${t('Built-in levels', 'Niveaux d’origine')}</button>` : nothing}
  </div>`;
}

/** From an empty board, the way to the unfinished game; from a position, the way to an empty board. */
function savedGameButton({ hub, t }: Ui, run: Run): TemplateResult | typeof nothing {
  const { id, setup } = run.visit.plan;
  if (setup.moves)
    return html`<button @click=${() => hub.restart({ moves: '' })}>${t('New game', 'Nouvelle partie')}</button>`;
  const saved = hub.settings.savedGame(id);
  if (!saved) return nothing;
  const { length } = saved.moves;
  return html`<button @click=${() => hub.restart({ ...saved, level: 1 }).then(() => hub.begin())}>
    ${t(`Continue from move ${length}`, `Continuer au coup ${length}`)}
  </button>`;
}

function leaveButtons(ui: Ui): TemplateResult {
  return html`<div class="row">
    <button @click=${() => ui.hub.restart({})}>${ui.t('Change mode…', 'Changer de mode…')}</button>
    <button @click=${() => goBack(ui)}>Menu ${ui.key('Escape')}</button>
  </div>`;
}

function startCard(ui: Ui, run: Run): TemplateResult {
  const { hub, say, t } = ui;
  const { id, game, setup, ownLevel } = run.visit.plan;
  const choose = (change: Partial<Choice>): void => {
    hub.settings.remember(id, { ...setup, ...change });
    void hub.restart({ ...change, level: change.mode ? 1 : setup.level });
  };
  const difficulties = game.modesWithoutDifficulty?.includes(setup.mode) ? {} : game.difficulties;
  const best = hub.scores.table(id, setup)[0];
  return html`<h2>${ownLevel?.name ?? say(game.title)}</h2>
    <p>${say(game.goal)}</p>
    ${choices(ui, t('Mode', 'Mode'), game.modes, setup.mode, (mode) => choose({ mode }))}
    ${choices(ui, t('Difficulty', 'Difficulté'), difficulties, setup.difficulty, (difficulty) => choose({ difficulty }))}
    ${mainButton(ui, setup.moves ? t('Continue', 'Continuer') : t('Play', 'Jouer'))} ${savedGameButton(ui, run)}
    <p class="quiet">
      ${t('Or just make a move.', 'Ou jouez directement.')}
      ${best ? html`${t('Best:', 'Record :')} <b>${ui.number(best.score)}</b>` : nothing}
    </p>
    ${levelFileButton(ui, run)}`;
}

function pauseCard(ui: Ui, run: Run): TemplateResult {
  const { t } = ui;
  return html`<h2>${t('Paused', 'En pause')}</h2>
    ${mainButton(ui, t('Resume', 'Reprendre'))}
    <div class="row">
      <button @click=${() => ui.hub.restart()}>${t('Restart', 'Recommencer')} ${ui.keyFor('restart')}</button>
      <button @click=${() => ui.show('help')}>${t('Help', 'Aide')} ${ui.keyFor('help')}</button>
    </div>
    <div class="row"><button @click=${() => ui.show('settings')}>${t('Settings', 'Réglages')}</button></div>
    ${leaveButtons(ui)} ${levelFileButton(ui, run)}`;
}

function endCard(ui: Ui, run: Run): TemplateResult {
  const { hub, say, t } = ui;
  const { plan, session } = run.visit;
  const { title, detail, nextLevel } = plan.game.ending(session.state);
  const { score } = session.status;
  const table = hub.scores.table(plan.id, plan.setup);
  const isRecord = run.entry && table[0]?.id === run.entry.id;
  const unranked = t(
    'Not ranked: only a run of your own, unaided, at full speed and from the start, enters the list.',
    'Hors classement : seule une partie jouée sans aide, du début et à pleine vitesse, y entre.',
  );
  return html`<h2>${say(title)}</h2>
    <p>${say(detail)}</p>
    ${
      score > 0
        ? html`<p class="result">
          <b>${ui.number(score)}</b> ${isRecord ? html`<span class="badge">${t('New record', 'Nouveau record')}</span>` : 'points'}
        </p>`
        : nothing
    }
    ${score > 0 || table.length > 0 ? scoreTable(ui, table, 5, run) : nothing}
    ${score > 0 && !run.isRanked ? html`<p class="quiet">${unranked}</p>` : nothing}
    ${run.uses('undo') ? html`<p class="quiet">${ui.keyFor('undo')} ${t('takes the last move back.', 'reprend le dernier coup.')}</p>` : nothing}
    ${mainButton(ui, nextLevel ? t('Next', 'Suivant') : t('Play again', 'Rejouer'))} ${leaveButtons(ui)}`;
}

const CARDS = { start: startCard, pause: pauseCard, end: endCard };

/** The start, pause or end screen. It stands beside the game and not over it. */
export function card(ui: Ui, run: Run): unknown {
  const { screen } = run;
  if (screen === 'play') return nothing;
  return keyed(screen, html`<section class="card" data-screen=${screen}>${CARDS[screen](ui, run)}</section>`);
}
