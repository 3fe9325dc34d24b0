import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/refusal';
import { exportAll, importAll } from '../../src/hub/storage/backup';
import { packReplay, readLevel, readReplay } from '../../src/hub/links/formats';
import { fromCode, pack, toCode, unpack } from '../../src/hub/links/packing';
import library1 from '../fixtures/library-v1.json';
import version1 from '../fixtures/storage-v1.json';
import { record } from '../support/runs';
import { createBrowser } from '../support/storage';

const EASY = { mode: 'classic', difficulty: 'easy' };
const CODE = await toCode(await packReplay(record('snake', {}, 1, 300).replay));
const stored = (records) =>
  Object.fromEntries(
    Object.entries(records).map(([name, value]) => [`facet-arcade/${name}`, JSON.stringify({ version: 1, value })]),
  );

async function open(entries) {
  const browser = createBrowser(entries);
  const tab = await browser.tab();
  const file = () => exportAll(tab.store, tab.scores);
  return {
    ...tab,
    browser,
    file,
    take: async (given) => importAll(tab.store, tab.scores, await unpack(await given)),
    contents: async () => Object.fromEntries((await unpack(await file())).content.records),
  };
}

const busy = (mark, level) =>
  open(
    stored({
      [`score/${mark}`]: { id: mark, game: 'snake', ...EASY, score: level * 10, name: mark, at: level },
      [`replay/${mark}`]: CODE,
      'progress/maze/classic': level,
      'draft/snake': { name: `draft ${mark}`, source: mark },
      'level/same': { id: 'same', game: 'snake', name: `level ${mark}`, source: mark, at: 1 },
      'saved/connect4': { ...EASY, moves: `0${level}` },
      'setting/name': mark,
    }),
  );

test.each([
  ['every kind of record', () => busy('a', 3), 7],
  ['storage of version 1', () => open({ ...version1, ...library1 }), Object.keys({ ...version1, ...library1 }).length],
])('%s arrives whole in an empty browser, with the settings on offer', async (_, make, count) => {
  const [from, to] = [await make(), await open()];
  const { settings } = await to.take(from.file());
  expect(Object.keys(await to.contents()).filter((name) => /^(setting|choice)/.test(name))).toEqual([]);
  const offered = Object.fromEntries(settings.map(({ name, value }) => [name, value]));
  expect({ ...(await to.contents()), ...offered }).toEqual(await from.contents());
  expect(Object.keys(await from.contents())).toHaveLength(count);
});

test('version 1 of an export opens whole', async () => {
  const [imported, original] = [await open(), await open({ ...version1, ...library1 })];
  const { settings } = await imported.take(new Blob([readFileSync('tests/fixtures/export-v1.backup')]));
  for (const { name, schema, value } of settings) imported.store.write(name, schema, value);
  const contents = await imported.contents();
  expect(contents).toEqual(await original.contents());
  expect(contents).toMatchObject({ 'progress/bomberman/campaign': 7, 'draft/maze': { source: 'size 9 9\n' } });
  const { id } = imported.scores.best('snake');
  expect(readReplay(await unpack(fromCode(await imported.scores.replay(id)))).game).toBe('snake');
});

test('version 1 of a shared level opens whole', async () => {
  const [, code] = readFileSync('tests/fixtures/level-link-v1.txt', 'utf8').trim().split('#level=');
  expect(readLevel(await unpack(fromCode(code)))).toEqual({ game: 'bomberman', name: 'Été', source: '0 0 2\n' });
});

test('a merge keeps both sides, and a second import adds nothing', async () => {
  const [here, there] = [await busy('here', 2), await busy('there', 5)];
  expect(await here.take(there.file())).toMatchObject({ added: 6, settings: [{ name: 'setting/name' }] });
  const merged = await here.contents();
  expect(merged).toMatchObject({
    'replay/here': CODE,
    'replay/there': CODE,
    'progress/maze/classic': 5,
    'draft/snake': { name: 'draft here' },
    'setting/name': 'here',
  });
  expect(here.scores.table('snake', EASY).map(({ name }) => name)).toEqual(['there', 'here']);
  expect(
    here.levels
      .list('snake')
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['draft there', 'level here', 'level there']);
  expect(here.savedGames.list('connect4').map(({ position }) => position)).toEqual(['02', '05']);
  expect((await here.take(there.file())).added).toBe(0);
  expect(await here.contents()).toEqual(merged);
});

test('an older file takes no progress away', async () => {
  const here = await busy('here', 5);
  await here.take((await busy('there', 2)).file());
  expect(here.progress.level('maze', 'classic')).toBe(5);
});

test('an export far past the limits of a replay file is read again', async () => {
  const records = Array.from({ length: 25_000 }, (_, at) => [`replay/${at}`, 'A'.repeat(800)]);
  const added = [];
  const scores = { load() {}, hasReplay: () => false, add: async (all) => void (added.length = all.length) };
  await importAll((await open()).store, scores, await unpack(await pack('backup', { records })));
  expect(added).toHaveLength(25_000);
});

test.each([
  [['score/x', { id: 'x' }], /damaged/],
  [['setting/music~', 0.5], /damaged/],
  [['trophy/x', 1], /newer version/],
  [['constructor', 1], /newer version/],
])('a file with the record %j changes nothing', async (wrong, message) => {
  const here = await busy('here', 2);
  const before = await here.contents();
  await expect(here.take(pack('backup', { records: [['progress/maze/classic', 9], wrong] }))).rejects.toThrow(message);
  expect(await here.contents()).toEqual(before);
});

test.each(['localStorage', 'IndexedDB'])('when %s fills up half way, all is put back as it was', async (which) => {
  const [here, there] = [await busy('here', 2), await busy('there', 5)];
  const before = await here.contents();
  const { setItem } = here.browser.area;
  here.browser.isFull = which === 'IndexedDB';
  here.browser.area.setItem = (key, value) => {
    if (which === 'localStorage' && key.includes('saved/')) throw new DOMException('full', 'QuotaExceededError');
    setItem(key, value);
  };
  await expect(here.take(there.file())).rejects.toThrow(/no room/);
  expect(await here.contents()).toEqual(before);
});

test('any records are either refused with nothing changed, or taken with nothing lost', async () => {
  const name = fc.constantFrom(
    'progress/maze/classic',
    'draft/snake',
    'draft',
    'saved/connect4',
    'setting/name',
    'level/x',
    'replay/here',
    'x',
  );
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.nat(9),
    fc.record({ name: fc.string(), source: fc.string() }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(name, value), { maxLength: 2 }), async (records) => {
      const here = await busy('here', 2);
      const before = await here.contents();
      const result = await here.take(pack('backup', { records })).catch((error) => error);
      const after = await here.contents();
      expect(result instanceof Refusal ? JSON.stringify(after) === JSON.stringify(before) : result.added >= 0).toBe(
        true,
      );
      const { 'progress/maze/classic': _, ...fixed } = before;
      expect(after).toMatchObject(fixed);
      expect(after['progress/maze/classic']).toBeGreaterThanOrEqual(2);
    }),
    { seed: 1, numRuns: 50 },
  );
});
