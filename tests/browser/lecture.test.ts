import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { OVERPAINTS } from '../../src/plugins/lecture/warm-up';
import { differingPixels, useSite } from '../support/site';
import { FIRST_STOPS } from '../support/tour';

const visit = useSite();
const SMALL = { viewport: { width: 320, height: 200 } };
const pixel = ({ data, width }, x, y) => data.readUInt32LE(4 * (Math.floor(y) * width + Math.floor(x)));

test('the tools load on demand, change nothing at rest, each change the picture, and leak nothing', async () => {
  // At low quality some dials also change the shaders, which would hide a dial that does nothing.
  const site = await visit('game=snake&quality=high', SMALL);
  const isLoaded = () => site.page.evaluate(() => performance.getEntries().some(({ name }) => /lecture/.test(name)));
  const reopen = async () => {
    await site.open('snake', { seed: 1, mode: 'levels' });
    const picture = await site.picture();
    // Programs are kept for later scenes.
    const { Program: _kept, ...live } = await site.page.evaluate(() => gl.live());
    return [picture, live];
  };
  const [plain, live] = await reopen();
  expect(await isLoaded()).toBe(false);

  const turns = [
    ['extrusion', 0, 1],
    ['projection', 'orthographic', 'perspective'],
    ['near', 1, 0.04],
    ['far', 1, 3],
    ['dolly', 0.8, 0],
    ['observer', 1, 0],
    ['helpers', 1, 0],
    ['keyLight', 0, 1],
    ['rimLight', 0, 1],
    ['ambientLight', 0, 1],
    ['shadowMap', 1, 0],
    ['shadowSize', 64, 'auto'],
    ['shadowBias', 40, 1],
    ['filter', 'nearest', 'linear'],
    ['mipmaps', 0, 1],
    ['anisotropy', 16, 4],
    ['depthTest', 0, 1],
    ['cull', 'front', 'back'],
  ];
  for (const [name, on, off] of turns) {
    await site.set({ [name]: on });
    expect(differingPixels(await site.picture(), plain), name).toBeGreaterThan(50);
    await site.set({ [name]: off });
  }
  expect([await isLoaded(), differingPixels(await site.picture(), plain)]).toEqual([true, 0]);

  await site.set({ blast: 0.2 });
  const young = await site.picture();
  expect((await site.stats()).particles).toBe(500);
  for (const change of [{ blast: 1 }, { blast: 0.2, blending: 'opaque' }]) {
    await site.set(change);
    expect(differingPixels(await site.picture(), young)).toBeGreaterThan(200);
  }
  await site.set({ blending: 'game' });
  expect(differingPixels(await site.picture(), young)).toBe(0);

  const [again, liveAgain] = await reopen();
  // The tools' passes are kept like their programs, each with an empty vertex array.
  const kept = { ...live, VertexArray: live.VertexArray + OVERPAINTS.length };
  expect([differingPixels(again, plain), liveAgain]).toEqual([0, kept]);
});

test('a wipe shows each lens on its side and can be dragged; the frame builder ends on the whole frame', async () => {
  const site = await visit('game=maze&quality=low', SMALL);
  await site.open('maze', { seed: 1, lens: 'normals' });
  const normals = await site.picture();
  await site.set({ lens: 'solid' });
  const solid = await site.picture();
  await site.set({ wipe: 'normals' });
  await site.page.mouse.move(160, 100);
  await site.page.mouse.down();
  await site.page.mouse.move(80, 100);
  await site.page.mouse.up();
  const wiped = await site.picture();
  const across = (picture, share) => pixel(picture, share * picture.width, 0.55 * picture.height);
  expect([across(wiped, 0.22), across(wiped, 0.31)]).toEqual([across(solid, 0.22), across(normals, 0.31)]);

  await site.open('maze', { seed: 1, changes: true });
  expect(await site.page.locator('.sheet').innerText()).toMatch(/Disposed of[^]*key, rim[^]*overlays[^]*Created/);
  const [whole, { drawCalls, triangles }] = [await site.picture(), await site.stats()];
  await site.set({ changes: false, builder: true, drawCall: drawCalls });
  expect(differingPixels(await site.picture(), whole)).toBe(0);
  const listed = await site.page.locator('.calls span:last-child').allInnerTexts();
  expect([listed.length, listed.reduce((sum, words) => sum + Number(words.replace(/\D/g, '')), 0)]).toEqual([
    drawCalls,
    triangles,
  ]);
  await site.set({ drawCall: Math.floor(drawCalls / 2) + 1 });
  await site.page.locator('.sheet [type=range]').press('ArrowLeft');
  expect(await site.page.locator('.calls [aria-pressed=true] span').first().innerText()).toBe(
    String(Math.floor(drawCalls / 2)),
  );
  expect(differingPixels(await site.picture(), whole)).toBeGreaterThan(500);
});

