import { cellsApart, cellsWhere, cheapest, stepsFrom, TICKS_PER_SECOND } from '../../sdk/rules';
import { BOMB, CRATE, stepsFromStart, WALL, type Level } from './level';
import type { Arena, Emit, State } from './state';

export const CLOSES_AT = 60 * TICKS_PER_SECOND;
/** The alarm comes this long before the first wall, and each cell is marked this long before its own. */
export const WARNING_TICKS = 2 * TICKS_PER_SECOND;
const TICKS_PER_PAIR = 26;
/** The last cells go more slowly, so that bombs and not walls settle most rounds. */
export const LAST_CELLS = 36;
const LATE_TICKS = 50;
const LONGEST_CLOSING = 40 * TICKS_PER_SECOND;

/**
 * The cells furthest on foot from the middle go first, so that nobody is ever cut off from it. Each is followed by
 * the one opposite, so that neither side is favoured.
 */
export function closingOrder(level: Level): number[] {
  const { width, height, cells } = level;
  const connected = stepsFromStart(level);
  const centre = (width >> 1) + (height >> 1) * width;
  const open = cellsWhere(level, (cell) => connected[cell] !== -1);
  const middle = cheapest(open, (cell) => cellsApart(level, cell, centre));
  const steps = stepsFrom(level, middle, (cell) => cells[cell] !== WALL);
  const pairOf = (cell: number): number => Math.min(cell, cells.length - 1 - cell);
  return open.sort((a, b) => steps[b]! - steps[a]! || pairOf(a) - pairOf(b) || a - b);
}

/** The `clock` at which the wall lands on the cell `closing[index]`. */
export function fallsAt({ closing, closesAt }: Arena, index: number): number {
  const gap = Math.min(TICKS_PER_PAIR, (2 * LONGEST_CLOSING) / closing.length);
  const latePairs = Math.max(0, (index >> 1) - (Math.max(0, closing.length - LAST_CELLS) >> 1));
  return closesAt + Math.floor((index >> 1) * gap) + latePairs * LATE_TICKS;
}

/** Brings the closing forward, with its usual warning. */
export function hurryClosing(state: State): void {
  state.closesAt = Math.min(state.closesAt, state.clock + WARNING_TICKS + 1);
}

export function closeArena(state: State, emit: Emit): void {
  const { closing, grid, clock } = state;
  if (clock === state.closesAt - WARNING_TICKS) emit({ type: 'closingSoon' });
  if (clock <= state.closesAt && (state.closesAt - clock) % TICKS_PER_SECOND === 0) emit({ type: 'secondPassed' });
  while (state.closed < closing.length && fallsAt(state, state.closed) <= clock) {
    const cell = closing[state.closed++]!;
    if (grid.cells[cell] === CRATE) state.cratesLeft--;
    if (grid.cells[cell] === BOMB) state.bombs = state.bombs.filter((bomb) => bomb.cell !== cell);
    grid.cells[cell] = WALL;
    state.powerUps[cell] = null;
    emit({ type: 'wallFell', cell });
  }
}
