import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { UsageError } from './usage';

export const LOOPBACK = '127.0.0.1';
/** Adapters of containers, virtual machines and tunnels, which a classroom cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|bridge|u?tun|wg|tailscale)|virtual|vmware/i;

export const isEveryAddress = (host: string): boolean => host === '0.0.0.0' || host === '::';

export const addressOf = (port: number, host = LOOPBACK): string =>
  new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}/`).href;

/** A name or an address in the form that a browser gives it, less an IPv6 address's brackets. */
export function readHost(given: string): string {
  const url = `http://${isIPv6(given) ? `[${given}]` : given}/`;
  const host = URL.canParse(url) ? new URL(url).hostname : '';
  if (!host || new URL(url).href !== `http://${host}/`) {
    throw new UsageError(`--host takes a name or an address of this computer, such as 0.0.0.0, not "${given}"`);
  }
  return host.replace(/^\[|\]$/g, '');
}

export function readOrigin(given: string): string {
  if (!/^https?:\/\//i.test(given) || !URL.canParse(given)) {
    throw new UsageError(`--origin takes a site's address, such as https://arcade.example.org, not "${given}"`);
  }
  return new URL(given).origin;
}

/** The names under which other machines may reach a host, the likeliest first. */
export function reachableHosts(host: string, adapters = networkInterfaces()): string[] {
  if (!isEveryAddress(host)) return [host];
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ ...address, name })))
    .filter(
      ({ internal, family, address }) =>
        !internal && (family === 'IPv4' || (host === '::' && !address.startsWith('fe80'))),
    )
    .map(({ name, family, address }) => ({
      address,
      rank: (VIRTUAL.test(name) ? 4 : 0) + (address.startsWith('169.254.') ? 2 : 0) + (family === 'IPv6' ? 1 : 0),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}
