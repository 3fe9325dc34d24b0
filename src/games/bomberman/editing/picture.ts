import { Color } from 'three';
import {
  Arrivals,
  cellX,
  cellY,
  isSameSize,
  remodel,
  worldX,
  worldZ,
  type Part,
  type Picture,
  type Stage,
} from '../../../sdk';
import { CRATE, THEMES, WALL } from '../level';
import { crateModel, tileModel, wallModel } from '../models';
import { arenaModel } from '../view/arena-models';
import { addFlagstones, placeFlagstone } from '../view/flagstones';
import { Footing } from '../view/footing';
import { isHuge, tableRadius, wallYaw } from '../view/layout';
import { PALETTES, type Palette } from '../view/themes';
import { Figures } from './figures';
import type { ArenaSketch } from './sketch';

/** The arena in its theme, built again only when that or its size changes. */
export class ArenaPicture implements Picture<ArenaSketch> {
  private readonly stage: Stage;
  private readonly arena: Part;
  private readonly tiles: Part;
  private readonly footing: Footing;
  private readonly walls: Part;
  private readonly crates: Part;
  private readonly figures: Figures;
  private readonly arrivals: Arrivals;
  private sketch: ArenaSketch | undefined;
  private palette: Palette = PALETTES[THEMES[0]];

  constructor(stage: Stage) {
    this.stage = stage;
    const later = tileModel();
    this.arena = stage.add('arena', later, { unlit: true, scenery: true }).place();
    this.tiles = addFlagstones(stage);
    this.footing = new Footing(stage);
    this.walls = stage.add('walls', later, { roughness: 0.75 });
    this.crates = stage.add('crates', later, { roughness: 0.75 });
    this.arrivals = new Arrivals(stage);
    this.figures = new Figures(stage, this.arrivals);
  }

  show(sketch: ArenaSketch): void {
    if (!isSameSize(this.sketch, sketch) || this.sketch?.theme !== sketch.theme) this.layOut(sketch);
    this.sketch = sketch;
    const contents: (number | string)[] = [...sketch.cells];
    for (const { cell, kind } of sketch.items) contents[cell] += kind;
    this.arrivals.note(contents);
  }

  draw(seconds: number): boolean {
    const { sketch, walls, crates, arrivals } = this;
    const isGrowing = arrivals.advance(seconds);
    if (!sketch) return false;
    this.figures.draw(sketch, isGrowing);
    if (!isGrowing) return false;
    walls.clear();
    crates.clear();
    for (let cell = 0; cell < sketch.cells.length; cell++) {
      const part = sketch.cells[cell] === WALL ? walls : sketch.cells[cell] === CRATE ? crates : null;
      part?.place(worldX(sketch, cell), 0, worldZ(sketch, cell)).scale(arrivals.size(cell));
      if (part === walls) walls.turn(wallYaw(cell)).tint(this.palette.wall);
    }
    this.footing.place(sketch, sketch.cells.keys(), (cell) => arrivals.size(cell));
    return true;
  }

  private layOut(sketch: ArenaSketch): void {
    const { theme = THEMES[0], width, height } = sketch;
    const { look, crate, floors } = (this.palette = PALETTES[theme]);
    const plain = isHuge(sketch);
    this.stage.setLook(look);
    remodel(this.arena, arenaModel(width, height, theme)).uniforms.surfaceFade.value = tableRadius(sketch);
    remodel(this.walls, wallModel(plain));
    remodel(this.crates, crateModel(plain, crate));
    this.tiles.clear();
    const shades = floors[0]!.map((shade) => new Color(shade));
    for (let cell = 0; cell < width * height; cell++) {
      const shade = shades[(cellX(sketch, cell) + cellY(sketch, cell)) % 2]!;
      placeFlagstone(this.tiles, sketch, cell, shade.clone());
    }
  }
}
