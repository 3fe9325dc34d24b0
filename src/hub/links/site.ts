/** Where other machines find this site, if its server has said so. */
let publicOrigin: string | null = null;

function namedRelay(): URL | null {
  const given = document.querySelector<HTMLMetaElement>('meta[name=relay]')?.content;
  return given ? new URL(given, location.href) : null;
}

/** The relay's WebSocket address, or null where the site has none. */
export function relayAddress(): string | null {
  return namedRelay()?.href.replace(/^http/, 'ws') ?? null;
}

/** The link that somebody else needs for a place on this site, given whole or from its `?` on. */
export function publicLink(address: string): string {
  const { href, origin } = new URL(address, location.href);
  return publicOrigin && origin === location.origin ? publicOrigin + href.slice(origin.length) : href;
}

/** Whether a link opens on this computer alone. */
export function isLocalOnly(link: string): boolean {
  return /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}

/**
 * A page on loopback asks its own relay for the address that others use. The page cannot carry that: it is stored for
 * offline use, and it stays open while the server is started again with another `--host`.
 */
export function watchPublicAddress(): void {
  const relay = namedRelay();
  if (relay?.origin !== location.origin || !isLocalOnly(location.href)) return;
  const ask = (): void =>
    void fetch(relay)
      .then((reply) => reply.json() as Promise<{ address: string | null }>)
      .then(({ address }) => (publicOrigin = address && new URL(address).origin))
      .catch(() => (publicOrigin = null));
  ask();
  addEventListener('focus', ask);
}
