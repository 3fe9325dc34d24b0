import { Box3, SphereGeometry, Texture, Vector3, type BufferGeometry } from 'three';
import { expect, test } from 'vitest';
import { IDLE, press } from '../../src/core/command';
import snake from '../../src/games/snake';
import { createBot } from '../../src/games/snake/bot';
import { HEDGE } from '../../src/games/snake/level';
import { headModel } from '../../src/games/snake/models';
import { SnakeView } from '../../src/games/snake/view';
import { outlinesOf } from '../../src/games/snake/view/outlines';
import { group, solid } from '../../src/games/snake/view/piece';
import { Spine } from '../../src/games/snake/view/spine';
import { merge, paint } from '../../src/stage/shapes';
import { castsShadow } from '../../src/stage/surface';
import { Stage } from '../../src/stage/stage';
import { lawnModel } from '../../src/games/snake/view/lawn-model';
import { GARDEN } from '../../src/games/snake/view/themes';
import { BUILT_IN, Garden, parsed } from './garden';

const TICK = 1 / 60;

function show(game: Garden): Stage {
  const stage = new Stage(snake.look);
  stage.paintTexture = () => new Texture();
  new SnakeView(stage, game.state).draw(game.state, 1, 0);
  return stage;
}

function drawnBox(geometry: BufferGeometry): Box3 {
  const position = geometry.getAttribute('position');
  const box = new Box3();
  const point = new Vector3();
  for (let vertex = 0; vertex < Math.min(position.count, geometry.drawRange.count); vertex++) {
    box.expandByPoint(point.fromBufferAttribute(position, vertex));
  }
  return box;
}

function bodyBox(stage: Stage): Box3 {
  return drawnBox(stage.parts.find(({ name }) => name === 'snake body')!.mesh.geometry);
}

test('the head differs from the body: it is wider, and has a model of its own', () => {
  const body = bodyBox(show(new Garden(BUILT_IN))).getSize(new Vector3());
  expect(drawnBox(headModel()).getSize(new Vector3()).x).toBeGreaterThan(body.z);
});

test('pieces are extruded from 2D outlines: a ring of hedge is one outline with a hole', () => {
  const layout = parsed('1 1 1 0\n1 0 1 0\n1 1 1 0\n0 0 0 1\n0 2 0 0');
  expect(outlinesOf(layout, HEDGE, 0.05, 0.2).map(({ holes }) => holes.length)).toEqual([1, 0]);
});

test('nested pieces make the model that moving and merging geometries would', () => {
  const ball = (): BufferGeometry => new SphereGeometry(1, 5, 3);
  const how = { color: 0x336699, glow: 0.3, polish: 0.2 };
  const [pieces, geometries] = [
    group([solid(ball(), how).scale(1, 2, 3).rotateX(0.4), solid(ball(), 0xff0000).translate(1, 2, 3)]),
    merge([paint(ball(), how).scale(1, 2, 3).rotateX(0.4), paint(ball(), 0xff0000).translate(1, 2, 3)]),
  ] as const;
  const built = pieces.rotateY(1).translate(4, 0, 0).build();
  geometries.rotateY(1).translate(4, 0, 0);
  for (const name of ['position', 'normal', 'color', 'finish']) {
    const expected = Array.from(geometries.getAttribute(name).array, (value) => expect.closeTo(value, 4));
    expect([...built.getAttribute(name).array], name).toEqual(expected);
  }
});

test('a garden of ten times the cells takes at most ten times the memory', () => {
  const bytes = (side: number): number => {
    const row = (y: number): string =>
      Array.from({ length: side }, (_, x) => (x % 5 === 2 && y % 5 === 2 ? 1 : 0)).join(' ');
    const { parts } = show(new Garden([parsed(Array.from({ length: side }, (_, y) => row(y)).join('\n'))]));
    const attributes = parts.flatMap(({ mesh }) => [mesh.instanceMatrix, ...Object.values(mesh.geometry.attributes)]);
    return attributes.reduce((sum, { array }) => sum + array.byteLength, 0);
  };
  expect(bytes(126)).toBeLessThan(10 * bytes(40));
});

