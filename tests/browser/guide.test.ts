import { exec } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../support/browser';
import { differingPixels, GAME_IDS, useSite } from '../support/site';

const visit = useSite();
const GUIDE = readFileSync('docs/adding-a-game.md', 'utf8');
const COPIED = ['assets', 'src', 'tests', 'index.html', 'package.json', 'tsconfig.json', 'vite.config.ts'];
const copy = mkdtempSync(join(tmpdir(), 'facet-arcade-'));
// Somebody who has followed the guide has its game in the registry already.
const IDS = [...new Set([...GAME_IDS, 'gems'])];

/** Runs a command line in the copy, and gives or fails with what it printed. */
async function run(line, variables = {}) {
  const env = { ...process.env, NODE_ENV: undefined, ...variables };
  const done = await promisify(exec)(line, { cwd: copy, env }).catch(({ stdout, stderr }) => {
    throw new Error(`${line}\n${stdout}${stderr}`);
  });
  return stripVTControlCharacters(done.stdout);
}

beforeAll(() => {
  for (const path of COPIED) cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  for (const [, path, code] of GUIDE.matchAll(/^```ts(?: (\S+))?\n([^]*?)^```/gm)) {
    const file = join(copy, path ?? 'src/games/index.ts');
    mkdirSync(dirname(file), { recursive: true });
    if (path) writeFileSync(file, code);
    else if (!GAME_IDS.includes('gems')) writeFileSync(file, readFileSync(file, 'utf8').replace(/^};/m, `${code}};`));
  }
});
afterAll(() => rmSync(copy, { recursive: true }));

test('the guide’s game type-checks, and passes the tests that every game must once its replay is recorded', async () => {
  const [, variable, line] = GUIDE.match(/^```sh\n(\w+)=1 (.+)$/m);
  const [, report] = await Promise.all([
    run('npm run typecheck'),
    run(line, { [variable]: '1' }).then(() => run('npx vitest run --project unit architecture tests/replay -t gems')),
  ]);
  expect(Number(report.match(/Tests +(\d+) passed/)[1])).toBeGreaterThan(4);
});

test('the guide’s game is played by keys and by its bot, replayed, and shown in the menu', async () => {
  await run('npx vite build');
  const server = await serveSite(join(copy, 'dist'));
  onTestFinished(server.close);
  const site = await visit(`${server.url}?game=gems&quality=low`, { viewport: { width: 640, height: 400 } });
  const { page } = site;

  await site.open('gems', { seed: 1 });
  const start = await site.picture();
  for (const key of ['ArrowRight', 'KeyD']) {
    await site.press(key);
    await site.step(10);
  }
  expect((await site.status()).score).toBe(1);
  expect(differingPixels(await site.picture(), start)).toBeGreaterThan(300);
  await site.step(1500);
  const end = await site.state();
  expect(await page.locator('.card').innerText()).toMatch(/Time is up[^]*You caught 1\./);

  await page.getByRole('button', { name: /Watch/ }).click();
  await expect.poll(() => page.url()).toMatch(/#replay=/);
  await page.evaluate(() => hub.pause());
  expect((await site.status()).outcome).toBe('playing');
  await site.step(1500);
  expect(await site.state()).toEqual(end);

  await site.open('gems', { seed: 1, autoplay: true });
  await site.step(1200);
  expect(await site.status()).toMatchObject({ score: 10, outcome: 'won' });

  await site.press('Escape');
  await expect.poll(() => page.locator('.game.live').count()).toBe(IDS.length);
  const tile = await page.locator('[data-game=gems]').boundingBox();
  expect([tile.y + tile.height <= 400, tile.height > 80]).toEqual([true, true]);
  await page.getByRole('button', { name: /^Gems/ }).click();
  await expect.poll(site.game).toBe('gems');
});
