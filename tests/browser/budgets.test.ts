import { expect, test } from 'vitest';
import { gzippedBytes } from '../support/browser';
import { LOADED } from '../support/runs';
import { GAME_IDS, useSite } from '../support/site';

const visit = useSite();

/** Runs in the page: plays twenty seconds under every camera and both lenses, and gives each frame's counts. */
async function playAndCount(cameras) {
  const seen = { calls: [], reported: [], links: -gl.links };
  for (let turn = 0; turn < 40; turn++) {
    const before = gl.draws;
    hub.step(30);
    seen.calls.push(gl.draws - before);
    seen.reported.push(hub.stats().drawCalls);
    await hub.set({ camera: cameras[turn % cameras.length], lens: turn === 38 ? 'wireframe' : 'solid' });
  }
  return { ...seen, links: seen.links + gl.links };
}

/** Runs in the page. The first frame is the first draw on the canvas itself. */
function noteFirstDraw() {
  const { prototype } = WebGL2RenderingContext;
  const { drawArrays } = prototype;
  prototype.drawArrays = function (...args) {
    if (!window.firstFrame && this.getParameter(this.FRAMEBUFFER_BINDING) === null)
      window.firstFrame = performance.now();
    drawArrays.apply(this, args);
  };
}

/** Runs in the page. The typeface counts, whenever it comes. */
async function askedBeforeFirstFrame() {
  await document.fonts.ready;
  const entries = performance.getEntriesByType('resource');
  const early = entries.filter(({ name, startTime }) => startTime < window.firstFrame || name.endsWith('.woff2'));
  return [location.href, ...early.map(({ name }) => name)];
}

test.each(GAME_IDS)(
  '%s keeps to its download and to 30 draw calls, counts them truly, and compiles nothing in play',
  async (id) => {
    const before = (page) => page.addInitScript(noteFirstDraw);
    const site = await visit(`game=${id}&quality=high`, { viewport: { width: 320, height: 240 }, before });
    const urls = await site.page.evaluate(askedBeforeFirstFrame);
    expect(gzippedBytes(urls.filter((url) => url.endsWith('.js')))).toBeLessThan(300_000);
    expect(gzippedBytes(urls)).toBeLessThanOrEqual(450_000);
    expect(gzippedBytes(urls)).toBeGreaterThan(200_000);

    for (const [mode, { lastLevel = 1 }] of Object.entries(LOADED[id].modes)) {
      await site.open(id, { mode, seed: 1, autoplay: true, level: Math.min(5, lastLevel) });
      const { calls, reported, links } = await site.page.evaluate(playAndCount, Object.keys(LOADED[id].cameras));
      expect(reported, `in ${mode}`).toEqual(calls);
      expect(Math.max(...calls), `in ${mode}`).toBeLessThanOrEqual(30);
      // The last frame is the wireframe, which casts no shadows.
      expect(Math.min(...calls.slice(0, -1)), `in ${mode}`).toBeGreaterThan(10);
      expect(links, `in ${mode}`).toBe(0);
    }
  },
);
