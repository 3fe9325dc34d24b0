import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Navigation, RoundNavigation, wallsOfGrid } from '../../src/navigation';
import { distanceTo, obstaclesOf } from './brute-force';
import { gapBetween, roundReference } from './round-reference';

const RUNS = { seed: Number(process.env.SEED ?? 4), numRuns: Number(process.env.RUNS ?? 10), endOnFailure: true };
const SIZE = 6;

const floorOf = (walls, size = 10) => ({
  width: size,
  height: size,
  walls: walls.map(([x0, y0, x1, y1]) => ({ x0, y0, x1, y1 })),
});

/** Two walls across the floor whose ends are this far apart along each axis. */
const door = (dx, dy) =>
  floorOf([
    [0, 5, 5, 5],
    [5 + dx, 5 + dy, 10, 5 + dy],
  ]);

test.each([
  [0.7, 0.7, true],
  [0.566, 0.566, true],
  [0.565, 0.565, false],
  [0.48, 0.64, false],
  [0.48, 0.640001, true],
  [0.8, 0, false],
  [0.800001, 0, true],
  [-1, 0.8, false],
  [-1, 0.800001, true],
])('a door of %d by %d lets a ball 0.8 wide through: %s', (dx, dy, passes) => {
  const navigation = new RoundNavigation(door(dx, dy), 0.4);
  expect(navigation.joins({ x: 2, y: 2 }, { x: 2, y: 8 })).toBe(passes);
  expect(navigation.route(2, 2, 2, 8) !== null).toBe(passes);
});

test('a route goes round a gap exactly as wide as the ball', () => {
  const floor = floorOf([
    [2, 5, 5, 5],
    [6, 5, 10, 5],
  ]);
  expect(new RoundNavigation(floor, 0.5).route(5.5, 4, 5.5, 6).length).toBeGreaterThan(8);
});

test('a route round a tip is a half circle, between ends that touch the wall', () => {
  const { length } = new RoundNavigation(floorOf([[5, 0, 5, 5]]), 1).route(4, 5, 6, 5);
  expect(length / Math.PI).toBeGreaterThanOrEqual(1);
  expect(length / Math.PI).toBeLessThan(1.0034);
});

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const exactly = (count, item) => fc.array(item, { minLength: count, maxLength: count });
const point = fc
  .record({ x: whole(0, 20 * SIZE), y: whole(0, 20 * SIZE) })
  .map(({ x, y }) => ({ x: x / 20, y: y / 20 }));

function boxes(steps) {
  const [at, long, short] = [whole(0, SIZE * steps), whole(0, 3 * steps), fc.oneof(fc.constant(0), whole(0, steps))];
  const wall = fc
    .tuple(at, at, long, short, fc.boolean())
    .map(([x, y, a, b, isFlat]) => [x, y, x + (isFlat ? a : b), y + (isFlat ? b : a)].map((value) => value / steps));
  return exactly(9, wall).map((walls) => floorOf(walls, SIZE));
}

const cells = exactly(SIZE * SIZE, whole(0, 4)).map((values) => ({
  ...floorOf([], SIZE),
  walls: wallsOfGrid(SIZE, SIZE, (x, y) => values[x + SIZE * y] === 0),
}));

describe.each([
  ['halves', boxes(2)],
  ['tenths', boxes(10)],
  ['thousandths', boxes(1000)],
  ['grid cells', cells],
])('a round ball among random walls on %s', (_, floors) => {
  const scenes = fc.tuple(floors, fc.constantFrom(0.1, 0.25, 0.4, 0.4, 0.5, 0.6), exactly(24, point));

  test('reaches what the reference does, by a free route within 0.5% of the shortest', () => {
    let turning = 0;
    const property = fc.property(scenes, ([floor, radius, points]) => {
      const navigation = new RoundNavigation(floor, radius);
      const obstacles = obstaclesOf(floor);
      const above = roundReference(floor, radius + 1e-6);
      const open = points.filter((each) => obstacles.every((box) => distanceTo(box, each) > radius - 1e-9));
      for (const [index, goal] of open.slice(1, 5).entries()) {
        const start = open[index];
        const route = navigation.route(start.x, start.y, goal.x, goal.y);
        expect(navigation.joins(start, goal)).toBe(route !== null);
        expect(route?.length ?? Infinity).toBeLessThanOrEqual(1.005 * above(start, goal));
        if (!route) continue;
        // A free route is no shorter than the shortest.
        const legs = route.corners
          .slice(1)
          .map(({ x, y }, at) => Math.hypot(x - route.corners[at].x, y - route.corners[at].y));
        expect(legs.reduce((sum, leg) => sum + leg)).toBeCloseTo(route.length, 9);
        expect([route.corners[0], route.corners.at(-1)]).toEqual([start, goal]);
        const gaps = route.corners
          .slice(1)
          .flatMap((to, at) => obstacles.map((box) => gapBetween(box, route.corners[at], to)));
        expect(Math.min(...gaps)).toBeGreaterThan(radius - 1e-7);
        turning += Number(route.corners.length > 2);
      }
    });
    fc.assert(property, RUNS);
    expect(turning).toBeGreaterThan(RUNS.numRuns / 2);
  });

  test('has a route to wherever it can slide, and none nearer to a point than its nearest place', () => {
    const property = fc.property(scenes, ([floor, radius, points]) => {
      const navigation = new RoundNavigation(floor, radius);
      const walls = new Navigation(floor);
      const start = points.find(({ x, y }) => !walls.overlaps(x, y, radius + 1e-6));
      const ball = { ...start };
      for (const aim of start ? points : []) {
        for (let push = 0; push < 20; push++)
          walls.slide(ball, radius + 1e-6, (aim.x - ball.x) / 4, (aim.y - ball.y) / 4);
        expect(navigation.route(start.x, start.y, ball.x, ball.y)).not.toBe(null);
        const [place] = navigation.placesNear(aim, 1);
        const away = ({ x, y }) => Math.hypot(x - aim.x, y - aim.y);
        expect(place ? away(place) : 1).toBeLessThanOrEqual(away(ball) + 1e-8);
      }
    });
    fc.assert(property, RUNS);
  });
});

test('routes stay the shortest on a floor with corners enough for landmarks', () => {
  const property = fc.property(exactly(900, whole(0, 4)), exactly(20, whole(0, 899)), (values, stops) => {
    const floor = { ...floorOf([], 30), walls: wallsOfGrid(30, 30, (x, y) => values[x + 30 * y] === 0) };
    // Squares inside the ball and round it bound its route from below and above.
    const [inner, outer, round] = [
      new Navigation(floor, 0.007),
      new Navigation(floor, 0.01),
      new RoundNavigation(floor, 0.01),
    ];
    for (const [index, to] of stops.slice(1).entries()) {
      const trip = [stops[index], to].flatMap((cell) => [(cell % 30) + 0.5, Math.floor(cell / 30) + 0.5]);
      const [least, most, length] = [inner, outer, round].map((each) => each.route(...trip)?.length ?? Infinity);
      expect(length).toBeGreaterThanOrEqual(least - 1e-9);
      expect(length).toBeLessThanOrEqual(most + 1e-9);
    }
  });
  fc.assert(property, RUNS);
});
