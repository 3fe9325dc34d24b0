import {
  Box3,
  Matrix4,
  Sphere,
  Vector3,
  Vector4,
  type BufferAttribute,
  type Camera,
  type Intersection,
  type Object3D,
  type Raycaster,
} from 'three';
import type { LectureView } from './parameters';
import type { Rect } from '../../stage/display';
import type { Part } from '../../stage/part';
import type { Stage } from '../../stage/stage';
import { isBlended } from '../../stage/surface';

/** `part` counts from 1, and the particles come after the last part. 0 leaves the choice to the inspector. */
export type Choice = Pick<LectureView, 'part' | 'copy' | 'vertex'>;

/** Whether the interface leaves a point uncovered. It is given in normalised device coordinates. */
type IsInView = (point: Vector3) => boolean;

const CLIP_CUBE = new Box3(new Vector3(-1, -1, -1), new Vector3(1, 1, 1));

/** One vertex's way to the screen. Each space is the matrix before it times the space before that. */
export interface Report {
  path: string[];
  copy: number;
  copies: number;
  vertices: number;
  local: Vector4;
  model: Matrix4;
  world: Vector4;
  view: Matrix4;
  eye: Vector4;
  projection: Matrix4;
  clip: Vector4;
  normalised: Vector4;
  viewport: Matrix4;
  /** CSS pixels from the top left, and depth from 0 to 1. */
  pixel: Vector4;
  /** Round the model, in its own space. */
  box: Box3;
}

function vertexCount({ mesh: { geometry } }: Part): number {
  return Math.min(geometry.drawRange.count, geometry.getAttribute('position').count);
}

/** Where a particle is now, by the vertex shader's formula; null once it has died. */
function particlePlace({ particles }: Stage, index: number): { place: Vector3; size: number } | null {
  const read = (name: string): Vector4 =>
    new Vector4().fromBufferAttribute(particles.mesh.geometry.getAttribute(name) as BufferAttribute, index);
  const [origin, velocity] = [read('originAndBirth'), read('velocityAndLife')];
  const { x: gravity, y: drag, z: floor } = read('gravityDragFloorSeed');
  const age = Math.max(particles.time.value - origin.w, 0);
  if (age > velocity.w) return null;
  const travel = (1 - Math.exp(-drag * age)) / drag;
  const { x, y, z } = origin.addScaledVector(velocity, travel);
  return {
    place: new Vector3(x, Math.max(y - (gravity * (age - travel)) / drag, floor), z),
    size: read('colorAndSize').w,
  };
}

/** Of a hit copy's vertices in view: the hit triangle's nearest corner, or else the nearest of all. */
function nearestInView(stage: Stage, part: Part, hit: Intersection, isInView: IsInView): number | undefined {
  const { model } = locate(stage, { part: stage.parts.indexOf(part) + 1, copy: hit.instanceId!, vertex: 0 })!;
  const position = part.mesh.geometry.getAttribute('position');
  const nearestOf = (vertices: number[]): number | undefined =>
    vertices
      .map((vertex) => {
        const place = new Vector3().fromBufferAttribute(position, vertex).applyMatrix4(model);
        return { vertex, gap: place.distanceTo(hit.point), seen: place.project(stage.camera) };
      })
      .filter(({ seen }) => CLIP_CUBE.containsPoint(seen))
      .toSorted((a, b) => a.gap - b.gap)
      .find(({ seen }) => isInView(seen))?.vertex;
  const { a, b, c } = hit.face!;
  return nearestOf([a, b, c]) ?? nearestOf([...Array(vertexCount(part)).keys()]);
}

