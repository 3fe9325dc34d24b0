import { worldX, worldZ, type GridSize } from '../../../core/grid';
import { clamp } from '../../../stage/easing';
import type { Stage } from '../../../stage/stage';

/** Beyond this side, a level shown whole would be too small to play. */
const LONGEST_WHOLE_SIDE = 25;
/** Cells on each side of the hero that a scrolling level frames, and that it draws. */
const FRAMED = 6.5;
const DRAWN = 22;
/** The rim and the plinth under it. */
const MARGIN = 0.6;

/** What the cameras frame and which cells are drawn: all of an ordinary level, and the hero's part of a large one. */
export class Sight {
  readonly scrolls: boolean;
  readonly cells: number[] = [];
  private readonly stage: Stage;
  private readonly size: GridSize;
  private column = -1;
  private row = -1;

  /** Several people at one screen see all of any level, since it cannot follow them all. */
  constructor(stage: Stage, size: GridSize, people = 1) {
    this.stage = stage;
    this.size = size;
    this.scrolls = people <= 1 && Math.max(size.width, size.height) > LONGEST_WHOLE_SIDE;
    stage.focus.set(worldX(size, 0), 0, worldZ(size, 0));
    this.frame();
  }

  /** Whether a cell is close enough to be worth effects. */
  isNear(cell: number): boolean {
    const { bounds } = this.stage;
    const x = worldX(this.size, cell);
    const z = worldZ(this.size, cell);
    return Math.max(bounds.min.x - x, x - bounds.max.x, bounds.min.z - z, z - bounds.max.z) < FRAMED;
  }

  /** Follows the stage's focus, and returns whether `cells` changed. */
  update(): boolean {
    this.frame();
    const { width, height } = this.size;
    const { focus } = this.stage;
    const column = this.scrolls ? Math.floor(focus.x + width / 2) : 0;
    const row = this.scrolls ? Math.floor(focus.z + height / 2) : 0;
    if (column === this.column && row === this.row) return false;
    this.column = column;
    this.row = row;

    const side = this.scrolls ? 2 * DRAWN + 1 : Math.max(width, height);
    const left = clamp(column - DRAWN, 0, Math.max(0, width - side));
    const top = clamp(row - DRAWN, 0, Math.max(0, height - side));
    this.cells.length = 0;
    for (let y = top; y < Math.min(height, top + side); y++) {
      for (let x = left; x < Math.min(width, left + side); x++) this.cells.push(x + y * width);
    }
    return true;
  }

  private frame(): void {
    const { bounds, focus } = this.stage;
    const edgeX = this.size.width / 2 + MARGIN;
    const edgeZ = this.size.height / 2 + MARGIN;
    const reachX = this.scrolls ? Math.min(edgeX, FRAMED) : edgeX;
    const reachZ = this.scrolls ? Math.min(edgeZ, FRAMED) : edgeZ;
    const x = clamp(focus.x, reachX - edgeX, edgeX - reachX);
    const z = clamp(focus.z, reachZ - edgeZ, edgeZ - reachZ);
    bounds.min.set(x - reachX, -0.3, z - reachZ);
    bounds.max.set(x + reachX, 0.9, z + reachZ);
  }
}
