import { BoxGeometry, PlaneGeometry, SphereGeometry } from 'three';
import type { StageScene } from '../../../hub/scenes/stage-scene';
import type { Look } from '../../../stage/lighting';
import { merge, paint } from '../../../stage/shapes';

const [WHITE, RED, GREEN] = ['#d9d6cf', '#c8281e', '#2fa336'];
const QUARTER = Math.PI / 2;

/** Nearly all the light is the ceiling lamp's. A little comes in at the front, so that the rasteriser has shadows too. */
const ROOM: Look = {
  backdrop: '#101219',
  key: { color: '#fff4e6', intensity: 0.5, from: [0.25, 0.3, 1] },
  rim: { color: '#ffffff', intensity: 0, from: [0.8, 0.5, -0.7] },
  ambient: { sky: '#ffffff', ground: '#ffffff', intensity: 0.15 },
  environment: 0.12,
};

/** A room two units wide, whose walls face inwards, so that it can be looked into from any side. */
export function createCornellBox({ stage, view, appearance }: StageScene): { draw(): boolean } {
  const wall = (): PlaneGeometry => new PlaneGeometry(2, 2).translate(0, 0, -1);
  const walls = merge([
    paint(wall(), WHITE),
    paint(wall().rotateX(QUARTER), WHITE),
    paint(wall().rotateX(-QUARTER), WHITE),
    paint(wall().rotateY(QUARTER), RED),
    paint(wall().rotateY(-QUARTER), GREEN),
  ]);
  stage.add('walls', walls, { roughness: 1 }).place(0, 1, 0);
  const blocks = stage.add('blocks', new BoxGeometry().translate(0, 0.5, 0), { color: WHITE, roughness: 1 });
  blocks.place(-0.36, 0, -0.32).turn(0.32).scale(0.6, 1.2, 0.6);
  blocks.place(0.38, 0, 0.3).turn(-0.3).scale(0.6);
  const ball = new SphereGeometry(1, 40, 20);
  stage.add('mirror ball', ball, { color: '#f2f2f2', metalness: 1, roughness: 0 }).place(0.38, 0.85, 0.3).scale(0.25);
  stage.add('gold ball', ball, { color: '#ffce73', metalness: 1, roughness: 0.3 }).place(-0.5, 0.2, 0.55).scale(0.2);
  const lamp = new PlaneGeometry(0.55, 0.55).rotateX(QUARTER);
  stage.add('lamp', lamp, { color: '#fff3df', unlit: true, glow: 0.5 }).place(0, 1.995, 0);

  stage.setLook(ROOM);
  stage.accent.position.set(0, 1.98, 0);
  stage.accent.color.set('#fff0d8');
  stage.accent.intensity = 3;
  stage.bounds.min.set(-1, 0, -1);
  stage.bounds.max.set(1, 2, 1);
  if (view.camera === 'default') {
    view.camera = 'front';
    stage.rig.show(appearance.cameras.front!);
  }
  return { draw: () => false };
}
