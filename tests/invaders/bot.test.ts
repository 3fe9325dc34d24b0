import { expect, test } from 'vitest';
import { createBot } from '../../src/games/invaders/bot';
import { Run } from './play';

test.each([1, 2, 3])('the bot clears three waves of medium and hits with most shots (seed %i)', (seed) => {
  const { state } = new Run('medium', 1, seed).autoplay(seed, 60 * 150);
  expect(state.wave).toBeGreaterThan(3);
  expect(state.hits / state.shots).toBeGreaterThan(0.6);
});

test('the bot dodges a bomb', () => {
  const run = new Run().becalmed().keepOnly(3);
  Object.assign(run.alive[0]!, { x: 0, health: 100 });
  run.bomb(0, 0).autoplay(1, 150);
  expect(run.count('fighterHit')).toBe(0);
});

test('the bot leaves the state alone, and repeats itself for a seed', () => {
  const { state } = new Run().autoplay(5, 600);
  const before = structuredClone(state);
  createBot(5)(state);
  expect(state).toEqual(before);
  expect(new Run().autoplay(5, 600).state).toEqual(before);
});
