import type { Footprint } from './field';
import type { Mover, Point } from './state';

export const MISS = Infinity;

/** When a point going from `from` to `to` comes within `half` of 0, in shares of the move. It may be outside 0 to 1. */
function entry(from: number, to: number, half: number): number {
  if (from === to) return Math.abs(from) <= half ? -Infinity : Infinity;
  return ((from < to ? -half : half) - from) / (to - from);
}

function sweep(fromX: number, fromZ: number, toX: number, toZ: number, box: Footprint): number {
  const enters = Math.max(0, entry(fromX, toX, box.halfWidth), entry(fromZ, toZ, box.halfLength));
  // Leaving is entering with time run backwards.
  const leaves = 1 - Math.max(0, entry(toX, fromX, box.halfWidth), entry(toZ, fromZ, box.halfLength));
  return enters <= leaves ? enters : MISS;
}

/** When in the last tick (0 to 1) a missile met a moving box, or `MISS`. Both paths count, so no speed is too high. */
export function sweepMover(missile: Mover, target: Mover, box: Footprint): number {
  const { lastX, lastZ, x, z } = missile;
  return sweep(lastX - target.lastX, lastZ - target.lastZ, x - target.x, z - target.z, box);
}

export function sweepFixed(missile: Mover, { x, z }: Point, box: Footprint): number {
  return sweep(missile.lastX - x, missile.lastZ - z, missile.x - x, missile.z - z, box);
}

export function overlaps(first: Point, firstBox: Footprint, second: Point, secondBox: Footprint): boolean {
  return (
    Math.abs(first.x - second.x) < firstBox.halfWidth + secondBox.halfWidth &&
    Math.abs(first.z - second.z) < firstBox.halfLength + secondBox.halfLength
  );
}
