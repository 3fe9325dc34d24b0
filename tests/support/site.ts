import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { games as GAMES } from '../../src/games';
import { launchTestBrowser, serveSite } from './browser';
import { spareFrames } from './frame-clock';
import { watchGl } from './gl-watch';

export const GAME_IDS = Object.keys(GAMES);

function drive(page) {
  return {
    page,
    open: (id, options = {}) =>
      page.evaluate(([game, given]) => hub.open(game, { paused: true, ...given }), [id, options]),
    step: (ticks) => page.evaluate((count) => hub.step(count), ticks),
    set: (view) => page.evaluate((given) => hub.set(given), view),
    state: () => page.evaluate(() => hub.state()),
    status: () => page.evaluate(() => hub.status()),
    stats: () => page.evaluate(() => hub.stats()),
    game: () => page.evaluate(() => hub.status().game),
    screen: () => page.evaluate(() => document.querySelector('.card')?.dataset.screen ?? 'play'),
    messages: () => page.locator('.messages').innerText(),
    link: () => Object.fromEntries(new URL(page.url()).searchParams),
    press: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    frames: (count) =>
      page.evaluate(async (left) => {
        while (left-- > 0) await new Promise(requestAnimationFrame);
      }, count),
    /** The canvas alone, freshly drawn. */
    picture: async () => {
      const url = await page.evaluate(() => {
        const { paints } = gl;
        gl.paints = true;
        hub.step(0);
        gl.paints = paints;
        return document.querySelector('canvas').toDataURL();
      });
      return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
    },
    /** The lil-gui row with this label. */
    row: (label) =>
      page
        .locator('.lil-controller', { has: page.getByText(label, { exact: true }) })
        .filter({ visible: true })
        .first(),
    unfold: (title) => page.locator('.lil-gui').getByRole('button', { name: title }).first().click(),
  };
}

export function differingPixels(a, b) {
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) if (a.data.readUInt32LE(at) !== b.data.readUInt32LE(at)) count++;
  return count;
}

/** Gives a test file a browser and the built site. A page error, a WebGL warning or a request to another host fails its test. */
export function useSite(folder = inject('testSite'), { relay = false } = {}) {
  let browser, server;
  let contexts = [];
  let problems = [];
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchTestBrowser(), serveSite(folder, {}, { relay })]);
  });
  afterEach(async () => {
    const seen = problems;
    await Promise.all(contexts.map((context) => context.close()));
    [contexts, problems] = [[], []];
    expect(seen).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  return async function visit(
    query,
    { before, beside, expected = /^$/, wait = true, paints = false, ...options } = {},
  ) {
    const context =
      beside?.page.context() ??
      (await browser.newContext({ viewport: { width: 720, height: 450 }, serviceWorkers: 'block', ...options }));
    contexts.push(context);
    const page = await context.newPage();
    page.setDefaultTimeout(30_000);
    const note = (words) => expected.test(words) || problems.push(words);
    page.on('pageerror', (error) => note(error.stack));
    page.on(
      'console',
      (line) => (line.type() === 'error' || /GL_INVALID|THREE\./.test(line.text())) && note(line.text()),
    );
    page.on('request', (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && note(request.url()));
    await page.addInitScript(watchGl, paints);
    if (!paints) await page.addInitScript(spareFrames);
    await before?.(page);
    await page.goto(URL.canParse(query) ? query : `${server.url}?${query}`);
    if (wait) await page.locator('.run, .menu').waitFor({ state: 'attached' });
    return drive(page);
  };
}
