import { isOutward, TOUCH, type Clearance } from './clearance';
import { norm, type Point } from './geometry';
import type { Navigation } from './navigation';
import type { Corner } from './mesh';
import { Queue } from './queue';
import type { Route } from './search';

/** The rounding allowed in a direction or an angle. */
const SLACK = 1e-7;
/** An arc is traced in pieces that span at most this chord of a unit circle, 11.5°, which adds under 0.34% to it. */
const ARC_STEP = 0.2;
const LEAST_ARC_STEP = 1e-5;
/** Stands for the start or the goal in place of a corner. */
const END = -1;

/** A straight stretch that leaves the circle round one corner, or the start, and touches another, or the goal. */
interface Leg {
  before: Leg | null;
  from: Point;
  to: Point;
  corner: number;
  /** 1 where the ball goes on round the corner from the x axis towards the y axis, or else -1; 0 at an end. */
  sense: number;
  /** Of `to`, round the corner. */
  angle: number;
  /** From the start to `to`. */
  distance: number;
}

/** The angle of an outward unit vector from the middle of a corner's outside: by halving the chord, to within 1e-7. */
function angleAt({ wallX, wallY }: Corner, x: number, y: number): number {
  const size = norm(wallX, wallY);
  let chord = norm(x + wallX / size, y + wallY / size);
  for (let halving = 0; halving < 3; halving++) chord /= Math.sqrt(2 + Math.sqrt(4 - chord * chord));
  const angle = 8 * chord * (1 + (chord * chord) / 24 + (3 * chord * chord * chord * chord) / 640);
  return x * wallY > y * wallX ? angle : -angle;
}

/**
 * A* over the tangents between circles round the corners, which with arcs of those circles make up every shortest route
 * of a round ball. Two corners that a free tangent joins see each other, so only those are tried, and a tangent is
 * tested against the walls only when it leaves the queue.
 */
export class TangentSearch {
  private readonly walls: Navigation;
  private readonly clearance: Clearance;
  private readonly radius: number;
  private readonly isFree: (a: Point, b: Point) => boolean;
  /** By corner, once asked for: the corners that it sees, and the angles at which the ball cannot pass it. */
  private readonly seen = new Map<number, Int32Array>();
  private readonly blocks = new Map<number, number[]>();
  private queue = new Queue<Leg>();
  /** By corner, the free legs that end there. */
  private readonly arrivals = new Map<number, Leg[]>();
  private goal: Point = { x: 0, y: 0 };

  constructor(walls: Navigation, clearance: Clearance, radius: number, isFree: (a: Point, b: Point) => boolean) {
    this.walls = walls;
    this.clearance = clearance;
    this.radius = radius;
    this.isFree = isFree;
  }

  run(start: Point, goal: Point): Route | null {
    if (this.isFree(start, goal)) return routeThrough([start, goal], 1);
    const { arrivals } = this;
    arrivals.clear();
    this.queue = new Queue();
    this.goal = goal;
    this.walls.aimAt(start, goal);
    let work = this.expand({ before: null, from: start, to: start, corner: END, sense: 0, angle: 0, distance: 0 });
    for (; !this.queue.isEmpty; work++) {
      const leg = this.queue.pop();
      if (this.isBeaten(leg) || !this.isFree(leg.from, leg.to)) continue;
      if (leg.corner === END) return routeThrough(this.trace(leg), work);
      arrivals.set(leg.corner, [...(arrivals.get(leg.corner) ?? []), leg]);
      work += this.expand(leg);
    }
    return null;
  }

  /** Queues the tangents that go on from a leg, and returns the work that took. */
  private expand(leg: Leg): number {
    const { walls, seen } = this;
    if (leg.corner !== END && !seen.has(leg.corner)) seen.set(leg.corner, walls.cornersSeenFrom(leg.corner));
    const targets = seen.get(leg.corner) ?? walls.cornersSeenFrom(leg.to);
    for (const target of targets) {
      this.offer(leg, target, 1);
      this.offer(leg, target, -1);
    }
    this.offer(leg, END, 0);
    return targets.length;
  }

