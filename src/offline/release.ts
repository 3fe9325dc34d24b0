/** One build of the site, as its service worker knows it. */
export interface Release {
  /** A digest of every file. The page carries it too, in `<meta name="release">`. */
  id: string;
  /** By path, the integrity digest of every file but the page. */
  files: Record<string, string>;
}

/** The worker's answer to a page that has sent the id of its own release. */
export type Standing = 'current' | 'outdated';
