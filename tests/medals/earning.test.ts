import { expect, test } from 'vitest';
import { IDLE, press } from '../../src/core/command';
import { LevelWatch, rankOf, timedGoals } from '../../src/core/medals';
import { standingsOf } from '../../src/ui/medals/standing';
import { courseOf } from '../../src/ui/medals/words';
import { openHub } from '../support/hub';
import { LOADED, MODES } from '../support/runs';
import { createBrowser } from '../support/storage';
import { tinyGame } from '../support/tiny-game';

/** Three levels. The action key clears one, and down is a mistake. Gold takes a second at most. */
const course = {
  lastLevel: 3,
  levelOf: ({ level }) => level,
  medals: { goals: timedGoals([1, 1, 1], 'medium'), isMistake: (event) => event === 'slip' },
};
const game = tinyGame({
  rules: {
    version: 1,
    start: (_levels, { level }) => ({ level, outcome: 'playing' }),
    step(state, [command], emit) {
      const is = (button) => (command & press(button)) === press(button);
      if (is('down')) emit('slip');
      if (is('action') && state.level === 3) state.outcome = 'won';
      else if (is('action')) state.level++;
    },
    status: ({ outcome }) => ({ score: 1, lives: 1, outcome }),
  },
  modes: { course },
  options: {
    difficulty: { kind: 'choice', values: { easy: {}, medium: {}, hard: {} }, initial: 'medium' },
    wrap: { kind: 'switch' },
    theme: { kind: 'choice', values: { day: {}, night: {} }, isCosmetic: true },
  },
});

async function play(query = '') {
  const page = await openHub(`?game=tiny${query}`, { games: { tiny: game } });
  const after = (seconds, ...keys) => (page.wait(seconds), page.press(...keys), page.wait(0.1));
  const ranks = () => [1, 2, 3].map((level) => page.hub.medals.best('tiny', 'course', level)?.rank ?? 0);
  page.hub.scene.begin?.();
  return { ...page, after, ranks };
}

test('each level of a run is judged alone, the last one too', async () => {
  const { hub, after, ranks } = await play();
  after(0, 'ArrowDown', 'Space');
  after(2, 'Space');
  expect(ranks()).toEqual([1, 2, 0]);
  after(0.5, 'Space');
  after(3, 'Space');
  expect(ranks()).toEqual([1, 2, 3]);
  expect(hub.scene.awards.list.map(({ news }) => news)).toEqual(['medal', 'medal', 'medal']);
});

test('a later run tells a better medal from a better time, and from neither', async () => {
  const { hub, after } = await play();
  const news = [];
  for (const seconds of [3, 2, 4, 0.2]) {
    after(seconds, 'Space');
    news.push(hub.scene.awards.list[0].news);
    await hub.scene.restart();
  }
  expect(news).toEqual(['medal', 'time', null, 'medal']);
});

test.each([
  ['&level=2', [0, 3, 0]],
  ['&difficulty=easy', [1, 0, 0]],
  ['&difficulty=hard', [3, 0, 0]],
  ['&theme=night', [3, 0, 0]],
  ['&wrap=1', [0, 0, 0]],
  ['&autoplay=1', [0, 0, 0]],
])('a quick clearing under %s earns %j', async (query, expected) => {
  const { after, ranks } = await play(query);
  after(0.2, 'Space');
  expect(ranks()).toEqual(expected);
});

test.each([
  ['slowed', ({ hub }) => void (hub.scene.speed = 0.5)],
  ['stepped', ({ api }) => (api.step(1), api.resume())],
])('a run keeps its medals, and earns no more, once it is %s', async (_, help) => {
  const page = await play();
  page.after(0.2, 'Space');
  help(page);
  page.after(0.2, 'Space');
  expect(page.api.state().level).toBe(3);
  expect(page.ranks()).toEqual([3, 0, 0]);
});

test('leaving a run and going back forgives no mistake', async () => {
  const { hub, after, ranks } = await play();
  after(0, 'ArrowDown');
  await hub.scenes.enter({ game: 'tiny', options: { level: 3 } });
  await hub.leftRuns.get('tiny').resume();
  hub.scene.resume();
  after(0, 'Space');
  expect(ranks()).toEqual([1, 0, 0]);
});

test('a goal’s last tick still counts', () => {
  const rankAt = (ticks) => rankOf(timedGoals([2])[0], { difficulty: '', ticks, mistakes: 0 }, []);
  expect([rankAt(120), rankAt(121)]).toEqual([3, 2]);
});

test('a puzzle that is undone and won again earns nothing for the next one', async () => {
  const { hub, wait, press: tap, api } = await openHub('?game=connect4&mode=puzzle');
  const { session } = hub.scene;
  const person = session.players[0];
  const solve = () => {
    session.players[0] = LOADED.connect4.bot(1);
    for (let second = 0; second < 20 && !session.isOver; second++) wait(1);
    session.players[0] = person;
    expect(api.status().outcome).toBe('won');
  };
  hub.scene.begin();
  solve();
  tap('KeyU');
  wait(0.2);
  expect(api.status().outcome).toBe('playing');
  solve();
  expect(hub.scene.awards.list).toMatchObject([{ level: 1, rank: 3 }]);
});

test.each(MODES.filter(([id, mode]) => id !== 'connect4' && LOADED[id].modes[mode].medals))(
  'the last level of %s %s is cleared once',
  async (id, modeId) => {
    const mode = LOADED[id].modes[modeId];
    const level = mode.medals.goals.length;
    const { hub } = await openHub(`?game=${id}&mode=${modeId}&difficulty=easy&level=${level}&seed=1`);
    const { session, setup } = hub.scene;
    const [watch, bot, cleared] = [new LevelWatch(mode, setup.options), LOADED[id].bot(1), []];
    for (let since = 0; since < 400 && session.tick < 20_000; since += cleared.length) {
      const events = session.step([cleared.length > 0 ? IDLE : bot(session.state)]).map(({ event }) => event);
      const clearing = watch.follow(session.state, session.status, events);
      if (clearing) cleared.push(clearing.level);
    }
    expect(cleared).toEqual([level]);
  },
);

test('progress from before medals shows as cleared, as far as it tells', async () => {
  const stored = JSON.stringify({ version: 1, value: 4 });
  const hub = await createBrowser({
    'facet-arcade/progress/maze/classic': stored,
    'facet-arcade/progress/connect4/puzzle': stored,
  }).tab();
  const levels = (id, mode, fact) =>
    standingsOf({ hub }, courseOf(id, LOADED[id], mode)).flatMap((each) => (each[fact] ? each.level : []));
  expect(levels('maze', 'classic', 'isCleared')).toEqual([1, 2, 3]);
  expect(levels('maze', 'classic', 'isOpen')).toEqual([1, 2, 3, 4]);
  expect(levels('maze', 'classic', 'medal')).toEqual([]);
  expect(levels('connect4', 'puzzle', 'isCleared')).toEqual([3]);
});
