import { readFile, writeFile } from 'node:fs/promises';
import type { Server } from 'node:http';
import { servesArcade } from './site-server';

export interface Outlet {
  port: number;
  /** Null where another run of the command serves the site already. */
  server: Server | null;
}

/**
 * Browsers keep what is saved apart by port. So a spare port that once stood in for the usual one is noted in `record`,
 * and is served again on every later run. Returns all that are served, the one to open first.
 */
export async function takePorts(
  serveOn: (port: number) => Promise<Server | null>,
  ports: readonly number[],
  record: string,
): Promise<Outlet[]> {
  const [usual, ...spares] = ports;
  const noted = (await readFile(record, 'utf8').catch(() => '')).split('\n').map(Number);
  const used = spares.filter((port) => noted.includes(port));
  const outlets: Outlet[] = [];
  const take = async (port: number): Promise<void> => {
    const server = await serveOn(port);
    if (server || (await servesArcade(port))) outlets.push({ port, server });
  };

  for (const port of [usual!, ...used]) await take(port);
  for (const port of spares.filter((spare) => !used.includes(spare))) {
    if (outlets.length > 0) break;
    await take(port);
    if (outlets.length === 0) continue;
    await writeFile(record, `${[...used, port].join('\n')}\n`).catch(() =>
      console.error(`Port ${port} could not be noted in ${record}. To come back to it, use --port ${port}.`),
    );
  }
  return outlets;
}
