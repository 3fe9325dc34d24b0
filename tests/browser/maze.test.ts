import { expect, test } from 'vitest';
import { differingPixels, useSite } from '../support/site';

const visit = useSite();
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test('a click sends the ball along a route, and a stick steers it at any angle', async () => {
  const site = await visit('game=maze&quality=low');
  await site.open('maze', { camera: 'top' });
  await site.step(1);
  const start = (await site.state()).player;
  const { x, y, width, height } = await site.page.locator('.play-area').boundingBox();
  await site.page.mouse.click(x + width * 0.62, y + height * 0.3);
  await site.step(5);
  const goal = (await site.state()).player.route.at(-1);
  expect(apart(goal, start)).toBeGreaterThan(3);
  await site.step(400);
  expect(apart((await site.state()).player, goal)).toBeLessThan(0.1);

  await site.open('maze', { camera: 'top' });
  await site.page.evaluate(() => {
    navigator.getGamepads = () => [{ index: 0, connected: true, axes: [0.9, -0.3], buttons: [] }];
  });
  await site.frames(2);
  await site.step(5);
  const { player } = await site.state();
  expect((player.y - start.y) / (player.x - start.x)).toBeCloseTo(-1 / 3, 1);
});

test('each overlay changes the picture in a pause, and goes again', async () => {
  const site = await visit('game=maze&quality=low', { viewport: { width: 900, height: 600 } });
  await site.open('maze', { level: 4 });
  await site.step(200);
  await site.press('KeyG');
  await site.unfold('Overlays');
  const plain = await site.picture();
  for (const label of ['Rooms', 'Walls', 'Portals', 'Network', 'Routes', 'Partition splits', 'Search steps']) {
    const field = site.row(label).locator('input');
    const isSlider = label.includes(' ');
    await (isSlider ? field.fill('3') : field.check());
    expect(differingPixels(await site.picture(), plain), label).toBeGreaterThan(100);
    await (isSlider ? field.fill('0') : field.uncheck());
  }
  expect(differingPixels(await site.picture(), plain)).toBe(0);
});
