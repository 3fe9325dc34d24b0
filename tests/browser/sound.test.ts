import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_VOLUMES } from '../../src/stage/sound';
import { BUSY, FULL_VOLUMES, openStudio, pileUp, play } from '../support/sound/studio';

test('the games are equally loud, stand above their music, and never clip', async () => {
  const studio = await openStudio();
  onTestFinished(studio.close);
  const levels = {};
  for (const id of Object.keys(BUSY)) {
    const minute = await play(id);
    // The effects decide the mix's loudness and render faster alone, and a tune changes little.
    const effects = await studio.render(minute, { ...DEFAULT_VOLUMES, music: 0 });
    const music = await studio.render({ ...minute, seconds: 10 }, { ...DEFAULT_VOLUMES, effects: 0 });
    const worst = await studio.render(pileUp(id), FULL_VOLUMES);
    expect.soft(effects.loudness - music.loudness, `${id}: effects over music`).toBeGreaterThan(10);
    expect.soft(music.loudness, `${id}: music`).toBeGreaterThan(-40);
    expect.soft(effects.offset, `${id}: DC`).toBeLessThan(-70);
    expect.soft(worst.peak, `${id}: pile-up`).toBeLessThan(-1);
    levels[id] = effects.loudness;
  }
  const all = Object.values(levels);
  expect(Math.max(...all) - Math.min(...all), JSON.stringify(levels)).toBeLessThan(3);
});
