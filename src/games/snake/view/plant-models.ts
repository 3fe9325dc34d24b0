import {
  Color,
  CylinderGeometry,
  IcosahedronGeometry,
  LatheGeometry,
  SphereGeometry,
  Vector2,
  CircleGeometry,
} from 'three';
import { randomBetween, randomItem, shared, type Paint, type Random } from '../../../sdk';
import { greenery, group, solid, type Piece } from './piece';
import { leafy } from './textures';

export const STONE = 0xdccdb0;
/** No yellow or orange: those belong to the frog and the snake. */
export const PETALS = [0xf7a1c8, 0xfff4f0, 0xb58cf2, 0xe0529c, 0x8fb0ff] as const;
const GREENS = [0x3f8a3c, 0x2f7a45, 0x559636, 0x2a6e40] as const;

export function varied(color: number, random: Random, amount = 0.05): Color {
  return new Color(color).offsetHSL(randomBetween(random, -0.008, 0.008), 0, randomBetween(random, -amount, amount));
}

function turned(sides: number, ...profile: number[]): LatheGeometry {
  const points = Array.from({ length: profile.length / 2 }, (_, i) => new Vector2(profile[2 * i], profile[2 * i + 1]));
  return new LatheGeometry(points, sides);
}

/** Turns a profile, given as radius and height in turn, about the vertical. */
export const lathe = shared(turned);
const leafyLathe = shared((sides: number, ...profile: number[]) => leafy(turned(sides, ...profile)));
const sphere = shared((sides: number, rows: number) => new SphereGeometry(1, sides, rows));
const leafySphere = shared((sides: number) => leafy(new SphereGeometry(1, sides, sides - 3)));
const disc = shared((sides: number, sweep: number) => new CircleGeometry(1, sides, 0, sweep).rotateX(-Math.PI / 2));
const blade = shared(() => new CylinderGeometry(0, 0.05, 1, 3, 1, true).translate(0, 0.5, 0));
const trunk = shared(() => new CylinderGeometry(0.16, 0.3, 1.6, 7, 1, true).translate(0, 0.8, 0));
export const rock = shared(() => new IcosahedronGeometry());

const corolla = shared(() => {
  const petals = new CircleGeometry(1, 10).rotateX(-Math.PI / 2);
  const position = petals.getAttribute('position');
  for (let rim = 1; rim < position.count; rim += 2) {
    position.setXYZ(rim, position.getX(rim) * 0.62, 0, position.getZ(rim) * 0.62);
  }
  return petals;
});

export function ball(radius: number, how: Paint | number, sides = 10): Piece {
  return solid(sphere(sides, Math.ceil(sides * 0.6)), how).scale(radius);
}

export function foliage(radius: number, color: Color): Piece {
  return greenery(leafySphere(radius > 0.6 ? 8 : 7), color, radius);
}

export function blossom(radius: number, color: number): Piece {
  const heart = solid(disc(3, 2 * Math.PI), 0xf5d97a).scale(radius * 0.3);
  return group([solid(corolla(), color).scale(radius), heart.translate(0, 0.01, 0)]);
}

export function lilyPad(isInFlower: boolean): Piece {
  const pad = solid(disc(10, 5.6), 0x4fae55).scale(0.24);
  return isInFlower ? group([pad, blossom(0.15, 0xffb3d6).translate(0, 0.03, 0)]) : pad;
}

/** A round shrub, with so many flowers of one colour on its crown. */
export function shrub(random: Random, radius: number, flowers: number): Piece {
  const color = randomItem(random, PETALS);
  const blooms = Array.from({ length: flowers }, (_, bloom) =>
    blossom(randomBetween(random, 0.1, 0.14), color)
      .translate(0, radius + 0.02, 0)
      .rotateX(1.3 * Math.sqrt((bloom + 0.3) / flowers))
      .rotateY(bloom * 2.4),
  );
  const crown = foliage(radius, varied(randomItem(random, GREENS), random, 0.02));
  return group([crown, ...blooms])
    .rotateY(randomBetween(random, 0, 6))
    .translate(0, radius * 0.55, 0);
}

export function tuft(random: Random, color: number): Piece {
  const blades = Array.from({ length: 4 }, (_, index) =>
    solid(blade(), { color: varied(color, random) })
      .scale(1, randomBetween(random, 0.22, 0.42), 1)
      .rotateX(0.45)
      .rotateY(index * 1.7),
  );
  return group(blades).rotateY(randomBetween(random, 0, 6));
}

export function lavender(random: Random): Piece {
  const spikes = Array.from({ length: 7 }, (_, spike) => {
    const height = randomBetween(random, 0.68, 0.85);
    return solid(lathe(3, 0, 0.33, 0.07, 0.55, 0, 1), { color: varied(0x9a7be8, random) })
      .scale(1, height, 1)
      .rotateX(0.22 * Math.sqrt(spike))
      .rotateY(spike * 2.4);
  });
  return group([foliage(0.32, new Color(0x5c9460)), ...spikes]);
}

export function tree(random: Random): Piece {
  const color = randomItem(random, [...GREENS, 0xf0a0c0]);
  const boughs = Array.from({ length: 3 }, (_, bough) =>
    foliage(randomBetween(random, 0.75, 1), varied(color, random, 0.02))
      .translate(0.85, randomBetween(random, 1.6, 2), 0)
      .rotateY(bough * 2.1),
  );
  return group([solid(trunk(), 0x5d4028), foliage(1.1, varied(color, random, 0.02)).translate(0, 2.5, 0), ...boughs]);
}

export function topiary(random: Random): Piece {
  const pot = solid(lathe(10, 0.28, 0, 0.4, 0.45, 0.46, 0.47, 0.46, 0.56, 0.36, 0.58, 0, 0.5), 0xb06a48);
  const cone = leafyLathe(10, 0, 0.55, 0.48, 0.68, 0.52, 0.9, 0.3, 1.55, 0.1, 1.95, 0, 2);
  return group([pot, greenery(cone, varied(GREENS[1], random, 0.02))]);
}

export function toadstools(random: Random): Piece {
  const caps = [1, 0.7, 0.55].map((size, index) =>
    group([
      solid(lathe(6, 0.08, 0, 0.06, 0.3), 0xf3e8d2),
      solid(lathe(8, 0, 0.26, 0.26, 0.26, 0.2, 0.39, 0, 0.46), 0xb8434f),
    ])
      .scale(size)
      .translate(0.28, 0, 0)
      .rotateY(index * 2.2),
  );
  const stone = solid(rock(), { color: varied(0x8d9088, random) }).scale(0.44, 0.24, 0.34);
  return group([...caps, stone.translate(0.7, 0.08, 0.3)]).rotateY(randomBetween(random, 0, 6));
}

export function urn(random: Random): Piece {
  // prettier-ignore
  const bowl = lathe(12, 0.44, 0, 0.44, 0.1, 0.38, 0.14, 0.22, 0.18, 0.4, 0.36, 0.42, 0.48, 0.48, 0.5, 0.48, 0.57, 0, 0.6);
  return group([solid(bowl, 0xf2ead8), shrub(random, 0.36, 8).translate(0, 0.36, 0)]).scale(0.95, 0.78, 0.95);
}
