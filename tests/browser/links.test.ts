import { expect, test } from 'vitest';
import { GAME_IDS, useSite } from '../support/site';

const visit = useSite();

test('a link sets the whole view, the address follows it, and Back works', async () => {
  const link = 'game=invaders&difficulty=hard&level=2&seed=7&camera=top&lens=wireframe&autoplay=1&quality=low';
  const site = await visit(link);
  await expect.poll(async () => (await site.status()).tick).toBeGreaterThan(0);
  expect(site.link()).toMatchObject(Object.fromEntries(new URLSearchParams(link)));
  expect(await site.messages()).toBe('');

  await site.set({ lens: 'solid' });
  expect(site.link().lens).toBeUndefined();
  await site.open('connect4', { moves: '05af' });
  expect((await site.state()).moves).toBe('05af');
  await site.page.goBack();
  await expect.poll(site.game).toBe('invaders');
  expect(site.link()).toMatchObject({ camera: 'top', seed: '7' });
  await site.page.goForward();
  await expect.poll(site.game).toBe('connect4');
});

test('a wrong value gets a message, as text, and the default', async () => {
  const site = await visit('game=snake&camera=<b>x</b>&level=99&quality=low');
  expect(await site.messages()).toMatch(/"99" is not a valid level[^]*"<b>x<\/b>" is not a valid camera/);
  expect(site.link().camera).toBeUndefined();
  await site.open('pong');
  expect(await site.messages()).toMatch(/"pong" is not a valid game/);
  expect(await site.game()).toBe(null);
});

test('window.hub has the documented members', async () => {
  const site = await visit('game=snake&quality=low');
  expect(await site.page.evaluate(() => hub.games)).toEqual(GAME_IDS);
  await site.open('snake', { seed: 1 });
  await site.step(7);
  expect(await site.status()).toEqual({ game: 'snake', tick: 7, score: 0, lives: 1, outcome: 'playing' });
  expect(Object.keys(await site.stats())).toEqual([
    'drawCalls',
    'triangles',
    'geometries',
    'textures',
    'programs',
    'lights',
    'particles',
  ]);
  expect(await site.page.evaluate(() => hub.state() === hub.state())).toBe(false);
  await expect(site.step(-1)).rejects.toThrow(/whole number/);
  await site.page.evaluate(() => hub.resume());
  await expect.poll(async () => (await site.status()).tick).toBeGreaterThan(7);
  const { tick } = await site.page.evaluate(() => (hub.pause(), hub.status()));
  await site.frames(3);
  expect((await site.status()).tick).toBe(tick);
});
