import { Shape, type BufferGeometry } from 'three';
import { bothSides, ellipse, merge, polygon, remembered, star } from '../../../sdk';
import { BREED_COLORS, HERO_COLORS } from '../colors';
import { ball, cutout, disc, scalloped, slab, smile, softBlock, tapered } from './outlines';

export const INK = 0x1a1426;
/** Well above the crates, so that it is the first thing seen. */
export const HERO_SIZE = 1.42;

const GOLD = { color: 0xffc93c, metal: 0.4, polish: 0.4 };
const HEAD_RADIUS = 0.27;

/** Sticks a feature that faces +z onto the head, `across` to the side and `up` from the nose, in radians. */
function onHead(feature: BufferGeometry, across: number, up: number, out = 0): BufferGeometry {
  return feature
    .translate(0, 0, HEAD_RADIUS - 0.01 + out)
    .rotateX(-up)
    .rotateY(across);
}

function horn(): Shape {
  return new Shape().moveTo(0, -0.06).quadraticCurveTo(0.24, -0.04, 0.2, 0.26).quadraticCurveTo(0.12, 0.1, 0, 0.1);
}

/** What tells the seats apart without their colours: a crest, a bee's feelers, horns and a wizard's cone. */
const HEADGEAR: readonly (() => BufferGeometry[])[] = [
  () => [
    cutout(ellipse(0.3, 0.17), 0.08, 0.025, GOLD)
      .rotateY(Math.PI / 2)
      .translate(0, 0.14, 0),
  ],
  () => [
    disc(0.275, 0.06, 0, INK).translate(0, 0.11, -0.03),
    ...bothSides((side) =>
      merge([disc(0.025, 0.28, 0, INK, 6), ball(0.085, INK, 8).translate(0, 0.3, 0)])
        .rotateZ(-side * 0.6)
        .translate(side * 0.1, 0.2, 0.05),
    ),
  ],
  () =>
    bothSides((side) =>
      cutout(horn(), 0.11, 0.025, 0xfff3d6)
        .translate(0.24, 0.14, 0)
        .rotateY(side < 0 ? Math.PI : 0),
    ),
  () => [
    tapered(disc(0.26, 0.42, 0.02, HERO_COLORS[3]), 0.42, 0.1).translate(0, 0.12, -0.03),
    cutout(star(5, 0.14, 0.065), 0.06, 0.012, GOLD).translate(0, 0.56, -0.03),
  ],
];

function heroHead(seat: number): BufferGeometry {
  // The glow keeps the others clear of the floor in shade. Red is told from yellow by being darker.
  const lacquer = { color: HERO_COLORS[seat]!, polish: 0.35, glow: seat === 0 ? 0 : 0.06 };
  const helmet = merge([
    disc(0.285, 0.4, 0.195, lacquer, 16).translate(0, -0.12, -0.03),
    disc(0.35, 0.05, 0, lacquer, 16).translate(0, -0.01, -0.025),
    ...HEADGEAR[seat]!(),
  ]);
  return merge([
    ball(HEAD_RADIUS, 0xffd2a6, 16),
    helmet.rotateX(-0.4).translate(0, 0.085, -0.03),
    ...bothSides((side) => onHead(cutout(ellipse(0.04, 0.06), 0.03, 0, INK), side * 0.38, 0.12)),
    ...bothSides((side) => onHead(ball(0.016, 0xffffff, 4), side * 0.38 - 0.04, 0.18, 0.015)),
    ...bothSides((side) => onHead(cutout(ellipse(0.045, 0.03), 0.02, 0, 0xff8a80), side * 0.7, -0.2)),
    onHead(ball(0.035, 0xffa98a, 6), 0, -0.06, 0.005),
    onHead(cutout(smile(0.16, 0.1), 0.04, 0, 0x7a1420), 0, -0.27),
  ]);
}

/** A small firefighter, less the hands and boots, which move. The head tips back to show its face to a high camera. */
export const heroModel = remembered((seat: number): BufferGeometry => {
  return merge([
    disc(0.21, 0.4, 0.12, HERO_COLORS[seat]!, 12).translate(0, 0.1, 0),
    disc(0.22, 0.06, 0, INK, 12).translate(0, 0.21, 0),
    cutout(star(4, 0.07, 0.06), 0.04, 0.01, GOLD).translate(0, 0.24, 0.22),
    disc(0.19, 0.08, 0, GOLD, 12).translate(0, 0.41, 0),
    disc(0.1, 0.32, 0.07, GOLD, 8).translate(0, 0.16, -0.25),
    heroHead(seat).rotateX(-0.5).translate(0, 0.68, 0.02),
  ]);
});

export interface Breed {
  name: string;
  color: number;
  /** The middle of the right eye; eyes sit on top, where they show from every side. */
  eye: readonly [number, number, number];
  model(color: number): BufferGeometry;
}

const jelly = remembered((color: number): BufferGeometry => {
  return merge([
    slab(scalloped(8, 0.44, 0.12), 0.14, 0.04, 0x7428d8),
    disc(0.33, 0.6, 0.27, { color, polish: 0.5 }, 16).translate(0, -0.02, 0),
    cutout(ellipse(0.08, 0.07), 0.06, 0.01, INK).translate(0, 0.32, 0.31),
  ]);
});

const urchin = remembered((color: number): BufferGeometry => {
  return merge([
    slab(star(6, 0.52, 0.28), 0.16, 0.04, 0xff9a14).translate(0, 0.04, 0),
    slab(star(6, 0.47, 0.25), 0.15, 0.04, color)
      .rotateY(Math.PI / 6)
      .translate(0, 0.17, 0),
    ball(0.28, { color, polish: 0.3 }).translate(0, 0.33, 0),
    cutout(smile(0.2, 0.1), 0.05, 0.004, INK).rotateX(-0.3).translate(0, 0.42, 0.26),
  ]);
});

const chomper = remembered((color: number): BufferGeometry => {
  const tooth = polygon([-0.06, 0], [0.06, 0], [0, 0.15]);
  return merge([
    softBlock(0.7, 0.2, 0.7, 0.08, 0x18a878).translate(0, 0.02, 0.03),
    softBlock(0.54, 0.16, 0.54, 0.04, INK).translate(0, 0.17, 0.02),
    softBlock(0.64, 0.3, 0.6, 0.11, color).translate(0, 0.26, -0.02),
    ...[-0.18, 0, 0.18].map((x) => cutout(tooth, 0.05, 0.012, 0xffffff).translate(x, 0.2, 0.32)),
    ...bothSides((side) =>
      cutout(horn(), 0.1, 0.02, 0xfff3d6)
        .translate(0.27, 0.46, 0)
        .rotateY(side < 0 ? Math.PI : 0)
        .translate(0, 0, -0.08),
    ),
  ]);
});

/** In the order of `ENEMY_KINDS`. */
export const BREEDS: readonly Breed[] = [
  { name: 'jelly', color: BREED_COLORS.jelly, eye: [0.135, 0.57, 0.11], model: jelly },
  { name: 'chomper', color: BREED_COLORS.chomper, eye: [0.135, 0.6, 0.09], model: chomper },
  { name: 'urchin', color: BREED_COLORS.urchin, eye: [0.13, 0.6, 0.07], model: urchin },
];