test('the lawn is darker in its corners and at the foot of a hedge', () => {
  const lawn = (middle: number): BufferGeometry => {
    const row = (y: number): string =>
      Array.from({ length: 11 }, (_, x) => (x === 5 && y === 2 ? middle : 0)).join(' ');
    return lawnModel(parsed(Array.from({ length: 11 }, (_, y) => row(y)).join('\n')), GARDEN);
  };
  const greenAt = ({ attributes: { position, color } }: BufferGeometry, x: number, z: number): number =>
    color.getY(
      [...Array(position.count).keys()].find((at) => Math.hypot(position.getX(at) - x, position.getZ(at) - z) < 0.01),
    );
  expect(greenAt(lawn(0), 5, 5)).toBeLessThan(0.7 * greenAt(lawn(0), 0, 0));
  expect(greenAt(lawn(1), 0.5, -3)).toBeLessThan(0.7 * greenAt(lawn(0), 0.5, -3));
});

test('the picture glides on, never jumping or stopping, when turns cut the timer short', () => {
  const game = new Garden(BUILT_IN).glide(2);
  const spine = new Spine(game.state);
  spine.travelled = 1;
  const wait = (ticks: number) => Array.from({ length: ticks }, () => IDLE);
  const commands = [press('up'), press('right'), ...wait(4), press('down'), ...wait(12), press('left'), ...wait(20)];
  let before = spine.stretches()[0].locate(0);
  for (const command of commands) {
    spine.follow(game.send(command).state, 1, TICK);
    const neck = spine.stretches()[0].locate(0);
    const moved = Math.hypot(neck.x - before.x, neck.z - before.z);
    expect(moved).toBeGreaterThan(0.05);
    expect(moved).toBeLessThan(0.5);
    before = neck;
  }
  expect(game.state.snakes[0].moves - spine.travelled).toBeLessThan(1);
});

test.each([
  [20, 13],
  [128, 128],
])('a snake that fills %i × %i is drawn to its tail', (width, height) => {
  const game = new Garden([parsed(`${'0 '.repeat(width)}\n`.repeat(height))]);
  game.state.snakes[0].heading = 3;
  game.state.snakes[0].body = Array.from({ length: width * height }, (_, index) => {
    const row = Math.floor(index / width);
    return row % 2 === 0 ? index : (2 * row + 1) * width - 1 - index;
  });
  const { min, max } = bodyBox(show(game));
  expect(min.z).toBeLessThan(-height / 2 + 0.5);
  expect(max.z).toBeGreaterThan(height / 2 - 0.5);
});

test('a body across the edge dives on one side and surfaces on the other, with nothing drawn between', () => {
  const stage = show(new Garden(BUILT_IN, { wrap: true }).glide(17));
  const { geometry } = stage.parts.find(({ name }) => name === 'snake body')!.mesh;
  const position = geometry.getAttribute('position');
  const xs = Array.from({ length: geometry.drawRange.count }, (_, vertex) => position.getX(vertex));
  expect([Math.min(...xs) < -10, Math.max(...xs) > 10]).toEqual([true, true]);
  for (let corner = 0; corner < xs.length; corner += 3) expect(Math.abs(xs[corner]! - xs[corner + 2]!)).toBeLessThan(1);
  expect(bodyBox(stage).min.y).toBeLessThan(-0.5);
});

test('the chase camera starts behind the head, facing its way', () => {
  const game = new Garden(BUILT_IN).glide(2).press('up').wait(8);
  const { mount } = show(game).rig;
  expect(mount.yaw).toBeCloseTo(0);
  expect(mount.position.x).toBeCloseTo(6 - 9.5, 0);
  expect(mount.position.z).toBeLessThan(-1);
});

test.each(Object.keys(snake.options.theme.values))(
  'a duel joined half-way (%s) stays within 30 draw calls',
  (theme) => {
    const game = new Garden(BUILT_IN, { mode: 'duel', theme, wrap: true }).autoplay(
      [createBot(1), createBot(1, 1)],
      900,
    );
    const { parts } = show(game);
    const bloomAndParticles = 9;
    expect(
      parts.reduce((calls, { surface }) => calls + 1 + Number(castsShadow(surface)), bloomAndParticles),
    ).toBeLessThanOrEqual(30);
    expect(parts.find(({ name }) => name === 'rival head')!.count).toBeGreaterThan(0);
  },
);
