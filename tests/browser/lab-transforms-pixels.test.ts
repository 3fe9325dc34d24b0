import { expect, test } from 'vitest';
import { differingPixels, useSite } from '../support/site';

const visit = useSite();
const SMALL = { viewport: { width: 240, height: 160 } };
const rgb = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];

test('one drag reorders the steps, and one turns a joint and leaves the camera alone', async () => {
  const site = await visit('lab=1&exhibit=arm&quality=low');
  const { page } = site;
  const drag = async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  };
  const middle = async (row) => {
    const { x, y, width, height } = await page.locator('.grip').nth(row).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const formula = () => page.locator('.results b').first().innerText();
  const lastColumn = () => page.locator('[aria-label=Local] td:last-child').allInnerTexts();
  expect([await formula(), await lastColumn()]).toEqual(['T·R', ['0', '1.5', '0', '1']]);
  await drag(await middle(0), await middle(1));
  expect([await formula(), await lastColumn()]).toEqual(['R·T', ['-1.06', '1.06', '0', '1']]);
  await site.press('ArrowUp');
  expect(await formula()).toBe('T·R');

  await page.getByLabel('2. Rotate, degrees').focus();
  const before = await site.picture();
  const scale = 720 / before.width;
  const ring = Array.from({ length: before.width * before.height }, (_, at) => [
    at % before.width,
    Math.floor(at / before.width),
  ])
    .filter(([x, y]) => rgb(before, x, y).join() === '93,176,255')
    .map(([x, y]) => ({ x: x * scale, y: y * scale }));
  await drag(ring[0], { x: ring[0].x + 50, y: ring[0].y + 10 });
  await expect.poll(() => Number(site.link().angle)).toBeLessThan(20);
  await page.getByRole('button', { name: 'Reset' }).click();
  expect(differingPixels(before, await site.picture())).toBe(0);

  await page.getByRole('button', { name: '+ Translate' }).click();
  await page.getByLabel('3. Translate, x').selectText();
  await page.keyboard.type('-0.25');
  await expect.poll(() => page.url()).toContain('pose=');
  await page.reload();
  expect(await page.getByLabel('3. Translate, x').inputValue()).toBe('-0.25');
});

test("the magnifier reads the canvas, and the picture and the plot follow each curve's formula", async () => {
  const site = await visit('lab=1&exhibit=arm&tree=0&quality=high&pixels=1&magnifier=1&pin=50,50&paused=1', {
    ...SMALL,
    paints: true,
  });
  const read = async (kind) => (await site.page.locator(`.magnifier .${kind}`).allInnerTexts()).map(Number);
  const encode = (light) => (light < 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
  // The middle of the picture has no vignette.
  for (const [view, formula] of [
    [{ toneMapping: 'none', encoding: 'linear' }, (light) => Math.min(light, 1)],
    [{ encoding: 'srgb' }, (light) => encode(Math.min(light, 1))],
    [{ toneMapping: 'reinhard', exposure: 4 }, (light) => encode((4 * light) / (1 + 4 * light))],
  ]) {
    await site.set(view);
    const shown = rgb(await site.picture(), 120, 80);
    expect(await read('shown')).toEqual(shown);
    const light = await read('light');
    expect(Math.min(...light)).toBeGreaterThan(0.004);
    light.forEach((value, at) => expect(Math.abs(255 * formula(value) - shown[at])).toBeLessThan(3));

    // The plot is 90 high, and 65 wide for each unit of light.
    const points = (await site.page.locator('.plot .chosen').getAttribute('points')).split(' ');
    const errors = points.map((point) => point.split(',')).map(([x, y]) => Math.abs(formula(x / 65) - (1 - y / 90)));
    expect(Math.max(...errors.slice(60))).toBeLessThan(0.02);
  }
});

test.each(['low', 'high'])(
  'at %s quality anti-aliasing goes off, and the next scene has the usual picture',
  async (quality) => {
    const site = await visit(`game=snake&seed=1&quality=${quality}`, SMALL);
    await site.open('snake', { seed: 1 });
    const usual = await site.picture();
    await site.set({ antialias: false });
    expect(differingPixels(usual, await site.picture())).toBeGreaterThan(200);
    await site.set({ toneMapping: 'agx', encoding: 'linear', exposure: 3, pixels: true });
    await site.open('snake', { seed: 1 });
    expect(differingPixels(usual, await site.picture())).toBe(0);
  },
);
