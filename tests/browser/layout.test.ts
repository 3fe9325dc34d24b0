import { expect, test } from 'vitest';
import { seriousFaults } from '../support/axe';
import { useSite } from '../support/site';
import { layoutFaults } from './support/layout-faults';

const visit = useSite(undefined, { relay: true });

const run =
  (game, options, ticks) =>
  ({ page }) =>
    page.evaluate(
      async ([id, given, count]) => {
        await hub.open(id, { seed: 3, ...given });
        if (count) hub.step(count);
      },
      [game, options, ticks],
    );

/** The fullest of each kind. */
const SCREENS = {
  menu: ({ page }) => page.evaluate(() => hub.open(null)),
  start: run('bomberman', { mode: 'battle' }),
  'four players': run('bomberman', { mode: 'battle', players: 4, bots: 0 }, 1),
  replay: ({ page }) => page.evaluate(async () => hub.follow(await hub.replay(), { paused: true })),
  'end and coach': run('connect4', { mode: 'classic', moves: '0101010' }, 200),
  settings: ({ page }) => page.locator('[aria-label=Réglages]').dispatchEvent('click'),
  editor: run('snake', { edit: true }),
  lesson: run(null, { tour: 15 }),
  lobby: ({ page }) => page.evaluate(() => hub.room.create('snake')),
};

const DEVICES = {
  finger: { hasTouch: true, sizes: ['640x360', '768x1024', '360x640'] },
  mouse: { hasTouch: false, sizes: ['1680x720', '800x500'] },
};

// In French, whose words are the longer.
test('no screen is cut, covered or too small to touch at any size, and axe finds nothing serious', async () => {
  const site = await visit('game=snake&quality=low&lang=fr', { reducedMotion: 'reduce', deviceScaleFactor: 0.5 });
  const devtools = await site.page.context().newCDPSession(site.page);
  const faults = [];
  for (const [name, open] of Object.entries(SCREENS)) {
    await open(site);
    for (const { hasTouch, sizes } of [DEVICES.mouse, DEVICES.finger]) {
      await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: hasTouch });
      for (const size of sizes) {
        const [width, height] = size.split('x').map(Number);
        await site.page.setViewportSize({ width, height });
        expect(await site.page.evaluate(() => matchMedia('(pointer: coarse)').matches)).toBe(hasTouch);
        faults.push(...(await site.page.evaluate(layoutFaults)).map((fault) => `${name} at ${size}: ${fault}`));
      }
    }
    faults.push(...(await seriousFaults(site)).map((fault) => `${name}: ${fault}`));
  }
  expect(faults).toEqual([]);
});

test('on a phone that lies on its side, a first game’s tip leaves the game in sight', async () => {
  const phone = { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' };
  const { page } = await visit('quality=low&lang=fr', phone);
  for (const game of ['invaders', 'connect4']) {
    await page.evaluate((id) => hub.open(id), game);
    await page.locator('.card .primary').tap();
    const tip = await page.locator('.tip').boundingBox();
    const area = await page.locator('.play-area').boundingBox();
    expect(area.y + area.height - tip.y, game).toBeLessThan(10);
    expect(await page.evaluate(layoutFaults), game).toEqual([]);
  }
});

test('a phone folds its tools away, and shares a replay through its sheet', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      navigator.share = async (data) => void (window.shared = data);
    });
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, before };
  const site = await visit('game=snake&mode=classic&seed=1&quality=low', phone);
  const { page } = site;
  const button = (name) => page.getByRole('button', { name });
  await button('More').tap();
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  await button('Solid or wireframe').tap();
  await expect.poll(() => site.link().lens).toBe('wireframe');
  await button('More').tap();

  // As a command given with `--host` answers. A link to this device alone would be copied instead.
  await page.route('**/relay', (route) => route.fulfill({ json: { address: 'https://arcade.example/' } }));
  await Promise.all([page.waitForResponse('**/relay'), page.evaluate(() => dispatchEvent(new Event('focus')))]);
  await site.step(2000);
  await button('Share the replay').tap();
  await expect.poll(() => page.evaluate(() => window.shared?.url)).toMatch(/^https:\/\/arcade\.example\/.*#replay=/);
});