test('the inspector’s pixel is where the clicked object’s vertex is drawn', async () => {
  const site = await visit('game=snake&quality=low', { viewport: { width: 1000, height: 420 } });
  await site.open('snake', { seed: 1, lens: 'unlit', inspector: true, part: 99 });
  const without = await site.picture();
  await site.set({ segments: 4 });
  const withMarble = await site.picture();
  const sheet = await site.page.locator('.sheet').boundingBox();
  const marble = [];
  const scale = 1000 / without.width;
  for (let y = 0; y < without.height; y++) {
    for (let x = 0; x < without.width; x++)
      if (pixel(without, x, y) !== pixel(withMarble, x, y)) marble.push([x * scale, y * scale]);
  }
  const [left, right] = [Math.min(...marble.map(([x]) => x)), Math.max(...marble.map(([x]) => x))];
  const playArea = await site.page.locator('.play-area').boundingBox();
  expect(Math.abs((left + right) / 2 - playArea.x - playArea.width / 2)).toBeLessThan(playArea.width / 8);
  expect(playArea.x).toBeGreaterThan(sheet.x + sheet.width);
  // The leftmost and rightmost points of so coarse a marble are vertices.
  for (const [edge, inwards] of [
    [left, 6],
    [right, -6],
  ]) {
    const [, y] = marble.find(([x]) => x === edge);
    await site.page.mouse.click(edge + inwards, y);
    await site.step(0);
    expect(await site.page.locator('.sheet').innerText()).toMatch(/scene › world › specimen/);
    const [column, row] = (await site.page.locator('.step:last-child .point span').allInnerTexts()).map(Number);
    expect(Math.hypot(column - edge, row - y)).toBeLessThan(4);
  }
});

const COPYING = { viewport: { width: 800, height: 500 }, permissions: ['clipboard-read', 'clipboard-write'] };

async function copyLink(site) {
  await site.page.evaluate(() => navigator.clipboard.writeText(''));
  await site.row('Copy link').click();
  const read = () => site.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return new URL(await read());
}

const editsOf = (link) =>
  Object.fromEntries(
    link.searchParams
      .get('edits')
      .split(',')
      .map((entry) => entry.split(':')),
  );

async function type(site, label, value) {
  const field = site.row(label).locator('input').last();
  await field.fill(String(value));
  await field.press('Enter');
}

test('a prepared view of one’s own game is the same in its link and its picture, and Reset all undoes it', async () => {
  const site = await visit('game=snake&quality=low', COPYING);
  await site.open('snake', { seed: 5 });
  await site.press('ArrowDown');
  await site.step(25);
  await site.press('KeyG');
  const plain = await site.picture();
  await site.set({ helpers: true, lens: 'phong', wipe: 'normals', wipeAt: 0.36, segments: 12, dolly: 0.2 });
  const before = await site.picture();
  const { x, y } = await site.page.locator('.lamp i').first().boundingBox();
  await site.page.mouse.move(x + 8, y + 8);
  await site.page.mouse.down();
  await site.page.mouse.move(x + 120, y + 90);
  await site.page.mouse.up();
  expect(differingPixels(await site.picture(), before)).toBeGreaterThan(20_000);
  await site.set({ helpers: false });
  await type(site, 'Field of view', 35);
  await site.unfold('Materials');
  await site.unfold('specimen marble');
  await type(site, 'Colour', '2244ff');

  await site.unfold('Take apart');
  const beside = await site.picture();
  const download = site.page.waitForEvent('download');
  await site.page.evaluate(() => (gl.paints = true));
  await site.row('Save picture').click();
  const saved = PNG.sync.read(readFileSync(await (await download).path()));
  await site.page.evaluate(() => (gl.paints = false));
  expect(differingPixels(await site.picture(), beside)).toBe(0);
  const link = await copyLink(site);
  expect(editsOf(link)).toMatchObject({ 'specimen-marble.color': '2244ff', 'view.fov': '35' });
  await site.row('Reset all').click();
  expect(differingPixels(await site.picture(), plain)).toBeLessThan(200);

  const slide = await visit(link.href, COPYING);
  expect([await slide.messages(), await slide.state()]).toEqual(['', await site.state()]);
  // A replay's controls take a little more of the window's height than a game's.
  const [inLink, inPicture] = [blueHalf(await slide.picture()), blueHalf(saved)];
  expect(inPicture.share).toBeGreaterThan(0.01);
  expect(inLink.share / inPicture.share).toBeCloseTo(1, 0);
  expect(inLink.right).toBeCloseTo(inPicture.right, 1.6);
});

