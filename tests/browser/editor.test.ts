import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packLevel } from '../../src/hub/links/formats';
import { toCode } from '../../src/hub/links/packing';
import { differingPixels, useSite } from '../support/site';

const visit = useSite();
const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const ROOMY = { viewport: { width: 960, height: 540 }, reducedMotion: 'reduce' };

const textOf = ({ page }) => page.locator('.editor textarea').inputValue();
const click = ({ page }, name) => page.getByRole('button', { name, exact: true }).click();

async function edit(id, options = {}) {
  const site = await visit(`game=${id}&edit=1&quality=low`, { ...ROOMY, ...options });
  await site.page.locator('.editor').waitFor({ state: 'attached' });
  return site;
}

/** Drags through places given as shares of the play area. */
async function drag({ page }, places, button = 'left') {
  const box = await page.locator('.play-area').boundingBox();
  for (const [index, [x, y]] of places.entries()) {
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
    if (index === 0) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}

async function faults({ page }) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => axe.run());
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
}

test('a stroke shows in the text and the picture, is one step to undo, survives a reload, and plays', async () => {
  const site = await edit('snake');
  const { page } = site;
  const blank = `# Mine\n${await textOf(site)}`;
  await page.locator('.editor textarea').fill(blank);
  const before = await site.picture();
  const stroke = [
    [0.4, 0.25],
    [0.7, 0.25],
  ];
  await drag(site, stroke);
  const painted = await textOf(site);
  expect(painted).toMatch(/^# Mine\n[^]*0 1 1 1 1 1/);
  await page.mouse.move(959, 270);
  expect(differingPixels(before, await site.picture())).toBeGreaterThan(1000);

  await site.press('Control+z');
  expect(await textOf(site)).toBe(blank);
  await site.press('Control+Shift+z');
  await drag(site, stroke, 'right');
  expect(await textOf(site)).toBe(blank);
  await click(site, 'Undo (Ctrl+Z)');
  await page.reload();
  expect(await textOf(site)).toBe(painted);

  await page.locator('.desk .primary').click();
  await page.locator('.editor').waitFor({ state: 'detached' });
  await site.step(0);
  const hedges = painted.match(/1/g).length;
  expect((await site.state()).layouts[0].cells.filter((cell) => cell === 1)).toHaveLength(hedges);
  await site.press('p', 'p');
  await page.getByRole('button', { name: /Edit the level/ }).click();
  expect(await textOf(site)).toBe(painted);
});

test('a maze is drawn by keyboard alone, a problem leads to its line, and axe finds nothing serious', async () => {
  const site = await edit('maze');
  await site.press('ArrowUp', '2', 'Space', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Space');
  await site.press('3', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowUp', 'Space');
  expect(await textOf(site)).toMatch(/bonus 11 8\nwall 10 7 12 7\n/);
  const problem = site.page.getByRole('button', { name: /^line 5: this bonus is out of/ });
  await problem.click();
  expect(await site.page.evaluate(() => getSelection().toString())).toBe('bonus 11 8');
  for (const tab of ['Details', 'Open', 'Keys', 'Text']) {
    await click(site, tab);
    expect(await faults(site)).toEqual([]);
  }
  await site.press('ArrowUp', 'ArrowUp', 'Delete');
  expect(await site.page.locator('.verdict').innerText()).toContain('Ready to play');
});

test('a level is opened from a wrong file, saved, reopened, exported and shared, and its name stays text', async () => {
  const site = await edit('bomberman', { permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = site;
  const [name, source] = ['<img src=x onerror=alert(1)>', '0 0 2\n0 1 0\nexit 2 1\n'];
  await click(site, 'Open');
  const buffer = Buffer.from('0 0 2\r\n0 9 0\r\n');
  await page.locator('.editor [type=file]').setInputFiles({ name: 'wrong.txt', mimeType: 'text/plain', buffer });
  await page.getByRole('button', { name: /^line 2: unknown number/ }).click();
  await page.locator('.editor textarea').fill(source);
  await page.getByLabel('Name of the level').fill(name);
  await click(site, 'Save');

  await click(site, 'Open');
  await click(site, 'Blank level');
  await click(site, `Delete ${name}`);
  await click(site, `Restore ${name}`);
  await page.locator('.saved .level').click();
  expect(await page.locator('#app img').count()).toBe(0);
  const [file] = await Promise.all([page.waitForEvent('download'), click(site, 'Export')]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(source);

  await click(site, 'Copy link');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('http');
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const friend = await visit(link.search.slice(1) + link.hash, ROOMY);
  await expect.poll(() => friend.page.locator('.card h2').innerText(), { timeout: 60_000 }).toBe(name);
});

const stored = ({ page }, folder) =>
  page.evaluate(
    (start) =>
      Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? JSON.parse(localStorage[key]).value : [])),
    `facet-arcade/${folder}/`,
  );
const sources = async (site, folder) => (await stored(site, folder)).map(({ source }) => source).sort();
const write = ({ page }, source) => page.locator('.editor textarea').fill(source);
const lawn = (title) => `# ${title}\n${'0 0 0 0 0 0 0 0\n'.repeat(8)}`;

test('a friend’s level replaces neither the draft nor the saved level of its name, and two tabs keep their own', async () => {
  const site = await edit('snake');
  const { page } = site;
  await write(site, lawn('a saved'));
  await site.press('Control+s');
  await write(site, lawn('b draft'));
  const code = await toCode(await packLevel('snake', { name: 'My level', source: lawn('c friend') }));
  await page.evaluate((link) => hub.follow(link), new URL(`?game=snake#level=${code}`, page.url()).href);
  await click(site, 'Edit the level');
  await click(site, 'Save');
  expect(await sources(site, 'level')).toEqual([lawn('a saved'), lawn('c friend')]);
  expect(await page.getByLabel('Name of the level').inputValue()).toBe('My level 2');
  await click(site, 'Go back to it');
  expect(await textOf(site)).toBe(lawn('b draft'));

  const other = await edit('snake', { beside: site });
  await write(other, lawn('d other tab'));
  await expect.poll(() => sources(site, 'draft')).toEqual([lawn('b draft'), lawn('d other tab')]);
  await page.reload();
  expect(await textOf(site)).toBe(lawn('b draft'));
  await click(site, 'Save over');
  expect(await sources(site, 'level')).toEqual([lawn('b draft'), lawn('c friend')]);

  await click(site, 'Open');
  await click(site, 'Delete the draft My level');
  expect(await sources(site, 'draft')).toEqual([lawn('b draft')]);
  await click(site, 'Restore the draft My level');
  await page.locator('.drafts .level').click();
  await click(site, 'Text');
  expect(await textOf(site)).toBe(lawn('d other tab'));
});

test('what is being typed is saved, played and kept through a reload, and full storage is never called saved', async () => {
  const site = await edit('maze');
  const { page } = site;
  await page.getByLabel('Width', { exact: true }).fill('31');
  await site.press('Control+s');
  expect((await sources(site, 'level'))[0]).toMatch(/^size 31 /m);
  const type = async (words) => {
    await click(site, 'Details');
    await page.getByLabel('Title').selectText();
    await site.press('Backspace');
    await page.keyboard.type(words);
  };
  await type('Up, and  away');
  expect(await page.getByLabel('Title').inputValue()).toBe('Up, and  away');
  await site.press('Control+s');
  expect((await sources(site, 'level'))[0]).toContain('name Up, and  away');
  await type('Reloaded');
  await page.reload();
  expect(await textOf(site)).toContain('name Reloaded');

  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, 'x'.repeat(size));
      } catch {
        // The next is half as large.
      }
    }
  });
  await type('No room for a title of this length, nor for one like it');
  await site.press('Control+s');
  expect(await page.locator('.editor .save').innerText()).toBe('Save over');
  expect(await site.messages()).toContain('The level was not saved');
  await site.press('Control+Enter');
  await page.locator('.editor').waitFor({ state: 'detached' });
  expect(JSON.stringify(await site.state())).toContain('nor for one like it');
});

