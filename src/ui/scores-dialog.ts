import { html, type TemplateResult } from 'lit-html';
import { TABLE_LENGTH } from '../hub/scores';
import { choices } from './choices';
import { scoreTable } from './score-table';
import type { Ui } from './ui';

export function scoresDialog(ui: Ui): TemplateResult {
  const { hub, say, scoresOf } = ui;
  const game = hub.games.get(scoresOf);
  const titles = Object.fromEntries(
    hub.ids.flatMap((id) => (hub.games.has(id) ? [[id, hub.games.get(id)!.title]] : [])),
  );
  const tables = Object.entries(game?.modes ?? {}).flatMap(([mode, modeName]) =>
    Object.entries(game!.difficulties).flatMap(([difficulty, difficultyName]) => {
      const scores = hub.scores.table(scoresOf, { mode, difficulty });
      if (scores.length === 0) return [];
      return html`<section>
        <h3>${say(modeName)} · ${say(difficultyName)}</h3>
        ${scoreTable(ui, scores, TABLE_LENGTH)}
      </section>`;
    }),
  );
  const choose = (id: string): void => {
    ui.scoresOf = id;
    hub.changed();
  };
  return html`${choices(ui, ui.t('Game', 'Jeu'), titles, scoresOf, choose)}
    <div class="columns">${tables.length > 0 ? tables : scoreTable(ui, [], 0)}</div>`;
}
