import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describeProblem, readLevelText, readLines } from '../../src/core/level';
import bombermanDrafting from '../../src/games/bomberman/editing';
import { levelFormat as bomberman } from '../../src/games/bomberman/level';
import snakeDrafting from '../../src/games/snake/editing';
import { levelFormat as snake } from '../../src/games/snake/level';

/** The clean form, or the problems. */
function check(format, source) {
  const parsed = format.parse(source);
  return parsed.ok ? format.print(parsed.level) : parsed.problems.map((each) => describeProblem(each, 'en'));
}

const ROWS = [
  [0, 0, 0, 2, 0],
  [0, 0, 0, 0, 0],
  [1, 0, 3, 1, 0],
];
const rowsAs = (gap, cell = String) => ROWS.map((row) => `${row.map(cell).join(gap)}\n`).join('');
const orEmpty = (cell) => (cell === 0 ? '' : cell);
const CLEAN = rowsAs(' ');

describe.each([
  ['Bomberman', bomberman, bombermanDrafting],
  ['Snake', snake, snakeDrafting],
])('%s', (_, format, editing) => {
  test.each([
    ['unspaced digits', rowsAs('')],
    ['unspaced digits under a title', `Level1\n${rowsAs('')}`],
    ['JSON on one line', JSON.stringify(ROWS)],
    ['JSON with a number a line', JSON.stringify(ROWS, null, 2)],
    ['JSON in an object', JSON.stringify({ grid: ROWS })],
    ['an array in a script', `const level = [\n${ROWS.map((row) => `  [${row.join(', ')}],\n`).join('')}];\n`],
    ['an array in C', `int level[3][5] = {${ROWS.map((row) => `{${row.join(',')}}`).join(',\n')}};`],
    ['a matrix as NumPy prints it', `[${ROWS.map((row) => `[${row.join('. ')}.]`).join('\n ')}]`],
    ['a matrix in MATLAB', `[${ROWS.map((row) => row.join(' ')).join('; ')}]`],
    ['empty cells for 0', rowsAs(',', orEmpty)],
    ['empty cells between tabs', rowsAs('\t', orEmpty)],
    ['empty cells under a title', `My level;;;;\n${rowsAs(';', orEmpty)}`],
    ['one cell left empty', rowsAs(',').replace('0,2', ',2')],
    ['decimal commas', rowsAs(';', (cell) => `${cell},0`)],
    ['decimal commas between tabs', rowsAs('\t', (cell) => `${cell},00`)],
    ['decimal commas in quotes', rowsAs(',', (cell) => `"${cell},0"`)],
    ['decimal commas and empty cells', rowsAs(';', (cell) => (cell === 0 ? '' : `${cell},0`))],
    ['empty margins', `,,,,,,\n${rowsAs(',').replace(/.+/g, ',$&,')}`],
    ['a row commented out', `${CLEAN}# 0 0 1 0 0\n#0 0 1 0 0\n`],
    ['a ruler and a banner', `#########\n# 1 2 3 4 5 6\n${CLEAN}#########\n`],
    ['a title in brackets', `[Level 2]\n${CLEAN}`],
  ])('reads %s as the clean level, and the editor paints and resizes the same', (__, source) => {
    expect(check(format, source)).toBe(CLEAN);
    expect(editing.read(source)).toMatchObject({ width: 5, height: 3, cells: ROWS.flat() });
    const edits = [
      (text) => editing.paint(text, editing.brushes[0], [{ x: 4, y: 2 }]),
      (text) => editing.resize(text, { width: 8, height: 5 }),
      (text) => editing.resize(text, { width: 4, height: 2 }),
    ];
    for (const edit of edits) expect(check(format, edit(source))).toBe(edit(CLEAN));
  });

  test.each([
    ['# first in a row', CLEAN.replace('1', '#'), /^line 3: "#" is not a (wall|hedge) here/],
    ['# inside a row', CLEAN.replace('3', '#'), /^line 3: "#" is not a/],
    ['a row of #', `# # # # #\n${CLEAN}`, /^line 1: "#" is not a/],
    ['a column of #', '0 0 0 2 # 0 0\n0 0 0 0 # 0 0\n', /^line 1: "#" is not a/],
    ['# among unspaced digits', rowsAs('').replace('1', '#'), /^line 3: "#" is not a/],
    ['a typing error among unspaced digits', rowsAs('').replace('2', 'z'), /^line 1: unknown value "z" in column 4/],
    ['a drawing', 'Yard\n#####\n#@.o#\n#####\n', /^line 2: this is a drawing.*\(use 0 \w+, 1 \w+, 2/],
    ['a drawing without #', 'WWWW\nW..W\nWWWW\n', /^line 1: this is a drawing/],
    ['a map from Tiled', `<map width="5">\n<data encoding="csv">\n${rowsAs(',')}</data>\n</map>`, /Tiled.*CSV/],
    ['JSON from Tiled', '{"layers":[{"data":[0,0,0,2,0,0]}],"tiledversion":"1.11"}', /Tiled.*CSV/],
    ['an empty row among zeros', '0,0,0,2,0\n,,,,\n0,0,0,0,0\n', /^line 2: this row is empty/],
    ['an empty column among zeros', '0,0,,2,0\n0,0,,0,0\n', /^line 1: column 3 is empty/],
    ['a typing error among empty cells', ',,x,2,\n1,,,,\n,,,,1\n', /^line 1: unknown value "x" in column 3/],
    ['countless rows on one line', '[0,0]'.repeat(150_000), /^line 1: the level is larger than the limit/],
    ['a fraction with a comma', '0;0,5;2\n0;0;0\n', /^line 1: unknown number "0.5"/],
  ])('refuses %s with the cause', (__, source, cause) => {
    expect(check(format, source)).toEqual([expect.stringMatching(cause)]);
  });

  test.each([
    ['a comment like a row', `${CLEAN}# 1 0 0 1\n`, CLEAN],
    ['an empty row', '0,0,0,2,0 # top\n,,,,\n0,0,0,0,0\n', '0 0 0 2 0\n0 0 0 0 0\n'],
    ['empty cells', '0,,0,0,2,0\n0,0,0,0,,0\n', '0 0 0 2 0\n0 0 0 0 0\n'],
    ['commas and semicolons', '0,0;0,2\n0,0;0,0\n', '0 0 0 2\n0 0 0 0\n'],
    ['leading zeros', '00\n00\n00\n02\n00\n', '0\n0\n0\n2\n0\n'],
    ['a title like a tag', `name Café\ntheme dunes\n${CLEAN}`, CLEAN],
    ['a title like a Tiled map', `<map of mine>\n${CLEAN}`, CLEAN],
  ])('keeps what a stored text with %s meant, and its words', (__, source, meant) => {
    const upgraded = format.upgrade(source);
    expect(check(format, upgraded)).toBe(meant);
    for (const words of source.match(/#.*|[\p{L}<].*/gu) ?? []) expect(upgraded).toContain(words);
  });

  test.each([`Mine\r\n${rowsAs(';')}# the end`, rowsAs(''), '1 0 0 2 0\n# 0 0 0 0\n9', ''])(
    'leaves %j as it was stored',
    (source) => expect(format.upgrade(source)).toBe(source),
  );
});

describe('in Bomberman', () => {
  test.each([
    ['theme dunes', 'theme dunes\n'],
    ['Theme: Dunes', 'theme dunes\n'],
    ['My level\nname Up\nExit 1 0', 'name Up\nexit 1 0\n'],
    ['Theme park', ''],
    ['Exit strategy', ''],
  ])('%j above the grid gives %j, in the editor too', (above, tags) => {
    expect(check(bomberman, `${above}\n${CLEAN}`)).toBe(CLEAN + tags);
    expect(bombermanDrafting.read(`${above}\n${CLEAN}`).tags).toHaveLength(tags.split('\n').length - 1);
  });

  test('a wrong tag above the grid is no title', () => {
    expect(check(bomberman, `theme dunse\n${CLEAN}`)).toEqual([expect.stringMatching(/^line 1: unknown theme/)]);
  });

  test('tags may follow an array or unspaced digits', () => {
    for (const grid of [JSON.stringify(ROWS), JSON.stringify({ grid: ROWS }, null, 1), rowsAs('')]) {
      expect(check(bomberman, `${grid}\nexit 1 0\n`)).toBe(`${CLEAN}exit 1 0\n`);
    }
  });
});

test('a file in another encoding is refused, and one in UTF-8 keeps its accents', async () => {
  const read = (encoding) => readLevelText(new Blob([Buffer.from('name Café', encoding)]));
  expect(await read('utf8')).toEqual({ ok: true, level: 'name Café' });
  for (const encoding of ['latin1', 'utf16le'])
    expect((await read(encoding)).problems[0].cause.en).toMatch(/not UTF-8/);
});

test('lines keep their numbers after any blank ones, and too many are refused', () => {
  expect(readLines('\n\r\n\r \na\r\r\nb').level.map(({ number }) => number)).toEqual([5, 7]);
  expect(readLines('a\n'.repeat(200_001)).problems[0].cause.en).toMatch(/limit of 200000 lines/);
});

const REPORTED = '../shared/data/reported';
const REPORTED_CLEAN = '0 0 0 2 0 2\n0 1 2 1 0 0\n0 2 0 0 2 0\n';

test.for([
  ['unspaced.txt', REPORTED_CLEAN],
  ['array.json', REPORTED_CLEAN],
  ['empty-cells.csv', REPORTED_CLEAN],
  ['decimal-commas.csv', REPORTED_CLEAN],
  ['tag-above.txt', `${REPORTED_CLEAN}theme dunes\n`],
  ['outer-wall.txt', expect.stringMatching(/^1 1 1 1 1 1 1 1\n1 0/)],
  ['hash-for-wall.txt', [expect.stringMatching(/^line 2: "#" is not a wall/)]],
  ['drawing.txt', [expect.stringMatching(/drawing.*0 free, 1 wall, 2 crate/)]],
  ['tiled.tmx', [expect.stringMatching(/Tiled.*CSV/)]],
])('the reported file %s gets its right result', ([name, result], { skip }) => {
  skip(!existsSync(REPORTED), `${REPORTED} is missing`);
  expect(check(bomberman, readFileSync(`${REPORTED}/${name}`, 'utf8'))).toEqual(result);
});
