import { PlaneGeometry, Shape, type BufferGeometry } from 'three';
import { extrude, randomBetween, shared, type GridSize, type Random } from '../../../sdk';
import { group, solid, type Piece } from './piece';
import { ball, blossom, lathe, toadstools, tuft, varied } from './plant-models';
import { GARDEN, type Theme } from './themes';

export const WALL_THICKNESS = 0.55;
export const BED_WIDTH = 1.35;
const PATH_WIDTH = 1.15;
const WOOD = 0x8a5a36;

/** Picks sides of a rectangle: 0 is the far one, 1 the left. Opposite sides are always picked together. */
type Sides = (side: number) => boolean;
const EVERY_SIDE: Sides = () => true;

/** Round a longer lawn than this, the scenery grows in size instead of in number. */
const USUAL_SIDE = 22;

export function stretchOf({ width, height }: GridSize): number {
  return Math.max(1, width / USUAL_SIDE, height / USUAL_SIDE);
}

function bevelledBox(width: number, height: number, depth: number, bevel: number): BufferGeometry {
  const [x, y] = [width / 2, depth / 2];
  const outline = new Shape().moveTo(x, y).lineTo(-x, y).lineTo(-x, -y).lineTo(x, -y);
  return extrude(outline, { height, bevel, bevelSegments: Math.sign(bevel) });
}

const block = shared(bevelledBox);
const square = shared(() => new PlaneGeometry());

/**
 * Lines a rectangle with pieces about `spacing` apart. Each is made along x, facing the middle at +z, and is given
 * the length that it has to fill.
 */
function lining(
  width: number,
  depth: number,
  spacing: number,
  make: (length: number) => Piece,
  sides = EVERY_SIDE,
): Piece[] {
  return [0, 1, 2, 3].filter(sides).flatMap((side) => {
    const [along, away] = side % 2 === 0 ? [width, depth] : [depth, width];
    const count = Math.max(1, Math.round(along / spacing));
    return Array.from({ length: count }, (_, index) =>
      make(along / count)
        .translate(((index + 0.5) / count - 0.5) * along, 0, -away / 2)
        .rotateY((side * Math.PI) / 2),
    );
  });
}

function atCorners(width: number, depth: number, make: () => Piece): Piece[] {
  return [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((z) => make().translate(x * width, 0, z * depth)));
}

function lanternPier(theme: Theme): Piece {
  const iron = 0x3c3a40;
  return group([
    solid(block(0.74, 0.72, 0.74, 0.04), theme.brick),
    solid(block(0.9, 0.16, 0.9, 0.04), theme.stone).translate(0, 0.72, 0),
    solid(lathe(10, 0.28, 0.88, 0.24, 0.94, 0.12, 1), iron),
    ball(0.24, { color: 0xffc76b, glow: 0.7 }, 10).translate(0, 1.19, 0),
    solid(lathe(8, 0.11, 1.39, 0.04, 1.46, 0, 1.56), iron),
  ]);
}

/** Two courses of brick under a stone coping, round a lawn of this size. `stretch` lengthens the stones of a large one. */
export function wallModel(
  width: number,
  depth: number,
  stretch: number,
  random: Random,
  theme = GARDEN,
  sides = EVERY_SIDE,
): Piece {
  const outerWidth = width + WALL_THICKNESS;
  const outerDepth = depth + WALL_THICKNESS;
  // Their lengths depend on the level, so they are not kept for the page.
  const stone = shared(bevelledBox);
  const course = (y: number, spacing: number, make: (length: number) => Piece): Piece[] =>
    lining(outerWidth, outerDepth, spacing * stretch, (length) => make(length - 0.02).translate(0, y, 0), sides);
  // Only its two long faces show.
  const brick = (length: number): Piece => {
    const color = varied(theme.brick, random, 0.07);
    const side = (yaw: number): Piece =>
      solid(square(), { color })
        .scale(length + 0.02, 0.16, 1)
        .translate(0, 0.08, WALL_THICKNESS / 2 - 0.05)
        .rotateY(yaw);
    return group([side(0), side(Math.PI)]);
  };
  const coping = course(0.32, 1.25, (length) =>
    solid(stone(length + 0.02, 0.13, WALL_THICKNESS, 0.05), { color: varied(theme.stone, random, 0.07) }),
  );
  const piers = atCorners(outerWidth + 0.2, outerDepth + 0.2, () => lanternPier(theme));
  return group([...course(0, 0.85, brick), ...course(0.16, 0.7, brick), ...coping, ...piers]);
}

function bench(): Piece {
  const slat = (y: number, z: number, tilt: number): Piece =>
    solid(block(2.3, 0.07, 0.2, 0.02), WOOD)
      .rotateX(tilt)
      .translate(0, y, z);
  const legs = [-0.95, 0.95].map((x) => solid(block(0.14, 0.46, 0.66, 0.04), 0x39403c).translate(x, 0, 0));
  return group([
    ...legs,
    ...[-0.22, 0, 0.22].map((z) => slat(0.46, z, 0)),
    slat(0.7, -0.4, 1.3),
    slat(0.95, -0.47, 1.3),
  ]);
}

