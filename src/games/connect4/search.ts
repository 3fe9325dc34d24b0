import { createRandom, randomInt } from '../../core/random';
import { CELLS, COLUMNS, LINES, LINES_THROUGH, NONE, SIZE, type Board } from './board';
import { readPosition } from './notation';

export interface Strength {
  /** Moves looked ahead, counting both sides. */
  depth: number;
  /** The search stops here and keeps the best move found so far. */
  nodes: number;
  /** Whether a forced block costs no depth, so that chains of threats are read to their end. */
  followsThreats: boolean;
  /** The largest random liking for a move, in the units of `LINE_WORTH`. */
  whim: number;
}

/** All that an engine is told. It is plain data, so that it can be sent to a worker. */
export interface Question {
  /** A game that is not finished, in notation. */
  moves: string;
  strength: Strength;
  seed: number;
}

/** What a line is worth to the only side in it, by that side's number of marbles. */
const LINE_WORTH = [0, 2, 9, 30, 0];
const WIN = 1_000_000;
/** More than any whim, so that a quicker win is always preferred. */
const WIN_DELAY_COST = 1000;
/** Corners and then inner columns lie on the most lines, and trying them first prunes the most. */
const COLUMN_ORDER = [0, 3, 12, 15, 5, 6, 9, 10, 1, 2, 4, 7, 8, 11, 13, 14];

/** Negamax with alpha-beta pruning, over running counts of each side's marbles in each line. */
class Search {
  private nodesLeft: number;
  private marbles = 0;
  private readonly followsThreats: boolean;
  private readonly heights = new Int8Array(COLUMNS);
  private readonly counts = [new Int8Array(LINES.length), new Int8Array(LINES.length)];
  /** For each side and free cell, how many lines a marble there would complete. */
  private readonly threats = [new Int8Array(CELLS), new Int8Array(CELLS)];
  /** The sum of each line's free cells, which names the last one when three are taken. */
  private readonly freeSums = Int16Array.from(LINES, (line) => line.reduce((sum, cell) => sum + cell));

  constructor(moves: string, strength: Strength) {
    this.nodesLeft = strength.nodes;
    this.followsThreats = strength.followsThreats;
    for (const digit of moves) this.play(Number.parseInt(digit, 16));
  }

  get isSpent(): boolean {
    return this.nodesLeft <= 0;
  }

  /** A column in which the side to move (0) or its opponent (1) would win at once, or `NONE`. */
  winningColumn(turnsAway: 0 | 1): number {
    const threats = this.threats[(this.marbles + turnsAway) % 2]!;
    for (let column = 0; column < COLUMNS; column++) {
      const height = this.heights[column]!;
      if (height < SIZE && threats[column + COLUMNS * height]! > 0) return column;
    }
    return NONE;
  }

  /** The value of a move for the side that makes it. `balance` is that side's lead before it. */
  valueOf(column: number, depth: number, balance: number, alpha: number, beta: number): number {
    const gain = this.play(column);
    const value = -this.bestValue(depth, -(balance + gain), -beta, -alpha);
    this.unplay(column);
    return value;
  }

  private bestValue(depth: number, balance: number, alpha: number, beta: number): number {
    this.nodesLeft--;
    if (this.marbles === CELLS) return 0;
    if (this.winningColumn(0) !== NONE) return WIN - this.marbles * WIN_DELAY_COST;
    if (depth === 0 && !this.followsThreats) return balance;

    const block = this.winningColumn(1);
    if (block !== NONE) return this.valueOf(block, this.followsThreats ? depth : depth - 1, balance, alpha, beta);
    if (depth === 0) return balance;

    for (const column of COLUMN_ORDER) {
      if (this.heights[column] === SIZE) continue;
      alpha = Math.max(alpha, this.valueOf(column, depth - 1, balance, alpha, beta));
      if (alpha >= beta || this.isSpent) break;
    }
    return alpha;
  }

  /** Returns what the move gains: the lines that it builds and the lines that it spoils. */
  private play(column: number): number {
    const side = this.marbles++ % 2;
    const cell = column + COLUMNS * this.heights[column]!++;
    const own = this.counts[side]!;
    const opposed = this.counts[1 - side]!;
    let gain = 0;
    for (const line of LINES_THROUGH[cell]!) {
      const before = own[line]!++;
      this.freeSums[line]! -= cell;
      if (opposed[line] === 0) {
        gain += LINE_WORTH[before + 1]! - LINE_WORTH[before]!;
        if (before === 2) this.threats[side]![this.freeSums[line]!]!++;
      } else if (before === 0) {
        gain += LINE_WORTH[opposed[line]!]!;
      }
    }
    return gain;
  }

  private unplay(column: number): void {
    const side = --this.marbles % 2;
    const cell = column + COLUMNS * --this.heights[column]!;
    const own = this.counts[side]!;
    const opposed = this.counts[1 - side]!;
    for (const line of LINES_THROUGH[cell]!) {
      if (own[line]!-- === 3 && opposed[line] === 0) this.threats[side]![this.freeSums[line]!]!--;
      this.freeSums[line]! += cell;
    }
  }
}

function openColumns(board: Board): number[] {
  return COLUMN_ORDER.filter((column) => board.heights[column]! < SIZE);
}

/** The column to play. The same question always gets the same answer. */
export function chooseMove({ moves, strength, seed }: Question): number {
  const search = new Search(moves, strength);
  for (const turnsAway of [0, 1] as const) {
    const column = search.winningColumn(turnsAway);
    if (column !== NONE) return column;
  }

  const random = createRandom(Math.imul(seed, 0x9e3779b1) + moves.length);
  const likings = COLUMN_ORDER.map(() => randomInt(random, strength.whim + 1));
  const columns = openColumns(readPosition(moves).board);
  let best = columns[0]!;
  for (let depth = 0; depth < strength.depth && !search.isSpent; depth++) {
    // The best move so far goes first, so that even an unfinished pass can only improve on it.
    columns.unshift(...columns.splice(columns.indexOf(best), 1));
    let bestValue = -2 * WIN;
    for (const column of columns) {
      const liking = likings[column]!;
      const value = liking + search.valueOf(column, depth, 0, bestValue - liking, 2 * WIN);
      if (search.isSpent) break;
      if (value > bestValue) [best, bestValue] = [column, value];
    }
    if (Math.abs(bestValue) > WIN / 2) break;
  }
  return best;
}
