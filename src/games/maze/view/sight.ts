import type { Box, Floor, Point } from '../../../navigation';
import { clamp } from '../../../stage/easing';
import type { Stage } from '../../../stage/stage';

/** Beyond this size, a level shown whole would be too small to play. */
const WHOLE = { width: 48, height: 32 };
/** What a scrolling level frames on each side of the player. */
const FRAMED = { x: 12, z: 8 };
const MARGIN = 0.35;
/** Where a scrolling level has faded into the night. */
export const HORIZON = 46;
/** Reaches across the largest level that is shown whole. */
const SIGHT = 58;

export function scrolls(floor: Floor): boolean {
  return floor.width > WHOLE.width || floor.height > WHOLE.height;
}

/** Frames all of an ordinary level, and the surroundings of the stage's focus on a large one. */
export function frame({ bounds, focus }: Pick<Stage, 'bounds' | 'focus'>, floor: Floor): void {
  const isWhole = !scrolls(floor);
  const reachX = Math.min(floor.width / 2 + MARGIN, isWhole ? Infinity : FRAMED.x);
  const reachZ = Math.min(floor.height / 2 + MARGIN, isWhole ? Infinity : FRAMED.z);
  const x = clamp(focus.x, reachX - MARGIN, floor.width + MARGIN - reachX);
  const z = clamp(focus.z, reachZ - MARGIN, floor.height + MARGIN - reachZ);
  bounds.min.set(x - reachX, 0, z - reachZ);
  bounds.max.set(x + reachX, 0.5, z + reachZ);
}

export function isInSight({ focus }: Stage, { x, y }: Point): boolean {
  return (x - focus.x) ** 2 + (y - focus.z) ** 2 < SIGHT ** 2;
}

export function distanceTo({ x0, y0, x1, y1 }: Box, x: number, y: number): number {
  return Math.sqrt((x - clamp(x, x0, x1)) ** 2 + (y - clamp(y, y0, y1)) ** 2);
}

/** The walls within `reach` of a point, the floor's border among them: the nearest first, and `most` at most. */
export function wallsNear({ width, height, walls }: Floor, x: number, y: number, reach: number, most: number): Box[] {
  const border = [
    { x0: 0, y0: 0, x1: width, y1: 0 },
    { x0: 0, y0: height, x1: width, y1: height },
    { x0: 0, y0: 0, x1: 0, y1: height },
    { x0: width, y0: 0, x1: width, y1: height },
  ];
  return [...border, ...walls]
    .filter((wall) => distanceTo(wall, x, y) < reach)
    .sort((a, b) => distanceTo(a, x, y) - distanceTo(b, x, y))
    .slice(0, most);
}
