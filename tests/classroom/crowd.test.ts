import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { attendance } from '../../src/plugins/classroom/attendance';
import { FollowedRun } from '../../src/plugins/classroom/followed-run';
import { Presenter } from '../../src/plugins/classroom/presenter';
import { shaders } from '../../src/plugins/lab/shaders';
import { RoomClient } from '../../src/plugins/online/client/room-client';
import { serveSite } from '../support/browser';
import { openHub } from '../support/hub';

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

test('200 students at one address, early, late or cut, reach the lecturer’s state through a relay’s sockets', async () => {
  const site = await serveSite('.', {}, { relay: true });
  onTestFinished(site.close);
  let tokens = 0;
  function join(destination) {
    const page = { bytes: 0 };
    const transport = { send: (message) => page.socket.send(JSON.stringify(message)), now: () => performance.now() };
    page.client = new RoomClient(transport, { token: String(tokens++).padStart(24, '0'), name: '' }, destination);
    page.connect = () => {
      page.client.dropped();
      page.socket?.terminate();
      page.socket = new WebSocket(`${site.url}relay`).on('open', () => page.client.opened());
      page.socket.on('message', (data) => ((page.bytes += data.length), page.client.receive(JSON.parse(data))));
    };
    page.connect();
    return page;
  }

  const plugins = [{ ...shaders, load: async () => ({}) }];
  const { hub, api } = await openHub('?game=bomberman&mode=battle&autoplay=1&seed=5', { plugins });
  const { client } = join({ setup: null });
  await until(() => expect(client.isConnected).toBe(true));
  const presenter = new Presenter(hub, client);
  const students = [];
  const enrol = async () => {
    students.push(...Array.from({ length: 100 }, () => join({ code: client.code })));
    await until(() => expect(attendance(client.room).students).toBe(students.length));
  };
  /** In steps of a tenth of a second, as a page sends them. */
  const play = async (seconds) => {
    for (let tenths = 0; tenths < seconds * 10; tenths++) {
      api.step(6);
      await until(() => (presenter.update(), expect(client.room.lecture.moment.tick).toBe(api.status().tick)));
    }
  };

  await enrol();
  const { bytes } = students[0];
  await play(3);
  expect((students[0].bytes - bytes) / 3).toBeLessThan(3000);
  await api.set({ camera: 'top', lens: 'custom', shader: 's'.repeat(20_000) });
  for (const student of students.slice(0, 50)) student.connect();
  await play(0.5);
  await enrol();
  await play(0.5);

  const lectures = () => new Set(students.map((student) => JSON.stringify(student.client.room.lecture)));
  await until(() => expect([...lectures()]).toEqual([JSON.stringify(client.room.lecture)]));
  expect(client.room.lecture.view).toEqual({ camera: 'top', lens: 'custom', shader: 's'.repeat(20_000) });
  for (const cutEarlyOrLate of [0, 99, 199]) {
    const { lecture } = students[cutEarlyOrLate].client.room;
    const run = await FollowedRun.open(hub, lecture.scene);
    run.take(lecture);
    expect((await run.sessionAt(run.tick, () => true)).hash()).toBe(hub.scene.session.hash());
  }
});
