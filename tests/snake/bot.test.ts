import { expect, test } from 'vitest';
import { createBot } from '../../src/games/snake/bot';
import { BUILT_IN, Garden } from './garden';

function autoplay(game: Garden, seed: number, ticks: number): Garden {
  const bot = createBot(seed);
  for (let tick = 0; tick < ticks && game.state.outcome === 'playing'; tick++) game.send(bot(game.state));
  return game;
}

test.each([1, 2, 3])('the bot covers over half the classic lawn (seed %i)', (seed) => {
  const { state } = autoplay(new Garden(BUILT_IN, { difficulty: 'hard' }, seed), seed, 30_000);
  expect(state.snake.body.length).toBeGreaterThan(state.lawnSize / 2);
});

test.each([1, 2])('the bot finishes every level (seed %i)', (seed) => {
  const { state } = autoplay(new Garden(BUILT_IN, { mode: 'levels', difficulty: 'hard' }, seed), seed, 40_000);
  expect(state).toMatchObject({ outcome: 'won', layoutIndex: BUILT_IN.length - 2 });
});

test('the bot keeps the pace of the timer', () => {
  const { state } = autoplay(new Garden(BUILT_IN), 1, 900);
  expect(state.snake.moves).toBe(900 / state.ticksPerMove);
});

test('the same seed gives the same game, and another seed another', () => {
  const run = (seed: number) => autoplay(new Garden(BUILT_IN, {}, seed), seed, 2000).state;
  expect(run(5)).toEqual(run(5));
  expect(run(5).snake).not.toEqual(run(6).snake);
});
