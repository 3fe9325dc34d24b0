import { Box3, Texture, Vector3, type BufferAttribute } from 'three';
import { expect, test } from 'vitest';
import game from '../../src/games/maze';
import type { Level } from '../../src/games/maze/state';
import { createView } from '../../src/games/maze/view';
import { DrawContext, WALL_REACH } from '../../src/games/maze/view/context';
import { Walls } from '../../src/games/maze/view/walls';
import { Pen } from '../../src/games/maze/view/pen';
import { Sheet } from '../../src/games/maze/view/sheet';
import { wallsNear, windowOn } from '../../src/games/maze/view/sight';
import { Trail } from '../../src/games/maze/view/trail';
import { WHITE } from '../../src/games/maze/view/palette';
import { SOLID } from '../../src/stage/solid-lens';
import { Stage } from '../../src/stage/stage';
import { play } from './play';

function framed(width: number, height: number, x: number, z: number): Box3 {
  const bounds = new Box3();
  windowOn({ width, height, walls: [] }).frame({ bounds, focus: new Vector3(x, 0, z) });
  return bounds;
}

function verticesOf(trail: Trail): number {
  const pen = new Pen(100);
  trail.draw(pen, WHITE, 0.5);
  pen.shape.end();
  return pen.shape.geometry.drawRange.count;
}

test('an ordinary level is framed whole, wherever the player is', () => {
  const floor = new Box3(new Vector3(0, 0, 0), new Vector3(24, 0, 16));
  expect(framed(24, 16, 1, 1).containsBox(floor)).toBe(true);
  expect(framed(24, 16, 23, 15).containsBox(floor)).toBe(true);
});

test.each([
  [0.5, 0.5],
  [300, 200],
  [511.5, 511.5],
])('a large level frames only the surroundings of a player at %d, %d', (x, z) => {
  const bounds = framed(512, 512, x, z);
  expect(bounds.containsPoint(new Vector3(x, 0, z))).toBe(true);
  expect(bounds.getSize(new Vector3()).length()).toBeLessThan(30);
});

test('of too many walls, the nearest are drawn', () => {
  const walls = Array.from({ length: 1000 }, (_, x) => ({ x0: x, y0: 400, x1: x, y1: 600 }));
  const shown = wallsNear({ width: 1000, height: 1000, walls }, 500.2, 500, 50, 3);
  expect(shown.map(({ x0 }) => x0)).toEqual([500, 501, 499]);
});

function blankStage(): Stage {
  const stage = new Stage(game.look);
  // There is no canvas here.
  stage.paintTexture = () => new Texture();
  return stage;
}

/** The first frame of a floor with a short wall on every sixteenth cell. */
function opening(side: number) {
  const posts = Array.from({ length: (side / 4) ** 2 }, (_, at) => [
    2 + 4 * (at % (side / 4)),
    2 + 4 * Math.floor(at / (side / 4)),
  ]);
  const walls = posts.map(([x, y]) => ({ x0: x!, y0: y!, x1: x! + 1, y1: y! }));
  const pieces = { player: { x: 1, y: 1 }, enemies: [], bonuses: [{ x: side - 1, y: 1 }], teleporters: [], bombs: 0 };
  const level: Level = { width: side, height: side, walls, name: null, hint: null, pieces };
  const state = game.rules.start([level], { mode: 'classic', difficulty: 'medium', level: 1, moves: '' }, 1);
  const stage = blankStage();
  const view = createView(stage, state);
  const draw = (): void => {
    view.draw(state, 1, 1 / 60);
    stage.prepare(SOLID);
  };
  draw();
  const positionsOf = (name: string) =>
    stage.parts.find((part) => part.name === name)!.mesh.geometry.attributes.position as BufferAttribute;
  return { draw, positionsOf };
}

test('walls and their shadows are written once, while the ink is written on every frame', () => {
  const { draw, positionsOf } = opening(16);
  const versions = (): number[] => ['walls', 'wall shadows', 'ink'].map((name) => positionsOf(name).version);
  expect(versions()).toEqual([1, 1, 1]);
  draw();
  expect(versions()).toEqual([1, 1, 2]);
});

test('the room kept for walls grows with the level, and stops at what can be in sight', () => {
  const [small, tenfold, huge, larger] = [32, 320, 1300, 2600].map((count) => {
    const stage = blankStage();
    const floor = { width: 9, height: 9, walls: Array.from({ length: count }, () => ({ x0: 1, y0: 1, x1: 2, y1: 1 })) };
    new Walls(new DrawContext(stage), new Sheet(stage, floor).paper, [floor]).draw(floor, 0);
    return stage.parts.find(({ name }) => name === 'walls')!.mesh.geometry.attributes.position!.count;
  });
  expect(tenfold).toBeGreaterThan(small!);
  expect(tenfold).toBeLessThanOrEqual(10 * small!);
  expect(larger).toBe(huge);
});

test('a ball is drawn touching a wall, and stays in the middle of a narrow door', () => {
  const context = new DrawContext(blankStage());
  const wall = (x0: number, x1: number) => ({ x0, y0: 0, x1, y1: 0 });
  context.walls = [wall(0, 2), wall(2, 4), wall(4.8, 9)];
  for (const x of [1, 2]) expect(context.clearOfWalls({ x, y: 0.4 }, 0.45).y).toBeCloseTo(0.45 + WALL_REACH);
  expect(context.clearOfWalls({ x: 4.4, y: 0 }, 0.45).x).toBeCloseTo(4.4);
  expect(context.clearOfWalls({ x: 1, y: 1 }, 0.45)).toEqual({ x: 1, y: 1 });
});

test('a trail follows a roll, but not a jump through a teleporter', () => {
  const trail = new Trail();
  const moveTo = (x: number, y: number) => trail.follow({ x, y, lastX: x, lastY: y }, 1, 1 / 60);
  for (let tick = 0; tick < 30; tick++) moveTo(tick / 10, 0);
  expect(verticesOf(trail)).toBeGreaterThan(0);
  moveTo(20, 10);
  expect(verticesOf(trail)).toBe(0);
});

test('time slows for a near miss and for a catch, by the longer where both happen', () => {
  const { state } = play('player 1 1');
  const [nearMiss, caught] = (['nearMiss', 'caught'] as const).map((type) => ({
    type,
    enemy: 0,
    x: 0,
    y: 0,
    points: 0,
  }));
  const ticks = [[{ type: 'started' as const }], [nearMiss!], [nearMiss!, caught!]];
  expect(ticks.map((events) => game.slowMotion!(state, events))).toEqual([0, 0.16, 0.3]);
});
