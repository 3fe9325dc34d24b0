// Built into `sw.js` as a classic script, so it may import nothing but types.
import type { Release, Standing } from './release';

/** The build puts it before this code. */
declare const RELEASE: Release;

// TypeScript cannot load a worker's library beside the DOM's, so the little that is used is declared here.
interface Tab {
  url: string;
  postMessage(standing: Standing): void;
}
interface Events {
  install: object;
  activate: object;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  message: { data: unknown; source: Tab };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: boolean }): Promise<Tab[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const PAGE = 'index.html';
/** Names in here hold a digest of the content, so one name is the same file in every release. */
const HASHED = 'assets/';
const { scope } = self.registration;
/** Caches belong to the whole host, where another copy of the site may keep its own. */
const CACHE_PREFIX = `facet-arcade ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

/** The path within the site, or null for an address that is not ours. */
function pathOf(url: string): string | null {
  if (!url.startsWith(scope)) return null;
  const path = url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
  return path === PAGE || path.startsWith(HASHED) || Object.hasOwn(RELEASE.files, path) ? path : null;
}

async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** A hashed file may come from any release that is kept, which is how an old tab still finds its own. */
async function findStored(path: string): Promise<Response | undefined> {
  const look = (cacheName: string): Promise<Response | undefined> =>
    caches.match(scope + path, { cacheName, ignoreVary: true });
  const own = await look(CACHE);
  if (own || !path.startsWith(HASHED)) return own;
  return (await Promise.all((await otherCaches()).map(look))).find(Boolean);
}

/** Rejects unless the host sends this release's very file. */
async function download(path: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(scope + path, { cache, integrity: RELEASE.files[path] ?? '', priority: 'low' });
  const body = await response.blob();
  // Some hosts add to a page, so it is known by its stamp instead of by a digest.
  const isRight = response.ok && (path !== PAGE || (await body.text()).includes(RELEASE.id));
  if (!isRight) throw new Error(`${path} is not of release ${RELEASE.id}`);
  // Made anew, since a response that came through a redirect may not answer a navigation.
  return new Response(body, { headers: response.headers });
}

/** Stores the whole release, or nothing. The page goes in last, so a release that has it is complete. */
async function store(): Promise<void> {
  const paths = [...Object.keys(RELEASE.files), PAGE];
  const obtain = async (path: string): Promise<Response> =>
    (await findStored(path)) ?? download(path, 'force-cache').catch(() => download(path, 'reload'));
  const responses = await Promise.all(paths.map(obtain));
  const cache = await caches.open(CACHE);
  for (const [index, path] of paths.entries()) await cache.put(scope + path, responses[index]!);
}

async function dropOtherReleases(): Promise<void> {
  const names = await otherCaches();
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  const mayBeNeeded = installing || waiting || tabs.filter(({ url }) => pathOf(url) === PAGE).length > 1;
  if (!mayBeNeeded) await Promise.all(names.map((name) => caches.delete(name)));
}

async function answer(tab: Tab, release: unknown): Promise<void> {
  // Another program on the host may have emptied the caches.
  if (!(await findStored(PAGE))) await store();
  tab.postMessage(release === RELEASE.id ? 'current' : 'outdated');
  if (release === RELEASE.id) await dropOtherReleases();
}

// It can take over at once, because open tabs go on getting the files of their own release.
self.addEventListener('install', (event) => event.waitUntil(store().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.method === 'GET' ? pathOf(request.url) : null;
  if (path === null) return;
  const stored = findStored(path).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});

self.addEventListener('message', (event) => {
  if (pathOf(event.source.url) === PAGE) event.waitUntil(answer(event.source, event.data).catch(() => {}));
});
