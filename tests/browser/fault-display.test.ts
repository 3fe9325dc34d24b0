import { expect, test } from 'vitest';
import { differingPixels, GAME_IDS, useSite } from '../support/site';
import { visitHeld } from './support/probes';

const visit = useSite();
const RATES = [30, 144];
const canvasSize = ({ page }) => page.locator('canvas').evaluate(({ width, height }) => [width, height]);

test('a game opens in a window of no size, and looks the same after each shrinking to nothing', async () => {
  const site = await visitHeld(visit, 'game=maze');
  const host = new URL('host.html', site.page.url()).href;
  const body = '<iframe src="./?game=maze&quality=low" width="300" height="200" frameborder="0"></iframe>';
  await site.page.route(host, (route) => route.fulfill({ contentType: 'text/html', body }));
  await site.page.goto(host);
  const inner = site.page.frames()[1];
  await inner.locator('.run').waitFor();
  await inner.evaluate(() => display.take());
  const resize = (width, height) =>
    inner.evaluate(
      (size) => {
        Object.assign(frameElement, size).getBoundingClientRect();
        dispatchEvent(new Event('resize'));
        run(3);
        return [innerWidth, innerHeight];
      },
      { width, height },
    );
  const picture = () =>
    inner.evaluate(() => {
      hub.step(0);
      dispatchEvent(new Event('resize'));
      return nextPicture();
    });

  for (const id of ['connect4', 'maze', null]) {
    await resize(0, 0);
    await inner.evaluate((game) => hub.open(game, { seed: 1, paused: true }), id);
    await resize(300, 200);
    const before = await picture();
    for (const size of [
      [0, 200],
      [300, 0],
      [1, 1],
      [0, 0],
    ])
      expect(await resize(...size)).toEqual(size);
    await resize(300, 200);
    const after = await picture();
    // A blank picture packs to a few kilobytes. The menu's games have played on meanwhile.
    expect(Math.min(before.length, after.length), String(id)).toBeGreaterThan(10_000);
    expect(after === before || id === null, String(id)).toBe(true);
  }
});

test('a new pixel ratio is followed without a resize event, even in a pause', async () => {
  const site = await visit('game=maze&quality=high', { viewport: { width: 160, height: 100 } });
  await site.step(1);
  await site.frames(2);
  await site.page.evaluate(() => (window.devicePixelRatio = 1.5));
  await expect.poll(() => canvasSize(site), { timeout: 20_000 }).toEqual([240, 150]);
  await site.page.evaluate(() => (window.devicePixelRatio = 1));
  await expect.poll(() => canvasSize(site)).toEqual([160, 100]);
  expect((await site.status()).tick).toBe(1);
});

test('play goes on into fullscreen and out of it, at the size of the window', async () => {
  const site = await visitHeld(visit, 'game=maze', { viewport: null });
  const isFull = () => site.page.evaluate(() => document.fullscreenElement !== null);
  await site.press('Enter');
  for (const wanted of [true, false]) {
    await site.press('KeyF');
    await expect.poll(isFull).toBe(wanted);
    const tick = await site.tick();
    const fits = () =>
      site.page.evaluate(() => {
        run(1);
        const { width, height } = document.querySelector('canvas');
        return Math.abs(width / height - innerWidth / innerHeight) < 0.01;
      });
    await expect.poll(fits).toBe(true);
    expect(await site.tick()).toBeGreaterThan(tick);
  }
});

test('where there is no fullscreen, F says so and play goes on', async () => {
  const before = (page) => page.addInitScript(() => delete Element.prototype.requestFullscreen);
  const site = await visitHeld(visit, 'game=maze', { before });
  await site.press('Enter', 'KeyF');
  await expect.poll(site.messages).toMatch(/refused fullscreen/);
  expect(await site.screen()).toBe('play');
});

test('Invaders opens under a plain sky where its picture cannot be decoded', async () => {
  const before = (page) => page.route('**/sky*', (route) => route.fulfill({ contentType: 'image/avif', body: 'no' }));
  const site = await visitHeld(visit, 'game=invaders', { before });
  expect([await site.game(), await site.messages()]).toEqual(['invaders', '']);
});

function withoutFloatTargets() {
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name.startsWith('EXT_color_buffer') ? null : getExtension.call(this, name);
  };
}

test('without a float colour buffer the picture is nearly the same', async () => {
  const pictures = [];
  // three warns of a half-float table that it only reads, which needs no extension.
  const expected = /EXT_color_buffer_float extension not supported/;
  for (const before of [undefined, (page) => page.addInitScript(withoutFloatTargets)]) {
    const site = await visit('game=snake&seed=1&quality=high', {
      viewport: { width: 200, height: 150 },
      before,
      expected,
    });
    pictures.push((await site.picture()).data);
  }
  const [float, bytes] = pictures;
  expect(float.reduce((sum, value, at) => sum + Math.abs(value - bytes[at]), 0) / float.length).toBeLessThan(2);
});

