import { build } from 'vite';
import { expect, test } from 'vitest';
import { useSite } from '../support/site';

const visit = useSite();
// In a smaller window the sheet would leave the box next to no room.
const SMALL = { paints: true, viewport: { width: 720, height: 450 }, deviceScaleFactor: 0.4 };

/** Of the bytes of two pictures, from 0 to 255. */
function meanDifference(a, b) {
  return a.data.reduce((sum, value, at) => sum + Math.abs(value - b.data[at]), 0) / (0.75 * a.data.length);
}

test('the tracer passes the white furnace, gives the known light under a ball, and records its rays', async () => {
  const lib = { entry: 'tests/browser/support/known-scenes.ts', formats: ['iife'], name: 'scenes' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false, minify: false },
  });
  const { page } = await visit('about:blank', { wait: false });
  await page.evaluate(() => (gl.paints = true));
  await page.evaluate(output[0].code);
  const known = (name, ...args) => page.evaluate(([scene, given]) => window.known[scene](...given), [name, args]);

  for (const surface of [{ roughness: 1 }, { roughness: 0.3 }, { roughness: 0.4, metalness: 1 }]) {
    const light = await known('furnace', surface, 16);
    console.info('white furnace', surface, light);
    expect(Math.abs(light - 1)).toBeLessThan(0.02);
  }
  // Paths that are cut short lose light, so the furnace is not white by default.
  expect(await known('furnace', { roughness: 1 }, 1)).toBeLessThan(0.9);

  // A ball that fills a cone of half angle a gives a Lambert surface sin²a of its light.
  // The rough coat, which takes 4%, reflects evenly over the hemisphere, and so gives 1 - cos a.
  const [albedo, radius, height] = [0.5, 4, 6];
  const sine = radius / height;
  const exact = 0.96 * albedo * sine ** 2 + 0.04 * (1 - Math.sqrt(1 - sine ** 2));
  const light = await known('underBall', albedo, radius, height);
  console.info('under a ball', light, exact);
  expect(Math.abs(light / exact - 1)).toBeLessThan(0.02);

  expect(await known('path')).toEqual([
    ['eye', 0.25, 0, -0.25],
    ['hidden', 1, 0.75, -0.25],
  ]);
});

test('direct light matches the rasteriser, bounces add to it, and the memory goes back', async () => {
  const site = await visit('lab=1&exhibit=cornell&quality=high', SMALL);
  const live = () => site.page.evaluate(() => gl.live());
  const rasterised = await site.picture();
  await site.set({ lens: 'traced', bounces: 0, samples: 2 });
  const direct = await site.picture();
  const error = meanDifference(direct, rasterised);
  expect(error).toBeGreaterThan(0);
  expect(error).toBeLessThan(2.2);

  await site.set({ bounces: 3 });
  expect(meanDifference(await site.picture(), rasterised)).toBeGreaterThan(3 * error);
  await site.set({ bounces: 0 });
  expect(meanDifference(await site.picture(), direct)).toBe(0);

  await site.set({ lens: 'solid' });
  const before = await live();
  const endless = site.set({ lens: 'traced', samples: 60_000 });
  await expect.poll(async () => (await live()).Texture, { timeout: 20_000 }).toBeGreaterThan(before.Texture + 4);
  await site.set({ lens: 'solid' });
  await endless;
  expect(await live()).toEqual(before);
});

test('a click shows its pixel’s path from the observer, and the sheet counts the boxes', async () => {
  const site = await visit('lab=1&exhibit=cornell&rays=1&path=1&samples=1&boxes=3');
  await site.set({});
  expect(site.link().lens).toBe('traced');
  await expect.poll(() => site.page.locator('.rays').textContent()).toContain('4 in all');
  await site.page.mouse.click(480, 250);
  await expect.poll(() => site.link().observer).toBe('1');
});
