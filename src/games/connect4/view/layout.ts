import { MathUtils, Vector3, type Box3 } from 'three';
import { easeInOut, lerp } from '../../../sdk';
import { CELLS, levelOf, SIZE, xOf, zOf, type Side } from '../board';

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

/** Within a grid, by cell or by column. */
export const COLUMN_X = Float64Array.from({ length: CELLS }, (_, cell) => (xOf(cell) - (SIZE - 1) / 2) * SPACING);
export const COLUMN_Z = Float64Array.from({ length: CELLS }, (_, cell) => (zOf(cell) - (SIZE - 1) / 2) * SPACING);

/**
 * Where things are. From overhead a marble would hide those under it, so as the camera rises the grids slide apart
 * like nesting tables and lie in a row, the lowest on the left. Straight lines stay straight all the way.
 */
export class Layout {
  /** From 0, the standing tower, to 1, the row. */
  spread = 0;
  /** By level. */
  readonly gridY = new Float64Array(SIZE);
  readonly marbleY = new Float64Array(SIZE);
  /** By cell. */
  readonly cellX = new Float64Array(CELLS);
  /** By side. */
  readonly dishes: Readonly<Record<Side, Vector3>> = [new Vector3(), new Vector3()];
  /** Where the cursor marble waits. */
  hoverY = 0;
  /** From overhead the cursor marble steps aside by this much along x and -z, to leave its cell in view. */
  cursorAside = 0;

  constructor() {
    this.arrange();
  }

  /** Returns whether the layout changed. */
  follow(pitch: number): boolean {
    const spread = easeInOut(MathUtils.inverseLerp(SPREAD_FROM_PITCH, SPREAD_BY_PITCH, pitch));
    if (spread === this.spread) return false;
    this.spread = spread;
    this.arrange();
    return true;
  }

  /** The level may lie between two. */
  gridX(level: number): number {
    return (level - (SIZE - 1) / 2) * SPREAD_STEP * this.spread;
  }

  marbleCentre(cell: number): Vector3 {
    return new Vector3(this.cellX[cell]!, this.marbleY[levelOf(cell)]!, COLUMN_Z[cell]!);
  }

  measure(bounds: Box3): void {
    const reach = lerp(GRID_REACH - 0.3, BASE_REACH + 0.2, this.spread);
    bounds.min.set(this.gridX(0) - reach, 0, -reach);
    bounds.max.set(this.gridX(SIZE - 1) + reach, this.hoverY + 0.22, reach);
  }

  private arrange(): void {
    const { spread, gridY, marbleY } = this;
    for (let level = 0; level < SIZE; level++) {
      // The grids come down late, once they are clear of each other.
      gridY[level] = LOWEST_GRID + level * GRID_GAP * (1 - spread ** 3);
      marbleY[level] = gridY[level]! + SEAT_HEIGHT;
    }
    for (let cell = 0; cell < CELLS; cell++) this.cellX[cell] = this.gridX(levelOf(cell)) + COLUMN_X[cell]!;
    this.hoverY = marbleY[SIZE - 1]! + HOVER_GAP;
    this.cursorAside = 0.4 * spread;
    // The spare marbles lie beside the tower, amber's on the left, and move round to make way for the row.
    const away = lerp(DISH_DISTANCE, BASE_REACH + 2.9, spread ** 4);
    const angle = MathUtils.degToRad(lerp(HOME_YAW, 90, Math.sqrt(spread)));
    this.dishes[0].copy(this.dishes[1].set(away * Math.cos(angle), 0, -away * Math.sin(angle))).negate();
  }
}