test('after ten hidden minutes a person’s game waits where it was, and a demo goes on without a jump', async () => {
  const site = await visitHeld(visit, 'game=maze&seed=1');
  const hideForTenMinutes = () =>
    site.page.evaluate(() => {
      const show = (hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      };
      show(true);
      show(false);
      // A hidden tab gets no frames, so the first one afterwards is ten minutes long.
      display.frame(1 / 600);
    });
  await site.page.keyboard.down('ArrowRight');
  await site.run(5);
  const state = await site.state();
  await hideForTenMinutes();
  await site.run(5);
  expect([await site.screen(), await site.state()]).toEqual(['pause', state]);
  await site.press('Enter');
  await site.run(1);
  expect(await site.tick()).toBe(6);

  await site.open('maze', { autoplay: true, paused: false });
  await site.run(5);
  await hideForTenMinutes();
  await site.run(2);
  expect(await site.tick()).toBe(7);
});

test('while the context is lost nothing can be played, games can be switched, and all comes back with it', async () => {
  const site = await visitHeld(visit, 'game=maze&seed=1', { expected: /Context (Lost|Restored)/ });
  await site.open('snake', { seed: 1 });
  const snake = await site.picture();
  await site.open('maze', { paused: false });
  await site.press('Enter');
  await site.run(5);
  // The switch starts before the event that tells of the loss.
  await site.page.evaluate(async () => {
    window.loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    loser.loseContext();
    await hub.open('maze');
  });
  await expect.poll(site.messages).toMatch(/lost its graphics/);
  await site.press('Enter', 'KeyP', 'Space', 'KeyH', 'Escape');
  await site.page.evaluate(() => hub.resume());
  await site.run(5);
  expect([await site.screen(), await site.tick()]).toEqual(['pause', 0]);

  await site.open(null);
  await site.open('snake', { seed: 1, paused: false });
  expect(await site.messages()).toMatch(/lost its graphics/);
  await site.page.evaluate(() => loser.restoreContext());
  await expect.poll(site.messages).toBe('');
  expect(await site.screen()).toBe('start');
  expect(await site.nextPicture()).not.toBe(null);
  expect(differingPixels(await site.picture(), snake)).toBe(0);
});

/** By game: the options, the keys of each third of a second, and the part that they keep moving. */
const PLAYS = {
  connect4: [{ mode: 'classic' }, ['ArrowLeft', 'Space', 'ArrowUp', 'Space'], null],
  invaders: [{}, ['ArrowLeft', 'ArrowLeft', 'Space', 'ArrowRight'], 'fighter'],
  bomberman: [{ mode: 'classic' }, ['ArrowRight', 'ArrowRight', 'Space', 'ArrowLeft'], 'hero'],
  snake: [{}, ['ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowLeft'], 'snake head'],
  maze: [{}, ['ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowLeft'], 'player'],
};

async function playAt([id, [options, keys, name], hertz]) {
  await hub.open(id, { seed: 1, ...options });
  const mesh =
    name &&
    scenes()
      .findLast((scene) => scene.getObjectByName(name))
      ?.getObjectByName(name);
  const places = [];
  for (const code of keys) {
    key('keydown', code);
    for (let frame = 0; frame < hertz / 3; frame++) {
      display.frame(hertz);
      if (mesh) places.push([mesh.instanceMatrix.array[12], mesh.instanceMatrix.array[14]]);
    }
    key('keyup', code);
  }
  return { tick: hub.status().tick, state: hub.state(), places };
}

test('displays at 30 and 144 Hz give the same game, and move its hero evenly', async () => {
  const site = await visitHeld(visit, 'game=maze');
  for (const id of GAME_IDS) {
    const plays = [];
    for (const hertz of RATES) plays.push(await site.page.evaluate(playAt, [id, PLAYS[id], hertz]));
    for (const [index, { tick, state, places }] of plays.entries()) {
      const hertz = RATES[index];
      expect({ tick, state }, `${id} at ${hertz} Hz`).toEqual({ tick: 80, state: plays[0].state });
      if (!PLAYS[id][2]) continue;
      const all = places.slice(1).map(([x, z], at) => Math.hypot(x - places[at][0], z - places[at][1]));
      const steps = all.slice(Math.round(hertz * 0.15), Math.round(hertz * 0.3));
      const mean = steps.reduce((sum, step) => sum + step) / steps.length;
      const jerk = Math.max(...steps.slice(1).map((step, at) => Math.abs(step - steps[at])));
      // Drawn only at whole ticks, a fast display would have steps of nothing between steps of twice the mean and more.
      expect(jerk / mean, `${id} at ${hertz} Hz`).toBeLessThan(0.05);
    }
  }
});

test('in play the HUD keeps up by itself with what a whole rendering would show', async () => {
  const site = await visitHeld(visit, 'game=maze&autoplay=1&seed=1');
  const pairs = await site.page.evaluate(() => {
    const read = () =>
      ['.readouts', '.banner', '.spoken'].map((part) => document.querySelector(part)?.textContent).join();
    return Array.from({ length: 30 }, () => {
      run(4, 4);
      const followed = read();
      dispatchEvent(new Event('resize'));
      return [followed, read()];
    });
  });
  expect(pairs.map(([followed]) => followed)).toEqual(pairs.map(([, whole]) => whole));
  expect(new Set(pairs.flat()).size).toBeGreaterThan(5);
});
