import { BufferGeometry, Matrix4, Vector3, type NormalBufferAttributes } from 'three';
import type { Part } from '../../stage/part';
import { merge, painted } from '../../stage/shapes';

/** A model, moved from the origin after it has been turned about y and scaled. */
export interface Copy {
  model: BufferGeometry;
  x?: number;
  y?: number;
  z?: number;
  yaw?: number;
  size?: number;
}

/** Joins copies, at least one, into one model. */
export function bake(copies: readonly Copy[]): BufferGeometry {
  return merge(
    copies.map(({ model, x = 0, y = 0, z = 0, yaw = 0, size = 1 }) => {
      const matrix = new Matrix4()
        .makeRotationY(yaw)
        .scale(new Vector3(size, size, size))
        .setPosition(x, y, z);
      return new BufferGeometry().copy(painted(model)).applyMatrix4(matrix);
    }),
  );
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

/**
 * Builds a model once a page for each set of arguments, which must be plain, and few unless only the latest `most` are
 * kept. It is to be baked, never changed.
 */
export function shared<Arguments extends unknown[]>(build: Builder<Arguments>, most = Infinity): Builder<Arguments> {
  const built = new Map<string, BufferGeometry>();
  return (...given) => {
    const key = JSON.stringify(given);
    if (!built.has(key)) built.set(key, build(...given));
    if (built.size > most) built.delete(built.keys().next().value!);
    return built.get(key)!;
  };
}

/** As `shared`, but each call returns a clone, which a stage may own and its caller may change. */
export function remembered<Arguments extends unknown[]>(
  build: Builder<Arguments>,
  most = Infinity,
): Builder<Arguments> {
  const original = shared(build, most);
  return (...given) => new BufferGeometry().copy(original(...given));
}