test('Snake’s edges and theme go into the editor, its link and its game, and Cmd leaves no brush held', async () => {
  const chosen = { mode: 'classic', wrap: '1', theme: 'winter' };
  const site = await visit(`game=snake&quality=low&${new URLSearchParams(chosen)}`, {
    ...ROOMY,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const { page } = site;
  await click(site, 'Level editor');
  const blank = await textOf(site);
  await site.press('ArrowUp', 'ArrowUp', 'ArrowUp');
  await page.keyboard.down('Space');
  await site.press('Meta', 'ArrowRight', 'ArrowRight');
  await page.keyboard.up('Space');
  const hedges = (source) => source.split('1').length;
  expect(hedges(await textOf(site))).toBe(hedges(blank) + 1);

  await click(site, 'Arcade');
  chosen.mode = 'arcade';
  await page.reload();
  await click(site, 'Copy link');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('#level=');
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(Object.fromEntries(link.searchParams)).toMatchObject(chosen);
  await page.locator('.desk .primary').click();
  await page.locator('.editor').waitFor({ state: 'detached' });
  expect(site.link()).toMatchObject(chosen);
  await site.press('p');
  await page.getByRole('button', { name: /Edit the level/ }).click();
  await textOf(site);
  await site.press('Escape');
  await page.locator('.editor').waitFor({ state: 'detached' });
  expect(site.link()).toMatchObject(chosen);
});
