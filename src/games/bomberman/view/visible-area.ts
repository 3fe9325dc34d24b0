import { clamp, ScrollingWindow, worldX, worldZ, type GridSize, type Stage } from '../../../sdk';

/** Beyond this side, a level shown whole would be too small to play. */
const LONGEST_WHOLE_SIDE = 25;
/** Cells on each side of the hero that a scrolling level frames, and that it draws. */
const FRAMED = 6.5;
const DRAWN = 22;
/** The rim and the plinth under it. */
const MARGIN = 0.6;
/** Behind the far rim, for the arrow that stays over an online player's figure. */
const ARROW_ROOM = 1.6;

/** What the cameras frame and which cells are drawn: all of an ordinary level, and the hero's part of a large one. */
export class VisibleArea {
  readonly scrolls: boolean;
  cells: number[] = [];
  private readonly stage: Stage;
  private readonly size: GridSize;
  private readonly scrolling = new ScrollingWindow();
  /** The top left cell of those drawn. */
  private corner = 0;

  /** Several people at one screen see all of any level, since it cannot follow them all. */
  constructor(stage: Stage, size: GridSize, players: number, isOnline: boolean) {
    const { width, height } = size;
    const { area, reach } = this.scrolling;
    this.stage = stage;
    this.size = size;
    this.scrolls = (isOnline || players <= 1) && Math.max(width, height) > LONGEST_WHOLE_SIDE;
    area.min.set(-width / 2 - MARGIN, -0.3, -height / 2 - MARGIN - (isOnline ? ARROW_ROOM : 0));
    area.max.set(width / 2 + MARGIN, 0.9, height / 2 + MARGIN);
    if (this.scrolls) reach.setScalar(FRAMED);
    stage.focus.set(worldX(size, 0), 0, worldZ(size, 0));
    this.scrolling.frame(stage);
    this.list(this.scrolls ? 2 * DRAWN + 1 : Math.max(width, height));
  }

  /** Whether a cell is close enough to be worth effects. */
  isNear(cell: number): boolean {
    if (!this.scrolls) return true;
    const { bounds } = this.stage;
    const x = worldX(this.size, cell);
    const z = worldZ(this.size, cell);
    return Math.max(bounds.min.x - x, x - bounds.max.x, bounds.min.z - z, z - bounds.max.z) < FRAMED;
  }

  /** Follows the stage's focus, and returns whether `cells` changed. */
  update(): boolean {
    this.scrolling.frame(this.stage);
    if (!this.scrolls) return false;
    const { width, height } = this.size;
    const { focus } = this.stage;
    const side = 2 * DRAWN + 1;
    const left = clamp(Math.floor(focus.x + width / 2) - DRAWN, 0, Math.max(0, width - side));
    const top = clamp(Math.floor(focus.z + height / 2) - DRAWN, 0, Math.max(0, height - side));
    const corner = left + top * width;
    if (corner === this.corner) return false;
    this.corner = corner;
    this.list(side);
    return true;
  }

  private list(side: number): void {
    const { width, height } = this.size;
    this.cells = [];
    for (let y = 0; y < Math.min(height, side); y++) {
      for (let x = 0; x < Math.min(width, side); x++) this.cells.push(this.corner + x + y * width);
    }
  }
}
