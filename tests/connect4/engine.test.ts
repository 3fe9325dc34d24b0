import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createRandom, randomInt } from '../../src/core/random';
import {
  CELLS,
  COLUMNS,
  isFinished,
  isFull,
  LINES,
  place,
  takeBack,
  winner,
  type Board,
} from '../../src/games/connect4/board';
import { Engine, type Result } from '../../src/games/connect4/engine';
import { decodeWeights, FEATURES } from '../../src/games/connect4/engine/evaluation';
import { hasLine } from '../../src/games/connect4/engine/lines';
import { OPPOSED_THREATS, Position } from '../../src/games/connect4/engine/position';
import { Table } from '../../src/games/connect4/engine/table';
import { WEIGHTS } from '../../src/games/connect4/engine/weights';
import { digitOf, readPosition } from '../../src/games/connect4/notation';

const ALL_COLUMNS = Array.from({ length: COLUMNS }, (_, column) => column);
const RESULTS: Result[] = ['loss', 'draw', 'win'];

/** Seeded positions from random play in which nobody is ever given a win at once. */
function randomPositions(count: number, marbles: number): string[] {
  const random = createRandom(marbles);
  const position = new Position();
  const found: string[] = [];
  while (found.length < count) {
    let moves = '';
    position.load(moves);
    while (moves.length < marbles && position.safeColumns() !== 0) {
      const column = randomInt(random, COLUMNS);
      if (!((position.safeColumns() >> column) & 1)) continue;
      position.play(column);
      moves += digitOf(column);
    }
    if (moves.length === marbles) found.push(moves);
  }
  return found;
}

/** Each column's value (-1, 0 or 1) by trying every move to the end, with the game's own rules and no pruning. */
function columnValues(board: Board, known = new Map<string, number>()): (number | null)[] {
  return ALL_COLUMNS.map((column) => {
    if (isFull(board, column)) return null;
    place(board, column);
    const key = String.fromCharCode(...board.cells);
    if (isFinished(board)) known.set(key, winner(board) === null ? 0 : 1);
    if (!known.has(key)) known.set(key, 0 - bestOf(columnValues(board, known)));
    takeBack(board, column);
    return known.get(key)!;
  });
}

const bestOf = (values: (number | null)[]): number => Math.max(...values.map((value) => value ?? -1));

function readSolved(stones: number): string[][] | null {
  const file = `../shared/data/connect4/solved-${stones}.tsv`;
  if (!existsSync(file)) return null;
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((row) => row.split('\t'));
}

describe('bitboards', () => {
  test('a line is found in just those sets of cells that hold one', () => {
    const random = createRandom(1);
    const sets = Array.from({ length: 3000 }, () => Array.from({ length: 20 }, () => randomInt(random, CELLS)));
    for (const cells of [...LINES, ...sets]) {
      const words = [0, 0];
      for (const cell of cells) words[cell >> 5]! |= 1 << (cell & 31);
      expect(hasLine(words[0]!, words[1]!)).toBe(LINES.some((line) => line.every((cell) => cells.includes(cell))));
    }
  });

  test('the forcing moves are those that threaten to win at once', () => {
    const position = new Position();
    for (const moves of [...randomPositions(100, 15), ...randomPositions(100, 32)]) {
      position.load(moves);
      const forcing = position.forcingColumns();
      for (const column of ALL_COLUMNS.filter((open) => (position.openColumns() >> open) & 1)) {
        position.play(column);
        expect(position.columnsAt(OPPOSED_THREATS) !== 0, `${moves} ${column}`).toBe(((forcing >> column) & 1) === 1);
        position.takeBack(column);
      }
    }
  });
});

