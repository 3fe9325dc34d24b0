import { expect, test } from 'vitest';
import { builtInLevels } from '../../src/hub/links/editions';
import { LOADED } from '../support/runs';

test.each([
  ['bomberman', 'campaign', 'levelCleared'],
  ['bomberman', 'classic', 'levelCleared'],
  ['snake', 'levels', 'cleared'],
  ['snake', 'arcade', 'cleared'],
  ['maze', 'classic', 'finished'],
  ['invaders', 'classic', 'waveCleared'],
])('%s %s counts the next level as reached from the tick that clears one', (id, mode, cleared) => {
  const game = LOADED[id];
  const state = game.rules.start(builtInLevels(game), { mode, difficulty: 'easy', level: 1, moves: '' }, 1);
  const bot = game.bot(1);
  let ticksSince = 0;
  for (let tick = 0; tick < 20_000 && ticksSince < 300; tick++) {
    if (ticksSince > 0) ticksSince++;
    game.rules.step(state, [bot(state)], ({ type }) => type === cleared && (ticksSince = 1));
    expect(game.modes[mode].levelOf(state)).toBe(ticksSince > 0 ? 2 : 1);
  }
  expect(ticksSince).toBe(300);
});
