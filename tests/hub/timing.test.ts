import { expect, test } from 'vitest';
import { createRandom, randomBetween } from '../../src/core/random';
import { AutoQuality } from '../../src/hub/auto-quality';
import { TickClock } from '../../src/hub/scenes/clock';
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

const FAST = [4, 5, 8, 12];

/**
 * The level in each second of play. `hertz` and `work` (milliseconds for each level) are asked with the time. A frame
 * lasts whole refreshes, and its timestamp is up to 3 ms off. Nothing is drawn while `isIdle`.
 */
function play(length, hertz, work = (_time) => FAST, isIdle = (_time) => false) {
  const quality = new AutoQuality();
  const random = createRandom(1);
  const levels = [];
  for (let [time, stamp] = [0, 0]; time < length;) {
    const idle = isIdle(time);
    time += (idle ? 1 : Math.ceil((work(time)[quality.level] / 1000) * hertz(time))) / hertz(time);
    const next = time + randomBetween(random, 0, 0.003);
    if (idle) quality.recordIdle(next - stamp);
    else quality.record(next - stamp);
    stamp = next;
    while (levels.length < time) levels.push(quality.level);
  }
  return levels;
}

const between = (levels, from, to = Infinity) => [...new Set(levels.slice(from, to))];
const usual = (levels) => levels.toSorted()[levels.length >> 1];
const changes = (levels) => levels.slice(1).filter((level, at) => level !== levels[at]).length;
const RATES = [24, 25, 30, 48, 50, 60, 144];

test.each(RATES)('a fast machine at %i Hz is at its best within five seconds, and stays there', (hertz) => {
  expect(
    between(
      play(600, () => hertz),
      5,
    ),
  ).toEqual([HIGH_QUALITY]);
});

test.each(RATES)('after a second on the start screen at %i Hz, a fast machine never leaves its best', (hertz) => {
  expect(
    between(
      play(
        600,
        () => hertz,
        undefined,
        (time) => time < 1,
      ),
      0,
    ),
  ).toEqual([HIGH_QUALITY]);
});

test.each(RATES)('at %i Hz the best level comes back after a slow start and after each busy spell', (hertz) => {
  const levels = play(
    1500,
    () => hertz,
    (time) => (time % 300 < 4 ? [90, 90, 90, 90] : FAST),
  );
  for (let spell = 0; spell < 1500; spell += 300) {
    expect(levels[spell + 3]).toBe(0);
    expect(between(levels, spell + 100, spell + 299)).toEqual([HIGH_QUALITY]);
  }
});

test.each([
  [30, [10, 15, 25, 45], 2],
  [30, [20, 30, 50, 90], 1],
  [50, [10, 15, 18, 30], 2],
  [50, [10, 15, 30, 50], 1],
  [60, [60, 90, 200, 400], 0],
])('at %i Hz, with frames of %j ms, it settles on level %i without flickering', (hertz, work, level) => {
  const levels = play(
    600,
    () => hertz,
    () => work,
  ).slice(6);
  expect(usual(levels)).toBe(level);
  expect(changes(levels)).toBeLessThanOrEqual(4);
});

test('it follows a window that moves to a projector and back', () => {
  const hertz = (time) => (time > 100 && time < 200 ? 30 : 60);
  const levels = play(
    300,
    hertz,
    () => [5, 10, 15, 25],
    (time) => time > 220 && time < 222,
  );
  expect(usual(levels.slice(0, 100))).toBe(2);
  expect(between(levels, 106, 200)).toEqual([HIGH_QUALITY]);
  // The best level takes 1/30 s on both displays, so it is the next pause that tells them apart.
  expect(usual(levels.slice(225))).toBe(2);
});

test('back on a fast display, it no longer puts up with 30 frames a second', () => {
  const levels = play(
    300,
    (time) => (time < 100 ? 30 : 60),
    (time) => (time < 200 ? FAST : [5, 10, 15, 25]),
  );
  expect(between(levels, 5, 200)).toEqual([HIGH_QUALITY]);
  expect(usual(levels.slice(202))).toBe(2);
});
