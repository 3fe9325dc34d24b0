import {
  cellsApart,
  cellsWhere,
  cellX,
  cellY,
  cheapest,
  DIRECTIONS,
  neighbour,
  OUTSIDE,
  randomItem,
  randomUnit,
  stepsFrom,
  type Grid,
  type Random,
} from '../../sdk/rules';
import { BOMB, CRATE, FREE, stepsFromStart, WALL, type Level, type Power } from './level';

/** Each as often as it should drop. */
const DROPS: readonly Power[] = [
  'bombs',
  'bombs',
  'bombs',
  'range',
  'range',
  'range',
  'speed',
  'speed',
  'kick',
  'throw',
];
const DROP_CHANCE = 0.36;

const mirroredX = (grid: Grid, cell: number): number => cell + grid.width - 1 - 2 * cellX(grid, cell);
const mirroredY = (grid: Grid, cell: number): number => cell + (grid.height - 1 - 2 * cellY(grid, cell)) * grid.width;

export function isSymmetric(grid: Grid): boolean {
  const { cells } = grid;
  return cells.every((kind, cell) => kind === cells[mirroredX(grid, cell)] && kind === cells[mirroredY(grid, cell)]);
}

/** For a level that names no exit: the cell furthest from the start. */
export function furthestCell(level: Level): number {
  const steps = stepsFromStart(level);
  return steps.reduce((best, count, cell) => (count > steps[best]! ? cell : best), 0);
}

/** For each seat, the connected cell nearest to a corner of its own. The second is opposite the first. */
export function cornerStarts(level: Level, seats: number): number[] {
  const steps = stepsFromStart(level);
  const connected = cellsWhere(level, (cell) => steps[cell] !== -1);
  const starts: number[] = [];
  for (const corner of [0, level.cells.length - 1, mirroredX(level, 0), mirroredY(level, 0)].slice(0, seats)) {
    // Where corners share their nearest cells, as in a corridor, room from the others comes first.
    const crowding = (cell: number): number =>
      starts.reduce((sum, other) => sum + Math.max(0, 4 - cellsApart(level, cell, other)), 0);
    starts.push(cheapest(connected, (cell) => cellsApart(level, cell, corner) + crowding(cell) * level.cells.length));
  }
  return starts;
}

/** Clears the shortest way from a start to a cell out of its bomb's reach, if a first bomb could not be survived. */
export function digShelter(grid: Grid, start: number, range: number): void {
  const { cells } = grid;
  const isSheltered = (cell: number, from: number): boolean =>
    cellsApart(grid, cell, from) > range ||
    (cellX(grid, cell) !== cellX(grid, from) && cellY(grid, cell) !== cellY(grid, from));
  cells[start] = FREE;
  const open = stepsFrom(grid, start, (cell) => cells[cell] === FREE || cells[cell] === BOMB);
  const near = cellsWhere(grid, (cell) => open[cell]! >= 0 && open[cell]! <= range + 1);
  if (near.some((cell) => near.some((other) => isSheltered(cell, other)))) return;

  const steps = stepsFrom(grid, start, (cell) => cells[cell] !== WALL);
  const shelters = cellsWhere(grid, (cell) => steps[cell]! > 0 && isSheltered(cell, start));
  let cell = shelters.length > 0 ? cheapest(shelters, (other) => steps[other]!) : start;
  while (cell !== start) {
    const here = cell;
    if (cells[here] === CRATE) cells[here] = FREE;
    cell = DIRECTIONS.map((direction) => neighbour(grid, here, direction)).find(
      (next) => next !== OUTSIDE && steps[next] === steps[here]! - 1,
    )!;
  }
}

/** Removes the lit bombs that could reach a start or its shelter, which would decide a round before it begins. */
export function defuseAround(grid: Grid, start: number, range: number): void {
  grid.cells.forEach((kind, cell) => {
    if (kind === BOMB && cellsApart(grid, cell, start) <= range + 1) grid.cells[cell] = FREE;
  });
}

/** Hides power-ups in crates at random, the same in each quarter of the arena as far as its crates allow. */
export function stockCrates(grid: Grid, powerUps: (Power | null)[], random: Random): void {
  for (let y = 0; y * 2 < grid.height; y++) {
    for (let x = 0; x * 2 < grid.width; x++) {
      if (randomUnit(random) >= DROP_CHANCE) continue;
      const power = randomItem(random, DROPS);
      const first = x + y * grid.width;
      for (const cell of [first, mirroredX(grid, first), mirroredY(grid, first), grid.cells.length - 1 - first]) {
        if (grid.cells[cell] === CRATE) powerUps[cell] ??= power;
      }
    }
  }
}
