import { html, type TemplateResult } from 'lit-html';
import { readTable, TABLE_LENGTH } from '../hub/scores';
import type { Choice } from '../hub/settings';
import { choices } from './choices';
import { scoreTable } from './score-table';
import type { Ui } from './ui';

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
    .sort((a, b) => place(a) - place(b))
    .map(
      (table) => html`<section>
        <h3>${heading(table)}</h3>
        ${scoreTable(ui, hub.scores.table(scoresOf, table), TABLE_LENGTH)}
      </section>`,
    );
  const choose = (id: string): void => {
    ui.scoresOf = id;
    hub.changed();
  };
  return html`${choices(ui, t('Game', 'Jeu'), titles, scoresOf, choose)}
    <div class="columns">${tables.length > 0 ? tables : scoreTable(ui, [], 0)}</div>`;
}
