import { OctahedronGeometry, TorusGeometry, Vector3, type BufferGeometry } from 'three';
import type { StageScene } from '../../../hub/scenes/stage-scene';
import type { Surface } from '../../../stage/surface';
import type { Ui } from '../../../ui/ui';
import type { CreateExhibit } from '../exhibit';
import { Gizmo } from './gizmo';
import { armModels, floorModel, planetModels } from './models';
import { ARM, SOLAR_SYSTEM, type TreeNode } from './nodes';
import { product } from './steps';
import { Tree, TREES } from './tree';

const STARS = 500;

/** Gives each node a part, and the scene a gizmo. */
async function addTree(
  scene: StageScene,
  { hub }: Ui,
  nodes: readonly TreeNode[],
  models: Record<string, BufferGeometry>,
  surface: (id: string) => Surface,
): Promise<Tree> {
  const tree = new Tree(nodes, scene.view, hub.messages);
  for (const { id } of nodes) tree.parts.set(id, scene.stage.add(id, models[id]!, surface(id)));
  TREES.set(scene, tree);
  const { stage } = scene;
  const gizmo = new Gizmo(tree, hub.picture, stage.camera, scene.signal);
  scene.tools.push({
    // An edit shows in a pause too.
    aim: () => scene.redraw(),
    drawn: ({ renderer }) => gizmo.draw(renderer, stage.camera),
    click(raycaster) {
      const node = tree.view.tree && tree.pick(raycaster);
      if (node) tree.view.node = node.id;
      return false;
    },
    dispose: () => gizmo.dispose(),
  });
  // The sheet is open from the start, so no parameter asks for its code.
  await hub.plugins.load(hub.plugins.sources.find(({ parameters }) => parameters?.tree)!);
  return tree;
}

export const createArm: CreateExhibit = async (scene, ui) => {
  const { stage } = scene;
  stage.bounds.set(new Vector3(-2.2, 0, -1), new Vector3(1.8, 4.1, 1));
  stage.add('floor', floorModel(7), { roughness: 0.9, scenery: true, shadow: false, fade: 6.5 }).place();
  const tree = await addTree(scene, ui, ARM, armModels(), () => ({ roughness: 0.4 }));
  return {
    draw(seconds) {
      tree.place(seconds);
      return tree.view.orbit;
    },
  };
};

export const createSolarSystem: CreateExhibit = async (scene, ui) => {
  const { stage } = scene;
  stage.bounds.set(new Vector3(-3.6, -1, -3.2), new Vector3(3.6, 1, 3.2));
  stage.setLook({
    ...scene.appearance.look,
    backdrop: '#080a16',
    key: { color: '#cfdcff', intensity: 1, from: [-0.3, 1, 0.8] },
  });
  stage.accent.color.set('#ffe2b0');
  stage.accent.intensity = 22;

  const stars = stage.add('stars', new OctahedronGeometry(0.07), { unlit: true, scenery: true, color: '#aab6dd' });
  for (let star = 0; star < STARS; star++) {
    // Equal steps of height cover a sphere evenly, and the squares scatter the longitudes.
    const { x, y, z } = new Vector3().setFromSphericalCoords(60, Math.acos(1 - (2 * star + 1) / STARS), star * star);
    stars.place(x, y, z).scale(0.8 + (star % 5) / 3);
  }
  const ring = new TorusGeometry(1, 0.004, 4, 128).rotateX(Math.PI / 2);
  const orbits = stage.add('orbits', ring, { unlit: true, scenery: true, color: '#59658f' });
  const surface = (id: string): Surface => (id === 'sun' ? { unlit: true, glow: 0.35 } : { roughness: 0.8 });
  const tree = await addTree(scene, ui, SOLAR_SYSTEM, planetModels(), surface);
  const [sun, ...bodies] = SOLAR_SYSTEM;
  return {
    draw(seconds) {
      tree.place(seconds);
      stage.accent.position.setFromMatrixPosition(tree.world(sun));
      orbits.clear();
      for (const body of bodies) {
        const { x, y, z } = new Vector3().setFromMatrixPosition(product(tree.steps(body)));
        const radius = Math.hypot(x, z);
        if (radius > 0)
          orbits
            .place(0, y, 0)
            .scale(radius, 3, radius)
            .within(tree.world(tree.parentOf(body)));
      }
      return tree.view.orbit;
    },
  };
};
