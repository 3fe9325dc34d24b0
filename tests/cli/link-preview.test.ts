import { existsSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { addressOf } from '../../src/cli/hosts';
import { RelayServer } from '../../src/cli/relay/relay-server';
import { serveFolder } from '../../src/cli/site-server';
import { games } from '../../src/games';
import { namedSite, previewLinks, withPreview } from '../../src/offline/link-preview';
import { enter } from '../relay/processes';
import { SETUP } from '../relay/support';

const PAGE = readFileSync('index.html', 'utf8');
const tagsOf = (page) =>
  Object.fromEntries([...page.matchAll(/property="og:(\w+)" content="([^"]*)"/g)].map((found) => found.slice(1)));

async function serve() {
  const relay = new RelayServer();
  const server = await serveFolder('.', 0, relay);
  onTestFinished(() => {
    relay.close();
    server.close().closeAllConnections();
  });
  const url = addressOf(server.address().port);
  const page = (query, headers = {}) => new Promise((done) => get(url + query, { headers }, done)).then(text);
  return { url, page };
}

test.each(Object.keys(games))('a link to %s has its own words and picture', async (id) => {
  const { title, tagline } = (await games[id]()).default;
  for (const lang of ['en', 'fr']) {
    expect(tagsOf(withPreview(PAGE, '/', new URLSearchParams({ game: id, lang })))).toMatchObject({
      title: `${title[lang]} · Facet Arcade`,
      description: tagline[lang],
      image: `/previews/${id}.jpg`,
    });
  }
  expect(existsSync(`assets/public/previews/${id}.jpg`)).toBe(true);
});

test('an invitation names its room’s game, with a picture at the address that was asked for', async () => {
  const { url, page } = await serve();
  const { code } = await enter(url, { setup: SETUP });
  expect(tagsOf(await page(`?room=${code}`))).toMatchObject({
    title: 'Join my game · Snake · Facet Arcade',
    image: `${url}previews/snake.jpg`,
  });
  expect(tagsOf(await page('?room=gone', { host: 'arcade.example', 'x-forwarded-proto': 'https' }))).toMatchObject({
    title: 'Join my game · Facet Arcade',
    image: 'https://arcade.example/previews/menu.jpg',
  });
});

test('nothing of a query or a wrong host reaches the page', async () => {
  const { page } = await serve();
  const plain = await page('');
  for (const odd of ['"><b>', '$&', 'constructor', '%E0%A4%A'])
    expect(await page(`?game=${odd}&lang=${odd}`)).toBe(plain);
  const served = await page('', { host: '"><b>odd' });
  expect([served.includes('odd'), tagsOf(served).image]).toEqual([false, undefined]);
});

test('a build takes its address from FACET_ARCADE_SITE, and the command keeps it', () => {
  expect(tagsOf(previewLinks.transformIndexHtml(PAGE)).image).toBeUndefined();
  process.env.FACET_ARCADE_SITE = 'https://www.example.org/arcade';
  onTestFinished(() => void delete process.env.FACET_ARCADE_SITE);
  const built = previewLinks.transformIndexHtml(PAGE);
  for (const page of [built, withPreview(built, 'http://127.0.0.1/')])
    expect(tagsOf(page).image).toBe('https://www.example.org/arcade/previews/menu.jpg');
  for (const wrong of ['example.org', 'ftp://example.org/', 'https://example.org/?a'])
    expect(() => namedSite(wrong)).toThrow('FACET_ARCADE_SITE must be');
});
