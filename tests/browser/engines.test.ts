import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readReplay } from '../../src/hub/links/formats';
import { unpack } from '../../src/hub/links/packing';
import { serveSite } from '../support/browser';
import { HAS_FIREFOX, launchFirefox } from '../support/firefox';
import { watchGl } from '../support/gl-watch';
import { replayFixtures } from '../support/replay-fixtures';
import { playBack } from '../support/runs';
import { GAME_IDS, useSite } from '../support/site';

const visit = useSite();

const nodeEnds = {};
beforeAll(async () => {
  for (const { file, bytes } of replayFixtures())
    nodeEnds[file] = JSON.stringify(playBack(readReplay(await unpack(new Blob([bytes])))).state);
});

async function endsIn(page, fixtures = replayFixtures()) {
  const ends = {};
  for (const { file, hash } of fixtures) {
    ends[file] = await page.evaluate(async (link) => {
      await hub.follow(link, { paused: true });
      await hub.seek(1e9);
      return JSON.stringify(hub.state());
    }, hash);
  }
  return ends;
}

// The two share their engine, so this holds the build; Firefox, below, holds the arithmetic.
test('a replay of each game ends in the same state in Chromium as in Node, to the last bit', async () => {
  const { page } = await visit('game=maze&quality=low', { viewport: { width: 320, height: 200 } });
  const fixtures = GAME_IDS.map((id) => replayFixtures().find(({ file }) => file.startsWith(id)));
  expect(await endsIn(page, fixtures)).toEqual(Object.fromEntries(fixtures.map(({ file }) => [file, nodeEnds[file]])));
});

describe.skipIf(!HAS_FIREFOX)('Firefox (skips where Firefox, or a display or Xvfb for it, is missing)', () => {
  let firefox, server, page;
  const problems = [];
  beforeAll(async () => {
    [firefox, server] = await Promise.all([launchFirefox(), serveSite()]);
    page = await firefox.browser.newPage();
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
    await page.setViewport({ width: 480, height: 300 });
    await page.evaluateOnNewDocument(watchGl, false);
    await page.goto(`${server.url}?game=snake&quality=high`);
    await page.waitForSelector('.run', { timeout: 90_000 });
  });
  afterAll(async () => {
    await firefox?.close();
    server?.close();
  });

  test.each(GAME_IDS)('%s draws a picture and answers to keys', async (id) => {
    const play = async (keys) => {
      await page.evaluate((game) => hub.open(game, { seed: 1, paused: true }), id);
      for (const key of keys) await page.keyboard.down(key);
      const seen = await page.evaluate(() => {
        gl.paints = true;
        hub.step(40);
        gl.paints = false;
        const copy = new OffscreenCanvas(64, 40).getContext('2d');
        copy.drawImage(document.querySelector('canvas'), 0, 0, 64, 40);
        return {
          colours: new Set(new Uint32Array(copy.getImageData(0, 0, 64, 40).data.buffer)).size,
          state: hub.state(),
        };
      });
      for (const key of keys) await page.keyboard.up(key);
      return seen;
    };
    const [idle, steered] = [await play([]), await play(['ArrowDown', ' '])];
    expect(steered.state).not.toEqual(idle.state);
    expect(steered.colours).toBeGreaterThan(300);
    expect(problems).toEqual([]);
  });

  test('every replay ends in the same state as in Node, to the last bit', async () => {
    expect(await endsIn(page)).toEqual(nodeEnds);
    expect(problems).toEqual([]);
  });
});
