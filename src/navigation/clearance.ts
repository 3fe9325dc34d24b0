import { clamp, norm, type Box, type Point } from './geometry';
import type { Navigation } from './navigation';
import type { Corner } from './mesh';

/** A ball may reach this far into a wall, as a slide may leave it. */
export const TOUCH = 4e-9;
/** A place is found with this much room to spare, so that it is not in a gap exactly as wide as the ball. */
const PLAY = 2e-7;
/** The faces that shape the search for a place near a point. More would only slow a floor that is packed with walls. */
const MOST_FACES = 48;

/** From a point to the nearest point of a box. */
function offsetTo({ x0, y0, x1, y1 }: Box, { x, y }: Point): Point {
  return { x: clamp(x, x0, x1) - x, y: clamp(y, y0, y1) - y };
}

const sizeOf = ({ x, y }: Point): number => norm(x, y);

function distanceToSegment(x: number, y: number, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return norm(a.x + share * dx - x, a.y + share * dy - y);
}

/** Whether a direction from a corner leads away from its wall. */
export function isOutward({ wallX, wallY }: Corner, x: number, y: number, slack = 0): boolean {
  return x * wallX <= slack && y * wallY <= slack;
}

/** Where a round ball fits among the walls of a navigation that was built with no radius. */
export class Clearance {
  private readonly walls: Navigation;
  private readonly radius: number;

  constructor(walls: Navigation, radius: number) {
    this.walls = walls;
    this.radius = radius;
  }

  fits({ x, y }: Point): boolean {
    return !this.walls.overlaps(x, y, this.radius);
  }

  /** Whether a ball keeps off the walls all along a segment that crosses none. */
  fitsAlong(a: Point, b: Point): boolean {
    const { radius } = this;
    if (!this.fits(a) || !this.fits(b)) return false;
    const isNear = (x: number, y: number): boolean => distanceToSegment(x, y, a, b) < radius - TOUCH;
    // In pieces, since the box round a long diagonal holds most of the floor.
    const pieces = Math.ceil(norm(b.x - a.x, b.y - a.y) / (4 + 2 * radius));
    const [dx, dy] = [(b.x - a.x) / pieces, (b.y - a.y) / pieces];
    const reach = radius + Math.max(Math.abs(dx), Math.abs(dy)) / 2;
    for (let piece = 0.5; piece < pieces; piece++) {
      const faces = this.walls.facesNear({ x: a.x + piece * dx, y: a.y + piece * dy }, reach);
      if (faces.some(({ x0, y0, x1, y1 }) => isNear(x0, y0) || isNear(x1, y1))) return false;
    }
    return true;
  }

  /** The gaps beside a corner that are no wider than the ball, each as the way across it. */
  gapsAt(corner: Corner): Point[] {
    const offsets = this.offsetsAt(corner).filter((offset) => sizeOf(offset) <= 2 * this.radius + TOUCH);
    const gaps: Point[] = [];
    for (const far of offsets.sort((a, b) => sizeOf(a) - sizeOf(b))) {
      // A wall within the circle that spans a gap makes two narrower ones of it.
      if (!gaps.some(({ x, y }) => x * (far.x - x) + y * (far.y - y) >= 0)) gaps.push(far);
    }
    return gaps;
  }

  /** Whether a corner has a gap beside it that is as wide as the ball or wider, yet too narrow for a square as wide. */
  isTightAt(corner: Corner): boolean {
    const width = 2 * this.radius;
    return this.offsetsAt(corner).some(
      ({ x, y }) => norm(x, y) >= width - TOUCH && Math.max(Math.abs(x), Math.abs(y)) <= width + TOUCH,
    );
  }

  /**
   * Places within `reach` where the ball fits, nearest first, among them the nearest of each stretch of open floor.
   * That floor is bounded by lines along the faces and circles round their ends, so such a place is the point itself,
   * its foot on one of those, or where two meet.
   */
  *placesNear(point: Point, reach: number): Generator<Point> {
    const radius = this.radius + PLAY;
    const hasRoom = ({ x, y }: Point): boolean => !this.walls.overlaps(x, y, radius);
    if (hasRoom(point)) yield { x: point.x, y: point.y };
    const faces = this.walls.facesNear(point, reach + radius);
    faces.sort((a, b) => sizeOf(offsetTo(a, point)) - sizeOf(offsetTo(b, point)));
    const [xs, ys, ends] = [new Set<number>(), new Set<number>(), new Map<string, Point>()];
    for (const { x0, y0, x1, y1 } of faces.slice(0, MOST_FACES)) {
      if (x0 === x1) xs.add(x0 - radius).add(x0 + radius);
      else ys.add(y0 - radius).add(y0 + radius);
      ends.set(`${x0} ${y0}`, { x: x0, y: y0 }).set(`${x1} ${y1}`, { x: x1, y: y1 });
    }

    const places: (Point & { away: number })[] = [];
    // Lines and circles that do not meet give NaN, which is within no reach.
    const add = (x: number, y: number): void => {
      const away = norm(x - point.x, y - point.y);
      if (away <= reach) places.push({ x, y, away });
    };
    const halfChord = (distance: number): number => Math.sqrt(radius * radius - distance * distance);
    for (const y of ys) add(point.x, y);
    for (const x of xs) for (const y of [point.y, ...ys]) add(x, y);
    for (const end of ends.values()) {
      for (const side of [1, -1]) {
        const scale = (side * radius) / norm(point.x - end.x, point.y - end.y);
        add(end.x + (point.x - end.x) * scale, end.y + (point.y - end.y) * scale);
        for (const x of xs) add(x, end.y + side * halfChord(x - end.x));
        for (const y of ys) add(end.x + side * halfChord(y - end.y), y);
      }
      for (const other of ends.values()) {
        const [dx, dy] = [other.x - end.x, other.y - end.y];
        const aside = halfChord(norm(dx, dy) / 2) / norm(dx, dy);
        add(end.x + dx / 2 - dy * aside, end.y + dy / 2 + dx * aside);
      }
    }
    for (const { x, y } of places.sort((a, b) => a.away - b.away)) if (hasRoom({ x, y })) yield { x, y };
  }

  /** From a corner to each face near it that it looks out on. */
  private offsetsAt(corner: Corner): Point[] {
    const point = { x: corner.x, y: corner.y };
    return this.walls
      .facesNear(point, 2 * this.radius + TOUCH)
      .map((face) => offsetTo(face, point))
      .filter(({ x, y }) => (x !== 0 || y !== 0) && isOutward(corner, x, y));
  }
}
