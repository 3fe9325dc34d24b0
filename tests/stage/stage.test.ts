import fc from 'fast-check';
import { Box3, BoxGeometry, Euler, Matrix4, Quaternion, Vector3, BufferAttribute } from 'three';
import { uploadChanged } from '../../src/stage/upload';
import { expect, test } from 'vitest';
import { createRandom } from '../../src/core/random';
import { CameraRig } from '../../src/stage/camera-rig';
import { findHiddenEdges } from '../../src/stage/hidden-edges';
import { Part } from '../../src/stage/part';
import { Particles } from '../../src/stage/particles';
import { extrude, paint, roundedRectangle } from '../../src/stage/shapes';
import { SOLID } from '../../src/stage/solid-lens';
import { noteHertz } from '../../src/stage/tune';

test('at any window shape and angle the play area fills the free part of the window, and stays inside it', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const shots = fc.record({ yaw: whole(-180, 180), pitch: whole(0, 90), fov: whole(10, 70) });
  const frames = fc.record({
    width: whole(900, 2560),
    height: whole(500, 1440),
    top: whole(0, 90),
    right: whole(0, 290),
    bottom: whole(0, 90),
    left: whole(0, 380),
  });
  fc.assert(
    fc.property(shots, frames, fc.tuple(whole(1, 99), whole(1, 9), whole(1, 99)), (shot, frame, size) => {
      const rig = new CameraRig();
      rig.show(shot);
      rig.update(frame, new Box3(new Vector3(), new Vector3(...size)), new Vector3(), Infinity);
      const gaps = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => {
        const corner = new Vector3(...size.map((side, axis) => side * ((bits >> axis) & 1))).project(rig.camera);
        const [x, y] = [((corner.x + 1) / 2) * frame.width, ((1 - corner.y) / 2) * frame.height];
        return [x - frame.left, frame.width - frame.right - x, y - frame.top, frame.height - frame.bottom - y];
      });
      expect(Math.min(...gaps)).toBeCloseTo(0, 2);
    }),
    { seed: 1 },
  );
});

test('a part keeps every copy as it grows', () => {
  const part = new Part('box', new BoxGeometry(), {});
  for (let index = 0; index < 200; index++) part.place(index).scale(2);
  part.pose();
  const matrix = new Matrix4();
  const places = Array.from(
    { length: part.count },
    (_, index) => (part.mesh.getMatrixAt(index, matrix), matrix.elements[12]),
  );
  expect(places).toEqual(Array.from({ length: 200 }, (_, index) => index));
});

test('particles are never dropped, explosions are counted apart, and all end', () => {
  const particles = new Particles(createRandom(1));
  const burst = (count, life) => ({ count, life, colors: 'random', speed: 1, size: 1 });
  particles.add(burst(500, 2), 0, 0, 0, true);
  for (let enemy = 0; enemy < 32; enemy++) particles.add(burst(50, 1), 0, 0, 0, true);
  particles.add(burst(9000, 1), 0, 0, 0, false);
  particles.prepare(SOLID);
  expect([particles.explosionCount, particles.mesh.geometry.instanceCount]).toEqual([2100, 11_100]);
  particles.time.value = 1.5;
  expect(particles.explosionCount).toBe(500);
  particles.time.value = 2;
  particles.prepare(SOLID);
  expect([particles.explosionCount, particles.mesh.geometry.instanceCount]).toEqual([0, 0]);
});

test('an extrusion keeps to its outline and height, with a flat top and a bevel', () => {
  const geometry = extrude(roundedRectangle(2, 1, 0.2), { height: 0.5, bevel: 0.1 });
  geometry.computeBoundingBox();
  expect([...geometry.boundingBox.min, ...geometry.boundingBox.max]).toEqual(
    [-1, 0, -0.5, 1, 0.5, 0.5].map((edge) => expect.closeTo(edge, 2)),
  );
  const upwards = new Set(
    geometry
      .getAttribute('normal')
      .array.filter((_, at) => at % 3 === 1)
      .map((y) => Math.round(y * 100)),
  );
  expect([...upwards]).toContain(100);
  expect([...upwards].some((y) => y > 20 && y < 80)).toBe(true);
});

test('the wireframe of a box hides one edge of each triangle: the diagonal', () => {
  const hidden = findHiddenEdges(paint(new BoxGeometry(), 0xffffff)).array;
  expect([...hidden].every((bits) => [1, 2, 4].includes(bits))).toBe(true);
});

test('notes have their concert pitch', () => {
  expect(['A4', 'A3', 'C4', 'F#5', 'Bb2'].map((note) => Math.round(noteHertz(note)))).toEqual([
    440, 220, 262, 740, 117,
  ]);
});

test('a copy’s matrix is the one that three composes', () => {
  const number = fc.oneof(fc.constant(0), fc.double({ min: -4, max: 4, noNaN: true }));
  const triple = fc.tuple(number, number, number);
  const part = new Part('box', new BoxGeometry(), {});
  const parent = new Matrix4().makeRotationX(1).setPosition(1, 2, 3);
  fc.assert(
    fc.property(triple, triple, triple, fc.boolean(), (place, [yaw, pitch, roll], size, isOriented) => {
      const rotation = new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, 'YXZ'));
      const wanted = new Matrix4().compose(new Vector3(...place), rotation, new Vector3(...size)).premultiply(parent);
      part
        .place(...place)
        .scale(...size)
        .within(parent);
      const { elements } = (isOriented ? part.orient(rotation) : part.turn(yaw, pitch, roll)).pose();
      expect(elements).toEqual(wanted.elements.map((each) => expect.closeTo(each, 9)));
    }),
    { seed: 1 },
  );
});

test('a burst among 100,000 live particles uploads only itself, and none is left unsent', () => {
  const particles = new Particles(createRandom(1));
  particles.add({ count: 100_000, life: 5, colors: 'random', speed: 1, size: 1 }, 0, 0, 0, true);
  const { data } = particles.mesh.geometry.getAttribute('originAndBirth');
  const frame = (isDrawn) => {
    particles.add({ count: 50, life: 9, colors: ['red'], speed: 1, size: 1 }, 0, 0, 0, true);
    particles.prepare(SOLID);
    if (isDrawn) particles.mesh.onAfterRender();
    return [data.updateRanges[0].start / data.stride, data.updateRanges[0].count / data.stride];
  };
  frame(true);
  expect([frame(true), frame(false), frame(true)]).toEqual([
    [100_050, 50],
    [100_100, 50],
    [100_100, 100],
  ]);
  particles.time.value = 6;
  expect(frame(true)).toEqual([0, 250]);
});

test('a part sends only what differs from what the GPU has, however often it is prepared', () => {
  const attribute = new BufferAttribute(new Float32Array(8), 2);
  const send = (count) => (uploadChanged(attribute, count), attribute.updateRanges.map((range) => range.count));
  expect(send(3)).toEqual([6]);
  attribute.setX(0, 5);
  expect(send(3)).toEqual([6]);
  attribute.clearUpdateRanges();
  expect(send(3)).toEqual([]);
  attribute.setX(1, 5);
  expect([send(3), send(4)]).toEqual([[4], [8]]);
});
