import { Box3, BoxGeometry, Color, PlaneGeometry, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { settingOf } from '../../src/plugins/lab/rays/exposure';
import { boxesAt, buildHierarchy } from '../../src/plugins/lab/rays/hierarchy';
import { surfaceRow, SURFACE_TEXELS } from '../../src/plugins/lab/rays/surfaces';
import { countTriangles, fingerprint, flatten, tracedParts } from '../../src/plugins/lab/rays/triangles';
import { paint } from '../../src/stage/shapes';
import { SOLID } from '../../src/stage/solid-lens';
import { Stage } from '../../src/stage/stage';

const beam = { color: 0xffffff, intensity: 1, from: [0, 1, 0] };
const newStage = () =>
  new Stage({ backdrop: 0, key: beam, rim: beam, ambient: { sky: 0, ground: 0, intensity: 1 }, environment: 0 });
const partsOf = (stage) => (stage.prepare(SOLID), tracedParts(stage));

test('each copy is placed in the world with its tint and glow, and marks are left to the rasteriser', () => {
  const stage = newStage();
  const tiles = stage.add('tiles', paint(new PlaneGeometry(), { color: 0xffffff, glow: 0.25, tinted: 0.5 }));
  tiles.place();
  tiles
    .place(10, 0, 0)
    .turn(Math.PI / 2)
    .scale(2)
    .tint(new Color(1, 0, 0))
    .glow(1);
  stage.add('beam', new BoxGeometry(), { blend: 'add' }).place();
  stage.add('mark', new BoxGeometry(), { blend: 'alpha', unlit: true }).place();
  stage.world.scale.y = 0.5;
  const parts = partsOf(stage);
  const { positions, vertices } = flatten(parts);
  const near = (values) => values.map((value) => expect.closeTo(value));

  expect(countTriangles(parts)).toBe(4);
  expect([...positions.subarray(18, 21)]).toEqual(near([10, 0.5, 1]));
  expect([...vertices.subarray(96, 105)]).toEqual(near([1, 0, 0, 0, 1, 0.5, 0.5, 1, 0.75]));
});

test('placing the same copies again is the same frame, and a move, a tint or a new shape is not', () => {
  const stage = newStage();
  const part = stage.add('box', new BoxGeometry());
  const print = (place) => (place(part.clear()), fingerprint(partsOf(stage)));
  const first = print((each) => each.place(1));
  expect(print((each) => each.place(1))).toBe(first);
  expect(print((each) => each.place(-1))).not.toBe(first);
  expect(print((each) => each.place(1).tint(0xff0000))).not.toBe(first);
  part.mesh.geometry.getAttribute('position').setX(0, 3).needsUpdate = true;
  expect(print((each) => each.place(1))).not.toBe(first);
});

test('a change of light or material changes what the tracer is given', () => {
  const stage = newStage();
  const part = stage.add('box', new BoxGeometry()).place();
  const [setting, row] = [settingOf(stage, stage.camera, 1), surfaceRow(part, [])];
  expect(row).toHaveLength(4 * SURFACE_TEXELS);
  stage.lighting.rim.intensity = 2;
  part.uniforms.surfaceRoughness.value = 0.1;
  expect(settingOf(stage, stage.camera, 1)).not.toEqual(setting);
  expect(surfaceRow(part, [])).not.toEqual(row);
});

test('every level of boxes holds every vertex, from one box at the first', () => {
  const stage = newStage();
  const part = stage.add('box', new BoxGeometry());
  for (let at = 0; at < 16; at++) part.place(3 * at);
  const { positions } = flatten(partsOf(stage));
  const hierarchy = buildHierarchy(positions);
  expect([1, 2, 3].map((level) => boxesAt(hierarchy, level).length)).toEqual([1, 2, 4]);
  expect(boxesAt(hierarchy, 1)[0].max.x).toBeCloseTo(new Box3().setFromArray(positions).max.x);
  const boxes = boxesAt(hierarchy, 12);
  for (let at = 0; at < positions.length; at += 3)
    expect(boxes.some((box) => box.containsPoint(new Vector3().fromArray(positions, at)))).toBe(true);
});
