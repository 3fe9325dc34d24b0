import { expect, test } from 'vitest';
import { useSite } from '../support/site';
import { FIRST_STOPS } from '../support/tour';

const visit = useSite();
// Laid out as on a projector, and painted at half its resolution.
const PROJECTOR = { viewport: { width: 1024, height: 768 }, deviceScaleFactor: 0.5 };

/** The share of the pixels in which a channel differs by more than 32 of 255. */
function changedShare({ data: a }, { data: b }) {
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > 32)) count++;
  }
  return (4 * count) / a.length;
}

/** Red paint has next to no blue, so blue on it is the highlight. */
function highlights({ data, width, height }, line) {
  const sides = [0, 0];
  for (let y = Math.round(0.4 * height); y < 0.7 * height; y++) {
    for (let x = Math.round((line - 0.1) * width); x < (line + 0.1) * width; x++) {
      if (data[4 * (y * width + x) + 2] > 100) sides[Number(x > line * width - 2)]++;
    }
  }
  return sides;
}

test('each stop’s control changes a tenth of a projector’s picture', async () => {
  const site = await visit('game=maze&quality=low', PROJECTOR);
  for (const [index, { view, controls }] of FIRST_STOPS.entries()) {
    if (controls.startsWith('vertex')) continue;
    await site.open(view.game, { ...view.options, tour: index + 1 });
    const opened = await site.picture();
    const input = site.page.locator('.sheet .choices').locator('[type=range], [aria-pressed=false]').first();
    await ((await input.getAttribute('type')) === 'range' ? input.press('End') : input.click());
    expect.soft(changedShare(opened, await site.picture()), `stop ${index + 1}`).toBeGreaterThan(0.1);
  }
});

test('on the coarse marble Phong has a highlight and Gouraud none', async () => {
  const site = await visit('tour=9&quality=low', { viewport: { width: 800, height: 450 } });
  const picture = await site.picture();
  const { x, width } = await site.page.locator('.wipe').boundingBox();
  const [gouraud, phong] = highlights(picture, (x + width / 2) / 800);
  expect(gouraud).toBe(0);
  expect(phong).toBeGreaterThan(100);
});

test('the frustum is drawn over the ground', async () => {
  const site = await visit('game=snake&quality=low', { viewport: { width: 480, height: 360 } });
  await site.open('snake', { seed: 1, observer: true, lens: 'depth' });
  const { data, width, height } = await site.picture();
  // Its edges pass through the meadow, and go on below it to the bottom of the picture.
  const lastRow = [...Array(width).keys()].map((x) => 4 * ((height - 2) * width + x));
  expect(lastRow.some((at) => data[at] > data[at + 2] + 100)).toBe(true);
});

test('the checker reads the right way round on the maze’s floor', async () => {
  const site = await visit('game=maze&quality=low', { viewport: { width: 480, height: 360 } });
  await site.open('maze', { seed: 1, lens: 'uv', camera: 'top', edits: 'view.fov:5,paper.color:000000' });
  const { data, width } = await site.picture();
  const hueAt = (row) => {
    const [red, green, blue] = [0, 1, 2].map((channel) =>
      [...Array(30).keys()].reduce((sum, x) => sum + data[4 * (row * width + 75 + x) + channel], 0),
    );
    return (green - blue) / (red - blue);
  };
  // Upwards, the squares 1, 5, 9 and 13 turn from red to yellow. A mirror would swap 1 with 13, and 5 with 9.
  const [first, fifth, ninth, thirteenth] = [205, 125, 55, 275].map(hueAt);
  expect(ninth).toBeGreaterThan(fifth + 0.2);
  expect(thirteenth).toBeGreaterThan(first + 0.2);
});
