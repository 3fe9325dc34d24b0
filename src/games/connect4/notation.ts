import { text, type Text } from '../../sdk/rules';
import { createBoard, isFinished, isFull, NONE, place, xOf, zOf, type Board } from './board';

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

/** `symbols` are the moves as they were written, for a message. */
function playColumns(symbols: readonly string[], columns: readonly number[]): Position {
  const board = createBoard();
  let moves = '';
  for (const column of columns) {
    const cause = faultOf(board, column);
    if (cause) {
      const [number, symbol] = [moves.length + 1, symbols[moves.length]];
      const fault = text(`move ${number} ("${symbol}") ${cause.en}`, `le coup ${number} (« ${symbol} ») ${cause.fr}`);
      return { board, moves, fault };
    }
    place(board, column);
    moves += digitOf(column);
  }
  return { board, moves, fault: null };
}

/** Reads one hex digit a move, in either case and with any spaces. A lone `-` is the empty board. */
export function readPosition(source: string): Position {
  const symbols = Array.from(source.trim() === '-' ? '' : source.replace(/\s/g, ''));
  return playColumns(
    symbols,
    symbols.map((symbol) => DIGITS.indexOf(symbol.toLowerCase())),
  );
}

const SQUARE = /^[a-d][1-4]$/i;
/** 16 is taken in so that columns counted from 1 are refused, and not read as two moves. */
const DECIMAL = /^(\d|1[0-6])$/;
/** Hex in pairs looks like this many squares once in 4096 times. */
const SURELY_SQUARES = 3;

/** The square of a column or of any cell in it, such as `c3`. */
export const squareOf = (cell: number): string => `${'abcd'[xOf(cell)]}${zOf(cell) + 1}`;

const columnOfSquare = (word: string): number => 'abcd'.indexOf(word[0]!.toLowerCase()) + 4 * (Number(word[1]) - 1);

function refusal(fault: Text): Position {
  return { board: createBoard(), moves: '', fault };
}

/**
 * Reads what a person or another program wrote: hex, decimal columns (`15 0 15`) or squares (`c3 a1 c3`, a letter for x
 * and a digit for z). Words that could as well be hex in pairs are refused, unless commas show them to be a list.
 */
export function readTypedPosition(source: string): Position {
  const isList = /[,;]|^\s*\[.*\]\s*$/.test(source);
  const words = source.match(isList ? /[^\s,;[\]"']+/g : /\S+/g) ?? [];
  if (isList && words.every((word) => word.length === 1)) return readPosition(words.join(''));
  const areSquares = words.every((word) => SQUARE.test(word));
  const areDecimal = words.every((word) => DECIMAL.test(word)) && words.some((word) => word.length === 2);
  if (!(areSquares || areDecimal) || (!isList && words.length < 2)) return readPosition(source);

  const columns = words.map(areSquares ? columnOfSquare : Number);
  const couldBePairs = areSquares
    ? words.length < SURELY_SQUARES
    : words.slice(0, -1).every((word) => word.length === 2);
  const mayBeHex = couldBePairs && !isList && readPosition(source).fault === null;
  const beyond = columns.indexOf(DIGITS.length);
  if (beyond !== -1) {
    return refusal(
      text(
        `move ${beyond + 1} ("16") is not a column (decimal columns go from 0 to 15; write hex without spaces)`,
        `le coup ${beyond + 1} (« 16 ») n’est pas une colonne (en décimal, de 0 à 15 ; l’hexadécimal s’écrit sans espaces)`,
      ),
    );
  }
  if (!mayBeHex) return playColumns(words, columns);
  const [hex, list] = [words.join(''), words.join(',')];
  return refusal(
    text(
      `the moves are ambiguous: write ${hex} for hex digits, or ${list} for ${areSquares ? 'squares' : 'decimal columns'}`,
      `les coups sont ambigus : écrivez ${hex} pour de l’hexadécimal, ou ${list} pour des ${areSquares ? 'cases' : 'colonnes décimales'}`,
    ),
  );
}
