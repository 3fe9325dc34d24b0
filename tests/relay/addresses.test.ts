import { afterEach, expect, test, vi } from 'vitest';
import { addressOf, reachableHosts, readHost, readOrigin } from '../../src/cli/hosts';
import { isTrusted } from '../../src/cli/relay/origin';
import { isLocalOnly, publicLink, relayAddress, watchPublicAddress } from '../../src/hub/links/site';
import { namedRelay, nameRelay } from '../../src/offline/named-relay';
import { POLICY } from '../../src/offline/policy';
import { offline } from '../../src/offline/vite-plugin';

afterEach(() => vi.unstubAllGlobals().unstubAllEnvs());

test.each([
  [undefined, '127.0.0.1:4747', true],
  ['http://127.0.0.1:4747', '127.0.0.1:4747', true],
  ['http://localhost:4747', 'localhost:4747', true],
  ['http://192.0.2.7:4747', '192.0.2.7:4747', true],
  ['http://[::1]:4747', '[::1]:4747', true],
  ['https://named.example', '127.0.0.1:4747', true],
  ['http://named.example', '127.0.0.1:4747', false],
  ['http://127.0.0.1:8000', '127.0.0.1:4747', false],
  ['https://other.example', '127.0.0.1:4747', false],
  ['http://rebound.example:4747', 'rebound.example:4747', false],
  ['null', '127.0.0.1:4747', false],
  ['', '127.0.0.1:4747', false],
])('a page of %s may use the relay at %s: %s', (origin, host, isLet) => {
  expect(isTrusted({ origin, host }, [readOrigin('https://Named.example/arcade/')])).toBe(isLet);
});

test('a host is read as a browser would', () => {
  expect(['Desk.Example', '[::1]', '0:0::0', '0'].map(readHost)).toEqual(['desk.example', '::1', '::', '0.0.0.0']);
  for (const wrong of ['', 'desk:81', 'http://desk', 'a b', 'desk/x']) expect(() => readHost(wrong)).toThrow('--host');
  expect(addressOf(4747, '2001:db8::1')).toBe('http://[2001:db8::1]:4747/');
});

test("of all addresses, the network's own comes first", () => {
  const one = (address, internal = false) => ({ address, internal, family: address.includes(':') ? 'IPv6' : 'IPv4' });
  const adapters = {
    lo: [one('127.0.0.1', true)],
    docker0: [one('172.17.0.1')],
    wlan0: [one('fe80::1'), one('2001:db8::1'), one('192.0.2.7')],
  };
  expect(reachableHosts('0.0.0.0', adapters)).toEqual(['192.0.2.7', '172.17.0.1']);
  expect(reachableHosts('::', adapters)).toEqual(['192.0.2.7', '2001:db8::1', '172.17.0.1']);
});

function openPage(href, relay) {
  const page = { address: 'http://192.0.2.7:4747/', asked: 0 };
  vi.stubGlobal('location', new URL(href));
  vi.stubGlobal('document', { querySelector: () => relay && { content: relay } });
  vi.stubGlobal('addEventListener', (_, listener) => (page.focus = listener));
  vi.stubGlobal('fetch', async () => (page.asked++, { json: async () => page }));
  watchPublicAddress();
  return page;
}

test('links follow the address of the server as it now runs', async () => {
  const page = openPage('http://127.0.0.1:4747/?game=maze', 'relay');
  const link = () => publicLink('?game=snake#level=x');
  await vi.waitFor(() => expect(link()).toBe('http://192.0.2.7:4747/?game=snake#level=x'), { interval: 1 });
  expect([publicLink(link()), isLocalOnly(link()), relayAddress()]).toEqual([
    link(),
    false,
    'ws://127.0.0.1:4747/relay',
  ]);
  page.address = null;
  page.focus();
  await vi.waitFor(() => expect(isLocalOnly(link())).toBe(true), { interval: 1 });
});

test.each([undefined, 'wss://relay.example/relay'])(
  'a static copy with the relay %s asks nothing as it opens',
  (relay) => {
    expect([openPage('http://127.0.0.1:8000/', relay).asked, relayAddress()]).toEqual([0, relay ?? null]);
  },
);

test('a build names a relay only when it is given one, and its policy gains just that origin', () => {
  const build = () => nameRelay.transformIndexHtml(offline.transformIndexHtml('<head><meta charset="utf-8" />'));
  vi.stubEnv('FACET_ARCADE_RELAY', '');
  expect(build()).toContain(POLICY);
  expect(build()).not.toContain('relay');
  vi.stubEnv('FACET_ARCADE_RELAY', 'https://relay.example');
  expect(build()).toContain('<meta name="relay" content="wss://relay.example/relay" />');
  expect(build()).toContain(POLICY.replace("connect-src 'self'", "connect-src 'self' wss://relay.example"));
  for (const wrong of ['relay.example', 'ftp://a', 'wss://a;b', 'wss://me:secret@a', 'wss://a/?"']) {
    expect(() => namedRelay(wrong)).toThrow('FACET_ARCADE_RELAY');
  }
});
