import { expect, test } from 'vitest';
import snake from '../../src/games/snake';
import { BUILT_IN, Garden } from './garden';

test('the ending of a single garden names no others, and counts bonus frogs among those eaten', () => {
  const { state, events } = new Garden([BUILT_IN[0]!], { mode: 'arcade' }).autoplay([snake.bot(1)], 20_000);
  const count = (wanted) => events.filter(({ type }) => type === wanted).length;
  expect(count('ateBonus')).toBeGreaterThan(0);
  expect(snake.ending(state)).toMatchObject({
    title: { en: 'Garden cleared!' },
    detail: { en: `${count('ate') + count('ateBonus')} frogs eaten.` },
  });
});

test('a crash asks for slow motion, and gliding does not', () => {
  const game = new Garden(BUILT_IN).glide(2);
  expect(snake.slowMotion(game.state, game.events)).toBe(0);
  expect(game.wait(600).state.outcome).toBe('lost');
  expect(snake.slowMotion(game.state, game.events)).toBe(0.22);
});
