/** Clockwise seen from above: 0 up (towards row 0, world -z), 1 right (+x), 2 down, 3 left. */
export type Direction = 0 | 1 | 2 | 3;

export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3];
export const STEP_X = [0, 1, 0, -1] as const;
export const STEP_Y = [-1, 0, 1, 0] as const;

export function turned(direction: Direction, quarterTurns: number): Direction {
  return ((direction + quarterTurns) & 3) as Direction;
}

export function opposite(direction: Direction): Direction {
  return turned(direction, 2);
}

export interface GridSize {
  width: number;
  height: number;
}

/** Cells row by row: (x, y) is `cells[x + y * width]`. */
export interface Grid extends GridSize {
  cells: number[];
}

export const OUTSIDE = -1;

export function cellX(grid: GridSize, cell: number): number {
  return cell % grid.width;
}

export function cellY(grid: GridSize, cell: number): number {
  return Math.floor(cell / grid.width);
}

/** A cell's middle in a scene whose cells are one unit wide, with the grid centred on the origin. */
export function worldX(grid: GridSize, cell: number): number {
  return cellX(grid, cell) - (grid.width - 1) / 2;
}

export function worldZ(grid: GridSize, cell: number): number {
  return cellY(grid, cell) - (grid.height - 1) / 2;
}

/** The next cell in a direction, or `OUTSIDE` past the edge. */
export function neighbour(grid: GridSize, cell: number, direction: Direction): number {
  const x = cellX(grid, cell) + STEP_X[direction];
  const y = cellY(grid, cell) + STEP_Y[direction];
  return x < 0 || y < 0 || x >= grid.width || y >= grid.height ? OUTSIDE : x + y * grid.width;
}

/** The fewest steps from `start` to each cell through open cells; -1 where there is no way. */
export function stepsFrom(grid: GridSize, start: number, isOpen: (cell: number) => boolean): Int32Array {
  const steps = new Int32Array(grid.width * grid.height).fill(-1);
  steps[start] = 0;
  const queue = [start];
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(grid, cell, direction);
      if (next === OUTSIDE || steps[next] !== -1 || !isOpen(next)) continue;
      steps[next] = steps[cell]! + 1;
      queue.push(next);
    }
  }
  return steps;
}
