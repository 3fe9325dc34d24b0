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

/** `cells` comes first: V8 would otherwise give a grid the shape of any `{ width, … }`, and a fractional width with it. */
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

/** At `4 * cell + direction`, the cell that a step leads to, or `OUTSIDE` where it is barred. */
export type Links = Int32Array;

export function linkCells(grid: GridSize, step: (cell: number, direction: Direction) => number): Links {
  const links = new Int32Array(4 * grid.width * grid.height);
  for (let link = 0; link < links.length; link++) links[link] = step(link >> 2, (link & 3) as Direction);
  return links;
}

/** Fills `steps` with the fewest from `start` to each cell, or -1. `queue` is scratch of the same length. */
export function countSteps(links: Links, start: number, steps: Int32Array, queue: Int32Array): Int32Array {
  steps.fill(-1);
  steps[start] = 0;
  queue[0] = start;
  for (let at = 0, end = 1; at < end; at++) {
    const cell = queue[at]!;
    for (let link = 4 * cell; link < 4 * cell + 4; link++) {
      const next = links[link]!;
      if (next === OUTSIDE || steps[next] !== -1) continue;
      steps[next] = steps[cell]! + 1;
      queue[end++] = next;
    }
  }
  return steps;
}

/** The fewest steps from `start` to each cell through open cells; -1 where there is no way. */
export function stepsFrom(grid: GridSize, start: number, isOpen: (cell: number) => boolean): Int32Array {
  const links = linkCells(grid, (cell, direction) => {
    const next = neighbour(grid, cell, direction);
    return next !== OUTSIDE && isOpen(next) ? next : OUTSIDE;
  });
  return countSteps(links, start, new Int32Array(links.length / 4), new Int32Array(links.length / 4));
}
