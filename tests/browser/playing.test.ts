import { expect, test } from 'vitest';
import { differingPixels, GAME_IDS, useSite } from '../support/site';

const visit = useSite();

test('a game opens from a link and answers every common key', async () => {
  const site = await visit('game=bomberman&mode=classic&seed=4&quality=low', { viewport: { width: 560, height: 350 } });
  await site.frames(3);
  expect([await site.screen(), (await site.status()).tick]).toEqual(['start', 0]);
  await site.press('ArrowRight');
  await expect.poll(async () => (await site.status()).tick).toBeGreaterThan(0);

  await site.press('KeyP');
  const { tick } = await site.status();
  await site.frames(3);
  expect([await site.screen(), (await site.status()).tick]).toEqual(['pause', tick]);

  await site.step(20);
  await site.press('KeyR');
  await expect.poll(async () => (await site.status()).tick).toBe(0);
  await site.press('Escape');
  await expect.poll(site.game).toBe(null);
});

test('each game has help, cameras and a wireframe, and takes taps of arrows and WASD alike', async () => {
  const site = await visit('game=maze&quality=low', { viewport: { width: 560, height: 350 }, deviceScaleFactor: 0.5 });
  for (const id of GAME_IDS) {
    await site.open(id, { seed: 4, paused: false });
    await site.press('KeyH');
    expect(await site.page.locator('dialog').innerText(), id).toMatch(/Next camera/);
    await site.press('Escape');
    const played = async (...keys) => {
      await site.press(...keys);
      await site.step(100);
      return site.state();
    };
    await site.step(0);
    const withArrows = await played('ArrowDown', 'ArrowRight');
    await site.open(id, { seed: 4 });
    expect(await played('KeyS', 'KeyD'), id).toEqual(withArrows);
    await site.open(id, { seed: 4 });
    expect(await played(), id).not.toEqual(withArrows);

    const pictures = [await site.picture()];
    for (const key of ['KeyC', 'KeyC', 'KeyX']) {
      await site.press(key);
      const picture = await site.picture();
      for (const earlier of pictures) expect(differingPixels(picture, earlier), id).toBeGreaterThan(7000);
      pictures.push(picture);
    }
    expect(site.link()).toMatchObject({ game: id, lens: 'wireframe', camera: expect.any(String) });
  }
});

test('a newcomer plays Connect Four to its end, and again with one key', async () => {
  const site = await visit('quality=low');
  await site.page.getByRole('button', { name: 'Connect Four' }).click();
  await site.page.locator('.card .choices button').first().waitFor();
  await site.open('connect4', { mode: 'classic' });
  for (const key of ['', 'ArrowRight', 'ArrowLeft', 'ArrowRight', 'ArrowLeft', 'ArrowRight', 'ArrowLeft']) {
    await site.press(...[key, 'Space'].filter(Boolean));
  }
  await site.step(900);
  expect((await site.status()).outcome).toBe('won');
  expect(await site.screen()).toBe('end');
  await site.press('Enter');
  await expect.poll(async () => (await site.state()).moves).toBe('');
});

test('the mouse drops a marble, the computer answers from its worker, and both moves are spoken', async () => {
  const site = await visit('game=connect4&mode=computer&quality=low');
  const { x, y, width, height } = await site.page.locator('.play-area').boundingBox();
  await site.page.mouse.click(x + width / 2, y + height * 0.8);
  await expect.poll(async () => (await site.state()).moves.length).toBe(2);
  expect(site.page.workers()).toHaveLength(1);
  await expect.poll(() => site.page.locator('[aria-live]').innerText()).toMatch(/Computer/i);
  await site.open('snake');
  await expect.poll(() => site.page.workers().length).toBe(0);
});

test('dragging orbits the camera, and up stays away from the viewer', async () => {
  const site = await visit('game=connect4&quality=low', { viewport: { width: 900, height: 450 } });
  const columnAfter = async (drag, key) => {
    await site.open('connect4', { mode: 'classic', camera: 'top' });
    await site.page.mouse.move(100, 200);
    await site.page.mouse.down();
    await site.page.mouse.move(100 + drag, 220);
    await site.page.mouse.up();
    await site.press(key, 'Space');
    await site.step(120);
    return (await site.state()).moves;
  };
  expect(await columnAfter(524, 'ArrowUp')).toBe(await columnAfter(0, 'ArrowDown'));
  expect(await columnAfter(0, 'ArrowUp')).not.toBe(await columnAfter(0, 'ArrowDown'));
});

test('losing the focus pauses, and F asks for fullscreen', async () => {
  const site = await visit('game=invaders&quality=low');
  await site.press('Enter');
  await site.page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await site.screen()).toBe('pause');
  await site.press('KeyF');
  await expect.poll(() => site.page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});

test('a still scene and a hidden tab draw nothing', async () => {
  const site = await visit('game=connect4&mode=classic&quality=low');
  const drawsOver = async (frames) => {
    const before = await site.page.evaluate(() => gl.draws);
    await site.frames(frames);
    return (await site.page.evaluate(() => gl.draws)) - before;
  };
  await site.press('Space');
  await expect.poll(() => drawsOver(10)).toBe(0);
  await site.open('snake', { autoplay: true, paused: false });
  expect(await drawsOver(3)).toBeGreaterThan(0);
  await site.page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  expect(await drawsOver(5)).toBe(0);
});
