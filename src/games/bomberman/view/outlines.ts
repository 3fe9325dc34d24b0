import { Shape, type BufferGeometry } from 'three';
import { ellipse, extrude, paint, polar, polygon, roundedRectangle, type Paint } from '../../../sdk';

type Finish = Paint | number;

export function rectangle(width: number, depth: number): Shape {
  const [x, y] = [width / 2, depth / 2];
  return polygon([-x, -y], [x, -y], [x, y], [-x, y]);
}

export function scalloped(lobes: number, radius: number, depth: number): Shape {
  return polar(lobes * 6, (corner) => radius - depth + depth * Math.abs(Math.sin((corner / 6) * Math.PI)));
}

export function smile(width: number, depth: number): Shape {
  return new Shape().moveTo(-width / 2, 0).bezierCurveTo(-width / 3, -depth, width / 3, -depth, width / 2, 0);
}

/** An outline lying flat, raised from y = 0. With no bevel, which suits what is small or far, it has half the triangles. */
export function slab(outline: Shape, height: number, bevel: number, finish: Finish, segments = 1): BufferGeometry {
  return paint(
    extrude(outline, { height, bevel, bevelSegments: bevel && segments, curveSegments: segments + 1 }),
    finish,
  );
}

/** An outline standing up and facing +z, like a wooden cut-out. */
export function cutout(outline: Shape, thickness: number, bevel: number, finish: Finish): BufferGeometry {
  return paint(
    extrude(outline, { height: thickness, bevel, bevelSegments: Math.sign(bevel), curveSegments: 5 }),
    finish,
  )
    .translate(0, -thickness / 2, 0)
    .rotateX(Math.PI / 2);
}

export function block(width: number, height: number, depth: number, bevel: number, finish: Finish): BufferGeometry {
  return slab(rectangle(width, depth), height, bevel, finish);
}

export function softBlock(width: number, height: number, depth: number, bevel: number, finish: Finish): BufferGeometry {
  return slab(roundedRectangle(width, depth, bevel * 1.4), height, bevel, finish, 2);
}

/** A circle raised from y = 0. A deep bevel gets more segments, since it is most of what is seen. */
export function disc(radius: number, height: number, bevel: number, finish: Finish, sides = 16): BufferGeometry {
  const bevelSegments = bevel > radius / 3 ? Math.ceil(sides / 4) : Math.sign(bevel);
  return paint(extrude(ellipse(radius), { height, bevel, bevelSegments, curveSegments: sides / 2 }), finish);
}

/** A circle bevelled until it is round, centred on the origin. */
export function ball(radius: number, finish: Finish, sides = 16): BufferGeometry {
  return disc(radius, radius * 1.9, radius * 0.94, finish, sides).translate(0, -radius * 0.95, 0);
}

/** Narrows a piece that stands on y = 0 towards its top, to `share` of its width. */
export function tapered(piece: BufferGeometry, height: number, share: number): BufferGeometry {
  const position = piece.getAttribute('position');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const factor = 1 - ((1 - share) * position.getY(vertex)) / height;
    position.setX(vertex, position.getX(vertex) * factor).setZ(vertex, position.getZ(vertex) * factor);
  }
  piece.computeVertexNormals();
  return piece;
}
