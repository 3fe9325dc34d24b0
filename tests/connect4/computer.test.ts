import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createBot, createRival } from '../../src/games/connect4/bot';
import type { Question } from '../../src/games/connect4/opponents';
import { Table } from './table';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

describe('the bot', () => {
  const against = (seed: number): Table => new Table('', createRival('beginner', seed, null)).playOut(createBot(seed));

  test('beats the beginner computer', () => {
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
