import type { Player } from '../../src/core/rules';
import { Tape } from '../../src/core/tape';
import { rules } from '../../src/games/bomberman/rules';
import type { Difficulty, Event, State } from '../../src/games/bomberman/state';
import { battleLevels, campaignLevels } from './play';

export interface Trial {
  state: State;
  ticks: number;
  events: Event[];
  tapes: Tape[];
}

function playOut(state: State, players: Player<State>[], isDone: (ticks: number) => boolean): Trial {
  const trial: Trial = { state, ticks: 0, events: [], tapes: players.map(() => new Tape()) };
  for (; state.outcome === 'playing' && !isDone(trial.ticks); trial.ticks++) {
    const commands = players.map((player) => player(state));
    commands.forEach((command, seat) => trial.tapes[seat]!.record(trial.ticks, command));
    rules.step(state, commands, (event) => trial.events.push(event));
  }
  return trial;
}

/** One round in the arena that the seed picks. Every seat counts as a person's, so the closing is never hurried. */
export function playRound(seed: number, players: Player<State>[]): Trial {
  const level = (seed % battleLevels.length) + 1;
  const options = { mode: 'battle', difficulty: 'hard', level, moves: '', players: players.length };
  const state = rules.start(battleLevels, options, seed);
  return playOut(state, players, () => state.interlude > 0);
}

/** From `level` until `lastLevel` is cleared, the lives are gone or five minutes a level have passed. */
export function playCampaign(
  seed: number,
  player: Player<State>,
  difficulty: Difficulty,
  level: number,
  lastLevel = level,
): Trial {
  const state = rules.start(
    campaignLevels.slice(0, lastLevel),
    { mode: 'campaign', difficulty, level, moves: '' },
    seed,
  );
  return playOut(state, [player], (ticks) => ticks > (lastLevel - level + 1) * 18_000);
}

export function diedByOwnBombAlone({ events }: Trial, seat: number): boolean {
  return events.some((event) => event.type === 'knockedOut' && event.seat === seat && event.blame === 1 << seat);
}

export function entriesPerSecond(trials: Trial[], seatOf: (index: number) => number): number {
  const entries = trials.reduce((sum, { tapes }, index) => sum + tapes[seatOf(index)]!.ticks.length, 0);
  return (60 * entries) / trials.reduce((sum, { ticks }) => sum + ticks, 0);
}
