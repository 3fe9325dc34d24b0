import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Navigation, wallsOfGrid, type Box, type Floor, type Point } from '../../src/navigation';
import { bruteForce, crosses, distanceTo, obstaclesOf } from './brute-force';

const RUNS = { seed: Number(process.env.SEED ?? 4), numRuns: Number(process.env.RUNS ?? 50) };
const SIZE = 12;

const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const several = <Item>(item: fc.Arbitrary<Item>, maxLength: number) => fc.array(item, { maxLength, size: 'max' });
const area = ({ x0, y0, x1, y1 }: Box): number => (x1 - x0) * (y1 - y0);

/** On a coarse lattice walls often touch, cross and line up, and points often lie on them. */
function scenes(steps: number, divisor: number) {
  const extent = fc.oneof(fc.constant(0), whole(0, steps / 2));
  const wall = fc
    .tuple(whole(-1, steps), whole(-1, steps), extent, extent)
    .map(([x, y, w, h]) => ({ x0: x / divisor, y0: y / divisor, x1: (x + w) / divisor, y1: (y + h) / divisor }));
  const coordinate = whole(0, 2 * steps).map((value) => value / 2 / divisor);
  const point = fc.record({ x: coordinate, y: coordinate }, { noNullPrototype: true });
  const side = fc.constant(steps / divisor);
  return fc.record({
    floor: fc.record({ width: side, height: side, walls: several(wall, 24) }),
    trips: several(fc.tuple(point, point), 12),
    radius: fc.oneof(
      fc.constant(0),
      whole(1, 2).map((quarters) => (quarters * steps) / SIZE / 4 / divisor),
    ),
  });
}

const cells = fc.array(whole(0, 2), { minLength: SIZE * SIZE, maxLength: SIZE * SIZE });
const gridScenes = fc.tuple(scenes(SIZE, 1), cells).map(([scene, values]) => ({
  ...scene,
  floor: { ...scene.floor, walls: wallsOfGrid(SIZE, SIZE, (x, y) => values[x + SIZE * y] === 0) },
}));

test('routes stay exact on floors with corners enough for landmarks', () => {
  const wall = fc
    .tuple(whole(0, 30), whole(0, 30), whole(0, 5), whole(0, 1), fc.boolean())
    .map(([x, y, long, short, isFlat]) => ({
      x0: x,
      y0: y,
      x1: x + (isFlat ? long : short),
      y1: y + (isFlat ? short : long),
    }));
  const point = fc.record({ x: whole(0, 60), y: whole(0, 60) }).map(({ x, y }) => ({ x: x / 2, y: y / 2 }));
  const walls = fc.array(wall, { minLength: 70, maxLength: 70 });
  const property = fc.property(
    walls,
    several(fc.tuple(point, point), 8),
    fc.constantFrom(0, 0.1),
    (boxes, trips, radius) => {
      const floor = { width: 30, height: 30, walls: boxes };
      const navigation = new Navigation(floor, radius);
      const shortest = bruteForce(floor, radius);
      for (const [a, b] of trips)
        expect(navigation.route(a.x, a.y, b.x, b.y)?.length ?? Infinity).toBeCloseTo(shortest(a, b), 4);
    },
  );
  fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 15) });
});

/** The area that no grown wall covers, cell by cell between all their coordinates. */
function openArea(floor: Floor, radius: number): number {
  const boxes = obstaclesOf(floor);
  const xs = boxes.flatMap(({ x0, x1 }) => [x0 - radius, x1 + radius]).toSorted((a, b) => a - b);
  const ys = boxes.flatMap(({ y0, y1 }) => [y0 - radius, y1 + radius]).toSorted((a, b) => a - b);
  let sum = 0;
  for (let i = 1; i < xs.length; i++) {
    for (let j = 1; j < ys.length; j++) {
      const x = (xs[i - 1]! + xs[i]!) / 2;
      const y = (ys[j - 1]! + ys[j]!) / 2;
      const covers = (b: Box) => x >= b.x0 - radius && x <= b.x1 + radius && y >= b.y0 - radius && y <= b.y1 + radius;
      if (!boxes.some(covers)) sum += (xs[i]! - xs[i - 1]!) * (ys[j]! - ys[j - 1]!);
    }
  }
  return sum;
}

