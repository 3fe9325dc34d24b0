import { BoxGeometry, Color, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { shared } from '../../src/sdk/view/baking';
import { groundModel, mottle, prelit } from '../../src/sdk/view/still-light';
import { paint } from '../../src/stage/shapes';

const DARK = { color: 0, intensity: 0, from: [1, 0, 0] } as const;
const NOON = {
  backdrop: 0,
  key: { color: 0xffffff, intensity: Math.PI, from: [0, 2, 0] },
  rim: DARK,
  ambient: { sky: 0, ground: 0, intensity: 0 },
  environment: 0,
} as const;

function redsByFacing(how) {
  const { normal, color } = prelit(paint(new BoxGeometry(), how), NOON, () => 0.5).attributes;
  return Object.fromEntries(Array.from({ length: color.count }, (_, at) => [normal.getY(at), color.getX(at)]));
}

test('painted light is full on top and none at the side, spares what glows, and the underside is gone', () => {
  expect(redsByFacing({ color: new Color(0.5, 0, 0) })).toEqual({ 0: 0, 1: 0.25 });
  expect(redsByFacing({ color: new Color(0.5, 0, 0), glow: 1 })).toEqual({ 0: 0.5, 1: 0.5 });
});

test('the ground has a hole under the board, and none beyond it', () => {
  const { position } = groundModel(30, 0, 14, 10, 32).attributes;
  let area = 0;
  for (let first = 0; first < position.count; first += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => new Vector3().fromBufferAttribute(position, first + corner));
    area += b.sub(a).cross(c.sub(a)).y / 2;
  }
  expect(60 * 60 - area).toBeLessThanOrEqual(14 * 10);
  expect(60 * 60 - area).toBeGreaterThan(0.7 * 14 * 10);
});

test('mottling stays between 0 and 1 and has no steps', () => {
  const values = Array.from({ length: 2000 }, (_, at) => mottle(at / 100 - 10, at / 130 - 7));
  expect(values.every((value) => value >= 0 && value <= 1)).toBe(true);
  expect(Math.max(...values.slice(1).map((value, at) => Math.abs(value - values[at])))).toBeLessThan(0.05);
  expect(Math.max(...values) - Math.min(...values)).toBeGreaterThan(0.5);
});

test('with a limit, the oldest shared model is forgotten', () => {
  const build = vi.fn((side: number) => new BoxGeometry(side));
  const model = shared(build, 2);
  for (const side of [1, 2, 1, 3, 2, 1]) model(side);
  expect(build.mock.calls.flat()).toEqual([1, 2, 3, 1]);
});
