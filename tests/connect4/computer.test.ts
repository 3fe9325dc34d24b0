import { existsSync, readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createRandom, randomItem } from '../../src/core/random';
import { createBoard, isFinished, isFull, place, sideToMove, winner } from '../../src/games/connect4/board';
import { createBot, createRival, STRENGTHS } from '../../src/games/connect4/bot';
import { digitOf, readPosition } from '../../src/games/connect4/notation';
import { chooseMove, type Question, type Strength } from '../../src/games/connect4/search';
import { Table } from './table';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

type Mover = (moves: string, seed: number) => number;

function engine(strength: Strength): Mover {
  return (moves, seed) => chooseMove({ moves, strength, seed });
}

const atRandom: Mover = (moves, seed) => {
  const { board } = readPosition(moves);
  const open = [...board.heights.keys()].filter((column) => !isFull(board, column));
  return randomItem(createRandom(seed * 64 + moves.length), open);
};

/** The games that the first mover wins, starting every other one. */
function wins(first: Mover, second: Mover, seeds: number[]): number {
  return seeds.filter((seed) => {
    const board = createBoard();
    let moves = '';
    while (!isFinished(board)) {
      const column = (sideToMove(board) === seed % 2 ? first : second)(moves, seed);
      place(board, column);
      moves += digitOf(column);
    }
    return winner(board) === seed % 2;
  }).length;
}

describe('the search', () => {
  test.each(Object.entries(STRENGTHS))('%s wins when it can, and else blocks', (_, strength) => {
    expect(engine(strength)('171717', 1)).toBe(1);
    expect(engine(strength)('17171', 1)).toBe(1);
    expect(engine(strength)('17171e', 1)).toBe(1);
    expect(engine(strength)('1717e7', 1)).toBe(7);
  });

  test('easy never plays under a cell that wins for the other side', () => {
    // Amber has three on the second level of the back row, and column 3 is empty.
    for (const seed of SEEDS) expect(engine(STRENGTHS.easy)('01122f0', seed)).not.toBe(3);
  });

  test('medium makes two threats at once', () => {
    for (const seed of SEEDS) expect(engine(STRENGTHS.medium)('17274e8e', seed)).toBe(0);
  });

  test('given the depth, it keeps the proven value of late positions', ({ skip }) => {
    const file = '../shared/data/connect4/solved-44.tsv';
    skip(!existsSync(file), `${file} is missing`);
    const rows = readFileSync(file, 'utf8').trim().split('\n');
    const quick = rows.map((row) => row.split('\t')).filter((row) => Number(row[4]) < 100);
    expect(quick.length).toBeGreaterThan(10);
    const exact = engine({ depth: 20, nodes: 30_000, followsThreats: true, whim: 0 });
    for (const [moves, , , best] of quick) expect(best, moves).toContain(digitOf(exact(moves!, 0)));
  });

  test('a spent budget still gives a legal move', () => {
    expect(engine({ ...STRENGTHS.hard, nodes: 1 })('00003333', 1)).toBe(12);
  });

  test('seeds vary the opening', () => {
    expect(new Set(SEEDS.map((seed) => engine(STRENGTHS.medium)('0', seed))).size).toBeGreaterThan(2);
  });

  test('each difficulty beats the one below', () => {
    expect(wins(engine(STRENGTHS.easy), atRandom, SEEDS)).toBeGreaterThanOrEqual(19);
    expect(wins(engine(STRENGTHS.medium), engine(STRENGTHS.easy), SEEDS)).toBeGreaterThanOrEqual(16);
    const briskHard = engine({ ...STRENGTHS.hard, nodes: 15_000 });
    expect(wins(briskHard, engine(STRENGTHS.medium), SEEDS.slice(0, 5))).toBeGreaterThanOrEqual(4);
  });
});

describe('the bot', () => {
  const against = (seed: number): Table => new Table('', createRival('easy', seed, null)).playOut(createBot(seed));

  test('beats the easy computer', () => {
    expect(SEEDS.slice(0, 10).filter((seed) => against(seed).status.outcome === 'won').length).toBeGreaterThanOrEqual(
      8,
    );
  });

  test('plays the same game from the same seed', () => {
    expect(against(3).state).toEqual(against(3).state);
    expect(against(3).state.moves).not.toBe(against(4).state.moves);
  });

  test('plays both sides of a game for two to its end, without a wasted drop', () => {
    const table = new Table().playOut(createBot(1));
    expect(table.status.outcome).not.toBe('playing');
    expect(table.count('refused') + table.count('queued')).toBe(0);
    expect(table.count('steered')).toBeGreaterThan(table.count('dropped') / 2);
  });
});

describe('the computer in a worker', () => {
  let workers: FakeWorker[];
  let visit: AbortController;
  let table: Table;

  class FakeWorker extends EventTarget {
    readonly questions: Question[] = [];
    isTerminated = false;

    constructor() {
      super();
      workers.push(this);
    }

    postMessage(question: Question): void {
      this.questions.push(question);
    }

    terminate(): void {
      this.isTerminated = true;
    }

    answer(column: number): void {
      this.dispatchEvent(new MessageEvent('message', { data: column }));
    }
  }

  beforeEach(() => {
    workers = [];
    vi.stubGlobal('Worker', FakeWorker);
    visit = new AbortController();
    table = new Table('', createRival('medium', 1, visit.signal));
  });

  afterEach(() => vi.unstubAllGlobals());

  test('starts with the first question, and serves the later ones', () => {
    table.wait(99);
    expect(workers).toHaveLength(0);
    expect(table.play('0').state.moves).toBe('0');
    workers[0]!.answer(14);
    table.wait(150).play('1');
    expect(workers.map((worker) => worker.questions.map(({ moves }) => moves))).toEqual([['0', '0e1']]);
  });

  test('is stopped by undo, and its late answer is ignored', () => {
    table.play('0').press('undo').wait(1);
    expect(workers[0]!.isTerminated).toBe(true);
    table.play('0');
    workers[0]!.answer(14);
    expect(table.wait(150).state.moves).toBe('0');
    workers[1]!.answer(2);
    expect(table.wait(150).state.moves).toBe('02');
  });

  test('is stopped for good when the game is left', () => {
    table.play('0');
    visit.abort();
    expect(workers[0]!.isTerminated).toBe(true);
    table.press('undo').play('1');
    expect(workers).toHaveLength(1);
  });

  test('plays on without a worker that dies', () => {
    table.play('0');
    workers[0]!.dispatchEvent(new Event('error'));
    expect(table.wait(150).play('1').state.moves).toHaveLength(4);
    expect(workers).toHaveLength(1);
  });

  test('plays where there are no workers', () => {
    vi.stubGlobal('Worker', undefined);
    expect(table.play('0').state.moves).toHaveLength(2);
  });
});
