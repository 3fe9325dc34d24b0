import { expect, test } from 'vitest';
import { checkLesson } from '../../src/plugins/lab/lessons/check';
import { Drafts } from '../../src/plugins/lab/lessons/drafts';
import { encodeLesson } from '../../src/plugins/lab/lessons/link';
import { Player } from '../../src/plugins/lab/lessons/player';
import { decodeShader } from '../../src/plugins/lab/shaders/code';
import { plugins } from '../../src/plugins';
import { openHub } from '../support/hub';
import { STOPS, TOUR } from '../support/tour';

const LESSON = `# Mine

## One
View: ?game=snake&autoplay=1&lens=phong
Controls: Diffuse

## Two
View: ?game=snake&autoplay=1
~~~glsl starter
void main() {}
~~~
~~~glsl solution
void main() { fragColor = vec4(1.0); }
~~~
`;

/** Every plugin's parameters, with only the lessons' code behind them. */
async function open(query) {
  const sources = plugins.map((plugin) => ({
    ...plugin,
    load: async () => ({ route: (...all) => player.route(...all) }),
  }));
  const page = await openHub('?game=maze', { plugins: sources });
  const player = new Player(page.hub);
  history.pushState(null, '', query);
  history.pushState(null, '', '?');
  await page.back();
  await player.follow();
  const said = () => page.hub.messages.list.flatMap(({ title, details }) => [title, ...details].map(({ en }) => en));
  return { ...page, player, said };
}

test('the built-in tour has no fault, keeps its first 13 numbers, and says all in two languages', async () => {
  const { hub } = await open('?game=maze');
  expect((await checkLesson(hub, TOUR)).faults).toEqual([]);
  expect(
    STOPS.slice(0, 13)
      .map(({ controls }) => controls)
      .join(' '),
  ).toBe(
    'wipeAt extrusion observerDistance projection vertex, sheets depthTest arrows diffuse segments shadowSize mipmaps blast drawCall',
  );
  for (const { title, words } of STOPS) {
    expect([title.fr, words.fr]).not.toContain(title.en);
    expect(words.fr).not.toBe(words.en);
  }
  for (const { words } of STOPS.filter(({ solution }) => !solution))
    expect([words.en, words.fr].map((each) => each.split('. ').length)).toEqual([2, 2]);
  expect(STOPS.filter(({ solution }) => solution)).toHaveLength(5);
});

test('a link may change a stop’s view, and beside a game the stop is only words', async () => {
  const changed = await open('?tour=9&segments=12');
  expect(changed.link()).toMatchObject({ game: 'snake', lens: 'gouraud', segments: '12', tour: '9' });
  const beside = await open('?game=connect4&tour=3');
  expect([beside.link().game, beside.player.place.stop.title.en]).toEqual(['connect4', 'The camera']);
});

test.each(['?tour=99', '?game=snake&tour=99'])('%s says how many stops there are', async (query) => {
  const { said, player } = await open(query);
  expect([said(), player.place]).toEqual([[expect.stringContaining(`0 to ${STOPS.length}`)], null]);
});

test('a lesson and a task’s shader outlast Back, and turning back finds the answer', async () => {
  const { hub, player, back, link } = await open(`?tour=1#lesson=${await encodeLesson(LESSON)}`);
  expect(player.place).toMatchObject({ number: 1, controls: ['diffuse'] });
  await player.show(2);
  expect(await decodeShader(hub.scene.view.shader)).toEqual({ fragment: 'void main() {}\n' });
  await hub.setView({ shader: 'ANSWER' });
  link();
  await player.show(1);
  await back();
  expect([player.place.number, hub.scene.view.shader]).toEqual([2, 'ANSWER']);
  await player.show(1);
  await player.show(2);
  expect(hub.scene.view.shader).toBe('ANSWER');
});

test.each(['?tour=1', '?game=snake&tour=1'])(
  'a cut link to %s is refused, and shows no other lesson',
  async (query) => {
    const { said, player } = await open(`${query}#lesson=${(await encodeLesson(LESSON)).slice(0, -9)}`);
    expect([said().join(' '), player.place]).toEqual([expect.stringMatching(/not opened.*cut off/), null]);
  },
);

test('a stop may hold a game that somebody played', async () => {
  const { api, player, hub, said } = await open('?game=snake&seed=1');
  api.step(40);
  const replay = new URL(await api.replay());
  const lesson = await encodeLesson(`${LESSON}\n## Three\nView: ${replay.search}&lens=flat${replay.hash}`);
  await api.open(null, { tour: 3, lesson });
  expect([said(), player.place.number, hub.scene.view.lens]).toEqual([[], 3, 'flat']);
  expect(location.hash).toBe(`${replay.hash}&lesson=${lesson}`);
});

test.each([
  ['game=snake&autoplay=1&', 'game=snak&', /Line 4: "snak" is not a valid game/],
  ['lens=phong', 'lens=fong', /Line 4: "fong" is not a valid lens/],
  ['lens=phong', 'lense=phong', /Line 4: .*no parameter "lense"/],
  ['lens=phong', 'mode=none', /Line 4: "none" is not a valid mode/],
  ['Diffuse', 'difuse', /Line 5: "difuse" is not a valid control/],
])('a file with %s as %s gets its line, and changes nothing', async (right, wrong, fault) => {
  const { hub, said, link } = await open('?game=maze');
  const drafts = new Drafts(hub);
  await drafts.open(new File([LESSON.replace(right, wrong)], 'week.md'));
  expect(said()).toEqual(['"week.md" was not opened.', expect.stringMatching(fault)]);
  expect([link().game, drafts.all]).toEqual(['maze', []]);
});

test('a file starts, and is stored once however it was saved; deleting can be undone', async () => {
  const { hub, player } = await open('?game=maze');
  const drafts = new Drafts(hub);
  const source = LESSON.replace('One', 'Été');
  await drafts.open(new File([Buffer.from(source, 'latin1')], 'week.md'));
  expect([hub.messages.list[0].details[0].en, drafts.all]).toEqual([expect.stringMatching(/not UTF-8/), []]);
  for (const bytes of [source, `\uFEFF${source.replaceAll('\n', '\r\n')}`]) {
    await drafts.open(new File([bytes], 'week.md'));
    expect(player.place.stop.title.en).toBe('Été');
  }
  expect(drafts.all).toMatchObject([{ name: 'Mine', text: source }]);
  drafts.remove();
  expect(drafts.all).toEqual([]);
  hub.messages.list.at(-1).action.run();
  expect(new Drafts(hub).current.text).toBe(source);
});
