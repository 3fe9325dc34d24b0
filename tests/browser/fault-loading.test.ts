import { expect, test } from 'vitest';
import { useSite } from '../support/site';
import { visitHeld } from './support/probes';

const visit = useSite();
const FAILED_REQUEST = /Failed to load/;

/** Lets a test run the page's long timers and its date on, without waiting. */
function addTimeSkip() {
  const [realSet, realClear, realNow] = [setTimeout, clearTimeout, Date.now];
  const timers = new Map();
  let skipped = 0;
  Date.now = () => realNow() + skipped;
  window.setTimeout = (call, wait = 0) => {
    const id = realSet(() => timers.delete(id) && call(), wait);
    timers.set(id, { call, due: Date.now() + wait });
    return id;
  };
  window.clearTimeout = (id) => timers.delete(id) && realClear(id);
  window.skipTime = (milliseconds) => {
    skipped += milliseconds;
    for (const [id, { call, due }] of timers) if (due <= Date.now() && timers.delete(id)) call();
  };
}

const script = (body) => (route) => route.fulfill({ contentType: 'text/javascript', body });

test.each([
  ['does not load', (route) => route.abort(), 0],
  ['throws in mid-thought', script('onmessage = () => { throw new Error("out of memory"); }'), 0],
  ['goes silent', script('onmessage = () => close();'), 10_000],
])('when the worker %s the computer still moves, and later has a new worker', async (_, fault, wait) => {
  const site = await visitHeld(visit, 'game=connect4&mode=computer&difficulty=hard&seed=1', {
    expected: FAILED_REQUEST,
    async before(page) {
      await page.addInitScript(addTimeSkip);
      await page.route('**/worker-*.js', fault, { times: 1 });
    },
  });
  const movesAfter = async (ticks) => {
    await site.step(ticks);
    return (await site.state()).moves.length;
  };
  await site.press('Space');
  expect(await movesAfter(200)).toBe(1);
  await site.page.evaluate((milliseconds) => skipTime(milliseconds), wait);
  // Well short of the time after which a silent worker is given up anyway.
  await expect.poll(() => movesAfter(200), { timeout: 8000 }).toBe(2);
  await expect.poll(() => site.page.workers().length).toBe(0);

  await site.page.evaluate(() => skipTime(5000));
  await site.press('Space');
  await expect.poll(() => movesAfter(200)).toBe(4);
  expect(site.page.workers()).toHaveLength(1);
});

const isStyled = (name) =>
  [...document.styleSheets].some((sheet) => {
    try {
      return sheet.href?.includes(name) && sheet.cssRules.length > 0;
    } catch {
      return false;
    }
  });
const openInvaders = (site) => site.page.evaluate(() => hub.open('invaders').catch(() => {}));
const openEditor = (site) => site.page.evaluate(() => hub.open('maze', { edit: true }).catch(() => {}));
const openLecture = (site) => site.set({ helpers: true, builder: true });
const showsInvaders = async (site) => (await site.game()) === 'invaders';
const shows = (selector, sheet) => async (site) =>
  (await site.page.locator(selector).count()) > 0 && site.page.evaluate(isStyled, sheet);

test.each([
  ['a game', ['**/invaders-*.js', '**/sky*'], openInvaders, showsInvaders],
  ['the lecture tools', ['**/lecture-*.css', '**/lecture-*.js'], openLecture, shows('.sheet', 'lecture')],
  ['the editor', ['**/scene-*.css', '**/scene-*.js', '**/editing-*.js'], openEditor, shows('.editor', 'scene')],
])(
  'when a file of %s fails to load, a message says so, play goes on, and a later try works',
  async (_, files, ask, isThere) => {
    const site = await visitHeld(visit, 'game=maze&autoplay=1', { expected: FAILED_REQUEST });
    // All are cut off at first and come back one by one, so that each is once the only one that is asked for in vain.
    for (const file of files) await site.page.route(file, (route) => route.abort());
    for (const file of files) {
      const tick = await site.tick();
      await ask(site);
      expect(await site.messages(), file).toMatch(/could not be loaded. Check the connection/);
      await site.run(5);
      expect(await site.status()).toMatchObject({ game: 'maze', tick: tick + 5 });
      await site.page.locator('.message button').dispatchEvent('click');
      await site.page.unroute(file);
    }
    await ask(site);
    expect([await site.messages(), await isThere(site)]).toEqual(['', true]);
  },
);

test('a link to a game that fails to load opens the menu, from which a later try works', async () => {
  const before = (page) => page.route('**/invaders-*.js', (route) => route.abort());
  const site = await visitHeld(visit, 'game=invaders', { before, expected: FAILED_REQUEST });
  expect(await site.messages()).toMatch(/could not be loaded/);
  await site.page.unroute('**/invaders-*.js');
  await site.page.locator('[data-game=invaders]').dispatchEvent('click');
  await expect.poll(site.game).toBe('invaders');
});
