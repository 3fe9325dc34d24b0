import {
  cellsApart,
  createRandom,
  directionButton,
  DIRECTIONS,
  hold,
  IDLE,
  OUTSIDE,
  press,
  randomInt,
  randomUnit,
  type Command,
  type Direction,
  type Player,
} from '../../../sdk/rules';
import { blastCell, laidBomb } from '../bombs';
import { CRATE } from '../level';
import { openCell } from '../movement';
import { ENEMY_BEAT_TICKS, FUSE_TICKS, STRIDE_TICKS, type State } from '../state';

/** How many steps past the nearest crate the bot looks for a better one. This bounds its work on a huge level. */
const LOOK_FURTHER = 10;

function enemyDistance({ grid, enemies }: State, cell: number): number {
  return enemies.reduce((nearest, enemy) => Math.min(nearest, cellsApart(grid, cell, enemy.cell)), Infinity);
}

/** Reads the enemies' eyes, as a player does: a cell is unsafe with an enemy on it or about to be. */
function isUnsafe({ grid, hero, enemies }: State, cell: number): boolean {
  if (hero.safeTicks > ENEMY_BEAT_TICKS) return false;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    if (cell === enemy.cell || cell === openCell(grid, enemy.cell, enemy.heading)) return true;
  }
  return false;
}

/** The crates that a bomb on `cell` would break, less those that the burning one will get first. */
function cratesFrom(state: State, cell: number): number {
  const { grid } = state;
  const burning = laidBomb(state);
  if (cell === burning?.cell) return 0;
  let crates = 0;
  for (let direction = 0 as Direction; direction < 4; direction++) {
    const next = blastCell(grid, cell, direction);
    if (grid.cells[next] === CRATE && !(burning && cellsApart(grid, next, burning.cell) === 1)) crates++;
  }
  return crates;
}

/** What a search keeps from one call to the next. The lists are by place in its queue. */
interface Mind {
  /** A slight liking for some cells, so that two runs take different routes. */
  taste: Float32Array;
  cells: number[];
  steps: number[];
  firstSteps: Direction[];
  seen: Uint8Array;
}

/** The place in the queue of the spot that breaks most crates for the time that it takes; -1 if enemies bar them all. */
function bestSpot(state: State, mind: Mind): number {
  const fuse = laidBomb(state)?.fuse ?? 0;
  if (mind.seen.length < state.grid.cells.length) mind.seen = new Uint8Array(state.grid.cells.length);
  const { taste, cells, steps, firstSteps, seen } = mind;
  cells[0] = state.hero.cell;
  seen[state.hero.cell] = 1;
  let end = 1;
  let best = -1;
  let bestWorth = 0;
  let horizon = seen.length;
  for (let spot = 0; spot < end && steps[spot]! <= horizon; spot++) {
    const cell = cells[spot]!;
    const walked = steps[spot]!;
    const crates = isUnsafe(state, cell) ? 0 : cratesFrom(state, cell);
    if (crates > 0) horizon = Math.min(horizon, walked + LOOK_FURTHER);
    const ticks = FUSE_TICKS + Math.max(fuse, walked * STRIDE_TICKS) + walked * 4;
    const worth = (crates * taste[cell % taste.length]!) / ticks;
    if (worth > bestWorth) {
      best = spot;
      bestWorth = worth;
    }
    for (let direction = 0 as Direction; direction < 4; direction++) {
      const next = openCell(state.grid, cell, direction);
      if (next === OUTSIDE || seen[next] || isUnsafe(state, next)) continue;
      seen[next] = 1;
      cells[end] = next;
      steps[end] = walked + 1;
      firstSteps[end++] = spot === 0 ? direction : firstSteps[spot]!;
    }
  }
  for (let spot = 0; spot < end; spot++) seen[cells[spot]!] = 0;
  return best;
}

/** The way off the hero's cell that leads furthest from the enemies, or null when cornered. */
function wayOut(state: State): Direction | null {
  let best: Direction | null = null;

  let bestRoom = -1;
  for (const direction of DIRECTIONS) {
    const cell = openCell(state.grid, state.hero.cell, direction);
    if (cell === OUTSIDE || isUnsafe(state, cell)) continue;
    const room = enemyDistance(state, cell);
    if (room > bestRoom) [best, bestRoom] = [direction, room];
  }
  return best;
}

const walk = (direction: Direction | null): Command => (direction === null ? IDLE : hold(directionButton(direction)));

function decide(state: State, mind: Mind): Command {
  const { cell } = state.hero;
  const burning = laidBomb(state);
  const spot = bestSpot(state, mind);
  if (spot > 0) return walk(mind.firstSteps[spot]!);
  if (spot === 0) return burning ? IDLE : press('action');
  return cell === burning?.cell || enemyDistance(state, cell) <= 1 ? walk(wayOut(state)) : IDLE;
}

/** Plays classic, where a blast is harmless and every crate must go. */
export function createCrateClearer(seed: number): Player<State> {
  const random = createRandom(seed);
  const taste = Float32Array.from({ length: 127 }, () => 1 + randomUnit(random) * 0.15);
  const mind: Mind = { taste, cells: [0], steps: [0], firstSteps: [0], seen: new Uint8Array(0) };
  let hesitation = 20;

  return (state) => {
    const { hero } = state;
    if (state.outcome !== 'playing' || state.interlude > 0 || hero.dazedTicks > 0 || hero.stride > 1) return IDLE;
    if (hesitation > 0) {
      hesitation--;
      return IDLE;
    }
    const command = decide(state, mind);
    if (command === IDLE || command === press('action')) hesitation = 5 + randomInt(random, 8);
    return command;
  };
}
