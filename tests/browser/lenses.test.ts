import { expect, test } from 'vitest';
import { differingPixels, GAME_IDS, useSite } from '../support/site';

const visit = useSite();
const SMALL = { viewport: { width: 240, height: 160 } };
const LENSES = 'solid wireframe hidden-line overlay unlit flat gouraud phong normals depth uv overdraw'.split(' ');

function pixel({ data, width, height }, across, down) {
  const at = 4 * (Math.floor(down * height) * width + Math.floor(across * width));
  return [...data.subarray(at, at + 3)];
}

const pixels = ({ data }) => Array.from({ length: data.length / 4 }, (_, at) => [...data.subarray(4 * at, 4 * at + 3)]);
const brightness = ({ data }) => data.reduce((sum, value) => sum + value, 0);

function commonestColor(picture) {
  const counts = new Map();
  for (const color of pixels(picture)) counts.set(color.join(), (counts.get(color.join()) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0][0];
}

/** Summed over the pixels that differ by more than rounding. */
function difference(a, b) {
  return a.data.reduce((sum, value, at) => sum + Math.max(0, Math.abs(value - b.data[at]) - 8), 0);
}

test('the lenses show what they claim to', async () => {
  const site = await visit('game=snake&quality=low&paused=1', SMALL);
  const see = async (view) => (await site.set(view), site.picture());

  await site.open('snake', { seed: 1, camera: 'top', lens: 'normals' });
  expect(commonestColor(await site.picture()), 'the lawn from above faces the camera').toBe('128,128,255');

  await site.open('snake', { seed: 1, camera: 'default', lens: 'depth' });
  const depth = await site.picture();
  const [near, middle, far] = [0.7, 0.55, 0.4].map((down) => pixel(depth, 0.55, down)[0]);
  expect(middle, 'the lawn recedes').toBeGreaterThan(near + 10);
  expect(far, 'the lawn recedes').toBeGreaterThan(middle + 10);

  const phong = await see({ lens: 'phong', segments: 8 });
  for (const term of ['ambient', 'diffuse', 'specular']) {
    expect(brightness(await see({ [term]: false })), `without ${term}`).toBeLessThan(brightness(phong));
    expect(differingPixels(await see({ [term]: true }), phong), `with ${term} again`).toBe(0);
  }

  const coarseError = difference(await see({ lens: 'gouraud' }), phong);
  const fineError = difference(await see({ segments: 64 }), await see({ lens: 'phong' }));
  expect(coarseError, 'Gouraud nears Phong as the marble gets finer').toBeGreaterThan(fineError + 200);
});

test('each lens works on each game, draws its own picture, and leaves nothing behind', async () => {
  const site = await visit('game=snake&quality=low&paused=1', SMALL);
  const reopen = async (id) => {
    await site.open(id, { seed: 1, autoplay: true, lens: 'unlit', arrows: false, segments: 0 });
    // Programs are kept for later scenes.
    const { Program: _kept, ...live } = await site.page.evaluate(() => gl.live());
    return live;
  };
  // The physical shaders, which low quality does not use, bring one table that three keeps for good.
  await site.set({ lens: 'overlay' });
  await site.step(0);
  const views = [...LENSES.map((lens) => ({ lens })), { arrows: true }, { lens: 'overlay', segments: 5 }];
  for (const [game, id] of GAME_IDS.entries()) {
    // The first opening also uploads hidden parts, to warm their programs up.
    await reopen(id);
    const before = await reopen(id);
    await site.step(200);
    const seen = new Map();
    for (const [index, view] of views.entries()) {
      await site.set(view);
      // Painting is slow: the first game is painted in every view, and the others share the views among them.
      if (game > 0 && index % (GAME_IDS.length - 1) !== game - 1) continue;
      const picture = await site.picture();
      const name = `${id} ${JSON.stringify(view)}`;
      expect(new Set(pixels(picture).map(String)).size, name).toBeGreaterThan(4);
      for (const [other, earlier] of seen) expect(differingPixels(picture, earlier), `${name}, ${other}`).not.toBe(0);
      seen.set(name, picture);
    }
    const glError = await site.page.evaluate(() => document.querySelector('canvas').getContext('webgl2').getError());
    expect(glError, id).toBe(0);
    expect(await reopen(id), id).toEqual(before);
  }
});
