import { damp, worldX, worldZ, type Part } from '../../../sdk';
import { EXIT_GREEN } from '../colors';
import { CRATE } from '../level';
import type { State } from '../state';
import { placeBeacon } from './beacon';
import type { DrawContext } from './context';
import { hatchModel } from './token-models';

const MOTES = 12;

/** The hatch, barred until the last enemy is gone. */
export class Exit {
  open: number;
  private readonly context: DrawContext;
  private readonly hatch: Part;

  constructor(context: DrawContext, { enemiesLeft }: State) {
    this.context = context;
    this.hatch = context.stage.add('exit', hatchModel(), { roughness: 0.4, shadow: false });
    this.open = Number(enemiesLeft === 0);
  }

  draw({ grid, exit, enemiesLeft }: State, size: number, seconds: number): void {
    const x = worldX(grid, exit);
    const z = worldZ(grid, exit);
    this.open = damp(this.open, Number(enemiesLeft === 0), 6, seconds);
    this.hatch.clear();
    if (grid.cells[exit] !== CRATE) this.placeHatch(x, z, size);
    if (this.open === 0) return;
    // Over a crate too, which is how a hidden exit is found.
    this.placeMotes(x, z, this.open * size);
    placeBeacon(this.context, { x, y: 1.15, z }, this.open * size, EXIT_GREEN);
  }

  private placeHatch(x: number, z: number, size: number): void {
    const { open } = this;
    this.hatch
      .place(x, 0, z)
      .scale(size)
      .tint(open > 0.1 ? EXIT_GREEN : 0x0c2018)
      .glow(open * 0.6);
    for (const across of [-0.19, 0, 0.19]) {
      const length = (0.86 - Math.abs(across) * 0.6) * (1 - open) * size;
      if (length > 0)
        this.context.beads
          .place(x + across, 0.07, z)
          .scale(0.09, 0.09, length)
          .tint(0xc4ccd8);
    }
  }

  private placeMotes(x: number, z: number, size: number): void {
    const { stage, beads } = this.context;
    for (let mote = 0; mote < MOTES; mote++) {
      const rise = (stage.time * 0.6 + mote / MOTES) % 1;
      const angle = mote * 2.4 + stage.time * 2;
      beads
        .place(x + Math.cos(angle) * 0.38, rise * 1.5, z + Math.sin(angle) * 0.38)
        .scale(0.13 * (1 - rise) * size)
        .tint(EXIT_GREEN)
        .glow(0.8);
    }
  }
}
