import type { Direction, GridSize } from '../../../core/grid';
import type { Stage } from '../../../stage/stage';

/** Above this many cells, pieces lose their trim to keep the count of triangles down. */
const MOST_DETAILED_CELLS = 625;

export function isHuge({ width, height }: GridSize): boolean {
  return width * height > MOST_DETAILED_CELLS;
}

/** Models face +z, which is down the grid. */
export function yawOf(direction: Direction): number {
  return ((2 - direction) * Math.PI) / 2;
}

/** Turns a figure that is seen from the side a little towards the camera, as an actor would, to keep its face in view. */
export function towardsViewer(yaw: number, cameraYaw: number): number {
  return yaw + 0.5 * Math.sin(cameraYaw - yaw);
}

/** The yaw of a model that faces the camera. */
export function viewerYaw({ rig }: Stage): number {
  return rig.goal.yaw + (rig.isRiding ? rig.mount.yaw : 0);
}

export function isInsideHero({ rig }: Stage): boolean {
  return rig.riding > 0.8;
}

/** From 0 to 1 and back, ever faster as a fuse burns. */
export function throb(burnt: number): number {
  return 0.5 - 0.5 * Math.cos(2 * Math.PI * (2 * burnt + 4 * burnt * burnt));
}

/** From 0 to 1 and always the same for a cell, so that blocks differ a little without flickering. */
export function grain(cell: number): number {
  return (Math.imul(cell + 7, 0x9e3779b1) >>> 24) / 255;
}
