import { leaderOf, matchOutcome, TICKS_PER_SECOND } from '../../sdk/rules';
import { addPoints, FROG_POINTS, type Match, type SnakeState } from './state';

export const ROUNDS_TO_WIN = 3;

export const ROUND_FROGS = 25;
export const ROUND_TICKS = 60 * TICKS_PER_SECOND;
const ROUND_POINTS = 100;

export function openMatch(people: number, wasMoved: boolean): Match {
  return { people, round: 1, ticksLeft: ROUND_TICKS, wins: [0, 0], scores: [0, 0], roundWinner: null, wasMoved };
}

export function isRaceOver({ snakes }: SnakeState, match: Match): boolean {
  return match.ticksLeft <= 0 || Math.max(snakes[0]!.points, snakes[1]!.points) >= ROUND_FROGS * FROG_POINTS;
}

/** After a crash the round goes to the snake that is unhurt, and otherwise to the better fed. */
export function endRound(state: SnakeState, match: Match): void {
  const merits = state.snakes.map(({ crashedInto, points }) =>
    state.phase === 'crashed' ? Number(crashedInto === null) : points,
  );
  match.roundWinner = leaderOf(merits);
  if (match.roundWinner !== null) {
    match.wins[match.roundWinner]!++;
    addPoints(state, match.roundWinner, ROUND_POINTS);
  }
  state.outcome = matchOutcome(match.wins, ROUNDS_TO_WIN, match.round, match.people);
  if (state.outcome === 'lost') state.lives = 0;
}
