import { COLUMNS, isFull, landingCell, LINES, NONE, otherSide, sideToMove, type Board, type Side } from '../board';

export interface Threats {
  /** For each side, the free cells that would give it four in a line. */
  cells: [number[], number[]];
  /** The columns in which a marble would lift the other side up to one of those cells. */
  forbidden: number[];
}

function winningCells({ cells }: Board, side: Side): number[] {
  const gaps = LINES.flatMap((line) => {
    const missing = line.filter((cell) => cells[cell] !== side);
    return missing.length === 1 && cells[missing[0]!] === NONE ? missing : [];
  });
  return [...new Set(gaps)];
}

export function findThreats(board: Board): Threats {
  const cells: Threats['cells'] = [winningCells(board, 0), winningCells(board, 1)];
  const side = sideToMove(board);
  const forbidden = [...board.heights.keys()].filter((column) => {
    const cell = landingCell(board, column);
    return !isFull(board, column) && !cells[side].includes(cell) && cells[otherSide(side)].includes(cell + COLUMNS);
  });
  return { cells, forbidden };
}
