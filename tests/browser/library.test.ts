import { exec, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { enter } from '../relay/processes';
import { serveSite } from '../support/browser';
import { differingPixels, useSite } from '../support/site';

const visit = useSite();
const scratch = mkdtempSync(join(tmpdir(), 'facet-arcade-'));
// One folder has the packed package installed, and a page with the five games; `new` writes the other.
const [host, project] = [join(scratch, 'host'), join(scratch, 'my game')];
const VITE = resolve('node_modules/vite/bin/vite.js');
const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const SMALL = { viewport: { width: 480, height: 320 } };
// Vitest sets NODE_ENV to "test", which would give a development build.
const env = { ...process.env, NODE_ENV: undefined, NO_COLOR: '1' };

const run = (line, cwd) =>
  promisify(exec)(line, { cwd, env }).then(
    ({ stdout }) => stdout,
    ({ stdout, stderr }) => Promise.reject(new Error(`${line}\n${stdout}${stderr}`)),
  );

async function serveBuilt(folder) {
  const server = await serveSite(join(folder, 'dist'));
  onTestFinished(server.close);
  return server.url;
}

async function serveSource(cwd) {
  const server = spawn(process.execPath, [VITE, '--host', '127.0.0.1'], { cwd, env });
  onTestFinished(() => void server.kill());
  let printed = '';
  server.stdout.on('data', (chunk) => (printed += chunk));
  await expect.poll(() => printed).toMatch(/http:\S+\//);
  return printed.match(/http:\S+\//)[0];
}

beforeAll(async () => {
  const packed = await run(`npm pack --ignore-scripts --silent --pack-destination "${scratch}"`);
  await run(`${INSTALL} --prefix host ./${packed.trim().split('\n').at(-1)}`, scratch);
  await run(`npx --no facet-arcade new "${project}"`, host);
});
afterAll(() => rmSync(scratch, { recursive: true }));

test('new leaves a folder that is not empty as it is', async () => {
  await expect(run('npx --no facet-arcade new .', host)).rejects.toThrow('"." is not empty');
  expect(existsSync(join(host, 'src'))).toBe(false);
});

test('a new project installs, tests and builds, and its game gets the menu, replays, scores and lenses', async () => {
  await run(INSTALL, project);
  const [report] = await Promise.all([run('npm test', project), run('npm run build', project)]);
  expect(report).toMatch(/Tests +2 passed/);
  await run(`node --input-type=module -e "import { Session } from 'facet-arcade/sdk'"`, project);

  const site = await visit(`${await serveBuilt(project)}?quality=low&tour=1`, SMALL);
  const { page } = site;
  expect(await site.messages()).toMatch(/bomberman[^]*gems/);
  expect(await page.locator('.menu nav').innerText()).not.toMatch(/tour/);
  await page.getByRole('button', { name: /^Gems/ }).click();
  await expect.poll(site.game).toBe('gems');
  // In real time, since a stepped run is not ranked.
  await site.press('Enter');
  await page.waitForFunction(() => {
    const { player, gem } = hub.state();
    const across = (gem % 5) - (player % 5);
    const code = across > 0 ? 'ArrowRight' : across < 0 ? 'ArrowLeft' : gem > player ? 'ArrowDown' : 'ArrowUp';
    if (hub.status().outcome !== 'playing') return true;
    if (window.pressedAt === player) return false;
    window.pressedAt = player;
    for (const type of ['keydown', 'keyup'])
      document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
  });
  expect(await page.locator('.card').innerText()).toMatch(/You caught \d+/);
  await expect.poll(() => page.locator('.card li.own').count()).toBe(1);
  const end = await site.state();
  await page.getByRole('button', { name: 'Watch the replay' }).click();
  await expect.poll(() => page.url()).toMatch(/#replay=/);
  await page.evaluate(() => hub.pause());
  expect((await site.status()).outcome).toBe('playing');
  await site.step(1500);
  expect(await site.state()).toEqual(end);

  const lit = await site.picture();
  await site.set({ lens: 'depth' });
  expect(differingPixels(await site.picture(), lit)).toBeGreaterThan(5000);
});

test.each([
  ['a new project', project],
  ['this repository', '.'],
])('the development server of %s has a relay', async (_, folder) => {
  const url = await serveSource(folder);
  expect(await (await fetch(url)).text()).toContain('<meta name="relay"');
  expect((await enter(url, { setup: null }, { origin: new URL(url).origin })).room.members).toHaveLength(1);
});

test.each(['built', 'in development'])('the five games have their styles, font, sky and worker %s', async (how) => {
  cpSync('assets/template', host, { recursive: true });
  writeFileSync(
    join(host, 'src/main.ts'),
    `import { createArcade, games, plugins } from 'facet-arcade';
    createArcade({ root: document.body, games, plugins });`,
  );
  if (how === 'built') await run(`node "${VITE}" build --base ./`, host);
  const url = await (how === 'built' ? serveBuilt(host) : serveSource(host));
  const site = await visit(`${url}?game=connect4&quality=low&paused=1`, {
    ...SMALL,
    before: (page) =>
      page.addInitScript(() => {
        window.seen = { answers: 0, widest: 0 };
        window.Worker = class extends Worker {
          constructor(...args) {
            super(...args);
            this.addEventListener('message', () => seen.answers++);
          }
        };
        const { texSubImage2D } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.texSubImage2D = function (...args) {
          seen.widest = Math.max(seen.widest, args.at(-1)?.width ?? 0);
          texSubImage2D.apply(this, args);
        };
      }),
  });
  const { page } = site;
  expect(await page.locator('meta[name=relay]').count()).toBe(how === 'built' ? 0 : 1);
  const fonts = () => [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family);
  await expect.poll(() => page.evaluate(fonts)).toContainEqual(expect.stringMatching(/Outfit/));
  await site.open('connect4', { mode: 'second', difficulty: 'easy' });
  await site.step(60);
  await expect.poll(() => page.evaluate(() => seen.answers)).toBeGreaterThan(0);
  await site.open('invaders');
  const { width } = await sharp('assets/invaders/sky.avif').metadata();
  await expect.poll(() => page.evaluate(() => (hub.step(1), seen.widest))).toBe(width);
});
