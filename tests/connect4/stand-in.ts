import { IDLE, press } from '../../src/core/command';
import { createRandom, randomInt } from '../../src/core/random';
import type { Player } from '../../src/core/rules';
import { NONE, xOf, zOf } from '../../src/games/connect4/board';
import { PUZZLES } from '../../src/games/connect4/puzzles';
import { isClosed, movesLeft, PERSON, seatToMove, type State } from '../../src/games/connect4/rules';
import { Prover } from '../../src/games/connect4/search';

const KEY_TICKS = 15;
const LEAST_THOUGHT = 60;
const MOST_THOUGHT = 480;

function winningColumn(state: State): number {
  const puzzle = state.puzzle!;
  if (state.board.marbles === puzzle.marbles) return PUZZLES[puzzle.number - 1]!.solution;
  const prover = new Prover(state.moves);
  const now = prover.winningColumn(0);
  return now !== NONE ? now : prover.openColumns().find((each) => prover.forcesWin(each, movesLeft(state, puzzle)))!;
}

/** A stand-in for a person who sees a puzzle's win. It thinks for 1 to 8 s a move, and presses four keys a second. */
export function createSolver(seed: number): Player<State> {
  const random = createRandom(seed);
  let [asked, column, wait] = ['', NONE, 0];
  return (state) => {
    if (isClosed(state) || state.falling !== NONE || seatToMove(state) !== PERSON) return IDLE;
    if (asked !== state.moves) {
      [asked, column] = [state.moves, winningColumn(state)];
      wait = LEAST_THOUGHT + randomInt(random, MOST_THOUGHT - LEAST_THOUGHT);
    }
    if (--wait > 0) return IDLE;
    wait = KEY_TICKS;
    const from = state.cursors[PERSON].column;
    if (xOf(column) !== xOf(from)) return press(xOf(column) > xOf(from) ? 'right' : 'left');
    if (zOf(column) !== zOf(from)) return press(zOf(column) > zOf(from) ? 'down' : 'up');
    return press('action');
  };
}
