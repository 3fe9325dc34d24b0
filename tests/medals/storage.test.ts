import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../src/hub/links/packing';
import { exportAll, importAll } from '../../src/hub/storage/backup';
import version1 from '../fixtures/medals-v1.json';
import { createBrowser } from '../support/storage';

const medal = (rank, ticks) => ({ rank, ticks, difficulty: 'medium', mistakes: 0, at: 1 });
const earn = (tab, rank, ticks, level = 1) => tab.medals.earn('maze', 'classic', level, medal(rank, ticks));
const best = (tab, level = 1) => tab.medals.best('maze', 'classic', level);
const take = async (to, from) => importAll(to.store, to.scores, await unpack(await exportAll(from.store, from.scores)));

test('version 1 of the medals opens whole, and travels in an export', async () => {
  const [stored, imported] = [await createBrowser(version1).tab(), await createBrowser().tab()];
  expect((await take(imported, stored)).added).toBe(3);
  for (const { medals, warnings } of [stored, imported]) {
    expect(medals.best('snake', 'levels', 1)).toEqual({ ...medal(2, 1900), at: 1798567260000 });
    expect(medals.best('connect4', 'puzzle', 12)).toMatchObject({ rank: 3, ticks: 410 });
    expect(medals.best('snake', 'levels', 2)).toBeNull();
    expect(warnings).toEqual([]);
  }
});

test('a better medal counts before a better time', async () => {
  const tab = await createBrowser().tab();
  const tries = [medal(0, 1), medal(1, 50), medal(1, 60), medal(1, 40), medal(2, 90), medal(1, 10), medal(2, 90)];
  expect(tries.map(({ rank, ticks }) => earn(tab, rank, ticks))).toEqual([
    false,
    true,
    false,
    true,
    true,
    false,
    false,
  ]);
  expect(best(tab)).toEqual(medal(2, 90));
});

test('a tab that has not yet seen another’s gold does not replace it', async () => {
  const browser = createBrowser();
  const [one, other] = [await browser.tab(), await browser.tab()];
  earn(one, 3, 100);
  const { area } = browser;
  browser.area = { ...area, getItem: () => null, setItem: area.setItem.bind(area) };
  expect(earn(other, 1, 50)).toBe(true);
  browser.area = area;
  expect([best(one), best(other)]).toEqual([medal(3, 100), medal(3, 100)]);
});

test('an import gives the best of both, and adds nothing the second time', async () => {
  const earned = fc.array(fc.tuple(fc.integer({ min: 1, max: 3 }), fc.nat(9), fc.integer({ min: 1, max: 3 })));
  const check = fc.asyncProperty(earned, earned, async (mine, theirs) => {
    const [here, there, both] = [await createBrowser().tab(), await createBrowser().tab(), await createBrowser().tab()];
    for (const each of mine) for (const tab of [here, both]) earn(tab, ...each);
    for (const each of theirs) for (const tab of [there, both]) earn(tab, ...each);
    await take(here, there);
    for (const level of [1, 2, 3]) expect(best(here, level)).toEqual(best(both, level));
    expect((await take(here, there)).added).toBe(0);
  });
  await fc.assert(check, { seed: 1, numRuns: 15 });
});

test('a file with a wrong medal is refused whole', async () => {
  const tab = await createBrowser().tab();
  const records = [
    ['medal/maze/classic/1/gold', medal(3, 5)],
    ['medal/maze/classic/2/gold', medal(3, -5)],
  ];
  await expect(importAll(tab.store, tab.scores, await unpack(await pack('backup', { records })))).rejects.toThrow(/./);
  expect(best(tab)).toBeNull();
});
