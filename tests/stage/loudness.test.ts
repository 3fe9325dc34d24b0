import { expect, test } from 'vitest';
import { measure, SAMPLE_RATE } from '../support/sound/meter';

const tone = (decibels, seconds) =>
  Array.from(
    { length: seconds * SAMPLE_RATE },
    (_, at) => 10 ** (decibels / 20) * Math.sin((2 * Math.PI * 1000 * at) / SAMPLE_RATE),
  );

test('the meter reads a stereo tone of 1 kHz at its own level, and leaves out what is far quieter', () => {
  const steady = tone(-23, 4);
  expect(measure([steady, steady]).loudness).toBeCloseTo(-23, 1);
  const fading = steady.concat(tone(-50, 4));
  expect(measure([fading, fading]).loudness).toBeCloseTo(-23, 0);
});
