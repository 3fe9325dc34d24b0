import { IDLE, pointAt, press, type Command, type Player } from '../../sdk/rules';
import { NONE, otherSide, xOf, zOf } from './board';
import { COMPUTER, isClosed, PERSON, seatToMove, UNDO_VALUES, type Seat, type State } from './rules';
import type { Question } from './opponents';
import { chooseCasualMove } from './search';
import { InstantThinker, WorkerThinker, type Thinker } from './thinker';

/** Ticks of rest before the first key press of a turn, between two steps, and over the column before the drop. */
interface Pace {
  start: number;
  step: number;
  aim: number;
}

const BOT_PACE: Pace = { start: 22, step: 10, aim: 20 };
const RIVAL_PACE: Pace = { start: 10, step: 5, aim: 14 };

/** The page itself never waits on the engine: there, the strong levels play as `medium`. */
function quickMove(question: Question): number {
  const level = question.level === 'beginner' || question.level === 'easy' ? question.level : 'medium';
  return chooseCasualMove({ ...question, level });
}

function keyTowards(from: number, to: number): Command {
  const across = xOf(to) - xOf(from);
  const along = zOf(to) - zOf(from);
  if (across === 0 && along === 0) return press('action');
  if (Math.abs(across) >= Math.abs(along)) return press(across > 0 ? 'right' : 'left');
  return press(along > 0 ? 'down' : 'up');
}

/** Asks the thinker whenever it is the seat's turn, walks the cursor to its answer and drops the marble. */
function createPlayer(
  seat: Seat,
  thinker: Thinker<Question, number>,
  level: Question['level'],
  pace: Pace,
  seed: number,
): Player<State> {
  let asked: string | null = null;
  let undos = 0;
  let rested = 0;
  let hasStepped = false;

  return (state) => {
    if (state.undos !== undos) {
      undos = state.undos;
      asked = null;
      thinker.cancel();
    }
    if (state.versus?.asker === otherSide(seat)) return pointAt(UNDO_VALUES.agree);
    if (isClosed(state) || seatToMove(state) !== seat) return IDLE;
    if (state.moves !== asked) {
      asked = state.moves;
      rested = 0;
      hasStepped = false;
      // A move that redo has lined up needs no thought.
      if (state.cursors[seat].waiting.length === 0) thinker.ask({ moves: asked, level, seed });
    }
    if (state.falling !== NONE || state.cursors[seat].waiting.length > 0) return IDLE;

    const { column } = state.cursors[seat];
    const pause = (column === thinker.answer ? pace.aim : pace.step) + (hasStepped ? 0 : pace.start);
    if (++rested < pause || thinker.answer === null) return IDLE;
    rested = 0;
    hasStepped = true;
    return keyTowards(column, thinker.answer);
  };
}

/** Plays a person's seat. In `classic`, seat 0 is both sides. */
export function createBot(seed: number, seat: number = PERSON): Player<State> {
  return createPlayer(seat as Seat, new InstantThinker(quickMove), 'medium', BOT_PACE, seed);
}

/** The computer. With a signal it thinks in a worker until that aborts; without one, within the tick. */
export function createRival(level: Question['level'], seed: number, signal: AbortSignal | null): Player<State> {
  const thinker = signal ? new WorkerThinker(signal, quickMove) : new InstantThinker(quickMove);
  return createPlayer(COMPUTER, thinker, level, RIVAL_PACE, seed);
}
