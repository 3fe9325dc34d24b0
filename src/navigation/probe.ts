import { clamp, norm, type Box, type Point } from './geometry';
import type { Mesh } from './mesh';
import { BOTTOM, LEFT, RIGHT, TOP } from './partition';

/** So shallow a touch is no collision: a ball would otherwise catch on the seams of a straight wall. */
const GRAZE = 1e-9;
const MIN_RADIUS = 1e-6;
const MAX_DEFLECTIONS = 5;

/** Segment and ball queries. They keep their lists from call to call, as a game asks them on every tick. */
export class Probe {
  private readonly mesh: Mesh;
  private readonly rooms: number[] = [];
  /** Four numbers a stretch of wall: axis, coordinate across, and both ends along. */
  private readonly faces: number[] = [];
  private readonly stamp: Float64Array;
  private visit = 0;
  private readonly box = { x0: 0, y0: 0, x1: 0, y1: 0 };
  /** The ball, and the straight part of its move that is being swept. */
  private readonly leg = { x: 0, y: 0, radius: 0, unitX: 0, unitY: 0, length: 0 };
  private readonly hit = { distance: 0, normalX: 0, normalY: 0 };

  constructor(mesh: Mesh) {
    this.mesh = mesh;
    this.stamp = new Float64Array(mesh.roomCount);
  }

  /** Moves a point to the nearest point of any room, and says whether there is one within `reach`. */
  moveToOpen(point: Point, reach: number): boolean {
    const { partition, sides } = this.mesh;
    const { x, y } = point;
    const count = partition.roomsNear(this.around(point, reach), this.rooms);
    let least = Infinity;
    for (let i = 0; i < count; i++) {
      const at = 4 * this.rooms[i]!;
      const openX = clamp(x, sides[at + LEFT]!, sides[at + RIGHT]!);
      const openY = clamp(y, sides[at + TOP]!, sides[at + BOTTOM]!);
      const distance = norm(openX - x, openY - y);
      if (distance > reach || distance > least) continue;
      least = distance;
      point.x = openX;
      point.y = openY;
    }
    return least !== Infinity;
  }

