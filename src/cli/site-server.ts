import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { withPreview } from '../offline/link-preview';
import { RELAY_PATH, withRelay } from '../offline/named-relay';
import { POLICY } from '../offline/policy';
import { addressOf, LOOPBACK } from './hosts';
import { turnAway, type RelayServer } from './relay/relay-server';

const pathOf = ({ url = '' }: IncomingMessage): string => url.replace(/\?.*/s, '').slice(1);

/** The site's address as the visitor has it; empty if what they sent is no host's name. */
function siteOf({ headers: { host = '', 'x-forwarded-proto': protocol } }: IncomingMessage): string {
  const isName = /^([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?$/i.test(host);
  return isName ? `${protocol === 'https' ? 'https' : 'http'}://${host}/` : '';
}

/** An invitation names only its room, whose game the relay knows. */
function queryOf({ url = '' }: IncomingMessage, relay: RelayServer): URLSearchParams {
  const query = new URLSearchParams(url.replace(/^[^?]*/, ''));
  const game = relay.gameIn(query.get('room') ?? '');
  if (game) query.set('game', game);
  return query;
}

/** Answers the two requests that a relay changes: its own path and the page. False for any other. */
export function serveRelay(
  folder: string,
  relay: RelayServer,
  request: IncomingMessage,
  reply: ServerResponse,
): boolean {
  const path = pathOf(request);
  if (path === RELAY_PATH) relay.describe(reply);
  else if (path === '' || path === 'index.html') {
    const headers = { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-cache' };
    readFile(join(folder, 'index.html'), 'utf8').then(
      (page) =>
        reply.writeHead(200, headers).end(withPreview(withRelay(page), siteOf(request), queryOf(request, relay))),
      () => reply.writeHead(404).end(),
    );
  } else return false;
  return true;
}

/** Null if the port is in use. */
export async function serveFolder(
  folder: string,
  port: number,
  relay?: RelayServer,
  host = LOOPBACK,
): Promise<Server | null> {
  // `dev` reads the folder on each request, so that a rebuild shows without a restart.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, reply) => {
    reply.setHeader('Content-Security-Policy', POLICY).setHeader('X-Content-Type-Options', 'nosniff');
    if (relay && serveRelay(folder, relay, request, reply)) return;
    // A server may ignore ranges. Nothing on the site needs them, and sirv throws on some and misreads others.
    delete request.headers.range;
    // sirv neither hears a file's errors nor closes it when the browser leaves.
    reply.on('pipe', (file) => {
      file.on('error', () => reply.destroy());
      reply.on('close', () => file.destroy());
    });
    files(request, reply);
  });
  server.on('upgrade', (request, stream, head) =>
    relay && pathOf(request) === RELAY_PATH ? relay.upgrade(request, stream, head) : turnAway(stream, '404 Not Found'),
  );
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return null;
    throw error;
  }
}

export function servesArcade(port: number): Promise<boolean> {
  return fetch(addressOf(port), { redirect: 'error', signal: AbortSignal.timeout(2000) })
    .then(async (reply) => (await reply.text()).includes('<title>Facet Arcade</title>'))
    .catch(() => false);
}
