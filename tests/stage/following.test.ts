import { Texture, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { hold, IDLE, press } from '../../src/core/command';
import { worldX, worldZ } from '../../src/core/grid';
import { builtInLevels } from '../../src/hub/links/editions';
import { Stage } from '../../src/stage/stage';
import { LOADED } from '../support/runs';

const FRAME = { width: 1024, height: 768, top: 0, right: 0, bottom: 0, left: 0 };
const onCell = (size, cell) => new Vector3(worldX(size, cell), 0, worldZ(size, cell));

/** Where the two people are, while they play. */
const PEOPLE = {
  invaders: ({ fighters }) => fighters.map(({ x, z }) => new Vector3(x, 0, z)),
  bomberman: ({ heroes, grid }) => heroes.slice(0, 2).flatMap(({ cell, isOut }) => (isOut ? [] : onCell(grid, cell))),
  snake: ({ snakes, layouts }) => snakes.map(({ body }) => onCell(layouts[0], body[0])),
};

async function show(id, options, camera, source) {
  const game = LOADED[id];
  const levels = source ? [game.levels.format.parse(source).level] : builtInLevels(game);
  const state = game.rules.start(levels, { difficulty: 'easy', level: 1, moves: '', players: 2, ...options }, 1);
  const stage = new Stage(game.look);
  stage.paintTexture = () => new Texture();
  stage.loadTexture = async () => new Texture();
  stage.rig.show(game.cameras[camera]);
  const view = await game.createView(stage, state, { seat: null });
  const run = (ticks, ...commands) => {
    for (let tick = 0; tick < ticks; tick++) {
      game.rules.step(state, commands, (event) => view.react(event, state));
      view.draw(state, 1, 1 / 60);
      stage.aim(FRAME, 1 / 60);
    }
  };
  /** Under 1 if all are in the window. */
  const furthest = () =>
    Math.max(
      ...PEOPLE[id](state).flatMap((place) => place.project(stage.rig.camera).toArray().slice(0, 2).map(Math.abs)),
    );
  return { stage, state, run, furthest };
}

const vast = (mark) =>
  Array.from({ length: 100 }, (_, y) =>
    Array.from({ length: 100 }, (__, x) => (x === 9 && y === 9 ? mark : 0)).join(' '),
  ).join('\n');

test.each([
  ['invaders', 'coop', 'built-in', undefined],
  ['bomberman', 'battle', 'built-in', undefined],
  ['bomberman', 'battle', 'vast', vast(2)],
  ['snake', 'duel', 'built-in', undefined],
  ['snake', 'duel', 'vast', vast(2)],
])('%s %s on a %s level: each camera that does not ride keeps both people in view', async (id, mode, _, source) => {
  for (const [camera, { ride }] of Object.entries(LOADED[id].cameras)) {
    if (ride !== undefined) continue;
    const { run, furthest } = await show(id, { mode }, camera, source);
    for (let look = 0; look < 10; look++) {
      run(10, hold('left'), hold('right'));
      expect(furthest(), camera).toBeLessThan(1);
    }
  }
});

test('Bomberman’s Follow closes in on the person who is left', async () => {
  const { stage, state, run, furthest } = await show('bomberman', { mode: 'battle', bots: 1 }, 'follow');
  run(1, press('action'), IDLE);
  const { distance } = stage.rig;
  run(300);
  expect(state.heroes.map(({ isOut }) => isOut)).toEqual([true, false, false]);
  expect(stage.rig.distance).toBeLessThan(0.8 * distance);
  expect(furthest()).toBeLessThan(1);
});
