import { lookup } from 'node:dns/promises';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, styleText } from 'node:util';
import open from 'open';
import { renderUnicodeCompact } from 'uqr';
import { addressOf, isEveryAddress, LOOPBACK, reachableHosts, readHost, readOrigin } from './hosts';
import { takePorts, type Outlet } from './ports';
import { memoryLogs } from './relay/logs';
import { redisLogs } from './relay/redis-logs';
import { Relay } from './relay/relay';
import { RelayServer } from './relay/relay-server';
import { serveFolder, servesArcade } from './site-server';
import { complain } from './terminal';
import { UsageError } from './usage';

const USUAL_PORT = 4747;
const PORTS = Array.from({ length: 10 }, (_, index) => USUAL_PORT + index);
const MOST_NAMED_ORIGINS = 10;
const OPTIONS = {
  port: { type: 'string' },
  'no-open': { type: 'boolean' },
  host: { type: 'string' },
  origin: { type: 'string', multiple: true },
  redis: { type: 'string' },
} as const;

const portOf = (server: Server): number => (server.address() as AddressInfo).port;

/** Loopback is served in any case, since the browser keeps this computer's scores and levels under that address. */
async function serveBoth(site: string, port: number, relay: RelayServer, host: string): Promise<Server | null> {
  if (host === LOOPBACK) return serveFolder(site, port, relay);
  // Some systems would let this share the port with a run that has loopback alone.
  if (isEveryAddress(host)) return port && (await servesArcade(port)) ? null : serveFolder(site, port, relay, host);
  const local = await serveFolder(site, port, relay);
  if (!local) return null;
  let other: Server | null = null;
  try {
    const { address } = await lookup(host);
    if (address === LOOPBACK) return (other = local);
    other = await serveFolder(site, portOf(local), relay, address);
    return other && local.on('close', () => other!.close());
  } catch (error) {
    const isForeign = /^(EADDRNOTAVAIL|ENOTFOUND|EAI_AGAIN)$/.test((error as NodeJS.ErrnoException).code ?? '');
    throw isForeign
      ? new Error(`${host} is not an address of this computer: --host 0.0.0.0 takes all that are`)
      : error;
  } finally {
    if (!other) local.close();
  }
}

async function takeOutlets(serveOn: (port: number) => Promise<Server | null>, port?: string): Promise<Outlet[]> {
  if (port === undefined) {
    const outlets = await takePorts(serveOn, PORTS, join(homedir(), '.facet-arcade-ports'));
    if (outlets.length > 0) return outlets;
    throw new Error(`ports ${USUAL_PORT} to ${PORTS.at(-1)} are in use: choose another with --port`);
  }
  const server = await serveOn(Number(port));
  if (!server) throw new Error(`port ${port} is in use: choose another with --port`);
  return [{ port: portOf(server), server }];
}

function invite([address, ...others]: readonly string[]): void {
  if (!address) return complain('This computer is on no network yet, so nobody else can reach it.');
  // A camera needs light on dark here, whatever the terminal's own colours.
  const paint = (line: string): string => (process.stdout.isTTY ? styleText(['whiteBright', 'bgBlack'], line) : line);
  const code = renderUnicodeCompact(address, { border: 2 }).split('\n').map(paint).join('\n');
  console.log(`Others can open ${address}, and copied links lead there.\n${code}`);
  if (others.length > 0) console.log(`It is also at ${others.join(' and ')}. To use one in links, give it to --host.`);
}

/** A browser does not tell a page why its connection failed, so only the terminal can. */
function explainRefusals(relay: RelayServer): void {
  const named = new Set<string>();
  relay.onUntrusted = (origin) => {
    // Nothing that a shell would act on is offered for pasting.
    if (named.has(origin) || named.size >= MOST_NAMED_ORIGINS || !/^https?:\/\/[\w.:-]{1,200}$/.test(origin)) return;
    named.add(origin);
    complain(`A page of ${origin} was refused the relay. If that site is yours, add --origin ${origin}`);
  };
}

export async function serve(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: OPTIONS });
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) < 2 ** 16)) {
    throw new UsageError(`--port must be a whole number from 0 to 65535, not "${values.port}"`);
  }
  if (values.redis !== undefined && !(/^rediss?:\/\/./.test(values.redis) && URL.canParse(values.redis))) {
    throw new UsageError('--redis takes an address such as redis://127.0.0.1:6379');
  }
  const host = readHost(values.host ?? LOOPBACK);
  const origins = (values.origin ?? []).map(readOrigin);
  // The command is built into dist/cli, beside the site.
  const site = fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url));
  const relay = new RelayServer(new Relay(values.redis ? await redisLogs(values.redis, complain) : memoryLogs()));
  const outlets = await takeOutlets((port) => serveBoth(site, port, relay, host), values.port).catch(
    (error: unknown) => {
      relay.close();
      throw error;
    },
  );
  const [first, ...others] = outlets as [Outlet, ...Outlet[]];
  const address = addressOf(first.port);
  if (!first.server && (values.host ?? values.origin ?? values.redis)) {
    relay.close();
    for (const { server } of others) server?.close();
    throw new Error(`it is running already at ${address}: stop that with Ctrl+C, and run this again`);
  }

  // Asked anew each time, since a laptop changes networks.
  const publicAddresses = (): string[] => reachableHosts(host).map((each) => addressOf(first.port, each));
  relay.origins = [...origins, new URL(addressOf(first.port, host)).origin];
  explainRefusals(relay);
  console.log(`Facet Arcade is at ${address} (${first.server ? 'Ctrl+C stops it' : 'it was running already'})`);
  if (host !== LOOPBACK) {
    relay.publicAddress = () => publicAddresses()[0] ?? null;
    invite(publicAddresses());
  }
  if (values.port === undefined && first.port !== USUAL_PORT) {
    console.error(`Another program has port ${USUAL_PORT}. What you saved there will be back once it is free.`);
  }
  for (const { port } of others) {
    console.error(`What you saved while port ${USUAL_PORT} was busy is at ${addressOf(port)} (export it, to merge).`);
  }
  if (!values['no-open']) await open(address).catch(() => console.error('No browser could be opened.'));
  return 0;
}
