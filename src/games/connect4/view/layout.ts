import { MathUtils, Vector3, type Box3 } from 'three';
import { easeInOut, lerp } from '../../../sdk';
import { CELLS, levelOf, SIZE, xOf, zOf, type Side } from '../board';

export const MARBLE_RADIUS = 0.63;
/** The size of a marble in its dish, beside one in play. */
export const SPARE_SIZE = 0.5;
export const BASE_HEIGHT = 0.5;
export const RIM_WIDTH = 0.2;
/** The default camera's yaw in degrees. */
export const HOME_YAW = 22;

/** From cell to cell across the view and into it, and from tray to tray, so that none covers the marbles below. */
const WIDE = { across: 3.3, into: 1.75, gap: 2.7 };
const UPRIGHT = { across: 1.7, into: 1.7, gap: 4 };
const SPREAD_CELL = 1.55;
const LOWEST_TRAY = BASE_HEIGHT + 0.12;
const HOVER_GAP = 1.35;
const SEAT_HEIGHT = 0.36;
const SPREAD_STEP = SIZE * SPREAD_CELL + 1.5;
const SPREAD_FROM_PITCH = MathUtils.degToRad(58);
const SPREAD_BY_PITCH = MathUtils.degToRad(84);

/** Within a tray, in cells from its middle, by cell or by column. */
export const COLUMN_X = Float64Array.from({ length: CELLS }, (_, cell) => xOf(cell) - (SIZE - 1) / 2);
export const COLUMN_Z = Float64Array.from({ length: CELLS }, (_, cell) => zOf(cell) - (SIZE - 1) / 2);

/**
 * Where things are. Four trays take up a window's height, so they are drawn out along whichever side faces the camera.
 * From overhead a marble would hide those under it, so as the camera rises the trays slide apart like nesting tables
 * and lie in a row, the lowest on the left. Straight lines stay straight all the way.
 */
export class Layout {
  /** From 0, the standing tower, to 1, the row. */
  spread = 0;
  yaw = MathUtils.degToRad(HOME_YAW);
  /** A cell's sides. */
  stepX = 0;
  stepZ = 0;
  /** From the middle of a tray to the middle of its rim. */
  reachX = 0;
  reachZ = 0;
  /** By level. */
  readonly trayY = new Float64Array(SIZE);
  readonly marbleY = new Float64Array(SIZE);
  /** By side. */
  readonly dishes: Readonly<Record<Side, Vector3>> = [new Vector3(), new Vector3()];
  /** Where the cursor marble waits. */
  hoverY = 0;
  /** From overhead the cursor marble steps aside by this much along x and -z, to leave its cell in view. */
  cursorAside = 0;
  private isUpright = false;

  constructor() {
    this.arrange();
  }

  /** Returns whether the layout changed. */
  follow({ yaw, pitch }: { yaw: number; pitch: number }, isUpright: boolean): boolean {
    const spread = easeInOut(MathUtils.inverseLerp(SPREAD_FROM_PITCH, SPREAD_BY_PITCH, pitch));
    if (spread === this.spread && yaw === this.yaw && isUpright === this.isUpright) return false;
    Object.assign(this, { spread, yaw, isUpright });
    this.arrange();
    return true;
  }

  /** The level may lie between two. */
  trayX(level: number): number {
    return (level - (SIZE - 1) / 2) * SPREAD_STEP * this.spread;
  }

  /** The middle of a cell, on its tray. */
  seat(cell: number): Vector3 {
    const level = levelOf(cell);
    const x = this.trayX(level) + COLUMN_X[cell]! * this.stepX;
    return new Vector3(x, this.trayY[level]!, COLUMN_Z[cell]! * this.stepZ);
  }

  marbleCentre(cell: number): Vector3 {
    return this.seat(cell).setY(this.marbleY[levelOf(cell)]!);
  }

  measure(bounds: Box3): void {
    // With room for the coordinates.
    const [x, z] = [this.reachX + 1, this.reachZ + lerp(0.6, 1.2, this.spread)];
    bounds.min.set(this.trayX(0) - x - 0.2 * this.spread, this.isUpright ? -0.3 : 0.3, -z);
    bounds.max.set(this.trayX(SIZE - 1) + x + 0.2 * this.spread, this.hoverY - 0.2, z);
  }

  private arrange(): void {
    const { spread, trayY, marbleY } = this;
    const { across, into, gap } = this.isUpright ? UPRIGHT : WIDE;
    const sideOn = MathUtils.smoothstep(Math.sin(this.yaw) ** 2, 0.2, 0.8);
    this.stepX = lerp(lerp(across, into, sideOn), SPREAD_CELL, Math.sqrt(spread));
    this.stepZ = lerp(lerp(into, across, sideOn), SPREAD_CELL, Math.sqrt(spread));
    this.reachX = (SIZE * this.stepX + RIM_WIDTH) / 2;
    this.reachZ = (SIZE * this.stepZ + RIM_WIDTH) / 2;
    for (let level = 0; level < SIZE; level++) {
      // The trays come down late, once they are clear of each other.
      trayY[level] = LOWEST_TRAY + level * gap * (1 - spread ** 3);
      marbleY[level] = trayY[level]! + SEAT_HEIGHT;
    }
    this.hoverY = marbleY[SIZE - 1]! + HOVER_GAP;
    this.cursorAside = 0.4 * spread;
    // The spare marbles lie beside the tower, amber's on the left, and move round to make way for the row.
    const away = lerp(Math.hypot(this.reachX, this.reachZ) + 2.5, 6.6, spread ** 4);
    const angle = MathUtils.degToRad(lerp(HOME_YAW - 14, 90, Math.sqrt(spread)));
    this.dishes[0].copy(this.dishes[1].set(away * Math.cos(angle), 0, -away * Math.sin(angle))).negate();
  }
}
