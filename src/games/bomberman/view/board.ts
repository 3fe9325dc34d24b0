import { cellX, cellY, clamp, type Grid } from '../../../sdk';
import type { Forecast } from '../forecast';
import { BOMB, FREE, type Theme } from '../level';
import type { State } from '../state';
import { Crates } from './crates';
import { Floor } from './floor';
import { Footing } from './footing';
import type { DrawContext } from './context';
import { Walls } from './walls';

const BUILD_SECONDS = 0.8;

/** The floor, the walls and the crates. Each places what stands still only when that changes, and the rest after it. */
export class Board {
  readonly floor: Floor;
  readonly crates: Crates;
  private readonly walls: Walls;
  private readonly footing: Footing;
  private readonly context: DrawContext;
  /** For each cell, from 0 to 1 as a new level rises in a wave that spreads from the start. */
  private readonly built: Float32Array;
  /** The walls and crates as they were last placed. */
  private readonly placed: Uint8Array;
  private placedLevel = 0;
  private age = BUILD_SECONDS;
  private wasRearranged = true;
  private isStale = false;

  constructor(context: DrawContext, grid: Grid, themes: readonly Theme[]) {
    this.context = context;
    this.built = new Float32Array(grid.cells.length).fill(1);
    this.placed = new Uint8Array(grid.cells.length);
    this.floor = new Floor(context, grid, this.built);
    this.footing = new Footing(context.stage);
    this.walls = new Walls(context, grid, this.built);
    this.crates = new Crates(context, grid, this.built, themes);
  }

  /** Raises a new level from the floor. */
  rebuild(): void {
    this.age = 0;
  }

  /** Tells the board that a blast has scorched the floor. */
  refresh(): void {
    this.isStale = true;
  }

  draw(state: State, forecast: Forecast, seconds: number): void {
    const isRising = this.age < BUILD_SECONDS;
    this.age += seconds;
    if (isRising) for (let cell = 0; cell < this.built.length; cell++) this.raise(state.grid, cell);
    const isRearranged = this.context.visible.update() || isRising || this.context.presence < 1;
    // Each is placed once more after it stops changing, to come to rest exactly.
    const isStale = this.catchUp(state) || isRearranged || this.wasRearranged || this.isStale;
    this.wasRearranged = isRearranged;
    this.isStale = false;
    this.floor.draw(state, isStale);
    this.walls.draw(state, isStale);
    this.crates.draw(state, forecast, isStale, seconds);
    if (!isStale) return;
    const { visible, presence } = this.context;
    this.footing.place(state.grid, visible.cells, (cell) => this.built[cell]! * presence);
  }

  /** Returns whether the walls or crates have changed. No event says so when a prediction is corrected. */
  private catchUp({ grid, level }: State): boolean {
    let hasChanged = level !== this.placedLevel;
    this.placedLevel = level;
    for (const cell of this.context.visible.cells) {
      const piece = grid.cells[cell] === BOMB ? FREE : grid.cells[cell]!;
      hasChanged ||= piece !== this.placed[cell];
      this.placed[cell] = piece;
    }
    return hasChanged;
  }

  private raise(grid: Grid, cell: number): void {
    const delay = (cellX(grid, cell) + cellY(grid, cell)) / (grid.width + grid.height);
    this.built[cell] = clamp((this.age / BUILD_SECONDS) * 2 - delay, 0, 1);
  }
}
