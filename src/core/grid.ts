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

export function createGrid(width: number, height: number, cells: number[]): Grid {
  return { cells, width, height };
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

/** The steps between two cells with nothing in the way. */
export function cellsApart(grid: GridSize, a: number, b: number): number {
  return Math.abs(cellX(grid, a) - cellX(grid, b)) + Math.abs(cellY(grid, a) - cellY(grid, b));
}

export function cellsWhere({ width, height }: GridSize, isWanted: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < width * height; cell++) if (isWanted(cell)) cells.push(cell);
  return cells;
}

/** The first of the cells that cost least. There must be one. */
export function cheapest(cells: readonly number[], costOf: (cell: number) => number): number {
  const costs = cells.map(costOf);
  return cells[costs.indexOf(costs.reduce((least, cost) => Math.min(least, cost)))]!;
}

export interface Search {
  /** The nodes that were reached, nearest first. */
  order: number[];
  /** For each node, the fewest steps to it, or -1. */
  steps: Int32Array;
}

/**
 * Breadth-first search over nodes numbered below `size`. `visit` offers each way on from a node to `reach`, which
 * ignores `OUTSIDE` and returns whether the way is the first to get there.
 */
export function breadthFirst(
  size: number,
  starts: readonly number[],
  visit: (node: number, reach: (next: number) => boolean, steps: number) => void,
): Search {
  const order: number[] = [];
  const steps = new Int32Array(size).fill(-1);
  let arrival = 0;
  const reach = (next: number): boolean => {
    if (next === OUTSIDE || steps[next] !== -1) return false;
    steps[next] = arrival;
    order.push(next);
    return true;
  };
  starts.forEach(reach);
  for (const node of order) {
    arrival = steps[node]! + 1;
    visit(node, reach, steps[node]!);
  }
  return { order, steps };
}

/** Spreads from the `starts` through open cells. */
export function flood(grid: GridSize, starts: readonly number[], isOpen: (cell: number) => boolean): Search {
  return breadthFirst(grid.width * grid.height, starts, (cell, reach) => {
    for (const direction of DIRECTIONS) {
      const next = neighbour(grid, cell, direction);
      if (next !== OUTSIDE && isOpen(next)) reach(next);
    }
  });
}

/** The fewest steps from `start` to each cell through open cells; -1 where there is no way. */
export function stepsFrom(grid: GridSize, start: number, isOpen: (cell: number) => boolean): Int32Array {
  return flood(grid, [start], isOpen).steps;
}
