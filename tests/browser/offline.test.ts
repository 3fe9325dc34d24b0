import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { findBrowser } from '../support/browser';
import { GAME_IDS, useSite } from '../support/site';

const visit = useSite();
const WITH_WORKER = { serviceWorkers: 'allow', viewport: { width: 320, height: 200 } };
const [OLD, NEW] = ['dist', mkdtempSync(join(tmpdir(), 'facet-arcade-'))];
const filesOf = (folder) => readdirSync(`${folder}/assets`).map((name) => `assets/${name}`);

// A word changed in the entry chunk renames every chunk that imports it.
beforeAll(async () => {
  vi.stubEnv('NODE_ENV', 'production');
  const transform = (code, id) => (id.endsWith('src/main.ts') ? `${code}\nwindow.isNew = true;` : null);
  await build({ logLevel: 'silent', build: { outDir: NEW }, plugins: [{ name: 'next-release', transform }] });
  vi.unstubAllEnvs();
});
afterAll(() => rmSync(NEW, { recursive: true }));

/** A static host with no HTTP caching. `locate` gives a path's folder and its path in there, or null when it is down. */
async function host(locate) {
  const self = { locate, requests: [] };
  const server = createServer((request, reply) => {
    const path = request.url.slice(1).replace(/\?.*/, '');
    const place = self.locate(path);
    self.requests.push(path);
    if (!place) return void request.destroy();
    // Many hosts do so.
    if (path.endsWith('index.html')) return void reply.writeHead(301, { location: './' }).end();
    request.url = `/${place[1]}`;
    sirv(place[0], { dev: true, single: true, ignores: false })(request, reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(self, { url: `http://127.0.0.1:${server.address().port}/` });
}

const isNew = ({ page }) => page.evaluate(() => window.isNew ?? false).catch(() => 'loading');
const cacheCount = ({ page }) => page.evaluate(async () => (await caches.keys()).length);
const controlled = ({ page }) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
    .toBe(new URL('sw.js', page.url()).href);

/** Has the page look for an update, as it does when the network comes back, and gives how the new worker ended. */
async function update({ page }) {
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    window.found = null;
    registration.onupdatefound = () => (window.found ??= registration.installing);
  });
  const look = () => page.evaluate(() => window.found?.state ?? String(dispatchEvent(new Event('online'))));
  await expect.poll(look, { interval: 250 }).toMatch(/activated|redundant/);
  return look();
}

test('after one visit everything works with no network, beside another copy on the same host', async () => {
  const server = await host((path) => (path.startsWith('a/b/') ? [NEW, path.slice(4)] : [OLD, path]));
  const noteTimes = (page) =>
    page.addInitScript(() => {
      const [{ register }, { clear }] = [ServiceWorkerContainer.prototype, WebGL2RenderingContext.prototype];
      WebGL2RenderingContext.prototype.clear = function (mask) {
        window.drewAt ??= performance.now();
        clear.call(this, mask);
      };
      ServiceWorkerContainer.prototype.register = function (...given) {
        window.registeredAt ??= performance.now();
        return register.apply(this, given);
      };
    });
  const outer = await visit(`${server.url}?game=snake&quality=low`, { ...WITH_WORKER, before: noteTimes });
  await controlled(outer);
  expect(await outer.page.evaluate(() => registeredAt - drewAt)).toBeGreaterThan(2000);
  const inner = await visit(`${server.url}a/b/?game=snake&quality=low`, { beside: outer });
  await controlled(inner);

  server.locate = () => null;
  await inner.page.reload();
  await expect.poll(() => inner.game().catch(() => null)).toBe('snake');
  expect([await isNew(inner), await inner.messages()]).toEqual([true, '']);
  await inner.page.close();

  const site = await visit(`${server.url}index.html?game=connect4&mode=computer&quality=low&any=thing#here`, {
    beside: outer,
  });
  await site.press('Space');
  await expect.poll(async () => (await site.state()).moves.length).toBe(2);
  expect([await isNew(site), site.page.workers().length]).toEqual([false, 1]);
  for (const [id, options] of [...GAME_IDS.map((id) => [id]), ['maze', { edit: true }], ['maze', { lens: 'unlit' }]]) {
    await site.open(id, options);
    expect([await site.game(), await site.messages()]).toEqual([id, '']);
  }
  const answers = (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status));
  expect(new Set(await site.page.evaluate(answers, filesOf(OLD)))).toEqual(new Set([200]));
});

