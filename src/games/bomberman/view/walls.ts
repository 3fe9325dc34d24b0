import { easeOutBack, worldX, worldZ, type Grid, type Part } from '../../../sdk';
import { fallsAt } from '../closing';
import { WALL } from '../level';
import { wallModel } from '../models';
import type { State } from '../state';
import type { DrawContext } from './context';
import { isHuge, wallYaw } from './layout';
import { PALETTES, themeOf } from './themes';

const FALL_TICKS = 22;
/** Tints the walls that close an arena. */
const IRON = 0x8c6478;

/** The level's own walls, and those that fall to close an arena. */
export class Walls {
  private readonly context: DrawContext;
  private readonly built: Float32Array;
  private readonly part: Part;
  private standing = 0;

  constructor(context: DrawContext, grid: Grid, built: Float32Array) {
    this.context = context;
    this.built = built;
    this.part = context.stage.add('walls', wallModel(isHuge(grid)), { roughness: 0.75 });
  }

  draw(state: State, isStale: boolean): void {
    if (isStale) this.placeStanding(state);
    this.part.clear(this.standing);
    if (state.interlude > 0 || state.outcome !== 'playing' || state.clock < state.closesAt - FALL_TICKS) return;
    for (let index = state.closed; index < state.closing.length; index++) if (!this.placeFalling(state, index)) break;
  }

  private placeStanding(state: State): void {
    const { grid, levels, level } = state;
    const { cells } = this.context.visible;
    const stone = PALETTES[themeOf(state, level)].wall;
    this.part.clear();
    for (const cell of cells) {
      if (grid.cells[cell] === WALL) this.place(grid, cell, levels[level - 1]!.cells[cell] === WALL ? stone : IRON);
    }
    this.standing = this.part.count;
  }

  private place(grid: Grid, cell: number, color: number): void {
    const height = easeOutBack(this.built[cell]!) * this.context.presence;
    if (height < 0.01) return;
    this.part.place(worldX(grid, cell), 0, worldZ(grid, cell)).turn(wallYaw(cell)).scale(1, height, 1).tint(color);
  }

  /** Returns whether its fall has begun. */
  private placeFalling(state: State, index: number): boolean {
    const fallen = 1 - (fallsAt(state, index) - state.clock - this.context.lead) / FALL_TICKS;
    if (fallen <= 0) return false;
    const cell = state.closing[index]!;
    this.part
      .place(worldX(state.grid, cell), 3 * (1 - fallen * fallen), worldZ(state.grid, cell))
      .scale(easeOutBack(fallen * 3) + 1e-3)
      .tint(IRON);
    return true;
  }
}
