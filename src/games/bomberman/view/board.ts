import { cellX, cellY, clamp, type Grid } from '../../../sdk';
import type { Forecast } from '../forecast';
import type { Theme } from '../level';
import type { State } from '../state';
import { Crates } from './crates';
import { Floor } from './floor';
import type { DrawContext } from './context';
import { Walls } from './walls';

const BUILD_SECONDS = 0.8;

/** The floor, the walls and the crates. Each places what stands still only when that changes, and the rest after it. */
export class Board {
  readonly floor: Floor;
  readonly crates: Crates;
  private readonly walls: Walls;
  private readonly context: DrawContext;
  /** For each cell, from 0 to 1 as a new level rises in a wave that spreads from the start. */
  private readonly built: Float32Array;
  private age = BUILD_SECONDS;
  private wasRearranged = true;
  private isStale = false;

  constructor(context: DrawContext, grid: Grid, themes: readonly Theme[]) {
    this.context = context;
    this.built = new Float32Array(grid.cells.length).fill(1);
    this.floor = new Floor(context, grid, this.built);
    this.walls = new Walls(context, grid, this.built);
    this.crates = new Crates(context, grid, this.built, themes);
  }

  /** Raises a new level from the floor. */
  rebuild(): void {
    this.age = 0;
  }

  /** Tells the board that a blast or a falling wall has changed the grid. */
  refresh(): void {
    this.isStale = true;
  }

  draw(state: State, forecast: Forecast, seconds: number): void {
    const isRising = this.age < BUILD_SECONDS;
    this.age += seconds;
    if (isRising) for (let cell = 0; cell < this.built.length; cell++) this.raise(state.grid, cell);
    const isRearranged = this.context.visible.update() || isRising || this.context.presence < 1;
    // Each is placed once more after it stops changing, to come to rest exactly.
    const isStale = isRearranged || this.wasRearranged || this.isStale;
    this.wasRearranged = isRearranged;
    this.isStale = false;
    this.floor.draw(state, isStale);
    this.walls.draw(state, isStale);
    this.crates.draw(state, forecast, isStale, seconds);
  }

  private raise(grid: Grid, cell: number): void {
    const delay = (cellX(grid, cell) + cellY(grid, cell)) / (grid.width + grid.height);
    this.built[cell] = clamp((this.age / BUILD_SECONDS) * 2 - delay, 0, 1);
  }
}
