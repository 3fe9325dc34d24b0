import type { Outcome, Result } from './rules';

/** Drawn rounds count too, so that every match ends. */
export const MOST_ROUNDS = 9;

/** The seat with the most, or null if several share that. */
export function leaderOf(counts: readonly number[]): number | null {
  const most = Math.max(...counts);
  return counts.indexOf(most) === counts.lastIndexOf(most) ? counts.indexOf(most) : null;
}

/** After a round, given each seat's wins. The match is `won` if its leader is among the first `people` seats. */
export function matchOutcome(wins: readonly number[], needed: number, round: number, people: number): Outcome {
  if (Math.max(...wins) < needed && round < MOST_ROUNDS) return 'playing';
  const leader = leaderOf(wins);
  return leader === null ? 'draw' : leader < people ? 'won' : 'lost';
}

/** Each seat's points and outcome, given its wins and the outcome of the match. */
export function matchResults(wins: readonly number[], scores: readonly number[], outcome: Outcome): Result[] {
  const isDecided = outcome === 'won' || outcome === 'lost';
  return scores.map((score, seat) => ({
    score,
    outcome: isDecided ? (seat === leaderOf(wins) ? 'won' : 'lost') : outcome,
  }));
}
