import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPosition } from '../../src/games/connect4/notation';
import { countSequences } from './table';

const FILE = '../shared/data/connect4/move-counts.tsv';
/** Larger rows take too long for every run. `ALL_MOVE_COUNTS=1` includes them. */
const LARGEST_COUNT = process.env.ALL_MOVE_COUNTS ? Infinity : 2_000_000;

test('the numbers of move sequences match the reference counts', { timeout: 600_000 }, ({ skip }) => {
  skip(!existsSync(FILE), `${FILE} is missing`);
  const rows = readFileSync(FILE, 'utf8')
    .trim()
    .split('\n')
    .map((row) => row.split('\t'))
    .filter(([, , count]) => Number(count) <= LARGEST_COUNT);
  expect(rows.length).toBeGreaterThan(0);
  for (const [moves, depth, count] of rows) {
    expect(countSequences(readPosition(moves!).board, Number(depth)), `${moves} at depth ${depth}`).toBe(Number(count));
  }
});
