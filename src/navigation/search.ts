import type { Bridges } from './bridges';
import { clamp, norm, type Box, type Point } from './geometry';
import { Landmarks } from './landmarks';
import type { Mesh } from './mesh';
import { Queue } from './queue';

export interface Route {
  length: number;
  /** The start, each turn, and the goal. */
  corners: Point[];
  /** Nodes expanded. */
  work: number;
}

/** `root` sees into `room` through `interval`, which is the root itself in the room where it stands. */
export interface SearchStep {
  root: Point;
  interval: Box;
  room: number;
}

/** A corner's shadow is widened by this much, so that it holds the way straight on whatever the rounding. */
const PENUMBRA = 1e-6;

/** The nodes that all landmarks together may expand, which bounds their share of the build. */
const LANDMARK_WORK = 600_000;

const NOWHERE: Point = { x: NaN, y: NaN };

interface Beam {
  root: number;
  quadrant: number;
  room: number;
  /** The range of bearings. */
  low: number;
  high: number;
  /** The side by which it came in, or -1 in the root's own room. */
  side: number;
}

/**
 * A* over intervals of portals, after Polyanya (Cui, Harabor and Grastien, 2017), made to fit rectangles.
 *
 * A beam is what a root (the start or a corner) sees of a room. It keeps to one quadrant, so it leaves a room by two
 * sides only, and it is a range of bearings `|dy| / (|dx| + |dy|)`, so a door clips it with a min and a max. A corner
 * that a beam lights is queued too, and lights its own shadow once. Beams of no width are dropped, which is why no
 * route slips between walls that touch.
 */
export class Search {
  private readonly mesh: Mesh;
  private readonly bridges: Bridges;
  private goalRooms: number[] = [];
  /** Of beams and roots. */
  private queue = new Queue<Beam | number>();
  /** Roots are the mesh's corners, then the start, then the goal. */
  private readonly start: number;
  private readonly goal: number;
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  private readonly distance: Float64Array;
  private readonly parent: Int32Array;
  /** `visit` once a root is reached in this search and `visit + 1` once it is expanded, so nothing needs clearing. */
  private readonly stamp: Float64Array;
  private visit = 0;
  private work = 0;
  /** A `flood` measures the way to every corner. A `look` tells the landmarks which are in sight, and a `list` notes them. */
  private task: 'route' | 'flood' | 'look' | 'list' = 'route';
  private readonly listed = new Set<number>();
  private readonly landmarks: Landmarks;

  constructor(mesh: Mesh, bridges: Bridges) {
    this.bridges = bridges;
    this.mesh = mesh;
    this.start = mesh.corners.length;
    this.goal = this.start + 1;
    const count = this.goal + 1;
    this.xs = new Float64Array(count);
    this.ys = new Float64Array(count);
    this.distance = new Float64Array(count);
    this.parent = new Int32Array(count);
    this.stamp = new Float64Array(count);
    mesh.corners.forEach(({ x, y }, corner) => {
      this.xs[corner] = x;
      this.ys[corner] = y;
    });
    const regions = mesh.corners.map(({ rooms }) => bridges.region[Math.max(...rooms)]!);
    this.landmarks = new Landmarks(regions, (corner) => this.flood(corner));
  }

  /** Finds the goal's rooms, and tells the landmarks of it. */
  aim(from: Point, to: Point): void {
    const { landmarks } = this;
    this.work = 0;
    this.goalRooms = this.mesh.partition.roomsAround(to);
    const room = Math.max(...this.goalRooms);
    const isInOneRoom = this.goalRooms.every((each) => each < 0 || each === room);
    landmarks.forgetGoal();
    // A goal on a thin wall has a distance for each side, which would make the landmarks' bounds too high.
    if (landmarks.count > 0 && isInOneRoom && !this.mesh.holds(room, from.x, from.y)) {
      this.begin('look', to, this.goalRooms);
      this.drain(Infinity);
    }
  }

  leastWayFrom(corner: number): number {
    return this.landmarks.tighten(corner, 0);
  }

  cornersSeenFrom(place: Point | number): Int32Array {
    const { corners, partition } = this.mesh;
    if (typeof place === 'number') this.begin('list', corners[place]!, corners[place]!.rooms);
    else this.begin('list', place, partition.roomsAround(place));
    this.listed.clear();
    this.drain(Infinity);
    return Int32Array.from(this.listed);
  }

  run(from: Point, to: Point, onStep?: (step: SearchStep) => void): Route | null {
    this.aim(from, to);
    this.begin('route', from, this.mesh.partition.roomsAround(from), to);
    if (!this.drain(Infinity, onStep)) return null;
    return { length: this.distance[this.goal]!, corners: this.trace(), work: this.work };
  }

