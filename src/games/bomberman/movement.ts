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
export function trackHeldKeys({ held }: Hero, command: Command): void {
  const pressed = pressedDirection(command);
  let kept = 0;
  for (let index = 0; index < held.length; index++) {
    const direction = held[index]!;
    if (direction !== pressed && isHeld(command, directionButton(direction))) held[kept++] = direction;
  }
  held.length = kept;
  for (let direction = 0 as Direction; direction < 4; direction++) {
    if (direction === pressed || held.includes(direction)) continue;
    if (isHeld(command, directionButton(direction))) held.unshift(direction);
  }
  if (pressed !== null) held.push(pressed);
}

function tryStep({ grid, hero }: State, direction: Direction, emit: Emit): boolean {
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
function followHeldKeys(state: State, emit: Emit): void {
  const { held } = state.hero;
  const latest = held.at(-1);
  if (latest === undefined) return;
  for (let index = held.length - 1; index >= 0; index--) {
    if (held[index] !== opposite(latest) && tryStep(state, held[index]!, emit)) return;
  }
  state.hero.facing = latest;
}

export function moveHero(state: State, command: Command, emit: Emit): void {
  const { hero } = state;
  const { waiting } = hero;
  const pressed = pressedDirection(command);
  if (pressed !== null) waiting.push(pressed);
  if (isPressed(command, 'action')) waiting.push('bomb');

  // A waiting tap hurries the step along, so that quick fingers never feel a lag.
  hero.stride = Math.max(0, hero.stride - (waiting.length > 0 ? 2 : 1));

  while (waiting.length > 0 && (waiting[0] === 'bomb' || hero.stride === 0)) {
    const wish = waiting.shift()!;
    if (wish === 'bomb') layBomb(state, emit);
    else if (!tryStep(state, wish, emit)) {
      hero.facing = wish;
      emit({ type: 'bumped', direction: wish, seat: 0 });
    }
  }
  if (hero.stride === 0) followHeldKeys(state, emit);
}

function enemyAt({ enemies }: State, cell: number): boolean {
  for (let index = 0; index < enemies.length; index++) if (enemies[index]!.cell === cell) return true;
  return false;
}

export function moveEnemies(state: State, emit: Emit): void {
  for (const enemy of state.enemies) {
    const next = openCell(state.grid, enemy.cell, enemy.heading);
    enemy.from = enemy.cell;
    if (next !== OUTSIDE && !enemyAt(state, next)) enemy.cell = next;
    enemy.heading = randomItem(state.random, DIRECTIONS);
  }
  emit({ type: 'enemiesStepped' });
}
