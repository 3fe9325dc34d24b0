import { createRandom, randomInt } from '../../sdk/rules';
import * as board from './board';

// The test runner turns each use of an import into a call, which would make the searches several times slower.
const { CELLS, COLUMNS, levelOf, LINES, LINES_THROUGH, NONE, SIZE, xOf, zOf } = board;

/** How hard a line is to see. Rows and upright lines are `straight`; the other three are diagonals. */
export type LineKind = 'straight' | 'flat' | 'climbing' | 'space';

export interface Strength {
  /** Moves looked ahead, counting both sides. */
  depth: number;
  /** The search stops here and keeps the best move found so far. */
  nodes: number;
  /** Whether a forced block costs no depth, so that chains of threats are read to their end. */
  followsThreats: boolean;
  /** The largest random liking for a move, in the units of `LINE_WORTH`. */
  whim: number;
  /** Of a hundred lines of each kind, how many the player never notices. */
  overlooks?: Record<LineKind, number>;
}

const CASUAL_STRENGTHS = {
  beginner: {
    depth: 1,
    nodes: 100,
    followsThreats: false,
    whim: 14,
    overlooks: { straight: 12, flat: 35, climbing: 60, space: 90 },
  },
  easy: {
    depth: 2,
    nodes: 1000,
    followsThreats: false,
    whim: 12,
    overlooks: { straight: 0, flat: 8, climbing: 25, space: 50 },
  },
  medium: {
    depth: 3,
    nodes: 10_000,
    followsThreats: false,
    whim: 8,
    overlooks: { straight: 0, flat: 0, climbing: 4, space: 15 },
  },
} satisfies Record<string, Strength>;

export type CasualLevel = keyof typeof CASUAL_STRENGTHS;

export interface CasualQuestion {
  /** A game that is not finished, in notation. */
  moves: string;
  level: CasualLevel;
  seed: number;
}

/** What a line is worth to the only side in it, by that side's number of marbles. */
const LINE_WORTH = [0, 2, 9, 30, 0];
const WIN = 1_000_000;
/** More than any whim, so that a quicker win is always preferred. */
const WIN_DELAY_COST = 1000;
/** Corners and then inner columns lie on the most lines, and trying them first prunes the most. */
const COLUMN_ORDER = [0, 3, 12, 15, 5, 6, 9, 10, 1, 2, 4, 7, 8, 11, 13, 14];

export function kindOf(line: readonly number[]): LineKind {
  const changes = (coordinateOf: (cell: number) => number): boolean =>
    coordinateOf(line[0]!) !== coordinateOf(line[1]!);
  if (changes(xOf) && changes(zOf)) return changes(levelOf) ? 'space' : 'flat';
  return changes(levelOf) && (changes(xOf) || changes(zOf)) ? 'climbing' : 'straight';
}

const LINE_KINDS = LINES.map(kindOf);
const LINE_SUMS = Int16Array.from(LINES, (line) => line.reduce((sum, cell) => sum + cell));

/** `LINES_THROUGH` less a player's blind spots, which depend on the seed alone and so last the whole game. */
function linesSeen({ overlooks }: Strength, seed: number): typeof LINES_THROUGH {
  if (!overlooks) return LINES_THROUGH;
  const random = createRandom(Math.imul(seed, 0x85ebca6b));
  const missed = LINE_KINDS.map((kind) => randomInt(random, 100) < overlooks[kind]);
  const isSeen = (line: number): boolean => !missed[line];
  return LINES_THROUGH.map((lines) => (lines.every(isSeen) ? lines : lines.filter(isSeen)));
}

/** A position as running counts of each side's marbles in each line. */
class Tally {
  protected marbles = 0;
  protected readonly heights = new Int8Array(COLUMNS);
  private readonly linesThrough: typeof LINES_THROUGH;
  private readonly counts = [new Int8Array(LINES.length), new Int8Array(LINES.length)];
  /** For each side and free cell, how many lines a marble there would complete. */
  private readonly threats = [new Int8Array(CELLS), new Int8Array(CELLS)];
  /** The sum of each line's free cells, which names the last one when three are taken. */
  private readonly freeSums = LINE_SUMS.slice();

  constructor(moves: string, linesThrough = LINES_THROUGH) {
    this.linesThrough = linesThrough;
    for (const digit of moves) this.play(Number.parseInt(digit, 16));
  }

