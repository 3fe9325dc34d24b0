import { beforeAll, describe, expect, test, vi } from 'vitest';
import { chooseMove, LEVELS, type Question } from '../../src/games/connect4/opponents';
import { playGame, playMatch, type Mover } from '../../src/tools/opponents-match';

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);
const REPEATABLE = LEVELS.slice(0, 4);

function mover(level: Question['level']): Mover {
  return (moves, seed) => chooseMove({ moves, level, seed });
}

// What the master finds in its second depends on the machine, so here the clock moves only when it is read.
beforeAll(() => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 5));
});

describe('the levels', () => {
  test.each([
    ['easy', 'beginner', 200],
    ['medium', 'easy', 200],
    ['hard', 'medium', 12],
  ] as const)('%s scores at least three quarters against %s', (level, below, games) => {
    expect(playMatch(mover(level), mover(below), games).score).toBeGreaterThanOrEqual(0.75);
  });

  test.each(['easy', 'medium', 'hard', 'master', 'defence'] as const)(
    '%s tops a column of three, its own first',
    (level) => {
      expect(mover(level)('17171', 1)).toBe(1);
      expect(mover(level)('171717', 1)).toBe(1);
      expect(mover(level)('1717e7', 1)).toBe(7);
    },
  );

  test('medium makes two threats at once', () => {
    for (const seed of SEEDS) expect(mover('medium')('17274e8e', seed)).toBe(0);
  });

  test.each(REPEATABLE)('%s plays the same game from the same seeds', (level) => {
    const players = [mover(level), mover(level)] as const;
    expect(playGame(players, 3)).toEqual(playGame(players, 3));
  });

  test.each(REPEATABLE)('%s varies its opening by the seed', (level) => {
    expect(new Set(SEEDS.map((seed) => mover(level)('', seed))).size).toBeGreaterThan(2);
  });

  test('master varies its opening by the seed', () => {
    expect(new Set(SEEDS.slice(0, 6).map((seed) => mover('master')('', seed))).size).toBeGreaterThan(2);
  });
});
