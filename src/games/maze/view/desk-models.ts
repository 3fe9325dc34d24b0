import { CylinderGeometry, LatheGeometry, Matrix4, PlaneGeometry, Shape, TorusGeometry, Vector2 } from 'three';
import type { BufferGeometry } from 'three';
import { ellipse, extrude, merge, paint, pierced, remembered, roundedRectangle, type Paint } from '../../../sdk';

/** The width of the level that the desk is laid out for. */
export const DESK_SPAN = 24;

const BRASS: Paint = { color: 0xd9a850, metal: 0.7, polish: 0.4 };
const STEEL: Paint = { color: 0xb9c6d8, metal: 0.6, polish: 0.4 };

function slab(outline: Shape, height: number, how: Paint | number): BufferGeometry {
  return paint(extrude(outline, { height, bevel: Math.min(height / 3, 0.1), curveSegments: 8 }), how);
}

/** A rod along z from `start`, lying on the desk. */
function rod(start: number, length: number, radius: number, tip: number, how: Paint | number): BufferGeometry {
  const shape = new CylinderGeometry(tip, radius, length, 6).rotateX(Math.PI / 2);
  return paint(shape.translate(0, 0.2, start + length / 2), how);
}

function pencil(color: number): BufferGeometry {
  return merge([
    rod(-3.3, 0.45, 0.19, 0.19, 0xd9777a),
    rod(-2.85, 0.4, 0.21, 0.21, STEEL),
    rod(-2.45, 4.6, 0.2, 0.2, color),
    rod(2.15, 0.6, 0.2, 0.07, 0xe2c296),
    rod(2.75, 0.3, 0.07, 0, 0x20232c),
  ]);
}

function setSquare(): BufferGeometry {
  const triangle = (corner: number, side: number): Shape =>
    new Shape([
      new Vector2(-corner, corner),
      new Vector2(-corner - side * 0.6, corner),
      new Vector2(-corner, corner + side),
    ]);
  const outline = pierced(triangle(0, 8), triangle(1, 3.4));
  const marks = Array.from({ length: 26 }, (_, mark) => {
    const length = mark % 5 ? 0.22 : 0.42;
    return paint(
      new PlaneGeometry(length, 0.04).rotateX(-Math.PI / 2).translate(-0.06 - length / 2, 0.14, -0.4 - mark / 4),
      0x0b2a30,
    );
  });
  return merge([slab(outline, 0.13, { color: 0x2f7f8a, polish: 0.5 }), ...marks]);
}

function dividers(): BufferGeometry {
  const legs = [-0.2, 0.2].map((spread) =>
    merge([rod(0, 3.8, 0.22, 0.12, BRASS), rod(3.8, 1.2, 0.08, 0, STEEL)]).rotateY(spread),
  );
  const screw = rod(-0.7, 1.4, 0.06, 0.06, STEEL).rotateY(Math.PI / 2);
  return merge([...legs, slab(ellipse(0.42), 0.46, BRASS), rod(-1.1, 1, 0.1, 0.13, STEEL), screw.translate(0, 0, 1.8)]);
}

function mug(): BufferGeometry {
  const profile = [0, 0, 1, 0, 1.2, 0.25, 1.25, 2, 1.17, 2.08, 1.09, 2, 1.05, 1];
  const points = Array.from({ length: 7 }, (_, at) => new Vector2(profile[2 * at], profile[2 * at + 1]));
  const china: Paint = { color: 0xb8bcc8, polish: 0.6 };
  return merge([
    paint(new LatheGeometry(points, 28), china),
    paint(new TorusGeometry(0.55, 0.15, 8, 14, Math.PI).rotateZ(-Math.PI / 2).translate(1.2, 1.1, 0), china),
    slab(ellipse(1.1), 1.6, { color: 0x2a1206, polish: 0.6 }),
  ]);
}

function eraser(): BufferGeometry {
  return merge([
    slab(roundedRectangle(1, 1.9, 0.2), 0.42, 0xc8c4bc),
    slab(roundedRectangle(1.08, 1, 0.11), 0.47, 0xa83a34),
  ]);
}

/** They lie on each side of the drawing. */
export const tools = remembered((): BufferGeometry => {
  return merge([
    setSquare().rotateY(0.1).translate(-13.7, 0, 0.4),
    pencil(0xd99a1e).rotateY(0.3).translate(-14.7, 0, 4.4),
    eraser().rotateY(-0.5).translate(-17, 0, 3.4),
    pencil(0xa83a34).rotateY(2.5).translate(-20, 0, -3),
    mug().rotateY(-0.6).translate(15.4, -0.05, -5.6),
    dividers().rotateY(-0.12).translate(14.3, 0, 0),
    pencil(0x2f8a6a).rotateY(-0.35).translate(19, 0, 2.5),
  ]);
});

/** The tools, pressed flat along the lamp's light. */
export function toolShadows(): BufferGeometry {
  const flatten = new Matrix4().set(1, 0.7, 0, 0, 0, 1e-3, 0, 0.025, 0, 0.35, 1, 0, 0, 0, 0, 1);
  return paint(tools().applyMatrix4(flatten), 0);
}

/** One board of side 1, which is stretched. It is cut across, so that the inspector finds a vertex near any click. */
export function boardModel(): BufferGeometry {
  return paint(new PlaneGeometry(1, 1, 1, 24).rotateX(-Math.PI / 2), 0x42332b);
}
