// Remakes the pictures and titles that pasted links get, from the built site: `npm run make:previews`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import sharp from 'sharp';
import { games } from '../../src/games';
import { PREVIEW_FOLDER, PREVIEW_SIZE } from '../../src/offline/link-preview';
import { launchBrowser, serveSite } from '../support/browser';
import { spareFrames } from '../support/frame-clock';
import { watchGl } from '../support/gl-watch';
import { SCENES } from './scenes';

const FOLDER = `assets/public/${PREVIEW_FOLDER}`;
const WORDS_FILE = 'src/offline/previewed-games.json';

const words = {};
for (const [id, load] of Object.entries(games)) {
  const { title, tagline } = (await load()).default;
  words[id] = { title, tagline };
}
writeFileSync(
  WORDS_FILE,
  await format(JSON.stringify(words), { ...(await resolveConfig(WORDS_FILE)), parser: 'json' }),
);

mkdirSync(FOLDER, { recursive: true });
const [browser, server] = await Promise.all([launchBrowser(), serveSite()]);
const page = await browser.newPage({ viewport: PREVIEW_SIZE, reducedMotion: 'reduce', bypassCSP: true });
await page.addInitScript(watchGl, false);
await page.addInitScript(spareFrames);
await page.goto(`${server.url}?game=snake&quality=high&lang=en&embed=1`);
await page.locator('.run').waitFor();
const site = {
  open: (id, options) => page.evaluate(([game, given]) => hub.open(game, { paused: true, ...given }), [id, options]),
  step: (ticks) => page.evaluate((count) => hub.step(count), ticks),
};
for (const id of [...Object.keys(games), 'menu']) {
  // The menu draws its miniatures once, as it opens.
  await page.evaluate((isMenu) => (gl.paints = isMenu), id === 'menu');
  await SCENES[id](site);
  await page.evaluate(() => ((gl.paints = true), hub.step(0)));
  const style = '.run, .lil-gui, .messages, .menu nav { display: none !important } .game::after { content: none }';
  const picture = await page.screenshot({ animations: 'disabled', style });
  await sharp(picture).jpeg({ quality: 72, mozjpeg: true }).toFile(`${FOLDER}${id}.jpg`);
}
await browser.close();
server.close();
