import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { useSite } from '../support/site';
import { STOPS } from '../support/tour';

const require = createRequire(import.meta.url);
const visit = useSite();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'], viewport: { width: 1000, height: 700 } };
const press = (page, name) => page.locator('.lesson').getByRole('button', { name }).click();

async function copied(site, name) {
  await press(site.page, name);
  await expect.poll(site.messages).toMatch(/copied/);
  return site.page.evaluate(() => navigator.clipboard.readText());
}

/** Draws what is off screen, and spares the canvas. */
function paintSnapshots() {
  const { viewport } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.viewport = function (...box) {
    gl.paints = box[2] === 320 && box[3] === 200;
    viewport.apply(this, box);
  };
}

test('a view becomes a stop, whose words stay text in a download and a link', async () => {
  const site = await visit('game=snake&autoplay=1&lens=phong&diffuse=0&lessons=1&quality=low', CLIPBOARD);
  const { page } = site;
  await page.getByLabel('The stop’s title').fill('No <b>diffuse</b>');
  await press(page, 'Add this view as a stop');
  const editor = page.getByLabel('The lesson, in Markdown');
  await expect.poll(() => editor.inputValue()).toMatch(/lens=phong.*view\.yaw.*\n- Controls: lens, diffuse/);
  const words = '<img src=https://example.org/a> ![b](https://example.org/b) [c](javascript:alert(1)) **d** a < b';
  await editor.fill(`${await editor.inputValue()}\n${words}\n`);
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(await editor.inputValue());
  await page.locator('.message button').click();

  await page.goto(await copied(site, 'Copy link'));
  await expect.poll(() => site.link().diffuse).toBe('0');
  await page.reload();
  expect(await page.locator('.lesson h2').innerText()).toBe('No <b>diffuse</b>');
  expect(await page.locator('.words').innerText()).toBe('<img src=https://example.org/a> b c d a < b');
  const made = await page.locator('.words :not(p)').evaluateAll((all) => all.map((each) => each.href ?? each.tagName));
  expect(made).toEqual(['https://example.org/b', 'STRONG']);
  expect(await page.locator('.lesson .choices').count()).toBe(2);
});

test('in each task the solution gets full marks and the starter none, and a link hands it in', async () => {
  const first = STOPS.findIndex(({ solution }) => solution) + 1;
  const before = (page) => page.addInitScript(paintSnapshots);
  const site = await visit(`tour=${first}&quality=low`, { ...CLIPBOARD, before });
  const { page } = site;
  const score = () => page.locator('.task output').innerText();
  for (const { title, solution } of STOPS.slice(first - 1)) {
    await expect.poll(() => page.locator('.lesson h2').innerText()).toBe(title.en);
    await expect.poll(score).toBe('0 / 100');
    expect(await page.locator('.lesson').innerText()).not.toMatch(/void main/);
    expect(await page.evaluate((source) => hub.lab.shade(source), solution)).toEqual({ errors: [] });
    await expect.poll(score).toBe('100 / 100');
    await site.press('PageDown');
  }
  const link = await copied(site, 'Copy link to hand in');
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(link);
  await expect.poll(score).toBe('100 / 100');
  expect(await page.locator('.cm-content').innerText()).toMatch(/0\.08/);
});

/** A page of another origin, with reveal.js to hand. */
async function serveHost(body) {
  const files = sirv(dirname(require.resolve('reveal.js')), { dev: true });
  const server = createServer((request, reply) =>
    files(request, reply, () => reply.setHeader('content-type', 'text/html').end(`<!doctype html>${body}`)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

test('the embed code works in a reveal.js deck, and a framed page leaves its host alone', async () => {
  const site = await visit('tour=9&lessons=1&quality=low', CLIPBOARD);
  const { page } = site;
  const code = await copied(site, 'Copy embed code');
  const menu = `${page.url().split('?')[0]}?quality=low`;
  await page.goto(
    await serveHost(`<link rel=stylesheet href=reveal.css><body style="height:100vh"><div class=reveal><div class=slides>
      <section>${code}</section><section>Two</section><section>Three</section></div></div>
      <script src=reveal.js></script><script>Reveal.initialize({ transition: 'none' })</script>`),
  );
  const frame = page.frameLocator('iframe');
  const slider = frame.getByRole('slider', { name: /Marble segments/ });
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await slider.waitFor();
  expect(await frame.locator('.top, .bottom, .sheet, .lil-gui').filter({ visible: true }).count()).toBe(0);
  await slider.click();
  await site.press('ArrowRight');
  const value = await slider.inputValue();
  await site.press('PageDown');
  await expect.poll(slide).toBe(1);
  await site.press('PageDown');
  await expect.poll(slide).toBe(2);
  await site.press('PageUp', 'PageUp');
  await expect.poll(slide).toBe(0);
  expect(await slider.inputValue()).toBe(value);
  await frame.locator('canvas').click({ position: { x: 60, y: 60 } });
  await site.press('ArrowRight');
  await expect.poll(slide).toBe(1);

  await page.goto(
    await serveHost(`<input autofocus><iframe src="${menu}" width=640 height=360></iframe><p style="height:300vh">`),
  );
  await frame.locator('.menu').waitFor();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('INPUT');
  const steps = await page.evaluate(() => history.length);
  const inner = page.frames()[1];
  await inner.evaluate(() => hub.open('snake', { autoplay: true }));
  expect([inner.url(), await page.evaluate(() => history.length)]).toEqual([expect.stringContaining('snake'), steps]);
  await inner.evaluate(() => {
    window.zooms = 0;
    document.querySelector('canvas').addEventListener('wheel', () => zooms++);
  });
  const seen = async () => [await page.evaluate(() => scrollY), await inner.evaluate(() => zooms)];
  await page.mouse.move(500, 200);
  await page.mouse.wheel(0, 40);
  await expect.poll(seen).toEqual([40, 0]);
  await page.mouse.click(500, 200);
  await page.mouse.wheel(0, 40);
  await expect.poll(seen).toEqual([40, 1]);
  await site.press('PageDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(300);
});
