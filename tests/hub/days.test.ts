import { afterEach, expect, test, vi } from 'vitest';
import { addDays, hasCome, today } from '../../src/hub/links/daily';
import { unpack } from '../../src/hub/links/packing';
import { exportAll, importAll } from '../../src/hub/storage/backup';
import { dailyResults, noteDay, streaks } from '../../src/hub/storage/days';
import days1 from '../fixtures/days-v1.json';
import { openHub } from '../support/hub';
import { createBrowser } from '../support/storage';

const resultsOf = ({ store, scores }) => dailyResults(store, scores, ['snake', 'connect4']);

function setClock(zone, time) {
  vi.stubEnv('TZ', zone);
  vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime(new Date(time));
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

/** Ends the open run with no points, as a game that is lost at once does. */
function lose({ hub, wait }, meanwhile = () => {}) {
  hub.scene.begin();
  wait(0.1);
  meanwhile();
  Object.assign(hub.scene.session.state, { outcome: 'lost', lives: 0 });
  wait(0.1);
}

test('a daily that is lost with no points counts as played, and on time only on its day', async () => {
  setClock('America/Los_Angeles', '2027-03-15T06:30Z');
  const site = await openHub('?game=snake&daily=today');
  lose(site);
  await site.hub.scene.restart({ daily: '2027-03-13' });
  lose(site);
  expect(resultsOf(site.hub)).toMatchObject([
    { date: '2027-03-14', score: 0, isOnTime: true, isWon: false },
    { date: '2027-03-13', score: 0, isOnTime: false },
  ]);
  expect(streaks(resultsOf(site.hub))).toEqual({ current: 1, longest: 1 });
});

test('a run that begins before midnight counts for its day', async () => {
  setClock('Europe/Paris', '2027-01-10T22:59Z');
  const site = await openHub('?game=snake&daily=today');
  lose(site, () => vi.setSystemTime(new Date('2027-01-10T23:02Z')));
  expect([today(), resultsOf(site.hub)]).toMatchObject(['2027-01-11', [{ date: '2027-01-10', isOnTime: true }]]);
});

test.each([
  ['2027-01-10T09:59:59Z', false],
  ['2027-01-10T10:00:00Z', true],
])('at %s, the challenge of 11 January is ranked: %s', async (time, isRanked) => {
  setClock('America/New_York', time);
  const site = await openHub('?game=snake&daily=2027-01-11');
  lose(site, () => {
    site.hub.scene.session.state.score = 50;
    vi.setSystemTime(new Date('2027-01-10T10:05Z'));
  });
  expect([hasCome('2027-01-11', Date.parse(time)), site.hub.scene.isRanked]).toEqual([isRanked, isRanked]);
  expect(resultsOf(site.hub)).toMatchObject(isRanked ? [{ score: 50, isOnTime: false }] : []);
});

test.each(['Europe/London', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  'in %s, a year of play just after or just before each midnight is one streak',
  (zone) => {
    vi.stubEnv('TZ', zone);
    for (const [hour, minute] of [
      [0, 1],
      [23, 59],
    ]) {
      const dates = Array.from({ length: 365 }, (_, day) => today(new Date(2027, 0, 1 + day, hour, minute)));
      const results = dates.map((date) => ({ date, isOnTime: true }));
      expect(streaks(results, '2027-12-31')).toEqual({ current: 365, longest: 365 });
    }
  },
);

test('a streak waits for today, ends with a missed day, and is not mended by a late game', () => {
  const results = [0, 1, 2, 3, 4, 5].map((day) => ({ date: addDays('2028-02-26', day), isOnTime: day !== 3 }));
  const current = (date) => streaks(results, date).current;
  expect(['2028-03-02', '2028-03-03', '2028-03-04'].map(current)).toEqual([2, 2, 0]);
  expect(streaks(results, '2028-03-04').longest).toBe(3);
});

test('older scores count by their time, and a noted day stays as it was after a flight', async () => {
  setClock('America/New_York', '2027-01-12T12:00Z');
  const tab = await createBrowser().tab();
  const enter = (date, time) =>
    tab.scores.enter('snake', { mode: `arcade@${date}`, difficulty: 'medium' }, 70, '', Date.parse(time));
  enter('2027-01-08', '2027-01-09T03:00Z');
  enter('2027-01-09', '2027-01-10T15:00Z');
  // In Paris this was already the next day.
  const at = Date.parse('2027-01-11T01:00Z');
  noteDay(tab.store, { game: 'snake', mode: 'arcade', date: '2027-01-10' }, { at, isOnTime: false, isWon: false });
  enter('2027-01-10', '2027-01-11T01:00Z');
  expect(Object.fromEntries(resultsOf(tab).map(({ date, score, isOnTime }) => [date, [score, isOnTime]]))).toEqual({
    '2027-01-08': [70, true],
    '2027-01-09': [70, false],
    '2027-01-10': [70, false],
  });
});

test('version 1 of the days opens, is exported, and merges to the better of each side', async () => {
  const [there, here] = [await createBrowser(days1).tab(), await createBrowser().tab()];
  const puzzle = { game: 'connect4', mode: 'daily', date: '2026-12-28' };
  noteDay(here.store, puzzle, { at: 1798459200000, isOnTime: true, isWon: false });
  const take = async () => importAll(here.store, here.scores, await unpack(await exportAll(there.store, there.scores)));
  expect([(await take()).added, (await take()).added]).toEqual([2, 0]);
  expect(resultsOf(here)).toMatchObject([
    { ...puzzle, isOnTime: true, isWon: true },
    { game: 'snake', date: '2026-12-27', isOnTime: true, isWon: false },
  ]);
  expect(streaks(resultsOf(here), '2026-12-29').current).toBe(2);
});
