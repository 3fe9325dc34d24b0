import { Texture, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { IDLE, press } from '../../src/core/command';
import { worldX, worldZ } from '../../src/core/grid';
import { WALL } from '../../src/games/bomberman/level';
import { SOUNDS as BATTLE_SOUNDS } from '../../src/games/bomberman/sounds';
import { SOUNDS as BOARD_SOUNDS } from '../../src/games/connect4/sounds';
import { GAME_OVER, VICTORY } from '../../src/games/snake/sounds';
import { SOLID } from '../../src/stage/solid-lens';
import { Stage } from '../../src/stage/stage';
import { LOADED, masher, startRun } from '../support/runs';

const FRAME = { width: 1024, height: 768, top: 0, right: 0, bottom: 0, left: 0 };
const MODES = { connect4: 'versus', bomberman: 'battle', snake: 'duel', invaders: 'coop' };
const onCell = (size, cell) => new Vector3(worldX(size, cell), 0, worldZ(size, cell));

const FIGURES = {
  invaders: ({ fighters }, seat) => new Vector3(fighters[seat].x, 0, fighters[seat].z),
  bomberman: ({ heroes, grid }, seat) => onCell(grid, heroes[seat].cell),
  snake: ({ snakes, layouts }, seat) => onCell(layouts[0], snakes[seat].body[0]),
};

const start = (id, seed = 1, asked = {}) =>
  startRun(LOADED[id], { mode: MODES[id], players: '2', bots: '0', ...asked }, seed);

async function show(id, session, seat, camera = 'default') {
  const game = LOADED[id];
  const stage = new Stage(game.look);
  stage.paintTexture = () => new Texture();
  stage.loadTexture = async () => new Texture();
  stage.rig.show(game.cameras[camera]);
  const view = await game.createView(stage, session.state, { seat, signal: AbortSignal.abort() });
  const draw = (seconds = 1 / 60) => {
    stage.advance(seconds);
    view.draw(session.state, 1, seconds);
    stage.aim(FRAME, seconds);
  };
  const step = (commands) => {
    const events = session.step(commands).map(({ event }) => event);
    for (const event of events) view.react(event, session.state);
    return events;
  };
  const settle = () => {
    for (let frame = 0; frame < 20; frame++) draw(0.2);
  };
  /** Where each copy is, by part. */
  const places = () => {
    stage.prepare(SOLID);
    const placesOf = ({ count, mesh }) =>
      Array.from({ length: count }, (_, at) => new Vector3().fromArray(mesh.instanceMatrix.array, 16 * at + 12));
    return Object.fromEntries(stage.parts.map((part) => [part.name, placesOf(part)]));
  };
  return { stage, draw, step, settle, places };
}

const across = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

describe.each(Object.keys(FIGURES))('%s from the second seat', (id) => {
  test('each camera that follows or rides keeps to that seat’s figure', async () => {
    for (const [camera, { ride, follow = Infinity }] of Object.entries(LOADED[id].cameras)) {
      if (ride === undefined && follow > 10) continue;
      const session = start(id);
      const { stage, settle } = await show(id, session, 1, camera);
      settle();
      const centre = ride === undefined ? stage.focus : stage.rig.mount.position;
      const [other, own] = [0, 1].map((seat) => Math.abs(centre.x - FIGURES[id](session.state, seat).x));
      expect(own, camera).toBeLessThan(2);
      expect(other, camera).toBeGreaterThan(3);
    }
  });

  test('an arrow stays over that figure, which one who watches does not see', async () => {
    const session = start(id);
    while (session.tick < 200) session.step([IDLE, IDLE]);
    const nearCounts = async (seat) => {
      const { settle, places } = await show(id, session, seat);
      settle();
      const all = Object.values(places()).flat();
      return [0, 1].map(
        (each) => all.filter((at) => at.y > 1 && across(at, FIGURES[id](session.state, each)) < 2).length,
      );
    };
    const [other, own] = await nearCounts(null);
    // Two strokes, with a rim each where the ground is pale.
    expect(await nearCounts(1)).toEqual([other, own + (id === 'invaders' ? 2 : 4)]);
  });
});

test.each([
  ['connect4', BOARD_SOUNDS.win, BOARD_SOUNDS.lose, { moves: 'f0f1f2e' }],
  ['bomberman', BATTLE_SOUNDS.won, BATTLE_SOUNDS.lost, {}],
  ['snake', VICTORY, GAME_OVER, {}],
])('in %s each seat hears its own ending, once', async (id, won, lost, asked) => {
  for (const seat of [0, 1]) {
    const session = start(id, 1, asked);
    const { stage, step } = await show(id, session, seat);
    const play = vi.spyOn(stage, 'play');
    // The first seat throws the match: it sits on its own bomb, or runs into a wall.
    const throwing = id === 'bomberman' ? press('action') : IDLE;
    while (!session.isOver) step([throwing, id === 'bomberman' ? IDLE : session.players[1](session.state)]);
    const heard = play.mock.calls.map(([sound]) => sound).filter((sound) => sound === won || sound === lost);
    expect(heard).toEqual([seat === 1 ? won : lost]);
  }
});

/** Parts that move by chance or with the stride, and so are only counted. The tongue comes and goes. */
const RESTLESS = /^(beads|eyes and limbs|stars)$/;

test.each(Object.keys(MODES))('after wrong guesses and skips, %s looks as a fresh view does', async (id) => {
  const session = start(id, 3);
  const shown = await show(id, session, 1);
  const guess = masher(5, 30);
  const playOn = (ticks, commands) => {
    for (let tick = 0; tick < ticks && !session.isOver; tick++) {
      const events = shown.step(commands?.());
      if (tick % 6 === 0) shown.draw(0.1);
      if (commands && events.some(({ type }) => type === 'blast' || type === 'crashed')) return;
    }
  };
  const mispredict = (guessed, unseen) => {
    const confirmed = session.snapshot();
    playOn(guessed, () => [guess(), guess()]);
    shown.draw();
    session.restore(confirmed);
    for (let tick = 0; tick < unseen && !session.isOver; tick++) session.step();
    shown.draw();
  };
  // The long guesses go on until a bomb goes off or a snake crashes.
  for (const [guessed, unseen] of [
    [400, 12],
    [0, 900],
    [400, 12],
    [0, 300],
  ]) {
    for (let lap = 0; lap < 8; lap++) mispredict(12, 12);
    mispredict(guessed, unseen);
    playOn(12);
    const fresh = await show(id, session, 1);
    fresh.stage.advance(shown.stage.time);
    for (const each of [shown, fresh]) each.settle();
    const actual = shown.places();
    for (const [name, expected] of Object.entries(fresh.places())) {
      if (name === 'tongue') continue;
      const where = `${name} at tick ${session.tick}`;
      expect(actual[name].length, where).toBe(expected.length);
      if (RESTLESS.test(name)) continue;
      expect(
        actual[name].filter((at) => !expected.some((other) => across(at, other) < 0.2)),
        where,
      ).toEqual([]);
    }
  }
});

test('in Connect Four an arrow stands over the seat’s own dish', async () => {
  const strokes = async (seat) => {
    const { settle, places } = await show('connect4', start('connect4'), seat, 'front');
    settle();
    return places().beams.flatMap(({ x }) => (Math.abs(x) > 4 ? Math.sign(x) : []));
  };
  expect([await strokes(0), await strokes(1), await strokes(null)]).toEqual([[-1, -1], [1, 1], []]);
});

test('in Bomberman, the arrow over a figure in the far row is inside the frame', async () => {
  const { stage, settle, places } = await show('bomberman', start('bomberman'), 0);
  settle();
  stage.aim({ ...FRAME, width: 1800 }, 10);
  const heights = places().beads.map((at) => at.project(stage.rig.camera).y);
  expect(Math.max(...heights)).toBeLessThan(1);
});

test('in Bomberman, a wall that falls unseen appears, and goes again with a rollback', async () => {
  const session = start('bomberman');
  const { settle, places } = await show('bomberman', session, 1);
  const walls = () => (settle(), places().walls.length);
  const [before, confirmed] = [walls(), session.snapshot()];
  const { grid, closing } = session.state;
  grid.cells[closing.findLast((cell) => grid.cells[cell] !== WALL)] = WALL;
  expect(walls()).toBe(before + 1);
  session.restore(confirmed);
  expect(walls()).toBe(before);
});
