import {
  CircleGeometry,
  CylinderGeometry,
  LatheGeometry,
  PlaneGeometry,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { extrude, merge, paint, roundedRectangle, type Part } from '../../../sdk';
import { BASE_HEIGHT, BASE_REACH, GRID_REACH, MARBLE_RADIUS, RING_RADIUS } from './layout';
import { LEATHER_SHARE } from './textures';

const FLAT = -Math.PI / 2;
const TABLE_RADIUS = 10.6;
const DISH_FLOOR = 0.14;
/** A post stands where a frame's rounded corner passes. */
export const POST_REACH = GRID_REACH - 0.12;

function lathe(profile: readonly (readonly [radius: number, y: number])[], segments: number): BufferGeometry {
  return new LatheGeometry(
    profile.map(([radius, y]) => new Vector2(radius, y)),
    segments,
  );
}

export function marbleModel(): BufferGeometry {
  return new SphereGeometry(MARBLE_RADIUS, 22, 12);
}

export function ringModel(): BufferGeometry {
  return new TorusGeometry(RING_RADIUS, 0.028, 4, 24).rotateX(FLAT);
}

/** Of radius 1, from the origin up to y = 1. */
export function rodModel(): BufferGeometry {
  return new CylinderGeometry(1, 1, 1, 6, 1, true).translate(0, 0.5, 0);
}

/** The rim of one grid, with a turned collar for each post. */
export function frameModel(): BufferGeometry {
  const rim = roundedRectangle(2 * GRID_REACH + 0.08, 2 * GRID_REACH + 0.08, 0.44);
  rim.holes.push(roundedRectangle(2 * GRID_REACH - 0.08, 2 * GRID_REACH - 0.08, 0.36));
  const collars = [-POST_REACH, POST_REACH].flatMap((x) =>
    [-POST_REACH, POST_REACH].map((z) => new SphereGeometry(0.105, 10, 6).translate(x, 0, z)),
  );
  return merge([extrude(rim, { height: 0.08, bevel: 0.022 }).translate(0, -0.04, 0), ...collars]);
}

export function paneModel(): BufferGeometry {
  return new PlaneGeometry(2 * POST_REACH + 0.14, 2 * POST_REACH + 0.14).rotateX(FLAT);
}

export function dishModel(): BufferGeometry {
  const profile = [
    [1.75, 0],
    [1.98, 0.08],
    [2.16, 0.28],
    [2.22, 0.48],
    [2.19, 0.55],
    [2.11, 0.56],
    [2.04, 0.49],
    [1.99, 0.28],
    [1.8, DISH_FLOOR],
    [0, DISH_FLOOR],
  ] as const;
  return withGrain(lathe(profile, 40));
}

/** Maps the grain as if every piece were cut from one plank. */
function withGrain(model: BufferGeometry): BufferGeometry {
  const position = model.getAttribute('position');
  const uv = model.getAttribute('uv');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const across = (position.getZ(vertex) - 2.5 * position.getY(vertex)) / 7;
    uv.setXY(vertex, position.getX(vertex) / 9, 0.5 + across);
  }
  return model;
}

/** A stepped plinth, inlaid with dark wood for the lowest marbles to stand out against. */
export function baseModel(): BufferGeometry {
  const slab = (reach: number, height: number, bevel: number): BufferGeometry =>
    extrude(roundedRectangle(2 * reach, 2 * reach, 0.5), { height, bevel, curveSegments: 5 });
  const inlay = paint(slab(GRID_REACH + 0.02, BASE_HEIGHT + 0.015, 0.01), '#36557d');
  return withGrain(merge([slab(BASE_REACH + 0.1, 0.2, 0.06), slab(BASE_REACH, BASE_HEIGHT, 0.09), inlay]));
}

/** A round top with a raised rim, mapped from above. */
export function tableModel(): BufferGeometry {
  const leatherRadius = TABLE_RADIUS * LEATHER_SHARE;
  const rim = lathe(
    [
      [TABLE_RADIUS - 0.4, -0.7],
      [TABLE_RADIUS - 0.08, -0.45],
      [TABLE_RADIUS, -0.15],
      [TABLE_RADIUS - 0.08, 0.02],
      [TABLE_RADIUS - 0.25, 0.07],
      [leatherRadius + 0.06, 0.07],
      [leatherRadius, 0],
    ],
    96,
  );
  const table = merge([
    paint(rim, { color: 0xffffff, polish: 0.5 }),
    new CircleGeometry(leatherRadius + 0.02, 96).rotateX(FLAT),
  ]);
  const position = table.getAttribute('position');
  const uv = table.getAttribute('uv');
  const across = (offset: number): number => 0.5 + offset / (2 * TABLE_RADIUS);
  for (let vertex = 0; vertex < uv.count; vertex++) {
    uv.setXY(vertex, across(position.getX(vertex)), across(position.getZ(vertex)));
  }
  return table;
}

/** A drum round the set, seen from inside. Its picture repeats four times, once squarely towards -z. */
export function curtainModel(): BufferGeometry {
  const drum = new CylinderGeometry(22, 22, 34, 48, 1, true).translate(0, -4, 0);
  const uv = drum.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setX(vertex, uv.getX(vertex) * 4 + 0.5);
  return drum;
}

/** Where a side's 32 marbles lie in its dish, close packed in three layers, in the order in which they are taken. */
export function dishSlots(): Vector3[] {
  const pitch = 2 * MARBLE_RADIUS;
  const slots = [1, 12, 19].flatMap((count, fromTop) => {
    const layer = 2 - fromTop;
    const spots: Vector3[] = [];
    for (let row = -3; row <= 3; row++) {
      for (let place = -4; place <= 4; place++) {
        const z = (row + (layer % 2) * (2 / 3)) * Math.sqrt(0.75);
        spots.push(new Vector3(place + row / 2, layer * Math.sqrt(2 / 3), z).multiplyScalar(pitch));
      }
    }
    return spots
      .toSorted((a, b) => a.lengthSq() - b.lengthSq())
      .slice(0, count)
      .toReversed();
  });
  return slots.map((slot) => slot.add(new Vector3(0, DISH_FLOOR + MARBLE_RADIUS, 0)));
}

/** Places a copy of `rodModel` between two points. */
export function placeRod(rods: Part, from: Vector3, to: Vector3, radius: number): Part {
  const heading = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), to.clone().sub(from).normalize());
  return rods.place(from.x, from.y, from.z).orient(heading).scale(radius, from.distanceTo(to), radius);
}
