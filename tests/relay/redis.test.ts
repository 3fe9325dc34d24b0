import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from 'redis';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { LIMITS } from '../../src/cli/relay/limits';
import { PING_MILLISECONDS } from '../../src/plugins/online/client/room-client';
import { createPage, setupFor, tokenOf } from '../online/support/page';
import { findProgram } from '../support/browser';
import { masher, playBack } from '../support/runs';
import { COMMAND, enter, start, startCommand } from './processes';
import { SETUP } from './support';

const REDIS = findProgram(process.env.REDIS_SERVER, ['redis-server']);
beforeEach(({ skip }) => skip(!REDIS, 'redis-server is not installed'));

/** It saves its data when it is stopped with SIGTERM. */
async function startRedis() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const folder = mkdtempSync(join(tmpdir(), 'facet-arcade-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--dir', folder, '--save', '3600 1'];
  const again = () => start(REDIS, args, /Ready to accept/);
  return { ...(await again()), again, url: `redis://127.0.0.1:${port}` };
}

const startRelays = (redis) => Promise.all([0, 1].map(() => startCommand('--redis', redis.url)));

/** A page without a screen, in real time. After a cut it tries the next relay, as a load balancer would have it. */
async function openPage(relays, number, destination) {
  let socket;
  function connect() {
    socket?.removeAllListeners('close').removeAllListeners('message').terminate();
    page.client.dropped();
    socket = new WebSocket(`${relays[page.connections++ % relays.length].url}relay`);
    socket.on('open', () => page.client.opened()).on('error', () => {});
    socket.on('message', (json) => page.client.receive(JSON.parse(json)));
    socket.on('close', () => (page.client.dropped(), timers.push(setTimeout(connect, 200))));
  }
  const send = (message) => socket.send(JSON.stringify(message));
  const transport = { send, reconnect: connect, now: () => performance.now() };
  const page = createPage(transport, tokenOf(number), destination, { person: () => masher(number) });
  const timers = [setInterval(page.frame, 16), setInterval(() => page.client.ping(), PING_MILLISECONDS)];
  page.connections = 0;
  onTestFinished(() => {
    timers.forEach(clearTimeout);
    socket.removeAllListeners('close').terminate();
  });
  connect();
  await expect.poll(() => page.client.isConnected).toBe(true);
  return page;
}

test('a match ends alike for all when the relay that made its room is killed halfway', async () => {
  const redis = await startRedis();
  const [doomed, other] = await startRelays(redis);
  const host = await openPage([doomed, other], 1, { setup: setupFor('snake', { mode: 'duel', seed: 1 }) });
  const { code } = host.client;
  const guest = await openPage([other], 2, { code });
  host.client.send({ type: 'start' });
  await expect.poll(() => host.player?.confirmed.tick).toBeGreaterThan(120);
  await doomed.stop();
  const killedAt = guest.player.confirmed.tick;
  // This one has only Redis to learn the match from.
  const watcher = await openPage([await startCommand('--redis', redis.url)], 3, { code });
  const pages = [host, guest, watcher];
  const ends = () => pages.map(({ player }) => player?.isOver && player.match.end);
  await expect.poll(ends, { timeout: 120_000 }).toEqual(['finished', 'finished', 'finished']);

  const replayed = playBack(host.player.replay(''));
  expect(pages.map(({ player }) => [player.seat, player.match.desyncs, player.confirmed.hash()])).toEqual(
    [0, 1, null].map((seat) => [seat, 0, replayed.hash()]),
  );
  expect(host.connections).toBeGreaterThan(1);
  expect(watcher.player.match.seats[0].ticks.at(-1)).toBeGreaterThan(killedAt + 30);

  const client = await createClient({ url: redis.url }).connect();
  const keys = (await client.keys('*')).sort();
  const lifetimes = await Promise.all(keys.map((key) => client.pTTL(key)));
  const [{ id: oldest }] = await client.xRange(keys[0], '-', '+', { COUNT: 1 });
  client.destroy();
  expect(keys).toEqual([`facet-arcade:{${code}}:log`, `facet-arcade:{${code}}:room`]);
  expect(lifetimes.every((left) => left > 0 && left <= LIMITS.desertedTime)).toBe(true);
  expect(parseInt(oldest), 'the stream is trimmed').toBeGreaterThan(watcher.player.match.startAt);
});

test('a token holds one seat over all relays, and rooms outlast a restart of Redis', async () => {
  const redis = await startRedis();
  const [one, two] = await startRelays(redis);
  const token = tokenOf(7);
  const first = await enter(one.url, { setup: SETUP, token });
  const { code } = first;
  const second = await enter(two.url, { code, token });
  await expect.poll(() => first.closed).toBe('replaced');
  expect((await enter(two.url, { code: tokenOf(8) })).closed).toBe('unknown');
  second.send({ type: 'name', name: 'Grace' });
  await expect.poll(() => second.room.members[0].name).toBe('Grace');

  await redis.stop('SIGTERM');
  await expect.poll(() => second.closed).toBe('retry');
  expect((await enter(two.url, { code, token })).closed).toBe('retry');
  const args = [COMMAND, '--no-open', '--port', '0', '--redis', redis.url.replace('//', '//me:secret@')];
  const refused = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringMatching(/^(?!.*secret).*cannot be used/)]);

  await redis.again();
  await expect.poll(() => one.printed).toMatch(/Redis is away[^]*Redis is back/);
  expect((await enter(one.url, { code, token })).room.members).toMatchObject([{ name: 'Grace' }]);
});
