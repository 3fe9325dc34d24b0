import { TICKS_PER_SECOND } from '../../sdk/rules';
import type { EnemyKind } from './level';
import type { Arena, State } from './state';

export const MAX_COMBO = 5;
/** How soon after a blast the next bomb must be down to keep the combo. */
export const COMBO_TICKS = 60;
const FLAWLESS_BONUS = 1000;
export const ENEMY_POINTS: Readonly<Record<EnemyKind, number>> = { wanderer: 300, chaser: 600, dodger: 1000 };
export const POWER_UP_POINTS = 200;
export const KNOCKOUT_POINTS = 1500;
export const ROUND_POINTS = 5000;

const PAR_SECONDS_PER_CRATE = 3;
const POINTS_PER_SPARE_SECOND = 50;

/** A bit for each person's seat. */
export function peopleOf({ players }: State): number {
  return (1 << players) - 1;
}

/** `seats` has a bit for each seat that earned the points. The run's score takes them once, if a person did. */
export function award(state: State, seats: number, points: number): void {
  const { scores } = state;
  for (let seat = 0; seat < scores.length; seat++) if (seats & (1 << seat)) scores[seat]! += points;
  if (seats & peopleOf(state)) state.score += points;
}

/** 100, 300, 600 or 1000, times the combo: a well placed bomb is worth more than its crates one by one. */
export function blastPoints(crates: number, combo: number): number {
  return 50 * crates * (crates + 1) * combo;
}

export function clearingBonus({ cratesAtStart, clock, timesCaught }: Arena): number {
  const spareSeconds = Math.max(0, cratesAtStart * PAR_SECONDS_PER_CRATE - Math.floor(clock / TICKS_PER_SECOND));
  return spareSeconds * POINTS_PER_SPARE_SECOND + (timesCaught === 0 ? FLAWLESS_BONUS : 0);
}
