import { expect, test } from 'vitest';
import { memoryLogs } from '../../src/cli/relay/logs';
import { Relay } from '../../src/cli/relay/relay';
import { games } from '../../src/games';
import { playLevel, watch } from '../../src/hub/links/open';
import { attendance } from '../../src/plugins/classroom/attendance';
import { Follower } from '../../src/plugins/classroom/follower';
import { Presenter } from '../../src/plugins/classroom/presenter';
import { shaders } from '../../src/plugins/lab/shaders';
import { lessons } from '../../src/plugins/lab/lessons';
import { RoomClient } from '../../src/plugins/online/client/room-client';
import { commandCount, createLecture, MAX_RUN_COMMANDS } from '../../src/rooms/lecture';
import { openHub } from '../support/hub';

const plugins = [shaders, lessons].map((plugin) => ({ ...plugin, load: async () => ({}) }));

/** The real relay without sockets, on a clock that the test moves. Messages arrive at once, in order. */
function createRelay() {
  const server = new Relay(memoryLogs(() => relay.now));
  const lines = new Map();
  const relay = { now: 0, sent: [], join, cut: (client) => (server.disconnect(lines.get(client)), client.dropped()) };
  let code;
  let isSending = false;
  const queue = [];
  function send(client, message) {
    const json = JSON.stringify(message);
    if (message.type === 'show') relay.sent.push(json);
    queue.push([lines.get(client), Buffer.from(json)]);
    if (isSending) return;
    for (isSending = true; queue.length > 0;) server.receive(...queue.shift());
    isSending = false;
  }
  function join(known) {
    const transport = { send: (message) => send(client, message), now: () => relay.now };
    const identity = { token: String(lines.size).padStart(24, '0'), name: '' };
    const client = known ?? new RoomClient(transport, identity, code ? { code } : { setup: null });
    const close = (_, reason) => expect.unreachable(`refused: ${reason}`);
    const socket = { backlog: () => 0, send: (json) => client.receive(JSON.parse(json)), close };
    lines.set(client, server.connect(socket, 'school'));
    client.opened();
    code = client.code;
    return client;
  }
  return relay;
}

async function openClass(query) {
  const relay = createRelay();
  const lecturer = await openHub(query, { plugins });
  const client = relay.join();
  const presenter = new Presenter(lecturer.hub, client);
  const students = [];
  const wait = async (seconds = 0.1) => {
    for (let tenths = 0; tenths < seconds * 10; tenths++) {
      relay.now += 100;
      lecturer.wait(0.1);
      presenter.update();
      for (const student of students) {
        await student.follower.update();
        student.wait(0.1);
      }
    }
  };
  const enrol = async () => {
    const student = await openHub('?game=snake', { plugins });
    const own = relay.join();
    students.push({ ...student, client: own, follower: new Follower(student.hub, own) });
    await wait();
    return students.at(-1);
  };
  return { relay, lecturer, client, wait, enrol };
}

const screenOf = ({ api, hub }) => [api.status(), api.state(), { ...hub.scene.view }, { ...hub.scene.stage.rig.goal }];

test('a student follows play by hand evenly, stops on the very tick, and stores nothing', async () => {
  const { lecturer, wait, enrol, relay } = await openClass('?game=snake&seed=3');
  const student = await enrol();
  lecturer.press('ArrowUp');
  await wait(0.6);
  lecturer.press('ArrowLeft');
  const steps = [];
  for (let tenths = 0; tenths < 5; tenths++) {
    const before = student.api.status().tick;
    await wait();
    steps.push(student.api.status().tick - before);
  }
  for (const step of steps) expect(Math.abs(step - 6)).toBeLessThanOrEqual(1);
  lecturer.api.step(600);
  await wait();
  expect(lecturer.api.status().outcome).toBe('lost');
  expect(screenOf(student)).toEqual(screenOf(lecturer));
  expect([student.hub.scores.best('snake'), student.hub.leftRuns.size]).toEqual([undefined, 0]);

  const { length } = relay.sent;
  await wait(1);
  expect(relay.sent.length).toBe(length);
});

test('a late-comer gets the moment, the camera and a long shader', async () => {
  const { lecturer, wait, enrol, relay } = await openClass('?game=snake&mode=duel&autoplay=1&seed=5');
  lecturer.api.step(300);
  await lecturer.api.set({ camera: 'top', lens: 'custom', shader: 's'.repeat(90_000), lesson: 'l'.repeat(90_000) });
  lecturer.hub.scene.stage.rig.orbit(0.5, -0.3);
  await wait(1.2);
  expect(Math.max(...relay.sent.map(({ length }) => length))).toBeLessThan(200_000);
  expect(screenOf(await enrol())).toEqual(screenOf(lecturer));
});

