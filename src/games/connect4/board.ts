export const SIZE = 4;
export const COLUMNS = SIZE * SIZE;
export const CELLS = COLUMNS * SIZE;

/** Amber (0) moves first, then teal (1). */
export type Side = 0 | 1;

/** No side, cell, column or line. */
export const NONE = -1;

/** A column is `x + 4z`, and a cell is `column + 16 * level`, with level 0 at the bottom. */
export interface Board {
  cells: (Side | typeof NONE)[];
  heights: number[];
  marbles: number;
  /** The index in `LINES` of the four in a row, or `NONE`. */
  winningLine: number;
}

export const columnOf = (cell: number): number => cell % COLUMNS;
export const levelOf = (cell: number): number => Math.floor(cell / COLUMNS);
export const xOf = (cell: number): number => cell % SIZE;
export const zOf = (cell: number): number => Math.floor(columnOf(cell) / SIZE);
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

function findLines(): number[][] {
  const lines: number[][] = [];
  const fits = (start: number, step: number): boolean => start + 3 * step >= 0 && start + 3 * step < SIZE;
  for (let heading = 0; heading < 27; heading++) {
    const stepX = (heading % 3) - 1;
    const stepZ = (Math.floor(heading / 3) % 3) - 1;
    const stepLevel = Math.floor(heading / 9) - 1;
    const stride = stepX + SIZE * stepZ + COLUMNS * stepLevel;
    // Each line has two opposite headings; keep the one that climbs through the cell numbers.
    if (stride <= 0) continue;
    for (let cell = 0; cell < CELLS; cell++) {
      if (fits(xOf(cell), stepX) && fits(zOf(cell), stepZ) && fits(levelOf(cell), stepLevel)) {
        lines.push([cell, cell + stride, cell + 2 * stride, cell + 3 * stride]);
      }
    }
  }
  return lines;
}

/** The 76 straight lines, each as its four cells from one end to the other. */
export const LINES: readonly (readonly number[])[] = findLines();

/** For each cell, the indices in `LINES` of the four or seven lines through it. */
export const LINES_THROUGH: readonly (readonly number[])[] = Array.from({ length: CELLS }, (_, cell) =>
  LINES.flatMap((line, index) => (line.includes(cell) ? [index] : [])),
);

export function createBoard(): Board {
  return {
    cells: Array.from({ length: CELLS }, () => NONE),
    heights: Array.from({ length: COLUMNS }, () => 0),
    marbles: 0,
    winningLine: NONE,
  };
}

export function sideToMove(board: Board): Side {
  return (board.marbles % 2) as Side;
}

export function winner(board: Board): Side | null {
  return board.winningLine === NONE ? null : otherSide(sideToMove(board));
}

export function isFinished(board: Board): boolean {
  return board.winningLine !== NONE || board.marbles === CELLS;
}

export function isFull(board: Board, column: number): boolean {
  return board.heights[column] === SIZE;
}

/** The lowest free cell of a column that is not full. */
export function landingCell(board: Board, column: number): number {
  return column + COLUMNS * board.heights[column]!;
}

function owns({ cells }: Board, side: Side, line: readonly number[]): boolean {
  return line.every((cell) => cells[cell] === side);
}

/** Plays a legal move for the side to move, and returns the cell that it fills. */
export function place(board: Board, column: number): number {
  const side = sideToMove(board);
  const cell = landingCell(board, column);
  board.cells[cell] = side;
  board.heights[column]!++;
  board.marbles++;
  for (const line of LINES_THROUGH[cell]!) if (owns(board, side, LINES[line]!)) board.winningLine = line;
  return cell;
}

/** Takes back the latest move, which was in `column`, and returns the cell that it frees. */
export function takeBack(board: Board, column: number): number {
  board.heights[column]!--;
  const cell = landingCell(board, column);
  board.cells[cell] = NONE;
  board.marbles--;
  board.winningLine = NONE;
  return cell;
}
