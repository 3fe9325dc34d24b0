import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { namedRelay, withRelay } from '../../src/offline/named-relay';
import { POLICY, policyWith } from '../../src/offline/policy';
import { COMMAND, connect, startCommand } from '../relay/processes';
import { launchTestBrowser, serveSite } from '../support/browser';
import { spareFrames } from '../support/frame-clock';
import { watchGl } from '../support/gl-watch';

/** Under a name, a page on loopback is no secure context, just as on a classroom's network. */
const NAME = 'classroom.test';
const SCENE = '?game=snake&seed=3&quality=low';

let browser;
beforeAll(async () => (browser = await launchTestBrowser([`--host-resolver-rules=MAP ${NAME} 127.0.0.1`])));
afterAll(() => browser.close());

async function visit(url, serviceWorkers = 'block') {
  const page = await browser.newPage({ viewport: { width: 720, height: 450 }, serviceWorkers });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.addInitScript(watchGl, false);
  await page.addInitScript(spareFrames);
  await page.goto(url);
  await page.locator('.run, .menu').waitFor({ state: 'attached' });
  return page;
}

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
const unfold = (page, name = 'Graphics') => page.locator('.lil-gui').getByRole('button', { name }).first().click();

/** Clicks a button, and pastes what it has copied. */
async function copied(page, name) {
  await button(page, name).click();
  await page.locator('.messages').getByText('copied').waitFor();
  const field = await page.evaluateHandle(() => document.body.appendChild(document.createElement('textarea')));
  await field.press('ControlOrMeta+V');
  return field.evaluate((own) => (own.remove(), own.value));
}

async function copiedView(page) {
  await unfold(page);
  await unfold(page, 'Take apart');
  return copied(page, 'Copy link');
}

/** Starts a class, and gives a function that reads the game of a student who has opened its link. */
async function present(lecturer) {
  await unfold(lecturer);
  await button(lecturer, 'Present to a class').click();
  const link = await copied(lecturer, 'Copy the link');
  expect(new URL(link).origin).toBe(new URL(lecturer.url()).origin);
  const student = await visit(`${link}&quality=low`);
  return () => student.evaluate(() => hub.status().game);
}

test('over plain HTTP a link is copied and a class is followed, once the name is given as an origin', async () => {
  const first = await startCommand();
  const { port } = new URL(first.url);
  const origin = `http://${NAME}:${port}`;
  await expect(connect(first.url, { origin })).rejects.toThrow('403');
  await expect.poll(() => first.printed).toContain(`add --origin ${origin}`);
  await first.stop();

  await startCommand('--port', port, '--origin', origin);
  const lecturer = await visit(`${origin}/${SCENE}`);
  expect(await lecturer.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
  await expect.poll(await present(lecturer)).toBe('snake');
});

test('the links of a page that is stored for offline use follow --host', async () => {
  const first = await startCommand();
  const { port } = new URL(first.url);
  const page = await visit(first.url + SCENE, 'allow');
  expect(await copiedView(page)).toContain(first.url);
  expect(await page.locator('.messages').innerText()).toContain('--host');
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  await first.stop();

  // The one other name of this machine that is sure to stay on loopback.
  const second = await startCommand('--port', port, '--host', 'localhost');
  const address = `http://localhost:${port}/`;
  await expect.poll(() => second.printed).toMatch(new RegExp(`Others can open ${address}.*\n(█.*\n){10}`));
  expect((await page.reload()).fromServiceWorker()).toBe(true);
  expect(await copiedView(page)).toContain(address);
});

test('a static copy uses the relay that it names', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'facet-arcade-'));
  cpSync(inject('testSite'), folder, { recursive: true });
  const site = await serveSite(folder);
  onTestFinished(() => (site.close(), rmSync(folder, { recursive: true })));
  const relay = namedRelay((await startCommand('--origin', site.url)).url);
  // What a build does to the page, without the time that one takes.
  const file = join(folder, 'index.html');
  writeFileSync(file, withRelay(readFileSync(file, 'utf8').replace(POLICY, policyWith(relay)), relay.href));
  await expect.poll(await present(await visit(site.url + SCENE))).toBe('snake');
});

test.each([
  ['--host', 'desk:81'],
  ['--origin', 'arcade.example.org'],
  ['--redis', '127.0.0.1'],
])('%s %s is a wrong call', (option, value) => {
  expect(spawnSync(process.execPath, [COMMAND, option, value], { encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${option} takes`),
  });
});
