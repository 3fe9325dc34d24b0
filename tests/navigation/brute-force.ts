import type { Box, Floor, Point } from '../../src/navigation';

/** Walls are swollen by this much, so that those that touch overlap and thin ones have an inside. */
const SWELL = 1e-7;

function swell({ x0, y0, x1, y1 }: Box, margin: number): Box {
  return { x0: x0 - margin, y0: y0 - margin, x1: x1 + margin, y1: y1 + margin };
}

function cornersOf({ x0, y0, x1, y1 }: Box): Point[] {
  return [x0, x1].flatMap((x) => [y0, y1].map((y) => ({ x, y })));
}

/** The walls, and four more for the outside. */
export function obstaclesOf({ width, height, walls }: Floor): Box[] {
  const far = 1000;
  return [
    ...walls,
    { x0: -far, y0: -far, x1: 0, y1: far },
    { x0: width, y0: -far, x1: far, y1: far },
    { x0: -far, y0: -far, x1: far, y1: 0 },
    { x0: -far, y0: height, x1: far, y1: far },
  ];
}

export function distanceTo({ x0, y0, x1, y1 }: Box, { x, y }: Point): number {
  return Math.hypot(Math.max(x0 - x, 0, x - x1), Math.max(y0 - y, 0, y - y1));
}

/** By separating axes. */
export function crosses(box: Box, a: Point, b: Point): boolean {
  if (Math.max(a.x, b.x) < box.x0 || Math.min(a.x, b.x) > box.x1) return false;
  if (Math.max(a.y, b.y) < box.y0 || Math.min(a.y, b.y) > box.y1) return false;
  const sideOf = (x: number, y: number): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  const p = sideOf(box.x0, box.y0);
  const q = sideOf(box.x0, box.y1);
  const r = sideOf(box.x1, box.y0);
  const s = sideOf(box.x1, box.y1);
  return Math.min(p, q, r, s) <= 0 && Math.max(p, q, r, s) >= 0;
}

const between = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** A* from any start to any goal, over every pair of points that see each other. */
export function shortestWay(starts: Point[], goals: Point[], vertices: Point[], sees: (a: Point, b: Point) => boolean) {
  if (goals.length === 0) return Infinity;
  const left = [...goals, ...starts, ...vertices].map((point) => ({
    x: point.x,
    y: point.y,
    distance: starts.includes(point) ? 0 : Infinity,
    ahead: Math.min(...goals.map((goal) => between(point, goal))),
    isGoal: goals.includes(point),
  }));
  for (;;) {
    const best = left.reduce((a, b) => (b.distance + b.ahead < a.distance + a.ahead ? b : a));
    if (best.isGoal || best.distance === Infinity) return best.distance;
    left.splice(left.indexOf(best), 1);
    for (const node of left) {
      const distance = best.distance + between(best, node);
      if (distance < node.distance && sees(best, node)) node.distance = distance;
    }
  }
}

/** On the whole visibility graph: the shortest length to within 1e-5, or `Infinity`. */
export function bruteForce(floor: Floor, radius: number): (start: Point, goal: Point) => number {
  const obstacles = obstaclesOf(floor).map((box) => swell(box, radius + SWELL));
  const sees = (a: Point, b: Point): boolean => !obstacles.some((box) => crosses(box, a, b));
  const isOpen = (point: Point): boolean => sees(point, point);
  const around = ({ x, y }: Point): Point[] => cornersOf(swell({ x0: x, y0: y, x1: x, y1: y }, 2 * SWELL));
  const corners = floor.walls.flatMap((wall) => cornersOf(swell(wall, radius + 2 * SWELL))).filter(isOpen);

  return (start, goal) => shortestWay(around(start).filter(isOpen), around(goal).filter(isOpen), corners, sees);
}
