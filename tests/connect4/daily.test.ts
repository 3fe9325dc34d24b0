import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf } from '../../src/core/hash';
import { DAILY_PUZZLES } from '../../src/games/connect4/daily-puzzles';
import { PUZZLES } from '../../src/games/connect4/puzzles';
import { Prover } from '../../src/games/connect4/search';
import { addDays } from '../../src/hub/links/daily';
import { OptionParser } from '../../src/hub/links/option-parser';
import { parseSetup } from '../../src/hub/links/setup';
import { dailyResults } from '../../src/hub/storage/days';
import { faultsOf, shapeOf } from '../../src/tools/connect4-puzzle-search';
import { openHub } from '../support/hub';
import { LOADED } from '../support/runs';

const optionsOf = (asked) => parseSetup(LOADED.connect4, asked, new OptionParser()).options;
const puzzleOf = (daily) => DAILY_PUZZLES[optionsOf({ daily, mode: 'daily' }).level - 1];

test('no puzzle is another one turned, mirrored or reached in another order', () => {
  expect(new Set(['015', '326', '045', 'fea', '510'].map(shapeOf)).size).toBe(1);
  expect(shapeOf('015')).not.toBe(shapeOf('051'));
  const all = [...PUZZLES, ...DAILY_PUZZLES];
  expect(new Set(all.map(({ moves }) => shapeOf(moves))).size).toBe(all.length);
});

test('the puzzles stay as they are, since links and replays name them by number', () => {
  expect([PUZZLES, DAILY_PUZZLES].map((puzzles) => hashOf(JSON.stringify(puzzles)))).toMatchInlineSnapshot(`
    [
      1186963103,
      950133629,
    ]
  `);
});

test.each(['2026-12-28', '1969-12-01'])(
  'from Monday %s, a year has no puzzle twice, and each week gets harder',
  (monday) => {
    const year = Array.from({ length: 371 }, (_, day) => puzzleOf(addDays(monday, day)));
    expect(new Set(year).size).toBe(371);
    expect(year.map(({ winIn }) => winIn).join('')).toBe('2233345'.repeat(53));
  },
);

test('a sample is proven again, and a wrong puzzle would be caught', () => {
  const sample = fc.sample(fc.constantFrom(...DAILY_PUZZLES), { seed: 1, numRuns: 40, unbiased: true });
  expect(sample.flatMap(faultsOf)).toEqual([]);
  const [puzzle] = DAILY_PUZZLES;
  expect(faultsOf({ ...puzzle, winIn: 3 })).toEqual(['it has a shorter win']);
  const solution = new Prover(puzzle.moves).openColumns().find((column) => column !== puzzle.solution);
  expect(faultsOf({ ...puzzle, solution })).toContain('its solution does not win in time');
});

test.each([
  [{ daily: '2026-12-25' }, 'computer'],
  [{ daily: '2026-12-25', mode: 'puzzle' }, 'computer'],
  [{ daily: '2027-03-01', mode: 'computer', difficulty: 'medium' }, 'computer'],
  [{ daily: '2027-03-01' }, 'daily'],
  [{ daily: '2026-12-25', mode: 'daily' }, 'daily'],
])('the link %j opens the mode %s', (asked, mode) => {
  expect(optionsOf(asked)).toMatchObject({ mode, difficulty: 'medium', ...(mode === 'computer' && { level: 1 }) });
});

test('a solved daily puzzle scores less an undo, enters its day’s list, and leaves the numbered ones alone', async () => {
  const { hub, api, wait, press } = await openHub('?game=connect4&mode=daily&daily=2026-12-21');
  const drop = (column) => {
    hub.input.point(column);
    wait(0.1);
    press('Space');
    wait(4);
  };
  hub.scene.begin();
  const { solution } = puzzleOf('2026-12-21');
  drop(solution);
  press('KeyU');
  wait(0.1);
  drop(solution);
  drop(new Prover(api.state().moves).winningColumn(0));
  expect([hub.scene.entry, hub.scene.nextLevel]).toMatchObject([{ mode: 'daily@2026-12-21', score: 300 }, undefined]);
  expect(dailyResults(hub.store, hub.scores, ['connect4'])).toMatchObject([{ score: 300, isWon: true }]);
  expect(hub.progress.level('connect4', 'puzzle')).toBe(1);
  await hub.scene.restart({ daily: '' });
  expect(hub.scene.setup.options).toMatchObject({ mode: 'computer', level: 1 });
});
