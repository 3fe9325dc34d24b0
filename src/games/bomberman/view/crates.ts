import { clamp, easeInOut, easeOutBack, randomBetween, worldX, worldZ, type Grid, type Part } from '../../../sdk';
import { NEVER, type Forecast } from '../forecast';
import { CRATE, type Theme } from '../level';
import { crateModel } from '../models';
import { FUSE_TICKS, type State } from '../state';
import type { Kit } from './kit';
import { grain, isHuge } from './layout';
import { Pool } from './pool';
import { PALETTES, themeOf } from './themes';

const PLANKS_PER_CRATE = 7;
const PLANK_SECONDS = 1.1;
const GRAVITY = 22;

class Plank {
  x = 0;
  z = 0;
  angle = 0;
  speed = 0;
  lift = 0;
  age = 0;
}

/** The crates, which tremble before a blast and fly apart after it. */
export class Crates {
  private readonly kit: Kit;
  private readonly built: Float32Array;
  private readonly parts: Partial<Record<Theme, Part>> = {};
  private part: Part;
  private readonly planks = new Pool(Plank, PLANK_SECONDS);
  /** The crates that are placed on every frame, after the calm ones, and the forecast's cells that chose them. */
  private readonly afraid: number[] = [];
  private readonly threats: number[] = [];
  private afraidCount = 0;
  private threatCount = 0;
  private calmCount = 0;

  constructor(kit: Kit, grid: Grid, built: Float32Array, themes: readonly Theme[]) {
    this.kit = kit;
    this.built = built;
    for (const theme of themes) {
      const name = theme === themes[0] ? 'crates' : `${theme} crates`;
      this.parts[theme] = kit.stage.add(name, crateModel(isHuge(grid), PALETTES[theme].crate), { roughness: 0.45 });
    }
    this.part = this.parts[themes[0]!]!;
  }

  splinter(grid: Grid, cell: number): void {
    const { random } = this.kit.stage;
    for (let index = 0; index < PLANKS_PER_CRATE; index++) {
      const plank = this.planks.add();
      plank.x = worldX(grid, cell);
      plank.z = worldZ(grid, cell);
      plank.angle = ((index + randomBetween(random, 0, 0.8)) / PLANKS_PER_CRATE) * 2 * Math.PI;
      plank.speed = randomBetween(random, 1, 2.6);
      plank.lift = randomBetween(random, 4.5, 8);
    }
  }

  draw(state: State, forecast: Forecast, isStale: boolean, seconds: number): void {
    const { planks } = this;
    if (this.noteThreats(forecast) || isStale) this.placeCalm(state, forecast);
    this.part.clear(this.calmCount);
    for (let index = 0; index < this.afraidCount; index++) this.place(state.grid, forecast, this.afraid[index]!);
    planks.age(seconds);
    for (let index = 0; index < planks.count; index++) this.placePlank(planks.items[index]!);
  }

  /** Returns whether they have changed. */
  private noteThreats({ cells, count }: Forecast): boolean {
    const { threats } = this;
    let hasChanged = count !== this.threatCount;
    for (let index = 0; index < count; index++) {
      hasChanged ||= threats[index] !== cells[index];
      threats[index] = cells[index]!;
    }
    this.threatCount = count;
    return hasChanged;
  }

  private placeCalm(state: State, forecast: Forecast): void {
    const { cells } = this.kit.sight;
    this.part.clear();
    this.part = this.parts[themeOf(state, state.level)]!;
    this.afraidCount = 0;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      if (state.grid.cells[cell] !== CRATE) continue;
      if (forecast.firstAt[cell] === NEVER) this.place(state.grid, forecast, cell);
      else this.afraid[this.afraidCount++] = cell;
    }
    this.calmCount = this.part.count;
  }

  private place(grid: Grid, forecast: Forecast, cell: number): void {
    const size = easeOutBack(this.built[cell]!) * this.kit.presence;
    if (size < 0.01) return;
    const fear = clamp(1 - forecast.firstAt[cell]! / FUSE_TICKS, 0, 1) ** 2;
    const tremble = Math.sin(this.kit.stage.time * 46 + cell) * fear * 0.07;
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
