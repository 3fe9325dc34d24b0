import {
  Color,
  CylinderGeometry,
  IcosahedronGeometry,
  LatheGeometry,
  SphereGeometry,
  Vector2,
  CircleGeometry,
  type BufferGeometry,
} from 'three';
import { randomBetween, randomItem, type Random } from '../../../core/random';
import { merge, paint, type Paint } from '../../../stage/shapes';
import { bare, leafy } from './textures';

export const STONE = 0xdccdb0;
/** No yellow or orange: those belong to the frog and the snake. */
export const PETALS = [0xf7a1c8, 0xfff4f0, 0xb58cf2, 0xe0529c, 0x8fb0ff] as const;
const GREENS = [0x3f8a3c, 0x2f7a45, 0x559636, 0x2a6e40] as const;

export function varied(color: number, random: Random, amount = 0.05): Color {
  return new Color(color).offsetHSL(randomBetween(random, -0.008, 0.008), 0, randomBetween(random, -amount, amount));
}

export function solid(geometry: BufferGeometry, how: Paint | number): BufferGeometry {
  return bare(paint(geometry, how));
}

/** Turns a profile, given as radius and height in turn, about the vertical. */
export function lathe(sides: number, ...profile: readonly number[]): BufferGeometry {
  const points = Array.from({ length: profile.length / 2 }, (_, i) => new Vector2(profile[2 * i], profile[2 * i + 1]));
  return new LatheGeometry(points, sides);
}

export function foliage(radius: number, color: Color): BufferGeometry {
  const sides = radius > 0.77 ? 10 : 8;
  return leafy(paint(new SphereGeometry(radius, sides, sides - 3), { color }));
}

export function blossom(radius: number, color: number): BufferGeometry {
  const petals = new CircleGeometry(radius, 10).rotateX(-Math.PI / 2);
  const position = petals.getAttribute('position');
  for (let rim = 1; rim < position.count; rim += 2) {
    position.setXYZ(rim, position.getX(rim) * 0.62, 0, position.getZ(rim) * 0.62);
  }
  const heart = new CircleGeometry(radius * 0.3, 4).rotateX(-Math.PI / 2).translate(0, 0.01, 0);
  return merge([solid(petals, color), solid(heart, 0xf5d97a)]);
}

/** A round shrub, with so many flowers of one colour on its crown. */
export function shrub(random: Random, radius: number, flowers: number): BufferGeometry {
  const color = randomItem(random, PETALS);
  const blooms = Array.from({ length: flowers }, (_, bloom) =>
    blossom(randomBetween(random, 0.1, 0.14), color)
      .translate(0, radius + 0.02, 0)
      .rotateX(1.3 * Math.sqrt((bloom + 0.3) / flowers))
      .rotateY(bloom * 2.4),
  );
  const crown = foliage(radius, varied(randomItem(random, GREENS), random, 0.02));
  return merge([crown, ...blooms])
    .rotateY(randomBetween(random, 0, 6))
    .translate(0, radius * 0.55, 0);
}

export function tuft(random: Random, color: number): BufferGeometry {
  const blades = Array.from({ length: 4 }, (_, blade) =>
    solid(lathe(3, 0.04, 0, 0, randomBetween(random, 0.18, 0.32)), color)
      .rotateX(0.45)
      .rotateY(blade * 1.7),
  );
  return merge(blades).rotateY(randomBetween(random, 0, 6));
}

export function lavender(random: Random): BufferGeometry {
  const spikes = Array.from({ length: 9 }, (_, spike) =>
    solid(lathe(4, 0, 0.25, 0.07, 0.42, 0, randomBetween(random, 0.68, 0.85)), { color: varied(0x9a7be8, random) })
      .rotateX(0.22 * Math.sqrt(spike))
      .rotateY(spike * 2.4),
  );
  return merge([foliage(0.32, new Color(0x5c9460)), ...spikes]);
}

export function tree(random: Random): BufferGeometry {
  const color = randomItem(random, [...GREENS, 0xf0a0c0]);
  const boughs = Array.from({ length: 4 }, (_, bough) =>
    foliage(randomBetween(random, 0.75, 1), varied(color, random, 0.02))
      .translate(0.85, randomBetween(random, 1.6, 2), 0)
      .rotateY(bough * 1.5),
  );
  const trunk = solid(new CylinderGeometry(0.16, 0.3, 1.6, 7, 1, true).translate(0, 0.8, 0), 0x5d4028);
  return merge([trunk, foliage(1.1, varied(color, random, 0.02)).translate(0, 2.5, 0), ...boughs]);
}

export function topiary(random: Random): BufferGeometry {
  const pot = solid(lathe(10, 0.28, 0, 0.4, 0.45, 0.46, 0.47, 0.46, 0.56, 0.36, 0.58, 0, 0.5), 0xb06a48);
  const cone = lathe(10, 0, 0.55, 0.48, 0.68, 0.52, 0.9, 0.3, 1.55, 0.1, 1.95, 0, 2);
  return merge([pot, leafy(paint(cone, { color: varied(GREENS[1], random, 0.02) }))]);
}

export function toadstools(random: Random): BufferGeometry {
  const caps = [1, 0.7, 0.55].map((size, index) =>
    merge([
      solid(lathe(6, 0.08, 0, 0.06, 0.3), 0xf3e8d2),
      solid(lathe(8, 0, 0.26, 0.26, 0.26, 0.2, 0.39, 0, 0.46), { color: 0xb8434f, polish: 0.4 }),
    ])
      .scale(size, size, size)
      .translate(0.28, 0, 0)
      .rotateY(index * 2.2),
  );
  const rock = solid(new IcosahedronGeometry(0.34).scale(1.3, 0.7, 1), { color: varied(0x8d9088, random) });
  return merge([...caps, rock.translate(0.7, 0.08, 0.3)]).rotateY(randomBetween(random, 0, 6));
}

export function urn(random: Random): BufferGeometry {
  const bowl = lathe(
    12,
    0.44,
    0,
    0.44,
    0.1,
    0.38,
    0.14,
    0.22,
    0.18,
    0.4,
    0.36,
    0.42,
    0.48,
    0.48,
    0.5,
    0.48,
    0.57,
    0,
    0.6,
  );
  return merge([solid(bowl, 0xf2ead8), shrub(random, 0.36, 8).translate(0, 0.36, 0)]).scale(0.95, 0.78, 0.95);
}
