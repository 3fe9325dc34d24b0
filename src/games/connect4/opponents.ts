import { NONE } from './board';
import { chooseCasualMove, Prover, searchMove, type Strength } from './search';

export const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'master'] as const;

export type Level = (typeof LEVELS)[number];

/** Plain data, so that it can be sent to a worker. Every level but `master` always gives it the same answer. */
export interface Question {
  /** A game that is not finished, in notation. */
  moves: string;
  /** `defence` resists as long as possible, for puzzles. */
  level: Level | 'defence';
  seed: number;
}

const HARD: Strength = { depth: 5, nodes: 60_000, followsThreats: true, whim: 4 };

/** The most moves that the longest puzzle leaves its solver after the first. */
const DEFENCE_HORIZON = 5;

/** Keeps the replies that last longest, and among them plays the one that looks best. */
function defend(moves: string, seed: number): number {
  const prover = new Prover(moves);
  const win = prover.winningColumn(0);
  if (win !== NONE) return win;
  let replies = prover.openColumns();
  for (let turns = 1; turns <= DEFENCE_HORIZON && replies.length > 1; turns++) {
    const lasting = replies.filter((column) => !prover.allowsWin(column, turns));
    if (lasting.length === 0) break;
    replies = lasting;
  }
  return searchMove(moves, HARD, seed, replies);
}

/** The column to play. */
export function chooseMove({ moves, level, seed }: Question): number {
  if (level === 'defence') return defend(moves, seed);
  if (level === 'hard' || level === 'master') return searchMove(moves, HARD, seed);
  return chooseCasualMove({ moves, level, seed });
}
