import type { Stage } from '../../../stage/stage';
import type { Picture } from '../../drafting';
import type { ArenaSketch } from './sketch';
import { Color } from 'three';
import { cellX, cellY, worldX, worldZ } from '../../../core/grid';
import { createRandom } from '../../../core/random';
import { Arrivals, isSameSize, remodel } from '../../../editor/kit/pictures';
import type { Part } from '../../../stage/part';
import { BOMB, CRATE, WALL } from '../level';
import { bombModel, crateModel, tileModel, wallModel } from '../models';
import { arenaModel } from '../view/arena-models';
import { isHuge } from '../view/layout';

export class ArenaPicture implements Picture<ArenaSketch> {
  private readonly parts: Record<'arena' | 'tiles' | 'walls' | 'crates' | 'bombs', Part>;
  private readonly arrivals: Arrivals;
  private sketch!: ArenaSketch;

  constructor(stage: Stage) {
    this.parts = {
      arena: stage.add('arena', tileModel(true), { roughness: 0.8, scenery: true }).place(),
      tiles: stage.add('floor', tileModel(true), { roughness: 0.7, shadow: false, opacity: 0.2 }),
      walls: stage.add('walls', tileModel(true), { roughness: 0.75 }),
      crates: stage.add('crates', tileModel(true), { roughness: 0.45 }),
      bombs: stage.add('bombs', bombModel(true), { roughness: 0.45 }),
    };
    this.arrivals = new Arrivals(stage);
  }

  show(sketch: ArenaSketch): void {
    const { arena, tiles, walls, crates } = this.parts;
    if (!isSameSize(this.sketch, sketch)) {
      remodel(arena, arenaModel(sketch, 200, createRandom(1)));
      remodel(walls, wallModel(isHuge(sketch)));
      remodel(crates, crateModel(isHuge(sketch)));
      remodel(tiles, tileModel(isHuge(sketch))).clear();
      sketch.cells.forEach((_, cell) =>
        tiles
          .place(worldX(sketch, cell), 0, worldZ(sketch, cell))
          .tint(new Color((cellX(sketch, cell) + cellY(sketch, cell)) % 2 ? 0xb88f5c : 0xa57e50)),
      );
    }
    this.sketch = sketch;
    this.arrivals.note(sketch.cells);
  }

  draw(seconds: number): boolean {
    if (!this.arrivals.advance(seconds)) return false;
    const { sketch } = this;
    const parts = {
      [WALL]: this.parts.walls.clear(),
      [CRATE]: this.parts.crates.clear(),
      [BOMB]: this.parts.bombs.clear(),
    };
    sketch.cells.forEach((code, cell) =>
      parts[code as 1]?.place(worldX(sketch, cell), 0, worldZ(sketch, cell)).scale(this.arrivals.size(cell)),
    );
    return true;
  }
}
