import { type BufferGeometry, type Vector3 } from 'three';
import {
  bake,
  clamp,
  createRandom,
  easeInOut,
  groundModel,
  mottle,
  prelit,
  remembered,
  merge,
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
import { THEMES, type Theme } from '../level';
import { grain, tableRadius } from './layout';
import { ball, block, cutout, disc, rectangle, slab, tapered } from './outlines';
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
  const rim = pierced(roundedRectangle(width + 2 * RIM, height + 2 * RIM, 0.3), rectangle(width - 0.02, height - 0.02));
  const plinth = pierced(rectangle(width + 1.5, height + 1.5), rectangle(width + 0.7, height + 0.7));
  const stud = { model: block(0.5, 0.08, 0.24, 0, colors.trim), y: 0.12 };
  const [outX, outZ] = [(width + RIM) / 2, (height + RIM) / 2];
  return [
    ...[-1, 1].flatMap((side) => [
      ...spaced(width, 1).map((x) => ({ ...stud, x, z: side * outZ })),
      ...spaced(height, 1).map((z) => ({ ...stud, x: side * outX, z, yaw: Math.PI / 2 })),
    ]),
    { model: slab(rim, 0.52, 0.06, colors.rim, 2), y: -0.36 },
    { model: slab(plinth, 0.24, 0.06, colors.wood), y: TABLE_Y },
  ];
}

const tower = shared((height: number, withRoof: boolean, colors: Grounds): BufferGeometry => {
  const pieces = [
    disc(0.46, height, 0, colors.rim, 12),
    disc(0.54, 0.18, 0.04, colors.trim).translate(0, height - 0.1, 0),
  ];
  if (!withRoof)
    return merge([...pieces, ball(0.2, { color: 0xffb347, glow: 0.5 }, 10).translate(0, height + 0.22, 0)]);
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

type Spot = Required<Pick<Copy, 'x' | 'z' | 'size'>> & { kind: 'tall' | 'low' };

/** Where the props stand. */
function propSpots({ width, height }: GridSize): Spot[] {
  return [1, -1].flatMap((side) =>
    SCATTER.map(([out, share, kind], index) => ({
      x: side * (width / 2 + out),
      z: share * Math.max(height / 2, 3.5) + 0.4 * grain(index * side) - 0.2,
      size: (kind === 'low' ? 0.75 : 0.95) + 0.35 * grain(3 * index + side),
      kind,
    })),
  );
}

/** The props, and what is strewn between them. */
function scatter({ width, height }: GridSize, random: Random, theme: Theme): Copy[] {
  const model = PROPS[theme].litter();
  const litter = Array.from({ length: 30 }, (_, index) => ({
    model,
    x: (index % 2 === 0 ? 1 : -1) * (width / 2 + randomBetween(random, 1, 7)),
    z: randomBetween(random, -1, 1) * (height / 2 + 1),
  }));
  const props = propSpots({ width, height }).map((spot) => ({ ...spot, model: PROPS[theme][spot.kind](random) }));
  return [...props, ...litter].map((copy, yaw) => ({ ...copy, yaw, y: TABLE_Y }));
}

/** The light falls off away from the arena, and hardly reaches the ground at the foot of the tray and the stands. */
function reachOfLight({ width, height }: GridSize, shadows: readonly Spot[], { x, y, z }: Vector3): number {
  const [outX, outZ] = [Math.abs(x) - width / 2, Math.abs(z) - height / 2];
  const out = Math.hypot(Math.max(0, outX), Math.max(0, outZ));
  const pool = 0.12 + 0.9 / (1 + (out / 3.2) ** 2);
  const clear = Math.min(out - 0.8, Math.max(outX - 2.4, outZ + 1.5));
  const open = easeInOut(Math.max(clear / 1.2, (y - TABLE_Y) / 0.6));
  let light = pool * (0.35 + 0.65 * open);
  if (y > TABLE_Y + 0.01) return light;
  for (const spot of shadows) light *= 0.15 + 0.85 * easeInOut(Math.hypot(x - spot.x, z - spot.z) / spot.size - 0.2);
  return light * (1 + 0.4 * mottle(x / 2.5, z / 2.5));
}

/** Everything that never moves, with its light painted on. */
export const arenaModel = remembered((width: number, height: number, theme: Theme): BufferGeometry => {
  const size = { width, height };
  const random = createRandom(1);
  const { grounds: colors, look } = PALETTES[theme];
  const model = bake([
    ...towers(size, colors),
    ...tray(size, colors),
    ...[1, -1].flatMap((side) => grandstand(size, side, random, colors)),
    ...scatter(size, random, theme),
    { model: groundModel(tableRadius(size), colors.table, width + 1.4, height + 1.4, 44), y: TABLE_Y },
  ]);
  const [keyX, , keyZ] = look.key.from;
  const shadows = propSpots(size).map((spot) => ({ ...spot, x: spot.x - 0.6 * keyX, z: spot.z - 0.6 * keyZ }));
  return prelit(model, look, (place) => reachOfLight(size, shadows, place));
}, THEMES.length);

/** White, and one unit high and in radius. */
export function hillModel(): BufferGeometry {
  return tapered(slab(star(5, 1, 0.78), 1, 0.05, 0xffffff), 1, 0.14);
}
