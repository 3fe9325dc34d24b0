import { PlaneGeometry, type BufferGeometry } from 'three';
import type { GridSize } from '../../../core/grid';
import { randomBetween, randomItem, randomUnit, type Random } from '../../../core/random';
import { clamp } from '../../../stage/easing';
import { merge, paint, polygon, roundedRectangle } from '../../../stage/shapes';
import { ball, block, cutout, disc, rectangle, scalloped, slab, softBlock, star, tapered } from './outlines';

const RIM = 0.5;
const MOST_IN_A_ROW = 40;
const TABLE_Y = -0.55;
const TABLE = 0x14505e;
const MEADOW = 0x1f6e66;
const CREAM = 0xe4cfa4;
/** Nothing round the arena is red, so that the eye goes straight to the hero. */
const TRIM = 0x2a9d96;
const WOOD = 0x8a5632;
const TOY_COLORS = [0xeea080, 0xf2c464, 0x7cc9a4, 0x79b4dc, 0xc59ad8, 0xf0dfbd];
const SKINS = [0xf2cfa8, 0xc98f62, 0xe8b88c, 0x8f5c3c];
const LEAVES = [0x3f9e62, 0x5cb56a, 0x2f8a62];

/** Evenly spaced places along a length that is centred on 0. */
function spaced(length: number, gap: number): number[] {
  const count = Math.min(MOST_IN_A_ROW, Math.floor(length / gap));
  return Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * length);
}

/** The tray that holds the tiles. Its rim is low, so that it hides no cell from any side. */
function tray({ width, height }: GridSize): BufferGeometry[] {
  const rim = roundedRectangle(width + 2 * RIM, height + 2 * RIM, 0.3);
  rim.holes.push(rectangle(width + 0.06, height + 0.06));
  const stud = block(0.5, 0.12, 0.3, 0.035, TRIM);
  const [outX, outZ] = [(width + RIM) / 2, (height + RIM) / 2];
  return [
    softBlock(width + 1.5, 0.24, height + 1.5, 0.08, WOOD).translate(0, TABLE_Y, 0),
    block(width + 0.4, 0.1, height + 0.4, 0.01, 0x3a2216).translate(0, -0.14, 0),
    slab(rim, 0.52, 0.06, CREAM, 2).translate(0, -0.36, 0),
    ...[-1, 1].flatMap((side) => [
      ...spaced(width, 1).map((x) => stud.clone().translate(x, 0.12, side * outZ)),
      ...spaced(height, 1).map((z) =>
        stud
          .clone()
          .rotateY(Math.PI / 2)
          .translate(side * outX, 0.12, z),
      ),
    ]),
  ];
}

function tower(height: number, withRoof: boolean): BufferGeometry {
  const pieces = [disc(0.46, height, 0.04, CREAM), disc(0.54, 0.18, 0.04, TRIM).translate(0, height - 0.1, 0)];
  if (!withRoof) return merge([...pieces, ball(0.24, { color: 0xffc93c, metal: 0.6 }).translate(0, height + 0.22, 0)]);
  return merge([
    ...pieces,
    cutout(roundedRectangle(0.2, 0.36, 0.09), 0.06, 0.01, { color: 0xffb347, glow: 0.5 }).translate(
      0,
      height - 0.45,
      0.44,
    ),
    tapered(disc(0.6, 0.75, 0.02, 0x6a58b8, 12), 0.75, 0.06).translate(0, height + 0.06, 0),
    disc(0.025, 0.5, 0.005, WOOD, 6).translate(0, height + 0.7, 0),
    cutout(polygon([0, -0.13], [0.5, 0], [0, 0.13]), 0.04, 0.01, 0xffc93c).translate(0, height + 1.06, 0),
  ]);
}

function towers({ width, height }: GridSize): BufferGeometry[] {
  const [x, z] = [width / 2 + 0.55, height / 2 + 0.55];
  return [-x, x].flatMap((at) => [
    tower(1.35, true).translate(at, TABLE_Y, -z),
    tower(0.8, false).translate(at, TABLE_Y, z),
  ]);
}

/** Two benches of peg people, rising towards +x. */
function grandstand(length: number, random: Random): BufferGeometry {
  const eyes = [-0.06, 0.06].map((z) => block(0.04, 0.06, 0.04, 0.01, 0x2a2030).translate(-0.14, 0.5, z));
  const people = TOY_COLORS.map((color, index) =>
    merge([
      tapered(disc(0.2, 0.34, 0.03, color, 10), 0.34, 0.6),
      ball(0.18, SKINS[index % SKINS.length]!, 10).translate(0, 0.46, 0),
      ...eyes,
    ]),
  );
  return merge(
    [0, 1].flatMap((tier) => {
      const top = 0.3 + tier * 0.26;
      const seats = spaced(length - 0.3, 0.6).filter(() => randomUnit(random) < 0.8);
      return [
        block(0.64, top, length, 0.04, tier % 2 === 0 ? WOOD : 0x9c6840).translate(tier * 0.62, 0, 0),
        ...seats.map((z) =>
          randomItem(random, people)
            .clone()
            .rotateY(randomBetween(random, -0.6, 0.6))
            .translate(tier * 0.62, top, z),
        ),
      ];
    }),
  );
}

