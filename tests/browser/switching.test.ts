import { expect, test } from 'vitest';
import { differingPixels, GAME_IDS, useSite } from '../support/site';

const visit = useSite();
const SMALL = { viewport: { width: 320, height: 240 } };

/** Types a new value into every field under Lights and Materials. */
function spoilLightsAndMaterials() {
  const folders = [...document.querySelectorAll('.lil-gui')].filter((gui) =>
    /^(Lights|Materials)$/.test(gui.firstChild.textContent),
  );
  const fields = folders.flatMap((folder) => [...folder.querySelectorAll('input')]);
  for (const field of fields.filter((each) => each.type === 'color' || each.closest('.lil-number'))) {
    field.value = field.type === 'color' ? '#ff00aa' : '0.9';
    field.dispatchEvent(new Event('input'));
  }
}

test('a first frame is the same whichever game came before, and whatever the panel did to it', async () => {
  const first = {};
  for (const id of GAME_IDS) {
    const fresh = await visit(`game=${id}&seed=1&paused=1&quality=low`, SMALL);
    first[id] = await fresh.picture();
    await fresh.page.close();
  }
  // On the way back, each game comes after all the games have been spoiled, itself included.
  const walk = [...GAME_IDS, ...GAME_IDS.toReversed()];

  const site = await visit(`game=${walk[0]}&seed=1&paused=1&quality=low`, SMALL);
  for (const [index, id] of walk.slice(1).entries()) {
    await site.press('KeyG');
    await site.page.evaluate(spoilLightsAndMaterials);
    await site.press('KeyG');
    expect(differingPixels(await site.picture(), first[walk[index]])).toBeGreaterThan(20_000);
    await site.open(id, { seed: 1 });
    expect(differingPixels(await site.picture(), first[id]), `${id} after ${walk[index]}`).toBe(0);
  }
});

test('switching in mid-explosion, mid-drop or mid-load leaves only the last game, afresh', async () => {
  const site = await visit('game=connect4&quality=low', {
    before: (page) => page.route('**/sky*', (route) => setTimeout(() => route.continue().catch(() => {}), 500)),
  });
  await site.open('connect4');
  await site.press('Space');
  await site.step(5);
  await site.page.evaluate(async () => {
    const slow = hub.open('invaders');
    await new Promise((resume) => setTimeout(resume, 200));
    await Promise.all([slow, hub.open(null), hub.open('snake'), hub.open('bomberman', { paused: true })]);
  });
  expect(await site.status()).toMatchObject({ game: 'bomberman', tick: 0 });

  await site.open('invaders', { seed: 1, autoplay: true });
  await site.page.evaluate(() => {
    while (hub.status().score === 0) hub.step(15);
  });
  expect((await site.stats()).particles % 50).toBe(0);
  expect((await site.stats()).particles).toBeGreaterThan(0);
  await site.open('invaders', { seed: 1 });
  expect(await site.stats()).toMatchObject({ particles: 0 });
  expect(await site.status()).toMatchObject({ tick: 0, score: 0 });
});
