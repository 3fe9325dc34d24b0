import { expect, test } from 'vitest';
import { Scores } from '../../src/hub/scores';
import { preferredLanguage, Settings } from '../../src/hub/settings';
import { Store } from '../../src/hub/store';
import version1 from '../fixtures/storage-v1.json';
import { createShelf } from '../support/shelf';

const EASY = { mode: 'classic', difficulty: 'easy' };

function tab(shelf) {
  const warnings = [];
  const store = new Store(
    () => shelf,
    (warning) => warnings.push(warning.en),
  );
  return { warnings, scores: new Scores(store), settings: new Settings(store, 'en') };
}
const points = (scores, choice = EASY) => scores.table('snake', choice).map(({ score }) => score);

test('version 1 opens whole', () => {
  const { settings, scores, warnings } = tab(createShelf(version1));
  expect(settings.values).toMatchObject({
    language: 'fr',
    quality: 'low',
    effects: 0.5,
    music: 0.25,
    muted: true,
    name: 'P1',
  });
  expect(settings.values.keys.up).toEqual(['ArrowUp', 'KeyO']);
  expect(settings.savedGame('connect4')).toEqual({ mode: 'computer', difficulty: 'hard', moves: '05af' });
  expect(scores.table('snake', settings.choice('snake'))).toMatchObject([
    { score: 420, name: 'P1', at: 1798196400000 },
  ]);
  expect(warnings).toEqual([]);
});

test('each game, mode and difficulty has its ten best, and nothing earns no place', () => {
  const { scores } = tab(createShelf());
  expect(scores.enter('snake', EASY, 0, '', 0)).toBe(null);
  for (let score = 1; score <= 12; score++) scores.enter('snake', EASY, score, '', score);
  scores.enter('snake', { ...EASY, difficulty: 'hard' }, 99, '', 0);
  scores.enter('invaders', EASY, 500, '', 0);
  expect(points(scores)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect(scores.enter('snake', EASY, 3, '', 13)).toBe(null);
  expect(scores.best('snake').score).toBe(99);
});

test('two tabs lose none of each other’s scores or settings', () => {
  const shelf = createShelf();
  const [one, two] = [tab(shelf), tab(shelf)];
  expect([points(one.scores), points(two.scores)]).toEqual([[], []]);
  const first = one.scores.enter('snake', EASY, 10, '', 5);
  two.scores.enter('snake', EASY, 20, '', 5);
  one.scores.rename(first, 'A');
  one.settings.set('muted', true);
  two.settings.set('music', 0.1);
  expect(points(tab(shelf).scores)).toEqual([20, 10]);
  expect(tab(shelf).settings.values).toMatchObject({ muted: true, music: 0.1 });
});

test.each([
  ['damaged', '{"version":1,"val'],
  ['of the wrong kind', '{"version":1,"value":"loud"}'],
  ['newer', '{"version":2,"value":0.3}'],
])('a record that is %s is kept, and the setting can still be stored', (_, raw) => {
  const shelf = createShelf({ 'facet-arcade/setting/music': raw, 'facet-arcade/score/x': raw });
  const { settings, scores, warnings } = tab(shelf);
  settings.set('music', 0.9);
  scores.enter('snake', EASY, 5, '', 0);
  expect([shelf.getItem('facet-arcade/setting/music'), shelf.getItem('facet-arcade/score/x')]).toEqual([raw, raw]);
  expect([tab(shelf).settings.values.music, points(tab(shelf).scores)]).toEqual([0.9, [5]]);
  expect(warnings).toEqual([expect.stringMatching(/left untouched/)]);
});

test('full storage warns once, and scores last for the page', () => {
  const shelf = createShelf();
  shelf.setItem = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
  const { scores, warnings } = tab(shelf);
  scores.enter('snake', EASY, 5, '', 0);
  scores.enter('snake', EASY, 6, '', 0);
  expect(points(scores)).toEqual([6, 5]);
  expect(warnings).toEqual([expect.stringMatching(/blocked or full/)]);
});

test('the language is the first of the browser’s that the hub speaks', () => {
  expect([['de', 'FR-ca', 'en'], ['en-GB', 'fr'], ['ja'], []].map(preferredLanguage)).toEqual(['fr', 'en', 'en', 'en']);
});