describe.each([
  ['whole numbers', scenes(SIZE, 1)],
  ['tenths, which do not add up exactly', scenes(SIZE, 10)],
  ['fine coordinates', scenes(1200, 100)],
  ['grid cells', gridScenes],
])('random walls on %s', (_, arbitrary) => {
  test('the rooms add up to the whole open area', () => {
    const property = fc.property(arbitrary, ({ floor, radius }) => {
      const sum = new Navigation(floor, radius).rooms.reduce((total, room) => total + area(room), 0);
      expect(sum).toBeCloseTo(openArea(floor, radius), 6);
    });
    fc.assert(property, RUNS);
  });

  test('each portal joins exactly two rooms, and is clear of walls', () => {
    const property = fc.property(arbitrary, ({ floor, radius }) => {
      const { rooms, portals } = new Navigation(floor, radius);
      for (const portal of portals) {
        const middle = { x: (portal.x0 + portal.x1) / 2, y: (portal.y0 + portal.y1) / 2 };
        const holders = rooms.flatMap((room, index) => (distanceTo(room, middle) === 0 ? [index] : []));
        assert.deepEqual(
          holders,
          portal.rooms.toSorted((a, b) => a - b),
        );
        assert(obstaclesOf(floor).every((wall) => distanceTo(wall, middle) > radius));
      }
    });
    fc.assert(property, RUNS);
  });

  test('routes are as short as on the visibility graph, and cross no wall', () => {
    const property = fc.property(arbitrary, ({ floor, radius, trips }) => {
      const navigation = new Navigation(floor, radius);
      const shortest = bruteForce(floor, radius);
      for (const [start, goal] of trips) {
        const expected = shortest(start, goal);
        const route = navigation.route(start.x, start.y, goal.x, goal.y);
        expect(navigation.connects(start.x, start.y, goal.x, goal.y)).toBe(expected < Infinity);
        expect(route?.length ?? Infinity).toBeCloseTo(expected, 4);
        if (!route) continue;
        expect([route.corners[0], route.corners.at(-1)]).toEqual([start, goal]);
        let sum = 0;
        for (const [index, to] of route.corners.slice(1).entries()) {
          const from = route.corners[index]!;
          const leg = Math.hypot(to.x - from.x, to.y - from.y);
          expect(shortest(from, to)).toBeCloseTo(leg, 4);
          expect(navigation.isClear(from.x, from.y, to.x, to.y)).toBe(true);
          sum += leg;
        }
        expect(sum).toBeCloseTo(route.length, 9);
      }
    });
    fc.assert(property, RUNS);
  });

  test('a segment is clear only if it is the shortest route', () => {
    const property = fc.property(arbitrary, ({ floor, radius, trips }) => {
      const navigation = new Navigation(floor, radius);
      for (const [a, b] of trips) {
        const detour = (navigation.route(a.x, a.y, b.x, b.y)?.length ?? Infinity) - Math.hypot(b.x - a.x, b.y - a.y);
        expect(navigation.isClear(a.x, a.y, b.x, b.y) && detour > 1e-8).toBe(false);
      }
    });
    fc.assert(property, RUNS);
  });

  test('the nearest open point is that of the nearest room', () => {
    const property = fc.property(arbitrary, ({ floor, radius, trips }) => {
      const navigation = new Navigation(floor, radius);
      const reach = floor.width / 7.7;
      for (const point of trips.flat()) {
        const nearest = Math.min(...navigation.rooms.map((room) => distanceTo(room, point)));
        const open = navigation.nearestOpen(point.x, point.y, reach);
        expect(open !== null).toBe(nearest <= reach);
        if (!open) continue;
        expect(Math.hypot(open.x - point.x, open.y - point.y)).toBeCloseTo(nearest, 9);
        expect(navigation.roomAt(open.x, open.y)).not.toBe(-1);
      }
    });
    fc.assert(property, RUNS);
  });

  test('no ball ends inside or beyond a wall, at any speed', () => {
    const moves = several(fc.tuple(whole(-3, 3), whole(-3, 3), fc.constantFrom(0.003, 0.05, 1, 40, 1e9)), 30);
    const property = fc.property(arbitrary, whole(1, 4), moves, ({ floor, trips }, size, pushes) => {
      const radius = (size * floor.width) / SIZE / 8;
      const navigation = new Navigation(floor);
      const obstacles = obstaclesOf(floor);
      const clearance = (ball: Point): number => Math.min(...obstacles.map((wall) => distanceTo(wall, ball)));
      // Grown squares lie within the ball's reach, and close every gap under 1.4 radii.
      const smaller = new Navigation(floor, 0.7 * radius);
      for (const [start] of trips) {
        const isStuck = clearance(start) < radius - 1e-8;
        expect(navigation.overlaps(start.x, start.y, radius)).toBe(isStuck);
        const ball = { ...start };
        for (const [dx, dy, speed] of isStuck ? [] : pushes) {
          const from = { ...ball };
          const length = Math.hypot(dx, dy) * speed;
          navigation.slide(ball, radius, dx * speed, dy * speed);
          const way = smaller.route(from.x, from.y, ball.x, ball.y)?.length ?? Infinity;
          assert(clearance(ball) > radius - 1e-8);
          assert(!navigation.overlaps(ball.x, ball.y, radius));
          assert(way <= length + 1e-8);
          assert(length >= radius || !obstacles.some((wall) => crosses(wall, from, ball)));
        }
      }
    });
    fc.assert(property, RUNS);
  });
});
