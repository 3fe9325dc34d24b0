import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeProblem } from '../../src/core/level';
import { enemyStarts, FREE, levelFormat } from '../../src/games/bomberman/level';
import { rules } from '../../src/games/bomberman/rules';
import { builtInLevels, builtInSources, parsed, Run, startRun } from './play';

function problems(source: string): string[] {
  const result = levelFormat.parse(source);
  return result.ok ? [] : result.problems.map((problem) => describeProblem(problem, 'en'));
}

test('a text line is a row, and the first number is the top left cell', () => {
  expect(parsed('0 1 0\n2 3 0\n')).toEqual({ width: 3, height: 2, cells: [0, 1, 0, 2, 3, 0] });
});

test('the built-in levels are 11 × 11, all different, and saved in clean form', () => {
  expect(new Set(builtInSources).size).toBe(8);
  for (const level of builtInLevels) expect(level).toMatchObject({ width: 11, height: 11 });
  expect(builtInLevels.map((level) => levelFormat.print(level))).toEqual(builtInSources);
});

describe('a wrong file gets its line and cause', () => {
  test.each([
    ['a ragged row', '0 0 2\n0 0\n0 0 0', /^line 2: this row has 2 numbers/],
    ['an unknown number', '0 0 2\n\n0 4 0', /^line 3: unknown number "4" in column 2/],
    ['no free cell', 'My level\n1 2 2\n1 1 1', /^line 2: .*must be 0 \(free\), not 1 \(wall\)/],
    ['a crate on the start', '2 0 2', /^line 1: .*not 2 \(crate\)/],
    ['a bomb on the start', '3 0 2', /^line 1: .*not 3 \(bomb\)/],
    ['a start that is walled in', '\n0 1 2\n1 0 0', /^line 2: the start .* is walled in/],
    ['a single cell', '0', /^line 1: the start .* is walled in/],
    ['a crate behind walls', '0 0 1\n\n0 1 2', /^line 3: the crate in column 3 can never be reached/],
    ['no crate at all', '0 0\n0 0', /^line 1: the level has no crate/],
  ])('%s', (_, source, message) => {
    expect(problems(source)).toEqual([expect.stringMatching(message)]);
  });
});

describe('inside an outer wall', () => {
  const WALLED = '1 1 1 1 1 1\n1 2 0 0 0 1\n1 0 0 0 2 1\n1 1 1 1 1 1\n';

  test.each(['classic', 'campaign'])('%s starts on the first free cell', (mode) => {
    expect(rules.start([parsed(WALLED)], { mode, difficulty: 'easy', level: 1, moves: '' }, 1).heroes[0].cell).toBe(8);
  });

  test('a caught player goes back there, though an earlier cell has been cleared', () => {
    const run = new Run(startRun([parsed(WALLED)]));
    run.state.grid.cells[7] = FREE;
    Object.assign(run.state.heroes[0], { cell: run.state.enemies[0]!.cell, safeTicks: 0 });
    expect(run.wait(1).state).toMatchObject({ timesCaught: 1, heroes: [{ cell: 8 }] });
  });

  test('no tag may name that cell', () => {
    expect(problems(`${WALLED}exit 2 1`)).toEqual([expect.stringContaining('is the start')]);
  });
});

test('crates and lit bombs do not wall anything in, since they go', () => {
  expect(problems('0 2 2\n3 1 2')).toEqual([]);
});

test('a crate behind walls is accepted when a lit bomb will break it', () => {
  expect(problems('0 0 1 3 2')).toEqual([]);
  expect(problems('0 0 1 3 2 2')).toEqual([expect.stringContaining('column 6')]);
});

test('a tiny level gets as many enemies as fit, none of them next to the start', () => {
  expect(enemyStarts(parsed('0 0 2'))).toEqual([]);
  expect(enemyStarts(parsed('0 0 0 2'))).toEqual([2]);
  expect(enemyStarts(parsed('0 0 0\n0 0 0\n0 0 2'))).toHaveLength(3);
});

test('any level that is accepted prints back to itself and has its enemies on distinct free cells', () => {
  const sources = fc
    .integer({ min: 1, max: 7 })
    .chain((width) =>
      fc.array(fc.array(fc.constantFrom(0, 0, 0, 1, 2, 3), { minLength: width, maxLength: width }), { minLength: 1 }),
    )
    .map((rows) => rows.map((row) => row.join(' ')).join('\n'))
    .filter((source) => levelFormat.parse(source).ok);
  fc.assert(
    fc.property(sources, (source) => {
      const level = parsed(source);
      expect(levelFormat.print(level)).toBe(`${source}\n`);
      const starts = enemyStarts(level);
      expect(new Set([0, ...starts]).size).toBe(starts.length + 1);
      for (const cell of starts) expect(level.cells[cell]).toBe(FREE);
    }),
    { seed: 3, numRuns: 200 },
  );
});
