import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { CameraRig } from '../../src/stage/camera-rig';

const SHOT = { yaw: 0, pitch: 54, fov: 30, upright: { yaw: -90, pitch: 64 } };
const frame = (width, height) => ({ width, height, top: 0, right: 0, bottom: 0, left: 0 });
const board = (width, depth) => new Box3(new Vector3(), new Vector3(width, 1, depth));

test('a wide board turns with the window, and keeps the player’s own turn of the view meanwhile', () => {
  const rig = new CameraRig();
  rig.show(SHOT);
  rig.suit(frame(360, 640), board(20, 14));
  expect(rig.quarterTurns).toBe(1);
  rig.orbit(-Math.PI / 2, 0);
  rig.suit(frame(360, 600), board(20, 14));
  expect(rig.quarterTurns).toBe(2);
  rig.suit(frame(640, 360), board(20, 14));
  expect(rig.quarterTurns).toBe(0);
});

test('a deep board is not turned', () => {
  const rig = new CameraRig();
  rig.show(SHOT);
  rig.suit(frame(360, 640), board(10, 20));
  expect(rig.quarterTurns).toBe(0);
});
