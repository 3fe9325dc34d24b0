// A game's scene without the interface, so that the benchmark can fill it with particles and time its passes.
import { Matrix4 } from 'three';
import { games as GAMES } from '../../../../src/games';
import { OptionParser } from '../../../../src/hub/links/option-parser';
import { parseSetup } from '../../../../src/hub/links/setup';
import { Simulation, startSession } from '../../../../src/hub/scenes/simulation';
import { Display } from '../../../../src/stage/display';
import { HIGH_QUALITY, LOW_QUALITY, QUALITY_LEVELS } from '../../../../src/stage/quality';
import { Stage } from '../../../../src/stage/stage';
import { Baseline } from './baseline';

const TICK = 1 / 60;
const QUALITIES = { low: QUALITY_LEVELS[LOW_QUALITY], high: QUALITY_LEVELS[HIGH_QUALITY] };
const canvas = document.querySelector('canvas');
const frame = { width: innerWidth, height: innerHeight, top: 0, right: 0, bottom: 0, left: 0 };
let display;

async function open(id, ticks = 0) {
  const { default: game } = await GAMES[id]();
  const { options } = parseSetup(game, {}, new OptionParser());
  const { signal } = new AbortController();
  const session = startSession(game, [game.bot(1, 0)], { options, seed: 1, signal, unattended: true });
  const stage = new Stage(game.look);
  stage.rig.show(game.cameras.default);
  const view = await game.createView(stage, session.state, {
    signal,
    seat: null,
    camera: 'default',
    changed() {},
    assisted() {},
  });
  const simulation = new Simulation(session, view, stage);
  simulation.step(ticks);
  stage.aim(frame, Infinity);
  return { simulation, stage };
}

function fit(quality) {
  (display ??= new Display(canvas)).fit(frame.width, frame.height, QUALITIES[quality]);
}

function draw(stage) {
  display.begin();
  display.draw(stage);
  display.present();
}

function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Reading a pixel waits until everything before it is painted. */
function finish(renderer) {
  const gl = renderer.getContext();
  renderer.setRenderTarget(null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

window.lab = {
  /** Readies Invaders with this many lasting particles. `lab.frames` then plays it, and returns each frame's script time. */
  async fill(isPlain, particles) {
    const { simulation, stage } = await open('invaders');
    const burst = { count: particles, colors: 'random', speed: 9, life: 1e4, size: 0.2, glow: 1 };
    const baseline = isPlain ? new Baseline(canvas, stage) : null;
    if (baseline) baseline.explode(burst);
    else {
      fit('high');
      stage.explode(burst, 0, 0, 0);
    }
    const { renderer } = baseline ?? display;
    const oneFrame = () => {
      simulation.play(TICK);
      stage.aim(frame, TICK);
      if (baseline) baseline.draw(TICK);
      else draw(stage);
    };
    window.lab.frames = (count) => ({
      times: Array.from({ length: count }, () => (finish(renderer), timed(oneFrame))),
      calls: renderer.info.render.calls,
    });
  },

  /** Objects and draw calls in mid-game, and again once every object has nine twins. */
  async tenfold(id) {
    const { stage } = await open(id, 600);
    fit('high');
    const count = () => (
      draw(stage),
      { objects: stage.parts.reduce((sum, part) => sum + part.count, 0), calls: display.renderer.info.render.calls }
    );
    const before = count();
    const matrix = new Matrix4();
    for (const part of stage.parts) {
      for (let twin = 9 * part.count, originals = part.count; twin > 0; twin--) {
        part.mesh.getMatrixAt(twin % originals, matrix);
        part.place(0, twin / 1000, 0).within(matrix);
      }
    }
    const after = count();
    stage.dispose();
    return [before, after];
  },

  /** Milliseconds to paint each pass, for each of some frames in mid-game. */
  async passes(id, quality, frames) {
    const { stage } = await open(id, 600);
    fit(quality);
    const painted = (work) => timed(() => (work(), finish(display.renderer)));
    painted(() => draw(stage));
    const samples = Array.from({ length: frames }, () => {
      const withShadows = painted(() => display.draw(stage));
      const withBloom = painted(() => display.present());
      stage.lighting.keepsShadows = true;
      const scene = painted(() => display.draw(stage));
      stage.lighting.keepsShadows = false;
      const lastPass = painted(() => display.present(0));
      return {
        shadows: withShadows - scene,
        scene,
        bloom: withBloom - lastPass,
        lastPass,
        whole: withShadows + withBloom,
      };
    });
    stage.dispose();
    return samples;
  },
};
