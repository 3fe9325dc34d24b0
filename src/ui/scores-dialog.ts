import { html, nothing, type TemplateResult } from 'lit-html';
import { verbatim } from '../core/text';
import { isDailyOnly } from '../hub/links/setup';
import { readTable, TABLE_LENGTH } from '../hub/storage/scores';
import type { Choice } from '../hub/storage/settings';
import type { Game } from '../sdk/game';
import { gameRecords, levelRecords } from './medals/records';
import { valueNames } from './option-names';
import { scoreTable } from './score-table';
import type { Ui } from './ui';

/** Each day of play adds a table. */
const TABLES_AT_ONCE = 12;

function heading(ui: Ui, game: Game | undefined, table: Choice): string {
  const { mode, daily, options } = readTable(table);
  const known = game?.modes[mode];
  if (daily)
    return `${known && isDailyOnly(known) ? ui.say(known.name) : ui.t('Daily challenge', 'Défi du jour')} · ${ui.date(daily)}`;
  const values = options.map(
    ([name, value = 'true']) => valueNames(game?.options?.[name], { mode })[value] ?? verbatim(value),
  );
  return [game?.modes[mode]?.name ?? verbatim(mode), ...values].map(ui.say).filter(Boolean).join(' · ');
}

/** The usual tables in the game's own order, then the daily ones from the latest. */
function placeOf(game: Game | undefined, table: Choice): number {
  const { mode, daily } = readTable(table);
  if (daily) return Number.MAX_SAFE_INTEGER - Date.parse(daily);
  const difficulties = Object.keys(valueNames(game?.options?.difficulty, { mode }));
  return Object.keys(game?.modes ?? {}).indexOf(mode) * 100 + difficulties.indexOf(table.difficulty);
}

export function scoresDialog(ui: Ui): TemplateResult {
  const { hub, t, scoresShown } = ui;
  const { game: id, tables: count = TABLES_AT_ONCE, whole = [] } = scoresShown;
  const game = hub.games.loaded.get(id);
  const tables = hub.scores.tables(id).sort((a, b) => placeOf(game, a) - placeOf(game, b));
  const more = (label: string, change: Partial<Ui['scoresShown']>): TemplateResult =>
    html`<button @click=${() => (ui.scoresShown = { ...scoresShown, ...change })}>${label}</button>`;
  const section = (table: Choice): TemplateResult => {
    const [scores, title] = [hub.scores.table(id, table), heading(ui, game, table)];
    const length = whole.includes(title) ? scores.length : TABLE_LENGTH;
    return html`<section>
      <h3>${title}</h3>
      ${scoreTable(ui, scores, length)}
      ${scores.length > length ? more(t(`Show all ${scores.length}`, `Voir les ${scores.length}`), { whole: [...whole, title] }) : nothing}
    </section>`;
  };
  return html`${gameRecords(ui, id, (chosen) => (ui.scoresShown = { game: chosen }))} ${levelRecords(ui, id)}
    <div class="columns">${tables.length > 0 ? tables.slice(0, count).map(section) : scoreTable(ui, [], 0)}</div>
    ${tables.length > count ? more(t('Show more', 'Voir la suite'), { tables: count * 2 }) : nothing}`;
}