test('a replay on an own level is followed through seeks both ways, and through a cut', async () => {
  const { lecturer, client, wait, enrol, relay } = await openClass('?game=snake');
  const source = lecturer.hub.scene.game.levels.sources[1];
  await playLevel(lecturer.hub, { game: 'snake', name: 'Mine', source }, { autoplay: true, seed: 2 });
  lecturer.api.step(500);
  await watch(lecturer.hub, lecturer.hub.scene.replay(''), { paused: true });
  const student = await enrol();
  for (const tick of [450, 100]) {
    await lecturer.api.seek(tick);
    await wait();
    expect(screenOf(student)).toEqual(screenOf(lecturer));
  }
  expect(student.hub.scene.plan.ownLevel.name).toBe('Mine');

  relay.cut(client);
  await lecturer.api.seek(490);
  await wait();
  expect([student.api.status().tick, attendance(student.client.room).hasLecturer]).toEqual([100, false]);
  relay.join(client);
  await wait();
  expect(screenOf(student)).toEqual(screenOf(lecturer));
});

test('changing the view, the camera, the time or the game breaks away, and rejoining catches up', async () => {
  const { lecturer, wait, enrol } = await openClass('?game=snake&autoplay=1&lens=custom&shader=abc');
  const student = await enrol();
  for (const change of [
    () => student.api.set({ lens: 'wireframe' }),
    () => student.hub.scene.stage.rig.dolly(2),
    () => student.api.pause(),
    () => student.api.open('snake', { shader: 'abc', paused: true }),
  ]) {
    lecturer.api.resume();
    await wait(0.3);
    expect(student.follower.isFollowing).toBe(true);
    await change();
    const own = screenOf(student);
    await wait(0.3);
    expect([student.follower.isFollowing, student.hub.scene.view.shader]).toEqual([false, 'abc']);
    expect(screenOf(student)).toEqual(own);
    lecturer.api.pause();
    await wait();
    await student.follower.rejoin();
    expect(screenOf(student)).toEqual(screenOf(lecturer));
  }
});

test('a student who restarts plays the lecturer’s game from its start screen', async () => {
  const { wait, enrol } = await openClass('?game=snake&autoplay=1&seed=9&lens=wireframe');
  const { hub, follower } = await enrol();
  follower.breakAway();
  await hub.scene.restart();
  await wait();
  const { phase, seats, plan, view } = hub.scene;
  expect([phase, seats.length, plan.seed, view.lens]).toEqual(['start', 1, 9, 'wireframe']);
});

test('what a page cannot show gets a note, and following goes on after it', async () => {
  const { lecturer, client, wait, enrol } = await openClass('?game=snake');
  const student = await enrol();
  const { scene } = client.room.lecture;
  for (const [change, words] of [
    [{ version: 99 }, 'another version'],
    [{ game: 'constructor' }, 'does not have'],
    [{ level: { name: '', source: '?' } }, 'level is wrong'],
    [{ kind: 'editor' }, 'editing a level'],
  ]) {
    client.send({ type: 'show', scene: { ...scene, ...change } });
    await student.follower.update();
    expect([student.follower.note.en, student.api.status().game]).toEqual([expect.stringContaining(words), null]);
  }
  await lecturer.api.open('snake');
  await wait();
  client.send({ type: 'show', view: { lens: 'none such', camera: 'constructor', quality: 'high', tour: -4 } });
  await student.follower.update();
  expect([student.follower.note, screenOf(student)]).toEqual([null, screenOf(lecturer)]);
});

test('only the lecturer steers, a lecture stays bounded, and its end is final', () => {
  const relay = createRelay();
  const [lecturer, student] = [relay.join(), relay.join()];
  const { lecture } = student.room;
  // Not even while the lecturer is away, when the student is the oldest member.
  lecturer.send({ type: 'leave' });
  relay.cut(lecturer);
  student.send({ type: 'show', scene: { kind: 'lab' } });
  student.send({ type: 'dismiss' });
  relay.join(lecturer);
  expect(lecturer.room.lecture).toEqual(createLecture());
  const scene = { kind: 'run', game: 'snake', version: 1, rules: 1, options: {}, seed: 1, level: null, seats: 1 };
  lecturer.send({ type: 'show', scene });
  for (let turn = 0; turn < 52; turn++) {
    const commands = Array.from({ length: 1000 }, (_, at) => [0, turn * 1000 + at, at]);
    lecturer.send({ type: 'show', commands, view: { [turn]: 'x'.repeat(10_000) } });
  }
  expect([commandCount(lecture), Object.keys(lecture.view).length]).toEqual([MAX_RUN_COMMANDS, 30]);
  lecturer.send({ type: 'dismiss' });
  lecturer.send({ type: 'show', scene: { kind: 'lab' } });
  expect([lecture.hasEnded, lecture.scene.kind]).toEqual([true, 'run']);
});

test.each(Object.keys(games))('every mode and camera of %s is followed, and none breaks away', async (id) => {
  const { lecturer, wait, enrol } = await openClass(`?game=${id}`);
  const student = await enrol();
  const { modes, cameras } = lecturer.hub.scene.game;
  for (const [at, mode] of Object.keys(modes).entries()) {
    await lecturer.api.open(id, { mode, autoplay: true, seed: 4, paused: true });
    lecturer.api.step(90);
    for (const camera of at === 0 ? Object.keys(cameras) : ['default']) {
      await lecturer.api.set({ camera });
      lecturer.api.resume();
      await wait(0.2);
      lecturer.api.pause();
      await wait();
      expect(screenOf(student), `${mode}, ${camera}`).toEqual(screenOf(lecturer));
    }
  }
});
