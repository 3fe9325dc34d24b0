import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { RelayServer } from '../../src/cli/relay/relay-server';
import { serveRelay } from '../../src/cli/site-server';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const SOFTWARE_GL = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Shaders are still compiled and checked, but become machine code only if they paint.
  '--disable-angle-features=warmUpPipelineCacheAtLink',
  // The page is put together faster without a GPU than by an emulated one.
  '--disable-gpu-compositing',
];
// Fewer messages pass between processes.
const FEW_PROCESSES = ['--in-process-gpu', '--enable-features=NetworkServiceInProcess2'];
const NO_NETWORK = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];
// The first three load pages of the browser's own for each test, at a second of processor time.
// The flag replaces Playwright's list, so the others repeat what matters of it here.
const UNUSED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
];

/** The first that exists of a chosen path, the named programs and their usual places. */
export function findProgram(chosen, names, usualPlaces = []) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [chosen, ...onPath, ...usualPlaces].find((path) => path && existsSync(path));
}

/** An installed Chrome or Chromium, or else Playwright's own, fetched if need be. */
export function findBrowser() {
  const found = findProgram(process.env.CHROMIUM, NAMES, [...USUAL_PLACES, chromium.executablePath()]);
  if (found) return found;
  execFileSync(process.execPath, ['node_modules/playwright-core/cli.js', 'install', 'chromium'], { stdio: 'inherit' });
  return chromium.executablePath();
}

/** WebGL is drawn in software, so pictures are the same on every machine. */
export function launchBrowser(args = [], executablePath = findBrowser()) {
  return chromium.launch({
    executablePath,
    args: [...SOFTWARE_GL, ...NO_NETWORK, `--disable-features=${UNUSED_FEATURES.join()}`, ...args],
  });
}

/** Chromium without its windows and toolbars, where that is installed: a page then costs a third less to open. */
export function launchTestBrowser(args = []) {
  return launchBrowser([...FEW_PROCESSES, ...args], findProgram(process.env.CHROMIUM, ['chromium-headless-shell']));
}

const BASE = '/some/where/';

/** What a host that compresses would send of the built site for these requests. */
export function gzippedBytes(urls) {
  const paths = new Set(urls.filter((url) => url.startsWith('http')).map((url) => new URL(url).pathname));
  return [...paths].reduce((sum, path) => {
    const bytes = readFileSync(join('dist', path.slice(BASE.length) || 'index.html'));
    return sum + Math.min(bytes.length, gzipSync(bytes).length);
  }, 0);
}

/** Serves a built site under a sub-path, so that every test also shows that it works from one. */
export async function serveSite(folder = 'dist', headers = {}, { relay: hasRelay = false } = {}) {
  const relay = hasRelay ? new RelayServer() : null;
  const files = sirv(folder, { dev: true });
  const server = createServer((request, reply) => {
    if (!request.url.startsWith(BASE)) return void reply.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    reply.setHeaders(new Map(Object.entries(headers)));
    if (!relay || !serveRelay(folder, relay, request, reply)) files(request, reply);
  });
  if (relay) server.on('upgrade', (...given) => relay.upgrade(...given));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${BASE}`,
    relay,
    close() {
      relay?.close();
      server.close().closeAllConnections();
    },
  };
}
