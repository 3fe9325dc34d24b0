import { Vector3 } from 'three';
import { worldX, worldZ, type Direction, type Grid, type GridSize } from '../../../sdk';
import { CRATE, WALL } from '../level';

/** Above this many cells, pieces lose their trim to keep the count of triangles down. */
const MOST_DETAILED_CELLS = 625;

export function isHuge({ width, height }: GridSize): boolean {
  return width * height > MOST_DETAILED_CELLS;
}

export function isBlock({ cells }: Grid, cell: number): boolean {
  return cells[cell] === WALL || cells[cell] === CRATE;
}

/** The distance at which the table has faded into the backdrop. */
export function tableRadius({ width, height }: GridSize): number {
  return 1.8 * Math.max(width, height) + 8;
}

export function centreOf(grid: GridSize, cell: number): Vector3 {
  return new Vector3(worldX(grid, cell), 0, worldZ(grid, cell));
}

/** Models face +z, which is down the grid. */
export function yawOf(direction: Direction): number {
  return ((2 - direction) * Math.PI) / 2;
}

/** Turns a figure that is seen from the side a little towards the camera, as an actor would, to keep its face in view. */
export function towardsViewer(yaw: number, cameraYaw: number): number {
  return yaw + 0.5 * Math.sin(cameraYaw - yaw);
}

/** From 0 to 1 and back, ever faster as a fuse burns, but under three times a second. */
export function throb(burnt: number): number {
  return 0.5 - 0.5 * Math.cos(2 * Math.PI * (2 * burnt + 1.5 * burnt * burnt));
}

/** From 0 to 1 and always the same for a cell, so that blocks differ a little without flickering. */
export function grain(cell: number): number {
  return (Math.imul(cell + 7, 0x9e3779b1) >>> 24) / 255;
}

/** One of four ways round, so that neighbouring walls differ. */
export function wallYaw(cell: number): number {
  return (Math.floor(grain(cell) * 4) * Math.PI) / 2;
}
