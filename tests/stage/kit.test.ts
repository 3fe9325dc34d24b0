import { BoxGeometry, Box3, PerspectiveCamera, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { bake, remembered } from '../../src/sdk/view/baking';
import { Tween } from '../../src/sdk/view/tween';
import { DIGITS } from '../../src/sdk/view/digits';
import { melody } from '../../src/sdk/view/melody';
import { isOffScreen, OffScreenArrow } from '../../src/sdk/view/arrows';
import { ChaseMount } from '../../src/sdk/view/chase-mount';
import { ScrollingWindow } from '../../src/sdk/view/scrolling';
import { merge, paint } from '../../src/stage/shapes';

const brick = (color: number) => paint(new BoxGeometry(1, 2, 3), color);

test('baking gives what moving and merging would', () => {
  const baked = bake([{ model: brick(0xff0000) }, { model: brick(0x00ff00), x: 1, y: 2, z: 3, yaw: 0.7, size: 2 }]);
  const merged = merge([brick(0xff0000), brick(0x00ff00).scale(2, 2, 2).rotateY(0.7).translate(1, 2, 3)]);
  for (const [name, { array }] of Object.entries(merged.attributes)) {
    expect([...baked.getAttribute(name).array]).toEqual([...array].map((value) => expect.closeTo(value, 5)));
  }
});

test('a remembered model is built once for each argument, and a change to one clone reaches no other', () => {
  const build = vi.fn(brick);
  const model = remembered(build);
  model(1).translate(9, 0, 0);
  expect(model(1).getAttribute('position').getX(0)).toBe(0.5);
  model(2);
  expect(build.mock.calls).toEqual([[1], [2]]);
});

test('a scrolling window follows the focus as far as the edge, and shows all of a short side', () => {
  const scrolling = new ScrollingWindow();
  scrolling.area.set(new Vector3(0, 0, 0), new Vector3(100, 1, 6));
  scrolling.reach.setScalar(5);
  const framed = (x: number): number[] => {
    const bounds = new Box3();
    scrolling.frame({ bounds, focus: new Vector3(x, 0, 1) });
    return [bounds.min.x, bounds.max.x, bounds.min.z, bounds.max.z];
  };
  expect(framed(40)).toEqual([35, 45, 0, 6]);
  expect(framed(99)).toEqual([90, 100, 0, 6]);
});

test('an off-screen arrow appears already aimed at its target, and goes when it is not wanted', () => {
  const arrow = new OffScreenArrow();
  const [player, target] = [new Vector3(10, 0, 5), new Vector3(30, 0, 5)];
  expect(isOffScreen(target, new PerspectiveCamera())).toBe(true);
  expect(arrow.follow(player, target, true, 1 / 60)).toBe(true);
  expect(new Vector3(12, 1, 5).distanceTo(arrow.tip(player, 2, 1))).toBeCloseTo(0);
  expect(arrow.follow(player, target, false, 2)).toBe(false);
});

test('a chase mount starts behind its figure, and then swings the short way round', () => {
  const mount = { position: new Vector3(), yaw: 0, roll: 0 };
  const chase = new ChaseMount(mount);
  chase.carry(new Vector3(), Math.PI, 2, 10, 0);
  expect(mount.position.z).toBeCloseTo(-2);
  chase.carry(new Vector3(), -Math.PI / 2, 2, 10, 1 / 60);
  expect(mount.yaw).toBeGreaterThan(Math.PI);
  expect(mount.yaw).toBeLessThan(1.2 * Math.PI);
});

test('a tween rests at its end, and once started waits for its delay', () => {
  const tween = new Tween(1, { delay: 0.5 });
  const after = (seconds: number): number[] => (tween.advance(seconds), [tween.progress, tween.growth]);
  expect(after(1)).toEqual([1, 1]);
  tween.start();
  expect(after(0.5)[0]).toBe(0);
  expect(after(0.75)[0]).toBe(0.75);
  expect(tween.growth).toBeGreaterThan(1);
  expect(after(9)).toEqual([1, 1]);
});

test('digits have their seven-segment strokes', () => {
  expect(DIGITS.map(({ length }) => length)).toEqual([6, 2, 5, 5, 4, 5, 6, 3, 7, 6]);
  expect(DIGITS[7]!.map(({ x, y }) => `${x} ${y}`)).toEqual(['0 2', '1 1', '1 -1']);
});

test('a melody spaces its notes and holds the last', () => {
  expect(melody('A4 A5', 0.5, { wave: 'sine', seconds: 1, volume: 0.1, delay: 2 }, 3)).toMatchObject([
    { from: 440, delay: 2, seconds: 1 },
    { from: 880, delay: 2.5, seconds: 3 },
  ]);
});
