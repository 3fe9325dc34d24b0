import { Fader, worldX, worldZ, type Part } from '../../../sdk';
import { CRATE } from '../level';
import type { State } from '../state';
import { Beacon } from './beacon';
import type { Kit } from './kit';
import { EXIT_GREEN, hatchModel } from './token-models';

const MOTES = 12;

/** The hatch, barred until the last enemy is gone. */
export class Exit {
  readonly open: Fader;
  size = 0;
  private readonly kit: Kit;
  private readonly hatch: Part;
  private readonly beacon: Beacon;
  private x = 0;
  private z = 0;

  constructor(kit: Kit, { enemiesLeft }: State) {
    this.kit = kit;
    this.hatch = kit.stage.add('exit', hatchModel(), { roughness: 0.4, shadow: false });
    this.beacon = new Beacon(kit, EXIT_GREEN);
    this.open = new Fader(enemiesLeft === 0);
  }

  draw({ grid, exit, enemiesLeft }: State, seconds: number): void {
    const { open, beacon } = this;
    this.x = worldX(grid, exit);
    this.z = worldZ(grid, exit);
    open.toward(enemiesLeft === 0, 6, seconds);
    this.hatch.clear();
    if (grid.cells[exit] !== CRATE) {
      this.placeHatch();
      for (let bar = -1; bar <= 1; bar++) this.placeBar(bar);
    }
    if (open.value === 0) return;
    // Over a crate too, which is how a hidden exit is found.
    for (let mote = 0; mote < MOTES; mote++) this.placeMote(mote);
    beacon.position.set(this.x, 1.15, this.z);
    beacon.size = open.value * this.size;
    beacon.place();
  }

  private placeHatch(): void {
    const open = this.open.value;
    this.hatch
      .place(this.x, 0, this.z)
      .scale(this.size)
      .tint(open > 0.1 ? EXIT_GREEN : 0x0c2018)
      .glow(open * 0.6);
  }

  private placeBar(bar: number): void {
    const across = bar * 0.19;
    const length = (0.86 - Math.abs(across) * 0.6) * (1 - this.open.value) * this.size;
    if (length <= 0) return;
    this.kit.beads
      .place(this.x + across, 0.07, this.z)
      .scale(0.09, 0.09, length)
      .tint(0xc4ccd8);
  }

  private placeMote(mote: number): void {
    const { stage, beads } = this.kit;
    const rise = (stage.time * 0.6 + mote / MOTES) % 1;
    const angle = mote * 2.4 + stage.time * 2;
    beads
      .place(this.x + Math.cos(angle) * 0.38, rise * 1.5, this.z + Math.sin(angle) * 0.38)
      .scale(0.13 * (1 - rise) * this.open.value * this.size)
      .tint(EXIT_GREEN)
      .glow(0.8);
  }
}
