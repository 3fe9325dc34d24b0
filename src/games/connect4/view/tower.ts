import { Color } from 'three';
import { mix } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { CELLS, levelOf, SIZE } from '../board';
import { BASE_HEIGHT, columnX, columnZ, GRID_REACH, RING_RADIUS, type Layout } from './layout';
import {
  curtainModel,
  frameModel,
  paneModel,
  POST_REACH,
  ringModel,
  rodModel,
  tableModel,
  woodworkModel,
} from './models';
import { curtain, leather, walnut } from './textures';

const BRASS = new Color('#d9b36a');
const METAL = { metalness: 0.8, roughness: 0.36 };
const WIRE_RADIUS = 0.016;
const QUARTER = Math.PI / 2;

export function dressSet(stage: Stage): void {
  const scenery = true;
  stage.add('curtain', curtainModel(), { map: curtain(stage), unlit: true, side: 'back', scenery }).place();
  stage.add('table', tableModel(), { map: leather(stage), roughness: 0.85, shadow: false, scenery }).place();
  stage.add('woodwork', woodworkModel(), { map: walnut(stage), roughness: 0.42, scenery }).place();
}

/** The four brass grids on their posts. Each cell is a ring, which can be lit. */
export class Tower {
  /** How strongly each cell's ring shows its entry in `colors`, from 0 to 1. */
  readonly lit = new Float64Array(CELLS);
  readonly colors = Array.from({ length: CELLS }, () => new Color());
  private readonly layout: Layout;
  private readonly frames: Part;
  private readonly rods: Part;
  private readonly rings: Part;
  private readonly panes: Part;
  private readonly tint = new Color();

  constructor(stage: Stage, layout: Layout) {
    this.layout = layout;
    this.frames = stage.add('frames', frameModel(), { ...METAL, color: BRASS });
    this.rods = stage.add('wires and posts', rodModel(), { ...METAL, color: BRASS, scenery: true });
    this.rings = stage.add('rings', ringModel(), METAL);
    this.panes = stage.add('panes', paneModel(), {
      color: '#9cc4e0',
      blend: 'alpha',
      opacity: 0.045,
      unlit: true,
      side: 'both',
      scenery: true,
    });
    this.build();
  }

  /** Places what moves only when the layout does. */
  build(): void {
    const { layout, frames, rods, panes } = this;
    frames.clear();
    rods.clear();
    panes.clear();
    for (let level = 0; level < SIZE; level++) {
      const y = layout.gridY(level);
      frames.place(0, y, 0);
      panes.place(0, y, 0).alpha(1 - layout.fold);
      this.stringWires(level);
    }
    const height = layout.gridY(SIZE - 1) - BASE_HEIGHT;
    for (let corner = 0; corner < 4; corner++) {
      const x = corner & 1 ? POST_REACH : -POST_REACH;
      const z = corner & 2 ? POST_REACH : -POST_REACH;
      rods.place(x, BASE_HEIGHT, z).scale(0.036, height, 0.036);
    }
  }

  /** `brightness` dims the rings that are not lit. */
  drawRings(brightness: number): void {
    const { layout, rings, tint } = this;
    rings.clear();
    for (let cell = 0; cell < CELLS; cell++) {
      const level = levelOf(cell);
      const lit = this.lit[cell]!;
      tint
        .copy(BRASS)
        .multiplyScalar(brightness)
        .lerp(this.colors[cell]!, Math.min(1, lit * 2));
      rings.place(columnX(cell), layout.gridY(level), columnZ(cell));
      rings
        .scale(layout.size(level), 1 + lit * 0.6, layout.size(level))
        .tint(tint)
        .glow(lit * 0.6);
    }
  }

  /** Joins the rings to each other and to the frame. The upper wires thin away as the levels nest. */
  private stringWires(level: number): void {
    const { layout, rods } = this;
    const radius = mix(WIRE_RADIUS, level === 0 ? WIRE_RADIUS : 0, layout.fold);
    if (radius === 0) return;
    const y = layout.gridY(level);
    const ring = RING_RADIUS * layout.size(level);
    for (let row = 0; row < SIZE; row++) {
      for (let gap = 0; gap <= SIZE; gap++) {
        const from = gap === 0 ? -GRID_REACH : columnX(gap - 1) + ring;
        const length = (gap === SIZE ? GRID_REACH : columnX(gap) - ring) - from;
        rods.place(columnX(row), y, from).turn(0, QUARTER).scale(radius, length, radius);
        rods.place(from, y, columnX(row)).turn(QUARTER, QUARTER).scale(radius, length, radius);
      }
    }
  }
}
