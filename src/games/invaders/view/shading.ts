/** Light that is worked out once and kept in the paint, so that what stands still can be drawn unlit. */
import { Color, Vector3, type BufferGeometry } from 'three';

const KEY = new Vector3(-0.6, 1, 0.45).normalize();
const RIM = new Vector3(0.8, 0.35, -0.3).normalize();

/** Has `change` rework the colour of each vertex of a painted model. */
export function shade(
  model: BufferGeometry,
  change: (color: Color, point: Vector3, normal: Vector3) => unknown,
): BufferGeometry {
  const { position, normal, color } = model.attributes;
  const [paint, point, facing] = [new Color(), new Vector3(), new Vector3()];
  for (let at = 0; at < position!.count; at++) {
    paint.fromBufferAttribute(color!, at);
    change(paint, point.fromBufferAttribute(position!, at), facing.fromBufferAttribute(normal!, at));
    color!.setXYZ(at, paint.r, paint.g, paint.b);
  }
  return model;
}

/** A warm key, a blue rim and a violet fill, as on the ships. */
export function bakeLight(model: BufferGeometry): BufferGeometry {
  return shade(model, (color, _, normal) => {
    const key = Math.max(0, normal.dot(KEY)) ** 2;
    const rim = Math.max(0, normal.dot(RIM));
    color.r *= 0.16 + 1.15 * key + 0.05 * rim;
    color.g *= 0.15 + 1.05 * key + 0.3 * rim;
    color.b *= 0.26 + 0.9 * key + 0.45 * rim;
  });
}
