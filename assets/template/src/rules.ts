import {
  createRandom,
  neighbour,
  OUTSIDE,
  pressedDirection,
  randomInt,
  type Random,
  type Rules,
} from 'facet-arcade/sdk';

export const GRID = { width: 5, height: 5 };

export interface State {
  random: Random;
  player: number;
  gem: number;
  score: number;
  ticksLeft: number;
}

export type Event = 'caught' | 'second';

export const rules: Rules<State, Event, never> = {
  version: 1,
  start: (_levels, _options, seed) => ({ random: createRandom(seed), player: 12, gem: 14, score: 0, ticksLeft: 1200 }),
  step(state, [command = 0], emit) {
    if (rules.status(state).outcome !== 'playing') return;
    if (--state.ticksLeft % 60 === 0) emit('second');
    const direction = pressedDirection(command);
    const next = direction === null ? OUTSIDE : neighbour(GRID, state.player, direction);
    if (next !== OUTSIDE) state.player = next;
    if (state.player !== state.gem) return;
    state.score++;
    state.gem = (state.player + 1 + randomInt(state.random, 24)) % 25;
    emit('caught');
  },
  status: ({ score, ticksLeft }) => ({
    score,
    lives: 1,
    outcome: score >= 10 ? 'won' : ticksLeft > 0 ? 'playing' : 'lost',
  }),
};
