import { Vector3, type Ray } from 'three';
import { CELLS, columnOf, levelOf, NONE, type Board } from '../board';
import { MARBLE_RADIUS, RING_RADIUS, type Layout } from './layout';

/** A ray that passes further than this from every cell points at nothing. */
const REACH = 1.1;

/**
 * The column that a ray means: that of the first marble or ring it hits, on any level, or else that of the cell
 * which looks nearest.
 */
export function pickColumn(ray: Ray, board: Board, layout: Layout): number | null {
  let hit: number | null = null;
  let hitDepth = Infinity;
  let nearest: number | null = null;
  let nearestMiss = REACH;

  for (let cell = 0; cell < CELLS; cell++) {
    const level = levelOf(cell);
    const centre = layout.marbleCentre(cell);
    const miss = ray.distanceToPoint(centre);
    if (miss < nearestMiss) [nearest, nearestMiss] = [columnOf(cell), miss];

    const depth = centre.distanceTo(ray.origin);
    const isOnMarble = board.cells[cell] !== NONE && miss < MARBLE_RADIUS;
    centre.y = layout.gridY[level]!;
    const crossing = ray.at((centre.y - ray.origin.y) / ray.direction.y, new Vector3());
    const isOnRing = crossing.distanceTo(centre) < RING_RADIUS;
    if ((isOnMarble || isOnRing) && depth < hitDepth) [hit, hitDepth] = [columnOf(cell), depth];
  }
  return hit ?? nearest;
}
