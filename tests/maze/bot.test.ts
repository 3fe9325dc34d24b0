import { expect, test } from 'vitest';
import { createBot } from '../../src/games/maze/bot';
import { builtInLevels, Run } from './play';

test('the bot finishes the first three levels on every seed, and bombs enemies on the way', () => {
  let blasts = 0;
  for (let seed = 1; seed <= 10; seed++) {
    const game = new Run(builtInLevels.slice(0, 3), seed).until('victory', createBot(seed));
    expect(game.state.phase, `seed ${seed}`).toBe('victory');
    blasts += game.count('blasted');
  }
  expect(blasts).toBeGreaterThanOrEqual(10);
});

test.each(builtInLevels.map((_, index) => index + 1))('the bot can finish level %i on easy', (level) => {
  expect(new Run(builtInLevels, 1, 'easy', level).until('finished', createBot(1)).state.bonusesLeft).toBe(0);
});
