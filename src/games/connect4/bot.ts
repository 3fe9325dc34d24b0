import { IDLE, press, type Command } from '../../core/command';
import type { Player } from '../../core/rules';
import { isFinished, NONE, xOf, zOf } from './board';
import { COMPUTER, PERSON, seatToMove, type Seat, type State } from './rules';
import type { Strength } from './search';
import { InstantThinker, WorkerThinker, type Thinker } from './thinker';

export const STRENGTHS = {
  easy: { depth: 2, nodes: 1000, followsThreats: false, whim: 60 },
  medium: { depth: 3, nodes: 10_000, followsThreats: true, whim: 14 },
  hard: { depth: 8, nodes: 600_000, followsThreats: true, whim: 3 },
} satisfies Record<string, Strength>;

export type Difficulty = keyof typeof STRENGTHS;

/** The bot thinks within a frame of the menu, so its budget is small. */
const BOT_STRENGTH: Strength = { depth: 4, nodes: 15_000, followsThreats: true, whim: 6 };

/** Ticks of rest before the first key press of a turn, between two steps, and over the column before the drop. */
interface Pace {
  start: number;
  step: number;
  aim: number;
}

const BOT_PACE: Pace = { start: 22, step: 10, aim: 20 };
const RIVAL_PACE: Pace = { start: 10, step: 5, aim: 14 };

function keyTowards(from: number, to: number): Command {
  const across = xOf(to) - xOf(from);
  const along = zOf(to) - zOf(from);
  if (across === 0 && along === 0) return press('action');
  if (Math.abs(across) >= Math.abs(along)) return press(across > 0 ? 'right' : 'left');
  return press(along > 0 ? 'down' : 'up');
}

/** Asks the thinker whenever it is the seat's turn, walks the cursor to its answer and drops the marble. */
function createPlayer(seat: Seat, thinker: Thinker, strength: Strength, pace: Pace, seed: number): Player<State> {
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
    if (isFinished(state.board) || seatToMove(state) !== seat) return IDLE;
    if (state.moves !== asked) {
      asked = state.moves;
      rested = 0;
      hasStepped = false;
      thinker.ask({ moves: asked, strength, seed });
    }
    if (state.falling !== NONE) return IDLE;

    const { column } = state.cursors[seat];
    const pause = (column === thinker.answer ? pace.aim : pace.step) + (hasStepped ? 0 : pace.start);
    if (++rested < pause || thinker.answer === NONE) return IDLE;
    rested = 0;
    hasStepped = true;
    return keyTowards(column, thinker.answer);
  };
}

/** Plays seat 0, which is both sides in a game for two people. */
export function createBot(seed: number): Player<State> {
  return createPlayer(PERSON, new InstantThinker(), BOT_STRENGTH, BOT_PACE, seed);
}

/** The computer. With a signal it thinks in a worker until that aborts; without one, within the tick. */
export function createRival(difficulty: Difficulty, seed: number, signal: AbortSignal | null): Player<State> {
  const thinker = signal ? new WorkerThinker(signal) : new InstantThinker();
  return createPlayer(COMPUTER, thinker, STRENGTHS[difficulty], RIVAL_PACE, seed);
}
