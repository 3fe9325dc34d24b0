// Light and shade for what stands still, worked out once instead of for every pixel of every frame.
import { BufferAttribute, BufferGeometry, CircleGeometry, Color, LinearFilter, PlaneGeometry, Vector3 } from 'three';
import { easeInOut, lerp } from '../../stage/easing';
import type { Look } from '../../stage/lighting';
import type { Part } from '../../stage/part';
import { paint } from '../../stage/shapes';
import type { Stage } from '../../stage/stage';

/** The triangles that pass a test, which is given the number of each one's first vertex. */
function filtered(model: BufferGeometry, isKept: (first: number) => boolean): BufferGeometry {
  const kept: number[] = [];
  for (let first = 0; first < model.getAttribute('position').count; first += 3) if (isKept(first)) kept.push(first);
  const result = new BufferGeometry();
  for (const [name, { array, itemSize }] of Object.entries(model.attributes)) {
    const size = 3 * itemSize;
    const values = new Float32Array(kept.length * size);
    kept.forEach((first, index) => {
      for (let at = 0; at < size; at++) values[index * size + at] = array[first * itemSize + at]!;
    });
    result.setAttribute(name, new BufferAttribute(values, itemSize));
  }
  return result;
}

/** Drops the triangles of a painted model that face the ground. */
export function withoutUnderside(model: BufferGeometry): BufferGeometry {
  const normal = model.getAttribute('normal');
  return filtered(model, (first) => normal.getY(first) + normal.getY(first + 1) + normal.getY(first + 2) > -1.6);
}

/** A copy of a painted model for an `unlit` surface, with a look's light in its paint. `reach` dims that by place. */
export function prelit(source: BufferGeometry, look: Look, reach: (place: Vector3) => number): BufferGeometry {
  const model = withoutUnderside(source);
  const { position, normal, color, finish } = model.attributes;
  const { key, rim, ambient, environment } = look;
  const beams = [key, rim].map((beam) => ({
    from: new Vector3(...beam.from).setLength(beam.intensity / Math.PI),
    color: new Color(beam.color),
  }));
  const [sky, ground] = [new Color(ambient.sky), new Color(ambient.ground)];
  const [vector, light, step] = [new Vector3(), new Color(), new Color()];
  for (let vertex = 0; vertex < color!.count; vertex++) {
    // What glows keeps its own colour.
    if (finish!.getX(vertex) > 0) continue;
    const up = 0.5 + 0.5 * vector.fromBufferAttribute(normal!, vertex).y;
    light.lerpColors(ground, sky, up).multiplyScalar(ambient.intensity / Math.PI);
    light.addScalar(environment * up);
    for (const beam of beams) light.add(step.copy(beam.color).multiplyScalar(Math.max(0, vector.dot(beam.from))));
    light.multiplyScalar(reach(vector.fromBufferAttribute(position!, vertex)));
    light.multiply(step.fromBufferAttribute(color!, vertex)).toArray(color!.array, 3 * vertex);
  }
  return model;
}

/**
 * Level ground that reaches `radius` each way, less most of the rectangle that a board covers. Its vertices, which carry
 * the light, are densest near the middle.
 */
export function groundModel(
  radius: number,
  color: number,
  width: number,
  depth: number,
  steps: number,
): BufferGeometry {
  const ground = new PlaneGeometry(2, 2, steps, steps).rotateX(-Math.PI / 2);
  const { array } = ground.getAttribute('position');
  array.set(array.map((share) => radius * share * (0.45 + 0.55 * share ** 4)));
  const model = paint(ground, color);
  const position = model.getAttribute('position');
  const isBare = (at: number): boolean =>
    Math.abs(position.getX(at)) > width / 2 || Math.abs(position.getZ(at)) > depth / 2;
  return filtered(model, (first) => isBare(first) || isBare(first + 1) || isBare(first + 2));
}

function speck(x: number, z: number): number {
  return Math.abs(Math.sin(x * 12.9898 + z * 78.233) * 43758.5453) % 1;
}

/** Smooth noise from 0 to 1, in patches about a unit across. */
export function mottle(x: number, z: number): number {
  const [left, far] = [Math.floor(x), Math.floor(z)];
  const across = (row: number): number => lerp(speck(left, row), speck(left + 1, row), easeInOut(x - left));
  return lerp(across(far), across(far + 1), easeInOut(z - far));
}

/**
 * Soft round patches, one unit across, that lie on the ground: contact shadows when tinted dark, or pools of light.
 * With a `share` of 0.5, each is the half towards -z.
 */
export function addShades(stage: Stage, name: string, share = 1): Part {
  const map = stage.paintTexture(64, 64, (brush) => {
    const fall = brush.createRadialGradient(32, 32, 12, 32, 32, 31);
    for (const out of [0, 0.25, 0.5, 0.75, 1]) fall.addColorStop(out, `rgb(255 255 255 / ${(1 - out) ** 1.6})`);
    brush.fillStyle = fall;
    brush.fillRect(0, 0, 64, 64);
  });
  Object.assign(map, { anisotropy: 1, minFilter: LinearFilter });
  const patch = new CircleGeometry(0.5, 8 * share, 0, 2 * Math.PI * share).rotateX(-Math.PI / 2);
  return stage.add(name, patch, { map, blend: 'alpha', unlit: true, scenery: true });
}
