import { DIRECTIONS, opposite, OUTSIDE, type Direction } from '../../core/grid';
import { randomItem, type Random } from '../../core/random';
import { nextCell, type Board } from './board';
import { isLawn } from './level';

/** Marks the cells that a head can get to. It cannot reverse, so the way it enters a cell matters. */
function withinReach(grid: Board, head: number, heading: Direction): Uint8Array {
  const entries = new Uint8Array(grid.cells.length);
  const queue = [head * 4 + heading];
  for (const move of queue) {
    for (const direction of DIRECTIONS) {
      const next = nextCell(grid, move >> 2, direction);
      if (direction === opposite((move & 3) as Direction) || !isLawn(grid, next)) continue;
      if (entries[next]! & (1 << direction)) continue;
      entries[next]! |= 1 << direction;
      queue.push(next * 4 + direction);
    }
  }
  return entries;
}

/** Marks blind alleys by filling them in from their ends. */
export function deadEnds(grid: Board): Uint8Array {
  const dead = new Uint8Array(grid.cells.length);
  const isOpen = (cell: number): boolean => isLawn(grid, cell) && !dead[cell];
  for (let first = 0; first < dead.length; first++) {
    for (let cell = first; isOpen(cell);) {
      let exits = 0;
      let exit = OUTSIDE;
      for (const direction of DIRECTIONS) {
        const next = nextCell(grid, cell, direction);
        if (!isOpen(next)) continue;
        exits++;
        exit = next;
      }
      if (exits > 1) break;
      dead[cell] = 1;
      cell = exit;
    }
  }
  return dead;
}

/**
 * A random free cell that the snake can get to, or `OUTSIDE` if there is none.
 * A meal in a blind alley would be the snake's last, so those cells come only when no other is free.
 */
export function chooseFrogCell(grid: Board, body: readonly number[], heading: Direction, random: Random): number {
  const open = withinReach(grid, body[0]!, heading);
  for (const cell of body) open[cell] = 0;
  const free = [...open.keys()].filter((cell) => open[cell]);
  if (free.length === 0) return OUTSIDE;
  const dead = deadEnds(grid);
  const fair = free.filter((cell) => !dead[cell]);
  return randomItem(random, fair.length > 0 ? fair : free);
}
