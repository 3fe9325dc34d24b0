import { text, type Text } from '../../core/text';
import { createBoard, isFinished, isFull, NONE, place, type Board } from './board';

const DIGITS = '0123456789abcdef';

export function digitOf(column: number): string {
  return DIGITS[column]!;
}

/** The column of a move in clean notation, counting moves from 0. */
export function columnAt(moves: string, index: number): number {
  return DIGITS.indexOf(moves[index]!);
}

/** The column of the latest move in clean notation, or `NONE` before the first. */
export function lastColumn(moves: string): number {
  return moves === '' ? NONE : columnAt(moves, moves.length - 1);
}

export interface Position {
  board: Board;
  /** The legal moves that were read, in lower case and without spaces. */
  moves: string;
  /** What is wrong with the move that stopped the reading, if one did. */
  fault: Text | null;
}

function faultOf(board: Board, column: number): Text | null {
  if (column === NONE) return text('is not a column (use 0-9 and a-f)', 'n’est pas une colonne (utilisez 0-9 et a-f)');
  if (isFinished(board)) return text('comes after the end of the game', 'vient après la fin de la partie');
  if (isFull(board, column)) return text('goes into a full column', 'vise une colonne pleine');
  return null;
}

/** Reads one hex digit a move, in either case and with any spaces. A lone `-` is the empty board. */
export function readPosition(source: string): Position {
  const board = createBoard();
  let moves = '';
  for (const symbol of source.trim() === '-' ? '' : source.replace(/\s/g, '')) {
    const column = DIGITS.indexOf(symbol.toLowerCase());
    const cause = faultOf(board, column);
    if (cause) {
      const number = moves.length + 1;
      const fault = text(`move ${number} ("${symbol}") ${cause.en}`, `le coup ${number} (« ${symbol} ») ${cause.fr}`);
      return { board, moves, fault };
    }
    place(board, column);
    moves += digitOf(column);
  }
  return { board, moves, fault: null };
}
