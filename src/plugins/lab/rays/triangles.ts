import { Matrix3, Matrix4, Vector3, type BufferAttribute, type InterleavedBufferAttribute } from 'three';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { isBlended } from '../../../stage/surface';

/** Texels in a row of the tracer's tables. */
export const TABLE_WIDTH = 4096;
/** Normal and part; paint; glow, polish and metal; texture coordinates. */
const FLOATS_PER_VERTEX = 16;
const VERTEX_ATTRIBUTES = ['position', 'normal', 'color', 'finish', 'uv'];

/** Every copy of every part as separate triangles, in world space. */
export interface Triangles {
  parts: readonly Part[];
  positions: Float32Array<ArrayBuffer>;
  /** Whole rows of the table. */
  vertices: Float32Array<ArrayBuffer>;
}

/** Marks, beams and halos are no matter for light to meet: they are rasterised over the picture, as particles are. */
export function tracedParts(stage: Stage): Part[] {
  return stage.parts.filter(
    ({ surface, count }) => count > 0 && surface.blend !== 'add' && !(surface.unlit && isBlended(surface)),
  );
}

function drawnRange({ mesh: { geometry } }: Part): [number, number] {
  const { start, count } = geometry.drawRange;
  return [start, Math.min(start + count, (geometry.index ?? geometry.getAttribute('position')).count)];
}

export function countTriangles(parts: readonly Part[]): number {
  return parts.reduce((sum, part) => {
    const [start, end] = drawnRange(part);
    return sum + (part.count * Math.max(0, end - start)) / 3;
  }, 0);
}

export function flatten(parts: readonly Part[]): Triangles {
  const count = 3 * countTriangles(parts);
  const row = 4 * TABLE_WIDTH;
  const positions = new Float32Array(3 * count);
  const vertices = new Float32Array(row * Math.max(1, Math.ceil((count * FLOATS_PER_VERTEX) / row)));
  const [toWorld, normalToWorld, vector] = [new Matrix4(), new Matrix3(), new Vector3()];
  let written = 0;
  parts.forEach((part, partIndex) => {
    const { mesh } = part;
    const { index } = mesh.geometry;
    const [position, normal, color, finish, uv] = VERTEX_ATTRIBUTES.map((name) => mesh.geometry.getAttribute(name));
    const [tints, glows] = [mesh.geometry.getAttribute('copyTint'), mesh.geometry.getAttribute('copyGlow')];
    const [start, end] = drawnRange(part);
    mesh.updateWorldMatrix(true, false);
    for (let copy = 0; copy < part.count; copy++) {
      mesh.getMatrixAt(copy, toWorld);
      normalToWorld.getNormalMatrix(toWorld.premultiply(mesh.matrixWorld));
      for (let corner = start; corner < end; corner++, written++) {
        const from = index ? index.getX(corner) : corner;
        const to = written * FLOATS_PER_VERTEX;
        const tinted = finish!.getW(from);
        vector
          .fromBufferAttribute(position!, from)
          .applyMatrix4(toWorld)
          .toArray(positions, 3 * written);
        vector.fromBufferAttribute(normal!, from).applyNormalMatrix(normalToWorld).toArray(vertices, to);
        vertices[to + 3] = partIndex;
        for (let channel = 0; channel < 3; channel++) {
          const tint = 1 + (tints.getComponent(copy, channel) - 1) * tinted;
          vertices[to + 4 + channel] = color!.getComponent(from, channel) * tint;
        }
        vertices[to + 7] = tints.getW(copy);
        vertices[to + 8] = finish!.getX(from) + glows.getX(copy) * tinted;
        vertices[to + 9] = finish!.getY(from);
        vertices[to + 10] = finish!.getZ(from);
        vertices[to + 12] = uv!.getX(from);
        vertices[to + 13] = uv!.getY(from);
      }
    }
  });
  return { parts, positions, vertices };
}

type Attribute = BufferAttribute | InterleavedBufferAttribute;
const hashes = new WeakMap<Attribute, { version: number; length: number; hash: number }>();
const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

function hashOf(attribute: Attribute, items = attribute.count): number {
  const { version, array } = 'data' in attribute ? attribute.data : attribute;
  const length = (array.length / attribute.count) * items;
  const known = hashes.get(attribute);
  if (known?.version === version && known.length === length) return known.hash;
  let hash = 0;
  for (let at = 0; at < length; at++) {
    float[0] = array[at]!;
    hash = Math.imul(hash ^ floatBits[0]!, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hashes.set(attribute, { version, length, hash });
  return hash;
}

/** Changes when `flatten` would give something else. It goes by content, since a view places everything anew as the camera moves. */
export function fingerprint(parts: readonly Part[]): string {
  const prints = parts.map((part) => {
    const { mesh } = part;
    const { geometry } = mesh;
    mesh.updateWorldMatrix(true, false);
    const copies = [mesh.instanceMatrix, geometry.getAttribute('copyTint'), geometry.getAttribute('copyGlow')];
    return [
      mesh.id,
      drawnRange(part),
      mesh.matrixWorld.elements,
      copies.map((attribute) => hashOf(attribute, part.count)),
      VERTEX_ATTRIBUTES.map((name) => hashOf(geometry.getAttribute(name))),
    ];
  });
  return prints.join(';');
}
