import { SphereGeometry, type BufferGeometry } from 'three';
import { bothSides, merge, paint, randomItem, randomUnit, shared, star, type Random } from '../../../sdk';
import type { Theme } from '../level';
import { block, disc, scalloped, slab, tapered } from './outlines';

const WOOD = 0x8a5632;
const CREAM = 0xe4cfa4;
const SNOW = 0xf4f8ff;
const COAL = 0x2a2030;
const LAVA = { color: 0xb83c00, glow: 0.05 };
const LEAVES = [0x3f9e62, 0x5cb56a, 0x2f8a62];
const SKINS = [0xf2cfa8, 0xc98f62, 0xe8b88c, 0x8f5c3c];
const TOY_COLORS = [0xeea080, 0xf2c464, 0x7cc9a4, 0x79b4dc, 0xc59ad8, 0xf0dfbd];

export interface Props {
  tall(random: Random): BufferGeometry;
  low(random: Random): BufferGeometry;
  /** Strewn over the ground. */
  litter(): BufferGeometry;
}

/** Far fewer triangles than a bevelled circle, for what is only seen from afar. */
function ball(radius: number, color: number, sides: number): BufferGeometry {
  return paint(new SphereGeometry(radius, sides, sides / 2 + 1), color);
}

function firTier(tier: number, color: number): BufferGeometry {
  const boughs = slab(star(7, 0.62 - tier * 0.14, 0.5 - tier * 0.12), 0.55, 0, color);
  return tapered(boughs, 0.55, 0.3 - tier * 0.1).translate(0, 0.3 + tier * 0.36, 0);
}

const trunk = (): BufferGeometry => disc(0.12, 0.5, 0, WOOD, 8);

const tree = shared((leaves: number, isFir: boolean): BufferGeometry => {
  const crown = isFir
    ? [0, 1, 2].map((tier) => firTier(tier, leaves))
    : [ball(0.52, leaves, 10).translate(0, 0.85, 0), ball(0.3, leaves, 8).translate(0.36, 0.66, 0.2)];
  return merge([trunk(), ...crown]);
});

const toyBlock = shared((hasStar: boolean, color: number): BufferGeometry => {
  const emblem = hasStar ? star(5, 0.25, 0.12) : scalloped(5, 0.22, 0.1);
  return merge([block(0.7, 0.66, 0.7, 0.06, color), slab(emblem, 0.06, 0, CREAM).translate(0, 0.63, 0)]);
});

const cactus = shared((green: number): BufferGeometry => {
  return merge([
    disc(0.21, 1.4, 0.18, green, 8).translate(0, -0.15, 0),
    slab(star(5, 0.13, 0.06), 0.06, 0, 0xff9cc8).translate(0, 1.23, 0),
    ...bothSides((side) =>
      merge([
        block(0.36, 0.18, 0.18, 0, green).translate(side * 0.28, 0, 0),
        disc(0.13, 0.55, 0.11, green, 6).translate(side * 0.44, 0, 0),
      ]).translate(0, 0.45 + side * 0.1, 0),
    ),
  ]);
});

const pyramid = shared((): BufferGeometry => {
  const steps = [0, 1, 2, 3].map((tier) => {
    const side = 1.1 - tier * 0.28;
    return block(side, 0.2, side, 0.025, tier === 3 ? { color: 0xffc93c, metal: 0.6 } : CREAM).translate(
      0,
      tier * 0.19,
      0,
    );
  });
  return merge(steps);
});

const snowyFir = shared((): BufferGeometry => {
  const cap = (tier: number): BufferGeometry => firTier(tier, SNOW).scale(0.8, 1, 0.8).translate(0, 0.12, 0);
  return merge([trunk(), ...[0, 1, 2].flatMap((tier) => [firTier(tier, 0x1f6a66), cap(tier)])]);
});

const snowman = shared((scarf: number): BufferGeometry => {
  return merge([
    ball(0.38, SNOW, 12).translate(0, 0.3, 0),
    disc(0.27, 0.1, 0.03, scarf, 10).translate(0, 0.58, 0),
    ball(0.25, SNOW, 12).translate(0, 0.84, 0),
    block(0.07, 0.07, 0.24, 0.02, 0xff8a20).translate(0, 0.8, 0.3),
    disc(0.22, 0.04, 0, COAL, 10).translate(0, 1.02, 0),
    disc(0.14, 0.22, 0.02, COAL, 10).translate(0, 1.04, 0),
  ]);
});

const crystals = shared((color: number): BufferGeometry => {
  const spike = (height: number): BufferGeometry => tapered(slab(star(3, 0.2, 0.2), height, 0, color), height, 0.25);
  return merge([
    slab(scalloped(5, 0.48, 0.14), 0.16, 0, 0x4c4252),
    spike(1.2),
    ...[0, 2.1, 4.2].map((turn) =>
      spike(0.6 + turn * 0.07)
        .rotateZ(0.55)
        .translate(-0.1, 0, 0)
        .rotateY(turn),
    ),
  ]);
});

const volcano = shared((): BufferGeometry => {
  return merge([
    slab(scalloped(5, 0.74, 0.2), 0.03, 0, LAVA),
    tapered(slab(star(6, 0.66, 0.54), 0.6, 0.04, 0x4c4252), 0.6, 0.45),
    disc(0.19, 0.05, 0.02, LAVA, 10).translate(0, 0.58, 0),
  ]);
});

const pegPerson = shared((index: number): BufferGeometry => {
  return merge([
    tapered(disc(0.2, 0.34, 0, TOY_COLORS[index]!, 6), 0.34, 0.6),
    ball(0.18, SKINS[index % SKINS.length]!, 8).translate(0, 0.46, 0),
    ...bothSides((side) => ball(0.035, COAL, 4).translate(-0.15, 0.5, side * 0.06)),
  ]);
});

/** One in each colour, facing -x. */
export function pegPeople(): BufferGeometry[] {
  return TOY_COLORS.map((_, index) => pegPerson(index));
}

export const PROPS: Readonly<Record<Theme, Props>> = {
  meadow: {
    tall: (random) => tree(randomItem(random, LEAVES), randomUnit(random) < 0.5),
    low: (random) => toyBlock(randomUnit(random) < 0.5, randomItem(random, TOY_COLORS.slice(0, -1))),
    litter: () => merge([slab(star(5, 0.13, 0.08), 0.04, 0, CREAM), block(0.07, 0.06, 0.07, 0, 0xf2c464)]),
  },
  dunes: {
    tall: (random) => cactus(randomItem(random, LEAVES)),
    low: () => pyramid(),
    litter: () => slab(star(3, 0.16, 0.12), 0.08, 0, 0x8c5a3c),
  },
  frost: {
    tall: () => snowyFir(),
    low: (random) => snowman(randomItem(random, TOY_COLORS)),
    litter: () => slab(star(6, 0.17, 0.06), 0.03, 0, SNOW),
  },
  forge: {
    tall: (random) => crystals(randomItem(random, [0xff9c40, 0xa878f0])),
    low: () => volcano(),
    litter: () => slab(star(3, 0.13, 0.05), 0.03, 0, LAVA),
  },
};
