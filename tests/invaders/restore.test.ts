import { expect, test } from 'vitest';
import { Session } from '../../src/core/session';
import { createBot } from '../../src/games/invaders/bot';
import { rules } from '../../src/games/invaders/rules';

test.each([
  ['classic', 1],
  ['arcade', 5],
  ['coop', 4],
])('%s from wave %i, restored on every tick, ends as a run that is not', (mode, level) => {
  const [plain, restored] = [false, true].map((restores) => {
    const state = rules.start([], { mode, difficulty: 'hard', level }, 1);
    const session = new Session(
      rules,
      state,
      state.fighters.map((_, seat) => createBot(1, seat)),
    );
    while (session.tick < 300) {
      session.step();
      if (restores) session.restore(session.snapshot());
    }
    return session;
  });
  expect(plain!.state.hits).toBeGreaterThan(0);
  expect(restored!.state).toEqual(plain!.state);
  expect(restored!.hash()).toBe(plain!.hash());
});
