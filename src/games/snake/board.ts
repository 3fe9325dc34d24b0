import { cellX, cellY, neighbour, OUTSIDE, STEP_X, STEP_Y, type Direction, type Grid } from '../../sdk/rules';

export interface Board extends Grid {
  wrap?: boolean;
}

/** Across fewer cells, both ways would lead to the same place. */
const SHORTEST_WRAP = 3;

/** Whether the edge that lies in a direction leads to the opposite one. */
export function isOpenEdge(board: Board, direction: Direction): boolean {
  return board.wrap === true && (direction % 2 === 0 ? board.height : board.width) >= SHORTEST_WRAP;
}

/** The next cell in a direction, or `OUTSIDE` at a wall. */
export function nextCell(board: Board, cell: number, direction: Direction): number {
  const next = neighbour(board, cell, direction);
  if (next !== OUTSIDE || !isOpenEdge(board, direction)) return next;
  return cell - STEP_X[direction] * (board.width - 1) - STEP_Y[direction] * (board.height - 1) * board.width;
}

/** The way from a cell to one that touches it. */
export function directionTo(board: Board, from: number, to: number): Direction {
  let direction = 0;
  while (direction < 3 && nextCell(board, from, direction as Direction) !== to) direction++;
  return direction as Direction;
}

/** The moves between two cells on an empty lawn. */
export function cellsApart(board: Board, from: number, to: number): number {
  const across = Math.abs(cellX(board, from) - cellX(board, to));
  const down = Math.abs(cellY(board, from) - cellY(board, to));
  if (!board.wrap) return across + down;
  return Math.min(across, board.width - across) + Math.min(down, board.height - down);
}
