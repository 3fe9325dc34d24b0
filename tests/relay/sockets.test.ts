import { expect, onTestFinished, test, vi } from 'vitest';
import { addressOf } from '../../src/cli/hosts';
import { LIMITS } from '../../src/cli/relay/limits';
import { memoryLogs } from '../../src/cli/relay/logs';
import { Relay } from '../../src/cli/relay/relay';
import { RelayServer } from '../../src/cli/relay/relay-server';
import { serveFolder } from '../../src/cli/site-server';
import { connect, enter } from './processes';
import { SETUP } from './support';

const SOON = { interval: 5, timeout: 20_000 };

async function serve(limits = {}, heartbeat) {
  const relay = new RelayServer(new Relay(memoryLogs(), { ...LIMITS, ...limits }), heartbeat);
  const server = await serveFolder('.', 0, relay);
  onTestFinished(() => {
    relay.close();
    server.close().closeAllConnections();
  });
  return { relay, url: addressOf(server.address().port) };
}

test('a served page names its relay, which welcomes one who makes a room', async () => {
  const { url } = await serve();
  expect(await (await fetch(url)).text()).toContain('<meta name="relay" content="relay" />');
  expect((await enter(url, { setup: null })).room.members).toHaveLength(1);
});

test("another site's page is turned away until its origin is given", async () => {
  const { url, relay } = await serve();
  const origin = 'https://other.example';
  relay.onUntrusted = vi.fn();
  await expect(connect(url, { origin })).rejects.toThrow('403');
  await expect(connect(`${url}elsewhere/`)).rejects.toThrow('404');
  expect(relay.onUntrusted.mock.calls).toEqual([[origin]]);
  relay.origins = [origin];
  expect((await enter(url, { setup: null }, { origin })).closed).toBe(null);
});

const messages = { burst: 20, perSecond: 1 };
const flood = (send) => (socket) => Array.from({ length: 2 * messages.burst }, () => send(socket));

test.each([
  ['a message over the limit', 'invalid', (socket) => socket.send(' '.repeat(LIMITS.messageBytes + 1))],
  ['bytes that are no text', 'invalid', (socket) => socket.send(Buffer.from([0xff, 0, 0xfe]))],
  ['a flood of messages', 'rate', flood((socket) => socket.send('{"type":"ping","sent":1}'))],
  ['a flood of pings', 'rate', flood((socket) => socket.ping())],
])('one who sends %s is refused as %s, and the room goes on', async (_, reason, offend) => {
  const { url } = await serve({ messages });
  const host = await enter(url, { setup: SETUP });
  const [guest, offender] = [await enter(url, { code: host.code }), await enter(url, { code: host.code })];
  offend(offender.socket);
  await expect.poll(() => offender.closed, SOON).toBe(reason);
  host.send({ type: 'start' });
  await expect.poll(() => guest.room.match?.number, SOON).toBe(1);
});

test('one who no longer answers is cut, and keeps their place', async () => {
  const { url } = await serve({}, 200);
  const token = 'ab'.repeat(12);
  const silent = await enter(url, { setup: SETUP, token }, { autoPong: false });
  await expect.poll(() => silent.closed, SOON).toBe('retry');
  const { room, key } = await enter(url, { code: silent.code, token });
  expect([key, room.members.length]).toEqual([silent.key, 1]);
});

test('behind a proxy, each client counts under the address that the proxy added', async () => {
  const { url } = await serve({ connectionsPerAddress: 1 });
  const from = async (chain) => (await enter(url, { setup: null }, { headers: { 'x-forwarded-for': chain } })).closed;
  expect([await from('192.0.2.1'), await from('192.0.2.2'), await from('192.0.2.3, 192.0.2.1')]).toEqual([
    null,
    null,
    'busy',
  ]);
});

test('a class of 200 behind one address arrives at once, and all of it hears the lecturer', async () => {
  const { url } = await serve();
  const lecturer = await enter(url, { setup: null });
  const students = await Promise.all(Array.from({ length: 200 }, () => enter(url, { code: lecturer.code })));
  lecturer.send({ type: 'leave' });
  const hasHeard = ({ room }) => room.members.length === 200 && room.members[0].key !== lecturer.key;
  await expect.poll(() => students.filter(hasHeard).length, SOON).toBe(200);
});
