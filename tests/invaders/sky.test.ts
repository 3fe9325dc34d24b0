import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';

const file = readFileSync(new URL('../../assets/invaders/sky.avif', import.meta.url));
const { data, info } = await sharp(file).greyscale().raw().toBuffer({ resolveWithObject: true });
const { width, height } = info;

test('the sky is under 80 kB', () => {
  expect(file.length).toBeLessThan(80_000);
});

test('the sky has no seam: its two edges differ about as little as any neighbouring columns', () => {
  const difference = (left: number, right: number): number => {
    let sum = 0;
    for (let row = 0; row < height; row++) sum += Math.abs(data[row * width + left]! - data[row * width + right]!);
    return sum / height;
  };
  expect(difference(width - 1, 0)).toBeLessThan(2.5);
  expect(difference(0, width / 2)).toBeGreaterThan(10);
});

test('the sky has no pinched pole: the row that meets at each pole is of one shade', () => {
  for (const row of [0, height - 1]) {
    const shades = data.subarray(row * width, (row + 1) * width);
    expect(Math.max(...shades) - Math.min(...shades)).toBeLessThan(12);
  }
});
