import { expect, test } from 'vitest';
import { press } from '../../src/core/command';
import { readReplay } from '../../src/hub/links/formats';
import { fromCode, unpack } from '../../src/hub/links/packing';
import { LOADED } from '../support/runs';
import { useSite } from '../support/site';

const visit = useSite();

/** What each seat has sent so far. */
async function commandsOf({ page }) {
  const link = await page.evaluate(() => hub.replay());
  return readReplay(await unpack(fromCode(link.split('#replay=')[1]))).tapes.map(({ commands }) => commands);
}

test('three people share a keyboard and a pad, beside a bot', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.pad = { index: 0, connected: true, buttons: [], axes: [0, 0, 0, 0] };
      navigator.getGamepads = () => [pad];
    });
  const site = await visit('game=bomberman&mode=battle&seed=1&quality=low', { before });
  await site.page.getByRole('group', { name: 'People' }).getByRole('button', { name: '3' }).click();
  await expect.poll(site.link).toMatchObject({ players: '3', bots: '1' });
  await expect.poll(() => site.page.locator('.hints').innerText()).toMatch(/P1[^]*W[^]*P2[^]*↑[^]*P3\s+Pad 1/);
  await site.step(0);
  await site.press('KeyD', 'ArrowLeft', 'Enter');
  await site.page.evaluate(() => (pad.axes[1] = 1));
  await site.frames(2);
  await site.step(400);
  const [first, second, third, bot] = await commandsOf(site);
  expect([first[0], second.slice(0, 2), third[0]]).toEqual([
    press('right'),
    [press('left'), press('action')],
    press('down'),
  ]);
  expect(bot.length).toBeGreaterThan(0);
});

test('a saved level keeps the line-up, leaves a riding camera to one player, and survives a reload', async () => {
  const level = { id: 'a', game: 'snake', name: 'Mine', source: '0 0 0 0 0 0 0 0 0\n'.repeat(7), at: 1 };
  const before = (page) =>
    page.addInitScript(
      (value) => localStorage.setItem('facet-arcade/level/a', JSON.stringify({ version: 1, value })),
      level,
    );
  const site = await visit('game=snake&mode=duel&wrap=1&camera=chase&quality=low', { before });
  await site.page.getByRole('group', { name: 'People' }).getByRole('button', { name: '2' }).click();
  await expect.poll(site.link).toMatchObject({ players: '2' });
  await site.page.getByLabel('Level').selectOption('Mine');
  await expect.poll(() => site.page.url()).toContain('#level=');
  await site.page.reload();
  await site.page.getByRole('heading', { name: 'Mine' }).waitFor();
  expect(site.link()).toMatchObject({ mode: 'duel', players: '2', wrap: '1' });
  expect(site.link().camera).toBeUndefined();
});

test('under the chase camera, two lefts turn the snake about', async () => {
  const site = await visit('game=snake&quality=low');
  await site.open('snake', { seed: 1, camera: 'chase' });
  const { heading } = (await site.state()).snakes[0];
  await site.press('ArrowLeft', 'ArrowLeft');
  await site.step(2);
  expect((await site.state()).snakes[0].heading).toBe((heading + 2) % 4);
});

test('progress survives a reload, and a bot earns none', async () => {
  const site = await visit('game=connect4&mode=puzzle&quality=low');
  await site.open('maze', { seed: 1, autoplay: true, difficulty: 'easy' });
  await site.step(3000);
  await site.frames(2);
  expect((await site.state()).levelIndex).toBeGreaterThan(0);
  expect(await site.page.evaluate(() => Object.keys(localStorage))).toEqual([]);

  await site.open('connect4', { mode: 'puzzle' });
  const bot = LOADED.connect4.bot(1);
  const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft', action: 'Space' };
  await site.set({ camera: 'front' });
  while ((await site.status()).outcome === 'playing') {
    const state = await site.state();
    const commands = Array.from({ length: 50 }, () => bot(state));
    const button = Object.keys(KEYS).find((each) => commands.includes(press(each)));
    if (button) await site.press(KEYS[button]);
    await site.step(30);
  }
  await site.frames(2);
  await site.page.goto(site.page.url());
  await site.page.getByRole('button', { name: 'Continue from level 2' }).click();
  await expect.poll(site.link).toMatchObject({ mode: 'puzzle', level: '2' });
});

test('the menu’s daily challenge is the same game in another browser, and another on another day', async () => {
  const replayOf = ({ page }) => page.evaluate(() => hub.replay().then((link) => link.split('#')[1]));
  const site = await visit('quality=low', {
    reducedMotion: 'reduce',
    before: (page) => page.clock.setFixedTime(new Date('2027-03-01T23:30')),
  });
  await site.page.getByRole('button', { name: 'Daily challenge' }).click();
  await expect.poll(site.screen).toBe('start');
  expect(site.link().daily).toBe('2027-03-01');
  const other = await visit(site.page.url());
  expect(await replayOf(other)).toBe(await replayOf(site));
  await other.open(site.link().game, { ...site.link(), daily: '2027-03-06' });
  expect(await replayOf(other)).not.toBe(await replayOf(site));
});
