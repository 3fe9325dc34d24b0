import { html, nothing, type TemplateResult } from 'lit-html';
import { streaks } from '../../hub/storage/days';
import { resultsOf, streakWords } from '../daily/results';
import type { Ui } from '../ui';
import { standingIcon, standingsOf, standingWords, tally } from './standing';
import { courseOf, nameOfLevel, timeWords, type Course } from './words';

function coursesOf({ hub }: Ui, id: string): Course[] {
  const game = hub.games.loaded.get(id);
  return game ? Object.keys(game.modes).flatMap((mode) => courseOf(id, game, mode) ?? []) : [];
}

function tallyOf(ui: Ui, courses: readonly Course[]): unknown {
  const levels = courses.reduce((sum, { medals }) => sum + medals.goals.length, 0);
  const standings = courses.flatMap((course) => standingsOf(ui, course));
  return levels > 0 ? tally(ui, standings, levels) : nothing;
}

function streakRecord(ui: Ui): unknown {
  const { current, longest } = streaks(resultsOf(ui));
  if (longest === 0) return nothing;
  const words = [
    current > 0 && streakWords(ui, current),
    ui.t(`longest streak: ${longest}`, `plus longue série : ${longest}`),
  ];
  return html`<span class="quiet">${[ui.t('Daily challenge', 'Défi du jour'), ...words].filter(Boolean).join(' · ')}</span>`;
}

/** Every game's medals and best score. Each is also the way to that game's details. */
export function gameRecords(ui: Ui, chosen: string, choose: (id: string) => void): TemplateResult {
  const { games, scores } = ui.hub;
  const button = (id: string): TemplateResult => {
    const [game, best] = [games.loaded.get(id), scores.best(id)];
    return html`<button class="level" aria-current=${id === chosen} @click=${() => choose(id)}>
      <b>${game ? ui.say(game.title) : id}</b> ${tallyOf(ui, coursesOf(ui, id))}
      <span class="quiet">${ui.t('Best:', 'Record :')} ${best ? ui.number(best.score) : '–'}</span>
    </button>`;
  };
  const all = games.ids.flatMap((id) => coursesOf(ui, id));
  return html`${all.length > 0 ? html`<div class="course"><b>${ui.t('All games', 'Tous les jeux')}</b> ${tallyOf(ui, all)} ${streakRecord(ui)}</div>` : nothing}
    <div class="levels games" role="group" aria-label=${ui.t('Game', 'Jeu')}>${games.ids.map(button)}</div>`;
}

/** One game's medal and best time on each level. */
export function levelRecords(ui: Ui, id: string): TemplateResult[] {
  return coursesOf(ui, id).map((course) => {
    const standings = standingsOf(ui, course).slice(0, course.medals.goals.length);
    const items = standings.map(
      (standing) =>
        html`<li>
          <span role="img" aria-label="${nameOfLevel(ui, course, standing.level)}, ${standingWords(ui, standing)}" title=${standingWords(ui, standing)}>${standing.level}${standingIcon(standing)}</span>
          ${standing.medal ? html`<small>${timeWords(ui, standing.medal.ticks)}</small>` : nothing}
        </li>`,
    );
    return html`<section>
      <div class="course"><h3>${ui.say(course.game.modes[course.mode]!.name)}</h3> ${tallyOf(ui, [course])}</div>
      <ol class="level-records">${items}</ol>
    </section>`;
  });
}
