import { expect, test } from 'vitest';
import { createBot } from '../../src/games/bomberman/bot';
import type { Level } from '../../src/games/bomberman/level';
import { builtInLevels, parsed, Run, startRun } from './play';

function autoplay(levels: readonly Level[], seed: number, ticks: number): Run {
  const game = new Run(startRun(levels, seed));
  const bot = createBot(seed);
  for (let tick = 0; tick < ticks && game.state.outcome === 'playing'; tick++) game.send(bot(game.state));
  return game;
}

test('the bot wins most runs through every level, within ten minutes of play', () => {
  const runs = Array.from({ length: 5 }, (_, seed) => autoplay(builtInLevels, seed, 36_000));
  expect(runs.filter(({ state }) => state.outcome === 'won').length).toBeGreaterThanOrEqual(4);
});

test('it wastes no bomb and walks into nothing', () => {
  const game = autoplay(builtInLevels, 4, 6000);
  expect(game.count('blast')).toBeGreaterThan(20);
  expect(game.events.filter((event) => event.type === 'blast' && event.crates.length === 0)).toEqual([]);
  expect(game.count('bumped') + game.count('bombRefused')).toBe(0);
});

test('the same seed gives the same run, and another seed another', () => {
  const { state } = autoplay(builtInLevels, 7, 1500);
  expect(autoplay(builtInLevels, 7, 1500).state).toEqual(state);
  expect(autoplay(builtInLevels, 8, 1500).state.enemies).not.toEqual(state.enemies);
});

test('it finds the only crate of the largest level', () => {
  const rows = Array.from({ length: 128 }, (_, y) => `${'0 '.repeat(50)}${y === 20 ? 2 : 0}${' 0'.repeat(77)}`);
  expect(autoplay([parsed(rows.join('\n'))], 1, 3000).state.outcome).toBe('won');
});
