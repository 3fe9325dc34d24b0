import type { Box, Point } from './geometry';

/** A cut, as a segment. */
export interface Split extends Box {
  depth: number;
}

/** Open and solid pieces together. Any floor of 1024 × 1024 with whole coordinates stays within it. */
export const MAX_PIECES = 1_100_000;

export const LEFT = 0;
export const RIGHT = 1;
export const TOP = 2;
export const BOTTOM = 3;

const SOLID = -1;
const SAMPLED_WALLS = 32;
const TRIED_CUTS = 8;

/** A balanced binary space partition. Axis 0 is a cut at some x, and axis 1 a cut at some y. */
export class Partition {
  /** The coordinate of each side of each room, at `4 * room + side`. */
  readonly sides: number[] = [];
  /** Five numbers a portal: axis, the room before the cut, the room after it, and its two ends along the cut. */
  readonly openings: number[] = [];
  /** For a cut, `2 * firstChild + axis`; for a leaf, `SOLID` or `-2 - room`. */
  private readonly links: number[] = [SOLID];
  private readonly cuts: number[] = [0];
  private readonly area: Box;

  constructor(area: Box, walls: readonly Box[]) {
    this.area = area;
    const inside = walls.filter(({ x0, y0, x1, y1 }) => x0 < area.x1 && x1 > area.x0 && y0 < area.y1 && y1 > area.y0);
    if (area.x0 < area.x1 && area.y0 < area.y1) this.divide(0, area, inside);
  }

  /** The room just beside a point, or -1. Bit 0 of `quadrant` looks right and bit 1 looks down. */
  roomToward({ x, y }: Point, quadrant: number): number {
    const { area, links, cuts } = this;
    if (!(quadrant & 1 ? x >= area.x0 && x < area.x1 : x > area.x0 && x <= area.x1)) return -1;
    if (!(quadrant & 2 ? y >= area.y0 && y < area.y1 : y > area.y0 && y <= area.y1)) return -1;
    let node = 0;
    for (let link = links[0]!; link >= 0; link = links[node]!) {
      const beyond = (link & 1 ? y : x) - cuts[node]!;
      node = (link >> 1) + (beyond === 0 ? (quadrant >> (link & 1)) & 1 : +(beyond > 0));
    }
    return -2 - links[node]!;
  }

  /** By quadrant. */
  roomsAround(point: Point): number[] {
    return [0, 1, 2, 3].map((quadrant) => this.roomToward(point, quadrant));
  }

  /** The rooms that touch a box. */
  roomsNear(box: Box, node = 0, found: number[] = []): number[] {
    const link = this.links[node]!;
    if (link < SOLID) found.push(-2 - link);
    if (link < 0) return found;
    if (start(box, link & 1) <= this.cuts[node]!) this.roomsNear(box, link >> 1, found);
    if (end(box, link & 1) >= this.cuts[node]!) this.roomsNear(box, (link >> 1) + 1, found);
    return found;
  }

  /** Breadth first. */
  listSplits(): Split[] {
    const splits: Split[] = [];
    const queue = [{ node: 0, box: this.area, depth: 0 }];
    for (const { node, box, depth } of queue) {
      const link = this.links[node]!;
      if (link < 0) continue;
      const [before, after] = halve(box, link & 1, this.cuts[node]!);
      splits.push({ x0: after.x0, y0: after.y0, x1: before.x1, y1: before.y1, depth });
      queue.push(
        { node: link >> 1, box: before, depth: depth + 1 },
        { node: (link >> 1) + 1, box: after, depth: depth + 1 },
      );
    }
    return splits;
  }

  /** `walls` are those that reach the inside of `box`. */
  private divide(node: number, box: Box, walls: readonly Box[]): void {
    if (walls.length === 0) {
      this.links[node] = -2 - this.sides.length / 4;
      this.sides.push(box.x0, box.x1, box.y0, box.y1);
      return;
    }
    for (const { x0, y0, x1, y1 } of walls) if (x0 <= box.x0 && x1 >= box.x1 && y0 <= box.y0 && y1 >= box.y1) return;
    const child = this.links.length;
    if (child > 2 * MAX_PIECES) throw new RangeError(`the walls cut the floor into more than ${MAX_PIECES} pieces`);

    const { axis, cut } = chooseCut(box, walls);
    this.links[node] = 2 * child + axis;
    this.cuts[node] = cut;
    this.links.push(SOLID, SOLID);
    this.cuts.push(0, 0);
    const before: Box[] = [];
    const after: Box[] = [];
    const onCut: Box[] = [];
    for (const wall of walls) {
      if (start(wall, axis) < cut) before.push(wall);
      if (end(wall, axis) > cut) after.push(wall);
      else if (start(wall, axis) === cut) onCut.push(wall);
    }
    const halves = halve(box, axis, cut);
    this.divide(child, halves[0], before);
    this.divide(child + 1, halves[1], after);
    this.join(child, axis, onCut);
  }

