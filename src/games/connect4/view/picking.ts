import { Vector3, type Ray } from 'three';
import { CELLS, columnOf, NONE, type Board } from '../board';
import { MARBLE_RADIUS, type Layout } from './layout';

/** A ray that passes further than this from every cell points at nothing. */
const REACH = 1.4;

/**
 * The column that a ray means: that of the first marble or tile it hits, on any level, or else that of the cell
 * which looks nearest.
 */
export function pickColumn(ray: Ray, board: Board, layout: Layout): number | null {
  let hit: number | null = null;
  let hitDepth = Infinity;
  let nearest: number | null = null;
  let nearestMiss = REACH;

  for (let cell = 0; cell < CELLS; cell++) {
    const centre = layout.marbleCentre(cell);
    const miss = ray.distanceToPoint(centre);
    if (miss < nearestMiss) [nearest, nearestMiss] = [columnOf(cell), miss];

    const seat = layout.seat(cell);
    const toTray = (seat.y - ray.origin.y) / ray.direction.y;
    const { x, z } = ray.at(toTray, new Vector3()).sub(seat);
    let depth = Math.abs(x) <= layout.stepX / 2 && Math.abs(z) <= layout.stepZ / 2 ? toTray : Infinity;
    if (board.cells[cell] !== NONE && miss < MARBLE_RADIUS) {
      depth = centre.distanceTo(ray.origin) - Math.sqrt(MARBLE_RADIUS ** 2 - miss ** 2);
    }
    if (depth < hitDepth) [hit, hitDepth] = [columnOf(cell), depth];
  }
  return hit ?? nearest;
}