  private flood(source: number): Float64Array | null {
    const corner = this.mesh.corners[source]!;
    this.begin('flood', corner, corner.rooms);
    this.drain(LANDMARK_WORK);
    if (!this.queue.isEmpty) return null;
    const found = this.distance.slice(0, this.start).map((d, i) => (this.stamp[i]! >= this.visit ? d : Infinity));
    found[source] = 0;
    return found;
  }

  /** Lights the `rooms` round the start, one for each quadrant. */
  private begin(task: Search['task'], from: Point, rooms: number[], to = NOWHERE): void {
    this.task = task;
    this.visit += 2;
    this.queue = new Queue();
    this.xs[this.start] = from.x;
    this.ys[this.start] = from.y;
    this.xs[this.goal] = to.x;
    this.ys[this.goal] = to.y;
    if (from.x === to.x && from.y === to.y) this.reach(this.goal, this.start);
    rooms.forEach((room, quadrant) => this.shine(this.start, quadrant, room, 0, 1));
  }

  /** Whether the goal is reached. */
  private drain(maxWork: number, onStep?: (step: SearchStep) => void): boolean {
    const { queue, stamp } = this;
    for (; !queue.isEmpty && this.work < maxWork; this.work++) {
      const item = queue.pop();
      if (typeof item === 'object') {
        onStep?.(this.describe(item));
        this.expand(item);
      } else if (item === this.goal) {
        return true;
      } else if (stamp[item] === this.visit) {
        stamp[item]!++;
        this.turn(item);
      }
    }
    return false;
  }

  /** Lights the shadow of a corner: from straight on, round to its wall. */
  private turn(corner: number): void {
    const { x, y, wallX, wallY, rooms } = this.mesh.corners[corner]!;
    const dx = x - this.xs[this.parent[corner]!]!;
    const dy = y - this.ys[this.parent[corner]!]!;
    const ahead = heading(dx, dy);
    const sense = dx * wallY - dy * wallX;
    const wall = heading(wallX, wallY);
    // A route that comes along a thin wall may be on either side of it.
    let from = sense === 0 ? 0 : sense > 0 ? ahead - PENUMBRA : wall;
    let to = sense === 0 ? 4 : sense > 0 ? wall : ahead + PENUMBRA;
    if (to < from) to += 4;
    if (from < 0) {
      from += 4;
      to += 4;
    }
    for (let quarter = Math.floor(from); quarter < to; quarter++) {
      const quadrant = QUADRANTS[quarter & 3]!;
      const low = Math.max(from - quarter, 0);
      const high = Math.min(to - quarter, 1);
      if (quarter & 1) this.shine(corner, quadrant, rooms[quadrant]!, 1 - high, 1 - low);
      else this.shine(corner, quadrant, rooms[quadrant]!, low, high);
    }
  }

  private shine(root: number, quadrant: number, room: number, low: number, high: number): void {
    if (room >= 0 && low < high) this.queue.push({ root, quadrant, room, low, high, side: -1 }, 0);
  }

  private expand({ root, quadrant, room, low, high }: Beam): void {
    const { mesh, xs, ys, goal } = this;
    const { sides, firstDoor, doorFrom, doorTo, doorRoom, firstCorner, roomCorners } = mesh;
    const x = xs[root]!;
    const y = ys[root]!;
    const signX = quadrant & 1 ? 1 : -1;
    const signY = quadrant & 2 ? 1 : -1;
    const travelled = this.distance[root]!;

    const cornersEnd = firstCorner[room + 1]!;
    const targetsEnd = cornersEnd + +mesh.holds(room, xs[goal]!, ys[goal]!);
    for (let i = firstCorner[room]!; i < targetsEnd; i++) {
      const target = i < cornersEnd ? roomCorners[i]! : goal;
      const dx = (xs[target]! - x) * signX;
      const dy = (ys[target]! - y) * signY;
      if (dx < 0 || dy < 0) continue;
      const bearing = dy / (dx + dy);
      if (bearing >= low && bearing <= high) this.reach(target, root);
    }

    // Each far side is seen from the root: `depth` across to it, and `along` it.
    for (let axis = 0; axis < 2; axis++) {
      const side = 4 * room + 2 * axis + ((quadrant >> axis) & 1);
      const depth = Math.abs(sides[side]! - (axis ? y : x));
      const origin = axis ? x : y;
      const sign = axis ? signX : signY;
      for (let door = firstDoor[side]!, end = firstDoor[side + 1]!; door < end; door++) {
        const from = (doorFrom[door]! - origin) * sign;
        const to = (doorTo[door]! - origin) * sign;
        const far = from > to ? from : to;
        if (far <= 0) continue;
        const near = clamp(from > to ? to : from, 0, far);
        const nextLow = clamp(axis ? depth / (far + depth) : near / (depth + near), low, high);
        const nextHigh = clamp(axis ? depth / (near + depth) : far / (depth + far), low, high);
        if (nextLow >= nextHigh) continue;
        const next = { root, quadrant, room: doorRoom[door]!, low: nextLow, high: nextHigh, side };
        if (this.task !== 'route') {
          // With no goal to aim at, every beam runs out before the next corner is expanded.
          this.queue.push(next, 0);
          continue;
        }
        if (this.bridges.isDeadEnd(room, next.room, this.goalRooms)) continue;

        // The shortest way to the goal through the interval, with the goal mirrored if it is on the root's side.
        const goalDepth = Math.abs((axis ? ys : xs)[goal]! - sides[side]!);
        const goalAlong = ((axis ? xs : ys)[goal]! - origin) * sign;
        const along = clamp(
          (goalAlong * depth) / (depth + goalDepth),
          depth * slope(axis, axis ? nextHigh : nextLow),
          depth * slope(axis, axis ? nextLow : nextHigh),
        );
        const estimate = travelled + norm(depth, along) + norm(goalDepth, goalAlong - along);
        this.queue.push(next, estimate);
      }
    }
  }

