import { Box3, Mesh, MeshStandardMaterial, Raycaster, Vector3, type BufferGeometry } from 'three';
import { expect, test } from 'vitest';
import { HIT_BOXES } from '../../src/games/invaders/field';
import { boltModel, ENEMY_MODELS, fighterModel, WING_ANGLES, wingModel } from '../../src/games/invaders/models';

const SHIPS = { ...ENEMY_MODELS, fighter: fighterModel };

function vertices(geometry: BufferGeometry): Vector3[] {
  const position = geometry.getAttribute('position');
  return Array.from({ length: position.count }, (_, index) => new Vector3().fromBufferAttribute(position, index));
}

test.each(Object.keys(SHIPS) as (keyof typeof SHIPS)[])(
  'the hit box of the %s is 5 per cent over its model',
  (ship) => {
    const { min, max } = new Box3().setFromPoints(vertices(SHIPS[ship]()));
    const { halfWidth, halfLength } = HIT_BOXES[ship];
    for (const margin of [halfWidth / max.x, halfWidth / -min.x, halfLength / max.z, halfLength / -min.z]) {
      expect(margin).toBeCloseTo(1.05, 2);
    }
  },
);

test('the fighter has four identical wings, one in each quarter', () => {
  const outboard = (point: Vector3): boolean => Math.hypot(point.x, point.y) > 0.6;
  const wing = vertices(wingModel()).filter(outboard);
  const wings = vertices(fighterModel()).filter(outboard);
  expect(wings).toHaveLength(4 * wing.length);
  expect(new Set(wings.map(({ x, y }) => `${x > 0} ${y > 0}`)).size).toBe(4);
  wings.forEach((point, index) => {
    const unturned = point.applyAxisAngle(new Vector3(0, 0, 1), -WING_ANGLES[Math.floor(index / wing.length)]!);
    expect(unturned.distanceTo(wing[index % wing.length]!)).toBeLessThan(1e-5);
  });
});

test('a bolt is an open cylinder', () => {
  const bolt = new Mesh(boltModel());
  for (const { x, y } of vertices(bolt.geometry)) expect(Math.hypot(x, y)).toBeCloseTo(1);
  const hits = (from: Vector3, along: Vector3): number => new Raycaster(from, along).intersectObject(bolt).length;
  expect(hits(new Vector3(0.1, 0.2, 5), new Vector3(0, 0, -1))).toBe(0);
  expect(hits(new Vector3(0.1, 5, 0.4), new Vector3(0, -1, 0))).toBe(1);
});

test.each(Object.entries(SHIPS))('the %s is a coloured solid that works in a plain three.js mesh', (_, model) => {
  const mesh = new Mesh(model(), new MeshStandardMaterial({ vertexColors: true }));
  const [hit] = new Raycaster(new Vector3(0.01, 5, -0.05), new Vector3(0, -1, 0)).intersectObject(mesh);
  expect(hit?.point.y).toBeGreaterThan(0);
  expect(mesh.geometry.getAttribute('color').count).toBe(mesh.geometry.getAttribute('position').count);
});