function fountain(): Piece {
  const water = 0x48b0d8;
  return group([
    solid(lathe(20, 1.5, 0, 1.5, 0.36, 1.44, 0.42, 1.28, 0.42, 1.22, 0.36, 1.22, 0.2), 0xb9ae98),
    solid(lathe(20, 1.25, 0.28, 0, 0.28), water),
    solid(lathe(14, 0.3, 0.2, 0.15, 0.5, 0.2, 0.85, 0.66, 1.08, 0.66, 1.15, 0.56, 1.15, 0.54, 1.05), 0xb9ae98),
    solid(lathe(14, 0.57, 1.1, 0.1, 1.1, 0.05, 1.4, 0.1, 1.55, 0, 1.64), water),
  ]);
}

/** Trees stand behind and beside the garden, and only low things in front, so that nothing hides the lawn. */
function grounds(width: number, depth: number, random: Random, theme: Theme): Piece[] {
  const pieces: Piece[] = [];
  const put = (piece: Piece, x: number, z: number): void => {
    pieces.push(piece.translate(x + randomBetween(random, -0.4, 0.4), 0, z + randomBetween(random, -0.4, 0.4)));
  };
  for (let x = -width / 2; x <= width / 2; x += 4) {
    put(theme.tree(random), x, -depth / 2 - 2);
    put(theme.bush(random, 0.72, 0), x + 1.7, -depth / 2 - 0.9);
    put(theme.bush(random, 0.72, 6), x, depth / 2 + 1.3);
  }
  for (const side of [-1, 1]) {
    const x = (beyond: number): number => side * (width / 2 + beyond);
    pieces.push(
      side < 0
        ? bench()
            .rotateY(Math.PI / 2)
            .translate(x(0.6), 0, -1)
        : fountain().translate(x(1.7), 0, -1),
    );
    for (const z of [-3.6, 1.6]) pieces.push(theme.ornament(random).translate(x(0.7), 0, z));
    put(toadstools(random), x(1.4), 3.8);
    put(toadstools(random), x(1.6), -5.8);
    for (let z = -depth / 2 - 1; z < depth / 2; z += 5) {
      put(theme.tree(random), x(4.8), z);
      put(theme.bush(random, 0.75, 0), x(3.8), z + 2.1);
    }
  }
  return pieces;
}

/** Long grass where the mower cannot reach, and daisies too small to be taken for anything that matters. */
export function weedsModel(width: number, depth: number, random: Random, theme: Theme, sides: Sides): Piece {
  const within = (side: number): number => randomBetween(random, -0.47, 0.47) * side;
  const daisies = Array.from({ length: Math.ceil((width * depth) / 16) }, () => {
    const clump = [0.075, 0.06, 0.05].map((radius, index) =>
      blossom(radius, theme.weeds[1])
        .translate(0.13, 0.01, 0)
        .rotateY(index * 2 + within(2)),
    );
    return group(clump).translate(within(width), 0, within(depth));
  });
  return group([
    ...daisies,
    ...lining(width, depth, 0.6, (length) => tuft(random, theme.weeds[0]).translate(within(length), 0, 0.08), sides),
  ]);
}

/** All that lies outside a wall of this size: flower beds, a flagged path, and the grounds beyond. */
export function dressingModel(width: number, depth: number, random: Random, theme = GARDEN): Piece {
  const plants = lining(width + BED_WIDTH, depth + BED_WIDTH, 0.85, () =>
    theme.bedding(random).translate(0, 0, randomBetween(random, -0.22, 0.22)),
  );
  const pathWidth = width + 2 * BED_WIDTH + PATH_WIDTH;
  const pathDepth = depth + 2 * BED_WIDTH + PATH_WIDTH;
  const stone = shared(bevelledBox);
  const flag = (length: number): Piece => {
    const skew = randomBetween(random, -0.06, 0.06);
    const color = varied(theme.flag, random, 0.035);
    return solid(stone(length - 0.14, 0.08, PATH_WIDTH - 0.2, 0), { color }).rotateY(skew);
  };
  const soil = lining(width + BED_WIDTH, depth + BED_WIDTH, Infinity, (length) =>
    solid(new PlaneGeometry(length + BED_WIDTH, BED_WIDTH).rotateX(-Math.PI / 2), theme.soil).translate(0, 0.035, 0),
  );
  return group([
    ...soil,
    ...plants,
    ...lining(pathWidth - PATH_WIDTH, pathDepth - PATH_WIDTH, 1.2, (length) =>
      flag(length).translate(0, 0, -PATH_WIDTH / 2),
    ),
    ...atCorners(pathWidth, pathDepth, () => flag(PATH_WIDTH)),
    ...grounds(pathWidth + PATH_WIDTH, pathDepth + PATH_WIDTH, random, theme),
  ]);
}
