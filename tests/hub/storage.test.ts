import { expect, test } from 'vitest';
import { preferredLanguage } from '../../src/hub/storage/settings';
import library1 from '../fixtures/library-v1.json';
import version1 from '../fixtures/storage-v1.json';
import { createBrowser } from '../support/storage';

const EASY = { mode: 'classic', difficulty: 'easy' };

const points = (scores, choice = EASY) => scores.table('snake', choice).map(({ score }) => score);

test('version 1 opens whole, and again once its scores and replays have moved to IndexedDB', async () => {
  const browser = createBrowser({ ...version1, ...library1 });
  for (const { settings, savedGames, scores, warnings } of [await browser.tab(), await browser.tab()]) {
    expect(settings.values).toMatchObject({
      language: 'fr',
      quality: 'low',
      effects: 0.5,
      music: 0.25,
      muted: true,
      name: 'P1',
    });
    expect(settings.values.keys.up).toEqual(['ArrowUp', 'KeyO']);
    expect(savedGames.list('connect4')).toMatchObject([
      { mode: 'computer', difficulty: 'hard', position: '05af' },
      { position: '33' },
    ]);
    const table = scores.table('snake', settings.choice('snake'));
    expect(table).toMatchObject([{ score: 420, name: 'P1', at: 1798196400000 }]);
    expect(await scores.replay(table[0].id)).toBe(JSON.parse(library1[`facet-arcade/replay/${table[0].id}`]).value);
    expect(warnings).toEqual([]);
  }
  expect([...browser.area.items.keys()].filter((key) => /score|replay/.test(key))).toEqual([]);
});

test('scores stay in localStorage, and show, while IndexedDB refuses them', async () => {
  const browser = createBrowser(version1);
  browser.isFull = true;
  const { scores } = await browser.tab();
  expect(scores.best('snake').score).toBe(420);
  expect(Object.fromEntries(browser.area.items)).toEqual(version1);
});

test('a score must reach the ten best, and one that is pushed out stays with its replay', async () => {
  const { scores } = await createBrowser().tab();
  expect(scores.enter('snake', EASY, 0, '', 0)).toBe(null);
  const first = scores.enter('snake', EASY, 1, '', 0);
  await scores.saveReplay(first.id, 'code');
  for (let score = 2; score <= 12; score++) scores.enter('snake', EASY, score, '', score);
  scores.enter('snake', { ...EASY, difficulty: 'hard' }, 99, '', 0);
  scores.enter('invaders', EASY, 500, '', 0);
  expect(scores.enter('snake', EASY, 3, '', 13)).toBe(null);
  expect(points(scores)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  expect([scores.best('snake').score, await scores.replay(first.id)]).toEqual([99, 'code']);
});

test('a deleted score comes back with its replay', async () => {
  const browser = createBrowser();
  const { scores } = await browser.tab();
  const score = scores.enter('snake', EASY, 5, 'A', 0);
  await scores.saveReplay(score.id, 'code');
  const undo = await scores.remove(score);
  expect(await (await browser.tab()).scores.records()).toEqual([]);
  await undo();
  expect(await (await browser.tab()).scores.records()).toEqual([
    [`score/${score.id}`, score],
    [`replay/${score.id}`, 'code'],
  ]);
});

test('two tabs lose none of each other’s scores or settings', async () => {
  const browser = createBrowser();
  const [one, two] = [await browser.tab(), await browser.tab()];
  const first = one.scores.enter('snake', EASY, 10, '', 5);
  two.scores.enter('snake', EASY, 20, '', 5);
  await one.scores.rename(first, 'A');
  one.settings.set('muted', true);
  two.settings.set('music', 0.1);
  const later = await browser.tab();
  expect(points(later.scores)).toEqual([20, 10]);
  expect(later.settings.values).toMatchObject({ muted: true, music: 0.1 });
});

test('two tabs that play on from one unfinished game each keep theirs', async () => {
  const browser = createBrowser();
  const [one, two] = [(await browser.tab()).savedGames, (await browser.tab()).savedGames];
  const start = one.save('connect4', { ...EASY, position: '0' }, null);
  const mine = one.save('connect4', { ...EASY, position: '01' }, start);
  two.save('connect4', { ...EASY, position: '02' }, start);
  const moves = () =>
    one
      .list('connect4')
      .map((saved) => saved.position)
      .sort();
  expect(moves()).toEqual(['01', '02']);
  one.remove(mine);
  expect(moves()).toEqual(['02']);
});

test.each([
  ['damaged', '{"version":1,"val'],
  ['of the wrong kind', '{"version":1,"value":"loud"}'],
  ['newer', '{"version":2,"value":0.3}'],
])('a record that is %s is kept, and the setting can still be stored', async (_, raw) => {
  const browser = createBrowser({ 'facet-arcade/setting/music': raw, 'facet-arcade/score/x': raw });
  const { area } = browser;
  const { settings, scores, warnings } = await browser.tab();
  settings.set('music', 0.9);
  await scores.rename(scores.enter('snake', EASY, 5, '', 0), 'A');
  expect([area.getItem('facet-arcade/setting/music'), area.getItem('facet-arcade/score/x')]).toEqual([raw, raw]);
  const later = await browser.tab();
  expect([later.settings.values.music, points(later.scores)]).toEqual([0.9, [5]]);
  expect(warnings).toEqual([expect.stringMatching(/left untouched/)]);
});

test('with storage full a score lasts for the page and says so, and is stored once there is room', async () => {
  const browser = createBrowser();
  const { scores, warnings } = await browser.tab();
  browser.isFull = true;
  await scores.saveReplay(scores.enter('snake', EASY, 5, '', 0).id, 'code');
  expect([points(scores), warnings[0]]).toEqual([[5], expect.stringMatching(/blocked or full/)]);
  expect(await scores.records()).toHaveLength(2);
  browser.isFull = false;
  await scores.saveReplay(scores.enter('snake', EASY, 6, '', 0).id, 'code');
  expect(points((await browser.tab()).scores)).toEqual([6, 5]);
});

test('the language is the first of the browser’s that the hub speaks', () => {
  expect([['de', 'FR-ca', 'en'], ['en-GB', 'fr'], ['ja'], []].map(preferredLanguage)).toEqual(['fr', 'en', 'en', 'en']);
});
