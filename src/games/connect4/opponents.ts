import { createRandom, randomItem } from '../../sdk/rules';
import { NONE } from './board';
import { Engine } from './engine';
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

const HARD: Strength = { depth: 6, nodes: 150_000, followsThreats: true, whim: 4 };

const MASTER_MS = 1000;
const MASTER_TABLE_MEGABYTES = 64;
/** With fewer marbles than this, the seed chooses among the columns whose chance is within the margin of the best. */
const OPENING_MARBLES = 4;
const OPENING_MARGIN = 0.015;

/** The most moves that the longest puzzle leaves its solver after the first. */
const DEFENCE_HORIZON = 5;

let engine: Engine | undefined;

function playMaster(moves: string, seed: number): number {
  engine ??= new Engine(MASTER_TABLE_MEGABYTES);
  if (moves.length >= OPENING_MARBLES) return engine.bestMove(moves, { ms: MASTER_MS }).column;
  const verdicts = engine.valueColumns(moves, { ms: MASTER_MS }).filter((verdict) => verdict !== null);
  const best = Math.max(...verdicts.map(({ chance }) => chance));
  const good = verdicts.filter(({ chance }) => chance >= best - OPENING_MARGIN);
  return randomItem(createRandom(Math.imul(seed, 0x9e3779b1) + moves.length), good).column;
}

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
  if (level === 'master') return playMaster(moves, seed);
  if (level === 'hard') return searchMove(moves, HARD, seed);
  return chooseCasualMove({ moves, level, seed });
}
