import { Shape, Vector2, type BufferGeometry } from 'three';
import { ellipse, extrude, merge, paint, polygon, shared, star, type Paint } from '../../sdk';
import { COATS, DART_FROG, type Coat, type FrogKind } from './colors';
import { solid } from './view/piece';

/** A smooth outline, the same on both sides, through the points of its right half from nose to tail. */
function symmetric(...half: readonly (readonly [number, number])[]): Shape {
  const right = half.map(([x, y]) => new Vector2(x, y));
  const left = right.toReversed().map(({ x, y }) => new Vector2(-x, y));
  const corners = [...right, ...left];
  const between = (index: number): Vector2 =>
    corners[index % corners.length]!.clone().lerp(corners[(index + 1) % corners.length]!, 0.5);
  const shape = new Shape([between(corners.length - 1)]);
  corners.forEach(({ x, y }, index) => shape.quadraticCurveTo(x, y, between(index).x, between(index).y));
  return shape;
}

function diamond(halfWidth: number, halfLength: number): Shape {
  return polygon([0, halfLength], [-halfWidth, 0], [0, -halfLength], [halfWidth, 0]);
}

function patch(outline: Shape, how: Paint | string | number): BufferGeometry {
  return paint(extrude(outline, { height: 0.03, bevel: 0, bevelSegments: 0, curveSegments: 4 }), how);
}

/** A disc bevelled until it is round, one unit across. Stretched and tinted, it is an eye, a jaw, a leg or a wing. */
export function pebbleModel(): BufferGeometry {
  return extrude(ellipse(0.5), { height: 0.94, bevel: 0.46, bevelSegments: 2, curveSegments: 5 }).translate(
    0,
    -0.47,
    0,
  );
}

const pebble = shared(pebbleModel);

function bead(radius: number, how: Paint | number): BufferGeometry {
  return solid(pebble(), how)
    .scale(2 * radius)
    .build();
}

/** The top of the head, hinged at the origin and facing -z, as every creature here does. */
export function headModel(coat: Coat = COATS[0]!): BufferGeometry {
  const outline = symmetric([0.25, 1.02], [0.4, 0.7], [0.6, 0.14], [0.36, -0.36]);
  const pieces = [
    paint(extrude(outline, { height: 0.42, bevel: 0.19, bevelSegments: 4 }), coat.ground),
    patch(diamond(0.2, 0.22), coat.dark).translate(0, 0.4, -0.04),
    patch(diamond(0.1, 0.11), coat.accent).translate(0, 0.415, -0.04),
    patch(diamond(0.075, 0.2), coat.light).translate(0, 0.4, -0.5),
  ];
  for (const side of [-1, 1]) {
    const fang = extrude(polygon([-0.045, 0], [0, -0.2], [0.045, 0]), { height: 0.05, bevel: 0.012 });
    pieces.push(
      bead(0.21, coat.ground).translate(side * 0.31, 0.36, -0.33),
      bead(0.04, coat.dark).translate(side * 0.11, 0.385, -0.86),
      paint(fang.rotateX(Math.PI / 2), 0xffffff).translate(side * 0.15, 0.07, -0.8),
    );
    if (!coat.isHorned) continue;
    const horn = extrude(polygon([-0.14, 0], [0.14, 0], [0, 0.72]), { height: 0.18, bevel: 0.04 });
    pieces.push(paint(horn.rotateX(0.6).rotateY(Math.PI + side * 0.6), coat.light).translate(side * 0.3, 0.3, -0.08));
  }
  return merge(pieces);
}

export function tongueModel(): BufferGeometry {
  const right: [number, number][] = [
    [0.045, 0],
    [0.04, 0.4],
    [0.15, 0.62],
    [0.09, 0.63],
  ];
  const left = right.toReversed().map(([x, y]): [number, number] => [-x, y]);
  return paint(extrude(polygon(...right, [0, 0.49], ...left), { height: 0.04, bevel: 0.012 }), 0xff1f4f);
}

function crown(): BufferGeometry {
  const gold = { color: 0xffd23a, glow: 0.2, polish: 0.5 };
  const points = Array.from({ length: 5 }, (_, point) =>
    paint(
      extrude(polygon([-0.085, 0], [0.085, 0], [0.09, 0.09], [0, 0.24], [-0.09, 0.09]), { height: 0.04, bevel: 0.012 }),
      gold,
    )
      .rotateX(Math.PI / 2 + 0.3)
      .translate(0, 0, 0.09)
      .rotateY((point * 2 * Math.PI) / 5),
  );
  return merge(points).rotateX(0.3).translate(0, 0.44, 0.1);
}

/** A frog without its hind legs, which stretch as it hops. */
export function frogModel({ skin, spots, isCrowned }: FrogKind = DART_FROG): BufferGeometry {
  const outline = symmetric([0.24, 0.38], [0.32, 0.08], [0.27, -0.18], [0.13, -0.38]);
  const back = merge([
    paint(extrude(outline, { height: 0.32, bevel: 0.14, bevelSegments: 4 }), { color: skin, glow: 0.08 }),
    patch(ellipse(0.055), spots).translate(0.06, 0.3, 0.02),
    patch(ellipse(0.04), spots).translate(-0.07, 0.3, 0.09),
    patch(ellipse(0.035), spots).translate(0.02, 0.3, 0.18),
    paint(extrude(symmetric([0.22, 0.395], [0.29, 0.2]), { height: 0.025, bevel: 0.01 }), 0x7a2a12).translate(
      0,
      0.15,
      0,
    ),
  ]);
  const pieces = [back.rotateX(0.35).translate(0, 0.1, 0)];
  if (isCrowned) pieces.push(crown());
  for (const side of [-1, 1]) {
    pieces.push(
      bead(0.125, skin).translate(side * 0.17, 0.47, -0.08),
      bead(0.105, { color: 0xffffff, polish: 0.5 }).translate(side * 0.175, 0.51, -0.125),
      bead(0.062, { color: 0x14101c, polish: 0.8 }).translate(side * 0.175, 0.55, -0.175),
      bead(0.06, skin)
        .scale(1, 2.4, 1)
        .translate(side * 0.22, 0.14, -0.22),
    );
    for (const toe of [-0.4, 0.4, 1.2]) {
      const digit = patch(ellipse(0.035, 0.08), spots).scale(1, 2, 1).translate(0, 0, -0.07);
      pieces.push(digit.rotateY(-side * toe).translate(side * 0.23, 0, -0.24));
    }
  }
  return merge(pieces);
}

export function starModel(): BufferGeometry {
  return paint(extrude(star(5, 0.5, 0.24), { height: 0.16, bevel: 0.05, bevelSegments: 1 }), 0xffd83a);
}
