import { expect, test } from 'vitest';
import { LENSES } from '../../src/plugins/lecture/parameters';
import { holdFrames } from '../support/frame-clock';
import { GAME_IDS, useSite } from '../support/site';

const visit = useSite();

/**
 * Runs in the page before its scripts. It notes each draw, other than a warm-up's, that is the first of its program,
 * state and target, and plays a driver that compiles in parallel: for `milliseconds`, and as long as `driver.isBusy`.
 */
function watchDriver(milliseconds) {
  const { prototype } = WebGL2RenderingContext;
  const driver = { isBusy: false, cold: [], blocked: 0, sources: [], shown: new Set() };
  window.driver = driver;
  const wrap = (method, instead) => {
    const original = prototype[method];
    prototype[method] = function (...args) {
      return instead.call(this, () => original.apply(this, args), ...args);
    };
  };
  const COMPLETION_STATUS_KHR = 0x91b1;
  const [compiling, linkedAt, states] = [new Set(), new Map(), new Map()];
  wrap('getExtension', (run, name) => (name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : run()));
  wrap('shaderSource', (run, _shader, source) => run(driver.sources.push(source)));
  wrap('linkProgram', (run, program) =>
    run(linkedAt.set(program, performance.now()), driver.isBusy && compiling.add(program)),
  );
  wrap('getProgramParameter', (run, program, name) => {
    const isCompiling =
      (driver.isBusy && compiling.has(program)) || performance.now() < linkedAt.get(program) + milliseconds;
    if (name === COMPLETION_STATUS_KHR) return !isCompiling;
    driver.blocked += Number(isCompiling);
    return run();
  });
  const STATE = ['BLEND', 'DEPTH_TEST', 'DEPTH_WRITEMASK', 'CULL_FACE'];
  const samplesOf = new Map();
  function noteDraw(run, _mode, _first, count) {
    const read = (name) => this.getParameter(this[name]);
    const [program, target] = [read('CURRENT_PROGRAM'), read('FRAMEBUFFER_BINDING')];
    if (!samplesOf.has(target)) samplesOf.set(target, read('SAMPLES'));
    const factors = read('BLEND') ? [read('BLEND_SRC_RGB'), read('BLEND_DST_RGB')] : [];
    const state = [samplesOf.get(target), ...STATE.map(read), ...factors].join();
    const isWarmUp = count === 3 && read('VIEWPORT')[2] === 1;
    if (!states.has(program)) states.set(program, new Set());
    if (!isWarmUp && count > 0 && !states.get(program).has(state)) driver.cold.push(`${hub.status().game} ${state}`);
    if (count > 0) states.get(program).add(state);
    if (!isWarmUp) driver.shown.add(program);
    run();
  }
  for (const method of ['drawArrays', 'drawArraysInstanced']) wrap(method, noteDraw);
}

async function visitWatched(query, milliseconds = 0) {
  const before = async (page) => {
    await page.addInitScript(watchDriver, milliseconds);
    await page.addInitScript(holdFrames);
  };
  const site = await visit(query, { viewport: { width: 160, height: 120 }, before });
  await site.page.evaluate(() => display.take());
  return site;
}

test('programs have drawn before play needs them, and a return to a game or the menu compiles none', async () => {
  const { page } = await visitWatched('game=maze&quality=high&paused=1');
  const tour = (ids, steps) =>
    page.evaluate(
      async ([games, turns]) => {
        const linked = gl.links;
        let particles = 0;
        for (const id of games) {
          await hub.open(id, { seed: 1, autoplay: id !== null, paused: true });
          for (let turn = 0; id && turn < turns; turn++) {
            await hub.set({ lens: turn % 2 ? 'wireframe' : 'solid' });
            hub.step(60);
            particles += hub.stats().particles;
          }
        }
        return { links: gl.links - linked, particles };
      },
      [ids, steps],
    );
  const first = await tour([...GAME_IDS, null], 5);
  expect(first.links).toBeGreaterThan(0);
  expect(first.particles).toBeGreaterThan(0);
  expect((await tour([...GAME_IDS.toReversed(), null], 0)).links).toBe(0);
  expect(await page.evaluate(() => driver.cold)).toEqual([]);
});

test('while the driver compiles, the old scene and the old lens go on, and a later switch takes over', async () => {
  const site = await visitWatched('game=maze&quality=low&autoplay=1');
  const { page } = site;
  const switched = await page.evaluate(async () => {
    driver.isBusy = true;
    const linked = gl.links;
    const slow = hub.open('invaders');
    while (gl.links === linked) await new Promise((resume) => setTimeout(resume, 10));
    const [{ tick }, drawn] = [hub.status(), gl.draws];
    for (let frame = 0; frame < 5; frame++) display.frame();
    const meanwhile = { game: hub.status().game, hasPlayed: hub.status().tick > tick, hasDrawn: gl.draws > drawn };
    await Promise.all([slow, hub.open('maze', { autoplay: true, seed: 1 })]);
    return { meanwhile, game: hub.status().game };
  });
  expect(switched).toEqual({ meanwhile: { game: 'maze', hasPlayed: true, hasDrawn: true }, game: 'maze' });

  await site.set({ wipeAt: 0.4 });
  for (const lens of Object.keys(LENSES)) {
    const seen = await page.evaluate(async (id) => {
      const gainsPrograms = () => {
        const { size } = driver.shown;
        display.frame();
        return driver.shown.size > size;
      };
      driver.isBusy = true;
      await hub.set({ lens: id });
      const whileBusy = gainsPrograms();
      driver.isBusy = false;
      await new Promise((resume) => setTimeout(resume, 30));
      return [whileBusy, gainsPrograms()];
    }, lens);
    expect(seen, lens).toEqual([false, true]);
  }
  const { cold, blocked, sources } = await page.evaluate(() => driver);
  expect({ cold, blocked }).toEqual({ cold: [], blocked: 0 });
  // Metal and Direct3D emulate them slowly.
  expect(sources.filter((source) => /\bflat\s+(varying|in|out)\b/.test(source))).toEqual([]);
});

test('neither a link’s lens nor another quality waits for the driver, or draws cold', async () => {
  const { page } = await visitWatched('game=maze&quality=low&autoplay=1&lens=normals&wipe=solid', 200);
  const width = () => page.evaluate(() => (display.frame(), document.querySelector('canvas').width));
  expect(await width()).toBe(136);
  await page.evaluate(() => {
    document.querySelector('[aria-label=Settings]').click();
    display.frame();
    driver.isBusy = true;
  });
  await page.getByRole('button', { name: 'High', exact: true }).dispatchEvent('click');
  expect(await width()).toBe(136);
  await page.evaluate(() => (driver.isBusy = false));
  await expect.poll(width).toBe(160);
  expect(await page.evaluate(() => [driver.cold, driver.blocked])).toEqual([[], 0]);
});
