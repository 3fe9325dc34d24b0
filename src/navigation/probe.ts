import { clamp, norm, type Box, type Point } from './geometry';
import type { Mesh } from './mesh';
import { BOTTOM, LEFT, RIGHT, TOP } from './partition';

/** So shallow a touch is no collision: a ball would otherwise catch on the seams of a straight wall. */
const GRAZE = 1e-9;
const MIN_RADIUS = 1e-6;
const MAX_DEFLECTIONS = 5;

/** A stretch of wall, at the coordinate `at` across it. Axis 0 is a face at some x, and axis 1 a face at some y. */
interface Face {
  axis: number;
  at: number;
  from: number;
  to: number;
}

interface Contact {
  distance: number;
  normalX: number;
  normalY: number;
}

const around = ({ x, y }: Point, reach: number): Box => ({
  x0: x - reach,
  y0: y - reach,
  x1: x + reach,
  y1: y + reach,
});

/** Segment and ball queries. */
export class Probe {
  private readonly mesh: Mesh;

  constructor(mesh: Mesh) {
    this.mesh = mesh;
  }

  nearestOpen(point: Point, reach: number): Point | null {
    const { partition, sides } = this.mesh;
    const { x, y } = point;
    let nearest: Point | null = null;
    let least = reach;
    for (const room of partition.roomsNear(around(point, reach))) {
      const at = 4 * room;
      const openX = clamp(x, sides[at + LEFT]!, sides[at + RIGHT]!);
      const openY = clamp(y, sides[at + TOP]!, sides[at + BOTTOM]!);
      const distance = norm(openX - x, openY - y);
      if (distance > least) continue;
      least = distance;
      nearest = { x: openX, y: openY };
    }
    return nearest;
  }

  /** Walks from room to room through the doors that the segment touches. */
  isClear(start: Point, { x: x2, y: y2 }: Point): boolean {
    const { x: x1, y: y1 } = start;
    const { mesh } = this;
    const { sides, firstDoor, doorFrom, doorTo, doorRoom } = mesh;
    const rooms = new Set(mesh.partition.roomsNear(around(start, 0)).filter((room) => mesh.holds(room, x1, y1)));
    for (const room of rooms) {
      if (mesh.holds(room, x2, y2)) return true;
      for (let side = 4 * room; side < 4 * room + 4; side++) {
        const across1 = (side & 2 ? y1 : x1) - sides[side]!;
        const across2 = (side & 2 ? y2 : x2) - sides[side]!;
        if (across1 * across2 > 0) continue;
        const along1 = side & 2 ? x1 : y1;
        const along2 = side & 2 ? x2 : y2;
        const crossing = along1 + ((along2 - along1) * across1) / (across1 - across2);
        const from = across1 === across2 ? Math.min(along1, along2) : crossing - GRAZE;
        const to = across1 === across2 ? Math.max(along1, along2) : crossing + GRAZE;
        for (let door = firstDoor[side]!; door < firstDoor[side + 1]!; door++) {
          if (doorFrom[door]! <= to && doorTo[door]! >= from) rooms.add(doorRoom[door]!);
        }
      }
    }
    return false;
  }

  /** Whether a wall's face is nearer than `radius`, by more than a slide may leave. */
  isNearWall(point: Point, radius: number): boolean {
    return this.facesIn(around(point, radius)).some(({ axis, at, from, to }) => {
      const [across, along] = axis ? [point.y, point.x] : [point.x, point.y];
      return norm(across - at, along - clamp(along, from, to)) < radius - 4 * GRAZE;
    });
  }

  facesNear(point: Point, reach: number): Box[] {
    return this.facesIn(around(point, reach)).map(({ axis, at, from, to }) =>
      axis ? { x0: from, y0: at, x1: to, y1: at } : { x0: at, y0: from, x1: at, y1: to },
    );
  }

