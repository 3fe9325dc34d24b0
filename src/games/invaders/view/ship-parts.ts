/** The few shapes that every ship and the station are assembled from. */
import {
  BufferGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  Shape,
  ShapeUtils,
  SphereGeometry,
  Vector2,
} from 'three';
import { extrude, paint, type Paint } from '../../../sdk';

export const GUNMETAL: Paint = { color: 0x4a546e, polish: 0.3, metal: 0.35 };
export const STEEL: Paint = { color: 0xaab4c8, polish: 0.4, metal: 0.5 };

export function lacquer(color: number): Paint {
  return { color, polish: 0.35 };
}

export function lamp(color: number, glow = 0.9): Paint {
  return { color, glow, tinted: 0 };
}

export function glass(color: number, glow: number): Paint {
  return { color, glow, polish: 0.85, tinted: 0 };
}

export type Corner = readonly [x: number, z: number];

export function rectangle(x: number, z: number, width: number, length: number): Corner[] {
  const [left, right, far, near] = [x - width / 2, x + width / 2, z - length / 2, z + length / 2];
  return [
    [left, far],
    [right, far],
    [right, near],
    [left, near],
  ];
}

/** A bevelled panel with this outline from above, centred on y = 0. A `side` of -1 mirrors it. */
export function panel(corners: readonly Corner[], thickness: number, how: Paint, side = 1): BufferGeometry {
  const outline = new Shape(corners.map(([x, z]) => new Vector2(x * side, -z)));
  const solid = extrude(outline, { height: thickness, bevel: Math.min(thickness * 0.3, 0.06), bevelSegments: 1 });
  return paint(solid.translate(0, -thickness / 2, 0), how);
}

/** As `panel` at half the triangles: it stands on y = 0, and its sides slope in to a flat top. */
export function armour(corners: readonly Corner[], height: number, how: Paint, side = 1): BufferGeometry {
  const outline = corners.map(([x, z]) => new Vector2(x * side, -z));
  if (ShapeUtils.isClockWise(outline)) outline.reverse();
  const inset = Math.min(0.35 * height, 0.16);
  const foot = outline.map(({ x, y }) => [x, 0, -y]);
  const top = outline.map((corner, at) => {
    const before = corner
      .clone()
      .sub(outline.at(at - 1)!)
      .normalize();
    const after = outline[(at + 1) % outline.length]!.clone().sub(corner).normalize();
    const mitre = inset / Math.max(0.25, 1 + before.dot(after));
    return [corner.x - (before.y + after.y) * mitre, height, -corner.y - (before.x + after.x) * mitre];
  });
  const caps = ShapeUtils.triangulateShape(outline, []);
  const triangles = [
    ...caps.map((cap) => cap.map((at) => top[at]!)),
    ...outline.map((_, at) => {
      const next = (at + 1) % outline.length;
      return [foot[at]!, foot[next]!, top[next]!, foot[at]!, top[next]!, top[at]!];
    }),
    ...caps.map((cap) => cap.map((at) => foot[at]!).reverse()),
  ];
  return paint(new BufferGeometry().setAttribute('position', new Float32BufferAttribute(triangles.flat(2), 3)), how);
}

type Rib = readonly [z: number, halfWidth: number, halfHeight: number];

// prettier-ignore
const CHAMFERED = [[1, -0.3], [1, 0.3], [0.5, 1], [-0.5, 1], [-1, 0.3], [-1, -0.3], [-0.5, -1], [0.5, -1]] as const;

/** A closed, chamfered body skinned over ribs, which go from -z to +z. */
export function fuselage(ribs: readonly Rib[], how: Paint): BufferGeometry {
  const closed: Rib[] = [[ribs[0]![0], 0, 0], ...ribs, [ribs.at(-1)![0], 0, 0]];
  const point = (rib: number, corner: number): number[] => {
    const [z, halfWidth, halfHeight] = closed[rib]!;
    const [x, y] = CHAMFERED[corner % CHAMFERED.length]!;
    return [x * halfWidth, y * halfHeight, z];
  };
  const positions: number[] = [];
  for (let rib = 0; rib < closed.length - 1; rib++) {
    for (let corner = 0; corner < CHAMFERED.length; corner++) {
      const [near, far] = [point(rib, corner), point(rib + 1, corner + 1)];
      if (rib > 0) positions.push(...near, ...point(rib, corner + 1), ...far);
      if (rib < closed.length - 2) positions.push(...near, ...far, ...point(rib + 1, corner));
    }
  }
  return paint(new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3)), how);
}

/** A round bar along z. */
export function rod(fromZ: number, toZ: number, fromRadius: number, toRadius: number, how: Paint): BufferGeometry {
  const bar = new CylinderGeometry(toRadius, fromRadius, toZ - fromZ, 8).rotateX(Math.PI / 2);
  return paint(bar.translate(0, 0, (fromZ + toZ) / 2), how);
}

/** The upper half of an ellipsoid. */
export function dome(radiusX: number, height: number, radiusZ: number, how: Paint): BufferGeometry {
  return paint(new SphereGeometry(1, 10, 3, 0, 2 * Math.PI, 0, Math.PI / 2).scale(radiusX, height, radiusZ), how);
}

/** An upright prism or cone that stands on y = 0. */
export function drum(top: number, bottom: number, height: number, sides: number, how: Paint): BufferGeometry {
  const prism = new CylinderGeometry(top, bottom, height, sides).translate(0, height / 2, 0).toNonIndexed();
  prism.computeVertexNormals();
  return paint(prism, how);
}
