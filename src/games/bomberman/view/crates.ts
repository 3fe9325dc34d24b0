import { clamp, easeInOut, easeOutBack, randomBetween, worldX, worldZ, type Grid, type Part } from '../../../sdk';
import { NEVER, type Forecast } from '../forecast';
import { CRATE, type Theme } from '../level';
import { crateModel } from '../models';
import { FUSE_TICKS, type State } from '../state';
import type { DrawContext } from './context';
import { grain, isHuge } from './layout';
import { PALETTES, themeOf } from './themes';

const PLANKS_PER_CRATE = 7;
const PLANK_SECONDS = 1.1;
const GRAVITY = 22;

interface Plank {
  x: number;
  z: number;
  angle: number;
  speed: number;
  lift: number;
  age: number;
}

/** The crates, which tremble before a blast and fly apart after it. */
export class Crates {
  private readonly context: DrawContext;
  private readonly built: Float32Array;
  private readonly parts: Partial<Record<Theme, Part>> = {};
  private part: Part;
  private planks: Plank[] = [];
  /** The crates that are placed on every frame, after the calm ones, and the forecast's cells that chose them. */
  private afraid: number[] = [];
  private threats: number[] = [];
  private calmCount = 0;

  constructor(context: DrawContext, grid: Grid, built: Float32Array, themes: readonly Theme[]) {
    this.context = context;
    this.built = built;
    for (const theme of themes) {
      const name = theme === themes[0] ? 'crates' : `${theme} crates`;
      this.parts[theme] = context.stage.add(name, crateModel(isHuge(grid), PALETTES[theme].crate), { roughness: 0.75 });
    }
    this.part = this.parts[themes[0]!]!;
  }

  splinter(grid: Grid, cell: number): void {
    const { random } = this.context.stage;
    for (let index = 0; index < PLANKS_PER_CRATE; index++) {
      this.planks.push({
        x: worldX(grid, cell),
        z: worldZ(grid, cell),
        angle: ((index + randomBetween(random, 0, 0.8)) / PLANKS_PER_CRATE) * 2 * Math.PI,
        speed: randomBetween(random, 1, 2.6),
        lift: randomBetween(random, 4.5, 8),
        age: 0,
      });
    }
  }

  draw(state: State, forecast: Forecast, isStale: boolean, seconds: number): void {
    const threats = forecast.burns.map(({ cell }) => cell);
    const isSame = threats.length === this.threats.length && threats.every((cell, at) => cell === this.threats[at]);
    this.threats = threats;
    if (isStale || !isSame) this.placeCalm(state, forecast);
    this.part.clear(this.calmCount);
    for (const cell of this.afraid) this.place(state.grid, forecast, cell);
    this.planks = this.planks.filter((plank) => (plank.age += seconds) < PLANK_SECONDS);
    for (const plank of this.planks) this.placePlank(plank);
  }

  private placeCalm(state: State, forecast: Forecast): void {
    const crates = this.context.visible.cells.filter((cell) => state.grid.cells[cell] === CRATE);
    this.part.clear();
    this.part = this.parts[themeOf(state, state.level)]!;
    for (const cell of crates) if (forecast.firstAt[cell] === NEVER) this.place(state.grid, forecast, cell);
    this.calmCount = this.part.count;
    this.afraid = crates.filter((cell) => forecast.firstAt[cell] !== NEVER);
  }

  private place(grid: Grid, forecast: Forecast, cell: number): void {
    const size = easeOutBack(this.built[cell]!) * this.context.presence;
    if (size < 0.01) return;
    const fear = clamp(1 - forecast.firstAt[cell]! / FUSE_TICKS, 0, 1) ** 2;
    const { calm, time } = this.context.stage;
    const tremble = calm ? 0 : Math.sin(time * 46 + cell) * fear * 0.07;
    this.part
      .place(worldX(grid, cell), Math.abs(tremble), worldZ(grid, cell))
      .turn((grain(cell) - 0.5) * 0.1 + tremble, 0, tremble)
      .scale(size)
      .glow(fear * 0.15);
  }

  /** A plank is a crate squeezed thin, which keeps its colours and its shadow at no extra draw call. */
  private placePlank({ x, z, angle, speed, lift, age }: Plank): void {
    const flight = Math.min(age, (2 * lift) / GRAVITY);
    const bounce = age - flight;
    const y = flight * (lift - (GRAVITY * flight) / 2) + Math.max(0, bounce * (lift * 0.35 - (GRAVITY * bounce) / 2));
    const out = 0.25 + speed * (flight + bounce * 0.3);
    const size = easeInOut((PLANK_SECONDS - age) / 0.3);
    this.part
      .place(x + Math.cos(angle) * out, y + 0.04, z + Math.sin(angle) * out)
      .turn(angle + flight * speed * 3, 0, ((flight * GRAVITY) / lift) * Math.PI)
      .scale((0.35 + speed * 0.14) * size, 0.11 * size, 0.2 * size);
  }
}
