import { PlaneGeometry, type BufferGeometry } from 'three';
import {
  clamp,
  merge,
  paint,
  pierced,
  polygon,
  randomBetween,
  randomItem,
  randomUnit,
  roundedRectangle,
  shared,
  star,
  type Copy,
  type GridSize,
  type Random,
} from '../../../sdk';
import type { Theme } from '../level';
import { tableRadius } from './layout';
import { ball, block, cutout, disc, rectangle, slab, softBlock, tapered } from './outlines';
import { pegPeople, PROPS } from './props';
import { PALETTES, type Grounds } from './themes';

const RIM = 0.5;
const MOST_IN_A_ROW = 40;
const TABLE_Y = -0.55;

/** Evenly spaced places along a length that is centred on 0. */
function spaced(length: number, gap: number): number[] {
  const count = Math.min(MOST_IN_A_ROW, Math.floor(length / gap));
  return Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * length);
}

/** The tray that holds the tiles. Its rim is low, so that it hides no cell from any side. */
function tray({ width, height }: GridSize, colors: Grounds): Copy[] {
  const rim = pierced(roundedRectangle(width + 2 * RIM, height + 2 * RIM, 0.3), rectangle(width + 0.06, height + 0.06));
  const stud = { model: block(0.5, 0.12, 0.3, 0.035, colors.trim), y: 0.12 };
  const [outX, outZ] = [(width + RIM) / 2, (height + RIM) / 2];
  return [
    { model: softBlock(width + 1.5, 0.24, height + 1.5, 0.08, colors.wood), y: TABLE_Y },
    { model: block(width + 0.4, 0.1, height + 0.4, 0, 0x3a2216), y: -0.14 },
    { model: slab(rim, 0.52, 0.06, colors.rim, 2), y: -0.36 },
    ...[-1, 1].flatMap((side) => [
      ...spaced(width, 1).map((x) => ({ ...stud, x, z: side * outZ })),
      ...spaced(height, 1).map((z) => ({ ...stud, x: side * outX, z, yaw: Math.PI / 2 })),
    ]),
  ];
}

const tower = shared((height: number, withRoof: boolean, colors: Grounds): BufferGeometry => {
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
    disc(0.025, 0.5, 0, colors.wood, 6).translate(0, height + 0.7, 0),
    cutout(polygon([0, -0.13], [0.5, 0], [0, 0.13]), 0.04, 0.01, 0xffc93c).translate(0, height + 1.06, 0),
  ]);
});

function towers({ width, height }: GridSize, colors: Grounds): Copy[] {
  const [outX, outZ] = [width / 2 + 0.55, height / 2 + 0.55];
  return [-outX, outX].flatMap((x) => [
    { model: tower(1.35, true, colors), x, y: TABLE_Y, z: -outZ },
    { model: tower(0.8, false, colors), x, y: TABLE_Y, z: outZ },
  ]);
}

/** Two benches of peg people, on the `side` of x that is 1 or -1. */
function grandstand({ width, height }: GridSize, side: number, random: Random, colors: Grounds): Copy[] {
  const length = clamp(height - 3, 2, 14);
  const people = pegPeople();
  return [0, 1].flatMap((tier) => {
    const top = 0.3 + tier * 0.26;
    const x = side * (width / 2 + 1.5 + tier * 0.62);
    const seats = spaced(length - 0.3, 0.6).filter(() => randomUnit(random) < 0.8);
    return [
      { model: block(0.64, top, length, 0.04, tier % 2 === 0 ? colors.wood : 0x9c6840), x, y: TABLE_Y },
      ...seats.map((along) => ({
        model: randomItem(random, people),
        x,
        y: TABLE_Y + top,
        z: side * along,
        yaw: randomBetween(random, -0.6, 0.6) + (side < 0 ? Math.PI : 0),
      })),
    ];
  });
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

function scatter({ width, height }: GridSize, side: number, random: Random, theme: Theme): Copy[] {
  return SCATTER.map(([out, share, kind]) => ({
    size: randomBetween(random, 0.85, 1.25),
    model: PROPS[theme][kind](random),
    yaw: randomBetween(random, 0, 6),
    x: side * (width / 2 + out),
    y: TABLE_Y,
    z: share * Math.max(height / 2, 3.5) + randomBetween(random, -0.2, 0.2),
  }));
}

/** The felt mat under it all, and what is strewn over it. */
function mat({ width, height }: GridSize, random: Random, theme: Theme): Copy[] {
  const colors = PALETTES[theme].grounds;
  const model = PROPS[theme].litter();
  const litter = Array.from({ length: 36 }, (_, index) => ({
    model,
    yaw: index,
    x: (index % 2 === 0 ? 1 : -1) * (width / 2 + randomBetween(random, 1, 7)),
    y: TABLE_Y,
    z: randomBetween(random, -1, 1) * (height / 2 + 1),
  }));
  const felt = (margin: number, color: number): BufferGeometry =>
    slab(roundedRectangle(width + 17 + margin, height + 5 + margin, 3 + margin / 2), 0.1, 0.03, color, 3);
  return [
    { model: felt(0, colors.mat), y: TABLE_Y - 0.1 },
    { model: felt(0.5, colors.hem), y: TABLE_Y - 0.14 },
    ...litter,
  ];
}

/** Everything that never moves: the table, the tray and what stands round it. */
export function arenaPieces(grid: GridSize, random: Random, theme: Theme): Copy[] {
  const colors = PALETTES[theme].grounds;
  const dressing = [1, -1].flatMap((side) => [
    ...grandstand(grid, side, random, colors),
    ...scatter(grid, side, random, theme),
  ]);
  const table = new PlaneGeometry(2 * tableRadius(grid), 2 * tableRadius(grid)).rotateX(-Math.PI / 2);
  return [
    { model: paint(table, colors.table), y: TABLE_Y - 0.14 },
    ...mat(grid, random, theme),
    ...tray(grid, colors),
    ...towers(grid, colors),
    ...dressing,
  ];
}

/** White, and one unit high and in radius. */
export function hillModel(): BufferGeometry {
  return tapered(slab(star(5, 1, 0.78), 1, 0.05, 0xffffff), 1, 0.14);
}
