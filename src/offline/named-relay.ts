import type { Plugin } from 'vite';

/** Of a server's own relay, from its page. */
export const RELAY_PATH = 'relay';

/** Tells a page that its site has a relay. It goes first, so it wins over one that the page was built with. */
export const withRelay = (page: string, address = RELAY_PATH): string =>
  page.replace(
    /<meta charset[^>]*>|<head>(?![^]*<meta charset)/i,
    (tag) => `${tag}\n    <meta name="relay" content="${address}" />`,
  );

/** The WebSocket address of the relay that a static copy is being built for, or null. */
export function namedRelay(given = process.env.FACET_ARCADE_RELAY): URL | null {
  if (!given) return null;
  const url = /^(http|ws)s?:\/\//.test(given) && URL.canParse(given) ? new URL(given.replace(/^http/, 'ws')) : null;
  // The content policy has no way to name any other host.
  if (!url || !/^[\w.-]+$/.test(url.hostname) || url.href !== url.origin + url.pathname) {
    throw new Error(`FACET_ARCADE_RELAY must be an address such as wss://arcade.example.org/relay, not "${given}"`);
  }
  // The address of the relay's own site will do.
  return url.pathname.endsWith('/') ? new URL(RELAY_PATH, url) : url;
}

export const nameRelay: Plugin = {
  name: 'name-relay',
  apply: 'build',
  transformIndexHtml(page) {
    const relay = namedRelay();
    return relay ? withRelay(page, relay.href) : page;
  },
};
