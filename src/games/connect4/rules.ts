import {
  directionButton,
  IDLE,
  isHeld,
  isPressed,
  neighbour,
  OUTSIDE,
  pointedValue,
  pressedDirection,
  type Command,
  type Direction,
  type Outcome,
  type Result,
  type Rules,
} from '../../sdk/rules';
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
import { DAILY_PUZZLES } from './daily-puzzles';
import { columnAt, digitOf, lastColumn, readPosition } from './notation';
import { PUZZLES } from './puzzles';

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
const DAILY_SCORE_PER_MOVE = 200;

export interface Cursor {
  column: number;
  /** The direction key that is still down, and for how long. */
  held: Direction | null;
  heldTicks: number;
  /** Columns chosen but not yet played, oldest first: they wait for the falling marble and for the seat's turn. */
  waiting: number[];
}

export interface Puzzle {
  /** From 1. */
  number: number;
  winIn: number;
  /** The marbles that it starts with, which cannot be taken back. */
  marbles: number;
  /** Its number is among the daily puzzles. */
  isDaily?: true;
}

/** A game in which each seat plays the side of its own number. */
export interface Versus {
  /** The side that waits for consent to take its last move back. */
  asker: Side | null;
}

export interface State {
  /** Every move so far in notation, the falling marble included. */
  moves: string;
  board: Board;
  /** The side that the computer plays, or null between two people. */
  computerSide: Side | null;
  /** One for each seat. In `classic`, two people share the first. */
  cursors: [Cursor, Cursor];
  /** The cell that the marble in the air is heading for, or `NONE`. */
  falling: number;
  fallTicks: number;
  undos: number;
  /** The moves taken back, next first, until another is played in their place. */
  undone: string;
  /** How many moves a finished game's review has stepped back. */
  rewound: number;
  puzzle: Puzzle | null;
  /** It was finished when it was opened, so nobody here has earned its points. */
  wasGivenFinished: boolean;
  versus?: Versus;
}

export type Event =
  | { type: 'steered' | 'queued' | 'refused'; column: number }
  | { type: 'dropped' | 'landed' | 'lifted'; cell: number; side: Side }
  /** Follows the `lifted` event of each marble taken back; there are none if only waiting moves were. */
  | { type: 'undone'; marbles: number }
  /** In `versus`. The side is the one that acted. */
  | { type: 'undoAsked' | 'undoDeclined' | 'undoWithdrawn' | 'noMoveOfOwn' | 'tooSoon'; side: Side }
  | { type: 'nothingToUndo' | 'nothingToRedo' | 'reviewed' | 'ended' };

type Emit = (event: Event) => void;

export function seatToMove(state: State): Seat {
  if (state.versus) return sideToMove(state.board);
  return sideToMove(state.board) === state.computerSide ? COMPUTER : PERSON;
}

/** The moves that the person has left in a puzzle. */
export function movesLeft({ board }: State, puzzle: Puzzle): number {
  return puzzle.winIn - Math.ceil((board.marbles - puzzle.marbles) / 2);
}

export function solutionOf({ number, isDaily }: Puzzle): number {
  return (isDaily ? DAILY_PUZZLES : PUZZLES)[number - 1]!.solution;
}

/** No further move can be played. */
export function isClosed(state: State): boolean {
  return isFinished(state.board) || (state.puzzle !== null && movesLeft(state, state.puzzle) === 0);
}

/** The value to point at to review the position after so many moves. */
export function reviewValue(moves: number): number {
  return COLUMNS + moves;
}

/** The values to point at for an undo in `versus`. Each does no more when it is repeated. `drop` also withdraws. */
export const UNDO_VALUES = { ask: 100, agree: 101, drop: 102 } as const;

/** The marbles that go back with a side's last move in `versus`, or 0 if it has made none. */
export function marblesSinceMoveOf({ board }: State, side: Side): number {
  const marbles = sideToMove(board) === side ? 2 : 1;
  return marbles <= board.marbles ? marbles : 0;
}

/** The last marble has come to rest. */
export function isOver(state: State): boolean {
  return state.falling === NONE && isClosed(state);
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
  if (seat === COMPUTER && (!isTurn || waiting.length > 0)) return;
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
  state.undone = state.undone.startsWith(digitOf(column)) ? state.undone.slice(1) : '';
  if (isClosed(state)) clearWaiting(state);
  emit({ type: 'dropped', cell: state.falling, side });
}

function fall(state: State, emit: Emit): void {
  const cell = state.falling;
  if (++state.fallTicks < FALL_TICKS[levelOf(cell)]!) return;
  state.falling = NONE;
  emit({ type: 'landed', cell, side: otherSide(sideToMove(state.board)) });
  if (isClosed(state)) emit({ type: 'ended' });
}

