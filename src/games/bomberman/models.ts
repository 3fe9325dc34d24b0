import { CircleGeometry, ShapeGeometry, type BufferGeometry, type Shape } from 'three';
import { around, merge, paint, pierced, polygon, remembered, roundedRectangle, star } from '../../sdk';
import { CRATE_BLUES } from './colors';
import { ball, block, chamfered, disc, rectangle, slab } from './view/outlines';

export const BOMB_RADIUS = 0.34;

const STONE = 0xf4f2ec;

function flat(outline: Shape, color: number): BufferGeometry {
  return paint(new ShapeGeometry(outline, 3).rotateX(-Math.PI / 2), color);
}

/** The gaps between tiles are the floor's grid lines. */
export function tileModel(plain: boolean): BufferGeometry {
  if (plain) return flat(rectangle(0.93, 0.93), 0xffffff);
  return slab(chamfered(0.965, 0.04), 0.1, 0.02, 0xffffff).translate(0, -0.1, 0);
}

/** A block under three uneven flagstones. It is low, so that it hides little of the cell behind it. */
export const wallModel = remembered((plain: boolean): BufferGeometry => {
  if (plain) return block(0.94, 0.5, 0.94, 0.09, STONE);
  const flagstone = (outline: Shape, height: number, color: number): BufferGeometry =>
    slab(outline, height, 0.045, color).translate(0, 0.26, 0);
  return merge([
    slab(chamfered(0.92, 0.07), 0.29, 0.035, 0xd3d4dc),
    flagstone(polygon([-0.47, 0.02], [0.47, 0.14], [0.47, 0.4], [0.4, 0.47], [-0.4, 0.47], [-0.47, 0.4]), 0.25, STONE),
    flagstone(polygon([-0.47, 0.01], [-0.47, -0.4], [-0.4, -0.47], [0.1, -0.47], [0.02, 0.072]), 0.23, 0xe4e4e8),
    flagstone(polygon([0.03, 0.074], [0.11, -0.47], [0.4, -0.47], [0.47, -0.4], [0.47, 0.13]), 0.27, 0xfffdf6),
  ]);
});

/** A box in a frame, with a cross on the lid and a brace on each side. */
export const crateModel = remembered((plain: boolean, colors: typeof CRATE_BLUES = CRATE_BLUES): BufferGeometry => {
  const { panel, frame: rim, brace } = colors;
  const cross = (bar: BufferGeometry): BufferGeometry[] =>
    [1, -1].map((side) =>
      bar
        .clone()
        .rotateY((side * Math.PI) / 4)
        .translate(0, side * 0.004, 0),
    );
  if (plain) {
    return merge([
      block(0.82, 0.54, 0.82, 0.05, rim),
      ...cross(flat(rectangle(0.86, 0.12), panel).translate(0, 0.55, 0)),
    ]);
  }
  const hoop = slab(pierced(rectangle(0.82, 0.82), rectangle(0.58, 0.58)), 0.12, 0.022, rim);
  // The edges of the box and the ends of the posts lie inside the hoops, so they have no bevel.
  return merge([
    block(0.72, 0.57, 0.72, 0, panel),
    hoop.clone().translate(0, 0.52, 0),
    hoop,
    ...around(4, block(0.12, 0.46, 0.12, 0, rim).translate(0.34, 0.09, 0.34)),
    ...around(4, block(0.72, 0.1, 0.06, 0.015, brace).translate(0, -0.05, 0).rotateZ(0.62).translate(0, 0.32, 0.36)),
    ...cross(block(0.9, 0.07, 0.12, 0.018, brace).translate(0, 0.55, 0)),
  ]).scale(1.02, 0.88, 1.02);
});

/** Its shell is white, so that a tint can take it from black to red hot. Centred on the origin. */
export const bombModel = remembered((plain: boolean): BufferGeometry => {
  const brass = { color: 0xffc24a, metal: 0.6, tinted: 0 };
  const sides = plain ? 12 : 20;
  return merge([
    ball(BOMB_RADIUS, { color: 0xffffff, polish: 0.4 }, sides),
    disc(0.11, 0.14, 0.02, brass, sides).translate(0, BOMB_RADIUS - 0.07, 0),
  ]);
});

/** One unit across. Tinted and stretched, it makes eyes, hands, boots, fuses and fireballs. */
export const beadModel = remembered((): BufferGeometry => {
  return ball(0.5, 0xffffff, 12);
});

/** A comic-book bang, one unit across. */
export const bangModel = remembered((): BufferGeometry => {
  return merge([
    slab(star(8, 0.62, 0.38), 0.12, 0.03, 0xff5400),
    slab(star(8, 0.46, 0.27), 0.22, 0.03, { color: 0xffc400, glow: 0.05 }).rotateY(Math.PI / 8),
    slab(star(8, 0.27, 0.17), 0.3, 0.03, { color: 0xfff29a, glow: 0.35 }),
  ]);
});

/** Three discs, one unit across, which blend into a soft patch. */
export function shadeModel(): BufferGeometry {
  return merge([0.5, 0.44, 0.37].map((radius) => new CircleGeometry(radius, 20).rotateX(-Math.PI / 2)));
}

/** Hazard stripes for a threatened cell, on a dark backing so that they show on any floor. */
export function markModel(): BufferGeometry {
  const reach = 0.33;
  const stripe = (from: number, to: number, side: number): BufferGeometry =>
    flat(polygon([from, -reach], [to, -reach], [reach, -to], [reach, -from]), 0xffffff).rotateY(side * Math.PI);
  const backing = flat(roundedRectangle(0.95, 0.95, 0.1), 0x401810);
  return merge([
    backing.translate(0, -0.004, 0),
    flat(pierced(roundedRectangle(0.9, 0.9, 0.08), roundedRectangle(0.76, 0.76, 0.04)), 0xffffff),
    ...[0, 1].flatMap((side) => [stripe(-0.24, -0.06, side), stripe(0.08, 0.26, side)]),
  ]);
}
