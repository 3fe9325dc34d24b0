import fc from 'fast-check';
import { expect, test } from 'vitest';
import game from '../../src/games/snake';
import { OptionParser } from '../../src/hub/links/option-parser';
import { readLink, writeLink } from '../../src/hub/links/query';
import { resolveSetup } from '../../src/hub/links/setup';

function resolve(search, remembered) {
  const check = new OptionParser();
  const setup = resolveSetup(game, readLink(search).options, remembered, check);
  return { setup, complaints: check.complaints.map(({ en }) => en) };
}

test('a link’s values win over the remembered choice, in any letter case', () => {
  const { setup, complaints } = resolve('?game=snake&mode=LEVELS&level=3&seed=0&autoplay=1', {
    mode: 'classic',
    difficulty: 'hard',
  });
  expect(setup).toMatchObject({ mode: 'levels', difficulty: 'hard', level: 3, seed: 0, autoplay: true });
  expect(complaints).toEqual([]);
});

test.each([
  'mode=constructor',
  'difficulty=x',
  'level=0',
  'level=1.5',
  'seed=-1',
  'seed=1e3',
  'camera=__proto__',
  'lens=x',
  'moves=05',
  'autoplay=maybe',
  'extrusion=2',
  'wipe=x',
  'arrows=x',
])('%s gets one message and the default', (parameter) => {
  expect(resolve(`?${parameter}`)).toEqual({ setup: resolve('').setup, complaints: [expect.any(String)] });
});

test('whatever a link holds, the address written for it opens the same view without a message', () => {
  const name = fc.constantFrom(
    'mode',
    'difficulty',
    'level',
    'seed',
    'camera',
    'lens',
    'moves',
    'autoplay',
    'quality',
    'wipe',
    'near',
    'arrows',
    'edits',
  );
  const value = fc.oneof(fc.string(), fc.constantFrom('levels', 'hard', '1', '2', 'top', 'wireframe'));
  fc.assert(
    fc.property(fc.array(fc.tuple(name, value)), (pairs) => {
      const search = `?${new URLSearchParams(pairs)}`;
      const { setup } = resolve(search);
      const written = writeLink(search, { id: 'snake', game, setup });
      expect(resolve(written, { mode: 'levels', difficulty: 'easy' })).toEqual({ setup, complaints: [] });
      expect(new URLSearchParams(written).get('quality')).toBe(new URLSearchParams(search).get('quality'));
    }),
    { seed: 1, numRuns: 300 },
  );
});