  /** Opens a portal wherever two rooms face each other across a cut, with no thin wall between them. */
  private join(child: number, axis: number, thinWalls: Box[]): void {
    const { sides, openings } = this;
    const along = 1 - axis;
    const before = this.roomsAlong(child, axis, 1, []);
    const after = this.roomsAlong(child + 1, axis, 0, []);
    thinWalls.sort((a, b) => start(a, along) - start(b, along));
    let from = -Infinity;
    for (let i = 0, j = 0, k = 0; i < before.length && j < after.length;) {
      const a = 4 * before[i]! + 2 * along;
      const b = 4 * after[j]! + 2 * along;
      const to = Math.min(sides[a + 1]!, sides[b + 1]!);
      from = Math.max(from, sides[a]!, sides[b]!);
      for (; k < thinWalls.length && start(thinWalls[k]!, along) < to; k++) {
        const wall = thinWalls[k]!;
        if (from < start(wall, along)) openings.push(axis, before[i]!, after[j]!, from, start(wall, along));
        from = Math.max(from, end(wall, along));
      }
      if (from < to) openings.push(axis, before[i]!, after[j]!, from, to);
      if (sides[a + 1] === to) i++;
      else j++;
    }
  }

  /** The rooms on the near (0) or far (1) side of a node, in order. */
  private roomsAlong(node: number, axis: number, side: number, found: number[]): number[] {
    const link = this.links[node]!;
    if (link < SOLID) found.push(-2 - link);
    if (link < 0) return found;
    if ((link & 1) === axis) return this.roomsAlong((link >> 1) + side, axis, side, found);
    return this.roomsAlong((link >> 1) + 1, axis, side, this.roomsAlong(link >> 1, axis, side, found));
  }
}

function start(box: Box, axis: number): number {
  return axis ? box.y0 : box.x0;
}

function end(box: Box, axis: number): number {
  return axis ? box.y1 : box.x1;
}

function halve({ x0, y0, x1, y1 }: Box, axis: number, cut: number): [Box, Box] {
  return [
    { x0, y0, x1: axis ? x1 : cut, y1: axis ? cut : y1 },
    { x0: axis ? x0 : cut, y0: axis ? cut : y0, x1, y1 },
  ];
}

/** Of the wall faces near the median, the one whose line crosses the least open floor: that makes few, plump rooms. */
function chooseCut(box: Box, walls: readonly Box[]): { axis: number; cut: number } {
  let best = { axis: 0, cut: 0, cost: Infinity };
  const stride = Math.ceil(walls.length / SAMPLED_WALLS);
  for (let axis = 0; axis < 2; axis++) {
    const faces: number[] = [];
    for (let i = 0; i < walls.length; i += stride) {
      if (start(walls[i]!, axis) > start(box, axis)) faces.push(start(walls[i]!, axis));
      if (end(walls[i]!, axis) < end(box, axis)) faces.push(end(walls[i]!, axis));
    }
    faces.sort((a, b) => a - b);
    const low = start(box, 1 - axis);
    const high = end(box, 1 - axis);
    const skipped = faces.length >> 2;
    const step = Math.ceil(faces.length / 2 / TRIED_CUTS);
    for (let i = skipped, open = 0, previous = NaN; i < faces.length - skipped; i += step) {
      const cut = faces[i]!;
      if (cut !== previous) {
        open = high - low;
        for (const wall of walls) {
          if (start(wall, axis) > cut || end(wall, axis) < cut) continue;
          open -= Math.min(high, end(wall, 1 - axis)) - Math.max(low, start(wall, 1 - axis));
        }
      }
      previous = cut;
      const imbalance = Math.abs((i + 0.5) / faces.length - 0.5);
      const cost = (Math.max(open, 0) + (high - low) / 64) * (1 + imbalance);
      if (cost < best.cost) best = { axis, cut, cost };
    }
  }
  return best;
}
