import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Drafts } from '../../src/plugins/editor/drafts';
import { levelFormat } from '../../src/games/bomberman/level';
import { playLevel } from '../../src/hub/links/open';
import { LevelStore } from '../../src/hub/storage/levels';
import { Store } from '../../src/hub/storage/store';
import { readLevel } from '../../src/hub/links/formats';
import { fromCode, NEWER, pack, unpack } from '../../src/hub/links/packing';
import library1 from '../fixtures/library-v1.json';
import library2 from '../fixtures/levels-v2.json';
import { createArea } from '../support/area';

const FORMAT = { upgrade: (source) => `upgraded ${source}` };
const storeOn = (area) =>
  new Store(
    () => area,
    () => {},
  );

function tab(area = createArea(), game = 'snake', session = createArea()) {
  const library = new LevelStore(storeOn(area));
  const drafts = new Drafts(library, storeOn(session), game, { format: FORMAT, sources: ['built in'] }, 'blank');
  const write = (version, changes) => {
    const next = { ...version, ...changes };
    drafts.store(next);
    return next;
  };
  return {
    area,
    drafts,
    write,
    open: (source, name = 'Mine') => write(drafts.open({ name, source })),
    reload: () => tab(area, game, session),
    drafted: () =>
      library
        .drafts(game)
        .map(({ source }) => source)
        .sort(),
    saved: () =>
      library
        .list(game)
        .map(({ name, source }) => `${name}: ${source}`)
        .sort(),
  };
}

describe('a draft', () => {
  test('stays when another level is opened, which gets one draft however often it is', () => {
    const { drafts, open, drafted } = tab();
    drafts.leave(open('mine'));
    drafts.leave(open('a friend’s'));
    open('a friend’s');
    expect(drafted()).toEqual(['a friend’s', 'mine']);
  });

  test('that is blank, built in or saved goes when it is left', () => {
    const { drafts, open, drafted } = tab();
    drafts.save(open('saved'));
    for (const source of ['blank', 'built in', 'saved']) drafts.leave(open(source));
    expect(drafted()).toEqual([]);
  });

  test('that two tabs change becomes two, and each tab reloads into its own', () => {
    const one = tab();
    const mine = one.open('start');
    const two = tab(one.area);
    two.write(two.drafts.last(), { source: 'two' });
    one.write(one.write(mine, { source: 'on' }), { source: 'one' });
    expect(one.drafted()).toEqual(['one', 'two']);
    expect([one, two].map(({ reload }) => reload().drafts.last().source)).toEqual(['one', 'two']);
  });

  test('that is open in an idle tab outlives another tab’s changes', () => {
    const one = tab();
    const mine = one.open('one');
    const two = tab(one.area);
    for (const source of ['tw', 'two']) {
      two.write(two.drafts.last(), { source });
      one.drafts.protect(mine);
    }
    expect(one.drafted()).toEqual(['one', 'two']);
  });
});

describe('saving', () => {
  test('replaces the draft’s own level, also after a reload, and no other of that name', () => {
    const first = tab();
    const mine = first.open('first');
    first.drafts.save(mine);
    first.write(mine, { source: 'second' });
    const { drafts, open, saved } = first.reload();
    drafts.save(drafts.last());
    drafts.save(open('a friend’s'));
    expect(saved()).toEqual(['Mine 2: a friend’s', 'Mine: second']);
  });

  test('under a new name keeps the level of the old name', () => {
    const { drafts, open, write, saved } = tab();
    const mine = open('first');
    drafts.save(mine);
    drafts.save(write(mine, { name: 'Harder', source: 'second' }));
    expect(saved()).toEqual(['Harder: second', 'Mine: first']);
  });

  test('keeps what another tab has saved since', () => {
    const one = tab();
    const mine = one.open('start');
    one.drafts.save(mine);
    const two = tab(one.area);
    two.drafts.save(two.write(two.drafts.last(), { source: 'two' }));
    one.drafts.save(one.write(mine, { source: 'one' }));
    expect(one.saved()).toEqual(['Mine 2: one', 'Mine: two']);
  });

  test('into full storage fails and changes nothing, and works once there is room', () => {
    const { area, drafts, open, write, saved, reload } = tab();
    const { setItem } = area;
    const first = open('first');
    drafts.save(first);
    area.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    const second = write(first, { source: 'second' });
    expect([drafts.save(second), drafts.savedCopy(second), drafts.isAtRisk]).toEqual([null, undefined, true]);
    expect(saved()).toEqual(['Mine: first']);
    area.setItem = setItem;
    drafts.save(second);
    expect([reload().saved(), drafts.isAtRisk]).toEqual([['Mine: second'], false]);
  });
});

describe('a level text', () => {
  test('in a draft of version 1 is upgraded once', () => {
    const { drafts, write, reload } = tab(createArea(library1), 'maze');
    write(drafts.last(), { name: 'Renamed' });
    expect(reload().drafts.last()).toMatchObject({ name: 'Renamed', source: 'upgraded size 9 9\n' });
    expect(reload().drafted()).toHaveLength(1);
  });

  test('in a saved level of version 1 counts as saved once upgraded, and is saved over', () => {
    const { drafts, open, write, saved } = tab(createArea(library1), 'bomberman');
    const level = open('upgraded 0 0 2\n', 'Été');
    expect(drafts.savedCopy(level)).toBeDefined();
    drafts.save(write(level, { source: 'new' }));
    expect(saved()).toEqual(['Été: new']);
  });

  test('in records of version 2 opens as it is', () => {
    const { drafts } = tab(createArea(library2), 'bomberman');
    const draft = drafts.last();
    expect([draft.source, drafts.textOf(drafts.target(draft)).source]).toEqual(['0 2 2\n', '0 0 2\n']);
  });

  test.each([
    ['v1', 'upgraded 0 0 2\n'],
    ['v2', '0 0 2\n'],
  ])('in a link of %s opens with its meaning', async (version, source) => {
    const [, code] = readFileSync(`tests/fixtures/level-link-${version}.txt`, 'utf8').trim().split('#level=');
    const format = { ...FORMAT, parse: (level) => ({ ok: true, level }) };
    const hub = {
      games: { ids: ['bomberman'], load: async () => ({ levels: { format } }) },
      scenes: { enter: vi.fn() },
    };
    await playLevel(hub, readLevel(await unpack(fromCode(code))), {});
    expect(hub.scenes.enter.mock.calls[0][0].ownLevel).toEqual({ name: 'Été', source, level: source });
  });

  test('in a link of a later version is refused as such', async () => {
    const unpacked = await unpack(await pack('level', { game: 'snake', name: '', source: '', syntax: 3 }));
    expect(() => readLevel(unpacked)).toThrow(NEWER.en);
  });
});

test('a Bomberman level of version 1 keeps its rows, though today its comment would be taken for one', () => {
  const source = '0 0 2\n# 1 0\n0 1 0\n0 0 0\n';
  const drafts = new Drafts(
    new LevelStore(storeOn(createArea())),
    storeOn(createArea()),
    'bomberman',
    { format: levelFormat },
    '',
  );
  const parsed = (written) => levelFormat.parse(drafts.textOf({ name: '', ...written }).source);
  expect(parsed({ source })).toEqual(levelFormat.parse('0 0 2\n0 1 0\n0 0 0\n'));
  expect(parsed({ source, syntax: 2 }).ok).toBe(false);
});