test('Chromium finds it installable from a sub-path', async () => {
  const server = await host((path) => [OLD, path.slice('a/b/'.length)]);
  // Nothing can be installed from an ordinary test context, which is a private window.
  const context = await chromium.launchPersistentContext('', {
    executablePath: findBrowser(),
    args: ['--disable-3d-apis'],
  });
  onTestFinished(() => context.close());
  const [page] = context.pages();
  await page.goto(`${server.url}a/b/?game=snake`);
  const devTools = await context.newCDPSession(page);
  expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { errors, manifest } = await devTools.send('Page.getAppManifest');
  expect([errors, manifest.id, manifest.startUrl]).toEqual([[], `${server.url}a/b/`, `${server.url}a/b/`]);
});

test('an update waits for a whole deployment, leaves open games alone, and arrives at the menu', async () => {
  const server = await host((path) => [OLD, path]);
  const address = `${server.url}?game=snake&quality=low`;
  const old = await visit(address, WITH_WORKER);
  await controlled(old);
  await old.open('snake', { seed: 1 });
  await old.step(10);
  const state = await old.state();

  // The host answers with its page for the chunk that it does not have yet; then it is the page that lags behind.
  for (const isLate of [(path) => path.startsWith('assets/maze-'), (path) => path === '']) {
    server.locate = (path) => [isLate(path) ? OLD : NEW, path];
    expect([await update(old), await cacheCount(old)], String(isLate)).toEqual(['redundant', 1]);
    // A try that is still under way could collect a whole release across two states of the host.
    server.locate = (path) => [OLD, path];
    await old.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => old.page.evaluate(async () => (await navigator.serviceWorker.ready).installing)).toBe(null);
  }
  server.locate = (path) => [path.startsWith('assets/maze-') ? OLD : NEW, path];
  const other = await visit(address, { beside: old });
  expect([await isNew(other), await other.game()]).toEqual([false, 'snake']);

  [server.locate, server.requests] = [(path) => [NEW, path], []];
  await expect
    .poll(() => old.page.evaluate(() => (dispatchEvent(new Event('online')), document.body.innerText)))
    .toMatch(/new version/);
  expect([await isNew(old), await old.state()]).toEqual([false, state]);
  const wasFetched = (name) => server.requests.some((path) => path.startsWith(`assets/${name}-`));
  expect([wasFetched('maze'), wasFetched('three')]).toEqual([true, false]);
  await other.page.reload();
  expect(await isNew(other)).toBe(true);

  expect(
    existsSync(
      join(
        NEW,
        filesOf(OLD).find((path) => path.startsWith('assets/maze-')),
      ),
    ),
  ).toBe(false);
  await other.page.locator('.run').waitFor({ state: 'attached' });
  await old.open('maze');
  expect([await old.game(), await isNew(old), await cacheCount(old)]).toEqual(['maze', false, 2]);

  await other.page.close();
  await old.press('Escape');
  await expect.poll(() => isNew(old)).toBe(true);
  await expect.poll(() => cacheCount(old)).toBe(1);

  await old.open('snake');
  await old.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await old.page.reload();
  await expect.poll(() => cacheCount(old), { message: 'a cache that was emptied is filled again' }).toBe(1);
});

test('the page’s policy stops foreign code, and a refused registration is not the player’s problem', async () => {
  const refuse = (page) =>
    page.addInitScript(() => {
      navigator.serviceWorker.register = () => ((window.wasAsked = true), Promise.reject(new Error('refused')));
    });
  const expected = /Content Security Policy|Trusted/;
  const site = await visit('game=snake&quality=low', { ...WITH_WORKER, before: refuse, expected });
  const stopped = await site.page.evaluate(async () => {
    const directives = [];
    addEventListener('securitypolicyviolation', (event) => directives.push(event.effectiveDirective));
    // DevTools may evaluate text in its own task.
    await new Promise((resume) => setTimeout(resume));
    const attempts = [
      () => (document.body.innerHTML = '<b>'),
      () => new Worker('../elsewhere.js'),
      () => window.eval('1'),
      () => document.body.setAttribute('style', 'color: red'),
    ];
    const outcomes = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    while (!directives.includes('style-src-attr')) await new Promise((resume) => setTimeout(resume));
    return outcomes.map(({ status }) => status === 'rejected');
  });
  expect(stopped).toEqual([true, true, true, false]);
  await expect.poll(() => site.page.evaluate(() => window.wasAsked)).toBe(true);
  expect(await site.messages()).toBe('');
});
