import { Texture } from 'three';
import { build } from 'vite';
import { TICKS_PER_SECOND } from '../../../src/core/rules';
import { Simulation } from '../../../src/hub/scenes/simulation';
import { Stage } from '../../../src/stage/stage';
import { launchBrowser } from '../browser';
import { LOADED, startRun } from '../runs';

export const FULL_VOLUMES = { effects: 1, music: 1 };

/** Each game's busy minute. */
export const BUSY = {
  connect4: {},
  invaders: { mode: 'coop', level: 4 },
  bomberman: { mode: 'battle' },
  snake: { mode: 'duel' },
  maze: { level: 5 },
};

const FRAME = { width: 1280, height: 720, left: 0, right: 0, top: 0, bottom: 0 };

/** What a game's view asks of the speaker while bots play. A game that ends is followed by another. */
export async function play(id, options = BUSY[id], seconds = 60, firstSeed = 3) {
  const game = LOADED[id];
  const cues = [];
  for (let tick = 0, seed = firstSeed; tick < seconds * TICKS_PER_SECOND; seed++) {
    const stage = Object.assign(new Stage(game.look), {
      loadTexture: async () => new Texture(),
      paintTexture: () => new Texture(),
      speaker: { play: (sound, pan, pitch) => cues.push({ at: tick / TICKS_PER_SECOND, sound, pan, pitch }) },
    });
    const session = startRun(game, options, seed);
    const host = { seat: null, signal: new AbortController().signal, changed() {} };
    const simulation = new Simulation(session, await game.createView(stage, session.state, host), stage);
    stage.rig.show(Object.values(game.cameras)[0]);
    for (; tick < seconds * TICKS_PER_SECOND && simulation.ticksSinceEnd < 2 * TICKS_PER_SECOND; tick++) {
      if (tick % TICKS_PER_SECOND === 0 || session.tick === 0) stage.aim(FRAME, Infinity);
      simulation.step(1);
    }
    stage.dispose();
  }
  return { cues, tune: game.tune, seconds };
}

const SOUND_FILES = import.meta.glob('../../../src/games/*/sounds.ts', { eager: true });

/** Worse than play can be: every sound of a game at once, on one side, and again as often as the speaker allows. */
export function pileUp(id) {
  const file = SOUND_FILES[`../../../src/games/${id}/sounds.ts`];
  const sounds = Object.values(file.SOUNDS ?? file).filter(Array.isArray);
  const times = Array.from({ length: 15 }, (_, round) => 0.5 + round / 30);
  const cues = times.flatMap((at) => sounds.map((sound) => ({ at, sound, pan: -0.8, pitch: 1 })));
  return { cues, tune: LOADED[id].tune, seconds: 2 };
}

/** A browser that renders what `play` and `pileUp` give, and measures it. */
export async function openStudio() {
  const lib = { entry: 'tests/support/sound/render.ts', formats: ['iife' as const], name: 'studio' };
  const [browser, [bundle]] = await Promise.all([
    launchBrowser(),
    build({ configFile: false, logLevel: 'error', build: { lib, write: false } }),
  ]);
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle.output[0].code });
  return {
    render: (take, volumes, givesSamples = false) =>
      page.evaluate((given) => studio.render(...given), [take, volumes, givesSamples]),
    close: () => browser.close(),
  };
}
