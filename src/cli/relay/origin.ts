import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

/**
 * Whether a connection may use the relay. Any site can point its own name at this machine (DNS rebinding), so a page
 * counts as the relay's own only under an address, or under a name that is this machine's.
 */
export function isTrusted({ origin, host }: IncomingHttpHeaders, origins: readonly string[]): boolean {
  // Every browser sends it, so this is a program, which could claim any.
  if (origin === undefined || origins.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  const machine = hostname().toLowerCase();
  const isOwnName = ['localhost', machine, `${machine}.local`].includes(page.hostname);
  return page.host === host && (isOwnName || isIP(page.hostname.replace(/^\[|\]$/g, '')) !== 0);
}
