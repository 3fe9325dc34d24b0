import {
  BoxGeometry,
  OrthographicCamera,
  PlaneGeometry,
  SphereGeometry,
  TorusKnotGeometry,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import { Exposure, settingOf } from '../../../src/plugins/lab/rays/exposure';
import { buildHierarchy } from '../../../src/plugins/lab/rays/hierarchy';
import { Tracer } from '../../../src/plugins/lab/rays/tracer';
import { flatten, tracedParts } from '../../../src/plugins/lab/rays/triangles';
import { SOLID } from '../../../src/stage/solid-lens';
import { Stage } from '../../../src/stage/stage';

const SIDE = 16;
const off = { color: 0xffffff, intensity: 0, from: [0, 1, 0] };
const renderer = new WebGLRenderer();
const tracer = new Tracer(renderer);

function darkStage() {
  const ambient = { sky: 0xffffff, ground: 0xffffff, intensity: 0 };
  return new Stage({ backdrop: 0, key: off, rim: off, ambient, environment: 0 });
}

/** Of a square of this half width, seen from straight above at a height of 1.5. */
function expose(stage, half, bounces) {
  const camera = new OrthographicCamera(-half, half, half, -half, 0, 10);
  camera.position.y = 1.5;
  camera.rotation.x = -Math.PI / 2;
  camera.updateMatrixWorld();
  stage.prepare(SOLID);
  const triangles = flatten(tracedParts(stage));
  tracer.load(triangles, buildHierarchy(triangles.positions));
  return new Exposure(settingOf(stage, camera, bounces), SIDE, SIDE);
}

function meanLight(stage, half, bounces, samples) {
  const exposure = expose(stage, half, bounces);
  while (exposure.samples < samples) tracer.refine(exposure, 100);
  const pixels = new Float32Array(4 * SIDE * SIDE);
  renderer.readRenderTargetPixels(exposure.mean, 0, 0, SIDE, SIDE, pixels);
  return pixels.reduce((sum, value, at) => (at % 4 ? sum : sum + value), 0) / SIDE ** 2;
}

/** Runs in the page: scenes whose light is known, through the tracer that ships. */
window.known = {
  /** Straight down on to a floor under a block, with the key light to one side. */
  path() {
    const stage = darkStage();
    stage.lighting.key.intensity = 1;
    stage.lighting.turn('key', new Vector3(1, 1, 0));
    stage.add('floor', new PlaneGeometry(4, 4).rotateX(-Math.PI / 2)).place();
    stage.add('block', new BoxGeometry()).place(1.5, 1, 0);
    const rays = tracer.path(expose(stage, 1, 0), new Vector2(0.25, 0.25), 0);
    return rays.map(({ kind, to }) => [kind, ...to.toArray().map((value) => Math.round(value * 100) / 100)]);
  },
  /** A white knot on a white slab, under a sky of 1 all round. */
  furnace(surface, bounces) {
    const stage = darkStage();
    stage.lighting.ambient.intensity = Math.PI;
    stage.add('knot', new TorusKnotGeometry(0.5, 0.16, 32, 6).rotateX(Math.PI / 2), surface).place(0, 0.5, 0);
    stage.add('slab', new BoxGeometry(2.2, 0.2, 2.2), surface).place(0, -0.1, 0);
    return meanLight(stage, 1, bounces, 16);
  },
  /** A rough floor of this albedo, right under a ball whose light is 1. */
  underBall(albedo, radius, height) {
    const stage = darkStage();
    const floor = stage.add('floor', new PlaneGeometry(4, 4).rotateX(-Math.PI / 2), { roughness: 1 }).place();
    floor.uniforms.surfaceColor.value.setScalar(albedo);
    stage.add('ball', new SphereGeometry(radius, 64, 32), { glow: 1 / 3 }).place(0, height, 0);
    return meanLight(stage, 0.01, 1, 256);
  },
};
