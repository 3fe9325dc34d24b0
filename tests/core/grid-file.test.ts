import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Grid } from '../../src/core/grid';
import { MAX_GRID_SIDE, parseGridFile, printGrid } from '../../src/core/grid-file';
import { describeProblem, MAX_LEVEL_BYTES, MAX_PROBLEMS } from '../../src/core/level';
import { verbatim } from '../../src/core/text';

const LEGEND = ['free', 'wall', 'crate'].map(verbatim);
const CLEAN = '0 0 1 2\n0 1 0 0\n2 0 0 1\n';
const GRID: Grid = { width: 4, height: 3, cells: [0, 0, 1, 2, 0, 1, 0, 0, 2, 0, 0, 1] };

/** The grid, or the problems in English. */
function read(source: string): Grid | string[] {
  const result = parseGridFile(source, LEGEND);
  return result.ok ? result.level.grid : result.problems.map((problem) => describeProblem(problem, 'en'));
}

const zeros = (width: number, height: number): string => `${'0 '.repeat(width)}\n`.repeat(height);

describe('a file loads as the clean one does', () => {
  test.each([
    ['as it is', CLEAN],
    ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['with CR alone', CLEAN.replaceAll('\n', '\r')],
    ['with a byte-order mark', `\uFEFF${CLEAN}`],
    ['with tabs', CLEAN.replaceAll(' ', '\t')],
    ['with commas', CLEAN.replaceAll(' ', ',')],
    ['with semicolons', CLEAN.replaceAll(' ', '; ')],
    ['with no-break spaces', CLEAN.replaceAll(' ', '\u00A0')],
    ['with quoted cells', CLEAN.replace(/\d/g, '"$&"')],
    ['with blank lines', `\n \n${CLEAN.replaceAll('\n', '\n\n')}`],
    ['with empty spreadsheet rows', `;;;\n${CLEAN};;;\n`],
    ['with a title line', `My first level\n${CLEAN}`],
    ['with a numbered title', `Level 2\n${CLEAN}`],
    ['with a title as long as a row', `The end of 2024\n${CLEAN}`],
    ['with column letters', `A,B,C,D\n${CLEAN}`],
    ['with comments', `#WOW! 1 2 3\n${CLEAN.replace('\n', ' # top row\n')}`],
    ['in a Markdown fence', `\`\`\`text\n${CLEAN}\`\`\`\n`],
    ['with no final newline', CLEAN.trimEnd()],
    ['with decimals', CLEAN.replace(/\d/g, '$&.0')],
    ['as NumPy saves it', CLEAN.replace(/\d/g, '$&.000000e+00')],
  ])('%s', (_, source) => {
    expect(read(source)).toEqual(GRID);
  });
});

describe('a wrong file gets its line and cause', () => {
  test.each([
    ['nothing', '', 'line 1: the file has no row of numbers'],
    ['words alone', 'Dear diary\nit rained', 'line 1: the file has no row of numbers'],
    ['a short row', `Title\n\n${CLEAN}0 0\n`, 'line 6: this row has 2 numbers, but the other rows have 4'],
    ['a short first row', `0 0\n${CLEAN}`, 'line 1: this row has 2 numbers'],
    ['an unknown number', '0 0\r\n0 3', 'line 2: unknown number "3" in column 2 (use 0 free, 1 wall, 2 crate)'],
    ['a negative number', '0 -1', 'line 1: unknown number "-1"'],
    ['a fraction', '0 0.5', 'line 1: unknown number "0.5"'],
    ['a typing error in the first row', `0 x 0 0\n${CLEAN}`, 'line 1: unknown value "x" in column 2'],
    ['the letter O for 0 in the first row', `O O O 2\n${CLEAN}`, 'line 1: unknown value "O" in column 1'],
    ['a spreadsheet error', `#DIV/0!,0,0,0\n${CLEAN}`, 'line 1: unknown value "#DIV/0!" in column 1'],
    ['a missing spreadsheet value', `${CLEAN}#N/A;0;0;0`, 'line 4: unknown value "#N/A" in column 1'],
    ['words below the rows', `${CLEAN}The end`, 'line 4: unknown value "The"'],
    ['UTF-16', CLEAN.replace(/./gs, '$&\0'), 'the file is not UTF-8 text'],
  ])('%s', (_, source, message) => {
    expect(read(source)).toEqual([expect.stringContaining(message)]);
  });

  test('a flood of errors and a very long word are cut short', () => {
    const problems = read(`0\n${`${'x'.repeat(500)}\n`.repeat(50)}`) as string[];
    expect(problems).toHaveLength(MAX_PROBLEMS);
    expect(problems[0]!.length).toBeLessThan(120);
  });
});

describe('limits', () => {
  test('128 × 128 loads, and one more row or column does not', () => {
    expect(read(zeros(MAX_GRID_SIDE, MAX_GRID_SIDE))).toMatchObject({ width: 128, height: 128 });
    expect(read(zeros(129, 2))).toEqual(['line 1: the level is larger than the limit of 128 × 128 cells']);
    expect(read(zeros(2, 129))).toEqual(['line 129: the level is larger than the limit of 128 × 128 cells']);
  });

  test('1 MB loads, and one more byte does not', () => {
    expect(read(CLEAN.padEnd(MAX_LEVEL_BYTES))).toEqual(GRID);
    expect(read(CLEAN.padEnd(MAX_LEVEL_BYTES + 1))).toEqual(['the file is larger than the limit of 1 MB']);
  });
});

describe('seeded fuzz', () => {
  test('any grid survives any mix of the ways to save it', () => {
    const grids = fc
      .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
      .chain(([width, height]) =>
        fc
          .array(fc.nat(2), { minLength: width * height, maxLength: width * height })
          .map((cells): Grid => ({ width, height, cells })),
      );
    const heads = fc.constantFrom('', '\uFEFF', 'Castle\n', '\uFEFFLevel 3\n\n');
    const gaps = fc.constantFrom(' ', '\t', ',', ';', ', ', '   ');
    const ends = fc.constantFrom('\n', '\r\n', ' \n\n', ';\r\n');
    fc.assert(
      fc.property(grids, heads, gaps, ends, fc.boolean(), (grid, head, gap, end, trimmed) => {
        const body = printGrid(grid).replaceAll(' ', gap).replaceAll('\n', end);
        expect(read(head + (trimmed ? body.trimEnd() : body))).toEqual(grid);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('any text gives a whole grid of known numbers, or problems on lines that exist', () => {
    const unit = fc.constantFrom(...'0001129 ,;.-e#"xé\n\n\t\uFEFF'.split(''));
    const isSound = (source: string): boolean => {
      const result = parseGridFile(source, LEGEND);
      if (!result.ok) {
        const lineCount = source.split('\n').length;
        return result.problems.length > 0 && result.problems.every(({ line }) => line! >= 1 && line! <= lineCount);
      }
      const { width, height, cells } = result.level.grid;
      return width > 0 && cells.length === width * height && cells.every((cell) => [0, 1, 2].includes(cell));
    };
    const sources = fc.sample(fc.string({ unit, maxLength: 30 }), { seed: 2, numRuns: 2000 });
    expect(sources.filter((source) => !isSound(source))).toEqual([]);
  });
});
