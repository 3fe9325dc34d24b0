import { BufferAttribute, BufferGeometry, type NormalBufferAttributes } from 'three';
import type { Part } from '../../stage/part';
import { painted } from '../../stage/shapes';

/** A model, moved from the origin after it has been turned about y and scaled. */
export interface Copy {
  model: BufferGeometry;
  x?: number;
  y?: number;
  z?: number;
  yaw?: number;
  size?: number;
}

/** Moves the vertices from `first` to `end`. Of a normal, only the direction changes. */
function move({ attributes }: BufferGeometry, first: number, end: number, copy: Copy): void {
  const { x = 0, y = 0, z = 0, yaw = 0, size = 1 } = copy;
  const positions = attributes.position!.array;
  const normals = attributes.normal!.array;
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  for (let at = 3 * first; at < 3 * end; at += 3) {
    const across = positions[at]!;
    const normalX = normals[at]!;
    positions[at] = x + size * (cos * across + sin * positions[at + 2]!);
    positions[at + 1] = y + size * positions[at + 1]!;
    positions[at + 2] = z + size * (cos * positions[at + 2]! - sin * across);
    normals[at] = cos * normalX + sin * normals[at + 2]!;
    normals[at + 2] = cos * normals[at + 2]! - sin * normalX;
  }
}

/** Joins copies, at least one, into one model. Unlike cloning, moving and merging them, it writes each vertex once. */
export function bake(copies: readonly Copy[]): BufferGeometry {
  const models = copies.map(({ model }) => painted(model));
  const vertices = models.reduce((sum, model) => sum + model.getAttribute('position').count, 0);
  const baked = new BufferGeometry();
  for (const [name, { itemSize }] of Object.entries(models[0]!.attributes)) {
    baked.setAttribute(name, new BufferAttribute(new Float32Array(vertices * itemSize), itemSize));
  }
  let first = 0;
  for (let index = 0; index < copies.length; index++) {
    const { attributes } = models[index]!;
    const end = first + attributes.position!.count;
    for (const name in baked.attributes) {
      const { array, itemSize } = baked.getAttribute(name);
      array.set(attributes[name]!.array, first * itemSize);
    }
    move(baked, first, end, copies[index]!);
    first = end;
  }
  return baked;
}

/** Swaps a part's vertices and keeps its copies. */
export function reshape({ mesh: { geometry } }: Part, vertices: NormalBufferAttributes): void {
  // Disposal is how three frees the buffers about to be replaced.
  geometry.dispose();
  const { copyTint, copyGlow } = geometry.attributes;
  geometry.attributes = { ...vertices, copyTint: copyTint!, copyGlow: copyGlow! };
}

/** Gives a part another model. Its materials stay, so no program is compiled. */
export function remodel(part: Part, model: BufferGeometry): Part {
  reshape(part, painted(model).attributes);
  return part;
}

type Builder<Arguments extends unknown[]> = (...given: Arguments) => BufferGeometry;

/** Builds a model once a page for each set of arguments, which must be few and plain. It is to be baked, never changed. */
export function shared<Arguments extends unknown[]>(build: Builder<Arguments>): Builder<Arguments> {
  const built = new Map<string, BufferGeometry>();
  return (...given) => {
    const key = JSON.stringify(given);
    if (!built.has(key)) built.set(key, build(...given));
    return built.get(key)!;
  };
}

/** As `shared`, but each call returns a clone, which a stage may own and its caller may change. */
export function remembered<Arguments extends unknown[]>(build: Builder<Arguments>): Builder<Arguments> {
  const original = shared(build);
  return (...given) => new BufferGeometry().copy(original(...given));
}
