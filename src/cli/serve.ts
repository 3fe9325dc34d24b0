import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';
import { takePorts, type Outlet } from './ports';
import { RelayServer } from './relay/relay-server';
import { addressOf, serveFolder } from './site-server';
import { UsageError } from './usage';

const USUAL_PORT = 4747;
const PORTS = Array.from({ length: 10 }, (_, index) => USUAL_PORT + index);

async function takeChosenPort(serveOn: (port: number) => Promise<Server | null>, port: number): Promise<Outlet[]> {
  const server = await serveOn(port);
  if (!server) throw new Error(`port ${port} is in use: choose another with --port`);
  return [{ port: (server.address() as AddressInfo).port, server }];
}

export async function serve(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { port: { type: 'string' }, 'no-open': { type: 'boolean' } } });
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) < 2 ** 16)) {
    throw new UsageError(`--port must be a whole number from 0 to 65535, not "${values.port}"`);
  }
  // The command is built into dist/cli, beside the site.
  const site = fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url));
  const relay = new RelayServer();
  const serveOn = (port: number): Promise<Server | null> => serveFolder(site, port, relay);
  const [first, ...others] = await (values.port === undefined
    ? takePorts(serveOn, PORTS, join(homedir(), '.facet-arcade-ports'))
    : takeChosenPort(serveOn, Number(values.port)));
  if (!first) throw new Error(`ports ${USUAL_PORT} to ${PORTS.at(-1)} are in use: choose another with --port`);

  const address = addressOf(first.port);
  console.log(`Facet Arcade is at ${address} (${first.server ? 'Ctrl+C stops it' : 'it was running already'})`);
  if (values.port === undefined && first.port !== USUAL_PORT) {
    console.error(`Another program has port ${USUAL_PORT}. What you saved there will be back once it is free.`);
  }
  for (const { port } of others) {
    console.error(`What you saved while port ${USUAL_PORT} was busy is at ${addressOf(port)} (export it, to merge).`);
  }
  if (!values['no-open']) await open(address).catch(() => console.error('No browser could be opened.'));
  return 0;
}
