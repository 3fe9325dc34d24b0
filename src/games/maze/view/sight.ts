import type { Box, Floor } from '../../../navigation';
import { clamp, ScrollingWindow } from '../../../sdk';

/** Beyond this size, a level shown whole would be too small to play. */
const WHOLE = { width: 48, height: 32 };
/** What a scrolling level frames on each side of the player. */
const FRAMED = { x: 12, z: 8 };
const MARGIN = 0.35;
/** Where a scrolling level has faded into the night. */
export const HORIZON = 46;

export function scrolls(floor: Floor): boolean {
  return floor.width > WHOLE.width || floor.height > WHOLE.height;
}

/** Frames all of an ordinary level, and the surroundings of the stage's focus on a large one. */
export function windowOn(floor: Floor): ScrollingWindow {
  const scrolling = new ScrollingWindow();
  scrolling.area.min.set(-MARGIN, 0, -MARGIN);
  scrolling.area.max.set(floor.width + MARGIN, 0.7, floor.height + MARGIN);
  if (scrolls(floor)) scrolling.reach.set(FRAMED.x, 0, FRAMED.z);
  return scrolling;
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
  // A level may have 100,000 walls, of which few are near.
  const near = walls.filter(
    ({ x0, y0, x1, y1 }) => x0 < x + reach && x1 > x - reach && y0 < y + reach && y1 > y - reach,
  );
  return [...border, ...near]
    .map((wall) => ({ wall, distance: distanceTo(wall, x, y) }))
    .filter(({ distance }) => distance < reach)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, most)
    .map(({ wall }) => wall);
}
