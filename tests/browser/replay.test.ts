import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { differingPixels, GAME_IDS, useSite } from '../support/site';

const visit = useSite();
const MARKUP = '<img src=x>';

const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));
const choose = ({ page }, name, buffer, within = '.card') =>
  page.locator(`${within} [type=file]`).setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

async function downloaded({ page }, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: button }).click()]);
  return readFileSync(await file.path());
}

/** A ranked run: the maze is started and left to its fate, in real time but three times as fast. */
async function playToTheEnd(site) {
  await site.press('g');
  await site.unfold('Time');
  await site.row('Speed').locator('input').fill('3');
  await site.page.locator('canvas').click({ position: { x: 400, y: 60 }, force: true });
  await site.press('g');
  await site.page.keyboard.down('ArrowRight');
  await site.page.locator('.card[data-screen=end]').waitFor();
  await site.page.keyboard.up('ArrowRight');
}

test('a run is watched from its end screen, its link, its file and the high scores, and moves to another browser', async () => {
  const site = await visit('game=maze&difficulty=hard&seed=3&quality=low', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const { page } = site;
  await playToTheEnd(site);
  const { tick: _, ...end } = await site.status();
  await page.getByLabel('Your name').fill(MARKUP);
  const file = await downloaded(site, 'Save the replay');
  await page.getByRole('button', { name: 'Copy a link' }).click();
  await expect.poll(site.messages).toContain('copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const endsAlike = async (other) => {
    await other.page.locator('.replay').waitFor();
    await other.page.evaluate(() => hub.seek(1e9));
    expect(await other.status()).toMatchObject(end);
    expect(await other.page.locator('.place').innerText()).toContain(MARKUP);
  };

  const before = await stored(site);
  await page.getByRole('button', { name: 'Watch the replay' }).click();
  await endsAlike(site);
  await page.getByText('End of the replay').waitFor();
  expect(await stored(site)).toEqual(before);
  await page.getByRole('button', { name: 'Settings' }).click();
  const backup = await downloaded(site, 'Export');
  await page.close();

  const friend = await visit(link);
  await endsAlike(friend);
  await friend.open('snake', { paused: false });
  await choose(friend, 'mine (1).REPLAY', file);
  await endsAlike(friend);
  await friend.page.getByRole('button', { name: 'Settings' }).click();
  await choose(friend, 'all.backup', backup, 'dialog');
  await expect.poll(friend.messages).toContain('Imported');
  await friend.press('Escape');
  await friend.page.getByRole('button', { name: 'Scores' }).click();
  await friend.page.getByRole('button', { name: /^Watch the game/ }).click();
  await endsAlike(friend);
  expect(await friend.page.locator('img[src=x]').count()).toBe(0);
});

test('a replay is worked by its slider and keys, under any camera and lens', async () => {
  const site = await visit('game=snake&quality=low');
  await site.open('snake', { seed: 2, autoplay: true });
  await site.step(600);
  const middle = await site.state();
  await site.step(1500);
  await site.page.evaluate(async () => hub.follow(await hub.replay(), { paused: true }));
  const tick = async () => (await site.status()).tick;
  await site.press('c', 'x');
  await site.page.getByLabel('Time', { exact: true }).fill('1800');
  await expect.poll(tick).toBe(1800);
  await site.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
  await expect.poll(tick).toBe(600);
  expect(await site.state()).toEqual(middle);
  await site.press('ArrowDown', 'ArrowDown');
  expect(await site.page.locator('.replay select').inputValue()).toBe('0.25');
  expect(site.link()).toMatchObject({ camera: 'top', lens: 'wireframe' });
  await site.press('Space');
  await expect.poll(tick).toBeGreaterThan(600);
});

test('after a seek, each game looks as it did in play', async () => {
  const site = await visit('game=maze&quality=low', { deviceScaleFactor: 0.5 });
  const coarse = (picture) => ({ data: Buffer.from(picture.data.map((value) => value & 0x80)) });
  for (const id of GAME_IDS) {
    await site.open(id, { seed: 2, autoplay: true });
    const start = coarse(await site.picture());
    await site.step(1500);
    const played = coarse(await site.picture());
    await site.page.evaluate(async () => {
      await hub.follow(await hub.replay(), { paused: true });
      await hub.seek(1500);
    });
    expect(differingPixels(coarse(await site.picture()), played), id).toBeLessThan(differingPixels(start, played));
  }
});

test('a wrong link or file gets a message and changes nothing', async () => {
  const site = await visit('game=maze&seed=1&quality=low#replay=H4sIAAAAAAAAAz1QQU7EMAz8');
  await expect.poll(site.messages).toMatch(/link was not opened[^]*cut off or damaged/);
  const before = [await site.state(), await stored(site)];
  for (const [buffer, message] of [
    [gzipSync(new Uint8Array(50_000_000)), 'once decompressed'],
    [gzipSync('{"facetArcade":"backup","version":2}'), 'newer version'],
    [Buffer.from('hello'), 'cut off or damaged'],
  ]) {
    await choose(site, 'file.backup', buffer);
    await expect.poll(site.messages).toContain(message);
  }
  expect([await site.state(), await stored(site)]).toEqual(before);
});
