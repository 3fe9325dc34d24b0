import { grow, type Box, type Floor } from './geometry';
import { BOTTOM, LEFT, Partition, RIGHT, TOP } from './partition';

/** The only kind of place where a shortest route turns: an outer corner of the walls, or the tip of a thin one. */
export interface Corner {
  x: number;
  y: number;
  /** The direction in which the wall lies: diagonal for a corner, along an axis for a tip. */
  wallX: number;
  wallY: number;
  /** The room in each quadrant, or -1 within the wall. */
  rooms: number[];
}

/** A wall that is a mere point is given this much length, so that a ball meets it. */
const SPECK = 1e-9;

/** The rooms of a partition, the doors between them and the corners on their borders. A door is a portal, one way. */
export class Mesh {
  readonly partition: Partition;
  readonly roomCount: number;
  /** The coordinate of each side of each room, at `4 * room + side`. */
  readonly sides: readonly number[];
  /** The doors of a side run from `firstDoor[4 * room + side]` to the next entry, in order along the side. */
  readonly firstDoor: Int32Array;
  readonly doorFrom: Float64Array;
  readonly doorTo: Float64Array;
  readonly doorRoom: Int32Array;
  readonly corners: Corner[] = [];
  /** The corners of a room are listed in `roomCorners`, from `firstCorner[room]` to the next entry. */
  readonly firstCorner: Int32Array;
  readonly roomCorners: Int32Array;

  constructor({ width, height, walls }: Floor, radius: number) {
    const grown = walls.map((wall) => grow(wall, radius));
    for (const wall of grown) if (wall.x0 === wall.x1 && wall.y0 === wall.y1) wall.x1 += SPECK;
    this.partition = new Partition(grow({ x0: 0, y0: 0, x1: width, y1: height }, -radius), grown);
    const { sides, openings } = this.partition;
    this.sides = sides;
    this.roomCount = sides.length / 4;

    const doorCount = (2 * openings.length) / 5;
    const opening = (door: number, field: number): number => openings[5 * (door >> 1) + field]!;
    const sideOf = (door: number): number => 4 * opening(door, 1 + (door & 1)) + 2 * opening(door, 0) + 1 - (door & 1);
    this.doorFrom = new Float64Array(doorCount);
    this.doorTo = new Float64Array(doorCount);
    this.doorRoom = new Int32Array(doorCount);
    this.firstDoor = group(doorCount, sides.length, sideOf, (door, place) => {
      this.doorRoom[place] = opening(door, 2 - (door & 1));
      this.doorFrom[place] = opening(door, 3);
      this.doorTo[place] = opening(door, 4);
    });
    openings.length = 0;

    this.findCorners(grown);
    const rooms: number[] = [];
    const corners: number[] = [];
    this.corners.forEach((corner, index) => {
      corner.rooms.forEach((room, quadrant) => {
        if (room < 0 || corner.rooms.indexOf(room) < quadrant) return;
        rooms.push(room);
        corners.push(index);
      });
    });
    this.roomCorners = new Int32Array(rooms.length);
    this.firstCorner = group(
      rooms.length,
      this.roomCount,
      (item) => rooms[item]!,
      (item, place) => (this.roomCorners[place] = corners[item]!),
    );
  }

  /** Borders included. */
  holds(room: number, x: number, y: number): boolean {
    const { sides } = this;
    const at = 4 * room;
    return x >= sides[at + LEFT]! && x <= sides[at + RIGHT]! && y >= sides[at + TOP]! && y <= sides[at + BOTTOM]!;
  }

  /** A stretch of the side `4 * room + side`, as a segment. */
  stretch(side: number, from: number, to: number): Box {
    const at = this.sides[side]!;
    return side & 2 ? { x0: from, y0: at, x1: to, y1: at } : { x0: at, y0: from, x1: at, y1: to };
  }

  private findCorners(walls: readonly Box[]): void {
    const seen = new Set<string>();
    for (const wall of walls) {
      for (let outward = 0; outward < 4; outward++) {
        const x = outward & 1 ? wall.x1 : wall.x0;
        const y = outward & 2 ? wall.y1 : wall.y0;
        const point = { x, y };
        const outside = this.partition.roomToward(point, outward);
        if (outside < 0) continue;
        const rooms = this.partition.roomsAround(point);
        const up = this.isShut(rooms[0]!, rooms[1]!, RIGHT, y, false);
        const down = this.isShut(rooms[2]!, rooms[3]!, RIGHT, y, true);
        const left = this.isShut(rooms[0]!, rooms[2]!, BOTTOM, x, false);
        const right = this.isShut(rooms[1]!, rooms[3]!, BOTTOM, x, true);
        // Walls that leave a point in opposite directions leave no way round it.
        if ((up && down) || (left && right) || seen.has(`${x} ${y}`)) continue;
        seen.add(`${x} ${y}`);
        const wallX = +right - +left;
        const wallY = +down - +up;
        if (wallX && wallY) rooms[+right + 2 * +down] = -1;
        this.corners.push({ x, y, wallX, wallY, rooms });
      }
    }
  }

  /** Whether a wall parts two rooms just before or just after the point `at` of the first one's side. */
  private isShut(room: number, other: number, side: number, at: number, isAfter: boolean): boolean {
    if (room < 0 || other < 0) return true;
    if (room === other) return false;
    for (let door = this.firstDoor[4 * room + side]!; door < this.firstDoor[4 * room + side + 1]!; door++) {
      const from = this.doorFrom[door]!;
      const to = this.doorTo[door]!;
      if (isAfter ? from <= at && at < to : from < at && at <= to) return false;
    }
    return true;
  }
}

/** A stable counting sort: tells each item its place, and returns where each key begins. */
function group(
  count: number,
  keys: number,
  keyOf: (item: number) => number,
  put: (item: number, place: number) => void,
): Int32Array {
  const first = new Int32Array(keys + 1);
  for (let item = 0; item < count; item++) first[keyOf(item)]!++;
  for (let key = 0; key < keys; key++) first[key + 1]! += first[key]!;
  for (let item = count - 1; item >= 0; item--) put(item, --first[keyOf(item)]!);
  return first;
}
