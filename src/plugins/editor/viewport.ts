import type { GridSize } from '../../core/grid';
import type { LevelEditing, Spot } from '../../sdk/editing/contract';
import { clamp } from '../../stage/easing';
import type { Stage } from '../../stage/stage';

const MARGIN = 0.8;
/** Of the part of a board that a close view frames. */
const ASPECT = 1.45;
const LEAST_REACH = 3;
const HEIGHT = 0.6;

/** Which part of the board the camera frames, and the way between its spots and the scene. */
export class Viewport {
  private readonly editing: LevelEditing;
  private readonly board: { readonly sketch: GridSize };
  private wantedCentre: Spot = { x: 0, y: 0 };
  /** Half the depth that is framed; infinite for as much as can be. */
  private wantedReach = Infinity;

  constructor(editing: LevelEditing, board: { readonly sketch: GridSize }) {
    this.editing = editing;
    this.board = board;
  }

  /** Where spot (0, 0) lies in the scene, with `y` along the scene's z. */
  get origin(): Spot {
    const { width, height } = this.size;
    return this.editing.spots === 'cells' ? { x: (1 - width) / 2, y: (1 - height) / 2 } : { x: 0, y: 0 };
  }

  /** The middle of the view, in spots. */
  get centre(): Spot {
    return this.withinBoard(this.wantedCentre);
  }

  private get size(): GridSize {
    return this.board.sketch;
  }

  private get widestReach(): number {
    const { width, height } = this.editing.widestView ?? this.size;
    const [across, down] = [Math.min(width, this.size.width), Math.min(height, this.size.height)];
    return Math.max((across / 2 + MARGIN) / ASPECT, down / 2 + MARGIN);
  }

  private get reach(): number {
    return Math.min(this.wantedReach, this.widestReach);
  }

  /** Half the width and depth that are framed. */
  private get half(): Spot {
    const { size, reach } = this;
    return { x: Math.min(size.width / 2 + MARGIN, reach * ASPECT), y: Math.min(size.height / 2 + MARGIN, reach) };
  }

  holds({ x, y }: Spot): boolean {
    // A cell reaches half a unit from its spot, and a floor is as forgiving at its border.
    const inset = this.editing.spots === 'cells' ? 0.5 : -0.5;
    return x >= -0.5 && y >= -0.5 && x <= this.size.width - inset && y <= this.size.height - inset;
  }

  pan(right: number, down: number): void {
    const { x, y } = this.centre;
    this.wantedCentre = this.withinBoard({ x: x + right, y: y + down });
  }

  /** A factor under 1 goes closer. The spot `about` keeps its place on screen. */
  zoom(factor: number, about: Spot = this.centre): void {
    const { x, y } = this.centre;
    const before = this.reach;
    const wanted = Math.max(LEAST_REACH, before * factor);
    this.wantedReach = wanted < this.widestReach ? wanted : Infinity;
    const share = 1 - this.reach / before;
    this.wantedCentre = this.withinBoard({ x: x + (about.x - x) * share, y: y + (about.y - y) * share });
  }

  /** Pans no further than it takes to bring a spot into view. */
  reveal({ x, y }: Spot): void {
    const { centre, half } = this;
    const beyond = (offset: number, reach: number): number => offset - clamp(offset, 1.5 - reach, reach - 1.5);
    this.pan(beyond(x - centre.x, half.x), beyond(y - centre.y, half.y));
  }

  frame({ bounds, focus }: Pick<Stage, 'bounds' | 'focus'>): void {
    const { origin, centre, half } = this;
    focus.set(origin.x + centre.x, 0, origin.y + centre.y);
    bounds.min.set(focus.x - half.x, 0, focus.z - half.y);
    bounds.max.set(focus.x + half.x, HEIGHT, focus.z + half.y);
  }

  /** The nearest centre from which the view shows no more than a margin beyond the board. */
  private withinBoard({ x, y }: Spot): Spot {
    const { size, half } = this;
    const corner = this.editing.spots === 'cells' ? -0.5 : 0;
    return {
      x: clamp(x, corner - MARGIN + half.x, corner + size.width + MARGIN - half.x),
      y: clamp(y, corner - MARGIN + half.y, corner + size.height + MARGIN - half.y),
    };
  }
}