  /** Sweeps the ball to its first contact, turns what is left of the move along the wall, and goes on. */
  slide(ball: Point, radius: number, dx: number, dy: number): void {
    let restX = dx;
    let restY = dy;
    for (let turn = 0; turn < MAX_DEFLECTIONS && restX * dx + restY * dy > 0; turn++) {
      const length = norm(restX, restY);
      if (!(length > 0 && length < Infinity)) return;
      const unitX = restX / length;
      const unitY = restY / length;
      const hit = this.sweep(ball, Math.max(radius, MIN_RADIUS), unitX, unitY, length);
      ball.x += unitX * hit.distance;
      ball.y += unitY * hit.distance;
      const onward = (unitY * hit.normalX - unitX * hit.normalY) * (length - hit.distance);
      restX = -hit.normalY * onward;
      restY = hit.normalX * onward;
    }
  }

  /** The first contact of a ball that rolls straight, or the whole `length` with no normal. */
  private sweep({ x, y }: Point, radius: number, unitX: number, unitY: number, length: number): Contact {
    const hit = { distance: length, normalX: 0, normalY: 0 };
    const meet = (axis: number, distance: number, normalAcross: number, normalAlong: number): void => {
      if (distance >= hit.distance) return;
      const size = norm(normalAcross, normalAlong);
      hit.distance = distance;
      hit.normalX = (axis ? normalAlong : normalAcross) / size;
      hit.normalY = (axis ? normalAcross : normalAlong) / size;
    };
    const x0 = x + Math.min(unitX * length, 0) - radius;
    const y0 = y + Math.min(unitY * length, 0) - radius;
    const x1 = x + Math.max(unitX * length, 0) + radius;
    const y1 = y + Math.max(unitY * length, 0) + radius;
    for (const face of this.facesIn({ x0, y0, x1, y1 })) {
      // In the face's own frame, with the ball at the origin.
      const { axis } = face;
      const across = face.at - (axis ? y : x);
      const from = face.from - (axis ? x : y);
      const to = face.to - (axis ? x : y);
      const unitAcross = axis ? unitY : unitX;
      const unitAlong = axis ? unitX : unitY;
      const gap = Math.abs(across) - radius;
      if (across * unitAcross > 0 && Math.abs(unitAcross) * length > gap + GRAZE) {
        // A ball that grazes a tip meets the face as soon as it is level with it.
        const level = unitAlong === 0 ? 0 : (unitAlong > 0 ? from : to) / unitAlong;
        const distance = Math.max(gap / Math.abs(unitAcross), level, 0);
        const along = distance * unitAlong;
        const isBefore = distance * Math.abs(unitAcross) < Math.abs(across);
        if (isBefore && along >= from - GRAZE && along <= to + GRAZE) meet(axis, distance, 1, 0);
      }
      for (const along of [from, to]) {
        const ahead = across * unitAcross + along * unitAlong;
        const aside = Math.abs(across * unitAlong - along * unitAcross);
        if (ahead <= GRAZE || aside >= radius - GRAZE) continue;
        const distance = Math.max(ahead - Math.sqrt(radius * radius - aside * aside), 0);
        meet(axis, distance, across - distance * unitAcross, along - distance * unitAlong);
      }
    }
    return hit;
  }

  /** What is not a door on the sides of the rooms near a box. */
  private facesIn(box: Box): Face[] {
    const { x0, y0, x1, y1 } = box;
    const { partition, sides, firstDoor, doorFrom, doorTo } = this.mesh;
    const faces: Face[] = [];
    for (const room of partition.roomsNear(box)) {
      for (let side = 4 * room; side < 4 * room + 4; side++) {
        const at = sides[side]!;
        if (side & 2 ? at < y0 || at > y1 : at < x0 || at > x1) continue;
        const firstEnd = (side ^ 2) & ~1;
        const last = firstDoor[side + 1]!;
        let from = sides[firstEnd]!;
        for (let door = firstDoor[side]!; door <= last; door++) {
          const to = door < last ? doorFrom[door]! : sides[firstEnd + 1]!;
          if (from < to) faces.push({ axis: (side >> 1) & 1, at, from, to });
          if (door < last) from = doorTo[door]!;
        }
      }
    }
    return faces;
  }
}
