import { MathUtils, type Box3, type Vector3 } from 'three';
import { easeInOut, mix } from '../../../stage/easing';
import { levelOf, SIZE, xOf, zOf, type Side } from '../board';

export const SPACING = 1.4;
export const MARBLE_RADIUS = 0.37;
export const RING_RADIUS = 0.41;
/** From the middle of a grid to its frame. */
export const GRID_REACH = 2.78;
export const BASE_REACH = 3.2;
export const BASE_HEIGHT = 0.46;
/** The default camera's yaw in degrees, which the set is dressed for. */
export const HOME_YAW = 22;
/** The cursor marble waits on a level of its own, above the grids. */
export const HOVER_LEVEL = SIZE;

const LOWEST_GRID = BASE_HEIGHT + 0.42;
/** Tall enough that, from the default camera, no grid covers the one below. */
const GRID_GAP = 2.15;
const HOVER_GAP = 1.65;
const FOLDED_GAP = 0.5;
/** The size of each level's marbles and rings from overhead, and then the cursor marble's. */
const NESTED_SIZES = [1.62, 1.28, 0.94, 0.6, 0.62];
const FOLD_PITCHES = [MathUtils.degToRad(52), MathUtils.degToRad(82)] as const;
const DISH_DISTANCE = 6.7;

export const columnX = (column: number): number => (xOf(column) - (SIZE - 1) / 2) * SPACING;
export const columnZ = (column: number): number => (zOf(column) - (SIZE - 1) / 2) * SPACING;

/** Each side's spare marbles lie beside the board: amber's on the viewer's left. */
export function dishCentre(side: Side): { x: number; z: number } {
  const across = side === 0 ? -DISH_DISTANCE : DISH_DISTANCE;
  const yaw = MathUtils.degToRad(HOME_YAW);
  return { x: across * Math.cos(yaw), z: -across * Math.sin(yaw) };
}

/**
 * Where the levels are. From overhead a marble would hide those under it, so as the camera rises the tower folds
 * down and the levels nest: each column becomes a target whose outer band is the lowest marble.
 */
export class Layout {
  /** From 0, the standing tower, to 1, fully nested. */
  fold = 0;

  /** Returns whether the layout changed. */
  follow(cameraPitch: number): boolean {
    const before = this.fold;
    this.fold = easeInOut(MathUtils.inverseLerp(...FOLD_PITCHES, cameraPitch));
    return this.fold !== before;
  }

  gridY(level: number): number {
    const standing = level === HOVER_LEVEL ? (SIZE - 1) * GRID_GAP + HOVER_GAP : level * GRID_GAP;
    return LOWEST_GRID + mix(standing, level * FOLDED_GAP, this.fold);
  }

  size(level: number): number {
    return mix(1, NESTED_SIZES[level]!, this.fold);
  }

  /** A marble sits a little proud of its ring. */
  marbleY(level: number): number {
    return this.gridY(level) + 0.09;
  }

  /** From overhead the cursor marble steps aside by this much along x and -z, to leave its column in view. */
  get cursorAside(): number {
    return 0.5 * this.fold;
  }

  marbleCentre(cell: number, target: Vector3): Vector3 {
    return target.set(columnX(cell), this.marbleY(levelOf(cell)), columnZ(cell));
  }

  measure(bounds: Box3): void {
    const reach = mix(GRID_REACH, BASE_REACH, this.fold);
    bounds.min.set(-reach, -0.25, -reach);
    bounds.max.set(reach, this.gridY(HOVER_LEVEL) + 0.2, reach);
  }
}
