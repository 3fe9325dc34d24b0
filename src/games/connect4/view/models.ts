import {
  CircleGeometry,
  Color,
  CylinderGeometry,
  LatheGeometry,
  PlaneGeometry,
  Quaternion,
  RingGeometry,
  SphereGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { extrude, merge, paint, pierced, remembered, roundedRectangle, type Part } from '../../../sdk';
import { BASE_HEIGHT, MARBLE_RADIUS, RIM_WIDTH, SPARE_SIZE } from './layout';

const FLAT = -Math.PI / 2;
const DISH_FLOOR = 0.14;
/** Of the model, which is stretched to the trays. */
export const BASE_SIDE = 9;

type Profile = readonly (readonly [radius: number, y: number, ...rest: unknown[]])[];

export function lathe(profile: Profile, segments: number): BufferGeometry {
  return new LatheGeometry(
    profile.map(([radius, y]) => new Vector2(radius, y)),
    segments,
  );
}

/** Paints each vertex in the colour that `shade` sets for its place. */
export function shaded(source: BufferGeometry, shade: (color: Color, place: Vector3) => void): BufferGeometry {
  const model = paint(source, 0xffffff);
  const [positions, colors] = [model.getAttribute('position'), model.getAttribute('color')];
  const [color, place] = [new Color(), new Vector3()];
  for (let vertex = 0; vertex < positions.count; vertex++) {
    shade(color, place.fromBufferAttribute(positions, vertex));
    colors.setXYZ(vertex, color.r, color.g, color.b);
  }
  return model;
}

export function marbleModel(): BufferGeometry {
  return new SphereGeometry(MARBLE_RADIUS, 22, 12);
}

/** The brass lip of the socket that a marble sits in. */
export function ringModel(): BufferGeometry {
  // prettier-ignore
  return lathe([[0.67, 0], [0.62, 0.07], [0.56, 0.01]], 18);
}

/** A square of side 1, black at the bottom of its socket and a little darker towards its edges. */
export function tileModel(): BufferGeometry {
  const tile = new RingGeometry(0.16, 0.5, 8, 2).rotateX(FLAT);
  const position = tile.getAttribute('position');
  // The outer ring of nine vertices is pushed out to the square, and the middle one most of the way.
  for (let vertex = 9; vertex < position.count; vertex++) {
    const [x, z] = [position.getX(vertex), position.getZ(vertex)];
    const stretch = vertex < 18 ? 1.22 : 0.5 / Math.max(Math.abs(x), Math.abs(z));
    position.setXYZ(vertex, x * stretch, 0, z * stretch);
  }
  const socket = new CircleGeometry(0.16, 8).rotateX(FLAT);
  return shaded(merge([tile, socket]), (color, place) =>
    color.setScalar(place.length() < 0.2 ? 0 : place.length() < 0.45 ? 1.1 : 0.8),
  );
}

/** Of radius 1, from the origin up to y = 1. */
export function rodModel(): BufferGeometry {
  return new CylinderGeometry(1, 1, 1, 6, 1, true).translate(0, 0.5, 0);
}

/** As `rodModel`, but round enough to catch the light. */
export function postModel(): BufferGeometry {
  return new CylinderGeometry(1, 1, 1, 12, 1, true).translate(0, 0.5, 0);
}

/** One side of a tray's rim, from z = -1 to 1. */
export function rimModel(): BufferGeometry {
  return new CylinderGeometry(0.55 * RIM_WIDTH, 0.55 * RIM_WIDTH, 2, 10, 1, true).rotateX(FLAT).translate(0, -0.04, 0);
}

/** The turned joint at a tray's corner. */
export function collarModel(): BufferGeometry {
  // prettier-ignore
  return lathe([[0, -0.26], [0.17, -0.22], [0.23, -0.1], [0.23, 0.03], [0.17, 0.15], [0, 0.2]], 12);
}

/** From -1 to 1, lying flat. */
export function shadowModel(): BufferGeometry {
  return new PlaneGeometry(2, 2).rotateX(FLAT);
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
  return withGrain(lathe(profile, 24).scale(0.82, 1, 0.82));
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

/** A stepped plinth, hollow under the lowest tray. */
export const baseModel = remembered((): BufferGeometry => {
  const slab = (side: number, height: number, bevel: number): BufferGeometry =>
    extrude(pierced(roundedRectangle(side, side, 0.3), roundedRectangle(7, 7, 0.1)), {
      height,
      bevel,
      curveSegments: 3,
    });
  return withGrain(merge([slab(BASE_SIDE + 0.15, 0.16, 0.05), slab(BASE_SIDE, BASE_HEIGHT, 0.09)]));
});

/** Where a side's 32 marbles lie in its dish, close packed in three layers, in the order in which they are taken. */
export function dishSlots(): Vector3[] {
  const pitch = 2 * MARBLE_RADIUS * SPARE_SIZE;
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
  return slots.map((slot) => slot.add(new Vector3(0, DISH_FLOOR + pitch / 2, 0)));
}

/** Places a copy of `rodModel` between two points. */
export function placeRod(rods: Part, from: Vector3, to: Vector3, radius: number): Part {
  const heading = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), to.clone().sub(from).normalize());
  return rods.place(from.x, from.y, from.z).orient(heading).scale(radius, from.distanceTo(to), radius);
}
