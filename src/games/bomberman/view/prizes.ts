import { OUTSIDE, worldX, worldZ } from '../../../core/grid';
import { damp, easeOutBack } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { CRATE, type Power } from '../level';
import type { State } from '../state';
import { standing } from './board';
import { viewerYaw } from './layout';
import type { Shades } from './shades';
import type { Sight } from './sight';
import { hatchModel, medalModel, POWER_COLORS } from './token-models';

const SIDES = [-1, 1] as const;
const BARS = [-0.19, 0, 0.19] as const;
const EXIT_GREEN = 0x3cff8c;
const MOTES = 12;
const TAKEN_SECONDS = 0.55;

/** The power-ups that lie about, and the exit. */
export class Prizes {
  private readonly stage: Stage;
  private readonly sight: Sight;
  private readonly beads: Part;
  private readonly shades: Shades;
  private readonly medals: Record<Power, Part>;
  private readonly hatch: Part | null;
  private readonly taken: { x: number; z: number; power: Power; age: number }[] = [];
  private open: number;
  private age = Infinity;

  constructor(stage: Stage, state: State, sight: Sight, beads: Part, shades: Shades) {
    this.stage = stage;
    this.sight = sight;
    this.beads = beads;
    this.shades = shades;
    const add = (front: Power, back?: Power): Part =>
      stage.add(`${front} medals`, medalModel(front, back), { roughness: 0.5, shadow: false });
    const [bombs, range, kick] = [add('bombs'), add('range', 'speed'), add('kick', 'throw')];
    this.medals = { bombs, range, speed: range, kick, throw: kick };
    this.hatch = state.exit === OUTSIDE ? null : stage.add('exit', hatchModel(), { roughness: 0.4, shadow: false });
    this.open = Number(state.enemiesLeft === 0);
  }

  arrive(): void {
    this.age = this.open = 0;
  }

  take(x: number, z: number, power: Power): void {
    this.taken.push({ x, z, power, age: 0 });
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { grid, powerUps, fire, clock } = state;
    const { medals, taken } = this;
    this.age += seconds;
    const size = easeOutBack((this.age - 0.3) / 0.3) * standing(state, alpha) + 1e-3;
    medals.bombs.clear();
    medals.range.clear();
    medals.kick.clear();
    for (const cell of this.sight.cells) {
      const power = powerUps[cell];
      if (!power || grid.cells[cell] === CRATE) continue;
      // It rises out of the flames as they die down.
      const grown = size * easeOutBack(1 - (fire[cell]! - clock) / 14) + 1e-3;
      const bob = Math.sin(this.stage.time * 3 + cell) * 0.05;
      this.placeMedal(power, worldX(grid, cell), 0.46 + bob, worldZ(grid, cell), grown);
      this.shades.place(worldX(grid, cell), worldZ(grid, cell), 0.9 * grown, POWER_COLORS[power], 0.22);
    }
    let rising = 0;
    for (const medal of taken) {
      const way = (medal.age += seconds) / TAKEN_SECONDS;
      if (way >= 1) continue;
      taken[rising++] = medal;
      this.placeMedal(medal.power, medal.x, 0.6 + 1.3 * easeOutBack(way * 1.5), medal.z, 1.15 * (1 - way ** 4));
    }
    taken.length = rising;
    this.placeExit(state, size, seconds);
  }

  /** It faces the camera, so that the other power-up on its back never shows. */
  private placeMedal(power: Power, x: number, y: number, z: number, size: number): void {
    const { rig, time } = this.stage;
    const isBack = power === 'speed' || power === 'throw';
    const tilt = rig.pose.pitch * 0.9;
    this.medals[power]
      .place(x, y, z)
      .turn(viewerYaw(this.stage) + (isBack ? Math.PI : 0), isBack ? tilt : -tilt, Math.sin(time * 2 + x) * 0.1)
      .scale(size * (1 - 0.35 * rig.riding));
  }

  private placeExit({ grid, exit, enemiesLeft }: State, size: number, seconds: number): void {
    if (!this.hatch) return;
    const { time } = this.stage;
    const x = worldX(grid, exit);
    const z = worldZ(grid, exit);
    const open = (this.open = damp(this.open, Number(enemiesLeft === 0), 6, seconds));
    this.hatch.clear();
    if (grid.cells[exit] !== CRATE) {
      this.hatch
        .place(x, 0, z)
        .scale(size)
        .tint(open > 0.1 ? EXIT_GREEN : 0x0c2018)
        .glow(open * 0.6);
      for (const across of BARS) {
        const length = (0.86 - Math.abs(across) * 0.6) * (1 - open) * size;
        if (length > 0)
          this.beads
            .place(x + across, 0.07, z)
            .scale(0.09, 0.09, length)
            .tint(0xc4ccd8);
      }
    }
    if (open === 0) return;
    // Over a crate too, which is how a hidden exit is found.
    for (let mote = 0; mote < MOTES; mote++) {
      const rise = (time * 0.6 + mote / MOTES) % 1;
      const angle = mote * 2.4 + time * 2;
      this.beads
        .place(x + Math.cos(angle) * 0.38, rise * 1.5, z + Math.sin(angle) * 0.38)
        .scale(0.13 * (1 - rise) * open * size)
        .tint(EXIT_GREEN)
        .glow(0.8);
    }
    placePointer(this.stage, this.beads, x, 1.15, z, open * size, EXIT_GREEN);
  }
}

/** A bobbing arrowhead that points down at something. */
export function placePointer(
  stage: Stage,
  beads: Part,
  x: number,
  y: number,
  z: number,
  size: number,
  color: number,
): void {
  const yaw = viewerYaw(stage);
  const bob = Math.abs(Math.sin(stage.time * 4)) * 0.2;
  for (const side of SIDES) {
    beads
      .place(x + Math.cos(yaw) * side * 0.14 * size, y + bob, z - Math.sin(yaw) * side * 0.14 * size)
      .turn(yaw, -stage.rig.pose.pitch, -side * 0.7)
      .scale(0.17 * size, 0.55 * size, 0.17 * size)
      .tint(color)
      .glow(0.45);
  }
}
