import {
  breadthFirst,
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
function isUnsafe({ grid, heroes, enemies }: State, cell: number): boolean {
  if (heroes[0]!.safeTicks > ENEMY_BEAT_TICKS) return false;
  return enemies.some((enemy) => cell === enemy.cell || cell === openCell(grid, enemy.cell, enemy.heading));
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

/** The first step to the spot that breaks most crates for the time that it takes, or null if enemies bar them all. */
function wayToBestSpot(state: State, taste: Float32Array): Direction | 'here' | null {
  const { grid, heroes } = state;
  const fuse = laidBomb(state)?.fuse ?? 0;
  const firstSteps = new Map<number, Direction>();
  let best: Direction | 'here' | null = null;
  let bestWorth = 0;
  let horizon = Infinity;
  breadthFirst(grid.cells.length, [heroes[0]!.cell], (cell, reach, walked) => {
    if (walked > horizon) return;
    const crates = isUnsafe(state, cell) ? 0 : cratesFrom(state, cell);
    if (crates > 0) horizon = Math.min(horizon, walked + LOOK_FURTHER);
    const ticks = FUSE_TICKS + Math.max(fuse, walked * STRIDE_TICKS) + walked * 4;
    const worth = (crates * taste[cell % taste.length]!) / ticks;
    if (worth > bestWorth) [best, bestWorth] = [firstSteps.get(cell) ?? 'here', worth];
    for (const direction of DIRECTIONS) {
      const next = openCell(grid, cell, direction);
      if (next !== OUTSIDE && !isUnsafe(state, next) && reach(next))
        firstSteps.set(next, firstSteps.get(cell) ?? direction);
    }
  });
  return best;
}

/** The way off the hero's cell that leads furthest from the enemies, or null when cornered. */
function wayOut(state: State): Direction | null {
  let best: Direction | null = null;
  let bestRoom = -1;
  for (const direction of DIRECTIONS) {
    const cell = openCell(state.grid, state.heroes[0]!.cell, direction);
    if (cell === OUTSIDE || isUnsafe(state, cell)) continue;
    const room = enemyDistance(state, cell);
    if (room > bestRoom) [best, bestRoom] = [direction, room];
  }
  return best;
}

const walk = (direction: Direction | null): Command => (direction === null ? IDLE : hold(directionButton(direction)));

function decide(state: State, taste: Float32Array): Command {
  const { cell } = state.heroes[0]!;
  const burning = laidBomb(state);
  const way = wayToBestSpot(state, taste);
  if (way === 'here') return burning ? IDLE : press('action');
  if (way !== null) return walk(way);
  return cell === burning?.cell || enemyDistance(state, cell) <= 1 ? walk(wayOut(state)) : IDLE;
}

/** Plays classic, where a blast is harmless and every crate must go. */
export function createCrateClearer(seed: number): Player<State> {
  const random = createRandom(seed);
  // A slight liking for some cells, so that two runs take different routes.
  const taste = Float32Array.from({ length: 127 }, () => 1 + randomUnit(random) * 0.15);
  let hesitation = 20;

  return (state) => {
    const hero = state.heroes[0]!;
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
