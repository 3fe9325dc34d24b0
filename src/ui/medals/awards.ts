import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { offersMedals, type Award } from '../../hub/scenes/awards';
import type { GameScene } from '../../hub/scenes/game-scene';
import { PlayScene } from '../../hub/scenes/play-scene';
import type { Ui } from '../ui';
import { medalCount, medalRow } from './standing';
import { courseOf, nameOfLevel, nextWords, rankName, timeWords, type Course } from './words';

const hasMedals = (scene: GameScene): scene is PlayScene =>
  scene instanceof PlayScene && offersMedals(scene.plan) && !scene.isEarly;

function levelLines(ui: Ui, course: Course, level: number, next: string, award?: Award): TemplateResult {
  const held = ui.hub.medals.best(course.id, course.mode, level)?.rank ?? 0;
  const news = { medal: ui.t('New medal', 'Nouvelle médaille'), time: ui.t('Best time', 'Meilleur temps') };
  const facts = award ? [rankName(ui, award.rank), timeWords(ui, award.ticks)] : [];
  return html`${medalRow(ui, held)}
    <span class="lines">
      <span><b>${[nameOfLevel(ui, course, level), ...facts].join(' · ')}</b> ${award?.news ? html`<span class="badge">${news[award.news]}</span>` : nothing}</span>
      <span class="quiet">${next}</span>
    </span>`;
}

/** Shows for a few seconds as a level is cleared. */
export function awardNotice(ui: Ui, scene: GameScene): unknown {
  if (!hasMedals(scene)) return nothing;
  const award = scene.awards.list.at(-1);
  const course = courseOf(scene.plan.id, scene.game, scene.setup.options.mode)!;
  const notice =
    award &&
    keyed(
      award,
      html`<p class="award">${levelLines(ui, course, award.level, nextWords(ui, course, award.level), award)}</p>`,
    );
  return html`<div class="award-notice" role="status">${notice}</div>`;
}

/** For the end screen: the run's new medals, and what the next one needs. It opens the level picker. */
export function awardSummary(ui: Ui, scene: GameScene): unknown {
  if (!hasMedals(scene)) return nothing;
  const { list, level, wasRefused } = scene.awards;
  if (wasRefused && list.length === 0)
    return html`<p class="quiet">${ui.t('No medal: that takes a run without help, at full speed.', 'Pas de médaille : il faut jouer sans aide, à pleine vitesse.')}</p>`;
  const course = courseOf(scene.plan.id, scene.game, scene.setup.options.mode)!;
  const earned = list.filter(({ news }) => news === 'medal');
  const shown = earned.at(-1) ?? list.at(-1);
  const ahead = nextWords(ui, course, level);
  // Once the level shown has gold, the next medal is on the one that was in play.
  const next = shown
    ? nextWords(ui, course, shown.level) || (ahead && `${nameOfLevel(ui, course, level)} · ${ahead}`)
    : ahead;
  if (!shown && !next) return nothing;
  const count = (rank: number): unknown => {
    const { length } = earned.filter((award) => award.rank === rank);
    return length > 0 ? medalCount(ui, rank, length) : nothing;
  };
  return html`<button class="award" title=${ui.t('Levels and medals', 'Niveaux et médailles')} aria-haspopup="dialog" @click=${() => ui.show('levels')}>
    ${levelLines(ui, course, shown?.level ?? level, next, shown)}
    ${earned.length > 1 ? html`<span class="tally">${ui.t('New in this run:', 'Gagnées dans cette partie :')} ${[1, 2, 3].map(count)}</span>` : nothing}
  </button>`;
}
