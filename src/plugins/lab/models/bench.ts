import { Box3, CircleGeometry, LatheGeometry, TorusGeometry, Vector2, Vector3 } from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { PluginMissing } from '../../../hub/plugins';
import { merge, paint } from '../../../stage/shapes';
import type { CreateExhibit } from '../exhibit';
import type { Models } from './extension';
import { models } from './index';

const [RADIUS, HEIGHT] = [1.5, 0.22];
const FLOOR_RADIUS = 7;
const ROOM = new Box3(new Vector3(-1.25, 0, -1.25), new Vector3(1.25, 1.8, 1.25));
// prettier-ignore
const PROFILE = [
  [RADIUS - 0.12, -HEIGHT], [RADIUS - 0.12, -0.13], [RADIUS, -0.13], [RADIUS, -0.03], [RADIUS - 0.03, 0], [0, 0],
].map(([x, y]) => new Vector2(x, y));

/** A round stand, on which the models' plugin puts the view's model. */
export const createBench: CreateExhibit = async (scene, { hub, plugins }) => {
  const extension = (await hub.plugins.load(hub.plugins.sources[plugins.indexOf(models)]!)) as Models | null;
  if (!extension) throw new PluginMissing();
  const { stage } = scene;
  const floor = new CircleGeometry(FLOOR_RADIUS, 24).rotateX(-Math.PI / 2);
  const stand = merge([
    paint(toCreasedNormals(new LatheGeometry(PROFILE, 64), Math.PI / 6), 0x7c8499),
    paint(new TorusGeometry(RADIUS, 0.012, 6, 64).rotateX(Math.PI / 2).translate(0, -0.08, 0), {
      color: scene.appearance.accent,
      glow: 0.35,
    }),
  ]);
  stage
    .add('floor', floor, { color: 0x2c3248, roughness: 0.9, shadow: false, scenery: true, fade: FLOOR_RADIUS })
    .place(0, -HEIGHT, 0);
  stage.add('base', stand, { roughness: 0.7, scenery: true }).place();
  stage.bounds.set(new Vector3(-RADIUS, -HEIGHT, -RADIUS), new Vector3(RADIUS, ROOM.max.y, RADIUS));

  // Now, so that the model is compiled with the scene, and is there for the tools that list its parts.
  const tool = extension.attach(scene);
  tool.bench = ROOM;
  tool.aim();
  return { draw: () => false };
};
