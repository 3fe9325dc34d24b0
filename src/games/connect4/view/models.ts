import {
  CircleGeometry,
  CylinderGeometry,
  LatheGeometry,
  MathUtils,
  PlaneGeometry,
  RingGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { extrude, merge, roundedRectangle } from '../../../stage/shapes';
import type { Side } from '../board';
import { BASE_HEIGHT, BASE_REACH, dishCentre, GRID_REACH, HOME_YAW, MARBLE_RADIUS, RING_RADIUS } from './layout';

const FLAT = -Math.PI / 2;
const TABLE_RADIUS = 9.9;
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
  return new SphereGeometry(MARBLE_RADIUS, 22, 13);
}

export function ringModel(): BufferGeometry {
  return new TorusGeometry(RING_RADIUS, 0.03, 5, 22).rotateX(FLAT);
}

/** Of radius 1, from the origin up to y = 1. */
export function rodModel(): BufferGeometry {
  return new CylinderGeometry(1, 1, 1, 8, 1, true).translate(0, 0.5, 0);
}

/** A flat band of outer radius 1. */
export function haloModel(): BufferGeometry {
  return new RingGeometry(0.86, 1, 32).rotateX(FLAT);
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

function dishModel(side: Side): BufferGeometry {
  const { x, z } = dishCentre(side);
  const profile = [
    [1.75, 0],
    [1.98, 0.08],
    [2.16, 0.28],
    [2.22, 0.48],
    [2.19, 0.55],
    [2.11, 0.56],
    [2.04, 0.49],
    [1.96, 0.28],
    [1.75, DISH_FLOOR],
    [0, DISH_FLOOR],
  ] as const;
  return lathe(profile, 40).translate(x, 0, z);
}

/** Maps the grain as if every piece were cut from one plank. */
function withGrain(model: BufferGeometry): BufferGeometry {
  const position = model.getAttribute('position');
  const uv = model.getAttribute('uv');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const across = (position.getZ(vertex) + 2.5 * position.getY(vertex)) / 7;
    uv.setXY(vertex, position.getX(vertex) / 9, 0.5 + across);
  }
  return model;
}

/** The stepped base, the two dishes and the rim of the table. */
export function woodworkModel(): BufferGeometry {
  const step = (reach: number, height: number): BufferGeometry =>
    extrude(roundedRectangle(2 * reach, 2 * reach, 0.55), { height, bevel: 0.08, bevelSegments: 3, curveSegments: 6 });
  const edge = [
    [0.3, -0.7],
    [0.62, -0.45],
    [0.7, -0.15],
    [0.62, 0.02],
    [0.45, 0.07],
    [0.06, 0.07],
    [0, 0],
  ] as const;
  const tableRim = lathe(
    edge.map(([out, y]) => [TABLE_RADIUS + out, y] as const),
    96,
  );
  return withGrain(
    merge([step(BASE_REACH + 0.18, 0.2), step(BASE_REACH, BASE_HEIGHT), dishModel(0), dishModel(1), tableRim]),
  );
}

export function tableModel(): BufferGeometry {
  return new CircleGeometry(TABLE_RADIUS + 0.02, 96).rotateX(FLAT);
}

/** A drum round the set, seen from inside. Its picture repeats four times, once squarely behind the default view. */
export function curtainModel(): BufferGeometry {
  const drum = new CylinderGeometry(22, 22, 34, 48, 1, true).translate(0, -4, 0);
  const uv = drum.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setX(vertex, uv.getX(vertex) * 4 + 0.5);
  return drum.rotateY(MathUtils.degToRad(HOME_YAW));
}

/** Where a side's 32 marbles lie in its dish, close packed in three layers, in the order in which they are taken. */
export function dishSlots(side: Side): Vector3[] {
  const centre = dishCentre(side);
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
  return slots.map((slot) => slot.add(new Vector3(centre.x, DISH_FLOOR + MARBLE_RADIUS, centre.z)));
}
