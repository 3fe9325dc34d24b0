import { cpus } from 'node:os';
import type { Floor, Point } from '../../src/navigation';
import { hasMaps, namesOf, NO_MAPS, readFloor, readQueries, type Query } from '../navigation/maps';
import { LIBRARIES, type Grid, type Planner } from './navigation-peers';

const ROUND_MS = 70;
const ROUNDS = 3;
/** No further round starts after this long. */
const ENOUGH_MS = 600;

/** Processor time, which other programs on the machine disturb less than they do the clock. */
function cpuMs(action: () => void): number {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The mean of the best round. `timed` returns the milliseconds of one try. */
function bestMs(timed: () => number): number {
  let best = Infinity;
  for (let round = 0, spent = 0; round < ROUNDS && spent < ENOUGH_MS; round++) {
    let total = 0;
    let tries = 0;
    for (; total < ROUND_MS; tries++) total += timed();
    best = Math.min(best, total / tries);
    spent += total;
  }
  return best;
}

function passMs({ route, reset }: Planner, queries: Query[]): number {
  const ask = (batch: Query[]): number => cpuMs(() => batch.forEach(([x1, y1, x2, y2]) => route(x1, y1, x2, y2)));
  if (!reset) return ask(queries);
  return queries.reduce((total, query) => {
    reset();
    return total + ask([query]);
  }, 0);
}

function gridOf({ width, height, walls }: Floor): Grid {
  const cells = new Uint8Array(width * height);
  for (const { x0, y0, x1, y1 } of walls) for (let y = y0; y < y1; y++) cells.fill(1, x0 + y * width, x1 + y * width);
  return { width, height, cells };
}

/** The route's length over the listed one, or NaN if it does not join the query's ends. */
function stretchOf(points: Point[], [x1, y1, x2, y2, shortest]: Query): number {
  const holds = (x: number, y: number): boolean => points.some((point) => Math.hypot(point.x - x, point.y - y) < 0.01);
  const legs = points.slice(1).map(({ x, y }, i) => Math.hypot(x - points[i]!.x, y - points[i]!.y));
  return holds(x1, y1) && holds(x2, y2) ? legs.reduce((sum, leg) => sum + leg, 0) / shortest : NaN;
}

function compare(map: string): void {
  const grid = gridOf(readFloor(map));
  const queries = readQueries(map);
  const table: Record<string, object> = {};
  let ours: number | undefined;
  for (const [name, build] of Object.entries(LIBRARIES)) {
    let planner!: Planner;
    const buildMs = bestMs(() => cpuMs(() => (planner = build(grid))));
    const stretches = queries
      .map((query) => {
        planner.reset?.();
        return stretchOf(planner.route(query[0], query[1], query[2], query[3]), query);
      })
      .filter((stretch) => !Number.isNaN(stretch));
    const queryMs = bestMs(() => passMs(planner, queries)) / queries.length;
    ours ??= queryMs;
    table[name] = {
      'build ms': +buildMs.toPrecision(3),
      'query µs': +(1000 * queryMs).toPrecision(3),
      '÷ ours': +(queryMs / ours).toPrecision(3),
      'mean length': +(stretches.reduce((sum, stretch) => sum + stretch, 0) / stretches.length).toFixed(4),
      'worst length': +Math.max(...stretches).toFixed(4),
      unsolved: queries.length - stretches.length,
    };
  }
  console.log(`\n${map}: ${grid.width} × ${grid.height}, ${queries.length} queries`);
  console.table(table);
}

if (hasMaps) {
  console.log(`${cpus()[0]?.model}, Node ${process.version}. Lengths are relative to the listed shortest.`);
  namesOf('.map').forEach(compare);
} else {
  console.log(`Skipped: ${NO_MAPS}.`);
}
