import { gzippedBytes } from '../../support/browser';
import { median, quantile, rounded, withPages } from './tools';

const WARM_UP_FRAMES = 7200;
const FRAMES = 1200;
const PLAY = { autoplay: 1, seed: 1, difficulty: 'easy' };

const queryOf = (id) => `quality=high${id ? `&game=${id}&${new URLSearchParams(PLAY)}` : ''}`;

/** Runs in the page. The pauses let a game that has ended start again. */
export async function playFrames(count) {
  const context = document.querySelector('canvas').getContext('webgl2');
  const pixel = new Uint8Array(4);
  const frames = [];
  display.take();
  for (let frame = 0; frame < count; frame++) {
    const drawn = gl.draws;
    const milliseconds = display.frame();
    if (gl.draws > drawn) frames.push({ milliseconds, calls: gl.draws - drawn, triangles: hub.stats().triangles });
    if (frame % 10 > 0) continue;
    // Waiting for the GPU here keeps that wait out of the frames.
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, pixel);
    await new Promise((resume) => setTimeout(resume));
  }
  return frames;
}

export function hasDrawn(page, id) {
  const isShown = (game) =>
    game ? window.hub?.status().game : document.querySelectorAll('.game.live').length === window.hub?.games.length;
  return page.waitForFunction(isShown, id, { polling: 50 });
}

/** A game under its bot, or for `null` the menu, with the frames held. */
export async function openPlaying(open, id) {
  const page = await open(queryOf(id));
  await hasDrawn(page, id);
  await page.evaluate(() => display.take());
  // A key lets sound play, whose cost belongs to a frame.
  await page.keyboard.press('F9');
  return page;
}

export async function measurePlay(ids) {
  const rows = [];
  for (const id of ids) {
    await withPages('dist', async (open) => {
      const page = await openPlaying(open, id);
      const linked = await page.evaluate(() => gl.links);
      const early = await page.evaluate(playFrames, WARM_UP_FRAMES);
      const frames = await page.evaluate(playFrames, FRAMES);
      const times = frames.map(({ milliseconds }) => milliseconds);
      rows.push({
        scene: id ?? 'menu',
        'most draw calls': Math.max(...[...early, ...frames].map(({ calls }) => calls)),
        triangles: median(frames.map(({ triangles }) => triangles)),
        'script ms': rounded(median(times), 2),
        '99th percentile': rounded(quantile(times, 0.99), 2),
        'shaders compiled': (await page.evaluate(() => gl.links)) - linked,
      });
    });
  }
  return rows;
}

/** Runs in the page: notes when the first picture reaches the canvas, and what had been asked for by then. */
function noteFirstFrame() {
  const { prototype } = WebGL2RenderingContext;
  const { drawArrays } = prototype;
  prototype.drawArrays = function (...args) {
    drawArrays.apply(this, args);
    if (this.getParameter(this.FRAMEBUFFER_BINDING) !== null) return;
    prototype.drawArrays = drawArrays;
    this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    window.firstFrame = performance.now();
  };
}

/** Runs in the page. The time includes painting the first frame. */
export async function switchTo(id) {
  const context = document.querySelector('canvas').getContext('webgl2');
  const began = performance.now();
  await hub.open(id, { paused: true });
  context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - began;
}

export async function measureLoading(ids) {
  const rows = [];
  for (const id of ids) {
    await withPages('dist', async (open) => {
      const requests = [];
      const before = (page) =>
        page.on('request', (request) => requests.push(request.url())).addInitScript(noteFirstFrame);
      const page = await open(`quality=high${id ? `&game=${id}` : ''}`, { paints: true, before });
      await hasDrawn(page, id);
      const sent = gzippedBytes(requests);
      await page.evaluate(() => display.take());
      const switches = [];
      for (const from of ids.filter((other) => other && other !== id)) {
        await page.evaluate(switchTo, from);
        switches.push(await page.evaluate(switchTo, id));
      }
      rows.push({
        scene: id ?? 'menu, with every game',
        'kB sent, gzipped': rounded(sent / 1000),
        'ms to first frame': rounded(await page.evaluate(() => firstFrame)),
        'ms to switch to it': rounded(median(switches)),
      });
    });
  }
  return rows;
}
