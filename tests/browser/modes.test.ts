import { expect, test } from 'vitest';
import { press } from '../../src/core/command';
import { readReplay } from '../../src/hub/links/formats';
import { fromCode, unpack } from '../../src/hub/links/packing';
import { LOADED } from '../support/runs';
import { GAME_IDS, useSite } from '../support/site';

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

test('a touch brings keys on screen', async () => {
  const site = await visit('game=invaders&quality=low', { hasTouch: true });
  await site.page.getByRole('button', { name: /^Play/ }).tap();
  await site.step(0);
  await site.page.locator('.touch-pad').getByLabel('Left').tap();
  await site.step(2);
  expect((await commandsOf(site))[0]).toContain(press('left'));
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

test('the menu’s daily challenge is the same game in two browsers, and another tomorrow', async () => {
  const challengeOn = async (date) => {
    const site = await visit('quality=low', { before: (page) => page.clock.setFixedTime(new Date(date)) });
    await site.page.getByRole('button', { name: 'Daily challenge' }).click();
    await expect.poll(site.screen).toBe('start');
    const seen = [site.link().daily, await site.page.evaluate(() => hub.replay().then((link) => link.split('#')[1]))];
    await site.page.close();
    return seen;
  };
  const morning = await challengeOn('2027-03-01T08:00');
  expect(morning[0]).toBe('2027-03-01');
  expect(await challengeOn('2027-03-01T23:30')).toEqual(morning);
  expect((await challengeOn('2027-03-06T08:00'))[1]).not.toBe(morning[1]);
});

test.each(GAME_IDS)('%s keeps to 30 draw calls and compiles nothing in play, in any mode and camera', async (id) => {
  const site = await visit(`game=${id}&quality=high`, { viewport: { width: 320, height: 240 } });
  for (const mode of Object.keys(LOADED[id].modes)) {
    await site.open(id, { mode, seed: 1, autoplay: true, level: Math.min(5, LOADED[id].modes[mode].lastLevel ?? 1) });
    const { calls, links } = await site.page.evaluate(async (cameras) => {
      const seen = { calls: [], links: -gl.links };
      for (let turn = 0; turn < 60; turn++) {
        const before = gl.draws;
        hub.step(20);
        seen.calls.push(gl.draws - before);
        await hub.set({ camera: cameras[turn % cameras.length] });
      }
      return { ...seen, links: seen.links + gl.links };
    }, Object.keys(LOADED[id].cameras));
    expect(Math.max(...calls), `in ${mode}`).toBeLessThanOrEqual(30);
    expect(Math.min(...calls), `in ${mode}`).toBeGreaterThan(10);
    expect(links, `in ${mode}`).toBe(0);
  }
});
