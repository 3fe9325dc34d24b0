import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readReplay } from '../../src/hub/links/formats';
import { fromCode, unpack } from '../../src/hub/links/packing';
import { HAS_FIREFOX, launchFirefox } from '../support/firefox';
import { spareFrames } from '../support/frame-clock';
import { watchGl } from '../support/gl-watch';
import { playBack } from '../support/runs';
import { useSite } from '../support/site';

const visit = useSite(undefined, { relay: true });
const viewport = { width: 480, height: 300 };

/** The keys that Chromium and Firefox go on pressing. They make for a short game, not a good one. */
const GAMES = [
  ['connect4', {}, [' '], ['ArrowLeft', ' ']],
  ['snake', { difficulty: 'hard' }, ['ArrowUp'], ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight']],
  ['bomberman', { bots: 0 }, [' '], ['ArrowLeft', 'ArrowRight']],
  ['invaders', { difficulty: 'hard', level: 9 }, ['ArrowLeft', 'ArrowRight', ' '], ['ArrowRight', 'ArrowLeft']],
];

describe.skipIf(!HAS_FIREFOX)('Chromium against Firefox (skips where Firefox, or a display for it, is missing)', () => {
  let firefox, fox;
  const problems = [];
  beforeAll(async () => {
    firefox = await launchFirefox();
    fox = await firefox.browser.newPage();
    fox.on('pageerror', (error) => problems.push(error.message));
    await fox.setViewport(viewport);
    await fox.evaluateOnNewDocument(watchGl, false);
    await fox.evaluateOnNewDocument(spareFrames);
  });
  afterAll(() => firefox?.close());

  test.each(GAMES)('%s is played to one end', async (id, options, ...keys) => {
    const { page } = await visit(`game=${id}&quality=low`, { viewport });
    const link = await page.evaluate(([game, given]) => hub.room.create(game, { seed: 1, ...given }), [id, options]);
    await fox.goto(`${link}&quality=low`);
    await fox.waitForSelector('.roster', { timeout: 90_000 });
    await page.evaluate(() => hub.room.start());
    const play = async (each, seat) => {
      await each.waitForFunction(() => hub.room.status().confirmedTick > 0);
      for (let count = 0; !(await each.evaluate(() => document.querySelector('[data-screen=end]') !== null)); count++) {
        await each.keyboard.press(keys[seat][count % keys[seat].length], { delay: 120 });
        await sleep(130);
      }
      return each.evaluate(async () => ({
        room: hub.room.status(),
        state: JSON.stringify(hub.state()),
        replay: await hub.replay(),
      }));
    };
    const ends = await Promise.all([page, fox].map(play));

    for (const [seat, { room, state, replay: shared }] of ends.entries()) {
      const replay = readReplay(await unpack(fromCode(shared.split('=').at(-1))));
      expect(room).toEqual({ seat, people: 2, confirmedTick: replay.length, desyncs: 0 });
      expect([state, JSON.stringify(playBack(replay).state)]).toEqual([ends[0].state, ends[0].state]);
      expect(replay.end.outcome).not.toBe('playing');
      // How many keys fit in before the end depends on the machine.
      expect(replay.tapes[seat].commands.some(Boolean)).toBe(true);
    }
    expect(problems).toEqual([]);
  });
});
