import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/refusal';
import { openReplay } from '../../src/hub/links/editions';
import { packLevel, packReplay, readLevel, readReplay } from '../../src/hub/links/formats';
import { readFragment } from '../../src/hub/links/fragments';
import { fromCode, LIMITS, toCode, unpack } from '../../src/hub/links/packing';
import { LOADED, playBack, record } from '../support/runs';

const { replay } = record('invaders', {}, 1, 600);
const BYTES = Buffer.from(await (await packReplay(replay)).arrayBuffer());
const CODE = await toCode(new Blob([BYTES]));
const WRITTEN = JSON.parse(gunzipSync(BYTES).toString());

const open = async (bytes) => readReplay(await unpack(new Blob([bytes])));
const openLink = async (hash) => readReplay(await unpack(fromCode(readFragment(hash).code)));
const edited = (change) => gzipSync(JSON.stringify({ ...WRITTEN, ...change }));

test('a link cut off anywhere is called cut off', async () => {
  for (let length = 0; length < CODE.length; length += length < CODE.length - 20 ? 13 : 1)
    await expect(openLink(`#replay=${CODE.slice(0, length)}`)).rejects.toThrow(/cut off or damaged/);
});

test('a changed byte is refused, unless it changes nothing', async () => {
  const places = [...BYTES.keys()].filter((at) => at % 3 === 0);
  const changed = places.map((at) => Uint8Array.from(BYTES).with(at, BYTES[at] ^ 0x21));
  const results = await Promise.all(changed.map((bytes) => open(bytes).catch((error) => error)));
  // Gzip's header has a time and a system, which its checksum leaves out.
  const taken = results.filter((result) => !(result instanceof Refusal));
  expect(taken).toEqual(taken.map(() => replay));
  expect(taken.length).toBeLessThan(5);
});

test.each([
  ['a full stop after it', `#replay=${CODE}.`],
  ['a bracket and a comma after it', `#replay=${CODE}),`],
  ...['»', '”', '’', '…', '/', '\u00a0».', '。', '）', '**', '}', '&utm_source=mail'].flatMap((end) => [
    [`${end} after it`, `#replay=${CODE}${end}`],
    [`${end} after it, percent-encoded`, `#replay=${CODE}${encodeURIComponent(end)}`],
  ]),
  ['folded lines', `#replay=${CODE.replace(/.{70}/g, '$&%0D%0A')}`],
  ['spaces', `#Replay=${CODE.replace(/.{70}/g, '$&%20')} `],
])('a link with %s opens as the clean one', async (_, hash) => {
  expect(await openLink(hash)).toEqual(replay);
});

test.each([
  ['too large', new Uint8Array(LIMITS.packed + 1), /limit of 8 MB\./],
  [
    'too large once decompressed',
    gzipSync(new Uint8Array(200_000_000), { level: 1 }),
    /limit of 16 MB once decompressed/,
  ],
  ['of a newer format', edited({ version: 2 }), /newer version/],
  ['of a newer kind', edited({ facetArcade: 'tournament' }), /newer version/],
  ['of another kind', edited({ facetArcade: 'level' }), /holds a level, not a replay/],
  ['of another program', gzipSync('{"version":1}'), /did not make it/],
  ['too long', edited({ length: 1e9 }), /limit of 6 hours/],
  ['shorter than its tapes', edited({ length: 5 }), /damaged/],
])('a file that is %s says so', async (_, bytes, message) => {
  await expect(open(bytes)).rejects.toThrow(message);
});

test('a link past its limit is refused unread', () => {
  expect(() => readFragment(`#level=${'A'.repeat(100_000)}`)).toThrow(/100 kB/);
});

test('whatever is put into a field of a replay, it is refused in words or it plays', async () => {
  const paths = [
    ...Object.keys(WRITTEN).map((key) => [key]),
    ...['mode', 'difficulty', 'level', 'moves', 'players', 'bots', 'wrap', 'theme'].map((key) => ['options', key]),
    ...['commands', 'picks', 'waits'].map((key) => ['tapes', 0, key]),
  ];
  const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(700), fc.stringMatching(/^[#-~]{0,300}$/));
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...paths), value, async (path, wrong) => {
      const written = structuredClone(WRITTEN);
      path.slice(0, -1).reduce((parent, key) => parent[key], written)[path.at(-1)] = wrong;
      try {
        const read = await open(gzipSync(JSON.stringify(written)));
        playBack(read, Math.min(read.length, 600), openReplay(LOADED.invaders, read));
        outcomes.add('played');
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.add('refused');
      }
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(outcomes.size).toBe(2);
});

test('any link is refused in words', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string({ unit: 'binary' }), fc.base64String()), async (code) => {
      await expect(openLink(`#replay=${code}`)).rejects.toBeInstanceOf(Refusal);
    }),
    { seed: 1 },
  );
});

test('a level keeps any name and text', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary' }), async (name, source) => {
      const code = await toCode(await packLevel('snake', { name, source }));
      expect(readLevel(await unpack(fromCode(code)))).toEqual({ game: 'snake', name, source, syntax: 2 });
    }),
    { seed: 1, numRuns: 30 },
  );
});
