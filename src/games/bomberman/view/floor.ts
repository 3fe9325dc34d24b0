import { Color } from 'three';
import { cellX, cellY, easeInOut, OUTSIDE, type Grid, type Part } from '../../../sdk';
import { START_PAD } from '../colors';
import { startOf } from '../level';
import { MODES } from '../modes';
import type { State } from '../state';
import type { DrawContext } from './context';
import { addFlagstones, placeFlagstone } from './flagstones';
import { isBlock } from './layout';
import { PALETTES, themeOf } from './themes';

const SOOT = new Color(0x2a1c18);
const SOOT_SECONDS = 3;

function chequerOf(state: State, level: number): Color[] {
  const { floors } = PALETTES[themeOf(state, level)];
  return floors[(level - 1) % floors.length]!.map((shade) => new Color(shade));
}

/** The tiles, which blasts blacken for a while. */
export class Floor {
  private readonly context: DrawContext;
  private readonly built: Float32Array;
  private readonly tiles: Part;
  private readonly scorchedAt: Float32Array;
  /** The tiles that are placed on every frame, after the clean ones. */
  private sooty: number[] = [];
  private cleanCount = 0;
  private cleanAt = 0;
  private level = 0;
  private chequer: Color[] = [];
  private lastChequer: Color[] = [];
  private pad = OUTSIDE;

  constructor(context: DrawContext, grid: Grid, built: Float32Array) {
    this.context = context;
    this.built = built;
    this.tiles = addFlagstones(context.stage);
    this.scorchedAt = new Float32Array(grid.cells.length).fill(-SOOT_SECONDS);
  }

  /** It shows from the board's next refresh. */
  scorch(cell: number): void {
    this.scorchedAt[cell] = this.context.stage.time;
    this.cleanAt = this.scorchedAt[cell] + SOOT_SECONDS;
  }

  draw(state: State, isStale: boolean): void {
    if (state.level !== this.level) this.choosePaint(state);
    if (isStale || (this.sooty.length > 0 && this.context.stage.time >= this.cleanAt)) this.placeClean(state.grid);
    this.tiles.clear(this.cleanCount);
    for (const cell of this.sooty) this.place(state.grid, cell);
  }

  private choosePaint(state: State): void {
    const { level, levels, mode } = state;
    this.level = level;
    this.chequer = chequerOf(state, level);
    this.lastChequer = chequerOf(state, level > 1 ? level - 1 : levels.length);
    this.pad = MODES[mode].goal === 'survival' ? OUTSIDE : startOf(levels[level - 1]!);
  }

  private placeClean(grid: Grid): void {
    this.tiles.clear();
    this.sooty = [];
    for (const cell of this.context.visible.cells) {
      if (this.context.stage.time < this.scorchedAt[cell]! + SOOT_SECONDS) this.sooty.push(cell);
      else this.place(grid, cell);
    }
    this.cleanCount = this.tiles.count;
  }

  private place(grid: Grid, cell: number): void {
    const shade = (cellX(grid, cell) + cellY(grid, cell)) % 2;
    const soot = 1 - easeInOut((this.context.stage.time - this.scorchedAt[cell]!) / SOOT_SECONDS);
    const color = this.lastChequer[shade]!.clone().lerp(this.chequer[shade]!, this.built[cell]!);
    if (cell === this.pad) color.set(START_PAD);
    const covered = isBlock(grid, cell) ? this.built[cell]! * this.context.presence : 0;
    placeFlagstone(this.tiles, grid, cell, color.lerp(SOOT, soot * 0.6).multiplyScalar(1 - 0.75 * covered));
  }
}
