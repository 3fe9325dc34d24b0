import {
  directionButton,
  IDLE,
  isHeld,
  isPressed,
  pointedValue,
  pressedDirection,
  type Command,
} from '../../core/command';
import { neighbour, OUTSIDE, type Direction } from '../../core/grid';
import type { Outcome, Rules } from '../../core/rules';
import {
  CELLS,
  COLUMNS,
  isFinished,
  isFull,
  levelOf,
  NONE,
  otherSide,
  place,
  sideToMove,
  SIZE,
  takeBack,
  winner,
  type Board,
  type Side,
} from './board';
import { digitOf, lastColumn, readPosition } from './notation';

export const PERSON = 0;
export const COMPUTER = 1;
export type Seat = typeof PERSON | typeof COMPUTER;

/** How long a marble takes to reach each level: about the square root of the distance, as under gravity. */
export const FALL_TICKS: readonly number[] = [28, 24, 19, 12];

const REPEAT_DELAY = 18;
const REPEAT_INTERVAL = 8;
const FLOOR = { width: SIZE, height: SIZE };
/** An inner column on the viewer's side. */
const START_COLUMN = 9;

const LEAST_WIN_SCORE = 100;
const SCORE_PER_SPARE_MARBLE = 50;
const UNDO_COST = 100;

export interface Cursor {
  column: number;
  /** The direction key that is still down, and for how long. */
  held: Direction | null;
  heldTicks: number;
  /** Columns chosen but not yet played, oldest first: they wait for the falling marble and for the seat's turn. */
  waiting: number[];
}

export interface State {
  /** Every move so far in notation, the falling marble included. */
  moves: string;
  board: Board;
  /** The side that the computer plays, or null between two people. */
  computerSide: Side | null;
  /** One for each seat. Two people share the first. */
  cursors: [Cursor, Cursor];
  /** The cell that the marble in the air is heading for, or `NONE`. */
  falling: number;
  fallTicks: number;
  undos: number;
}

export type Event =
  | { type: 'steered' | 'queued' | 'refused'; column: number }
  | { type: 'dropped' | 'landed' | 'lifted'; cell: number; side: Side }
  /** Follows the `lifted` event of each marble taken back; there are none if only waiting moves were. */
  | { type: 'undone'; marbles: number }
  | { type: 'nothingToUndo' | 'ended' };

type Emit = (event: Event) => void;

export function seatToMove(state: State): Seat {
  return sideToMove(state.board) === state.computerSide ? COMPUTER : PERSON;
}

/** The last marble has come to rest. */
export function isOver(state: State): boolean {
  return state.falling === NONE && isFinished(state.board);
}

function moveCursor(cursor: Cursor, column: number, emit: Emit): void {
  if (column === OUTSIDE || column >= COLUMNS || column === cursor.column) return;
  cursor.column = column;
  emit({ type: 'steered', column });
}

function steer(cursor: Cursor, command: Command, emit: Emit): void {
  const pointed = pointedValue(command);
  if (pointed !== null) moveCursor(cursor, pointed, emit);

  const pressed = pressedDirection(command);
  if (pressed !== null) {
    cursor.held = pressed;
    cursor.heldTicks = 0;
  } else if (cursor.held !== null && isHeld(command, directionButton(cursor.held))) {
    cursor.heldTicks++;
    if (cursor.heldTicks < REPEAT_DELAY || (cursor.heldTicks - REPEAT_DELAY) % REPEAT_INTERVAL !== 0) return;
  } else {
    cursor.held = null;
    return;
  }
  moveCursor(cursor, neighbour(FLOOR, cursor.column, cursor.held), emit);
}

function choose(state: State, seat: Seat, emit: Emit): void {
  const { column, waiting } = state.cursors[seat];
  const isTurn = seat === seatToMove(state);
  // The computer chooses for the position it sees, so an answer that an undo has overtaken is void.
  if (seat === COMPUTER && !isTurn) return;
  if (isFull(state.board, column)) return emit({ type: 'refused', column });
  waiting.push(column);
  if (!isTurn || state.falling !== NONE || waiting.length > 1) emit({ type: 'queued', column });
}

