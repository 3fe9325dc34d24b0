import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readReplay } from '../../src/hub/links/formats';
import { unpack } from '../../src/hub/links/packing';
import { serveSite } from '../support/browser';
import { HAS_FIREFOX, launchFirefox } from '../support/firefox';
import { replayFixtures } from '../support/replay-fixtures';
import { playBack } from '../support/runs';
import { GAME_IDS, useSite } from '../support/site';

const visit = useSite();

async function endsInNode() {
  const ends = {};
  for (const { file, bytes } of replayFixtures())
    ends[file] = JSON.stringify(playBack(readReplay(await unpack(new Blob([bytes])))).state);
  return ends;
}

async function endsIn(page) {
  const ends = {};
  for (const { file, hash } of replayFixtures()) {
    ends[file] = await page.evaluate(async (link) => {
      await hub.follow(link, { paused: true });
      await hub.seek(1e9);
      return JSON.stringify(hub.state());
    }, hash);
  }
  return ends;
}

test('every replay ends in the same state in Chromium as in Node, to the last bit', async () => {
  const { page } = await visit('game=snake&quality=low');
  expect(await endsIn(page)).toEqual(await endsInNode());
});

describe.skipIf(!HAS_FIREFOX)('Firefox (skips where Firefox, or a display or Xvfb for it, is missing)', () => {
  let firefox, server, page;
  const problems = [];
  beforeAll(async () => {
    [firefox, server] = await Promise.all([launchFirefox(), serveSite()]);
    page = await firefox.browser.newPage();
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
    await page.setViewport({ width: 720, height: 450 });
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
        hub.step(40);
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
    expect(await endsIn(page)).toEqual(await endsInNode());
    expect(problems).toEqual([]);
  });
});
