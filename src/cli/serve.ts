import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';
import sirv from 'sirv';
import { POLICY } from '../offline/policy';
import { UsageError } from './usage';

/** Browsers keep scores apart by port, so the same one is used whenever it is free. */
const USUAL_PORT = 4747;
const HOST = '127.0.0.1';

export async function serve(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { port: { type: 'string' }, 'no-open': { type: 'boolean' } } });
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) < 2 ** 16)) {
    throw new UsageError(`--port must be a whole number from 0 to 65535, not "${values.port}"`);
  }
  // The command is built into dist/cli, beside the site.
  const site = fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url));
  // `dev` reads the folder on each request, so that a rebuild shows without a restart.
  const files = sirv(site, { dev: true, etag: true });
  const server = createServer((request, reply) => {
    reply.setHeader('Content-Security-Policy', POLICY).setHeader('X-Content-Type-Options', 'nosniff');
    files(request, reply);
  });
  const listen = (port: number): Promise<unknown> => once(server.listen(port, HOST), 'listening');

  await listen(Number(values.port ?? USUAL_PORT)).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    if (values.port !== undefined) throw new Error(`port ${values.port} is in use: choose another with --port`);
    console.error(`Port ${USUAL_PORT} is in use. Scores and settings stored there will not show on this one.`);
    return listen(0);
  });
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(`Facet Arcade is at ${address} (Ctrl+C stops it)`);
  if (!values['no-open']) await open(address).catch(() => console.error('No browser could be opened.'));
  return 0;
}
