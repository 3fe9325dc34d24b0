import type { BufferGeometry } from 'three';
import { bothSides, merge, type Paint } from '../../../sdk';
import { FIGHTER_LIGHT } from '../colors';
import { FAR_Z, HALF_WIDTH, NEAR_Z } from '../field';
import { dome, fuselage, glass, lamp, panel, rectangle, rod } from './ship-parts';

export const DECK_Y = -0.75;

const FRAME: Paint = { color: 0x262d44, polish: 0.55, metal: 0.3 };
const ARMOUR: Paint = { color: 0x5b6788, polish: 0.6, metal: 0.35 };
const SOLAR_CELL: Paint = { color: 0x142a78, polish: 0.75, metal: 0.3, glow: 0.05 };
const RAIL_X = HALF_WIDTH + 0.85;
const RAIL_SECTIONS = 7;

function slab(halfWidth: number, halfLength: number, thickness: number, how: Paint): BufferGeometry {
  return panel(rectangle(0, 0, 2 * halfWidth, 2 * halfLength), thickness, how);
}

/** An armoured beam along z, lit along the side that faces `inwards`. */
// prettier-ignore
function girder(length: number, inwards: number, light: number): BufferGeometry {
  const end = length / 2;
  return merge([
    fuselage([[-end, 0.26, 0.22], [end, 0.26, 0.22]], FRAME),
    fuselage([[-end + 0.2, 0.3, 0.24], [-end + 0.45, 0.46, 0.36], [end - 0.45, 0.46, 0.36], [end - 0.2, 0.3, 0.24]], ARMOUR),
    slab(0.13, end - 0.9, 0.08, FRAME).translate(0, 0.37, 0),
    slab(0.05, end - 0.6, 0.08, lamp(light, 0.55)).translate(inwards * 0.42, 0.22, 0),
    dome(0.08, 0.08, 0.08, lamp(0xffb24a, 0.7)).translate(0, 0.22, end),
  ]);
}

// prettier-ignore
function tower(light: number): BufferGeometry {
  return merge([
    fuselage([[-2.2, 0.15, 0.15], [-0.9, 0.6, 0.6], [-0.5, 0.95, 0.95], [0.2, 0.95, 0.95], [0.45, 0.72, 0.72]], ARMOUR).rotateX(-Math.PI / 2),
    rod(0.45, 0.52, 0.58, 0.55, lamp(light, 0.45)).rotateX(-Math.PI / 2),
    rod(0.5, 0.68, 0.5, 0.42, FRAME).rotateX(-Math.PI / 2),
    dome(0.3, 0.28, 0.3, glass(light, 0.5)).translate(0, 0.68, 0),
  ]);
}

function solarWing(side: number): BufferGeometry {
  const cells = bothSides((half) => slab(0.44, 0.32, 0.06, SOLAR_CELL).translate(0, 0.04, half * 0.34));
  const tile = merge([slab(0.5, 0.72, 0.08, ARMOUR), ...cells]);
  const tiles = [0, 1, 2, 3].flatMap((column) =>
    bothSides((row) => tile.clone().translate(side * (1.5 + column * 1.1), 0, row * 0.86)),
  );
  return merge([slab(2.7, 0.09, 0.18, ARMOUR).translate(side * 2.7, 0, 0), ...tiles])
    .rotateX(0.2)
    .rotateZ(side * -0.2);
}

/** The pieces of the outpost that the fighter defends: two rails, open towards the enemy, and a wall at the bottom. */
export function stationPieces(): BufferGeometry[] {
  const length = (NEAR_Z - FAR_Z) / RAIL_SECTIONS;
  const span = RAIL_X / 4;
  const wall = girder(span, 1, FIGHTER_LIGHT).rotateY(Math.PI / 2);
  return bothSides((side) => {
    const rail = girder(length, -side, 0x3c8cff);
    return [
      ...Array.from({ length: RAIL_SECTIONS }, (_, index) =>
        rail.clone().translate(side * RAIL_X, DECK_Y, FAR_Z + (index + 0.5) * length),
      ),
      ...[0.5, 1.5, 2.5, 3.5].map((index) => wall.clone().translate(side * index * span, DECK_Y, NEAR_Z + 0.4)),
      tower(0xff4a8a).translate(side * RAIL_X, DECK_Y, FAR_Z),
      tower(FIGHTER_LIGHT).translate(side * RAIL_X, DECK_Y, NEAR_Z + 0.4),
      solarWing(side).translate(side * RAIL_X, DECK_Y - 0.1, FAR_Z + 4.5 * length),
    ];
  });
}
