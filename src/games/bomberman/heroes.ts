import { cellX, cellY, OUTSIDE, type GridSize } from '../../sdk/rules';
import { CRATE, type Power } from './level';
import { MODES } from './modes';
import { award, POWER_UP_POINTS } from './scoring';
import { CELL, type Emit, type Hero, type State } from './state';

/** Past this many, a power-up gives only its points. */
export const MOST_POWERS: Readonly<Record<Power, number>> = { bombs: 5, range: 5, speed: 4, kick: 1, throw: 1 };
const SLOWEST_SPEED = 9;

export function noPowers(): Record<Power, number> {
  return { bombs: 0, range: 0, speed: 0, kick: 0, throw: 0 };
}

export function addPower(powers: Record<Power, number>, power: Power): void {
  powers[power] = Math.min(MOST_POWERS[power], powers[power] + 1);
}

export function bombsOf({ powers }: Hero): number {
  return 1 + powers.bombs;
}

export function rangeOf({ mode }: State, { powers }: Hero): number {
  return MODES[mode].range + powers.range;
}

/** Units a tick, of which a cell has `CELL`. */
export function speedOf({ powers }: Hero): number {
  return SLOWEST_SPEED + powers.speed;
}

export function standOn(grid: GridSize, hero: Hero, cell: number): void {
  hero.cell = cell;
  hero.x = hero.pastX = cellX(grid, cell) * CELL;
  hero.y = hero.pastY = cellY(grid, cell) * CELL;
}

export function heroAt(grid: GridSize, cell: number, seat: number, powers: Hero['powers'], wins: number): Hero {
  const x = cellX(grid, cell) * CELL;
  const y = cellY(grid, cell) * CELL;
  return {
    cell,
    from: cell,
    facing: 2,
    stride: 0,
    waiting: [],
    held: [],
    dazedTicks: 0,
    safeTicks: 0,
    seat,
    x,
    y,
    pastX: x,
    pastY: y,
    turn: null,
    turnTicks: 0,
    turnCell: OUTSIDE,
    powers,
    isOut: false,
    wins,
  };
}

export function collectPowerUp(state: State, hero: Hero, emit: Emit): void {
  const { cell, seat } = hero;
  const power = state.powerUps[cell];
  if (!power || state.grid.cells[cell] === CRATE) return;
  state.powerUps[cell] = null;
  addPower(hero.powers, power);
  award(state, 1 << seat, POWER_UP_POINTS);
  emit({ type: 'poweredUp', seat, cell, power });
}
