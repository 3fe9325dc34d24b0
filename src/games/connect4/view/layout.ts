import { MathUtils, type Box3, type Vector3 } from 'three';
import { easeInOut, mix } from '../../../stage/easing';
import { levelOf, SIZE, xOf, zOf, type Side } from '../board';

export const MARBLE_RADIUS = 0.38;
export const RING_RADIUS = 0.42;
/** From the middle of a grid to its frame. */
export const GRID_REACH = 2.78;
export const BASE_REACH = 3.1;
export const BASE_HEIGHT = 0.42;
/** The default camera's yaw in degrees, which the set is dressed for. */
export const HOME_YAW = 22;

const SPACING = 1.4;
const LOWEST_GRID = BASE_HEIGHT + 0.36;
/** Tall enough that, from the default camera, no grid covers the one below. */
const GRID_GAP = 2.4;
const HOVER_GAP = 1.45;
/** A marble sits a little proud of its ring. */
const SEAT_HEIGHT = 0.09;
const SPREAD_STEP = 2 * BASE_REACH + 0.3;
const SPREAD_FROM_PITCH = MathUtils.degToRad(58);
const SPREAD_BY_PITCH = MathUtils.degToRad(84);
const DISH_DISTANCE = 6.7;

export const columnX = (column: number): number => (xOf(column) - (SIZE - 1) / 2) * SPACING;
export const columnZ = (column: number): number => (zOf(column) - (SIZE - 1) / 2) * SPACING;

/**
 * Where things are. From overhead a marble would hide those under it, so as the camera rises the grids slide apart
 * like nesting tables and lie in a row, the lowest on the left. Straight lines stay straight all the way.
 */
export class Layout {
  /** From 0, the standing tower, to 1, the row. */
  spread = 0;

  /** Returns whether the layout changed. */
  follow(cameraPitch: number): boolean {
    const before = this.spread;
    this.spread = easeInOut(MathUtils.inverseLerp(SPREAD_FROM_PITCH, SPREAD_BY_PITCH, cameraPitch));
    return this.spread !== before;
  }

  gridX(level: number): number {
    return (level - (SIZE - 1) / 2) * SPREAD_STEP * this.spread;
  }

  /** The grids come down late, once they are clear of each other. */
  gridY(level: number): number {
    return LOWEST_GRID + level * GRID_GAP * (1 - this.spread ** 3);
  }

  marbleY(level: number): number {
    return this.gridY(level) + SEAT_HEIGHT;
  }

  /** Where the cursor marble waits. */
  get hoverY(): number {
    return this.marbleY(SIZE - 1) + HOVER_GAP;
  }

  /** From overhead the cursor marble steps aside by this much along x and -z, to leave its cell in view. */
  get cursorAside(): number {
    return 0.4 * this.spread;
  }

  cellX(cell: number): number {
    return this.gridX(levelOf(cell)) + columnX(cell);
  }

  marbleCentre(cell: number, target: Vector3): Vector3 {
    return target.set(this.cellX(cell), this.marbleY(levelOf(cell)), columnZ(cell));
  }

  /** The spare marbles lie beside the tower, amber's on the left, and move round to make way for the row. */
  dishCentre(side: Side, target: Vector3): Vector3 {
    const away = mix(DISH_DISTANCE, BASE_REACH + 2.9, this.spread ** 4) * (side === 0 ? -1 : 1);
    const angle = MathUtils.degToRad(mix(HOME_YAW, 90, Math.sqrt(this.spread)));
    return target.set(away * Math.cos(angle), 0, -away * Math.sin(angle));
  }

  measure(bounds: Box3): void {
    const reach = mix(GRID_REACH - 0.3, BASE_REACH + 0.2, this.spread);
    bounds.min.set(this.gridX(0) - reach, 0, -reach);
    bounds.max.set(this.gridX(SIZE - 1) + reach, this.hoverY + 0.22, reach);
  }
}