/** How much of the picture the blue marble takes on the wipe's left, and where the line cuts it. */
function blueHalf({ data, width, height }) {
  const columns = [];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 2] > 3 * data[at] + 40 && data[at + 2] > 2 * data[at + 1]) columns.push((at / 4) % width);
  }
  return { share: columns.length / (width * height), right: columns.toSorted((a, b) => a - b).at(-30) / width };
}

test('edits outlast a restart and a rewind, and Reset all goes back to the stop', async () => {
  const site = await visit('game=snake&quality=low', COPYING);
  const edits = { 'key.phi': '1.2', 'key.theta': '2', 'rim.color': 'ff0000', 'view.fov': '35', 'lawn.glow': '1' };
  await site.open('snake', {
    seed: 1,
    dolly: 0.3,
    edits: Object.entries(edits)
      .map((entry) => entry.join(':'))
      .join(),
  });
  await site.press('KeyG');
  await site.unfold('Lights');
  await type(site, 'Key', 7);
  await site.unfold('Take apart');
  await site.step(20);
  await site.page.locator('canvas').click({ position: { x: 200, y: 250 } });
  await site.press('KeyR');
  await expect.poll(async () => (await site.status()).tick).toBe(0);
  await site.step(20);
  const link = await copyLink(site);
  expect(editsOf(link)).toMatchObject({ ...edits, 'key.intensity': '7' });

  await site.page.evaluate((href) => hub.follow(href, { tick: 20, edits: 'key.phi:1' }), link.href);
  await type(site, 'Key', 6);
  await site.page.evaluate(() => hub.seek(5));
  expect(editsOf(await copyLink(site))).toMatchObject({ 'key.phi': '1', 'key.intensity': '6' });

  await site.open('snake', { ...FIRST_STOPS[8].view.options, tour: 9 });
  const opened = await site.picture();
  await site.set({ segments: 30, camera: 'top', wipeAt: 0.1 });
  await site.row('Reset all').click();
  await expect.poll(() => site.link().segments).toBe('6');
  expect(differingPixels(await site.picture(), opened)).toBe(0);
});

test('a click on the ground picks a vertex in view, and parts are named in French', async () => {
  const site = await visit('game=snake&quality=low&lang=fr', { viewport: { width: 1000, height: 600 } });
  for (const id of ['maze', 'connect4']) {
    await site.open(id, { seed: 1, inspector: true, part: 99 });
    await site.page.mouse.click(900, 500);
    await site.step(0);
    const { x, y } = await site.page.locator('.handles .vertex').boundingBox();
    const under = await site.page.evaluate((at) => document.elementFromPoint(...at)?.tagName, [x + 8, y + 8]);
    expect(under, id).toBe('CANVAS');
    expect(await site.page.locator('.sheet').innerText()).toMatch(/scène › monde › table/);
  }
  // From this close, each triangle of the paper is larger than the view.
  await site.open('maze', { seed: 1, inspector: true, part: 99, camera: 'top', edits: 'view.fov:5,view.zoom:0.45' });
  await site.page.mouse.click(700, 300);
  await expect.poll(site.messages).toMatch(/hors de vue/);
  expect(site.link().part).toBe('99');
});

test('the tour is reached from a link and turns with Page Down and Page Up', async () => {
  const site = await visit('tour=1&quality=low', SMALL);
  // Hidden, so that only each stop's first frame is drawn.
  await site.page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  for (const { title, view } of FIRST_STOPS) {
    await expect.poll(() => site.page.locator('.sheet h2').innerText()).toBe(title.en);
    expect([await site.game(), await site.messages(), await site.page.locator('.sheet .choices').count()]).toEqual([
      view.game,
      '',
      1,
    ]);
    if (title !== FIRST_STOPS.at(-1).title) await site.press('PageDown');
  }
  await site.press('PageUp', 'PageUp');
  await expect.poll(() => site.link().tour).toBe('11');
});

test('under a riding camera the depth lens spans the play area, and a picture tube flattens for the inspector', async () => {
  const site = await visit('game=invaders&quality=low&tick=1', SMALL);
  await site.open('invaders', { seed: 1, tick: 200, camera: 'cockpit', lens: 'depth' });
  const { data } = await site.picture();
  const greys = new Set(data.filter((value, at) => at % 4 === 0 && value > 100 && value < 250));
  expect(greys.size).toBeGreaterThan(100);

  await site.set({ camera: 'crt', lens: 'solid' });
  const cornerLight = async () => (await site.picture()).data.subarray(0, 3).reduce((sum, value) => sum + value);
  expect(await cornerLight()).toBeLessThan(4);
  await site.set({ inspector: true });
  expect(await cornerLight()).toBeGreaterThan(4);
});
