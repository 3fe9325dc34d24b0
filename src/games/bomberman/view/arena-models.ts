import { PlaneGeometry, type BufferGeometry } from 'three';
import type { GridSize } from '../../../core/grid';
import { randomBetween, randomItem, randomUnit, type Random } from '../../../core/random';
import { clamp } from '../../../stage/easing';
import { merge, paint, polygon, roundedRectangle } from '../../../stage/shapes';
import type { Theme } from '../level';
import { ball, block, cutout, disc, rectangle, slab, softBlock, star, tapered } from './outlines';
import { PROPS, TOY_COLORS } from './props';
import { PALETTES, type Grounds } from './themes';

const RIM = 0.5;
const MOST_IN_A_ROW = 40;
const TABLE_Y = -0.55;
const SKINS = [0xf2cfa8, 0xc98f62, 0xe8b88c, 0x8f5c3c];

/** Evenly spaced places along a length that is centred on 0. */
function spaced(length: number, gap: number): number[] {
  const count = Math.min(MOST_IN_A_ROW, Math.floor(length / gap));
  return Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * length);
}

/** The tray that holds the tiles. Its rim is low, so that it hides no cell from any side. */
function tray({ width, height }: GridSize, colors: Grounds): BufferGeometry[] {
  const rim = roundedRectangle(width + 2 * RIM, height + 2 * RIM, 0.3);
  rim.holes.push(rectangle(width + 0.06, height + 0.06));
  const stud = block(0.5, 0.12, 0.3, 0.035, colors.trim);
  const [outX, outZ] = [(width + RIM) / 2, (height + RIM) / 2];
  return [
    softBlock(width + 1.5, 0.24, height + 1.5, 0.08, colors.wood).translate(0, TABLE_Y, 0),
    block(width + 0.4, 0.1, height + 0.4, 0.01, 0x3a2216).translate(0, -0.14, 0),
    slab(rim, 0.52, 0.06, colors.rim, 2).translate(0, -0.36, 0),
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

function tower(height: number, withRoof: boolean, colors: Grounds): BufferGeometry {
  const pieces = [
    disc(0.46, height, 0.04, colors.rim),
    disc(0.54, 0.18, 0.04, colors.trim).translate(0, height - 0.1, 0),
  ];
  if (!withRoof) return merge([...pieces, ball(0.24, { color: 0xffc93c, metal: 0.6 }).translate(0, height + 0.22, 0)]);
  return merge([
    ...pieces,
    cutout(roundedRectangle(0.2, 0.36, 0.09), 0.06, 0.01, { color: 0xffb347, glow: 0.5 }).translate(
      0,
      height - 0.45,
      0.44,
    ),
    tapered(disc(0.6, 0.75, 0.02, colors.roof, 12), 0.75, 0.06).translate(0, height + 0.06, 0),
    disc(0.025, 0.5, 0.005, colors.wood, 6).translate(0, height + 0.7, 0),
    cutout(polygon([0, -0.13], [0.5, 0], [0, 0.13]), 0.04, 0.01, 0xffc93c).translate(0, height + 1.06, 0),
  ]);
}

function towers({ width, height }: GridSize, colors: Grounds): BufferGeometry[] {
  const [x, z] = [width / 2 + 0.55, height / 2 + 0.55];
  return [-x, x].flatMap((at) => [
    tower(1.35, true, colors).translate(at, TABLE_Y, -z),
    tower(0.8, false, colors).translate(at, TABLE_Y, z),
  ]);
}

/** Two benches of peg people, rising towards +x. */
function grandstand(length: number, random: Random, colors: Grounds): BufferGeometry {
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
        block(0.64, top, length, 0.04, tier % 2 === 0 ? colors.wood : 0x9c6840).translate(tier * 0.62, 0, 0),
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

/** Props left lying round the arena, each given by how far it is outside the side and its share of the depth. */
const SCATTER = [
  [1.9, -1.12, 'tall'],
  [3.1, -0.95, 'tall'],
  [4.6, -1.1, 'tall'],
  [3.9, -0.5, 'tall'],
  [5.6, -0.7, 'tall'],
  [3.7, 0.15, 'low'],
  [5.4, -0.1, 'tall'],
  [7.4, -0.4, 'tall'],
  [4.3, 0.55, 'tall'],
  [1.9, 0.9, 'low'],
  [2.9, 0.98, 'low'],
  [5.8, 0.85, 'tall'],
  [7, 0.35, 'low'],
] as const;

/** The felt mat under it all, and what is strewn over it. */
function mat({ width, height }: GridSize, random: Random, theme: Theme): BufferGeometry[] {
  const colors = PALETTES[theme].grounds;
  const piece = PROPS[theme].litter();
  const litter = Array.from({ length: 36 }, (_, index) =>
    piece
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
    felt(0, colors.mat).translate(0, TABLE_Y - 0.1, 0),
    felt(0.5, colors.hem).translate(0, TABLE_Y - 0.14, 0),
    ...litter,
  ];
}

/** Everything that never moves: the table, the tray and what stands round it. */
export function arenaModel(
  grid: GridSize,
  tableRadius: number,
  random: Random,
  theme: Theme = 'meadow',
): BufferGeometry {
  const colors = PALETTES[theme].grounds;
  const dressing = [0, Math.PI].flatMap((turn) => {
    const side = Math.cos(turn);
    return [
      grandstand(clamp(grid.height - 3, 2, 14), random, colors)
        .translate(grid.width / 2 + 1.5, TABLE_Y, 0)
        .rotateY(turn),
      ...SCATTER.map(([out, share, kind]) => {
        const size = randomBetween(random, 0.85, 1.25);
        return PROPS[theme][kind](random)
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
  return merge([
    paint(table, colors.table),
    ...mat(grid, random, theme),
    ...tray(grid, colors),
    ...towers(grid, colors),
    ...dressing,
  ]);
}

/** White, and one unit high and in radius. */
export function hillModel(): BufferGeometry {
  return tapered(slab(star(5, 1, 0.78), 1, 0.05, 0xffffff), 1, 0.14);
}
