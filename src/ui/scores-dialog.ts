import { html, nothing, type TemplateResult } from 'lit-html';
import { readTable, TABLE_LENGTH } from '../hub/storage/scores';
import type { Choice } from '../hub/storage/settings';
import { choices } from './choices';
import { scoreTable } from './score-table';
import type { Ui } from './ui';

const TABLES_AT_ONCE = 12;
/** How many tables show, since each day adds one, and which of them go on past tenth place. */
const shown = { tables: TABLES_AT_ONCE, whole: new Set<string>() };

export function scoresDialog(ui: Ui): TemplateResult {
  const { hub, say, t, scoresOf } = ui;
  const { modes = {}, difficulties = {} } = hub.games.get(scoresOf) ?? {};
  const titles = Object.fromEntries(
    hub.ids.flatMap((id) => (hub.games.has(id) ? [[id, hub.games.get(id)!.title]] : [])),
  );
  const nameOf = (names: typeof modes, id: string): string => (Object.hasOwn(names, id) ? say(names[id]!) : id);
  const heading = (table: Choice): string => {
    const { mode, difficulty, wrap, daily } = readTable(table);
    if (daily) return `${t('Daily challenge', 'Défi du jour')} · ${ui.date(daily)}`;
    return `${nameOf(modes, mode)} · ${nameOf(difficulties, difficulty)}${wrap ? t(' · Wrap around', ' · Sans bords') : ''}`;
  };
  // The usual tables in the game's own order, then the daily ones from the latest.
  const place = (table: Choice): number => {
    const { mode, difficulty, daily } = readTable(table);
    if (daily) return Number.MAX_SAFE_INTEGER - Date.parse(daily);
    return Object.keys(modes).indexOf(mode) * 100 + Object.keys(difficulties).indexOf(difficulty);
  };
  const tables = hub.scores
    .tables(scoresOf)
    .map((table) => ({ table, at: place(table) }))
    .sort((a, b) => a.at - b.at);
  const more = (label: string, show: () => unknown): TemplateResult => {
    const press = (): void => {
      show();
      hub.changed();
    };
    return html`<button @click=${press}>${label}</button>`;
  };
  const section = ({ table }: { table: Choice }): TemplateResult => {
    const scores = hub.scores.table(scoresOf, table);
    const length = shown.whole.has(heading(table)) ? scores.length : TABLE_LENGTH;
    return html`<section>
      <h3>${heading(table)}</h3>
      ${scoreTable(ui, scores, length)}
      ${scores.length > length ? more(t(`Show all ${scores.length}`, `Voir les ${scores.length}`), () => shown.whole.add(heading(table))) : nothing}
    </section>`;
  };
  const choose = (id: string): void => {
    ui.scoresOf = id;
    shown.tables = TABLES_AT_ONCE;
    shown.whole.clear();
    hub.changed();
  };
  return html`${choices(ui, t('Game', 'Jeu'), titles, scoresOf, choose)}
    <div class="columns">${tables.length > 0 ? tables.slice(0, shown.tables).map(section) : scoreTable(ui, [], 0)}</div>
    ${tables.length > shown.tables ? more(t('Show more', 'Voir la suite'), () => (shown.tables *= 2)) : nothing}`;
}
