import { Spherical, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { viewSchemaOf } from '../../src/hub/plugins';
import { lecture } from '../../src/plugins/lecture';
import { Cameras } from '../../src/plugins/lecture/cameras';
import { Edits } from '../../src/plugins/lecture/edits';
import { Lamps } from '../../src/plugins/lecture/lamps';
import { WipeLine } from '../../src/plugins/lecture/wipe';
import { SOLID } from '../../src/stage/solid-lens';
import { Stage } from '../../src/stage/stage';

const FRAME = { x: 0, y: 0, width: 1024, height: 768, top: 0, right: 0, bottom: 0, left: 0 };

function look(color, intensity, from) {
  const beam = { color, intensity, from };
  return {
    backdrop: color,
    key: beam,
    rim: beam,
    ambient: { sky: color, ground: 0, intensity },
    environment: intensity,
  };
}

function setUp(turned = {}) {
  const stage = new Stage(look(0xff0000, 3, [1, 1, 0]));
  stage.bounds.expandByScalar(8);
  stage.rig.show({ yaw: 30, pitch: 50, fov: 36 });
  stage.aim(FRAME, Infinity);
  stage.prepare(SOLID);
  const view = { ...viewSchemaOf([lecture]).initial(), ...turned };
  const [lamps, wipeLine] = [new Lamps(stage), new WipeLine(stage, view)];
  const edits = new Edits({ scene: { stage, overlays: [] }, lamps, wipeLine, materials: [], usualOverlays: [] });
  return { stage, view, lamps, wipeLine, edits };
}

test('edited lights outlast a change of level, the level’s own are no edits, and a reset gives this level’s', () => {
  const { stage, lamps, edits } = setUp();
  const { key, rim } = stage.lighting;
  lamps.move('key', new Spherical(1, 0.5, 1));
  key.intensity = 7;
  stage.setLook(look(0x0000ff, 2, [0, 1, 1]));
  stage.prepare(SOLID);
  expect(edits.print((name) => !name.startsWith('view.'))).toBe('key.intensity:7,key.phi:0.5,key.theta:1');
  expect(new Spherical().setFromVector3(key.position).phi).toBeCloseTo(0.5);

  edits.reset();
  const colors = [key.color, rim.color, stage.uniforms.backdrop.value].map((color) => color.getHex());
  expect([key.intensity, stage.uniforms.reflections.value, ...colors]).toEqual([2, 2, 0xff, 0xff, 0xff]);
  expect(key.position.angleTo(new Vector3(0, 1, 1))).toBeCloseTo(0);
});

test('the drawn frustum is the camera’s own, out to its far plane', () => {
  const { stage, view } = setUp({ observer: true });
  const cameras = new Cameras(stage, FRAME);
  cameras.update(view, FRAME, null);
  const boxes = [];
  cameras.drawFrustum({ onTop: { box: (corner) => boxes.push(corner) } });
  const depths = [-1, 1].map((z) => -boxes[0](new Vector3(1, 1, z)).applyMatrix4(cameras.game.matrixWorldInverse).z);
  expect(depths).toEqual([expect.closeTo(stage.rig.camera.near), expect.closeTo(stage.rig.camera.far)]);
});

test('a wipe’s line stays on its object when a panel opens, and in a link opened in another window', () => {
  const across = ({ stage }) => {
    const { camera } = stage.rig;
    return (new Vector3(5, 0, 0).applyQuaternion(camera.quaternion).project(camera).x + 1) / 2;
  };
  const show = ({ stage, wipeLine }, frame) => (stage.aim(frame, Infinity), wipeLine.update(frame));
  const made = setUp({ wipe: 'depth' });
  made.view.wipeAt = across(made);
  show(made, FRAME);
  show(made, { ...FRAME, right: 300 });
  expect(made.view.wipeAt).toBeCloseTo(across(made));

  const opened = setUp({ wipe: 'depth', wipeAt: made.view.wipeAt });
  opened.edits.apply(made.edits.print());
  show(opened, { ...FRAME, width: 1920, height: 1080 });
  expect(opened.view.wipeAt).toBeCloseTo(across(opened));
  expect(opened.view.wipeAt).not.toBeCloseTo(made.view.wipeAt, 1);
});
