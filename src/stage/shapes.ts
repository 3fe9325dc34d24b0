import {
  BufferAttribute,
  Color,
  ExtrudeGeometry,
  Shape,
  Vector2,
  type BufferGeometry,
  type ColorRepresentation,
} from 'three';
import { mergeGeometries, toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';

/** Stored in each vertex, so that a model of many colours and finishes is still one draw call. */
export interface Paint {
  color: ColorRepresentation;
  /** Light given off in the paint's own colour; it blooms from about 0.5. */
  glow?: number;
  /** From 0, the surface's roughness, to 1, a mirror. */
  polish?: number;
  /** From 0, the surface's metalness, to 1, bare metal. */
  metal?: number;
  /** How far a copy's `tint` and `glow` apply, from 0 (eyes, glass) to 1, the default. */
  tinted?: number;
}

function filled(count: number, values: readonly number[]): BufferAttribute {
  const array = new Float32Array(count * values.length);
  for (let at = 0; at < array.length; at++) array[at] = values[at % values.length]!;
  return new BufferAttribute(array, values.length);
}

/** Returns the geometry as separate triangles in one paint, ready to merge. Its `color` may be shaded further. */
export function paint(source: BufferGeometry, how: Paint | string | number): BufferGeometry {
  const { color, glow = 0, polish = 0, metal = 0, tinted = 1 }: Paint = typeof how === 'object' ? how : { color: how };
  const geometry = source.index ? source.toNonIndexed() : source;
  const { count } = geometry.getAttribute('position');
  if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals();
  if (!geometry.hasAttribute('uv')) geometry.setAttribute('uv', filled(count, [0, 0]));
  geometry.setAttribute('color', filled(count, new Color(color).toArray()));
  geometry.setAttribute('finish', filled(count, [glow, polish, metal, tinted]));
  geometry.clearGroups();
  return geometry;
}

/** A geometry that has no paint yet becomes white. */
export function painted(geometry: BufferGeometry): BufferGeometry {
  return geometry.hasAttribute('finish') ? geometry : paint(geometry, 0xffffff);
}

/** Joins pieces, at least one, into one model. */
export function merge(pieces: readonly BufferGeometry[]): BufferGeometry {
  return mergeGeometries(pieces.map(painted));
}

export interface Extrusion {
  /** The whole height, bevels included. */
  height: number;
  /** The bevel is cut into the outline, so keep it under half the outline's narrowest part. */
  bevel: number;
  bevelSegments?: number;
  curveSegments?: number;
}

/** Lays a 2D outline on the ground, its +y away from the viewer (world -z), and raises it from y = 0. */
export function extrude(outline: Shape | Shape[], extrusion: Extrusion): BufferGeometry {
  const { height, bevel, bevelSegments = 2, curveSegments = 5 } = extrusion;
  const geometry = new ExtrudeGeometry(outline, {
    depth: Math.max(height - 2 * bevel, 1e-4),
    bevelThickness: bevel,
    bevelSize: bevel,
    bevelOffset: -bevel,
    bevelSegments,
    curveSegments,
  });
  // The helper joins vertices within a hundredth of a unit, too coarse for small bevels at their own scale.
  toCreasedNormals(geometry.scale(100, 100, 100), Math.PI / 4.5).scale(0.01, 0.01, 0.01);
  keepCapsFlat(geometry);
  return geometry.translate(0, 0, bevel).rotateX(-Math.PI / 2);
}

/** Smoothing would lean the normals of a flat top towards its bevel, and make it look like a cushion. */
function keepCapsFlat(geometry: BufferGeometry): void {
  const normal = geometry.getAttribute('normal');
  for (const { start, count, materialIndex } of geometry.groups) {
    if (materialIndex !== 0) continue;
    for (let index = 0; index < count; index++) normal.setXYZ(start + index, 0, 0, index < count / 2 ? -1 : 1);
  }
}

/** Centred on the origin. */
export function roundedRectangle(width: number, height: number, radius: number): Shape {
  const x = width / 2 - radius;
  const y = height / 2 - radius;
  const quarter = Math.PI / 2;
  return new Shape()
    .absarc(x, y, radius, 0, quarter)
    .absarc(-x, y, radius, quarter, 2 * quarter)
    .absarc(-x, -y, radius, 2 * quarter, 3 * quarter)
    .absarc(x, -y, radius, 3 * quarter, 4 * quarter);
}

export function polygon(...points: readonly (readonly [number, number])[]): Shape {
  return new Shape(points.map(([x, y]) => new Vector2(x, y)));
}

export function ellipse(radiusX: number, radiusY = radiusX): Shape {
  return new Shape().absellipse(0, 0, radiusX, radiusY, 0, 2 * Math.PI);
}
