import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { PROTOCOL } from '../../src/rooms/protocol';
import { serveSite } from '../support/browser';
test('a served page names its relay, which welcomes one who makes a room', async () => {
  const site = await serveSite('.', {}, { relay: true });
  onTestFinished(site.close);
  expect(await (await fetch(site.url)).text()).toContain('<meta name="relay" content="relay" />');
  const socket = new WebSocket(`${site.url}relay`);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'create', protocol: PROTOCOL, token: 'a'.repeat(24), name: 'A', setup: null }));
  expect(JSON.parse((await once(socket, 'message'))[0]).room.members).toHaveLength(1);
});
