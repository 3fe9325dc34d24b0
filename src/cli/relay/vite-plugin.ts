import type { Plugin } from 'vite';
import { nameRelay, RELAY_PATH, withRelay } from '../../offline/named-relay';
import { RelayServer } from './relay-server';

/** Gives the development server a relay, and a built page the one that `FACET_ARCADE_RELAY` names. */
export function relay(): Plugin[] {
  const serveRelay: Plugin = {
    name: 'serve-relay',
    apply: 'serve',
    configureServer(vite) {
      const { httpServer, config } = vite;
      // Vitest has none.
      if (!httpServer) return;
      const path = config.base + RELAY_PATH;
      const server = new RelayServer();
      server.publicAddress = () => vite.resolvedUrls?.network[0] ?? null;
      vite.middlewares.use((request, reply, next) => (request.url === path ? server.describe(reply) : next()));
      // Vite takes the upgrades that are its own.
      httpServer.on(
        'upgrade',
        (request, stream, head) => request.url === path && server.upgrade(request, stream, head),
      );
      httpServer.on('close', () => server.close());
    },
    transformIndexHtml: (page) => withRelay(page),
  };
  return [serveRelay, nameRelay];
}
