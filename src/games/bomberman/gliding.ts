import {
  cellX,
  cellY,
  isPressed,
  opposite,
  OUTSIDE,
  pressedDirection,
  STEP_X,
  STEP_Y,
  turned,
  type Command,
  type Direction,
  type Grid,
} from '../../sdk/rules';
import { kickBomb, throwBomb } from './bomb-moves';
import { layBomb } from './bombs';
import { collectPowerUp, speedOf } from './heroes';
import { openCell } from './movement';
import { CELL, type Emit, type Hero, type State } from './state';

/** A hero who leans this far into the next lane is helped round its corner. */
const CORNER_HELP = CELL / 5;
/** How long a tapped turn waits for its gap. */
const TURN_TICKS = 20;

/** How far the hero is past the middle of their cell, in a direction. */
export function offset(grid: Grid, hero: Hero, direction: Direction): number {
  const x = hero.x - cellX(grid, hero.cell) * CELL;
  const y = hero.y - cellY(grid, hero.cell) * CELL;
  return x * STEP_X[direction] + y * STEP_Y[direction];
}

function shift(grid: Grid, hero: Hero, direction: Direction, units: number): void {
  hero.x += STEP_X[direction] * units;
  hero.y += STEP_Y[direction] * units;
  if (offset(grid, hero, direction) <= CELL / 2) return;
  hero.from = hero.cell;
  hero.cell += STEP_X[direction] + STEP_Y[direction] * grid.width;
}

/** Moves one tick's way, sliding sideways first into a lane that is open. Returns whether the hero moved. */
function glide(grid: Grid, hero: Hero, direction: Direction): boolean {
  const speed = speedOf(hero);
  const isOpen = openCell(grid, hero.cell, direction) !== OUTSIDE;
  const right = turned(direction, 1);
  const side = offset(grid, hero, right) > 0 ? right : opposite(right);
  const lean = offset(grid, hero, side);

  if (isOpen) {
    const back = Math.min(lean, speed);
    shift(grid, hero, opposite(side), back);
    shift(grid, hero, direction, speed - back);
  } else if (lean > 0) {
    const beside = openCell(grid, hero.cell, side);
    if (lean < CORNER_HELP || beside === OUTSIDE || openCell(grid, beside, direction) === OUTSIDE) return false;
    shift(grid, hero, side, speed);
  } else {
    const room = -offset(grid, hero, direction);
    if (room <= 0) return false;
    shift(grid, hero, direction, Math.min(room, speed));
  }
  hero.facing = direction;
  return true;
}

/** Takes a turn whose key is already up again, as far as the middle of the first cell round the corner. */
function takeTappedTurn(grid: Grid, hero: Hero): boolean {
  const { turn } = hero;
  if (turn === null || hero.held.includes(turn)) return false;
  if (hero.turnCell === OUTSIDE) hero.turnCell = openCell(grid, hero.cell, turn);
  if (hero.turnCell === OUTSIDE) {
    if (--hero.turnTicks <= 0) hero.turn = null;
    return false;
  }
  const hasArrived = hero.cell === hero.turnCell && offset(grid, hero, turn) >= 0;
  if (!hasArrived && glide(grid, hero, turn)) return true;
  hero.turn = null;
  return false;
}

/** The latest key wins. While it is blocked an earlier one carries on. Returns whether the hero moved or kicked. */
function followKeys(state: State, hero: Hero, emit: Emit): boolean {
  const { held } = hero;
  const latest = held.at(-1);
  if (latest === undefined) return false;
  for (const direction of held.toReversed()) {
    if (direction === opposite(latest)) continue;
    if (!glide(state.grid, hero, direction) && !kickBomb(state, hero, direction, emit)) continue;
    if (direction === hero.turn) hero.turn = null;
    return true;
  }
  hero.facing = latest;
  return false;
}

export function glideHero(state: State, hero: Hero, command: Command, emit: Emit): void {
  const { cell, seat } = hero;
  if (isPressed(command, 'action') && !throwBomb(state, hero, emit)) layBomb(state, hero, emit);

  const pressed = pressedDirection(command);
  if (pressed !== null) {
    const isSideways = hero.held.includes(turned(pressed, 1)) || hero.held.includes(turned(pressed, 3));
    hero.turn = isSideways ? pressed : null;
    hero.turnTicks = TURN_TICKS;
    hero.turnCell = OUTSIDE;
  }
  const moved = takeTappedTurn(state.grid, hero) || followKeys(state, hero, emit);
  if (!moved && pressed !== null) emit({ type: 'bumped', direction: pressed, seat });
  if (hero.cell !== cell) emit({ type: 'stepped', cell: hero.cell, seat });
  collectPowerUp(state, hero, emit);
}