  /** Walks from room to room through the doors that the segment touches. */
  isClear(start: Point, { x: x2, y: y2 }: Point): boolean {
    const { x: x1, y: y1 } = start;
    const { mesh, rooms, stamp } = this;
    const { sides, firstDoor, doorFrom, doorTo, doorRoom } = mesh;
    const visit = ++this.visit;
    let count = mesh.partition.roomsNear(this.around(start, 0), rooms);
    if (count === 0 || !mesh.holds(rooms[0]!, x1, y1)) return false;
    while (count > 0) {
      const room = rooms[--count]!;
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
          const next = doorRoom[door]!;
          if (stamp[next] === visit || !(doorFrom[door]! <= to && doorTo[door]! >= from)) continue;
          stamp[next] = visit;
          rooms[count++] = next;
        }
      }
    }
    return false;
  }

  /** Whether a wall's face is nearer than `radius`, by more than a slide may leave. */
  isNearWall(point: Point, radius: number): boolean {
    const { x, y } = point;
    const { faces } = this;
    const end = this.gatherFaces(this.around(point, radius));
    for (let i = 0; i < end; i += 4) {
      const across = faces[i] ? y : x;
      const along = faces[i] ? x : y;
      const distance = norm(across - faces[i + 1]!, along - clamp(along, faces[i + 2]!, faces[i + 3]!));
      if (distance < radius - 4 * GRAZE) return true;
    }
    return false;
  }

  facesNear(point: Point, reach: number): Box[] {
    const { faces } = this;
    const end = this.gatherFaces(this.around(point, reach));
    const found: Box[] = [];
    for (let i = 0; i < end; i += 4) {
      const [at, from, to] = [faces[i + 1]!, faces[i + 2]!, faces[i + 3]!];
      found.push(faces[i] ? { x0: from, y0: at, x1: to, y1: at } : { x0: at, y0: from, x1: at, y1: to });
    }
    return found;
  }

  /** Sweeps the ball to its first contact, turns what is left of the move along the wall, and goes on. */
  slide(ball: Point, radius: number, dx: number, dy: number): void {
    const { hit, leg } = this;
    leg.radius = Math.max(radius, MIN_RADIUS);
    let restX = dx;
    let restY = dy;
    for (let turn = 0; turn < MAX_DEFLECTIONS && restX * dx + restY * dy > 0; turn++) {
      const length = norm(restX, restY);
      if (!(length > 0 && length < Infinity)) return;
      const unitX = (leg.unitX = restX / length);
      const unitY = (leg.unitY = restY / length);
      leg.x = ball.x;
      leg.y = ball.y;
      leg.length = length;
      this.sweep();
      ball.x += unitX * hit.distance;
      ball.y += unitY * hit.distance;
      const onward = (unitY * hit.normalX - unitX * hit.normalY) * (length - hit.distance);
      restX = -hit.normalY * onward;
      restY = hit.normalX * onward;
    }
  }

  private around({ x, y }: Point, reach: number): Box {
    const { box } = this;
    box.x0 = x - reach;
    box.y0 = y - reach;
    box.x1 = x + reach;
    box.y1 = y + reach;
    return box;
  }

  private sweep(): void {
    const { faces, hit, box } = this;
    const { x, y, radius, unitX, unitY, length } = this.leg;
    box.x0 = x + Math.min(unitX * length, 0) - radius;
    box.y0 = y + Math.min(unitY * length, 0) - radius;
    box.x1 = x + Math.max(unitX * length, 0) + radius;
    box.y1 = y + Math.max(unitY * length, 0) + radius;
    const end = this.gatherFaces(box);
    hit.distance = length;
    for (let i = 0; i < end; i += 4) {
      // In the face's own frame, with the ball at the origin.
      const axis = faces[i]!;
      const across = faces[i + 1]! - (axis ? y : x);
      const from = faces[i + 2]! - (axis ? x : y);
      const to = faces[i + 3]! - (axis ? x : y);
      const unitAcross = axis ? unitY : unitX;
      const unitAlong = axis ? unitX : unitY;
      const gap = Math.abs(across) - radius;
      if (across * unitAcross > 0 && Math.abs(unitAcross) * length > gap + GRAZE) {
        // A ball that grazes a tip meets the face as soon as it is level with it.
        const level = unitAlong === 0 ? 0 : (unitAlong > 0 ? from : to) / unitAlong;
        const distance = Math.max(gap / Math.abs(unitAcross), level, 0);
        const along = distance * unitAlong;
        const isBefore = distance * Math.abs(unitAcross) < Math.abs(across);
        if (isBefore && along >= from - GRAZE && along <= to + GRAZE) this.meet(axis, distance, 1, 0);
      }
      for (let tip = 2; tip < 4; tip++) {
        const along = tip === 2 ? from : to;
        const ahead = across * unitAcross + along * unitAlong;
        const aside = Math.abs(across * unitAlong - along * unitAcross);
        if (ahead <= GRAZE || aside >= radius - GRAZE) continue;
        const distance = Math.max(ahead - Math.sqrt(radius * radius - aside * aside), 0);
        this.meet(axis, distance, across - distance * unitAcross, along - distance * unitAlong);
      }
    }
  }

  private meet(axis: number, distance: number, normalAcross: number, normalAlong: number): void {
    const { hit } = this;
    if (distance >= hit.distance) return;
    const size = norm(normalAcross, normalAlong);
    hit.distance = distance;
    hit.normalX = (axis ? normalAlong : normalAcross) / size;
    hit.normalY = (axis ? normalAcross : normalAlong) / size;
  }

  /** Lists what is not a door on the sides of the rooms near a box, and returns the end of the list. */
  private gatherFaces(box: Box): number {
    const { x0, y0, x1, y1 } = box;
    const { faces, rooms } = this;
    const { partition, sides, firstDoor, doorFrom, doorTo } = this.mesh;
    const count = partition.roomsNear(box, rooms);
    let end = 0;
    for (let i = 0; i < count; i++) {
      for (let side = 4 * rooms[i]!; side < 4 * rooms[i]! + 4; side++) {
        const at = sides[side]!;
        if (side & 2 ? at < y0 || at > y1 : at < x0 || at > x1) continue;
        const firstEnd = (side ^ 2) & ~1;
        const last = firstDoor[side + 1]!;
        let from = sides[firstEnd]!;
        for (let door = firstDoor[side]!; door <= last; door++) {
          const to = door < last ? doorFrom[door]! : sides[firstEnd + 1]!;
          if (from < to) {
            faces[end++] = side & 2;
            faces[end++] = at;
            faces[end++] = from;
            faces[end++] = to;
          }
          if (door < last) from = doorTo[door]!;
        }
      }
    }
    return end;
  }
}
