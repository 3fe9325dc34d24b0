import { directionButton, hold, IDLE, press, type Command } from '../../../core/command';
import { DIRECTIONS, OUTSIDE, type Direction } from '../../../core/grid';
import { createRandom, randomInt, randomUnit } from '../../../core/random';
import type { Player } from '../../../core/rules';
import { blastCell, laidBomb } from '../bombs';
import { CRATE } from '../level';
import { cellsApart } from '../monsters';
import { openCell } from '../movement';
import { ENEMY_BEAT_TICKS, FUSE_TICKS, STRIDE_TICKS, type State } from '../state';

/** How many steps past the nearest crate the bot looks for a better one. This bounds its work on a huge level. */
const LOOK_FURTHER = 10;

function enemyDistance({ grid, enemies }: State, cell: number): number {
  return enemies.reduce((nearest, enemy) => Math.min(nearest, cellsApart(grid, cell, enemy.cell)), Infinity);
}

/** Reads the enemies' eyes, as a player does: a cell is unsafe with an enemy on it or about to be. */
function unsafeCells({ grid, hero, enemies }: State): number[] {
  if (hero.safeTicks > ENEMY_BEAT_TICKS) return [];
  return enemies.flatMap(({ cell, heading }) => [cell, openCell(grid, cell, heading)]);
}

/** The crates that a bomb on `cell` would break, less those that the burning one will get first. */
function cratesFrom(state: State, cell: number): number {
  const { grid } = state;
  const burning = laidBomb(state);
  if (cell === burning?.cell) return 0;
  let crates = 0;
  for (const direction of DIRECTIONS) {
    const next = blastCell(grid, cell, direction);
    if (grid.cells[next] === CRATE && !(burning && cellsApart(grid, next, burning.cell) === 1)) crates++;
  }
  return crates;
}

interface Spot {
  cell: number;
  steps: number;
  firstStep: Direction | null;
}

/** The spot that breaks most crates for the time that it takes, or null while enemies bar the way to all of them. */
function bestSpot(state: State, taste: Float32Array): Spot | null {
  const fuse = laidBomb(state)?.fuse ?? 0;
  const queue: Spot[] = [{ cell: state.hero.cell, steps: 0, firstStep: null }];
  const unsafe = unsafeCells(state);
  const seen = new Uint8Array(state.grid.cells.length);
  seen[state.hero.cell] = 1;
  let best: Spot | null = null;
  let bestWorth = 0;
  let horizon = Infinity;

  for (const spot of queue) {
    if (spot.steps > horizon) break;
    const crates = unsafe.includes(spot.cell) ? 0 : cratesFrom(state, spot.cell);
    if (crates > 0) horizon = Math.min(horizon, spot.steps + LOOK_FURTHER);
    const ticks = FUSE_TICKS + Math.max(fuse, spot.steps * STRIDE_TICKS) + spot.steps * 4;
    const worth = (crates * taste[spot.cell % taste.length]!) / ticks;
    if (worth > bestWorth) [best, bestWorth] = [spot, worth];

    for (const direction of DIRECTIONS) {
      const cell = openCell(state.grid, spot.cell, direction);
      if (cell === OUTSIDE || seen[cell] || unsafe.includes(cell)) continue;
      seen[cell] = 1;
      queue.push({ cell, steps: spot.steps + 1, firstStep: spot.firstStep ?? direction });
    }
  }
  return best;
}

/** The way off the hero's cell that leads furthest from the enemies, or null when cornered. */
function wayOut(state: State): Direction | null {
  let best: Direction | null = null;
  const unsafe = unsafeCells(state);
  let bestRoom = -1;
  for (const direction of DIRECTIONS) {
    const cell = openCell(state.grid, state.hero.cell, direction);
    if (cell === OUTSIDE || unsafe.includes(cell)) continue;
    const room = enemyDistance(state, cell);
    if (room > bestRoom) [best, bestRoom] = [direction, room];
  }
  return best;
}

const walk = (direction: Direction | null): Command => (direction === null ? IDLE : hold(directionButton(direction)));

function decide(state: State, taste: Float32Array): Command {
  const { cell } = state.hero;
  const burning = laidBomb(state);
  const spot = bestSpot(state, taste);
  if (spot && spot.firstStep !== null) return walk(spot.firstStep);
  if (spot) return burning ? IDLE : press('action');
  return cell === burning?.cell || enemyDistance(state, cell) <= 1 ? walk(wayOut(state)) : IDLE;
}

/** Plays classic, where a blast is harmless and every crate must go. */
export function createCrateClearer(seed: number): Player<State> {
  const random = createRandom(seed);
  // A slight liking for some cells, so that two runs take different routes.
  const taste = Float32Array.from({ length: 127 }, () => 1 + randomUnit(random) * 0.15);
  let hesitation = 20;

  return (state) => {
    const { hero } = state;
    if (state.outcome !== 'playing' || state.interlude > 0 || hero.dazedTicks > 0 || hero.stride > 1) return IDLE;
    if (hesitation > 0) {
      hesitation--;
      return IDLE;
    }
    const command = decide(state, taste);
    if (command === IDLE || command === press('action')) hesitation = 5 + randomInt(random, 8);
    return command;
  };
}
