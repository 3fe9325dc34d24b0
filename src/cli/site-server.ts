import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import sirv from 'sirv';
import { POLICY } from '../offline/policy';

const HOST = '127.0.0.1';

export const addressOf = (port: number): string => `http://${HOST}:${port}/`;

/** Null if the port is in use. */
export async function serveFolder(folder: string, port: number): Promise<Server | null> {
  // `dev` reads the folder on each request, so that a rebuild shows without a restart.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, reply) => {
    reply.setHeader('Content-Security-Policy', POLICY).setHeader('X-Content-Type-Options', 'nosniff');
    // A server may ignore ranges. Nothing on the site needs them, and sirv throws on some and misreads others.
    delete request.headers.range;
    // sirv neither hears a file's errors nor closes it when the browser leaves.
    reply.on('pipe', (file) => {
      file.on('error', () => reply.destroy());
      reply.on('close', () => file.destroy());
    });
    files(request, reply);
  });
  try {
    await once(server.listen(port, HOST), 'listening');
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
