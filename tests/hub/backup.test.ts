import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/refusal';
import { exportAll, importAll } from '../../src/hub/backup';
import { Library, REPLAY_ROOM } from '../../src/hub/library';
import { Scores } from '../../src/hub/scores';
import { Settings } from '../../src/hub/settings';
import { Store } from '../../src/hub/store';
import { packReplay, readLevel, readReplay } from '../../src/sharing/formats';
import { fromCode, pack, toCode, unpack } from '../../src/sharing/parcel';
import library1 from '../fixtures/library-v1.json';
import version1 from '../fixtures/storage-v1.json';
import { record } from '../support/runs';
import { createShelf } from '../support/shelf';

const EASY = { mode: 'classic', difficulty: 'easy' };
const CODE = await toCode(await packReplay(record('snake', {}, 1, 300).replay));

function browser(entries) {
  const shelf = createShelf(entries);
  const store = new Store(
    () => shelf,
    () => {},
  );
  const all = {
    shelf,
    store,
    scores: new Scores(store),
    settings: new Settings(store, 'en'),
    library: new Library(store),
  };
  return {
    ...all,
    take: async (file) => importAll(store, await unpack(await file)),
    contents: () => Object.fromEntries(shelf.items),
  };
}

function busy(mark, level) {
  const one = browser();
  one.library.saveReplay(one.scores.enter('snake', EASY, level * 10, mark, level).id, CODE);
  one.library.reach('maze', 'classic', level);
  one.library.saveDraft('snake', { name: `draft ${mark}`, source: mark });
  one.library.saveLevel('snake', { name: `level ${mark}`, source: mark }, 'same-id');
  one.settings.saveGame('connect4', EASY, `0${level}`);
  one.settings.set('name', mark);
  return one;
}

test.each([
  ['every kind of record', () => busy('a', 3)],
  ['storage of version 1', () => browser({ ...version1, ...library1 })],
])('%s arrives whole in an empty browser', async (_, make) => {
  const [from, to] = [make(), browser()];
  await to.take(exportAll(from.store));
  const parsed = (side) => Object.entries(side.contents()).map(([key, raw]) => [key, JSON.parse(raw)]);
  expect(Object.fromEntries(parsed(to))).toMatchObject(Object.fromEntries(parsed(from)));
  expect(to.shelf.length).toBe(from.shelf.length);
});

test.each([
  ['stored records', async () => browser({ ...version1, ...library1 })],
  [
    'an export',
    async () => {
      const empty = browser();
      await empty.take(new Blob([readFileSync('tests/fixtures/export-v1.backup')]));
      return empty;
    },
  ],
])('version 1 of %s opens whole', async (_, open) => {
  const { library, scores, settings } = await open();
  const [score] = scores.table('snake', settings.choice('snake'));
  expect(readReplay(await unpack(fromCode(library.replay(score.id)))).game).toBe('snake');
  expect(library.progress('bomberman', 'campaign')).toBe(7);
  expect(library.draft('maze')).toEqual({ name: 'Half done', source: 'size 9 9\n' });
  expect(library.levels('bomberman')).toMatchObject([{ name: 'Été', source: '0 0 2\n' }]);
  expect(settings.importedGames('connect4')).toMatchObject([[expect.any(String), { moves: '33' }]]);
  expect(
    scores
      .tables('snake')
      .map(({ mode }) => mode)
      .sort(),
  ).toEqual(['arcade@2026-12-25', 'classic+wrap', score.mode].sort());
});

test('version 1 of a shared level opens whole', async () => {
  const [, code] = readFileSync('tests/fixtures/level-link-v1.txt', 'utf8').trim().split('#level=');
  expect(readLevel(await unpack(fromCode(code)))).toEqual({ game: 'bomberman', name: 'Été', source: '0 0 2\n' });
});

test('a merge keeps both sides, and a second import adds nothing', async () => {
  const [here, there] = [busy('here', 2), busy('there', 5)];
  expect(await here.take(exportAll(there.store))).toEqual({ added: 6, keptSettings: 1 });
  here.scores.forget();
  const table = here.scores.table('snake', EASY);
  expect(table.map(({ name, id }) => [name, here.library.replay(id)])).toEqual([
    ['there', CODE],
    ['here', CODE],
  ]);
  expect(here.library.progress('maze', 'classic')).toBe(5);
  expect(here.library.draft('snake').name).toBe('draft here');
  expect(
    here.library
      .levels('snake')
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['draft there', 'level here', 'level there']);
  const [[name, imported]] = here.settings.importedGames('connect4');
  expect([here.settings.savedGame('connect4').moves, imported.moves]).toEqual(['02', '05']);

  const merged = here.contents();
  expect((await here.take(exportAll(there.store))).added).toBe(0);
  expect(here.contents()).toEqual(merged);

  here.settings.takeUp('connect4', name, imported);
  expect([here.settings.savedGame('connect4').moves, here.settings.importedGames('connect4')[0][1].moves]).toEqual([
    '05',
    '02',
  ]);
});

test('an older file takes no progress away', async () => {
  const here = busy('here', 5);
  await here.take(exportAll(busy('there', 2).store));
  expect(here.library.progress('maze', 'classic')).toBe(5);
});

test.each([
  [['score/x', { id: 'x' }], /damaged/],
  [['replay/x', CODE.slice(0, -9)], /damaged/],
  [['setting/music~', 0.5], /damaged/],
  [['trophy/x', 1], /newer version/],
  [['constructor', 1], /newer version/],
])('a file with the record %j changes nothing', async (wrong, message) => {
  const here = busy('here', 2);
  const before = here.contents();
  await expect(here.take(pack('backup', { records: [['progress/maze/classic', 9], wrong] }))).rejects.toThrow(message);
  expect(here.contents()).toEqual(before);
});

test('storage that fills up half way is put back as it was', async () => {
  const here = busy('here', 2);
  const before = here.contents();
  const { setItem } = here.shelf;
  here.shelf.setItem = (key, value) => {
    if (key.includes('score/')) throw new DOMException('full', 'QuotaExceededError');
    setItem(key, value);
  };
  await expect(here.take(exportAll(busy('there', 5).store))).rejects.toThrow(/no room/);
  expect(here.contents()).toEqual(before);
});

test('any records are either refused with nothing changed, or taken with nothing lost', async () => {
  const name = fc.constantFrom(
    'progress/maze/classic',
    'draft/snake',
    'draft',
    'saved/connect4',
    'setting/name',
    'level/x',
    'x',
  );
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.nat(9),
    fc.record({ name: fc.string(), source: fc.string() }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(name, value), { maxLength: 2 }), async (records) => {
      const here = busy('here', 2);
      const before = here.contents();
      const result = await here.take(pack('backup', { records })).catch((error) => error);
      const isUnchanged = JSON.stringify(here.contents()) === JSON.stringify(before);
      expect(result instanceof Refusal ? isUnchanged : result.added >= 0).toBe(true);
      const { 'facet-arcade/progress/maze/classic': _, ...fixed } = before;
      expect(here.contents()).toMatchObject(fixed);
      expect(here.library.progress('maze', 'classic')).toBeGreaterThanOrEqual(2);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('replays keep to their share of the storage', () => {
  const { library } = browser();
  expect([library.saveReplay('a', 'A'.repeat(REPLAY_ROOM - 5)), library.saveReplay('b', CODE)]).toEqual([true, false]);
  library.removeReplay('a');
  expect([library.saveReplay('b', CODE), library.replay('a')]).toEqual([true, undefined]);
});
