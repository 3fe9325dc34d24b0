import { Color } from 'three';
import { cellX, cellY, worldX, worldZ, type Grid } from '../../../core/grid';
import { randomBetween } from '../../../core/random';
import { clamp, easeInOut, easeOutBack } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { fallsAt } from '../closing';
import type { Forecast } from '../forecast';
import { CRATE, START, WALL, type Theme } from '../level';
import { crateModel, tileModel, wallModel } from '../models';
import { MODES } from '../modes';
import { FUSE_TICKS, type State } from '../state';
import { grain, isHuge } from './layout';
import type { Sight } from './sight';
import { PALETTES, themeOf } from './themes';

const START_PAD = new Color(0xe6c48c);
const SOOT = new Color(0x2a1c18);

const BUILD_SECONDS = 0.8;
const SINK_TICKS = 24;
const SOOT_SECONDS = 3;
const PLANKS_PER_CRATE = 7;
const PLANK_SECONDS = 1.1;
const GRAVITY = 22;
const FALL_TICKS = 22;
/** Tints the walls that close an arena. */
const IRON = 0x8c6478;

interface Plank {
  x: number;
  z: number;
  angle: number;
  speed: number;
  lift: number;
  age: number;
}

/** How much is left of what stands on the floor: 1 in play, sinking to 0 just before the next level. */
export function standing({ interlude }: State, alpha: number): number {
  return interlude > 0 ? easeInOut((interlude - alpha) / SINK_TICKS) : 1;
}

function floorOf(state: State, level: number): readonly [number, number] {
  const { floors } = PALETTES[themeOf(state, level)];
  return floors[(level - 1) % floors.length]!;
}

/** The floor, the walls and the crates. Each is placed again only while it changes, since a level can be huge. */
export class Board {
  private readonly stage: Stage;
  private readonly sight: Sight;
  private readonly tiles: Part;
  private readonly walls: Part;
  private readonly cratesByTheme: Partial<Record<Theme, Part>> = {};
  private crates: Part;
  private readonly color = new Color();
  private readonly shade = new Color();
  private readonly scorchedAt: Float32Array;
  private readonly planks: Plank[] = [];
  private age = BUILD_SECONDS;
  private tilesChangeUntil = 0;
  private cratesChanged = true;
  private wallsChanged = true;
  private tilesChanged = true;

  constructor(stage: Stage, grid: Grid, sight: Sight, themes: readonly Theme[]) {
    this.sight = sight;
    const plain = isHuge(grid);
    this.stage = stage;
    // The opacity shows in the wireframe alone, where the grid must be plainer than scenery but fainter than pieces.
    this.tiles = stage.add('floor', tileModel(plain), { roughness: 0.7, shadow: false, opacity: 0.2 });
    this.walls = stage.add('walls', wallModel(plain), { roughness: 0.75 });
    for (const theme of themes) {
      const name = theme === themes[0] ? 'crates' : `${theme} crates`;
      this.cratesByTheme[theme] = stage.add(name, crateModel(plain, PALETTES[theme].crate), { roughness: 0.45 });
    }
    this.crates = this.cratesByTheme[themes[0]!]!;
    this.scorchedAt = new Float32Array(grid.cells.length).fill(-SOOT_SECONDS);
  }

  /** Raises a new level from the floor. */
  rebuild(): void {
    this.age = 0;
  }

  scorch(cell: number): void {
    this.scorchedAt[cell] = this.stage.time;
    this.tilesChangeUntil = this.stage.time + SOOT_SECONDS;
  }

  splinter(x: number, z: number): void {
    const { random } = this.stage;
    for (let plank = 0; plank < PLANKS_PER_CRATE; plank++) {
      const angle = ((plank + randomBetween(random, 0, 0.8)) / PLANKS_PER_CRATE) * 2 * Math.PI;
      this.planks.push({
        x,
        z,
        angle,
        speed: randomBetween(random, 1, 2.6),
        lift: randomBetween(random, 4.5, 8),
        age: 0,
      });
    }
  }

  /** Tells the board that a blast or a falling wall has changed the grid. */
  refresh(): void {
    this.cratesChanged = true;
  }

  draw(state: State, forecast: Forecast, alpha: number, seconds: number): void {
    this.age += seconds;
    const rearranged = this.sight.update() || this.age < BUILD_SECONDS || state.interlude > 0;
    const fading = rearranged || this.stage.time < this.tilesChangeUntil;
    const shaking = rearranged || this.planks.length > 0 || state.bombs.length > 0;
    const isClosing = state.closing.length > 0 && state.clock > state.closesAt - FALL_TICKS;
    // Each is placed once more after it stops changing, to come to rest exactly.
    if (fading || this.tilesChanged) this.placeTiles(state);
    if (rearranged || isClosing || this.wallsChanged) this.placeWalls(state, alpha);
    if (shaking || this.cratesChanged) this.placeCrates(state, forecast, standing(state, alpha), seconds);
    this.tilesChanged = fading;
    this.wallsChanged = rearranged;
    this.cratesChanged = shaking;
  }

