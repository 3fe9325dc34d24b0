import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../src/core/rules';
import { Session } from '../../src/core/session';
import { Tape } from '../../src/core/tape';
import { createBot } from '../../src/games/snake/bot';
import { rules } from '../../src/games/snake/rules';
import { BUILT_IN, Garden, parsed } from './garden';
import { createPerson } from './person';

const autoplay = (game: Garden, seed: number, ticks: number): Garden => game.autoplay([createBot(seed)], ticks);
const SEEDS = Array.from({ length: 3 }, (_, seed) => seed);

test.each([
  [3, 'hard', false],
  [4, 'hard', true],
])(
  'the bot fills the classic lawn in half the moves of a fixed tour (seed %i, %s, wrap %s)',
  (seed, difficulty, wrap) => {
    const { state } = autoplay(new Garden(BUILT_IN, { difficulty, wrap }, seed), seed, 120_000);
    expect(state.outcome).toBe('won');
    expect(state.snakes[0].body).toHaveLength(state.lawnSize);
    expect(state.snakes[0].moves).toBeLessThan(state.lawnSize ** 2 / 8);
  },
);

test('early on, it goes straight for each frog', () => {
  const { state } = autoplay(new Garden(BUILT_IN), 1, 3000);
  // Two cells of the lawn are 11 moves apart on average.
  expect(state.snakes[0].moves / state.meals).toBeLessThan(14);
});

test.each([
  [6, 5],
  [5, 6],
  [8, 2],
])('it fills an open lawn of %i × %i too', (width, height) => {
  const lawn = parsed(`${'0 '.repeat(width)}\n`.repeat(height));
  for (const seed of [1, 2, 3]) expect(autoplay(new Garden([lawn], {}, seed), seed, 9000).state.outcome).toBe('won');
});

test('the stand-in for a person can finish every arcade garden', () => {
  const game = new Garden(BUILT_IN, { mode: 'arcade', difficulty: 'easy' }).autoplay([createPerson(1)], 90_000);
  expect(game.state).toMatchObject({ outcome: 'won', layoutIndex: BUILT_IN.length - 1 });
});

test('the bot can finish them on hard', () => {
  expect(autoplay(new Garden(BUILT_IN, { mode: 'arcade', difficulty: 'hard' }), 1, 40_000).state.outcome).toBe('won');
});

test('the stand-in mostly beats the easy bot, and mostly loses to the hard one', () => {
  const wins = (difficulty: string) =>
    SEEDS.filter((seed) => {
      const game = new Garden(BUILT_IN, { mode: 'duel', difficulty }, seed);
      return game.autoplay([createPerson(seed), createBot(seed, 1)], 40_000).state.outcome === 'won';
    }).length;
  expect(wins('easy')).toBeGreaterThan(SEEDS.length / 2);
  expect(wins('hard')).toBeLessThan(SEEDS.length / 2);
});

test.each(['classic', 'levels', 'arcade', 'duel'])('in %s a bot makes at most 3 entries a second on a tape', (mode) => {
  const { state } = new Garden(BUILT_IN, { mode, difficulty: 'hard' });
  const session = new Session(
    rules,
    state,
    state.snakes.map((_, seat) => createBot(1, seat)),
  );
  const tape = new Tape();
  while (!session.isOver && session.tick < 5 * 60 * TICKS_PER_SECOND) {
    session.step();
    tape.record(session.tick, session.commands.at(-1)!);
  }
  expect(tape.ticks.length / (session.tick / TICKS_PER_SECOND)).toBeLessThanOrEqual(3);
});

test.each([1, 2])('the bot finishes every level (seed %i)', (seed) => {
  const { state } = autoplay(new Garden(BUILT_IN, { mode: 'levels', difficulty: 'hard' }, seed), seed, 40_000);
  expect(state).toMatchObject({ outcome: 'won', layoutIndex: BUILT_IN.length - 2 });
});

test('the bot keeps the pace of the timer', () => {
  const { state } = autoplay(new Garden(BUILT_IN), 1, 900);
  expect(state.snakes[0].moves).toBe(900 / state.ticksPerMove);
});

test('the same seed gives the same game, and another seed another', () => {
  const run = (seed: number) => autoplay(new Garden(BUILT_IN, {}, seed), seed, 2000).state;
  expect(run(5)).toEqual(run(5));
  expect(run(5).snakes[0]).not.toEqual(run(6).snakes[0]);
});
