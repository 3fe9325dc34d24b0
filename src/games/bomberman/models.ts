import { PlaneGeometry, ShapeGeometry, type BufferGeometry, type Shape } from 'three';
import {
  around,
  merge,
  paint,
  pierced,
  polygon,
  remembered,
  roundedRectangle,
  star,
  withoutUnderside,
} from '../../sdk';
import { CRATE_BLUES } from './colors';
import { ball, block, disc, rectangle, slab } from './view/outlines';

export const BOMB_RADIUS = 0.34;

const STONE = 0xf4f2ec;

function flat(outline: Shape, color: number): BufferGeometry {
  return paint(new ShapeGeometry(outline, 3).rotateX(-Math.PI / 2), color);
}

/** Tiles meet, so that nothing is drawn under them. Their painted joints are the floor's grid lines. */
export function tileModel(): BufferGeometry {
  return new PlaneGeometry(1, 1).rotateX(-Math.PI / 2);
}

/** For a block that stands on the floor: no underside, and darker towards its foot. */
function grounded(pieces: BufferGeometry[]): BufferGeometry {
  const model = withoutUnderside(merge(pieces));
  const { position, color } = model.attributes;
  for (let at = 0; at < color!.array.length; at++) {
    color!.array[at]! *= Math.min(1, 0.3 + 1.7 * position!.getY(Math.floor(at / 3)));
  }
  return model;
}

/** A block under three uneven flagstones. It is low, so that it hides little of the cell behind it. */
export const wallModel = remembered((plain: boolean): BufferGeometry => {
  if (plain) return grounded([block(0.94, 0.5, 0.94, 0.09, STONE)]);
  const flagstone = (outline: Shape, height: number, color: number): BufferGeometry =>
    slab(outline, height, 0.045, color).translate(0, 0.26, 0);
  return grounded([
    ...around(4, paint(new PlaneGeometry(0.88, 0.3), 0xe8e8ec).translate(0, 0.15, 0.44)),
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
    return grounded([
      block(0.82, 0.54, 0.82, 0.05, rim),
      ...cross(flat(rectangle(0.86, 0.12), panel).translate(0, 0.55, 0)),
    ]);
  }
  // Only the lid's frame catches the light, so the rest has no bevel, and the slats are flat.
  const slat = (width: number, height: number, color: number): BufferGeometry =>
    paint(new PlaneGeometry(width, height), color);
  const side = merge([
    slat(0.8, 0.1, brace).rotateZ(0.5).translate(0, 0.25, 0.385),
    slat(0.82, 0.1, rim).translate(0, 0.05, 0.405),
    ...[-0.35, 0.35].map((x) => slat(0.12, 0.46, rim).translate(x, 0.23, 0.41)),
  ]);
  return grounded([
    slab(pierced(rectangle(0.85, 0.85), rectangle(0.6, 0.6)), 0.12, 0.025, rim).translate(0, 0.43, 0),
    ...cross(flat(rectangle(0.9, 0.12), brace).translate(0, 0.52, 0)),
    ...around(4, side),
    block(0.76, 0.49, 0.76, 0, panel),
  ]);
});

/** Its shell is white, so that a tint can take it from black to red hot. Centred on the origin. */
export const bombModel = remembered((plain: boolean): BufferGeometry => {
  const brass = { color: 0xffc24a, metal: 0.6, tinted: 0 };
  const sides = plain ? 12 : 16;
  return merge([
    ball(BOMB_RADIUS, { color: 0xffffff, polish: 0.4 }, sides),
    disc(0.11, 0.14, 0.02, brass, 8).translate(0, BOMB_RADIUS - 0.07, 0),
  ]);
});

/** One unit across. Tinted and stretched, it makes eyes, hands, boots, fuses and fireballs. */
export const beadModel = remembered((): BufferGeometry => {
  return ball(0.5, 0xffffff, 8);
});

/** A comic-book bang, one unit across. */
export const bangModel = remembered((): BufferGeometry => {
  return merge([
    slab(star(8, 0.62, 0.38), 0.12, 0, 0xff5400),
    slab(star(8, 0.46, 0.27), 0.22, 0, { color: 0xffc400, glow: 0.05 }).rotateY(Math.PI / 8),
    slab(star(8, 0.27, 0.17), 0.3, 0, { color: 0xfff29a, glow: 0.35 }),
  ]);
});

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
