import { expect, test } from 'vitest';
import { dailySeed } from '../../src/hub/links/daily';
import { openReplay } from '../../src/hub/links/editions';
import { replayFragment } from '../../src/hub/links/fragments';
import { openHub } from '../support/hub';
import { LOADED, playBack, record } from '../support/runs';

const DAY = '2026-12-25';
const friends = (id, asked, seed, ticks) => ({ ...record(id, asked, seed, ticks).replay, name: 'Ana' });
const open = async (replay, query = '') => openHub(`?game=${replay.game}${query}${await replayFragment(replay)}`);
const ghostOf = ({ scene }) => scene.stage.parts.find(({ name }) => name === 'rival’s ghost');

test.each(['snake', 'bomberman', 'maze', 'invaders'])(
  'in %s the rival’s score and ghost keep to the player’s tick',
  async (id) => {
    const replay = friends(id, {}, 5, 600);
    const { hub, api } = await open(replay);
    const parts = hub.scene.stage.parts.length;
    hub.scene.proceed();
    await expect.poll(() => hub.scene.phase).toBe('start');
    expect([hub.scene.plan.seed, hub.scene.setup.options]).toEqual([5, replay.options]);
    expect([hub.scene.stage.parts.length, ghostOf(hub).mesh.castShadow]).toEqual([parts + 1, false]);
    for (const tick of [50, 70, 90]) {
      api.step(tick - api.status().tick);
      const { state, status } = playBack(replay, tick);
      expect([hub.scene.race.score, hub.scene.race.state]).toEqual([status.score, state]);
      expect(ghostOf(hub).count).toBeGreaterThan(0);
    }
  },
);

test('a challenge lasts through restart, Play again, the menu and Back', async () => {
  const replay = friends('snake', { mode: 'classic' }, 5, 600);
  const { hub, wait, link, back } = await open(replay);
  const expectChallenge = (phase) =>
    expect([hub.scene.race?.name, hub.scene.plan.seed, hub.scene.phase, link().beat]).toEqual(['Ana', 5, phase, '1']);
  await hub.scene.retry();
  expectChallenge('start');
  expect(location.hash).toBe(await replayFragment(replay));
  hub.scene.begin();
  wait(1);
  await hub.scene.restart();
  expectChallenge('play');
  expect(hub.scene.race.state).toEqual(hub.scene.session.state);

  while (hub.scene.phase !== 'end') wait(1);
  const { race, session, isRanked } = hub.scene;
  expect(replay.end.score).toBeGreaterThan(session.status.score);
  expect([race.verdict, race.lead, isRanked]).toEqual(['lost', session.status.score - replay.end.score, true]);
  expect(ghostOf(hub).count).toBe(0);
  hub.scene.proceed();
  await expect.poll(() => hub.scene.phase).toBe('play');
  expectChallenge('play');

  await hub.scenes.enter({ game: null });
  expect(link()).toEqual({});
  await back();
  expectChallenge('start');
  await back();
  expect([hub.scene.playback.replay.name, link().beat]).toEqual(['Ana', undefined]);
});

test('its address opens a challenge, which a change of mode ends', async () => {
  const { hub, link } = await open(friends('snake', {}, 5, 600), '&beat=1');
  expect(hub.scene.race.name).toBe('Ana');
  await hub.scene.restart({ daily: '' });
  expect([hub.scene.race, link().beat, location.hash]).toEqual([null, undefined, '']);
});

test('a challenge that was left goes on with its rival at the same tick', async () => {
  const replay = friends('maze', {}, 5, 900);
  const { hub, api } = await open(replay, '&beat=1');
  api.step(620);
  await hub.scenes.enter({ game: null });
  await hub.leftRuns.get('maze').resume();
  expect(hub.scene.race.state).toEqual(playBack(replay, 620).state);
});

test('a replay’s claim of a score gives way to the score that it really makes', async () => {
  const replay = friends('snake', {}, 5, 10);
  const { hub, api } = await open({ ...replay, end: { ...replay.end, score: 9000 } }, '&beat=1');
  api.step(11);
  expect([hub.scene.race.end.score, ghostOf(hub).count]).toEqual([0, 0]);
});

test('a duel against a bot can be beaten, without a ghost', async () => {
  const { hub } = await open(friends('snake', { mode: 'duel' }, 5, 600), '&beat=1');
  expect([hub.scene.race.name, ghostOf(hub)]).toEqual(['Ana', undefined]);
});

test('a match between two people is watched, and not beaten', async () => {
  const { hub } = await open(friends('snake', { mode: 'duel', players: 2 }, 5, 900), '&beat=1');
  expect(hub.scene.playback.isChallenge).toBe(false);
});

test.each(Object.keys(LOADED))('a replay of the daily %s is beaten as that daily, and answered as one', async (id) => {
  const { hub, link } = await open({ ...friends(id, { daily: DAY }, dailySeed(DAY), 60), daily: DAY }, '&beat=1');
  expect([hub.scene.race.name, hub.scene.setup.daily, link().daily]).toEqual(['Ana', DAY, DAY]);
  expect(hub.scene.replay('').daily).toBe(DAY);
});

test.each([
  ['another seed', 'snake', { daily: DAY }, 5, DAY],
  ['another day', 'snake', { daily: DAY }, dailySeed(DAY), '2026-12-26'],
  ['an easier game', 'snake', { mode: 'arcade', difficulty: 'easy' }, dailySeed(DAY), DAY],
  ['another puzzle', 'connect4', { mode: 'daily', level: 1 }, dailySeed(DAY), DAY],
  ['a position', 'connect4', { moves: '05' }, dailySeed(DAY), DAY],
  ['no date', 'snake', { daily: DAY }, dailySeed('today'), 'today'],
])('a replay that claims a day with %s opens as an ordinary one', (_, id, asked, seed, daily) => {
  expect(openReplay(LOADED[id], { ...friends(id, asked, seed, 1), daily }).replay.daily).toBeUndefined();
});
