import { expect, test, vi } from 'vitest';
import { Session } from '../../src/core/session';
import { createBot } from '../../src/games/maze/bot';
import { rules } from '../../src/games/maze/rules';
import { navigationOf } from '../../src/games/maze/state';
import { builtInLevels } from './play';

const teleporting = builtInLevels.findIndex(({ pieces }) => pieces!.teleporters.length > 0) + 1;

test.each([1, teleporting])('level %i, restored on every tick, ends alike and works nothing out twice', (level) => {
  const [plain, restored] = [false, true].map((restores) => {
    const state = rules.start(builtInLevels, { mode: 'classic', difficulty: 'medium', level }, 1);
    const session = new Session(rules, state, [createBot(1)]);
    const navigations = new Set([navigationOf(state.level)]);
    const searches = vi.spyOn(navigationOf(state.level).round, 'placesNear');
    while (session.tick < 600) {
      session.step();
      if (restores) session.restore(session.snapshot());
      navigations.add(navigationOf(session.state.level));
    }
    const searchCount = searches.mock.calls.length;
    searches.mockRestore();
    return { hash: session.hash(), score: session.state.score, searchCount, navigationCount: navigations.size };
  });
  expect(plain!.score).toBeGreaterThan(0);
  expect(restored).toEqual(plain);
});
