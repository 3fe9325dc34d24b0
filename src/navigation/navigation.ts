import { Bridges } from './bridges';
import type { Box, Floor, Point } from './geometry';
import { Mesh, type Corner } from './mesh';
import { BOTTOM, LEFT, RIGHT, TOP, type Split } from './partition';
import { Probe } from './probe';
import { Search, type Route, type SearchStep } from './search';

/** An open stretch of the border between two rooms. */
export interface Portal extends Box {
  rooms: [number, number];
}

/** Exact routes and collision queries among horizontal and vertical walls. */
export class Navigation {
  private readonly mesh: Mesh;
  private readonly bridges: Bridges;
  private readonly search: Search;
  private readonly probe: Probe;
  /** Made on first use: no query needs them. */
  private readonly lists: { rooms?: Box[]; portals?: Portal[]; splits?: Split[] } = {};

  /**
   * Walls and the border are grown by `radius` on every side, with square corners; `RoundNavigation` has round ones.
   * Throws a `RangeError` if they cut the floor into more than `MAX_PIECES`.
   */
  constructor(floor: Floor, radius = 0) {
    this.mesh = new Mesh(floor, radius);
    this.bridges = new Bridges(this.mesh);
    this.search = new Search(this.mesh, this.bridges);
    this.probe = new Probe(this.mesh);
  }

  /** The open leaves of the partition. */
  get rooms(): readonly Box[] {
    const { sides, roomCount } = this.mesh;
    return (this.lists.rooms ??= Array.from({ length: roomCount }, (_, room) => ({
      x0: sides[4 * room + LEFT]!,
      y0: sides[4 * room + TOP]!,
      x1: sides[4 * room + RIGHT]!,
      y1: sides[4 * room + BOTTOM]!,
    })));
  }

  get portals(): readonly Portal[] {
    if (this.lists.portals) return this.lists.portals;
    const { sides, firstDoor, doorFrom, doorTo, doorRoom } = this.mesh;
    const portals: Portal[] = [];
    // The odd sides are the right and bottom ones.
    for (let side = 1; side < sides.length; side += 2) {
      for (let door = firstDoor[side]!; door < firstDoor[side + 1]!; door++) {
        const { x0, y0, x1, y1 } = this.mesh.stretch(side, doorFrom[door]!, doorTo[door]!);
        portals.push({ x0, y0, x1, y1, rooms: [side >> 2, doorRoom[door]!] });
      }
    }
    return (this.lists.portals = portals);
  }

  /** Breadth first. */
  get splits(): readonly Split[] {
    return (this.lists.splits ??= this.mesh.partition.listSplits());
  }

  /** The outer corners of the walls, and the tips of thin ones. */
  get corners(): readonly Corner[] {
    return this.mesh.corners;
  }

  /** Indices into `corners`, seen from a point or from one of them. */
  cornersSeenFrom(place: Point | number): Int32Array {
    return this.search.cornersSeenFrom(place);
  }

  /** Readies `leastWayFrom` for a trip, until the next route. */
  aimAt(start: Point, goal: Point): void {
    this.search.aim(start, goal);
  }

  /** A lower bound on the way from a corner to the goal of `aimAt`. */
  leastWayFrom(corner: number): number {
    return this.search.leastWayFrom(corner);
  }

  /** The faces of walls, as segments: all that come within `reach` along both axes, and maybe more. */
  facesNear(point: Point, reach: number): Box[] {
    return this.probe.facesNear(point, reach);
  }

  /** -1 in a wall or outside. The face of a wall is open. */
  roomAt(x: number, y: number): number {
    return this.mesh.partition.roomsAround({ x, y }).findLast((room) => room >= 0) ?? -1;
  }

  /** Whether there is a route, without a search. */
  connects(x1: number, y1: number, x2: number, y2: number): boolean {
    return this.joins({ x: x1, y: y1 }, { x: x2, y: y2 });
  }

  /** `connects`, for points. */
  joins(start: Point, goal: Point): boolean {
    const { partition } = this.mesh;
    const { region } = this.bridges;
    const regions = partition.roomsAround(start).map((room) => region[room]);
    return partition.roomsAround(goal).some((room) => room >= 0 && regions.includes(region[room]));
  }

  /** The shortest route, which may graze walls but never passes between two that touch. `onStep` must not route. */
  route(x1: number, y1: number, x2: number, y2: number, onStep?: (step: SearchStep) => void): Route | null {
    const [start, goal] = [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ];
    return this.joins(start, goal) ? this.search.run(start, goal, onStep) : null;
  }

  /** The nearest point of any room, if it is within `reach`. */
  nearestOpen(x: number, y: number, reach: number): Point | null {
    return this.probe.nearestOpen({ x, y }, reach);
  }

  /** Whether the segment is itself a route. */
  isClear(x1: number, y1: number, x2: number, y2: number): boolean {
    return this.probe.isClear({ x: x1, y: y1 }, { x: x2, y: y2 });
  }

  /** Whether a round ball reaches into a wall or the outside. Ask the navigation that was built with no radius. */
  overlaps(x: number, y: number, radius: number): boolean {
    return this.roomAt(x, y) < 0 || this.probe.isNearWall({ x, y }, radius);
  }

  /** Moves a round ball in place, along walls and round corners, at any speed. Ask as for `overlaps`. */
  slide(ball: Point, radius: number, dx: number, dy: number): void {
    this.probe.slide(ball, radius, dx, dy);
  }
}
