import { easeOutBack, OUTSIDE, Tween, worldX, worldZ, type Grid, type Part } from '../../../sdk';
import { POWER_COLORS } from '../colors';
import { CRATE, type Power } from '../level';
import type { State } from '../state';
import { Exit } from './exit';
import type { DrawContext } from './context';
import { addMedals, isOnBack } from './medals';

const TAKEN_SECONDS = 0.55;

/** The power-ups that lie about, and the exit. */
export class Prizes {
  private readonly context: DrawContext;
  private readonly parts: Record<Power, Part>;
  private readonly exit: Exit | null;
  private taken: { power: Power; x: number; z: number; age: number }[] = [];
  private readonly arrival = new Tween(0.3, { delay: 0.3 });

  constructor(context: DrawContext, state: State) {
    this.context = context;
    this.parts = addMedals(context.stage);
    this.exit = state.exit === OUTSIDE ? null : new Exit(context, state);
  }

  arrive(): void {
    this.arrival.start();
    if (this.exit) this.exit.open = 0;
  }

  take(grid: Grid, cell: number, power: Power): void {
    this.taken.push({ power, x: worldX(grid, cell), z: worldZ(grid, cell), age: 0 });
  }

  draw(state: State, seconds: number): void {
    this.arrival.advance(seconds);
    const size = this.arrival.growth * this.context.presence + 1e-3;
    for (const part of Object.values(this.parts)) part.clear();
    this.placeLying(state, size);
    this.taken = this.taken.filter((medal) => (medal.age += seconds) < TAKEN_SECONDS);
    for (const { power, x, z, age } of this.taken) {
      const way = age / TAKEN_SECONDS;
      this.placeMedal(power, x, 0.6 + 1.3 * easeOutBack(way * 1.5), z, 1.15 * (1 - way ** 4));
    }
    this.exit?.draw(state, size, seconds);
  }

  private placeLying({ grid, powerUps, fire, clock }: State, fullSize: number): void {
    const { context } = this;
    for (const cell of context.visible.cells) {
      const power = powerUps[cell];
      if (!power || grid.cells[cell] === CRATE) continue;
      // It rises out of the flames as they die down.
      const size = fullSize * easeOutBack(1 - (fire[cell]! - clock) / 14) + 1e-3;
      const [x, z] = [worldX(grid, cell), worldZ(grid, cell)];
      this.placeMedal(power, x, 0.46 + Math.sin(context.stage.time * 3 + cell) * 0.05, z, size);
      context.placeShade(x, z, 1.1 * size, POWER_COLORS[power], 0.7);
    }
  }

  /** It faces the camera, so that the other power-up on its back never shows. */
  private placeMedal(power: Power, x: number, y: number, z: number, size: number): void {
    const { rig, time } = this.context.stage;
    const back = Number(isOnBack(power));
    this.parts[power]
      .place(x, y, z)
      .turn(
        this.context.viewerYaw + back * Math.PI,
        (2 * back - 1) * rig.pose.pitch * 0.9,
        Math.sin(time * 2 + x) * 0.1,
      )
      .scale(size * (1 - 0.35 * rig.riding));
  }
}
