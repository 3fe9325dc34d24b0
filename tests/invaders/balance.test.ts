import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/games/invaders/bot';
import { LAST_STARTING_WAVE } from '../../src/games/invaders/modes';
import { rules } from '../../src/games/invaders/rules';
import { playOut } from './stand-in';

const SEEDS = Array.from({ length: 21 }, (_, index) => index + 1);

describe.each(['arcade', 'coop'] as const)('%s', (mode) => {
  test('the stand-in is still flying after five minutes of easy, and not of suicidal', () => {
    const outcomes = (['easy', 'suicidal'] as const).map(
      (difficulty) => playOut({ mode, difficulty, seed: 1, ticks: 18_000 }).state.outcome,
    );
    expect(outcomes).toEqual(['playing', 'lost']);
  });

  test('the stand-in can clear every starting wave of hard', () => {
    for (let level = 1; level <= LAST_STARTING_WAVE; level++) {
      const isCleared = SEEDS.some(
        (seed) => playOut({ mode, difficulty: 'hard', seed, level, wave: level + 1 }).state.wave > level,
      );
      expect({ level, isCleared }).toEqual({ level, isCleared: true });
    }
  });

  test.each(['easy', 'suicidal'] as const)('the bot changes keys at most three times a second on %s', (difficulty) => {
    expect(playOut({ mode, difficulty, seed: 2, ticks: 4500 }, createBot).entriesASecond).toBeLessThanOrEqual(3);
  });

  test('any commands keep the state small and plain, and a copy has the same future', () => {
    const moves = fc.array(fc.array(fc.oneof(fc.nat(31), fc.maxSafeInteger()), { maxLength: 3 }), { minLength: 30 });
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom(1, 5, 10, 15), moves, (seed, level, script) => {
        const { state } = playOut({ mode, difficulty: 'medium', seed, level, ticks: 400 }, createBot);
        const copy = JSON.parse(JSON.stringify(state));
        for (const commands of script) {
          for (let tick = 0; tick < 40; tick++) for (const each of [state, copy]) rules.step(each, commands, () => {});
        }
        expect(JSON.stringify(copy)).toBe(JSON.stringify(state));
        expect(
          JSON.stringify(state, (_, value) =>
            typeof value === 'number' && !Number.isFinite(value) ? 'NOT FINITE' : value,
          ),
        ).not.toContain('NOT FINITE');
        expect(state.bolts.length + state.bombs.length + state.capsules.length).toBeLessThan(100);
      }),
      { seed: 4, numRuns: 4 },
    );
  });
});
