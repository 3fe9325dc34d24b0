import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PAIRS } from './support/color-pairs';
import { distance, SIGHTS } from './support/sight';

const LEAST_DISTANCE = 25;

test('the simulation confuses the colours that are known to be confused', () => {
  expect(distance(0, 0xffffff, 'normal')).toBeCloseTo(100);
  expect(distance('#ff9088', '#74e68c', 'normal')).toBeGreaterThan(90);
  expect(distance('#ff9088', '#74e68c', 'deuteranopia')).toBeCloseTo(7, 0);
  expect(distance(0x7dea1e, 0xffd23a, 'deuteranopia')).toBeCloseTo(6, 0);
});

test.each(Object.entries(PAIRS))('in %s, every pair that play depends on stays apart in every sight', (_, pairs) => {
  const tooClose = Object.keys(SIGHTS).flatMap((sight) =>
    pairs
      .map(([[one, a], [other, b]]) => ({ sight, one, other, apart: distance(a, b, sight) }))
      .filter(({ apart }) => !(apart >= LEAST_DISTANCE)),
  );
  expect(tooClose).toEqual([]);
});

test.each(Object.entries(PAIRS))('the manual has the smallest distances of %s', (game, pairs) => {
  const least = (sight) => Math.min(...pairs.map(([[, a], [, b]]) => distance(a, b, sight))).toFixed(1);
  const row = [`\`${game}\``, pairs.length, ...Object.keys(SIGHTS).map(least)].join(' | ');
  expect(readFileSync('docs/accessibility.md', 'utf8').replaceAll(/ +/g, ' ')).toContain(row);
});
