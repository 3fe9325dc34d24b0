import { expect, test } from 'vitest';
import { decodeShader } from '../../src/plugins/lab/shaders/code';
import { STARTER_IDS } from '../../src/plugins/lab/shaders/starter-ids';
import { differingPixels, useSite } from '../support/site';

const visit = useSite();
const GAME = 'game=snake&seed=1&paused=1&quality=low';
const SMALL = { viewport: { width: 320, height: 240 } };
const RED = 'void main() {\n  fragColor = vec4(1.0, 0.0, 0.0, 1.0);\n}';

const shade = (site, source) => site.page.evaluate((given) => hub.lab.shade(given), source);

async function redShare(site) {
  const { data } = await site.picture();
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (data[at] > 180 && data[at + 1] < 70 && data[at + 2] < 70) count++;
  return count / (data.length / 4);
}

async function replaceCode(site, glsl) {
  await site.page.locator('.cm-content').click();
  await site.press('ControlOrMeta+a');
  await site.page.keyboard.insertText(glsl);
}

test('a script paints the scene, and errors come on its own lines and keep the picture', async () => {
  const site = await visit(GAME, SMALL);
  const plain = await site.picture();
  // `color` is also the name of one of the stage's own attributes.
  const named = 'uniform vec3 color; // #ff0000\nvoid main() { fragColor = vec4(color, 1.0); }';
  expect(await shade(site, { fragment: named })).toEqual({ errors: [] });
  expect(await redShare(site)).toBeGreaterThan(0.2);
  const red = await site.picture();
  for (const [source, line, words] of [
    [{ fragment: '\nvoid main() {\n  fragColor = missing;\n}' }, 3, 'missing'],
    [{ vertex: 'void main() {\n  nothing();\n}' }, 2, 'nothing'],
    [{ fragment: '\nin float height;\nvoid main() { fragColor = vec4(height); }' }, 2, 'height'],
    [{ fragment: 'void main() {\n  fragColor = vec4(1.0);\n' }, 2, 'syntax'],
    [{ fragment: 'float f;' }, 1, 'main'],
  ]) {
    expect((await shade(site, source)).errors[0]).toEqual({ line, message: expect.stringContaining(words) });
  }
  expect(differingPixels(await site.picture(), red)).toBe(0);

  const filter = (body) => ({ fragment: `void mainImage(out vec4 c, in vec2 p) { c = ${body}; }` });
  await shade(site, filter('texture(iChannel0, p / iResolution.xy)'));
  expect(differingPixels(await site.picture(), plain)).toBe(0);
  await shade(site, filter('vec4(1, 0, 0, 1)'));
  await site.set({ wipe: 'solid', wipeAt: 0.25 });
  expect(await redShare(site)).toBeCloseTo(0.25, 1);
});

test('every starter gives a picture of its own, and leaves no program behind', async () => {
  const site = await visit(`${GAME}&lens=custom`, SMALL);
  const pictures = [await site.picture()];
  const { programs } = await site.stats();
  for (const starter of STARTER_IDS.slice(1)) {
    await site.set({ starter });
    const picture = await site.picture();
    for (const other of pictures) expect(differingPixels(picture, other), starter).toBeGreaterThan(50);
    pictures.push(picture);
  }
  // The filter, which is last, adds its own.
  expect((await site.stats()).programs).toBe(programs + 1);
});

test('typing fires no shortcut, marks errors, makes controls, and is kept through a reload and a starter', async () => {
  const site = await visit(`${GAME}&code=1`);
  const { page } = site;
  await page.locator('.cm-content').waitFor();
  const { starter: _starter, ...link } = site.link();
  await replaceCode(site, `uniform float red; // 1 in 0..1\n${RED.replace('1.0', 'red')}\n`);
  await page.keyboard.type('// Mine: wasd pr cvmfh');
  await expect.poll(() => page.url()).toContain('#shader=');
  expect(site.link()).toEqual({ ...link, lens: 'custom' });
  expect((await site.status()).tick).toBe(0);
  await site.press('Enter', 'x');
  await page.getByRole('button', { name: 'Fragment, line 6' }).waitFor();
  expect(await page.locator('.cm-lintRange-error').innerText()).toBe('x');
  expect(await redShare(site)).toBeGreaterThan(0.1);
  await site.press('Backspace', 'Escape');
  await page.getByText('No errors.').waitFor();
  expect(await site.game()).toBe('snake');

  await site.row('red').locator('input').fill('0');
  const linked = () => decodeShader(new URLSearchParams(new URL(page.url()).hash.slice(1)).get('shader'));
  await expect.poll(linked).toMatchObject({ values: { red: [0] } });
  expect(await redShare(site)).toBe(0);
  await page.reload();
  expect(await site.row('red').locator('input').inputValue()).toBe('0');

  await page.getByLabel('Starter').selectOption('toon');
  await replaceCode(site, `// Second\n${RED}`);
  await page.getByRole('button', { name: 'Your shaders' }).click();
  await page.locator('.stored button').nth(2).click();
  expect(await page.locator('.cm-content').innerText()).toContain('Mine: wasd pr cvmfh');
});

test('a shader that loses the context waits to be asked, even after a reload', async () => {
  const site = await visit(GAME, { ...SMALL, expected: /Context (Lost|Restored)|CONTEXT_LOST/ });
  await shade(site, { fragment: RED });
  await site.page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const after = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
    await Promise.all([after('webglcontextlost'), loser.loseContext()]);
    await Promise.all([after('webglcontextrestored'), loser.restoreContext()]);
  });
  expect(await redShare(site)).toBeLessThan(0.02);
  await site.page.reload();
  const again = site.page.getByRole('button', { name: 'Run it again' });
  await again.waitFor();
  expect(await redShare(site)).toBeLessThan(0.02);
  await again.click();
  expect(await redShare(site)).toBeGreaterThan(0.2);
});

test('the frame builder shows a call’s GLSL, uniforms and state', async () => {
  const site = await visit(GAME);
  await shade(site, { fragment: 'uniform float k; // 0.25\nvoid main() { fragColor = vec4(k); }' });
  await site.set({ builder: true, drawCall: 1 });
  const details = await site.page.locator('.call-details').textContent();
  for (const words of ['fragColor = vec4(k)', 'gl_Position', 'k0.25', 'Depth testLEQUAL'])
    expect(details).toContain(words);
});
