import { expect, test } from 'vitest';
import { breadthFirst, flood, OUTSIDE } from '../../src/core/grid';

test('a flood goes clockwise from up, round closed cells, and from the nearest start', () => {
  const grid = { width: 3, height: 3 };
  expect(flood(grid, [4], () => true).order).toEqual([4, 1, 5, 7, 3, 2, 0, 8, 6]);
  expect([...flood(grid, [0], (cell) => cell !== 1 && cell !== 4).steps]).toEqual([0, -1, 6, 1, -1, 5, 2, 3, 4]);
  expect([...flood(grid, [0, OUTSIDE, 8, 8], () => true).steps]).toEqual([0, 1, 2, 1, 2, 1, 2, 1, 0]);
});

test('a search says which way is the first to a node', () => {
  const firsts = [];
  breadthFirst(3, [0], (node, reach, steps) => {
    for (const next of [1, 2]) if (reach(next)) firsts.push({ node, next, steps });
  });
  expect(firsts).toEqual([1, 2].map((next) => ({ node: 0, next, steps: 0 })));
});
