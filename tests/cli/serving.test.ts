import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { addressOf } from '../../src/cli/hosts';
import { takePorts } from '../../src/cli/ports';
import { serveFolder } from '../../src/cli/site-server';

const PAGE = readFileSync('index.html', 'utf8');
const site = mkdtempSync(join(tmpdir(), 'facet-arcade-'));
writeFileSync(join(site, 'index.html'), PAGE);
afterAll(() => rmSync(site, { recursive: true }));

const serveOn = (port) => serveFolder(site, port);
const stop = (server) => new Promise((closed) => server.close(closed).closeAllConnections());

async function otherProgram(port = 0) {
  const server = createServer((_, reply) => reply.end('Something else'));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => stop(server));
  return server;
}

async function freePorts() {
  const servers = await Promise.all([0, 0, 0].map(otherProgram));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map(stop));
  return ports;
}

/** The ports of one run of the command, from its start to its end. */
async function portsOfRun(ports, record) {
  const outlets = await takePorts(serveOn, ports, join(site, record));
  await Promise.all(outlets.flatMap(({ server }) => (server ? stop(server) : [])));
  return outlets.map(({ port }) => port);
}

test.each(['bytes=50-10', 'bytes=-5', 'bytes=0-0', 'bytes=9999999-', 'pages=x'])(
  'the range %s gets the whole file',
  async (range) => {
    const server = await serveFolder(site, 0);
    onTestFinished(() => stop(server));
    const reply = await fetch(addressOf(server.address().port), { headers: { range } });
    expect([reply.status, await reply.text()]).toEqual([200, PAGE]);
  },
);

test.each(['%', '%00', '%E0%A4%A', 'x'.repeat(5000), 'index.html/x'])('the path /%.20s is not found', async (path) => {
  const server = await serveFolder(site, 0);
  onTestFinished(() => stop(server));
  expect((await fetch(addressOf(server.address().port) + path)).status).toBe(404);
});

test('a port that stood in for the usual one is served on every later run', async () => {
  const ports = await freePorts();
  expect(await portsOfRun(ports, 'a')).toEqual([ports[0]]);
  const others = [await otherProgram(ports[0]), await otherProgram(ports[1])];
  expect(await portsOfRun(ports, 'a')).toEqual([ports[2]]);
  await stop(others[1]);
  expect(await portsOfRun(ports, 'a')).toEqual([ports[2]]);
  await stop(others[0]);
  expect(await portsOfRun(ports, 'a')).toEqual([ports[0], ports[2]]);
});

test('a second run points to the first', async () => {
  const ports = await freePorts();
  const server = await serveFolder(site, ports[0]);
  onTestFinished(() => stop(server));
  expect(await takePorts(serveOn, ports, join(site, 'b'))).toEqual([{ port: ports[0], server: null }]);
});
