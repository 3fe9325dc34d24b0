import { Shape, type BufferGeometry } from 'three';
import { around, ellipse, hoop, merge, polygon, remembered, roundedRectangle, star } from '../../../sdk';
import { POWER_COLORS } from '../colors';
import type { Power } from '../level';
import { INK } from './figure-models';
import { block, cutout, disc, slab } from './outlines';

const WHITE = { color: 0xffffff, glow: 0.1 };
const YELLOW = { color: 0xffd820, glow: 0.15 };

const relief = (outline: Shape, finish: Parameters<typeof cutout>[3], x = 0, y = 0, z = 0): BufferGeometry =>
  cutout(outline, 0.05, 0, finish).translate(x, y, z);

function flame(size: number): Shape {
  return new Shape()
    .moveTo(0, -size)
    .bezierCurveTo(size * 0.9, -size, size * 0.95, 0, size * 0.5, size * 0.55)
    .lineTo(size * 0.32, size * 0.2)
    .quadraticCurveTo(size * 0.3, size * 0.8, -size * 0.15, size * 1.1)
    .quadraticCurveTo(-size * 0.1, size * 0.5, -size * 0.5, size * 0.15)
    .bezierCurveTo(-size * 0.95, -size * 0.3, -size * 0.7, -size, 0, -size);
}

const ICONS: Readonly<Record<Power, () => BufferGeometry[]>> = {
  bombs: () => [
    relief(ellipse(0.19), INK, -0.03, -0.04),
    relief(roundedRectangle(0.1, 0.12, 0.02), INK, 0, 0.19).rotateZ(-0.6),
    relief(star(5, 0.1, 0.05), YELLOW, 0.17, 0.2, 0.01),
    relief(ellipse(0.045), WHITE, -0.09, 0.03, 0.01),
  ],
  range: () => [relief(flame(0.26), YELLOW), relief(flame(0.13), WHITE, 0, -0.1, 0.015)],
  speed: () => [
    relief(polygon([0.12, 0.3], [-0.19, -0.05], [-0.02, -0.05], [-0.12, -0.3], [0.19, 0.07], [0.02, 0.07]), YELLOW),
  ],
  kick: () => [
    relief(
      polygon([-0.2, 0.24], [-0.2, -0.14], [0.26, -0.14], [0.25, -0.03], [0.18, 0.03], [0.03, 0.06], [0.03, 0.24]),
      WHITE,
    ),
    relief(roundedRectangle(0.48, 0.08, 0.03), YELLOW, 0.03, -0.18, 0.01),
  ],
  throw: () => [
    relief(roundedRectangle(0.32, 0.26, 0.08), WHITE, 0.03, -0.06),
    ...[-0.09, 0.03, 0.15].map((x) =>
      relief(roundedRectangle(0.095, 0.28, 0.045), WHITE, x, 0.13 - Math.abs(x - 0.03) * 0.3),
    ),
    relief(roundedRectangle(0.095, 0.24, 0.045), WHITE)
      .rotateZ(0.8)
      .translate(-0.18, -0.03, 0),
    relief(roundedRectangle(0.3, 0.08, 0.03), YELLOW, 0.03, -0.22, 0.01),
  ],
};

/** A medal that stands facing +z, with one power-up on each face, so that two cost one draw call. */
export const medalModel = remembered((front: Power, back: Power = front): BufferGeometry => {
  const face = (power: Power): BufferGeometry =>
    merge([
      disc(0.37, 0.07, 0, { color: POWER_COLORS[power], glow: 0.12 }, 24).rotateX(Math.PI / 2),
      ...ICONS[power]().map((piece) => piece.translate(0, 0, 0.075)),
    ]);
  const edge = disc(0.43, 0.11, 0.03, WHITE, 24)
    .translate(0, -0.055, 0)
    .rotateX(Math.PI / 2);
  return merge([edge, face(front), face(back).rotateY(Math.PI)]);
});

/** A round hatch in a green collar. Its well is white, so that a tint takes it from dark to shining. */
export const hatchModel = remembered((): BufferGeometry => {
  const enamel = { color: 0x18c070, polish: 0.4, tinted: 0 };
  return merge([
    slab(hoop(0.47, 0.36), 0.11, 0.025, enamel, 8),
    disc(0.38, 0.03, 0.005, 0xffffff, 20),
    ...around(4, block(0.14, 0.16, 0.14, 0.03, { ...WHITE, tinted: 0 }).translate(0.36, 0, 0.36)),
  ]);
});