  private reach(target: number, root: number): void {
    const { xs, ys, goal, stamp, visit } = this;
    const distance = this.distance[root]! + norm(xs[target]! - xs[root]!, ys[target]! - ys[root]!);
    if (this.task === 'look') return this.landmarks.sight(target, distance);
    if (this.task === 'list') return void this.listed.add(target);
    if (stamp[target]! > visit || (stamp[target] === visit && this.distance[target]! <= distance)) return;
    stamp[target] = visit;
    this.distance[target] = distance;
    this.parent[target] = root;
    // A corner met head on casts no shadow. Its distance still rules out longer ways to it.
    const corner = target < this.start ? this.mesh.corners[target] : undefined;
    if (corner && (corner.x - xs[root]!) * corner.wallX > 0 && (corner.y - ys[root]!) * corner.wallY > 0) return;
    if (!corner || this.task === 'flood') return this.queue.push(target, distance);
    const straight = norm(xs[goal]! - corner.x, ys[goal]! - corner.y);
    this.queue.push(target, distance + this.landmarks.tighten(target, straight));
  }

  /** The start, each root at which the route turns, and the goal. */
  private trace(): Point[] {
    const { parent, start, goal } = this;
    const points = [this.pointOf(goal)];
    for (let root = parent[goal]!; root !== start; root = parent[root]!) {
      const [before, at, after] = [this.pointOf(parent[root]!), this.pointOf(root), points.at(-1)!];
      const [inX, inY, outX, outY] = [at.x - before.x, at.y - before.y, after.x - at.x, after.y - at.y];
      if (inX * outY !== inY * outX || inX * outX + inY * outY < 0) points.push(at);
    }
    return [...points, this.pointOf(start)].reverse();
  }

  private pointOf(root: number): Point {
    return { x: this.xs[root]!, y: this.ys[root]! };
  }

  private describe({ root: index, quadrant, room, low, high, side }: Beam): SearchStep {
    const root = this.pointOf(index);
    if (side < 0) return { root, room, interval: { x0: root.x, y0: root.y, x1: root.x, y1: root.y } };
    const axis = (side >> 1) & 1;
    const depth = Math.abs(this.mesh.sides[side]! - (axis ? root.y : root.x));
    const sign = quadrant & (axis ? 1 : 2) ? 1 : -1;
    const ends = [low, high].map((end) => (axis ? root.x : root.y) + sign * depth * slope(axis, end));
    return { root, room, interval: this.mesh.stretch(side, Math.min(...ends), Math.max(...ends)) };
  }
}

/** The quadrants in the order of `heading`. */
const QUADRANTS = [3, 2, 0, 1];

/** Grows like the angle from the x axis towards the y axis, by 1 a quarter turn. */
function heading(dx: number, dy: number): number {
  const bearing = dy / (Math.abs(dx) + Math.abs(dy));
  return dx < 0 ? 2 - bearing : dy < 0 ? 4 + bearing : bearing;
}

/** How far a bearing runs along a side for each unit of depth. */
function slope(axis: number, bearing: number): number {
  return axis ? (1 - bearing) / bearing : bearing / (1 - bearing);
}
