import { gzippedBytes } from '../../support/browser';
import { median, quantile, rounded, withPages } from './tools';

const WARM_UP_FRAMES = 7200;
const FRAMES = 1200;
const PLAY = { autoplay: 1, seed: 1, difficulty: 'easy' };

const queryOf = (id) => `quality=high${id ? `&game=${id}&${new URLSearchParams(PLAY)}` : ''}`;

/** Runs in the page. The pauses let a game that has ended start again. */
async function playFrames(count) {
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

/** Bytes by whose they are. What three.js or a built-in allocates when we call it is ours, but for three's `render`. */
function shareOut({ callFrame: { url, functionName }, selfSize, children }, owner = 'benchmark', sums = {}) {
  if (/\/three-/.test(url) && functionName.endsWith('render')) owner = 'three';
  else if (owner === 'benchmark' && url.includes('/assets/') && functionName !== 'stats') owner = 'ours';
  else if (owner === 'benchmark' && functionName === 'stats') return sums;
  sums[owner] = (sums[owner] ?? 0) + selfSize;
  for (const child of children) shareOut(child, owner, sums);
  return sums;
}

async function allocation(page) {
  const session = await page.context().newCDPSession(page);
  const withGarbage = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await session.send('HeapProfiler.startSampling', { samplingInterval: 256, ...withGarbage });
  await page.evaluate(playFrames, FRAMES);
  return shareOut((await session.send('HeapProfiler.stopSampling')).profile.head);
}

function hasDrawn(page, id) {
  const isShown = (game) =>
    game ? window.hub?.status().game : document.querySelectorAll('.game.live').length === window.hub?.games.length;
  return page.waitForFunction(isShown, id, { polling: 50 });
}

/** `null` is the menu. */
export async function measurePlay(ids) {
  const rows = [];
  for (const id of ids) {
    await withPages('dist', async (open) => {
      const page = await open(queryOf(id));
      await hasDrawn(page, id);
      // A key lets sound play, whose cost belongs to a frame.
      await page.keyboard.press('F9');
      const linked = await page.evaluate(() => gl.links);
      const early = await page.evaluate(playFrames, WARM_UP_FRAMES);
      const bytes = await allocation(page);
      const frames = await page.evaluate(playFrames, FRAMES);
      const times = frames.map(({ milliseconds }) => milliseconds);
      rows.push({
        scene: id ?? 'menu',
        'most draw calls': Math.max(...[...early, ...frames].map(({ calls }) => calls)),
        triangles: median(frames.map(({ triangles }) => triangles)),
        'script ms': rounded(median(times), 2),
        '99th percentile': rounded(quantile(times, 0.99), 2),
        'our bytes a frame': rounded((bytes.ours ?? 0) / FRAMES),
        'three’s bytes': rounded((bytes.three ?? 0) / FRAMES),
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

async function switchTo(id) {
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
