import type { Box, Floor, Point } from '../../src/navigation';
import { crosses, distanceTo, obstaclesOf, shortestWay } from './brute-force';

const SIDES = 48;

const cornersOf = ({ x0, y0, x1, y1 }: Box): Point[] => [x0, x1].flatMap((x) => [y0, y1].map((y) => ({ x, y })));

function toSegment({ x, y }: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = Math.max(0, Math.min(1, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(a.x + share * dx - x, a.y + share * dy - y);
}

/** How near a segment comes to a box. */
export function gapBetween(box: Box, a: Point, b: Point): number {
  if (crosses(box, a, b)) return 0;
  const from = (x: number, y: number): number => toSegment({ x, y }, a, b);
  const { x0, y0, x1, y1 } = box;
  return Math.min(distanceTo(box, a), distanceTo(box, b), from(x0, y0), from(x0, y1), from(x1, y0), from(x1, y1));
}

/** The polygons below hold a ball of the given radius, and lie within one that is this many times as large. */
const LOOSENESS = 1 / Math.cos(Math.PI / SIDES);

/**
 * A search over every pair of vertices of polygons drawn round all corners. Each way that it finds is one that the ball
 * can roll, and it finds one no longer than the shortest for a ball `LOOSENESS` times as large.
 */
export function roundReference(floor: Floor, radius: number): (start: Point, goal: Point) => number {
  const obstacles = obstaclesOf(floor);
  const squares = obstacles.map(({ x0, y0, x1, y1 }) => ({
    x0: x0 - radius,
    y0: y0 - radius,
    x1: x1 + radius,
    y1: y1 + radius,
  }));
  const isFree = (a: Point, b: Point): boolean =>
    obstacles.every((box, at) => !crosses(squares[at], a, b) || gapBetween(box, a, b) > radius - 1e-9);
  const centres = new Map(floor.walls.flatMap(cornersOf).map((corner) => [`${corner.x} ${corner.y}`, corner]));
  const vertices = [...centres.values()]
    .flatMap(({ x, y }) =>
      Array.from({ length: SIDES }, (_, side) => {
        const angle = (2 * Math.PI * (side + 0.5)) / SIDES;
        return { x: x + LOOSENESS * radius * Math.cos(angle), y: y + LOOSENESS * radius * Math.sin(angle) };
      }),
    )
    .filter((vertex) => isFree(vertex, vertex));

  return (start, goal) => {
    if (!isFree(start, start) || !isFree(goal, goal)) return Infinity;
    if (isFree(start, goal)) return Math.hypot(goal.x - start.x, goal.y - start.y);
    return shortestWay([start], [goal], vertices, isFree);
  };
}
