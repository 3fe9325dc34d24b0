/** The relay's WebSocket address, or null where the site has none. */
export function relayAddress(): string | null {
  const given = document.querySelector<HTMLMetaElement>('meta[name=relay]')?.content;
  return given ? new URL(given, location.href).href.replace(/^http/, 'ws') : null;
}

/** The link that somebody else needs for a place on this site, given from its `?` on. */
export function publicLink(address: string): string {
  return new URL(address, location.href).href;
}

/** Whether a link opens on this computer alone. */
export function isLocalOnly(link: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
}
