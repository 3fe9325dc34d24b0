import { describe, expect, test } from 'vitest';
import { createRandom, randomInt } from '../../src/core/random';
import { Navigation, wallsOfGrid, type SearchStep } from '../../src/navigation';

type Wall = [x0: number, y0: number, x1: number, y1: number];

function among(walls: Wall[], radius = 0, size = 10): Navigation {
  const boxes = walls.map(([x0, y0, x1, y1]) => ({ x0, y0, x1, y1 }));
  return new Navigation({ width: size, height: size, walls: boxes }, radius);
}

function turns(navigation: Navigation, ...trip: Wall): string | undefined {
  const corners = navigation.route(...trip)?.corners.slice(1, -1);
  return corners?.map(({ x, y }) => `${x},${y}`).join(' ');
}

describe('a route', () => {
  // prettier-ignore
  test.each<[string, Wall[]]>([
    ['end to end', [[5, 0, 5, 5], [5, 5, 5, 10]]],
    ['at a corner', [[4, 0, 5, 5], [5, 5, 6, 10]]],
    ['tip to corner', [[5, 0, 5, 5], [5, 5, 6, 10]]],
    ['in a step', [[4, 0, 4, 5], [4, 5, 6, 5], [6, 5, 6, 10]]],
    ['face to face', [[4, 0, 6, 5], [4, 5, 6, 10]]],
  ])('does not slip between walls that touch %s', (_, walls) => {
    for (const trip of [[1, 5, 9, 5], [1, 9, 9, 1], [0, 0, 10, 0]] as Wall[]) {
      expect(among(walls).route(...trip)).toBe(null);
      expect(among(walls).isClear(...trip)).toBe(false);
    }
  });

  test('turns round the tip of a thin wall, and wider for a ball', () => {
    expect(turns(among([[5, 0, 5, 7]]), 4, 1, 6, 1)).toBe('5,7');
    expect(turns(among([[5, 0, 5, 7]], 0.5), 4, 1, 6, 1)).toBe('4.5,7.5 5.5,7.5');
  });

  test('needs a gap wider than the ball', () => {
    expect(turns(among([[5, 0, 5, 9.4]], 0.29), 4, 1, 6, 1)).toBe('4.71,9.69 5.29,9.69');
    expect(turns(among([[5, 0, 5, 9.4]], 0.3), 4, 1, 6, 1)).toBe(undefined);
    expect(among([], 6).rooms).toEqual([]);
  });

  test('lists no corner that it only grazes', () => {
    expect(turns(among([[3, 3, 5, 5]]), 3, 3, 9, 3)).toBe('');
  });

  test.each([4, -1, 11, NaN, Infinity])('neither starts nor ends at x = %d, in a wall or outside', (x) => {
    const navigation = among([[3, 3, 5, 5]]);
    expect([navigation.route(x, 4, 1, 1), navigation.route(1, 1, x, 4)]).toEqual([null, null]);
    expect([navigation.isClear(x, 4, 1, 1), navigation.isClear(1, 1, x, 4)]).toEqual([false, false]);
  });

  test('can be watched: each step looks into a room through its border', () => {
    const navigation = among([
      [5, 0, 5, 7],
      [7, 4, 8, 10],
    ]);
    const steps: SearchStep[] = [];
    expect(navigation.route(1, 1, 9, 9, (step) => steps.push(step))).toEqual(navigation.route(1, 1, 9, 9));
    expect(steps.map(({ room }) => room)).toContain(navigation.roomAt(9, 9));
    for (const { interval, room } of steps) {
      const { x0, y0, x1, y1 } = navigation.rooms[room]!;
      expect(Math.min(interval.x0 - x0, interval.y0 - y0, x1 - interval.x1, y1 - interval.y1)).toBeGreaterThan(-1e-9);
    }
  });
});

describe('a ball', () => {
  test('slides along a wall of many pieces without catching', () => {
    const navigation = among([
      [0, 5, 3, 5],
      [3, 5, 6, 7],
      [5, 5, 10, 5],
      [8, 5, 8, 9],
    ]);
    const ball = { x: 1, y: 4.7 };
    for (let tick = 0; tick < 80; tick++) navigation.slide(ball, 0.3, 0.1, 0.1);
    expect(ball).toEqual({ x: expect.closeTo(9, 6), y: expect.closeTo(4.7, 6) });
  });

  test('rolls round a corner that it meets off centre', () => {
    const navigation = among([[5, 5, 6, 10]]);
    const ball = { x: 4, y: 4.9 };
    for (let tick = 0; tick < 40; tick++) navigation.slide(ball, 0.4, 0.1, 0);
    expect(ball.x).toBeGreaterThan(7);
  });

  test('stops at a thin wall, however fast', () => {
    const ball = { x: 1, y: 5 };
    among([[5, 0, 5, 10]]).slide(ball, 0.5, 1e12, 0);
    expect(ball).toEqual({ x: 4.5, y: 5 });
  });
});

describe('the partition', () => {
  test('is balanced, and lists its splits breadth first', () => {
    const walls = Array.from({ length: 1023 }, (_, i): Wall => [i + 1, 0, i + 1, 1024]);
    const depths = among(walls, 0, 1024).splits.map(({ depth }) => depth);
    expect(depths).toHaveLength(1023);
    expect(depths).toEqual(depths.toSorted((a, b) => a - b));
    expect(depths.at(-1)).toBeLessThan(15);
  });

  test('takes 20,000 walls that cross on 1024 × 1024', () => {
    const random = createRandom(1);
    const walls = Array.from({ length: 20_000 }, (_, i): Wall => {
      const [x, y, length] = [1 + randomInt(random, 960), 1 + randomInt(random, 960), randomInt(random, 60)];
      return i % 2 ? [x, y, x + length, y] : [x, y, x, y + length];
    });
    expect(among(walls, 0, 1024).route(0, 0, 1024, 1024)!.length).toBeGreaterThan(1900);
  });

  test('refuses walls that would make a hundred million rooms', () => {
    const walls = Array.from({ length: 20_000 }, (_, i): Wall => (i % 2 ? [0, i, 2e4, i] : [i, 0, i, 2e4]));
    expect(() => among(walls, 0, 2e4)).toThrow(/more than 1100000 pieces/);
  });
});

test('the blocked cells of a grid become few boxes', () => {
  const rows = ['##.#', '##..', '.###'];
  expect(wallsOfGrid(4, 3, (x, y) => rows[y]![x] === '#')).toEqual([
    { x0: 0, y0: 0, x1: 2, y1: 2 },
    { x0: 3, y0: 0, x1: 4, y1: 1 },
    { x0: 1, y0: 2, x1: 4, y1: 3 },
  ]);
});
