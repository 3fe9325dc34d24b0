import { easeOutBack, OUTSIDE, Tween, worldX, worldZ, type Grid, type Part } from '../../../sdk';
import { CRATE, type Power } from '../level';
import type { State } from '../state';
import { Exit } from './exit';
import { SHADE, type Kit } from './kit';
import { addMedals, isOnBack } from './medals';
import { Pool } from './pool';
import { POWER_COLORS } from './token-models';

const TAKEN_SECONDS = 0.55;

class Medal {
  power: Power = 'bombs';
  x = 0;
  y = 0;
  z = 0;
  size = 0;
  age = 0;
}

/** The power-ups that lie about, and the exit. */
export class Prizes {
  private readonly kit: Kit;
  private readonly parts: Record<Power, Part>;
  private readonly exit: Exit | null;
  private readonly taken = new Pool(Medal, TAKEN_SECONDS);
  private readonly lying = new Medal();
  private readonly arrival = new Tween(0.3, { delay: 0.3 });
  private size = 0;

  constructor(kit: Kit, state: State) {
    this.kit = kit;
    this.parts = addMedals(kit.stage);
    this.exit = state.exit === OUTSIDE ? null : new Exit(kit, state);
  }

  arrive(): void {
    this.arrival.start();
    if (this.exit) this.exit.open.value = 0;
  }

  take(grid: Grid, cell: number, power: Power): void {
    const medal = this.taken.add();
    medal.power = power;
    medal.x = worldX(grid, cell);
    medal.z = worldZ(grid, cell);
  }

  draw(state: State, seconds: number): void {
    const { parts, taken, exit } = this;
    this.arrival.advance(seconds);
    this.size = this.arrival.growth * this.kit.presence + 1e-3;
    parts.bombs.clear();
    parts.range.clear();
    parts.kick.clear();
    this.placeLying(state);
    taken.age(seconds);
    for (let index = 0; index < taken.count; index++) this.placeTaken(taken.items[index]!);
    if (!exit) return;
    exit.size = this.size;
    exit.draw(state, seconds);
  }

  private placeLying(state: State): void {
    const { lying } = this;
    const { cells } = this.kit.sight;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      const power = state.powerUps[cell];
      if (!power || state.grid.cells[cell] === CRATE) continue;
      lying.power = power;
      this.lay(state, cell);
      this.placeMedal(lying);
      this.placeShade(lying);
    }
  }

  /** It rises out of the flames as they die down. */
  private lay({ grid, fire, clock }: State, cell: number): void {
    const { lying } = this;
    lying.size = this.size * easeOutBack(1 - (fire[cell]! - clock) / 14) + 1e-3;
    lying.x = worldX(grid, cell);
    lying.y = 0.46 + Math.sin(this.kit.stage.time * 3 + cell) * 0.05;
    lying.z = worldZ(grid, cell);
  }

  private placeTaken(medal: Medal): void {
    const way = medal.age / TAKEN_SECONDS;
    medal.y = 0.6 + 1.3 * easeOutBack(way * 1.5);
    medal.size = 1.15 * (1 - way ** 4);
    this.placeMedal(medal);
  }

  /** It faces the camera, so that the other power-up on its back never shows. */
  private placeMedal({ power, x, y, z, size }: Medal): void {
    const { rig, time } = this.kit.stage;
    const back = Number(isOnBack(power));
    this.parts[power]
      .place(x, y, z)
      .turn(this.kit.viewerYaw + back * Math.PI, (2 * back - 1) * rig.pose.pitch * 0.9, Math.sin(time * 2 + x) * 0.1)
      .scale(size * (1 - 0.35 * rig.riding));
  }

  private placeShade({ power, x, z, size }: Medal): void {
    this.kit.shades
      ?.place(x, SHADE.y, z)
      .scale(0.9 * size)
      .tint(POWER_COLORS[power])
      .alpha(0.22);
  }
}
