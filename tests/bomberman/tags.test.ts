import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeProblem } from '../../src/core/level';
import game from '../../src/games/bomberman';
import { levelFormat } from '../../src/games/bomberman/level';
import { levelsOf } from '../../src/games/bomberman/modes';
import { battleLevels, builtInLevels, campaignLevels, parsed, startRun } from './play';

const GRID = '0 0 2 1 0\n0 0 3 1 1\n';

test('tags follow the grid, in any letter case and with any separator', () => {
  expect(
    parsed(`${GRID}EXIT;2;0\nEnemy,1,1,Chaser,,\npowerup\t2\t0\tKICK\ntheme Frost\nname Up, up <b>\nhint-fr Vite !`),
  ).toMatchObject({
    exit: 2,
    enemies: [{ cell: 6, kind: 'chaser' }],
    powerUps: [{ cell: 2, kind: 'kick' }],
    theme: 'frost',
    name: 'Up, up <b>',
    hintFr: 'Vite !',
  });
});

test.each([
  ['exit 1', /^line 3: write this line as: exit X Y/],
  ['exit 5 0', /^line 3: \(5, 0\) is not a cell: give a column from 0 to 4/],
  ['exit 0.5 0', /^line 3: .* is not a cell/],
  ['exit 0 0', /^line 3: \(0, 0\) is the start/],
  ['exit 3 0', /^line 3: \(3, 0\) holds a wall/],
  ['exit 4 0', /^line 3: \(4, 0\) can never be reached/],
  ['exit 1 0\n\nexit 1 1', /^line 5: "exit" is given twice/],
  ['enemy 2 0 chaser', /^line 3: \(2, 0\) holds a crate/],
  ['enemy 1 0 ghost', /^line 3: unknown kind "ghost" \(use wanderer, chaser, dodger\)/],
  ['powerup 1 0 kick\npowerup 1 0 range', /^line 4: this cell already has/],
  ['theme disco', /^line 3: unknown theme "disco"/],
  ['name', /^line 3: write this line as: name/],
  [`name ${'x'.repeat(61)}`, /^line 3: "name" takes at most 60/],
  ['enmy 1 0 chaser', /^line 3: unknown tag "enmy"/],
  ['exit 1 0\n0 0 0 0 0', /^line 4: this row comes after a tagged line/],
])('%j is refused with its line and cause', (tags, message) => {
  const result = levelFormat.parse(GRID + tags);
  expect(result.ok ? [] : result.problems.map((each) => describeProblem(each, 'en'))).toEqual([
    expect.stringMatching(message),
  ]);
});

test('whatever tags are accepted print back to the same level', () => {
  const word = fc.constantFrom('0', '1', '1', '2', 'kick', 'dodger', 'forge', 'a,', 'é', '#', '"');
  const line = fc.tuple(
    fc.constantFrom('exit', 'enemy', 'powerup', 'theme', 'name', 'Hint-FR'),
    fc.array(word, { maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 2 }), (lines) => {
      const result = levelFormat.parse(GRID + lines.map((words) => words.flat().join(' ')).join('\n'));
      fc.pre(result.ok);
      expect(parsed(levelFormat.print(result.level))).toEqual(result.level);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a comma stays in a hint before a no-break space too', () => {
  expect(parsed(`${GRID}hint Run,\u00a0then hide`).hint).toBe('Run, then hide');
});

test('classic ignores the tags', () => {
  const { levels: _, ...tagged } = startRun([parsed(`${GRID}exit 1 0\nenemy 1 0 dodger\npowerup 0 1 range`)]);
  expect(startRun([parsed(GRID)])).toMatchObject(tagged);
});

test('each mode takes its own built-in levels, which are in clean form and of one size', () => {
  const { sources } = game.levels!;
  const all = sources.map(parsed);
  expect(all.map((level) => levelFormat.print(level))).toEqual(sources);
  for (const [mode, levels] of [
    ['classic', builtInLevels],
    ['campaign', campaignLevels],
    ['battle', battleLevels],
  ] as const) {
    expect(levelsOf(mode, all)).toEqual(levels);
    expect(new Set(levels.map(({ width, height }) => `${width} ${height}`)).size).toBe(1);
  }
});
