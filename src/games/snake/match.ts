import { TICKS_PER_SECOND } from '../../core/rules';
import { FROG_POINTS, type Match, type SnakeState } from './state';

export const ROUNDS_TO_WIN = 3;
/** Drawn rounds count too, so that every match ends. */
export const MOST_ROUNDS = 9;
export const ROUND_FROGS = 25;
export const ROUND_TICKS = 60 * TICKS_PER_SECOND;
const ROUND_POINTS = 100;

export function openMatch(people: number, wasMoved: boolean): Match {
  return { people, round: 1, ticksLeft: ROUND_TICKS, wins: [0, 0], roundWinner: null, wasMoved };
}

/** The seat with more, or null if they are level. */
export function leaderOf(first: number, second: number): number | null {
  return first === second ? null : first > second ? 0 : 1;
}

export function isRaceOver({ snakes }: SnakeState, match: Match): boolean {
  return match.ticksLeft <= 0 || Math.max(snakes[0]!.points, snakes[1]!.points) >= ROUND_FROGS * FROG_POINTS;
}

/** After a crash the round goes to the snake that is unhurt, and otherwise to the better fed. */
export function endRound(state: SnakeState, match: Match): void {
  const [first, second] = state.snakes.map(({ crashedInto, points }) =>
    state.phase === 'crashed' ? Number(crashedInto === null) : points,
  );
  match.roundWinner = leaderOf(first!, second!);
  if (match.roundWinner !== null) match.wins[match.roundWinner]!++;
  if (match.roundWinner === 0) state.score += ROUND_POINTS;
  if (Math.max(...match.wins) < ROUNDS_TO_WIN && match.round < MOST_ROUNDS) return;
  const winner = leaderOf(match.wins[0]!, match.wins[1]!);
  state.outcome = winner === null ? 'draw' : winner < match.people ? 'won' : 'lost';
  if (state.outcome === 'lost') state.lives = 0;
}