function dropNext(state: State, emit: Emit): void {
  const { board } = state;
  const column = state.cursors[seatToMove(state)].waiting.shift();
  if (column === undefined) return;
  if (isFull(board, column)) return emit({ type: 'refused', column });
  const side = sideToMove(board);
  state.falling = place(board, column);
  state.fallTicks = 0;
  state.moves += digitOf(column);
  if (isFinished(board)) clearWaiting(state);
  emit({ type: 'dropped', cell: state.falling, side });
}

function fall(state: State, emit: Emit): void {
  const cell = state.falling;
  if (++state.fallTicks < FALL_TICKS[levelOf(cell)]!) return;
  state.falling = NONE;
  emit({ type: 'landed', cell, side: otherSide(sideToMove(state.board)) });
  if (isFinished(state.board)) emit({ type: 'ended' });
}

function clearWaiting(state: State): void {
  for (const cursor of state.cursors) cursor.waiting.length = 0;
}

/** One marble between two people; against the computer, enough to reach the person's previous turn. */
function marblesToUndo(state: State): number {
  const marbles = state.computerSide !== null && seatToMove(state) === PERSON ? 2 : 1;
  return marbles <= state.moves.length ? marbles : 0;
}

function undo(state: State, emit: Emit): void {
  const cursor = state.cursors[PERSON];
  if (cursor.waiting.pop() !== undefined) return emit({ type: 'undone', marbles: 0 });
  const marbles = marblesToUndo(state);
  if (marbles === 0) return emit({ type: 'nothingToUndo' });

  clearWaiting(state);
  state.falling = NONE;
  state.undos++;
  for (let lifted = 0; lifted < marbles; lifted++) {
    cursor.column = lastColumn(state.moves);
    state.moves = state.moves.slice(0, -1);
    const cell = takeBack(state.board, cursor.column);
    emit({ type: 'lifted', cell, side: sideToMove(state.board) });
  }
  emit({ type: 'undone', marbles });
}

function obey(state: State, seat: Seat, command: Command, emit: Emit): void {
  steer(state.cursors[seat], command, emit);
  if (isPressed(command, 'action')) choose(state, seat, emit);
}

function outcomeOf(state: State): Outcome {
  if (!isOver(state)) return 'playing';
  const side = winner(state.board);
  if (side === null) return 'draw';
  return side === state.computerSide ? 'lost' : 'won';
}

function winScore(state: State): number {
  const spareMarbles = Math.floor((CELLS - state.board.marbles) / 2);
  return LEAST_WIN_SCORE + Math.max(0, spareMarbles * SCORE_PER_SPARE_MARBLE - state.undos * UNDO_COST);
}

function createCursor(): Cursor {
  return { column: START_COLUMN, held: null, heldTicks: 0, waiting: [] };
}

export const rules: Rules<State, Event, never> = {
  version: 1,

  start(_levels, options) {
    const { board, moves } = readPosition(options.moves);
    return {
      moves,
      board,
      computerSide: options.mode === 'computer' ? otherSide(sideToMove(board)) : null,
      cursors: [createCursor(), createCursor()],
      falling: NONE,
      fallTicks: 0,
      undos: 0,
    };
  },

  step(state, commands, emit) {
    const command = commands[PERSON] ?? IDLE;
    if (isPressed(command, 'undo')) undo(state, emit);
    if (state.falling !== NONE) fall(state, emit);
    if (isFinished(state.board)) return;
    obey(state, PERSON, command, emit);
    if (state.computerSide !== null) obey(state, COMPUTER, commands[COMPUTER] ?? IDLE, emit);
    if (state.falling === NONE) dropNext(state, emit);
  },

  status(state) {
    const outcome = outcomeOf(state);
    return { score: outcome === 'won' && state.computerSide !== null ? winScore(state) : 0, lives: 0, outcome };
  },
};
