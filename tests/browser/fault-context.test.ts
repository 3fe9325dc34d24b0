import { expect, test } from 'vitest';
import { differingPixels, GAME_IDS, useSite } from '../support/site';

const visit = useSite();
const SMALL = { viewport: { width: 320, height: 240 }, expected: /Context (Lost|Restored)|CONTEXT_LOST/ };

/** Runs in the page. `change` is `lose` or `restore`. */
function changeContext(change) {
  const canvas = document.querySelector('canvas');
  window.loser ??= canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  return new Promise((done) => {
    canvas.addEventListener(change === 'lose' ? 'webglcontextlost' : 'webglcontextrestored', () => setTimeout(done), {
      once: true,
    });
    loser[`${change}Context`]();
  });
}

test.each(GAME_IDS)('%s comes back from a lost context with the same state and picture', async (id) => {
  const site = await visit(`game=${id}&quality=${id === 'invaders' ? 'high' : 'low'}`, SMALL);
  await site.open(id, { seed: 1, autoplay: true });
  await site.step(420);
  const [state, picture] = [await site.state(), await site.picture()];
  await site.page.evaluate(changeContext, 'lose');
  await site.frames(2);
  await site.page.evaluate(changeContext, 'restore');
  expect(await site.state()).toEqual(state);
  expect(differingPixels(await site.picture(), picture)).toBe(0);
  // What the lost context held is let go of without a complaint from the new one.
  await site.open(id, { seed: 1, autoplay: true });
  await site.step(420);
  expect(differingPixels(await site.picture(), picture)).toBe(0);
});

test('a demo pauses while the context is lost, and goes on afterwards', async () => {
  const site = await visit('game=maze&autoplay=1&quality=low', SMALL);
  await site.page.evaluate(changeContext, 'lose');
  const { tick } = await site.status();
  await site.press('Enter');
  await site.frames(5);
  expect([(await site.status()).tick, await site.screen()]).toEqual([tick, 'pause']);
  await site.page.evaluate(changeContext, 'restore');
  await site.press('Enter');
  await expect.poll(async () => (await site.status()).tick).toBeGreaterThan(tick);
});