  openColumns(): number[] {
    return COLUMN_ORDER.filter((column) => this.heights[column]! < SIZE);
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

  /** Returns what the move gains: the lines that it builds and the lines that it spoils. */
  protected play(column: number): number {
    const side = this.marbles++ % 2;
    const cell = column + COLUMNS * this.heights[column]!++;
    const own = this.counts[side]!;
    const opposed = this.counts[1 - side]!;
    let gain = 0;
    for (const line of this.linesThrough[cell]!) {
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

  protected unplay(column: number): void {
    const side = --this.marbles % 2;
    const cell = column + COLUMNS * --this.heights[column]!;
    const own = this.counts[side]!;
    const opposed = this.counts[1 - side]!;
    for (const line of this.linesThrough[cell]!) {
      if (own[line]!-- === 3 && opposed[line] === 0) this.threats[side]![this.freeSums[line]!]!--;
      this.freeSums[line]! += cell;
    }
  }
}

/** Negamax with alpha-beta pruning, over the lines that the player sees. */
class Search extends Tally {
  private nodesLeft: number;
  private readonly followsThreats: boolean;

  constructor(moves: string, strength: Strength, seed: number) {
    super(moves, linesSeen(strength, seed));
    this.nodesLeft = strength.nodes;
    this.followsThreats = strength.followsThreats;
  }

  get isSpent(): boolean {
    return this.nodesLeft <= 0;
  }

  /** The value of a move for the side that makes it. `balance` is that side's lead before it. */
  valueOfMove(column: number, depth: number, balance: number, alpha: number, beta: number): number {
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
    if (block !== NONE) return this.valueOfMove(block, this.followsThreats ? depth : depth - 1, balance, alpha, beta);
    if (depth === 0) return balance;

    for (let index = 0; index < COLUMN_ORDER.length; index++) {
      const column = COLUMN_ORDER[index]!;
      if (this.heights[column] === SIZE) continue;
      alpha = Math.max(alpha, this.valueOfMove(column, depth - 1, balance, alpha, beta));
      if (alpha >= beta || this.isSpent) break;
    }
    return alpha;
  }
}

/** Exact answers about wins within a number of the winner's own moves, the winning one included. */
export class Prover extends Tally {
  /** For each number of marbles, the column that last settled the question there. It often does so again. */
  private readonly killers = new Int8Array(CELLS);

  /** Whether the side to move can force a win within `turns`. */
  winsWithin(turns: number): boolean {
    if (this.winningColumn(0) !== NONE) return true;
    if (turns === 1) return false;
    const block = this.winningColumn(1);
    if (block !== NONE) return this.forcesWin(block, turns);
    for (const column of COLUMN_ORDER) if (this.heights[column]! < SIZE && this.forcesWin(column, turns)) return true;
    return false;
  }

  /** Whether a move that does not win at once leaves the opponent no way to last beyond `turns`, this one included. */
  forcesWin(column: number, turns: number): boolean {
    this.play(column);
    const wins = this.losesWithin(turns - 1);
    this.unplay(column);
    return wins;
  }

  /** Whether a move that does not win at once lets the opponent force a win within `turns`. */
  allowsWin(column: number, turns: number): boolean {
    this.play(column);
    const loses = this.winsWithin(turns);
    this.unplay(column);
    return loses;
  }

  private losesWithin(turns: number): boolean {
    if (this.marbles === CELLS || this.winningColumn(0) !== NONE) return false;
    const block = this.winningColumn(1);
    if (block !== NONE) return this.allowsWin(block, turns);

    const killer = this.killers[this.marbles]!;
    if (this.heights[killer]! < SIZE && !this.allowsWin(killer, turns)) return false;
    for (const column of COLUMN_ORDER) {
      if (column === killer || this.heights[column] === SIZE || this.allowsWin(column, turns)) continue;
      this.killers[this.marbles] = column;
      return false;
    }
    return true;
  }
}

/** The best column, or the best `among` some, as far as a player of this strength can tell. */
export function searchMove(moves: string, strength: Strength, seed: number, among?: readonly number[]): number {
  const search = new Search(moves, strength, seed);
  for (const turnsAway of [0, 1] as const) {
    const column = search.winningColumn(turnsAway);
    if (column !== NONE) return column;
  }

  const random = createRandom(Math.imul(seed, 0x9e3779b1) + moves.length);
  const likings = COLUMN_ORDER.map(() => randomInt(random, strength.whim + 1));
  const columns = among ? [...among] : search.openColumns();
  let best = columns[0]!;
  for (let depth = 0; depth < strength.depth && !search.isSpent; depth++) {
    // The best move so far goes first, so that even an unfinished pass can only improve on it.
    columns.unshift(...columns.splice(columns.indexOf(best), 1));
    let bestValue = -2 * WIN;
    for (const column of columns) {
      const liking = likings[column]!;
      const value = liking + search.valueOfMove(column, depth, 0, bestValue - liking, 2 * WIN);
      if (search.isSpent) break;
      if (value > bestValue) [best, bestValue] = [column, value];
    }
    if (Math.abs(bestValue) > WIN / 2) break;
  }
  return best;
}

/** The three weakest levels, which are quick enough to think within a frame. */
export function chooseCasualMove({ moves, level, seed }: CasualQuestion): number {
  return searchMove(moves, CASUAL_STRENGTHS[level], seed);
}
