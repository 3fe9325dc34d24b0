/** The inside of the fighter, round the pilot's eye at the origin, looking along -z. */
import { Quaternion, Vector3, type BufferGeometry } from 'three';
import { bothSides, merge, type Paint } from '../../../sdk';
import { FIGHTER_LIGHT } from '../colors';
import { fuselage, lacquer, lamp, panel, rectangle, type Corner } from './ship-parts';

/** The middle and the size of the right-hand screen. The left-hand one mirrors it. */
export const SCREEN = { x: 0.53, y: -0.365, z: -0.97, width: 0.25, height: 0.19 };

const FRAME: Paint = { color: 0x2b3350, polish: 0.4, metal: 0.2 };
const TRIM: Paint = { color: 0x66749a, polish: 0.5, metal: 0.3 };
const GLASS: Paint = { color: 0x020610 };
const PEARL = lacquer(0xaab4c8);
const COBALT = lacquer(0x1763e8);
/** Plates are cut this many times too large, since the bevels of `panel` suit whole ships. */
const ENLARGEMENT = 10;

type Spot = readonly [x: number, y: number, z: number];

/** A bevelled plate that faces the pilot, from an outline in x and y. */
function plate(corners: readonly Corner[], z: number, how: Paint, side = 1): BufferGeometry {
  const outline = corners.map(([x, y]): Corner => [x * ENLARGEMENT, -y * ENLARGEMENT]);
  const shrunk = 1 / ENLARGEMENT;
  return panel(outline, 0.2, how, side)
    .rotateX(Math.PI / 2)
    .scale(shrunk, shrunk, shrunk)
    .translate(0, 0, z - 0.01);
}

/** Bars from each spot to the next. */
function struts(spots: readonly Spot[], radius: number, how: Paint, side: number): BufferGeometry[] {
  const points = spots.map(([x, y, z]) => new Vector3(x * side, y, z));
  return points.slice(1).map((to, index) => {
    const from = points[index]!;
    const along = to.clone().sub(from);
    const ribs = [
      [-radius / 2, radius, radius],
      [along.length() + radius / 2, radius, radius],
    ] as const;
    const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), along.normalize());
    return fuselage(ribs, how).applyQuaternion(turn).translate(from.x, from.y, from.z);
  });
}

// prettier-ignore
export function cockpitModel(): BufferGeometry {
  const { x, y, z, width, height } = SCREEN;
  const arch: Spot[] = [[0.86, -0.34, -1.02], [0.8, 0.12, -1], [0.56, 0.45, -1], [0, 0.52, -1]];
  const sill: Spot[] = [[0, -0.5, -1], [0.26, -0.48, -1], [0.37, -0.245, -1], [0.72, -0.245, -1], [0.88, -0.33, -1], [1.15, -0.4, -0.6], [1.1, -0.45, 0.6]];
  const lit = (spots: Spot[], inwards: number, down: number): Spot[] => spots.map(([a, b, c]) => [a * inwards, b + down, c + 0.02]);
  return merge([
    fuselage([[-1, 1.3, 0.02], [0.65, 1.3, 0.02]], FRAME).translate(0, -1.3, 0),
    fuselage([[-2, 0.02, 0.015], [-1.55, 0.1, 0.05], [-1.05, 0.27, 0.09]], PEARL).rotateX(-0.2).translate(0, -0.37, 0),
    fuselage([[-1.9, 0.008, 0.012], [-1.55, 0.025, 0.056], [-1.05, 0.06, 0.096]], COBALT).rotateX(-0.2).translate(0, -0.365, 0),
    ...bothSides((side) => [
      ...struts(arch, 0.017, FRAME, side),
      ...struts(lit(arch, 0.968, -0.014), 0.0025, lamp(FIGHTER_LIGHT, 0.25), side),
      ...struts([arch[2]!, [0.6, 0.62, -0.3], [0.6, 0.55, 0.6]], 0.016, FRAME, side),
      ...struts([arch[1]!, [1.12, 0.2, -0.5], [1.1, 0.1, 0.6]], 0.011, FRAME, side),
      ...struts([[1.1, -0.45, 0.6], [1.1, 0.1, 0.6], [0.6, 0.55, 0.6], [0, 0.62, 0.6]], 0.03, FRAME, side),
      fuselage([[-1, 0.05, 0.42], [-0.6, 0.05, 0.45], [0.65, 0.05, 0.45]], FRAME).translate(side * 1.16, -0.87, 0),
      plate([[0, -0.1], [0.5, -0.15], [1.12, -0.45], [1.12, -1.3], [0, -1.3]], 0.62, FRAME, side),
      ...struts(sill, 0.014, TRIM, side),
      plate([[0, -0.5], [0.26, -0.48], [0.37, -0.245], [0.72, -0.245], [0.88, -0.33], [1.9, -0.66], [1.9, -1.3], [0, -1.3]], -1, FRAME, side),
      plate(rectangle(x, y, width + 0.03, height + 0.03), z - 0.008, TRIM, side),
      plate(rectangle(x, y, width + 0.008, height + 0.008), z - 0.002, GLASS, side),
      plate([[0.7, -0.29], [0.84, -0.365], [0.84, -0.47], [0.7, -0.47]], -0.985, COBALT, side),
      ...[0xffb24a, 0x4cf05c, FIGHTER_LIGHT].map((color, at) => plate(rectangle(0.73 + at * 0.038, -0.42, 0.022, 0.03), -0.975, lamp(color, 0.2), side)),
      ...[0, 1, 2].map((at) => plate(rectangle(0.34 - at * 0.006, -0.43 - at * 0.026, 0.04 + at * 0.012, 0.014), -0.99, GLASS, side)),
      plate(rectangle(0.1, -0.53, 0.16, 0.013), -0.99, lamp(FIGHTER_LIGHT, 0.2), side),
    ]),
  ]);
}
