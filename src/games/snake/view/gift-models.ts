import { Shape } from 'three';
import { ellipse, extrude, hoop, polygon, roundedRectangle, shared } from '../../../sdk';
import { POWER_COLORS } from '../colors';
import type { Power } from '../modes';
import { group, solid, type Piece } from './piece';

/** A piece of an emblem, raised from the face of its medal. */
function relief(outline: Shape, x = 0, y = 0, angle = 0): Piece {
  const raised = extrude(outline, { height: 0.06, bevel: 0.015, bevelSegments: 1 });
  return solid(raised, 0xffffff).rotateY(angle).translate(x, 0.1, -y);
}

function bar(width: number, height: number, x: number, y: number, angle = 0): Piece {
  return relief(roundedRectangle(width, height, 0.03), x, y, angle);
}

function arc(outer: number, inner: number, from: number, to: number): Shape {
  return new Shape().absarc(0, 0, outer, from, to).absarc(0, 0, inner, to, from, true);
}

const EMBLEMS: Readonly<Record<Power, () => Piece[]>> = {
  // A knight's, with a T cut out for the face.
  helmet: () => [
    relief(new Shape().absarc(0, 0, 0.27, 0, Math.PI), 0, 0.06),
    ...[-1, 1].flatMap((side) => [
      bar(0.08, 0.2, side * 0.23, 0.02),
      relief(polygon([side * 0.27, 0], [side * 0.27, -0.17], [side * 0.05, -0.29], [side * 0.05, 0]), 0, -0.04),
    ]),
  ],
  magnet: () => [
    relief(arc(0.28, 0.12, Math.PI, 2 * Math.PI), 0, -0.03),
    ...[-1, 1].flatMap((side) => [bar(0.16, 0.2, side * 0.2, 0.03), bar(0.16, 0.11, side * 0.2, 0.22)]),
  ],
  double: () => [
    ...[-1, 1].flatMap((side) => [bar(0.32, 0.08, -0.21, -0.03, (side * Math.PI) / 4)]),
    relief(arc(0.16, 0.065, -0.7, Math.PI), 0.14, 0.1),
    bar(0.36, 0.095, 0.125, -0.085, 0.8),
    bar(0.33, 0.095, 0.14, -0.21),
  ],
  slow: () =>
    [-1, 1].flatMap((side) => [
      relief(polygon([0, -0.05], [0.19, 0.21], [-0.19, 0.21]), 0, 0, side < 0 ? Math.PI : 0),
      bar(0.46, 0.07, 0, side * 0.27),
    ]),
  trim: () =>
    [-1, 1].flatMap((side) => [
      relief(hoop(0.12, 0.055), side * 0.15, -0.2),
      bar(0.085, 0.5, -side * 0.04, 0.1, side * 0.55),
    ]),
};

const emblem = shared((power: Power) => group(EMBLEMS[power]()).build());
const face = shared(() => extrude(ellipse(0.48), { height: 0.1, bevel: 0.02, curveSegments: 12 }));
const rim = shared(() => extrude(hoop(0.55, 0.46), { height: 0.17, bevel: 0.04, curveSegments: 12 }));

/** A medal that faces +z. Its emblem tells the power without its colour. */
export function giftModel(power: Power): Piece {
  return group([
    solid(face(), { color: POWER_COLORS[power], glow: 0.14 }),
    solid(rim(), { color: 0xfff0c4, glow: 0.12 }),
    solid(emblem(power), { color: 0xffffff, glow: 0.2 }),
  ]).rotateX(Math.PI / 2);
}