function clearWaiting(state: State): void {
  for (const cursor of state.cursors) cursor.waiting.length = 0;
}

/** One marble between two people; against the computer, enough to reach the person's previous turn. */
function marblesToUndo(state: State): number {
  const marbles = state.computerSide !== null && seatToMove(state) === PERSON ? 2 : 1;
  return marbles <= state.moves.length - (state.puzzle?.marbles ?? 0) ? marbles : 0;
}

function undo(state: State, emit: Emit): void {
  const cursor = state.cursors[PERSON];
  if (cursor.waiting.pop() !== undefined) {
    // An answer that redo lined up goes with the move that it answers.
    const answersDue = cursor.waiting.length + Number(seatToMove(state) === COMPUTER);
    state.cursors[COMPUTER].waiting.splice(answersDue);
    return emit({ type: 'undone', marbles: 0 });
  }
  const marbles = marblesToUndo(state);
  if (marbles === 0) return emit({ type: 'nothingToUndo' });
  lift(state, marbles, cursor, emit);
}

/** Takes marbles back, and leaves the cursor where the earliest of them was. */
function lift(state: State, marbles: number, cursor: Cursor, emit: Emit): void {
  clearWaiting(state);
  state.falling = NONE;
  state.undos++;
  state.wasGivenFinished = false;
  state.rewound = 0;
  state.undone = state.moves.slice(-marbles) + state.undone;
  for (let lifted = 0; lifted < marbles; lifted++) {
    cursor.column = lastColumn(state.moves);
    state.moves = state.moves.slice(0, -1);
    const cell = takeBack(state.board, cursor.column);
    emit({ type: 'lifted', cell, side: sideToMove(state.board) });
  }
  emit({ type: 'undone', marbles });
}

/** Plays again what undo took back: the person's move, and the computer's answer to it. */
function redo(state: State, emit: Emit): void {
  const [person, computer] = state.cursors;
  const next = state.undone.slice(person.waiting.length + computer.waiting.length);
  const isAnswerDue = seatToMove(state) === COMPUTER && computer.waiting.length === 0;
  if (next === '' || isAnswerDue) return emit({ type: 'nothingToRedo' });
  person.column = columnAt(next, 0);
  person.waiting.push(person.column);
  if (state.computerSide !== null && next.length > 1) computer.waiting.push(columnAt(next, 1));
}

function review(state: State, command: Command, emit: Emit): void {
  const { length } = state.moves;
  const pointed = pointedValue(command) ?? NONE;
  const stepped = state.rewound + Number(isPressed(command, 'left')) - Number(isPressed(command, 'right'));
  const rewound = pointed >= reviewValue(0) ? reviewValue(length) - pointed : stepped;
  if (rewound === state.rewound || rewound < 0 || rewound > length) return;
  state.rewound = rewound;
  emit({ type: 'reviewed' });
}

function obey(state: State, seat: Seat, command: Command, emit: Emit): void {
  steer(state.cursors[seat], command, emit);
  if (isPressed(command, 'action')) choose(state, seat, emit);
}

function dropRequest(versus: Versus, side: Side, emit: Emit): void {
  if (versus.asker !== null) emit({ type: versus.asker === side ? 'undoWithdrawn' : 'undoDeclined', side });
  versus.asker = null;
}

function negotiateUndo(state: State, versus: Versus, side: Side, command: Command, emit: Emit): void {
  const { asker } = versus;
  const [isUndo, pointed] = [isPressed(command, 'undo'), pointedValue(command)];
  if (pointed === UNDO_VALUES.drop) return dropRequest(versus, side, emit);
  if (asker === null && (isUndo || pointed === UNDO_VALUES.ask)) {
    if (marblesSinceMoveOf(state, side) === 0) return emit({ type: 'noMoveOfOwn', side });
    versus.asker = side;
    emit({ type: 'undoAsked', side });
  } else if (asker === otherSide(side) && (isUndo || pointed === UNDO_VALUES.agree)) {
    versus.asker = null;
    lift(state, marblesSinceMoveOf(state, asker), state.cursors[asker], emit);
  }
}

/** No move waits its turn here: it would be played on a board that its player has not seen. */
function stepVersus(state: State, versus: Versus, commands: readonly Command[], emit: Emit): void {
  if (state.falling !== NONE) fall(state, emit);
  if (isClosed(state)) return;
  const mover = sideToMove(state.board);
  const { undos } = state;
  for (const side of [mover, otherSide(mover)]) negotiateUndo(state, versus, side, commands[side] ?? IDLE, emit);
  for (const side of [otherSide(mover), mover]) {
    const [cursor, command] = [state.cursors[side], commands[side] ?? IDLE];
    steer(cursor, command, side === mover ? emit : () => {});
    if (!isPressed(command, 'action')) continue;
    if (side !== mover || state.falling !== NONE || state.undos !== undos) emit({ type: 'tooSoon', side });
    else if (isFull(state.board, cursor.column)) emit({ type: 'refused', column: cursor.column });
    else {
      cursor.waiting.push(cursor.column);
      dropNext(state, emit);
      dropRequest(versus, side, emit);
    }
  }
}

