import { Matrix4, PlaneGeometry, type BufferGeometry } from 'three';
import { bothSides, merge, paint, type Paint } from '../../../sdk';
import { FIGHTER_LIGHT } from '../colors';
import { BOTTOM_Z, FAR_Z, HALF_WIDTH, NEAR_Z } from '../field';
import { DECK_Y } from './deck';
import { armour, drum, lamp, rectangle } from './ship-parts';

const FRAME: Paint = { color: 0x1c2238 };
const PLATING: Paint = { color: 0x66749c };
const RAIL_X = HALF_WIDTH + 0.95;
const RAIL_SECTIONS = 7;
const ENEMY_LIGHT = 0xff4a8a;

function block(width: number, length: number, height: number, how: Paint): BufferGeometry {
  return armour(rectangle(0, 0, width, length), height, how);
}

/** A level rectangle. */
function strip(width: number, length: number, how: Paint): BufferGeometry {
  return paint(new PlaneGeometry(width, length).rotateX(-Math.PI / 2), how);
}

/** An armoured beam along z, with a light let into its top. */
function girder(length: number, light: number): BufferGeometry {
  return merge([
    strip(0.26, length - 1.3, lamp(light, 0.35)).translate(0, 0.58, 0),
    strip(0.5, length - 1, FRAME).translate(0, 0.565, 0),
    block(1.05, length - 0.3, 0.55, PLATING),
    block(0.7, 0.6, 0.3, FRAME).translate(0, 0, length / 2),
    strip(0.2, 0.16, lamp(0xffb24a, 0.5)).translate(0, 0.32, length / 2),
  ]);
}

function tower(light: number): BufferGeometry {
  return merge([
    drum(0.16, 0.36, 0.3, 8, lamp(light, 0.5)).translate(0, 1.05, 0),
    drum(0.48, 0.6, 0.22, 8, FRAME).translate(0, 0.85, 0),
    drum(0.68, 0.68, 0.1, 8, lamp(light, 0.3)).translate(0, 0.75, 0),
    drum(0.78, 1.05, 0.75, 8, PLATING),
    drum(1.05, 0.2, 2.4, 8, PLATING).translate(0, -2.4, 0),
  ]);
}

function solarWing(side: number): BufferGeometry {
  const cells = Array.from({ length: 24 }, (_, at) =>
    strip(0.6, 0.6, { color: at % 5 ? 0x1a3aa0 : 0x2c58cc }).translate(
      side * (1.5 + (at >> 2) * 0.7),
      0.12,
      [-1.2, -0.5, 0.5, 1.2][at % 4]!,
    ),
  );
  return merge([
    ...cells,
    block(5.6, 0.24, 0.24, PLATING).translate(side * 2.8, 0, 0),
    ...bothSides((row) => block(4.4, 1.55, 0.1, PLATING).translate(side * 3.25, 0, row * 0.85)),
  ])
    .rotateX(0.2)
    .rotateZ(side * -0.2);
}

/** They slant in towards the middle, behind the line that must not be crossed. */
function hazardStripes(): BufferGeometry[] {
  return bothSides((side) => {
    const stripe = strip(0.36, 0.42, { color: 0x6e1c38 }).applyMatrix4(new Matrix4().makeShear(0, 0, 0, 0, side, 0));
    return Array.from({ length: 16 }, (_, at) =>
      stripe.clone().translate(side * (0.5 + 0.82 * at), 0.02, BOTTOM_Z + 0.4),
    );
  });
}

/** The outpost that the fighter defends: two rails, open towards the enemy, and a wall at the bottom. */
export function stationModel(): BufferGeometry {
  const length = (NEAR_Z - FAR_Z) / RAIL_SECTIONS;
  const span = RAIL_X / 4;
  const wall = girder(span, FIGHTER_LIGHT).rotateY(Math.PI / 2);
  const rail = girder(length, 0x3c8cff);
  const pieces = bothSides((side) => [
    tower(ENEMY_LIGHT).translate(side * RAIL_X, 0, FAR_Z),
    tower(FIGHTER_LIGHT).translate(side * RAIL_X, 0, NEAR_Z + 0.4),
    ...Array.from({ length: RAIL_SECTIONS }, (_, index) =>
      rail.clone().translate(side * RAIL_X, 0, FAR_Z + (index + 0.5) * length),
    ),
    ...[0.5, 1.5, 2.5, 3.5].map((index) => wall.clone().translate(side * index * span, -0.15, NEAR_Z + 0.4)),
    solarWing(side).translate(side * RAIL_X, -0.2, FAR_Z + 4.5 * length),
  ]);
  return merge([
    ...hazardStripes(),
    strip(2 * RAIL_X, 0.1, lamp(0x8a3cc8, 0)).translate(0, 0.05, FAR_Z),
    ...pieces,
  ]).translate(0, DECK_Y, 0);
}
