import { BufferAttribute, BufferGeometry } from 'three';
import { painted } from '../shapes';

/** A model, moved from the origin after it has been turned about y and scaled. */
export interface Copy {
  model: BufferGeometry;
  x?: number;
  y?: number;
  z?: number;
  yaw?: number;
  size?: number;
}

function moveVectors(vectors: Float32Array, { x = 0, y = 0, z = 0, yaw = 0, size = 1 }: Omit<Copy, 'model'>): void {
  const sin = Math.sin(yaw) * size;
  const cos = Math.cos(yaw) * size;
  for (let at = 0; at < vectors.length; at += 3) {
    const across = vectors[at]!;
    const along = vectors[at + 2]!;
    vectors[at] = x + cos * across + sin * along;
    vectors[at + 1] = y + size * vectors[at + 1]!;
    vectors[at + 2] = z - sin * across + cos * along;
  }
}

/** Joins copies, at least one, into one model. Unlike cloning, moving and merging them, it writes each vertex once. */
export function bake(copies: readonly Copy[]): BufferGeometry {
  const models = copies.map(({ model }) => painted(model));
  const baked = new BufferGeometry();
  for (const [name, { itemSize }] of Object.entries(models[0]!.attributes)) {
    const sources = models.map((model) => model.getAttribute(name).array);
    const array = new Float32Array(sources.reduce((sum, { length }) => sum + length, 0));
    let end = 0;
    sources.forEach((source, index) => {
      const written = array.subarray(end, (end += source.length));
      written.set(source);
      if (name === 'position') moveVectors(written, copies[index]!);
      if (name === 'normal') moveVectors(written, { yaw: copies[index]!.yaw ?? 0 });
    });
    baked.setAttribute(name, new BufferAttribute(array, itemSize));
  }
  return baked;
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
