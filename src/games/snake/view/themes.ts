import { randomBetween, randomUnit, type Look, type Random } from '../../../sdk';
import { LAWNS, type Lawn } from '../colors';
import type { Piece } from './piece';
import { lavender, shrub, STONE, topiary, tree } from './plant-models';
import { agave, barrelCactus, boulder, fir, glowCaps, holly, saguaro, snowman } from './wild-models';

type Plant = (random: Random) => Piece;

/** All that makes one setting differ from another. The snakes and frogs keep their colours in each. */
export interface Theme extends Lawn {
  look: Look;
  meadow: number;
  /** The ground is covered in dabs of this length and width: blades, or grains. */
  grain: readonly [number, number];
  brick: number;
  stone: number;
  soil: number;
  flag: number;
  /** Tufts along the wall and specks on the lawn. */
  weeds: readonly [tuft: number, speck: number];
  /** What moves in the air round the garden. */
  air: 'butterflies' | 'fireflies' | 'snow';
  bedding: Plant;
  bush(random: Random, radius: number, flowers: number): Piece;
  tree: Plant;
  ornament: Plant;
}

function flowerBed(random: Random): Piece {
  const choice = randomUnit(random);
  return choice < 0.25 ? lavender(random) : shrub(random, randomBetween(random, 0.36, 0.5), choice < 0.8 ? 7 : 0);
}

function either(share: number, one: Plant, other: Plant): Plant {
  return (random) => (randomUnit(random) < share ? one(random) : other(random));
}

export const GARDEN: Theme = {
  look: {
    backdrop: 0x10281f,
    key: { color: 0xffe9c4, intensity: 3.5, from: [-0.85, 0.85, -0.3] },
    rim: { color: 0xc9dcff, intensity: 0.55, from: [0.5, 0.45, 0.9] },
    ambient: { sky: 0xbcd8ff, ground: 0x3d5a2a, intensity: 0.35 },
    environment: 0.3,
  },
  ...LAWNS.garden,
  meadow: 0x2f5f3a,
  grain: [17, 3.2],
  brick: 0xa9604a,
  stone: STONE,
  soil: 0x3a2a1e,
  flag: 0x7d8070,
  weeds: [0x7cc24e, 0xe9f5d8],
  air: 'butterflies',
  bedding: flowerBed,
  bush: shrub,
  tree,
  ornament: topiary,
};

const OASIS: Theme = {
  look: {
    backdrop: 0x3d2218,
    key: { color: 0xfff0d6, intensity: 3.2, from: [0.9, 0.8, -0.35] },
    rim: { color: 0xd9c9ff, intensity: 0.6, from: [-0.5, 0.45, 0.9] },
    ambient: { sky: 0xb4c4ff, ground: 0x7a4a2a, intensity: 0.45 },
    environment: 0.3,
  },
  ...LAWNS.oasis,
  meadow: 0xa06a44,
  grain: [4, 3],
  brick: 0x2f9a9c,
  stone: 0xf4e6cc,
  soil: 0x8a5434,
  flag: 0xb98a5e,
  weeds: [0x9a9a4a, 0x9a7a58],
  air: 'butterflies',
  bedding: either(
    0.4,
    agave,
    either(0.65, barrelCactus, (random) => boulder(random, 0.36, 0xa8603e)),
  ),
  bush: (random, radius) => boulder(random, radius, 0xa8603e),
  tree: (random) => saguaro(random, 1),
  ornament: (random) => saguaro(random, 0.6),
};

const WINTER: Theme = {
  look: {
    backdrop: 0x1c2a44,
    key: { color: 0xfff1e0, intensity: 3.5, from: [-0.9, 0.8, -0.35] },
    rim: { color: 0xb4ccff, intensity: 0.6, from: [0.5, 0.45, 0.9] },
    ambient: { sky: 0x9cbcff, ground: 0x7088b0, intensity: 0.6 },
    environment: 0.3,
  },
  ...LAWNS.winter,
  meadow: 0x9db2d2,
  grain: [20, 16],
  brick: 0x55607a,
  stone: 0xf4f8ff,
  soil: 0x7c90b4,
  flag: 0x5d6a84,
  weeds: [0x8a7a66, 0xffffff],
  air: 'snow',
  bedding: either(
    0.45,
    (random) => fir(random, 0.3),
    (random) => holly(random, 0.42),
  ),
  bush: holly,
  tree: (random) => fir(random, 1),
  ornament: snowman,
};

const NIGHT: Theme = {
  ...GARDEN,
  look: {
    backdrop: 0x080c20,
    key: { color: 0xc4d2ff, intensity: 2.5, from: [0.7, 0.9, -0.4] },
    rim: { color: 0xffc48a, intensity: 0.9, from: [-0.5, 0.5, 0.9] },
    ambient: { sky: 0x6a70e0, ground: 0x1a2040, intensity: 0.4 },
    environment: 0.2,
  },
  ...LAWNS.night,
  meadow: 0x16283e,
  brick: 0x4a4468,
  stone: 0x8688ac,
  soil: 0x16142a,
  flag: 0x3a4060,
  weeds: [0x3f8a8a, 0x8fd8e8],
  air: 'fireflies',
  bedding: either(
    0.42,
    glowCaps,
    either(0.35, lavender, (random) => shrub(random, 0.42, 0)),
  ),
};

export const THEMES: Readonly<Record<string, Theme>> = { garden: GARDEN, oasis: OASIS, winter: WINTER, night: NIGHT };