  private offer(before: Leg, target: number, sense: number): void {
    const { radius, goal, walls } = this;
    const left = before.corner === END ? null : walls.corners[before.corner]!;
    const met = target === END ? null : walls.corners[target]!;
    const a = left ?? before.to;
    const b = met ?? goal;
    const dx = b.x - a.x;
    const dy = b.y - a.y;
    const apart = norm(dx, dy);
    const shift = (sense - before.sense) * radius;
    if (apart === 0 || apart < Math.abs(shift) - TOUCH) return;
    const length = Math.sqrt(Math.max(apart * apart - shift * shift, 0));
    // The tangent's unit normal, which points from a corner of sense 1 to the ball.
    const scale = apart * norm(length, shift);
    const x = (length * dy - shift * dx) / scale;
    const y = (-length * dx - shift * dy) / scale;
    if (met && !isOutward(met, sense * x, sense * y, SLACK)) return;

    let arc = 0;
    if (left) {
      if (!isOutward(left, before.sense * x, before.sense * y, SLACK)) return;
      const angle = angleAt(left, before.sense * x, before.sense * y);
      arc = (angle - before.angle) * before.sense;
      if (arc < -SLACK || this.isBlocked(before.corner, before.angle, angle)) return;
    }
    const leg = {
      before,
      from: { x: a.x + before.sense * radius * x, y: a.y + before.sense * radius * y },
      to: { x: b.x + sense * radius * x, y: b.y + sense * radius * y },
      corner: target,
      sense,
      angle: met ? angleAt(met, sense * x, sense * y) : 0,
      distance: before.distance + Math.abs(arc) * radius + length,
    };
    if (this.isBeaten(leg)) return;
    const straight = norm(goal.x - leg.to.x, goal.y - leg.to.y);
    const rest = met ? Math.max(straight, walls.leastWayFrom(target) - radius) : 0;
    this.queue.push(leg, leg.distance + rest);
  }

  /** Whether the end of a leg is already reached by a shorter way, or by one as short that goes on as it does. */
  private isBeaten({ corner, sense, angle, distance }: Leg): boolean {
    for (const other of this.arrivals.get(corner) ?? []) {
      const arc = (angle - other.angle) * sense;
      const margin = other.sense === sense && arc >= 0 ? TOUCH : -SLACK;
      const isShorter = other.distance + Math.abs(arc) * this.radius <= distance + margin;
      if (isShorter && !this.isBlocked(corner, other.angle, angle)) return true;
    }
    return false;
  }

  /** For an arc whose ends are free: a wall that covers some of it covers the point nearest to that wall. */
  private isBlocked(index: number, from: number, to: number): boolean {
    let blocks = this.blocks.get(index);
    if (!blocks) {
      const corner = this.walls.corners[index]!;
      blocks = this.clearance.gapsAt(corner).map(({ x, y }) => angleAt(corner, x / norm(x, y), y / norm(x, y)));
      this.blocks.set(index, blocks);
    }
    return blocks.some((angle) => (angle - from) * (angle - to) < 0);
  }

  private trace(last: Leg): Point[] {
    const points = [last.to];
    let leg = last;
    for (; leg.before!.corner !== END; leg = leg.before!) {
      this.traceArc(this.walls.corners[leg.before!.corner]!, leg.from, leg.before!.to, points);
    }
    points.push(leg.from);
    return points.reverse();
  }

  /** Adds the turns of a line that touches an arc from outside, more closely where a door leaves it no room. */
  private traceArc(corner: Corner, a: Point, b: Point, points: Point[]): void {
    const { radius } = this;
    const chord = norm(b.x - a.x, b.y - a.y) / radius;
    if (chord < SLACK) return;
    // The two ends of a half circle have no middle of their own.
    const isHalf = chord > 2 - SLACK;
    const x = isHalf ? -corner.wallX : a.x + b.x - 2 * corner.x;
    const y = isHalf ? -corner.wallY : a.y + b.y - 2 * corner.y;
    const out = (distance: number): Point => ({
      x: corner.x + (x * distance) / norm(x, y),
      y: corner.y + (y * distance) / norm(x, y),
    });
    if (chord <= ARC_STEP) {
      const turn = out(radius / Math.sqrt(1 - (chord * chord) / 4));
      if (chord < LEAST_ARC_STEP || (this.isFree(a, turn) && this.isFree(turn, b))) {
        points.push(turn);
        return;
      }
    }
    this.traceArc(corner, a, out(radius), points);
    this.traceArc(corner, out(radius), b, points);
  }
}

function routeThrough(corners: Point[], work: number): Route {
  const length = corners.slice(1).reduce((sum, { x, y }, at) => sum + norm(x - corners[at]!.x, y - corners[at]!.y), 0);
  return { length, corners, work };
}
