import { text, timedGoals, type Medals } from '../../sdk/rules';
import { NONE } from './board';
import { PUZZLES } from './puzzles';
import { PERSON, seatToMove, type Event, type State } from './rules';

const GOLD_SECONDS_A_MOVE = 5;

export const PUZZLE_MEDALS: Medals<State, Event> = {
  goals: timedGoals(PUZZLES.map(({ winIn }) => winIn * GOLD_SECONDS_A_MOVE)),
  // Cancelling a move that still waits takes nothing back.
  isMistake: (event) => event.type === 'undone' && event.marbles > 0,
  flawless: text('no undo', 'sans annuler'),
  // The computer's time depends on the machine.
  isWaiting: (state) => state.falling !== NONE || seatToMove(state) !== PERSON,
  name: (level) => text(`Puzzle ${level}`, `Problème ${level}`),
  title(level) {
    const { winIn } = PUZZLES[level - 1]!;
    return text(`Win in ${winIn}`, `Gain en ${winIn}`);
  },
  isAnyOrder: true,
};