/** The copy under a ray, and a vertex of it that is near the hit and can be seen. */
export function choose(stage: Stage, raycaster: Raycaster, isInView: IsInView): Choice | 'out of view' | null {
  let best: { part: Part; hit: Intersection } | null = null;
  let nearest = Infinity;
  for (const part of stage.parts) {
    const { mesh, surface } = part;
    // Glows and panes would hide what lies behind them.
    if (surface.blend === 'add' || (surface.blend === 'alpha' && surface.scenery)) continue;
    mesh.geometry.computeBoundingSphere();
    mesh.computeBoundingSphere();
    const [hit] = raycaster.intersectObject(mesh);
    mesh.boundingSphere = new Sphere();
    const distance = (hit?.distance ?? Infinity) * (surface.blend === 'alpha' ? 1.15 : 1);
    if (hit?.face && distance < nearest) [best, nearest] = [{ part, hit }, distance];
  }
  let spark: Choice | null = null;
  for (let copy = 0; copy < stage.particles.mesh.geometry.instanceCount; copy++) {
    const particle = particlePlace(stage, copy);
    const place = particle?.place.applyMatrix4(stage.world.matrixWorld);
    if (!place || raycaster.ray.distanceToPoint(place) > particle!.size / 2) continue;
    const distance = place.distanceTo(raycaster.ray.origin);
    if (distance < nearest) [spark, nearest] = [{ part: stage.parts.length + 1, copy, vertex: 0 }, distance];
  }
  if (spark || !best) return spark;
  const vertex = nearestInView(stage, best.part, best.hit, isInView);
  if (vertex === undefined) return 'out of view';
  return { part: stage.parts.indexOf(best.part) + 1, copy: best.hit.instanceId!, vertex };
}

type Located = Pick<Report, 'copy' | 'copies' | 'vertices' | 'local' | 'model' | 'box'> & { object: Object3D };

function locate(stage: Stage, choice: Choice): Located | null {
  const { mesh: sparks } = stage.particles;
  if (choice.part === stage.parts.length + 1) {
    const copies = sparks.geometry.instanceCount;
    const particle = choice.copy < copies ? particlePlace(stage, choice.copy) : null;
    if (!particle) return null;
    const model = new Matrix4().setPosition(particle.place).premultiply(sparks.matrixWorld);
    const box = new Box3().setFromCenterAndSize(new Vector3(), new Vector3().setScalar(particle.size));
    return { object: sparks, copy: choice.copy, copies, vertices: 6, local: new Vector4(), model, box };
  }
  const played = stage.parts.filter(
    ({ surface, count }) => !surface.scenery && !surface.unlit && !isBlended(surface) && count > 0,
  );
  const usual = played.findLast(({ mesh }) => mesh.castShadow) ?? played.at(-1);
  const part = choice.part === 0 ? usual : stage.parts[choice.part - 1];
  if (!part || part.count === 0 || vertexCount(part) === 0) return null;
  const [copy, vertices] = [Math.min(choice.copy, part.count - 1), vertexCount(part)];
  const position = part.mesh.geometry.getAttribute('position');
  const point = new Vector3();
  const box = new Box3();
  for (let vertex = 0; vertex < vertices; vertex++) box.expandByPoint(point.fromBufferAttribute(position, vertex));
  const { x, y, z } = point.fromBufferAttribute(position, Math.min(choice.vertex, vertices - 1));
  const model = new Matrix4();
  // Finishes the copy placed last.
  part.pose();
  part.mesh.getMatrixAt(copy, model);
  model.premultiply(part.mesh.matrixWorld);
  return { object: part.mesh, copy, copies: part.count, vertices, local: new Vector4(x, y, z), model, box };
}

export function inspect(stage: Stage, choice: Choice, camera: Camera, { x, y, width, height }: Rect): Report | null {
  const located = locate(stage, choice);
  if (!located) return null;
  const path = [located.object.name];
  located.object.traverseAncestors(({ name }) => path.unshift(name));
  const [view, projection] = [camera.matrixWorldInverse.clone(), camera.projectionMatrix.clone()];
  const viewport = new Matrix4().makeScale(width / 2, -height / 2, 0.5).setPosition(x + width / 2, y + height / 2, 0.5);
  const world = located.local.clone().applyMatrix4(located.model);
  const eye = world.clone().applyMatrix4(view);
  const clip = eye.clone().applyMatrix4(projection);
  const normalised = clip.clone().divideScalar(clip.w);
  const pixel = normalised.clone().applyMatrix4(viewport);
  return { ...located, path, world, view, eye, projection, clip, normalised, viewport, pixel };
}
