import { Color } from 'three';
import { lerp, type Part, type Stage } from '../../../sdk';
import { CELLS, levelOf, SIZE } from '../board';
import { BASE_HEIGHT, BASE_REACH, COLUMN_X, COLUMN_Z, GRID_REACH, RING_RADIUS, type Layout } from './layout';
import {
  baseModel,
  curtainModel,
  dishModel,
  frameModel,
  paneModel,
  POST_REACH,
  ringModel,
  rodModel,
  tableModel,
} from './models';
import { curtain, tableTop, walnut } from './textures';
import type { WinningLine } from './winning-line';

const BRASS = new Color('#e0bf80');
/** Duller than the frames, so that empty cells stand back from the marbles. */
const OLD_BRASS = new Color('#c2ad82');
const METAL = { metalness: 0.9, roughness: 0.32 };
const WIRE_RADIUS = 0.014;
const POST_RADIUS = 0.03;
const QUARTER = Math.PI / 2;

/** The four brass grids on their base, and the studio round them. Each cell is a ring, which can be lit. */
export class Tower {
  /** How strongly each cell's ring shows its entry in `colors`, from 0 to about 1. */
  readonly lit = new Float64Array(CELLS);
  readonly colors = Array.from({ length: CELLS }, () => OLD_BRASS);
  private readonly layout: Layout;
  private readonly line: WinningLine;
  private readonly curtain: Part;
  private readonly table: Part;
  private readonly bases: Part;
  private readonly dishes: Part;
  private readonly frames: Part;
  private readonly rods: Part;
  private readonly rings: Part;
  private readonly panes: Part;

  constructor(stage: Stage, layout: Layout, line: WinningLine) {
    this.layout = layout;
    this.line = line;
    const scenery = true;
    const wood = { map: walnut(stage), roughness: 0.45, scenery };
    this.curtain = stage.add('curtain', curtainModel(), { map: curtain(stage), unlit: true, side: 'back', scenery });
    this.table = stage.add('table', tableModel(), { map: tableTop(stage), roughness: 0.9, shadow: false, scenery });
    this.bases = stage.add('base', baseModel(), wood);
    this.dishes = stage.add('dishes', dishModel(), wood);
    this.frames = stage.add('frames', frameModel(), { ...METAL, color: BRASS });
    this.rods = stage.add('wires and posts', rodModel(), { ...METAL, color: OLD_BRASS, scenery });
    this.rings = stage.add('rings', ringModel(), METAL);
    const smoked = { color: '#30485f', blend: 'alpha', opacity: 0.58, unlit: true, side: 'both' } as const;
    this.panes = stage.add('panes', paneModel(), { ...smoked, scenery });
    this.build();
    this.drawRings();
  }

  /** Places what moves only when the layout does. */
  build(): void {
    const { layout } = this;
    const extension = lerp(1, 1.55, Math.sqrt(layout.spread));
    this.table.clear().place().scale(extension, 1, extension);
    for (const part of [this.bases, this.dishes, this.frames, this.rods, this.panes]) part.clear();
    for (const side of [0, 1] as const) this.dishes.place(layout.dishes[side].x, 0, layout.dishes[side].z);
    for (let level = 0; level < SIZE; level++) {
      this.frames.place(layout.gridX(level), layout.gridY[level]!, 0);
      this.panes.place(layout.gridX(level), layout.gridY[level]! - 0.03, 0).alpha(1 - layout.spread);
      this.stringWires(level);
      // In the tower the four stands are in one place, and the tallest serves for all.
      if (layout.spread > 0 || level === SIZE - 1) this.raiseStand(level);
    }
  }

  /** The curtain turns with the camera, so that its dark stretch is always behind the board. */
  hangCurtain(yaw: number): void {
    const brightness = new Color().setScalar(lerp(this.line.restBrightness, 1, 0.5));
    this.curtain.clear().place().turn(yaw).tint(brightness);
  }

  drawRings(): void {
    const { layout, rings } = this;
    const unlit = OLD_BRASS.clone().multiplyScalar(lerp(this.line.restBrightness, 1, 0.25));
    const tint = new Color();
    rings.clear();
    this.lit.forEach((lit, cell) => {
      rings.place(layout.cellX[cell]!, layout.gridY[levelOf(cell)]!, COLUMN_Z[cell]!).glow(lit * 0.5);
      rings.tint(tint.lerpColors(unlit, this.colors[cell]!, Math.min(1, lit * 2)));
    });
    if (layout.spread > 0) for (let level = 0; level < SIZE; level++) this.numberGrid(level);
  }

  /** Small rings in front of a grid count its level, which its height no longer tells. */
  private numberGrid(level: number): void {
    const { layout, rings } = this;
    const size = 0.42 * layout.spread;
    for (let pip = 0; pip <= level; pip++) {
      rings.place(layout.gridX(level) + (pip - level / 2) * 0.5, 0.05, BASE_REACH + 0.42);
      rings.scale(size, 1, size).tint(BRASS).glow(0.3);
    }
  }

  private raiseStand(level: number): void {
    const { layout, rods } = this;
    const middle = layout.gridX(level);
    // Each base is a hair lower than the next, so that their tops do not flicker as they part.
    this.bases.place(middle, (level - SIZE + 1) * 0.03, 0);
    const foot = BASE_HEIGHT / 2;
    for (const x of [-POST_REACH, POST_REACH]) {
      for (const z of [-POST_REACH, POST_REACH]) {
        rods.place(middle + x, foot, z).scale(POST_RADIUS, layout.gridY[level]! - foot, POST_RADIUS);
      }
    }
  }

  /** Joins the rings to each other and to the frame. */
  private stringWires(level: number): void {
    const { layout, rods } = this;
    const middle = layout.gridX(level);
    const y = layout.gridY[level]!;
    for (let row = 0; row < SIZE; row++) {
      for (let gap = 0; gap <= SIZE; gap++) {
        const from = gap === 0 ? -GRID_REACH : COLUMN_X[gap - 1]! + RING_RADIUS;
        const length = (gap === SIZE ? GRID_REACH : COLUMN_X[gap]! - RING_RADIUS) - from;
        rods.place(middle + COLUMN_X[row]!, y, from);
        rods.turn(0, QUARTER).scale(WIRE_RADIUS, length, WIRE_RADIUS);
        rods.place(middle + from, y, COLUMN_X[row]!);
        rods.turn(QUARTER, QUARTER).scale(WIRE_RADIUS, length, WIRE_RADIUS);
      }
    }
  }
}
