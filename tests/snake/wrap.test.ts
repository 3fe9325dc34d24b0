import { expect, test } from 'vitest';
import { BUILT_IN, Garden, play } from './garden';

const WRAP = { wrap: true };

test('the snake leaves by one edge and comes in at the other', () => {
  const game = play('. . a H\n. F . .\n. . . .', WRAP);
  expect(game.glide(1).picture()).toBe('H . . a\n. . . .\n. . . .');
  expect(game.press('up').picture()).toBe('a . . .\n. . . .\nH . . .');
});

test('what lies across the edge still hurts', () => {
  expect(play('# F a H', WRAP).glide(1).state.snakes[0].crashedInto).toBe('hedge');
});

test('an edge stays a wall where the lawn is under three cells across', () => {
  expect(play('. a H .\n. . . F', WRAP).press('up').state.snakes[0].crashedInto).toBe('wall');
});

test('frogs appear in a bed that only the edge leads to', () => {
  const cells = Array.from({ length: 30 }, (_, seed) => play('. . # a H .\n. . # . . .', WRAP, seed).state.frog);
  expect(cells).toContain(0);
});

test.each(['classic', 'levels', 'arcade', 'duel'])('%s wraps only when asked to', (mode) => {
  const crashes = (options: object) =>
    new Garden(BUILT_IN, { mode, ...options }).wait(290).events.some(({ type }) => type === 'crashed');
  expect([crashes({}), crashes(WRAP)]).toEqual([true, false]);
});
