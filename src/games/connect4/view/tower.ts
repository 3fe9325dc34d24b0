import { Color, MathUtils } from 'three';
import { lerp, type Part, type Stage } from '../../../sdk';
import { CELLS, SIZE, xOf, zOf } from '../board';
import { BASE_HEIGHT, type Layout } from './layout';
import {
  BASE_SIDE,
  baseModel,
  collarModel,
  dishModel,
  postModel,
  rimModel,
  ringModel,
  shadowModel,
  tileModel,
} from './models';
import { softShadow, walnut } from './textures';
import type { WinningLine } from './winning-line';

const BRASS = new Color('#e6bd6e');
/** Duller than the rims, so that empty cells stand back from the marbles. */
const OLD_BRASS = new Color('#9c865c');
const SLATES = [new Color('#566d92'), new Color('#2d3c58')] as const;
const METAL = { metalness: 0.75, roughness: 0.34, shadow: false };
const QUARTER = Math.PI / 2;

/** Four chequered trays in brass rims on a wooden base. Each cell is a tile with a brass ring, and both can be lit. */
export class Tower {
  /** How strongly each cell shows its entry in `colors`, from 0 to about 1. */
  readonly lit = new Float64Array(CELLS);
  readonly colors = Array.from({ length: CELLS }, () => OLD_BRASS);
  /** The light that each cell's marble throws on its tile, from 0 to 1, and its colour. */
  readonly filled = new Float64Array(CELLS);
  readonly fillColors = Array.from({ length: CELLS }, () => OLD_BRASS);
  private readonly layout: Layout;
  private readonly line: WinningLine;
  private readonly shadows: Part;
  private readonly bases: Part;
  private readonly dishes: Part;
  private readonly tiles: Part;
  private readonly rims: Part;
  private readonly posts: Part;
  private readonly collars: Part;
  private readonly rings: Part;

  constructor(stage: Stage, layout: Layout, line: WinningLine) {
    this.layout = layout;
    this.line = line;
    const scenery = true;
    const wood = { map: walnut(stage), roughness: 0.4, scenery };
    this.shadows = stage.add('shadows', shadowModel(), {
      map: softShadow(stage),
      blend: 'alpha',
      unlit: true,
      scenery,
    });
    this.bases = stage.add('base', baseModel(), { ...wood, shadow: false });
    this.dishes = stage.add('dishes', dishModel(), wood);
    this.tiles = stage.add('tiles', tileModel(), { unlit: true, side: 'both', scenery });
    this.rims = stage.add('frames', rimModel(), { ...METAL, color: BRASS });
    this.posts = stage.add('posts', postModel(), { ...METAL, color: BRASS, scenery });
    this.collars = stage.add('collars', collarModel(), { ...METAL, color: BRASS, scenery });
    this.rings = stage.add('rings', ringModel(), METAL);
    this.build();
    this.drawCells();
  }

  /** Places what moves only when the layout does. */
  build(): void {
    const { layout, rims } = this;
    const { reachX, reachZ } = layout;
    for (const part of [this.shadows, this.bases, this.dishes, rims, this.posts, this.collars]) part.clear();
    for (const side of [0, 1] as const) {
      const { x, z } = layout.dishes[side];
      this.dishes.place(x, 0, z);
      this.shadows.place(x + 0.2, 0.04, z).scale(2.2);
    }
    for (let level = 0; level < SIZE; level++) {
      const [x, y] = [layout.trayX(level), layout.trayY[level]!];
      for (const side of [-1, 1]) {
        rims.place(x, y, side * reachZ).turn(QUARTER);
        rims.scale(1, 1, reachX);
        rims.place(x + side * reachX, y, 0).scale(1, 1, reachZ);
        for (const end of [-1, 1]) this.collars.place(x + side * reachX, y, end * reachZ);
      }
      // In the tower the four stands are in one place, and the tallest serves for all.
      if (layout.spread > 0 || level === SIZE - 1) this.raiseStand(level);
    }
  }

  drawCells(): void {
    const { layout, rings, tiles } = this;
    const brightness = lerp(this.line.restBrightness, 1, 0.25);
    const tint = new Color();
    rings.clear();
    tiles.clear();
    this.lit.forEach((lit, cell) => {
      const { x, y, z } = layout.seat(cell);
      const color = this.colors[cell]!;
      tint.copy(OLD_BRASS).multiplyScalar(brightness);
      rings.place(x, y, z).glow(lit * 0.4);
      rings.tint(tint.lerp(color, Math.min(1, lit * 2)));
      tint.copy(SLATES[(xOf(cell) + zOf(cell)) % 2]!).lerp(color, 0.3 * lit * lit);
      tint.lerp(this.fillColors[cell]!.clone().multiplyScalar(0.17), 0.92 * this.filled[cell]!);
      tiles.place(x, y, z).scale(layout.stepX, 1, layout.stepZ);
      tiles.tint(tint.multiplyScalar(lerp(brightness, 1.3, Math.min(1, this.line.shines[cell]!))));
    });
  }

  private raiseStand(level: number): void {
    const { reachX, reachZ, yaw, trayY, spread } = this.layout;
    const middle = this.layout.trayX(level);
    const margin = lerp(0.5, 0.2, spread);
    // Each base is a hair lower than the next, so that their tops do not flicker as they part.
    this.bases.place(middle, (level - SIZE + 1) * 0.03, 0);
    this.bases.scale((2 * (reachX + margin)) / BASE_SIDE, 1, (2 * (reachZ + margin)) / BASE_SIDE);
    this.shadows.place(middle + 0.2, 0.04, 0).scale(1.4 * (reachX + margin), 1, 1.5 * (reachZ + margin));
    for (const x of [-1, 1]) {
      for (const z of [-1, 1]) {
        // The post that passes before the trays is slim, so as to hide no marble.
        const nearness = Math.min(x * Math.sin(yaw), z * Math.cos(yaw));
        const radius = lerp(0.11, 0.04, MathUtils.smoothstep(nearness, 0, 0.15));
        this.posts.place(middle + x * reachX, BASE_HEIGHT, z * reachZ);
        this.posts.scale(radius, trayY[level]! - BASE_HEIGHT, radius);
      }
    }
  }
}
