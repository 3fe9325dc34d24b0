import {
  addShades,
  DIRECTIONS,
  neighbour,
  OUTSIDE,
  STEP_X,
  STEP_Y,
  worldX,
  worldZ,
  type Grid,
  type Part,
  type Stage,
} from '../../../sdk';
import { isBlock, yawOf } from './layout';

const SHADE = 0x04060e;

/** The darkness at the foot of blocks and of the rim. It lies on open floor alone, since a hidden pixel costs too. */
export class Footing {
  private readonly part: Part;

  constructor(stage: Stage) {
    this.part = addShades(stage, 'contact shadows', 0.5);
  }

  /** `sizeOf` says how far the block on a cell has risen. */
  place(grid: Grid, cells: Iterable<number>, sizeOf: (cell: number) => number): void {
    this.part.clear();
    for (const cell of cells) {
      if (isBlock(grid, cell)) continue;
      for (const side of DIRECTIONS) {
        const next = neighbour(grid, cell, side);
        if (next !== OUTSIDE && !isBlock(grid, next)) continue;
        this.part
          .place(worldX(grid, cell) + 0.62 * STEP_X[side], 0.01, worldZ(grid, cell) + 0.62 * STEP_Y[side])
          .turn(yawOf(side))
          .scale(1.5, 1, 1.05)
          .tint(SHADE)
          .alpha(0.75 * (next === OUTSIDE ? 1 : sizeOf(next)));
      }
    }
  }
}