describe('proofs', () => {
  test.for([52, 53, 54, 55, 63])('agree with an unpruned search at %i marbles', (marbles) => {
    // The smallest table there is, so that nearly every entry meets another position's.
    const engine = new Engine(0);
    const position = new Position();
    for (const moves of randomPositions(marbles === 52 ? 10 : 25, marbles)) {
      const values = columnValues(readPosition(moves).board);
      const { result, column } = engine.solve(moves);
      expect([result, values[column]], moves).toEqual([RESULTS[bestOf(values) + 1], bestOf(values)]);
      expect(
        engine.valueColumns(moves, {}).map((verdict) => verdict?.proven ?? null),
        moves,
      ).toEqual(values.map((value) => (value === null ? null : RESULTS[value + 1])));
      position.load(moves);
      expect(position.parityBound(), moves).toBeGreaterThanOrEqual(bestOf(values));
    }
  });

  test.for([44, 40, 36])('agree with the reference set of %i marbles', (stones, { skip }) => {
    const rows = readSolved(stones);
    skip(!rows, 'the shared data is missing');
    const engine = new Engine(16);
    for (const [moves, , value, bestColumns] of rows!.slice(0, { 36: 15, 40: 50 }[stones])) {
      const { result, column } = engine.solve(moves!);
      expect([result, bestColumns!.includes(digitOf(column))], moves).toEqual([value, true]);
    }
  });

  test('a search that is cut short claims only what is true', () => {
    const solver = new Engine(16);
    const claims = { made: 0, withheld: 0 };
    for (const moves of [...randomPositions(3, 42), ...randomPositions(20, 45)]) {
      const truth = solver.valueColumns(moves, {}).map((verdict) => verdict?.proven);
      const { result } = solver.solve(moves);
      for (const nodes of [0, 30, 300, 3000]) {
        const best = new Engine(1).bestMove(moves, { nodes });
        expect([null, result], moves).toContain(best.proven);
        for (const { column, proven } of [
          best,
          ...new Engine(1).valueColumns(moves, { nodes }).filter((verdict) => verdict !== null),
        ]) {
          expect([null, truth[column]], moves).toContain(proven);
          claims[proven ? 'made' : 'withheld']++;
        }
      }
    }
    expect(Math.min(claims.made, claims.withheld)).toBeGreaterThan(100);
  });
});

describe('play', () => {
  test('takes a win, and otherwise blocks one, on any budget', () => {
    expect(new Engine(1).bestMove('041526', { nodes: 0 })).toMatchObject({ column: 3, proven: 'win', chance: 1 });
    expect(new Engine(1).bestMove('04152', { nodes: 0 })).toMatchObject({ column: 3, proven: null });
  });

  test('still blocks one of two threats', () => {
    const { column, proven } = new Engine(1).bestMove('1d2e4a8a0', { nodes: 1000 });
    expect(proven).toBe('loss');
    expect([3, 12]).toContain(column);
  });

  test('turns each proven win into four in a row', () => {
    const engine = new Engine(4);
    const won = randomPositions(30, 20).filter((moves) => engine.bestMove(moves, { nodes: 5000 }).proven === 'win');
    expect(won.length).toBeGreaterThan(5);
    for (let moves of won) {
      while (!isFinished(readPosition(moves).board)) moves += digitOf(engine.bestMove(moves, { nodes: 20_000 }).column);
      expect(winner(readPosition(moves).board), moves).toBe(0);
    }
  });

  test('keeps to its budget, and without a clock always answers alike', () => {
    const answer = new Engine(1).bestMove('0f3c', { nodes: 20_000 });
    expect(new Engine(1).bestMove('0f3c', { nodes: 20_000 })).toEqual(answer);
    expect(answer.nodes).toBeLessThan(21_000);
    expect(new Engine(1).bestMove('0f3c', { depth: 3 }).depth).toBe(3);
    expect(new Engine(1).bestMove('0f3c', { ms: 5 }).proven).toBeNull();
  });

  test('values every open column, and opens in a corner', () => {
    expect(new Engine(1).valueColumns('0000', { nodes: 2000 }).map((verdict) => verdict?.column)).toEqual([
      undefined,
      ...ALL_COLUMNS.slice(1),
    ]);
    expect([0, 3, 12, 15]).toContain(new Engine(1).bestMove('', { depth: 4 }).column);
  });
});

test('the stored weights fit the features', () => {
  expect(decodeWeights(WEIGHTS)).toHaveLength(4 * FEATURES);
});

test('the table never exceeds what was asked for, nor 128 MB', () => {
  expect([24, 1000].map((megabytes) => new Table(megabytes).bytes / 1e6)).toEqual([24, 128]);
});
