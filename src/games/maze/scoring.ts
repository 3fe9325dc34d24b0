import { TICKS_PER_SECOND } from '../../sdk/rules';
import type { State } from './state';

export const BONUS_POINTS = 10;
export const BLAST_POINTS = 100;
/** The longest gap between two bonuses of a streak. */
export const STREAK_TICKS = 90;

const BONUSES_PER_MULTIPLE = 5;
const HIGHEST_MULTIPLE = 5;
const NEAR_MISS_POINTS = 50;
/** Otherwise circling a slow enemy would pay for ever. */
const PAID_NEAR_MISSES = 5;
const LEVEL_POINTS = 500;
const POINTS_PER_SECOND = 20;

export function multiple(streak: number): number {
  return Math.min(HIGHEST_MULTIPLE, 1 + Math.floor(streak / BONUSES_PER_MULTIPLE));
}

export function nearMissPoints({ nearMisses }: State): number {
  return nearMisses < PAID_NEAR_MISSES ? NEAR_MISS_POINTS : 0;
}

/** Par is a second for each bonus. */
export function finishPoints({ bonuses, phaseTicks }: State): number {
  const secondsSaved = Math.max(0, bonuses.length - Math.floor(phaseTicks / TICKS_PER_SECOND));
  return LEVEL_POINTS + POINTS_PER_SECOND * secondsSaved;
}
