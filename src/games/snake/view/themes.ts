import { randomBetween, randomUnit, type Look, type Random } from '../../../sdk';
import { LAWNS, type Lawn } from '../colors';
import type { Piece } from './piece';
import { lavender, shrub, STONE, topiary, tree } from './plant-models';
import type { Turf } from './textures';
import { agave, barrelCactus, boulder, fir, glowCaps, holly, saguaro, snowman } from './wild-models';

type Plant = (random: Random) => Piece;

/** All that makes one setting differ from another. The snakes and frogs keep their colours in each. */
export interface Theme extends Lawn {
  look: Look;
  meadow: number;
  turf: Turf;
  /** Multiplies the lawn's red, green and blue where it is worn. */
  wear: readonly [number, number, number];
  /** How brightly the lanterns light the corners. */
  lanterns: number;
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
  return choice < 0.25 ? lavender(random) : shrub(random, randomBetween(random, 0.36, 0.5), choice < 0.8 ? 6 : 0);
}

function either(share: number, one: Plant, other: Plant): Plant {
  return (random) => (randomUnit(random) < share ? one(random) : other(random));
}

export const GARDEN: Theme = {
  look: {
    backdrop: 0x10281f,
    key: { color: 0xffe9c4, intensity: 3.1, from: [-0.85, 0.85, -0.3] },
    rim: { color: 0xc9dcff, intensity: 0.55, from: [0.5, 0.45, 0.9] },
    ambient: { sky: 0xbcd8ff, ground: 0x3d5a2a, intensity: 0.35 },
    environment: 0.3,
  },
  ...LAWNS.garden,
  meadow: 0x547c5c,
  turf: 'grass',
  wear: [1.55, 0.92, 0.9],
  lanterns: 0,
  brick: 0xa9604a,
  stone: STONE,
  soil: 0x54483c,
  flag: 0xa0a08c,
  weeds: [0x5aa844, 0xe9f5d8],
  air: 'butterflies',
  bedding: flowerBed,
  bush: shrub,
  tree,
  ornament: topiary,
};

const OASIS: Theme = {
  look: {
    backdrop: 0x3d2218,
    key: { color: 0xfff8dc, intensity: 4.1, from: [0.9, 0.8, -0.35] },
    rim: { color: 0xd9c9ff, intensity: 0.6, from: [-0.5, 0.45, 0.9] },
    ambient: { sky: 0xb4c4ff, ground: 0x7a4a2a, intensity: 0.45 },
    environment: 0.3,
  },
  ...LAWNS.oasis,
  meadow: 0xc89468,
  turf: 'sand',
  wear: [0.86, 0.76, 0.66],
  lanterns: 0,
  brick: 0x2f9a9c,
  stone: 0xf4e6cc,
  soil: 0x8a5434,
  flag: 0xe0c098,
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
    key: { color: 0xfff1e0, intensity: 3.8, from: [-0.9, 0.8, -0.35] },
    rim: { color: 0xb4ccff, intensity: 0.6, from: [0.5, 0.45, 0.9] },
    ambient: { sky: 0x9cbcff, ground: 0x7088b0, intensity: 0.6 },
    environment: 0.3,
  },
  ...LAWNS.winter,
  meadow: 0x9db2d2,
  turf: 'snow',
  wear: [0.72, 0.86, 0.98],
  lanterns: 0.5,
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
    backdrop: 0x08141c,
    key: { color: 0xd0e0ff, intensity: 4, from: [0.7, 0.9, -0.4] },
    rim: { color: 0xffc48a, intensity: 0.9, from: [-0.5, 0.5, 0.9] },
    ambient: { sky: 0x80a0e0, ground: 0x1a2040, intensity: 0.4 },
    environment: 0.2,
  },
  ...LAWNS.night,
  wear: [1.1, 1.25, 1.35],
  lanterns: 9,
  meadow: 0x28484c,
  brick: 0x5c5460,
  stone: 0x949ca8,
  soil: 0x242830,
  flag: 0x586470,
  weeds: [0x3f8a8a, 0x8fd8e8],
  air: 'fireflies',
  bedding: either(
    0.25,
    glowCaps,
    either(0.35, lavender, (random) => shrub(random, 0.42, 0)),
  ),
};

export const THEMES: Readonly<Record<string, Theme>> = { garden: GARDEN, oasis: OASIS, winter: WINTER, night: NIGHT };
