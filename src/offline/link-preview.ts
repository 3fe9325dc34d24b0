import type { Plugin } from 'vite';
import GAMES from './previewed-games.json' with { type: 'json' };

/** Of the pictures, which only other sites fetch. */
export const PREVIEW_FOLDER = 'previews/';
export const PREVIEW_SIZE = { width: 960, height: 504 };

const NAME = 'Facet Arcade';
const TAGS = /<!-- preview -->[^]*<!-- \/preview -->/;
const SITE = /<meta name="site" content="([^"]*)"/;
const WORDS = {
  site: {
    en: 'Classic games as little 3D worlds, in your browser.',
    fr: 'Des jeux classiques en petits mondes 3D, dans votre navigateur.',
  },
  room: { en: 'Join my game', fr: 'Rejoignez ma partie' },
  class: { en: 'Follow my class', fr: 'Suivez mon cours' },
  daily: { en: 'Daily challenge', fr: 'Défi du jour' },
};

const escaped = (words: string): string => words.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A query only chooses among these words and pictures. Nothing of it is written into the page. */
function tags(site: string, query: URLSearchParams): string {
  const language = query.get('lang') === 'fr' ? 'fr' : 'en';
  const [id = 'menu', game] = Object.entries(GAMES).find(([each]) => each === query.get('game')) ?? [];
  const occasion = (['room', 'class', 'daily'] as const).find((name) => query.get(name));
  const title = [occasion && WORDS[occasion][language], game?.title[language], NAME];
  const properties = {
    'og:type': 'website',
    'og:title': title.filter(Boolean).join(' · '),
    'og:description': (game?.tagline ?? WORDS.site)[language],
    ...(site && {
      'og:image': `${site}${PREVIEW_FOLDER}${id}.jpg`,
      'og:image:width': String(PREVIEW_SIZE.width),
      'og:image:height': String(PREVIEW_SIZE.height),
    }),
  };
  return [
    '<!-- preview -->',
    ...Object.entries(properties).map(([name, value]) => `<meta property="${name}" content="${escaped(value)}" />`),
    `<meta name="twitter:card" content="${site ? 'summary_large_image' : 'summary'}" />`,
    '<!-- /preview -->',
  ].join('\n    ');
}

/**
 * Gives a page the title and picture that a chat shows for a link to it. Crawlers run no script and want the picture's
 * whole address, so there is none where `site` is empty. The address that the page was built with wins.
 */
export function withPreview(page: string, site: string, query = new URLSearchParams()): string {
  return page.replace(TAGS, () => tags(SITE.exec(page)?.[1] ?? site, query));
}

/** The address, with its final slash, of the site that a static copy is being built for; empty if none is named. */
export function namedSite(given = process.env.FACET_ARCADE_SITE): string {
  if (!given) return '';
  const url = /^https?:\/\//.test(given) && URL.canParse(given) ? new URL(given) : null;
  if (!url || url.href !== url.origin + url.pathname || /["&]/.test(url.href)) {
    throw new Error(`FACET_ARCADE_SITE must be an address such as https://www.example.org/arcade/, not "${given}"`);
  }
  return url.href.replace(/\/?$/, '/');
}

export const previewLinks: Plugin = {
  name: 'preview-links',
  apply: 'build',
  transformIndexHtml(page) {
    const site = namedSite();
    const named = page.replace(TAGS, (found) =>
      site ? `<meta name="site" content="${site}" />\n    ${found}` : found,
    );
    return withPreview(named, site);
  },
};