function outcomeOf(state: State): Outcome {
  if (!isOver(state)) return 'playing';
  const side = winner(state.board);
  if (side === null) return state.puzzle ? 'lost' : 'draw';
  return side === state.computerSide ? 'lost' : 'won';
}

function resultOf(state: State, side: Side): Result {
  const outcome = outcomeOf(state);
  if (outcome !== 'won') return { score: 0, outcome };
  return winner(state.board) === side ? { score: 1, outcome } : { score: 0, outcome: 'lost' };
}

function winScore(state: State): number {
  const { puzzle, undos } = state;
  if (puzzle)
    return puzzle.isDaily ? Math.max(LEAST_WIN_SCORE, puzzle.winIn * DAILY_SCORE_PER_MOVE - undos * UNDO_COST) : 0;
  const spareMarbles = Math.floor((CELLS - state.board.marbles) / 2);
  return LEAST_WIN_SCORE + Math.max(0, spareMarbles * SCORE_PER_SPARE_MARBLE - undos * UNDO_COST);
}

/** In an unfinished position the person takes the side to move, unless the computer is to start. */
function computerSideIn(mode: string, board: Board): Side | null {
  if (mode === 'classic' || mode === 'versus') return null;
  if (mode === 'second') return 0;
  return isFinished(board) ? 1 : otherSide(sideToMove(board));
}

/** The options that open this game again with everyone on the same side. */
export function positionOf(state: State): { position: string; mode?: string } {
  const { moves, board, computerSide } = state;
  if (state.puzzle) return { position: '' };
  if (state.versus) return { position: moves };
  if (isFinished(board)) return computerSide === 0 ? { position: moves, mode: 'second' } : { position: moves };
  return { position: seatToMove(state) === COMPUTER ? moves.slice(0, -1) : moves };
}

function createCursor(): Cursor {
  return { column: START_COLUMN, held: null, heldTicks: 0, waiting: [] };
}

export const rules: Rules<State, Event, never> = {
  version: 2,

  start(_levels, options) {
    const isDaily = options.mode === 'daily';
    const puzzle =
      isDaily || options.mode === 'puzzle' ? (isDaily ? DAILY_PUZZLES : PUZZLES)[options.level - 1]! : null;
    const { board, moves } = readPosition(puzzle?.moves ?? String(options.moves ?? ''));
    return {
      moves,
      board,
      computerSide: computerSideIn(options.mode, board),
      cursors: [createCursor(), createCursor()],
      falling: NONE,
      fallTicks: 0,
      undos: 0,
      undone: '',
      rewound: 0,
      puzzle: puzzle && {
        number: options.level,
        winIn: puzzle.winIn,
        marbles: board.marbles,
        ...(isDaily && { isDaily }),
      },
      wasGivenFinished: isFinished(board),
      ...(options.mode === 'versus' && { versus: { asker: null } }),
    };
  },

  step(state, commands, emit) {
    if (state.versus) return stepVersus(state, state.versus, commands, emit);
    const command = commands[PERSON] ?? IDLE;
    if (isPressed(command, 'undo')) undo(state, emit);
    if (isPressed(command, 'redo')) redo(state, emit);
    if (isOver(state)) return review(state, command, emit);
    if (state.falling !== NONE) fall(state, emit);
    if (isClosed(state)) return;
    obey(state, PERSON, command, emit);
    if (state.computerSide !== null) obey(state, COMPUTER, commands[COMPUTER] ?? IDLE, emit);
    if (state.falling === NONE) dropNext(state, emit);
  },

  status(state) {
    const outcome = outcomeOf(state);
    const isScored = outcome === 'won' && state.computerSide !== null && !state.wasGivenFinished;
    return { score: isScored ? winScore(state) : 0, lives: 0, outcome };
  },

  results(state) {
    const { score, outcome } = rules.status(state);
    if (state.versus) return [resultOf(state, 0), resultOf(state, 1)];
    const computers = outcome === 'won' ? 'lost' : outcome === 'lost' ? 'won' : outcome;
    return state.computerSide === null
      ? undefined
      : [
          { score, outcome },
          { score: 0, outcome: computers },
        ];
  },
};

/** Under version 1, a game that was finished when it was opened went on between two people. */
export const rulesVersion1: Rules<State, Event, never> = {
  ...rules,
  version: 1,
  start(levels, options, seed) {
    const state = rules.start(levels, options, seed);
    return state.wasGivenFinished ? { ...state, computerSide: null } : state;
  },
};
