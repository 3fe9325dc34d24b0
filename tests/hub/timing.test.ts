import { expect, test } from 'vitest';
import { AutoQuality } from '../../src/hub/auto-quality';
import { TickClock } from '../../src/hub/clock';
import { HIGH_QUALITY } from '../../src/stage/quality';

test.each([30, 60, 75, 144, 240])('a display at %i Hz gives 60 ticks a second, shown at an even pace', (hertz) => {
  const clock = new TickClock();
  let ticks = 0;
  for (let frame = 1; frame <= hertz * 10; frame++) {
    ticks += clock.advance(1 / hertz);
    expect(ticks - 1 + clock.alpha).toBeCloseTo((frame * 60) / hertz, 4);
    // At 0 the frame would show nothing of the latest tick.
    expect(clock.alpha).toBeGreaterThan(0.01);
  }
  expect(ticks).toBe(600);
});

/** The levels that ten minutes go through, on a machine with this frame time for each level. */
function levelsOn(frameSeconds) {
  const quality = new AutoQuality();
  const seconds = [0, 0, 0, 0];
  let changes = 0;
  for (let time = 0; time < 600;) {
    const { level } = quality;
    const frame = frameSeconds(level, time);
    quality.record(frame);
    time += frame;
    seconds[level] += frame;
    if (quality.level !== level) changes++;
  }
  return { changes, usual: seconds.indexOf(Math.max(...seconds)) };
}

test('auto quality stays at its best through single stalls', () => {
  expect(levelsOn((_, time) => (time % 5 < 1 / 60 ? 0.5 : 1 / 60))).toEqual({ changes: 0, usual: HIGH_QUALITY });
});

test('auto quality settles on the best level that is smooth, without flickering', () => {
  const { usual, changes } = levelsOn((level) => [1 / 60, 1 / 60, 1 / 30, 1 / 20][level]);
  expect(usual).toBe(1);
  expect(changes).toBeLessThanOrEqual(6);
});

test('auto quality comes back after a busy spell, and is not fooled by a 30 Hz display', () => {
  expect(levelsOn((level, time) => (time < 5 && level > 1 ? 1 / 20 : 1 / 60)).usual).toBe(HIGH_QUALITY);
  expect(levelsOn(() => 1 / 30).usual).toBe(HIGH_QUALITY);
});
