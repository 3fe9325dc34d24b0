import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Pen } from '../../src/games/maze/view/pen';
import { wallsNear, windowOn } from '../../src/games/maze/view/sight';
import { Trail } from '../../src/games/maze/view/trail';
import { WHITE } from '../../src/games/maze/view/palette';

function framed(width: number, height: number, x: number, z: number): Box3 {
  const bounds = new Box3();
  windowOn({ width, height, walls: [] }).frame({ bounds, focus: new Vector3(x, 0, z) });
  return bounds;
}

function verticesOf(trail: Trail): number {
  const pen = new Pen(100);
  trail.draw(pen, WHITE);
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

test('a trail follows a roll, but not a jump through a teleporter', () => {
  const trail = new Trail();
  const moveTo = (x: number, y: number): void => trail.follow({ x, y, lastX: x, lastY: y }, 1, 1 / 60);
  for (let tick = 0; tick < 30; tick++) moveTo(tick / 10, 0);
  expect(verticesOf(trail)).toBeGreaterThan(0);
  moveTo(20, 10);
  expect(verticesOf(trail)).toBe(0);
});
