// The time to paint a frame in built sites, side by side: `npm run bench:paint -- OLD/dist dist`.
// GAMES and QUALITIES narrow it down, as lists with commas.
import { games } from '../../src/games';
import { median, rounded, withPages } from './product/tools';

const GAMES = process.env.GAMES?.split(',') ?? Object.keys(games);
const QUALITIES = process.env.QUALITIES?.split(',') ?? ['low', 'high'];
const FRAMES = Number(process.env.FRAMES ?? 5);
const MID_GAME_TICKS = 600;

/** Runs in the page. Reading a pixel waits until everything before it is painted. */
function paint(ticks) {
  const context = document.querySelector('canvas').getContext('webgl2');
  const began = performance.now();
  hub.step(ticks);
  context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
  return { milliseconds: performance.now() - began, pixels: context.drawingBufferWidth * context.drawingBufferHeight };
}

async function openSite(open, quality) {
  const page = await open(`game=snake&quality=${quality}`, { viewport: { width: 1280, height: 720 } });
  await page.waitForFunction(() => window.hub?.status().game, null, { polling: 50 });
  await page.evaluate(() => display.take());
  const browser = await page.context().browser().newBrowserCDPSession();
  // Unlike the clock, the processor time of the browser's GPU process hardly depends on what else the machine does.
  const processorTime = async () =>
    1000 * (await browser.send('SystemInfo.getProcessInfo')).processInfo.find(({ type }) => type === 'GPU').cpuTime;
  return { page, processorTime };
}

/** The sites paint the same frames in turns. */
async function measure(sites, game) {
  for (const { page } of sites) {
    await page.evaluate((id) => hub.open(id, { autoplay: true, seed: 1, paused: true }), game);
    await page.evaluate(() => (gl.paints = true));
    for (const ticks of [MID_GAME_TICKS, 1]) await page.evaluate(paint, ticks);
  }
  const frames = sites.map(() => []);
  for (let frame = 0; frame < FRAMES; frame++) {
    for (const [at, { page, processorTime }] of sites.entries()) {
      const before = await processorTime();
      frames[at].push({ ...(await page.evaluate(paint, 7)), processor: (await processorTime()) - before });
    }
  }
  for (const { page } of sites) await page.evaluate(() => (gl.paints = false));
  if (new Set(frames.map(([{ pixels }]) => pixels)).size > 1) throw new Error('The sites paint different sizes');
  return frames.map((each) => ['milliseconds', 'processor'].map((kind) => median(each.map((frame) => frame[kind]))));
}

function print(name, times) {
  const of = (kind) =>
    times.map((each) => rounded(each[kind])).join(' → ') + ` (× ${rounded(times.at(-1)[kind] / times[0][kind], 2)})`;
  console.log(`${name.padEnd(16)} clock ${of(0).padEnd(24)} processor ${of(1)}`);
}

async function compare([folder, ...others], opens = []) {
  if (folder) return withPages(folder, (open) => compare(others, [...opens, open]));
  for (const quality of QUALITIES) {
    const sites = await Promise.all(opens.map((open) => openSite(open, quality)));
    const sums = sites.map(() => [0, 0]);
    for (const game of GAMES) {
      const times = await measure(sites, game);
      times.forEach((each, at) => each.forEach((time, kind) => (sums[at][kind] += time)));
      print(`${game} ${quality}`, times);
    }
    print(`all ${quality}`, sums);
    await Promise.all(sites.map(({ page }) => page.close()));
  }
}

await compare(process.argv.slice(2));
