import { Texture } from 'three';
import { expect, test } from 'vitest';
import game from '../../src/games/bomberman';
import { createView } from '../../src/games/bomberman/view';
import type { Options } from '../../src/core/rules';
import type { State } from '../../src/games/bomberman/state';
import { arenaModel } from '../../src/games/bomberman/view/arena-models';
import { PALETTES } from '../../src/games/bomberman/view/themes';
import { SOLID } from '../../src/stage/solid-lens';
import { Stage } from '../../src/stage/stage';
import { parsed } from './play';

const LEVELS = game.levels!.sources.map(parsed);
/** Of 30 a frame, bloom, tone mapping and particles take 9. */
const MOST_CALLS = 21;

const start = (options: Partial<Options>): State =>
  game.rules.start(LEVELS, { mode: 'campaign', difficulty: 'medium', level: 1, moves: '', bots: 3, ...options }, 1);

function show(state: State) {
  const stage = new Stage(game.look);
  stage.paintTexture = () => new Texture();
  const view = createView(stage, state, { seat: null });
  view.draw(state, 1, 0);
  const bots = state.heroes.map(({ seat }) => game.bot(1, seat));
  return {
    stage,
    count: (name: string): number => stage.parts.find((part) => part.name === name)!.count,
    run(ticks: number): void {
      for (let tick = 0; tick < ticks; tick++) {
        game.rules.step(
          state,
          bots.map((bot) => bot(state)),
          (event) => view.react(event, state),
        );
        stage.advance(1 / 60);
        view.draw(state, 1, 1 / 60);
      }
    },
  };
}

test.each([{ level: 12 }, { mode: 'battle', theme: 'frost' }])(
  '%j keeps its budget with every part in use, at real places',
  (options) => {
    const scene = show(start(options));
    // The hills show only while the first hero does not.
    const parts = scene.stage.parts.filter(({ name }) => name !== 'hills');
    expect(parts.reduce((calls, { mesh }) => calls + 1 + Number(mesh.castShadow), 0)).toBeLessThanOrEqual(MOST_CALLS);
    for (let second = 0; second < 15; second++) {
      scene.run(61);
      scene.stage.prepare(SOLID);
      expect(
        parts.every(({ mesh }) => mesh.instanceMatrix.array.subarray(0, mesh.count * 16).every(Number.isFinite)),
      ).toBe(true);
    }
  },
  30_000,
);

test('the theme changes with the level, and the old one leaves the stage', () => {
  const state = start({ level: 9 });
  const scene = show(state);
  const { geometry } = scene.stage.parts.find(({ name }) => name === 'arena')!.mesh;
  const { width, height } = state.grid;
  const shows = (theme): boolean =>
    arenaModel(width, height, theme).attributes.color.array.every(
      (value, at) => value === geometry.attributes.color.array[at],
    );
  expect(['frost', 'forge'].map(shows)).toEqual([true, false]);
  Object.assign(state, { enemiesLeft: 0, exit: 0 });
  scene.run(220);
  expect(['frost', 'forge'].map(shows)).toEqual([false, true]);
  expect(['arena', 'crates'].map(scene.count)).toEqual([1, 0]);
  expect(scene.stage.uniforms.backdrop.value.getHex()).toBe(PALETTES.forge.look.backdrop);
}, 30_000);

test('what the user has made of the light and the arena outlasts a change of theme', () => {
  const state = start({ level: 9 });
  const { stage, run } = show(state);
  const { backdrop, reflections } = stage.uniforms;
  const arena = stage.parts.find(({ name }) => name === 'arena')!;
  const colors = [backdrop.value, stage.lighting.key.color, arena.uniforms.surfaceColor.value];
  for (const color of colors) color.set(0x123456);
  reflections.value = 2;
  Object.assign(state, { enemiesLeft: 0, exit: 0 });
  run(220);
  expect(stage.lighting.look).toBe(PALETTES.forge.look);
  expect([...colors.map((color) => color.getHex()), reflections.value]).toEqual([0x123456, 0x123456, 0x123456, 2]);
}, 30_000);

test('a chosen theme overrules the level’s', () => {
  expect(show(start({ theme: 'dunes' })).stage.uniforms.backdrop.value.getHex()).toBe(PALETTES.dunes.look.backdrop);
});

test('a view made in mid-game at once leaves out who is gone, and rides where the hero is', () => {
  const state = start({ mode: 'battle', theme: 'meadow' });
  state.heroes[2]!.isOut = true;
  Object.assign(state.heroes[0], { x: 240, pastX: 240, cell: 2, facing: 1 });
  const { count, stage } = show(state);
  expect(['hero', 'hero 2', 'hero 3', 'hero 4'].map(count)).toEqual([1, 1, 0, 1]);
  expect(stage.focus.x).toBe(-4);
  expect(stage.rig.mount.yaw).toBeCloseTo(-Math.PI / 2);
});
