import { levelName } from '../../core/labels';
import { MEDALS, type MedalGoal, type Medals } from '../../core/medals';
import { TICKS_PER_SECOND } from '../../core/rules';
import { text } from '../../core/text';
import type { Game } from '../../sdk/game';
import { valueNames } from '../option-names';
import type { Ui } from '../ui';

/** A mode that has medals. */
export interface Course {
  id: string;
  game: Game;
  mode: string;
  medals: Medals;
}

const RANK_NAMES = [
  text('No medal', 'Pas de médaille'),
  text('Bronze', 'Bronze'),
  text('Silver', 'Argent'),
  text('Gold', 'Or'),
];

export function courseOf(id: string, game: Game, mode: string): Course | null {
  const { medals } = game.modes[mode]!;
  return medals ? { id, game, mode, medals } : null;
}

export const rankName = (ui: Ui, rank: number): string => ui.say(RANK_NAMES[rank]!);

export const nameOfLevel = (ui: Ui, { medals }: Course, level: number): string =>
  ui.say((medals.name ?? levelName)(level));

/** Rounded up, so that a time that misses a goal never reads as if it met it. */
export const timeWords = (ui: Ui, ticks: number): string =>
  `${ui.number(Math.ceil((10 * ticks) / TICKS_PER_SECOND) / 10)}\u00a0s`;

export function goalWords(ui: Ui, { game, mode, medals }: Course, goal: MedalGoal): string {
  const { difficulty = '', isFlawless, seconds } = goal;
  const least = valueNames(game.options?.difficulty, { mode })[difficulty];
  const parts = [
    least && ui.t(`${least.en} or harder`, `${least.fr} ou plus`),
    isFlawless && ui.say(medals.flawless),
    seconds && ui.t(`within ${seconds}\u00a0s`, `en ${seconds}\u00a0s au plus`),
  ];
  return parts.filter(Boolean).join(', ') || ui.t('clear it', 'réussir');
}

/** All that the next medal of a level needs; empty once it has gold. */
export function nextWords(ui: Ui, course: Course, level: number): string {
  const rank = ui.hub.medals.best(course.id, course.mode, level)?.rank ?? 0;
  const goals = course.medals.goals[level - 1];
  if (!goals || rank === MEDALS.length) return '';
  const asked = goals.slice(0, rank + 1).flatMap((goal) => Object.entries(goal).filter(([, value]) => value));
  return `${rankName(ui, rank + 1)}${ui.t(':', '\u00a0:')} ${goalWords(ui, course, Object.fromEntries(asked))}`;
}