function tree(random: Random): BufferGeometry {
  const leaves = randomItem(random, LEAVES);
  const crown =
    randomUnit(random) < 0.5
      ? [0, 1, 2].map((tier) =>
          tapered(
            slab(star(7, 0.62 - tier * 0.14, 0.5 - tier * 0.12), 0.55, 0.03, leaves),
            0.55,
            0.3 - tier * 0.1,
          ).translate(0, 0.3 + tier * 0.36, 0),
        )
      : [ball(0.52, leaves, 12).translate(0, 0.85, 0), ball(0.3, leaves, 10).translate(0.36, 0.66, 0.2)];
  return merge([disc(0.12, 0.5, 0.02, WOOD, 8), ...crown]);
}

function toyBlock(random: Random): BufferGeometry {
  const emblem = randomUnit(random) < 0.5 ? star(5, 0.25, 0.12) : scalloped(5, 0.22, 0.1);
  return merge([
    softBlock(0.7, 0.66, 0.7, 0.06, randomItem(random, TOY_COLORS.slice(0, -1))),
    slab(emblem, 0.06, 0.012, CREAM).translate(0, 0.63, 0),
  ]);
}

/** Trees and blocks left lying round the arena, each given by how far it is outside the side and its share of the depth. */
const SCATTER = [
  [1.9, -1.12, tree],
  [3.1, -0.95, tree],
  [4.6, -1.1, tree],
  [3.9, -0.5, tree],
  [5.6, -0.7, tree],
  [3.7, 0.15, toyBlock],
  [5.4, -0.1, tree],
  [7.4, -0.4, tree],
  [4.3, 0.55, tree],
  [1.9, 0.9, toyBlock],
  [2.9, 0.98, toyBlock],
  [5.8, 0.85, tree],
  [7, 0.35, toyBlock],
] as const;

/** The felt mat under it all, strewn with flowers. */
function mat({ width, height }: GridSize, random: Random): BufferGeometry[] {
  const flower = merge([slab(star(5, 0.13, 0.08), 0.04, 0.01, CREAM), block(0.07, 0.06, 0.07, 0.015, 0xf2c464)]);
  const flowers = Array.from({ length: 36 }, (_, index) =>
    flower
      .clone()
      .rotateY(index)
      .translate(
        (index % 2 === 0 ? 1 : -1) * (width / 2 + randomBetween(random, 1, 7)),
        TABLE_Y,
        randomBetween(random, -1, 1) * (height / 2 + 1),
      ),
  );
  const felt = (margin: number, color: number): BufferGeometry =>
    slab(roundedRectangle(width + 17 + margin, height + 5 + margin, 3 + margin / 2), 0.1, 0.03, color, 3);
  return [
    felt(0, MEADOW).translate(0, TABLE_Y - 0.1, 0),
    felt(0.5, 0x2c8878).translate(0, TABLE_Y - 0.14, 0),
    ...flowers,
  ];
}

/** Everything that never moves: the table, the tray and what stands round it. */
export function arenaModel(grid: GridSize, tableRadius: number, random: Random): BufferGeometry {
  const dressing = [0, Math.PI].flatMap((turn) => {
    const side = Math.cos(turn);
    return [
      grandstand(clamp(grid.height - 3, 2, 14), random)
        .translate(grid.width / 2 + 1.5, TABLE_Y, 0)
        .rotateY(turn),
      ...SCATTER.map(([out, share, make]) => {
        const size = randomBetween(random, 0.85, 1.25);
        return make(random)
          .scale(size, size, size)
          .rotateY(randomBetween(random, 0, 6))
          .translate(
            side * (grid.width / 2 + out),
            TABLE_Y,
            share * Math.max(grid.height / 2, 3.5) + randomBetween(random, -0.2, 0.2),
          );
      }),
    ];
  });
  const table = new PlaneGeometry(2 * tableRadius, 2 * tableRadius)
    .rotateX(-Math.PI / 2)
    .translate(0, TABLE_Y - 0.14, 0);
  return merge([paint(table, TABLE), ...mat(grid, random), ...tray(grid), ...towers(grid), ...dressing]);
}
