import { CapsuleGeometry } from 'three';
import { randomBetween, randomItem, shared, type Random } from '../../../sdk';
import { group, solid, type Piece } from './piece';
import { ball, blossom, foliage, lathe, PETALS, rock, varied } from './plant-models';

const CACTUS = 0x4c8f52;
const SNOW = 0xf2f7ff;
const NEEDLES = 0x1f5c4a;
const GLOWS = [0x4fe0ff, 0xc07aff, 0x6affc8] as const;

const capsule = shared((radius: number, length: number) => new CapsuleGeometry(radius, length, 2, 6));

/** Joins pieces into a plant that faces any way. */
function planted(pieces: Piece[], random: Random, size = 1): Piece {
  return group(pieces)
    .rotateY(randomBetween(random, 0, 6))
    .scale(size);
}

export function boulder(random: Random, radius: number, color: number): Piece {
  const lump = (size: number): Piece => {
    const tilt = randomBetween(random, 0, 3);
    return solid(rock(), { color: varied(color, random) })
      .rotateX(tilt)
      .scale(1.2 * size, 0.8 * size, size);
  };
  return planted([lump(1).translate(0, 0.4, 0), lump(0.5).translate(1, 0.2, 0.4)], random, radius);
}

export function agave(random: Random): Piece {
  const color = varied(0x5fa894, random);
  const leaves = Array.from({ length: 10 }, (_, leaf) =>
    solid(lathe(3, 0.05, 0, 0.11, 0.25, 0, 0.72), { color })
      .rotateX(0.33 * Math.sqrt(leaf))
      .rotateY(leaf * 2.4),
  );
  return planted(leaves, random);
}

export function barrelCactus(random: Random): Piece {
  const color = varied(CACTUS, random);
  const ribs = [0, 1, 2].map((rib) =>
    ball(0.38, { color }, 6)
      .scale(1, 1, 0.45)
      .rotateY((rib * Math.PI) / 3),
  );
  const flower = blossom(0.17, randomItem(random, PETALS)).translate(0, 0.39, 0);
  return planted([...ribs, flower], random, randomBetween(random, 0.8, 1.15)).translate(0, 0.22, 0);
}

export function saguaro(random: Random, size: number): Piece {
  const color = varied(CACTUS, random);
  const limb = (radius: number, length: number): Piece => solid(capsule(radius, length), { color });
  const arms = [-1, 1].flatMap((side) => {
    const y = randomBetween(random, 1, 1.7);
    return [
      limb(0.22, 0.7)
        .rotateZ(Math.PI / 2)
        .translate(side * 0.45, y, 0),
      limb(0.23, 0.8).translate(side * 0.8, y + 0.4, 0),
    ];
  });
  const crown = blossom(0.2, PETALS[3]).translate(0, 3.07, 0);
  return group([limb(0.36, 2.7).translate(0, 1.35, 0), crown, ...arms])
    .rotateY(randomBetween(random, -0.7, 0.7))
    .scale(size);
}

export function fir(random: Random, size: number): Piece {
  const color = varied(NEEDLES, random, 0.02);
  const tiers = [1.4, 1.1, 0.75].flatMap((radius, tier) => {
    const y = 0.3 + tier * 0.9;
    return [
      solid(lathe(7, radius, y, radius * 0.62, y + 0.55), { color }),
      solid(lathe(7, radius * 0.68, y + 0.5, 0, y + 1.45), SNOW),
    ];
  });
  return planted(tiers, random, size * randomBetween(random, 0.9, 1.2));
}

export function holly(random: Random, radius: number): Piece {
  const berries = Array.from({ length: 5 }, (_, berry) =>
    ball(0.14, 0xc81e46, 3)
      .translate(0, 1, 0)
      .rotateX(randomBetween(random, 0.9, 1.4))
      .rotateY(berry * 1.25),
  );
  const cap = ball(0.72, SNOW, 6).scale(1, 0.55, 1).translate(0, 0.72, 0);
  return planted([foliage(1, varied(0x2a7050, random, 0.02)), cap, ...berries], random, radius).translate(
    0,
    radius * 0.55,
    0,
  );
}

export function snowman(): Piece {
  const coal = 0x20222c;
  return group([
    ball(0.58, SNOW, 12).translate(0, 0.45, 0),
    ball(0.4, SNOW, 12).translate(0, 1.2, 0),
    solid(lathe(10, 0.3, 0.86, 0.42, 0.92, 0.3, 1.04), 0xc81e46),
    solid(lathe(10, 0.4, 1.5, 0.4, 1.54, 0.24, 1.54, 0.26, 1.9, 0, 1.9), coal).translate(0, 0, -0.08),
    solid(lathe(6, 0.07, 0, 0, 0.36), 0xe8742a)
      .rotateX(Math.PI / 2)
      .translate(0, 1.22, 0.36),
    ...[-0.14, 0.14].map((x) => ball(0.05, coal, 6).translate(x, 1.35, 0.35)),
  ]);
}

export function glowCaps(random: Random): Piece {
  const color = randomItem(random, GLOWS);
  const caps = [1, 0.7, 0.5].map((size, index) =>
    group([
      solid(lathe(4, 0.07, 0, 0.05, 0.5), 0xd8d8f0),
      solid(lathe(8, 0.27, 0.44, 0.2, 0.59, 0, 0.66), { color, glow: 0.05 }),
    ])
      .scale(size)
      .translate(0.26, 0, 0)
      .rotateY(index * 2.2),
  );
  return planted(caps, random);
}
