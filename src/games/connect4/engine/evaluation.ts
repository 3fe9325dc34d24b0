import { CELLS, COLUMNS } from '../board';
import {
  AIR,
  cellsOf,
  CROSSINGS,
  FIRST_CROSSING,
  FIRST_UPRIGHT_KIND,
  IS_DEAD,
  KINDS,
  LEVEL_KINDS,
  MARBLE,
  PATTERNS,
  PLAYABLE,
} from './lines';
import { FRAME, isSeveral, OPPOSED_THREATS, OWN_THREATS, type Position } from './position';

/** A score is the log odds of winning for the side to move, times this. */
export const SCORE_SCALE = 128;
export const LINE_STATES = KINDS * PATTERNS;
const THREAT_STATES = 3 * 3 * 3 * 4 * 4;
export const STATES = LINE_STATES + THREAT_STATES;
const STAGES = 8;

function canOccur(kind: number, cells: number[]): boolean {
  if (kind < 3) return !cells.includes(AIR);
  if (kind < LEVEL_KINDS) return true;
  if (kind < FIRST_UPRIGHT_KIND) return cells[0] !== AIR;
  return cells.every((cell, level) => (cell === AIR) === (level > 0 && cells[level - 1]! <= PLAYABLE));
}

function numberFeatures(): Int16Array {
  const features = new Int16Array(STATES).fill(-1);
  let count = 0;
  for (let state = 0; state < LINE_STATES; state++) {
    const kind = state >> 8;
    const cells = cellsOf(state);
    const marbles = cells.filter((cell) => cell >= MARBLE).length;
    if (marbles === 0 || marbles === 4 || IS_DEAD[state & 255] || !canOccur(kind, cells)) continue;
    const mirrored = cells.reduce((pattern, cell) => pattern * 4 + cell, kind);
    features[state] = kind < LEVEL_KINDS && mirrored < state ? features[mirrored]! : count++;
  }
  for (let state = LINE_STATES; state < STATES; state++) features[state] = count++;
  return features;
}

/** For each state of a line or of the threats, the number of its feature, or -1 if it counts for nothing. */
export const FEATURE_OF = numberFeatures();
export const FEATURES = FEATURE_OF[STATES - 1]! + 1;

/** A feature has four weights: early and late in the game, with amber and with teal to move. */
export const weightIndex = (side: number, isLate: number, feature: number): number =>
  (side * 2 + isLate) * FEATURES + feature;

/** How far the weights have gone from early to late, from 0 to 1. */
export const lateness = (marbles: number): number => Math.min(1, (marbles >> 3) / 5);

const upToTwo = (columns: number): number => Number(columns !== 0) + Number(isSeveral(columns));

/**
 * Sums up the threats that decide who runs out of moves. Third-level threats are counted (own, opposed and shared),
 * since each one changes the parity; on the second and top levels it matters only who has one.
 */
export function threatState({ frames, marbles }: Position): number {
  const at = marbles * FRAME;
  const ownSecond = frames[at + OWN_THREATS]! >>> 16;
  const opposedSecond = frames[at + OPPOSED_THREATS]! >>> 16;
  // A threat straight above one of the other side's is never reached.
  const ownThird = frames[at + OWN_THREATS + 1]! & 0xffff & ~opposedSecond;
  const opposedThird = frames[at + OPPOSED_THREATS + 1]! & 0xffff & ~ownSecond;
  const ownTop = (frames[at + OWN_THREATS + 1]! >>> 16) & ~opposedThird;
  const opposedTop = (frames[at + OPPOSED_THREATS + 1]! >>> 16) & ~ownThird;
  const third =
    upToTwo(ownThird & ~opposedThird) * 9 + upToTwo(opposedThird & ~ownThird) * 3 + upToTwo(ownThird & opposedThird);
  const even = (ownSecond ? 1 : 0) | (opposedSecond ? 2 : 0) | (ownTop ? 4 : 0) | (opposedTop ? 8 : 0);
  return LINE_STATES + third * 16 + even;
}

/** Weights are stored a character each, on a square-root scale so that the many small ones stay precise. */
export const ZERO_CHARACTER = 80;
export const weightOfStep = (step: number): number => step * (1 + Math.abs(step) / 4);
export const decodeWeights = (code: string): number[] =>
  Array.from(code, (symbol) => weightOfStep(symbol.charCodeAt(0) - ZERO_CHARACTER));

const tableAt = (marbles: number): number => ((marbles >> 3) * 2 + (marbles & 1)) * STATES;

export class Evaluation {
  private readonly tables = new Int16Array((STAGES + 1) * 2 * STATES);

  constructor(weights: ArrayLike<number>) {
    for (let table = 0; table < (STAGES + 1) * 2; table++) {
      const late = lateness((table >> 1) * 8);
      for (let state = 0; state < STATES; state++) {
        const feature = FEATURE_OF[state]!;
        if (feature < 0) continue;
        const early = weights[weightIndex(table & 1, 0, feature)]!;
        this.tables[table * STATES + state] = Math.round(
          early + late * (weights[weightIndex(table & 1, 1, feature)]! - early),
        );
      }
    }
  }

  score(position: Position): number {
    const { tables } = this;
    const { states, liveLines, liveCount } = position;
    const table = tableAt(position.marbles);
    let score = tables[table + threatState(position)]!;
    for (let index = 0; index < liveCount; index++) score += tables[table + states[liveLines[index]!]!]!;
    return score;
  }

  /** About what a move gains for its side, without playing it. */
  gain({ states, marbles, heights }: Position, column: number): number {
    const { tables } = this;
    const table = tableAt(marbles + 1);
    const cell = column + COLUMNS * heights[column]!;
    const change = 1 + (marbles & 1);
    let gain = 0;
    for (let at = FIRST_CROSSING[cell]!, end = FIRST_CROSSING[cell + 1]!; at < end; at++) {
      const state = table + states[CROSSINGS[at]! >> 3]!;
      gain += tables[state]! - tables[state + (change << (CROSSINGS[at]! & 7))]!;
    }
    if (cell >= CELLS - COLUMNS) return gain;
    for (let at = FIRST_CROSSING[cell + COLUMNS]!, end = FIRST_CROSSING[cell + COLUMNS + 1]!; at < end; at++) {
      const state = table + states[CROSSINGS[at]! >> 3]!;
      gain += tables[state]! - tables[state + (1 << (CROSSINGS[at]! & 7))]!;
    }
    return gain;
  }
}
