import {
  directionButton,
  DIRECTIONS,
  isHeld,
  isPressed,
  neighbour,
  opposite,
  OUTSIDE,
  pressedDirection,
  randomItem,
  type Command,
  type Direction,
  type Grid,
} from '../../sdk/rules';
import { layBomb } from './bombs';
import { standOn } from './heroes';
import { FREE } from './level';
import { STRIDE_TICKS, type Emit, type Hero, type State } from './state';

/** The next cell in a direction, or `OUTSIDE` where a wall, a crate, a bomb or the edge blocks the way. */
export function openCell(grid: Grid, cell: number, direction: Direction): number {
  const next = neighbour(grid, cell, direction);
  return next !== OUTSIDE && grid.cells[next] === FREE ? next : OUTSIDE;
}

/** Keeps the held keys in the order in which they went down, which a command alone does not tell. */
export function trackHeldKeys(hero: Hero, command: Command): void {
  const pressed = pressedDirection(command);
  const down = DIRECTIONS.filter((direction) => direction !== pressed && isHeld(command, directionButton(direction)));
  const unnoticed = down.filter((direction) => !hero.held.includes(direction));
  hero.held = [...unnoticed.toReversed(), ...hero.held.filter((direction) => down.includes(direction))];
  if (pressed !== null) hero.held.push(pressed);
}

function tryStep(grid: Grid, hero: Hero, direction: Direction, emit: Emit): boolean {
  const cell = openCell(grid, hero.cell, direction);
  if (cell === OUTSIDE) return false;
  hero.from = hero.cell;
  standOn(grid, hero, cell);
  hero.facing = direction;
  hero.stride = STRIDE_TICKS;
  emit({ type: 'stepped', cell, seat: 0 });
  return true;
}

/** The latest key wins. While it is blocked an earlier one carries on, so a turn can be asked for ahead of its gap. */
function followHeldKeys(grid: Grid, hero: Hero, emit: Emit): void {
  const latest = hero.held.at(-1);
  if (latest === undefined) return;
  for (const direction of hero.held.toReversed()) {
    if (direction !== opposite(latest) && tryStep(grid, hero, direction, emit)) return;
  }
  hero.facing = latest;
}

export function moveHero(state: State, hero: Hero, command: Command, emit: Emit): void {
  const { waiting } = hero;
  const pressed = pressedDirection(command);
  if (pressed !== null) waiting.push(pressed);
  if (isPressed(command, 'action')) waiting.push('bomb');

  // A waiting tap hurries the step along, so that quick fingers never feel a lag.
  hero.stride = Math.max(0, hero.stride - (waiting.length > 0 ? 2 : 1));

  while (waiting.length > 0 && (waiting[0] === 'bomb' || hero.stride === 0)) {
    const wish = waiting.shift()!;
    if (wish === 'bomb') layBomb(state, hero, emit);
    else if (!tryStep(state.grid, hero, wish, emit)) {
      hero.facing = wish;
      emit({ type: 'bumped', direction: wish, seat: 0 });
    }
  }
  if (hero.stride === 0) followHeldKeys(state.grid, hero, emit);
}

export function moveEnemies(state: State, emit: Emit): void {
  for (const enemy of state.enemies) {
    const next = openCell(state.grid, enemy.cell, enemy.heading);
    enemy.from = enemy.cell;
    if (next !== OUTSIDE && !state.enemies.some(({ cell }) => cell === next)) enemy.cell = next;
    enemy.heading = randomItem(state.random, DIRECTIONS);
  }
  emit({ type: 'enemiesStepped' });
}