  /** From 0 to 1, in a wave that spreads from the start. */
  private built(grid: Grid, cell: number): number {
    const delay = (cellX(grid, cell) + cellY(grid, cell)) / (grid.width + grid.height);
    return clamp((this.age / BUILD_SECONDS) * 2 - delay);
  }

  private placeTiles(state: State): void {
    const { grid, level } = state;
    const floor = floorOf(state, level);
    const before = floorOf(state, level > 1 ? level - 1 : state.levels.length);
    const hasPad = MODES[state.mode].goal !== 'survival';
    this.tiles.clear();
    for (const cell of this.sight.cells) {
      const shade = (cellX(grid, cell) + cellY(grid, cell)) % 2;
      const soot = 1 - easeInOut((this.stage.time - this.scorchedAt[cell]!) / SOOT_SECONDS);
      if (cell === START && hasPad) this.color.copy(START_PAD);
      else this.color.set(before[shade]!).lerp(this.shade.set(floor[shade]!), this.built(grid, cell));
      this.color.multiplyScalar(0.96 + 0.08 * grain(cell)).lerp(SOOT, soot * 0.6);
      this.tiles.place(worldX(grid, cell), 0, worldZ(grid, cell)).tint(this.color);
    }
  }

  private placeWalls(state: State, alpha: number): void {
    const { grid, closing, levels, level } = state;
    const left = standing(state, alpha);
    const stone = PALETTES[themeOf(state, level)].wall;
    this.walls.clear();
    for (const cell of this.sight.cells) {
      const height = grid.cells[cell] === WALL ? easeOutBack(this.built(grid, cell)) * left : 0;
      if (height < 0.01) continue;
      this.walls
        .place(worldX(grid, cell), 0, worldZ(grid, cell))
        .turn((Math.floor(grain(cell) * 4) * Math.PI) / 2)
        .scale(1, height, 1)
        .tint(levels[level - 1]!.cells[cell] === WALL ? stone : IRON);
    }
    if (state.interlude > 0 || state.outcome !== 'playing') return;
    for (let index = state.closed; index < closing.length; index++) {
      const fallen = 1 - (fallsAt(state, index) - state.clock - alpha) / FALL_TICKS;
      if (fallen <= 0) break;
      const cell = closing[index]!;
      this.walls
        .place(worldX(grid, cell), 3 * (1 - fallen * fallen), worldZ(grid, cell))
        .scale(easeOutBack(fallen * 3) + 1e-3)
        .tint(IRON);
    }
  }

  private placeCrates(state: State, forecast: Forecast, left: number, seconds: number): void {
    const { grid } = state;
    this.crates.clear();
    this.crates = this.cratesByTheme[themeOf(state, state.level)]!;
    for (const cell of this.sight.cells) {
      const size = grid.cells[cell] === CRATE ? easeOutBack(this.built(grid, cell)) * left : 0;
      if (size < 0.01) continue;
      const fear = clamp(1 - forecast.firstAt[cell]! / FUSE_TICKS) ** 2;
      const tremble = Math.sin(this.stage.time * 46 + cell) * fear * 0.07;
      this.crates
        .place(worldX(grid, cell), Math.abs(tremble), worldZ(grid, cell))
        .turn((grain(cell) - 0.5) * 0.1 + tremble, 0, tremble)
        .scale(size)
        .glow(fear * 0.15);
    }
    this.placePlanks(seconds);
  }

  /** A plank is a crate squeezed thin, which keeps its colours and its shadow at no extra draw call. */
  private placePlanks(seconds: number): void {
    let flying = 0;
    for (const plank of this.planks) {
      plank.age += seconds;
      if (plank.age >= PLANK_SECONDS) continue;
      this.planks[flying++] = plank;
      const { x, z, angle, speed, lift, age } = plank;
      const flight = Math.min(age, (2 * lift) / GRAVITY);
      const bounce = age - flight;
      const y = flight * (lift - (GRAVITY * flight) / 2) + Math.max(0, bounce * (lift * 0.35 - (GRAVITY * bounce) / 2));
      const out = 0.25 + speed * (flight + bounce * 0.3);
      const size = easeInOut((PLANK_SECONDS - age) / 0.3);
      this.crates
        .place(x + Math.cos(angle) * out, y + 0.04, z + Math.sin(angle) * out)
        .turn(angle + flight * speed * 3, 0, ((flight * GRAVITY) / lift) * Math.PI)
        .scale((0.35 + speed * 0.14) * size, 0.11 * size, 0.2 * size);
    }
    this.planks.length = flying;
  }
}
