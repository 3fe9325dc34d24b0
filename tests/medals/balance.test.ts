import { describe, expect, test } from 'vitest';
import { LOADED } from '../support/runs';
import { COURSES, tryLevel } from './trials';

const ATTEMPTS = Array.from({ length: 40 }, (_, index) => index + 1);

describe.each(COURSES)('%s %s', (id, mode) => {
  const { lastLevel, medals } = LOADED[id].modes[mode];

  // `npm run bench:medals` tries every level.
  test.each([1, medals.goals.length])('the stand-in earns gold on level %i, but not always', (level) => {
    const isGold = (attempt) => tryLevel(id, mode, level, attempt).rank === 3;
    expect(ATTEMPTS.some(isGold)).toBe(true);
    expect(ATTEMPTS.every(isGold)).toBe(false);
  });

  test('every level has medals, but for the late classic waves', () => {
    expect(medals.goals).toHaveLength(id === 'invaders' && mode === 'classic' ? 7 : lastLevel);
  });
});
