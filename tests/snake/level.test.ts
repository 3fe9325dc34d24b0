import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighbour } from '../../src/core/grid';
import { describeProblem } from '../../src/core/level';
import { isLawn, LAWN, levelFormat, START_LENGTH } from '../../src/games/snake/level';
import { BUILT_IN, Garden, parsed } from './garden';

function complaint(source: string): string {
  const result = levelFormat.parse(source);
  return result.ok ? 'accepted' : describeProblem(result.problems[0]!, 'en');
}

test('there are at least 8 different obstacle layouts, each with a clear run at the start and no lawn cut off', () => {
  const levels = BUILT_IN.slice(1);
  expect(new Set(levels.map(({ cells }) => cells.join())).size).toBeGreaterThanOrEqual(8);
  for (const layout of levels) {
    const lawn = layout.cells.filter((ground) => ground === LAWN).length;
    expect(lawn).toBeLessThan(layout.cells.length);
    expect(new Garden([layout]).glide(10).state).toMatchObject({ lawnSize: lawn, outcome: 'playing' });
  }
});

test('the snake faces the longest clear run', () => {
  expect(parsed('0 0 0 0 2 0 0 0')).toMatchObject({ heading: 3, body: [4, 5, 6, 7] });
});

test('without a 2 it starts in the middle', () => {
  expect(parsed('0 0 0 0 0 0 0\n'.repeat(3)).body).toEqual([10, 9, 8, 7]);
});

test('a file from a spreadsheet loads as the clean one does', () => {
  expect(parsed('\uFEFFMy garden\r\n\r\n0;0;0;2;0\r\n1,3\t4,0,0')).toEqual(parsed('0 0 0 2 0\n1 3 4 0 0\n'));
});

test.each([
  ['0 0 0\n\n0 1 0\n0 0 0', /^line 3: the start is blocked.*column 2/],
  ['Title\n0 1 0\n1 2 1\n0 1 0', /^line 3: the start in column 2 is walled in/],
  ['0 2 0 1 0 0', /^line 1: the start in column 2 is walled in/],
  ['0 0 0 2 0\n0 0 2 0 0', /^line 2: a second start in column 3/],
  ['0 0 0 2 0\n0 0 7 0 0', /^line 2: unknown number "7"/],
  ['0 '.repeat(129), /^line 1: .*128 × 128/],
])('a wrong file gets its line and cause (%#)', (source, message) => {
  expect(complaint(source)).toMatch(message);
});

test('the largest layout plays', () => {
  const game = new Garden([parsed(`${'0 '.repeat(128)}\n`.repeat(128))]).feed();
  expect(game.state).toMatchObject({ score: 10, lawnSize: 128 * 128 });
});

test('any layout that is accepted prints back to itself, and has a whole snake with a first move', () => {
  const row = fc.array(fc.constantFrom(0, 0, 0, 0, 0, 1, 3, 4), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 2, maxLength: 5 }), fc.nat(9), (rows, start) => {
      rows[Math.floor(start / 5)]![start % 5] = 2;
      const result = levelFormat.parse(rows.map((cells) => cells.join(' ')).join('\n'));
      fc.pre(result.ok);
      const layout = result.level;
      expect(parsed(levelFormat.print(layout))).toEqual(layout);
      const cells = [...layout.body, neighbour(layout, start, layout.heading)];
      expect(new Set(cells.filter((cell) => isLawn(layout, cell))).size).toBe(START_LENGTH + 1);
    }),
    { seed: 1, numRuns: 200 },
  );
});
