import { ShapeGeometry, type BufferGeometry, type Shape } from 'three';
import { merge, paint, roundedRectangle } from '../../stage/shapes';
import { ball, block, disc, fourWays, polygon, rectangle, slab, softBlock, star } from './view/outlines';

export const CRATE_BLUES = { panel: 0x1450c8, frame: 0x2f86f6, brace: 0x62adff };
export const BOMB_RADIUS = 0.34;

const STONE = 0xf4f2ec;

function flat(outline: Shape, color: number): BufferGeometry {
  return paint(new ShapeGeometry(outline, 3).rotateX(-Math.PI / 2), color);
}

function frame(outer: Shape, inner: Shape): Shape {
  outer.holes.push(inner);
  return outer;
}

/** The gaps between tiles are the floor's grid lines. */
export function tileModel(plain: boolean): BufferGeometry {
  if (plain) return flat(rectangle(0.93, 0.93), 0xffffff);
  return slab(roundedRectangle(0.965, 0.965, 0.06), 0.1, 0.02, 0xffffff).translate(0, -0.1, 0);
}

/** Two courses of masonry under a capstone. */
export function wallModel(plain: boolean): BufferGeometry {
  if (plain) return block(0.94, 0.62, 0.94, 0.09, STONE);
  const course = (color: number): BufferGeometry =>
    merge([-0.228, 0.228].map((x) => block(0.45, 0.21, 0.9, 0.03, color).translate(x, 0, 0)));
  return merge([
    course(0xd8d8dc),
    course(0xe6e5e4)
      .rotateY(Math.PI / 2)
      .translate(0, 0.2, 0),
    softBlock(0.94, 0.2, 0.94, 0.06, STONE).translate(0, 0.4, 0),
    block(0.58, 0.1, 0.58, 0.04, 0xffffff).translate(0, 0.55, 0),
  ]);
}

/** Planks in a frame, with a cross on the lid and a brace on each side. */
export function crateModel(plain: boolean): BufferGeometry {
  const { panel, frame: rim, brace } = CRATE_BLUES;
  const cross = (bar: BufferGeometry): BufferGeometry[] =>
    [1, -1].map((side) =>
      bar
        .clone()
        .rotateY((side * Math.PI) / 4)
        .translate(0, side * 0.004, 0),
    );
  if (plain) {
    return merge([
      block(0.82, 0.6, 0.82, 0.05, rim),
      ...cross(flat(rectangle(0.86, 0.12), panel).translate(0, 0.61, 0)),
    ]);
  }
  const hoop = slab(frame(rectangle(0.82, 0.82), rectangle(0.58, 0.58)), 0.12, 0.022, rim);
  return merge([
    ...[-0.24, 0, 0.24].map((z) => block(0.72, 0.57, 0.238, 0.018, panel).translate(0, 0, z)),
    hoop.clone().translate(0, 0.52, 0),
    hoop,
    ...fourWays(block(0.12, 0.46, 0.12, 0.02, rim).translate(0.34, 0.09, 0.34)),
    ...fourWays(block(0.72, 0.1, 0.06, 0.015, brace).translate(0, -0.05, 0).rotateZ(0.62).translate(0, 0.32, 0.36)),
    ...cross(block(0.9, 0.07, 0.12, 0.018, brace).translate(0, 0.55, 0)),
  ]);
}

/** Its shell is white, so that a tint can take it from black to red hot. Centred on the origin. */
export function bombModel(plain: boolean): BufferGeometry {
  const brass = { color: 0xffc24a, metal: 0.6, tinted: 0 };
  const sides = plain ? 8 : 20;
  return merge([
    ball(BOMB_RADIUS, { color: 0xffffff, polish: 0.4 }, sides),
    disc(0.11, 0.14, 0.02, brass, sides).translate(0, BOMB_RADIUS - 0.07, 0),
  ]);
}

/** One unit across. Tinted and stretched, it makes eyes, hands, boots, fuses and fireballs. */
export function beadModel(): BufferGeometry {
  return ball(0.5, 0xffffff, 12);
}

/** A comic-book bang, one unit across. */
export function bangModel(): BufferGeometry {
  return merge([
    slab(star(8, 0.62, 0.38), 0.12, 0.03, { color: 0xff4a10, glow: 0.25 }),
    slab(star(8, 0.46, 0.27), 0.22, 0.03, { color: 0xffb020, glow: 0.45 }).rotateY(Math.PI / 8),
    slab(star(8, 0.27, 0.17), 0.3, 0.03, { color: 0xfff4c0, glow: 0.7 }),
  ]);
}

/** Hazard stripes in a frame, for a threatened cell. */
export function markModel(): BufferGeometry {
  const reach = 0.33;
  const stripe = (from: number, to: number, side: number): BufferGeometry =>
    flat(polygon([from, -reach], [to, -reach], [reach, -to], [reach, -from]), 0xffffff).rotateY(side * Math.PI);
  return merge([
    flat(frame(roundedRectangle(0.94, 0.94, 0.1), roundedRectangle(0.78, 0.78, 0.04)), 0xffffff),
    ...[0, 1].flatMap((side) => [stripe(-0.26, -0.1, side), stripe(0.06, 0.22, side)]),
  ]);
}
