import fc from 'fast-check';
import { expect, test } from 'vitest';
import snake from '../../src/games/snake';
import { OptionParser } from '../../src/hub/links/option-parser';
import { readQuery, writeQuery } from '../../src/hub/links/query';
import { parseSetup, setupParameters } from '../../src/hub/links/setup';
import { viewSchemaOf } from '../../src/hub/plugins';
import { plugins } from '../../src/plugins';
import { text } from '../../src/sdk';
import { openHub } from '../support/hub';
import { tinyGame } from '../support/tiny-game';

const schema = viewSchemaOf(plugins);

function parse(search, remembered) {
  const [parser, { options }] = [new OptionParser(), readQuery(search)];
  const setup = parseSetup(snake, options, parser, remembered);
  const view = { ...schema.initial(), ...schema.parse(options, Object.keys(snake.cameras), parser) };
  return { setup, view, complaints: parser.complaints.map(({ en }) => en) };
}

test('a link’s values win over the remembered choice, in any letter case', () => {
  expect(parse('?mode=LEVELS&level=3&seed=0&autoplay=1', { mode: 'classic', difficulty: 'hard' })).toMatchObject({
    setup: { options: { mode: 'levels', difficulty: 'hard', level: 3 }, seed: 0, autoplay: true },
    complaints: [],
  });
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
  'wrap=2',
  'autoplay=maybe',
  'extrusion=2',
  'near=near',
  'wipe=x',
  'arrows=x',
])('%s gets one message and the default', (parameter) => {
  expect(parse(`?${parameter}`)).toEqual({ ...parse(''), complaints: [expect.any(String)] });
});

test('whatever a link holds, the address written for it opens the same view without a message', () => {
  const name = fc.constantFrom(
    ...'mode difficulty level seed camera lens wrap theme autoplay players wipe near arrows edits'.split(' '),
  );
  const value = fc.oneof(fc.string(), fc.constantFrom('levels', 'duel', 'hard', 'night', '1', '2', 'top', 'wireframe'));
  fc.assert(
    fc.property(fc.array(fc.tuple(name, value)), (pairs) => {
      const { setup, view } = parse(`?${new URLSearchParams(pairs)}`);
      const written = writeQuery({ ...setupParameters(snake, setup), ...schema.changed(view) });
      expect(parse(written, { mode: 'levels', difficulty: 'easy' })).toEqual({ setup, view, complaints: [] });
    }),
    { seed: 1, numRuns: 300 },
  );
});

const options = {
  size: { kind: 'choice', label: text('Size'), values: { small: text('Small'), large: text('Large') } },
  paint: { kind: 'choice', label: text('Paint'), values: { red: text('Red'), blue: text('Blue') }, isCosmetic: true },
  fog: { kind: 'switch', label: text('Fog'), off: text('Clear'), on: text('Foggy') },
};
const games = { tiny: tinyGame({ options }), other: tinyGame() };

test('a game’s own options reach its rules, its link, its replay and its list of scores', async () => {
  const { hub, api, link, press, wait } = await openHub('?game=tiny&size=LARGE&fog=true&paint=blue', { games });
  const chosen = { size: 'large', fog: true, paint: 'blue' };
  expect([api.state().options, link()]).toMatchObject([chosen, { ...chosen, fog: '1' }]);
  press('Space');
  wait(3);
  expect(hub.scores.best('tiny').mode).toBe('classic+size=large+fog');
  await api.follow(await api.replay());
  expect(api.state().options).toMatchObject(chosen);
});

test('each change of game is a step for Back, a change of view is not, and the page’s own parameters stay', async () => {
  const { api, link, history, back } = await openHub('?game=tiny&fog=1&lang=fr&utm_source=mail', { games });
  await api.set({ camera: 'side' });
  await api.open('other');
  expect([link(), history.entries.length]).toEqual([{ game: 'other', lang: 'fr', utm_source: 'mail' }, 2]);
  await back();
  expect([api.status().game, history.entries.length]).toEqual(['tiny', 1]);
  expect(link()).toMatchObject({ camera: 'side', fog: '1' });
});

test('another game’s option gets a message, and a name that no game knows gets none', async () => {
  const { hub, messages } = await openHub('?game=other&fog=1&fbclid=x', { games });
  await hub.scenes.complete;
  expect(messages()).toEqual([expect.stringMatching(/not a valid fog/)]);
});

test('a position follows the game into the address and the saved games, and leaves both when it is undone', async () => {
  const { hub, press, wait, link } = await openHub('?game=connect4&mode=classic&camera=front');
  const kept = () => [link().moves, hub.savedGames.list('connect4').map(({ position }) => position)];
  press('Space', 'ArrowRight', 'Space');
  wait(2);
  expect(kept()).toEqual(['9a', ['9a']]);
  press('KeyU', 'KeyU');
  wait(1);
  expect(kept()).toEqual([undefined, []]);
});
