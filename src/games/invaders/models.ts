/**
 * The ships and their weapons, as plain geometries with vertex colours, which work in any three.js scene:
 * `new Mesh(fighterModel(), new MeshStandardMaterial({ vertexColors: true, wireframe }))`.
 * Each is centred on the origin. The fighter points to -z, and the enemies to +z.
 */
import { ConeGeometry, CylinderGeometry, IcosahedronGeometry, type BufferGeometry } from 'three';
import { bothSides, merge, paint, type Paint } from '../../sdk';
import { BOMB_RED, ENEMY_COLORS, FIGHTER_LIGHT, HULL_COLORS, SHIELD_TEAL } from './colors';
import { PIECE_SIZE, type EnemyKind } from './field';
import { bakeLight, shade } from './view/shading';
import {
  armour,
  dome,
  fuselage,
  glass,
  GUNMETAL,
  lacquer,
  lamp,
  panel,
  rectangle,
  rod,
  STEEL,
  type Corner,
} from './view/ship-parts';

/** Where a ship's exhausts are: at this z, and this far to each side. */
export const EXHAUSTS: Readonly<Record<EnemyKind | 'fighter', { x: number; z: number }>> = {
  fighter: { x: 0.2, z: 1.2 },
  warden: { x: 0.3, z: -0.78 },
  manta: { x: 0.22, z: -0.5 },
  pincer: { x: 0.24, z: -0.75 },
  dart: { x: 0.2, z: -0.58 },
};

const PEARL: Paint = { ...lacquer(HULL_COLORS[0]), glow: 0.04 };
const COBALT = lacquer(0x1763e8);
const WING_TILT = 0.46;
export const WING_ANGLES: readonly number[] = [WING_TILT, Math.PI - WING_TILT, Math.PI + WING_TILT, -WING_TILT];

/** A forward-swept wing along +x. Its two faces are alike, so the same wing fits all four places. */
// prettier-ignore
export function wingModel(): BufferGeometry {
  return merge([
    panel([[0.15, 0.1], [0.55, 0.24], [1.06, -0.22], [1.06, 0.3], [0.62, 0.95], [0.15, 0.9]], 0.08, PEARL),
    panel([[0.72, 0.16], [0.96, -0.06], [0.96, 0.38], [0.72, 0.72]], 0.11, COBALT),
    panel([[0.3, 0.42], [0.58, 0.5], [0.58, 0.8], [0.3, 0.8]], 0.11, GUNMETAL),
    fuselage([[-0.55, 0.015, 0.015], [-0.2, 0.075, 0.075], [0.3, 0.075, 0.075], [0.42, 0.04, 0.04]], lacquer(0xffa62b)).translate(1.075, 0, 0),
    rod(0.42, 0.52, 0.045, 0.03, lamp(FIGHTER_LIGHT)).translate(1.075, 0, 0),
  ]);
}

// prettier-ignore
export function fighterModel(): BufferGeometry {
  return merge([
    fuselage([[-1.02, 0.07, 0.05], [-0.4, 0.22, 0.16], [0.25, 0.32, 0.24], [0.8, 0.3, 0.22], [0.98, 0.2, 0.14]], PEARL),
    fuselage([[-1.04, 0.075, 0.06], [-0.72, 0.155, 0.12]], COBALT),
    rod(-1.2, -1, 0.03, 0.045, lamp(FIGHTER_LIGHT, 0.6)),
    dome(0.17, 0.19, 0.42, GUNMETAL).translate(0, 0.12, -0.12),
    dome(0.135, 0.2, 0.34, glass(0x1296e0, 0.25)).translate(0, 0.15, -0.15),
    fuselage([[0.22, 0.05, 0.04], [0.4, 0.1, 0.09], [0.92, 0.06, 0.07]], COBALT).translate(0, 0.21, 0),
    ...WING_ANGLES.map((angle) => wingModel().rotateZ(angle)),
    ...bothSides((side) => [
      panel([[0.1, -0.72], [0.44, -0.42], [0.44, -0.3], [0.15, -0.32]], 0.05, COBALT, side),
      rod(0.6, 1.06, 0.15, 0.18, GUNMETAL).translate(side * EXHAUSTS.fighter.x, 0, 0),
      rod(1.06, 1.16, 0.19, 0.15, STEEL).translate(side * EXHAUSTS.fighter.x, 0, 0),
      rod(1.16, 1.2, 0.12, 0.1, lamp(FIGHTER_LIGHT, 1.2)).translate(side * EXHAUSTS.fighter.x, 0, 0),
    ]),
  ]);
}

const VISOR = lacquer(0x0c0f20);
const IVORY: Paint = { color: 0xfff4e0, glow: 0.08 };

/** An enemy is a few dozen pixels wide, so it is built of broad plates that give off a little of their own colour. */
const skinOf = (kind: EnemyKind): Paint => ({ color: ENEMY_COLORS[kind], polish: 0.25, glow: 0.09 });

/** A whole outline, from its right half. */
function mirrored(half: readonly Corner[]): Corner[] {
  return [
    ...half,
    ...half
      .filter(([x]) => x > 0)
      .map(([x, z]): Corner => [-x, z])
      .reverse(),
  ];
}

/** The cockpit, at this height and z: two lit panes in a dark frame, which read as eyes. And the engines. */
// prettier-ignore
function fittings(kind: EnemyKind, y: number, z: number): BufferGeometry[] {
  const jet = EXHAUSTS[kind];
  return [
    armour(mirrored([[0.33, -0.2], [0.3, 0.08], [0, 0.22]]), 0.08, VISOR).translate(0, y, z),
    ...bothSides((side) => [
      armour([[0.05, 0.12], [0.05, -0.03], [0.27, -0.15], [0.24, 0.04]], 0.02, lamp(0xffffff, 0.3), side).translate(0, y + 0.08, z),
      armour(rectangle(jet.x, jet.z + 0.15, 0.2, 0.3), 0.12, lamp(ENEMY_COLORS[kind], 0.7), side),
    ]),
  ];
}

/** An arrowhead. */
// prettier-ignore
function dartModel(): BufferGeometry {
  const skin = skinOf('dart');
  return merge([
    ...fittings('dart', 0.26, 0.02),
    armour(mirrored([[0, -0.36], [0.42, -0.24], [0.34, 0.14], [0, 0.6]]), 0.2, skin).translate(0, 0.06, 0),
    ...bothSides((side) => armour([[0.5, -0.36], [0.72, -0.62], [0.66, -0.24], [0.48, 0]], 0.05, IVORY, side).translate(0, 0.07, 0)),
    armour(mirrored([[0, -0.3], [0.4, -0.36], [0.78, -0.72], [0.74, -0.16], [0, 0.72]]), 0.15, skin).translate(0, -0.08, 0),
  ]);
}

/** A squat shell between two claws. */
// prettier-ignore
function pincerModel(): BufferGeometry {
  const skin = skinOf('pincer');
  return merge([
    ...fittings('pincer', 0.28, -0.24),
    armour(mirrored([[0.28, -0.64], [0.52, -0.42], [0.48, -0.06], [0.2, 0.1]]), 0.36, skin).translate(0, -0.08, 0),
    ...bothSides((side) => [
      armour([[0.47, 0.34], [0.73, 0.3], [0.55, 0.62], [0.24, 0.72]], 0.06, IVORY, side).translate(0, 0.12, 0),
      armour([[0.42, -0.44], [0.66, -0.42], [0.8, -0.12], [0.8, 0.3], [0.58, 0.66], [0.2, 0.75], [0.44, 0.28]], 0.2, skin, side).translate(0, -0.08, 0),
    ]),
  ]);
}

/** A broad crescent with a sting. */
// prettier-ignore
function mantaModel(): BufferGeometry {
  const skin = skinOf('manta');
  return merge([
    ...fittings('manta', 0.26, 0.24),
    armour(mirrored([[0, -0.7], [0.13, -0.2], [0.4, 0.06], [0.36, 0.44], [0, 0.7]]), 0.28, skin).translate(0, -0.02, 0),
    ...bothSides((side) => [
      armour([[0.6, 0.12], [0.87, -0.16], [0.83, 0.14], [0.6, 0.36]], 0.05, IVORY, side).translate(0, 0.07, 0),
      armour([[0.1, -0.24], [0.56, -0.08], [0.95, -0.44], [0.92, 0.16], [0.58, 0.5], [0.1, 0.56]], 0.15, skin, side).translate(0, -0.08, 0),
    ]),
  ]);
}

/** A square gunship with a pod on each flank. */
// prettier-ignore
function wardenModel(): BufferGeometry {
  const skin = skinOf('warden');
  return merge([
    ...fittings('warden', 0.3, 0.02),
    armour(mirrored([[0.3, -0.56], [0.45, -0.36], [0.45, 0.26], [0.22, 0.5]]), 0.38, skin).translate(0, -0.08, 0),
    ...bothSides((side) => [
      armour([[0.62, 0.2], [0.86, 0.2], [0.86, 0.46], [0.74, 0.68], [0.62, 0.46]], 0.06, { color: 0xffd45a, glow: 0.1 }, side).translate(0, 0.18, 0),
      armour([[0.56, -0.52], [0.74, -0.7], [0.92, -0.52], [0.92, 0.48], [0.74, 0.78], [0.56, 0.48]], 0.26, skin, side).translate(0, -0.08, 0),
    ]),
    armour(rectangle(0, -0.14, 1.3, 0.6), 0.14, GUNMETAL).translate(0, -0.06, 0),
  ]);
}

export const ENEMY_MODELS: Readonly<Record<EnemyKind, () => BufferGeometry>> = {
  warden: wardenModel,
  manta: mantaModel,
  pincer: pincerModel,
  dart: dartModel,
};

/** An open cylinder of radius 1, from its tip at the origin back to z = 1. */
export function boltModel(): BufferGeometry {
  return paint(new CylinderGeometry(1, 1, 1, 8, 1, true).rotateX(Math.PI / 2).translate(0, 0, 0.5), 0xffffff);
}

/** A spiked mine, so that it differs from a bolt in shape as well as colour. */
export function bombModel(): BufferGeometry {
  const spike = (): BufferGeometry =>
    paint(new ConeGeometry(0.1, 0.26, 4, 1, true).translate(0, 0.25, 0), lamp(BOMB_RED, 0.45));
  return merge([
    paint(new IcosahedronGeometry(0.19), lamp(0xff7038, 0.7)),
    ...[0, 1, 2, 3].map((quarter) => spike().rotateZ((quarter * Math.PI) / 2)),
    ...[-1, 1].map((side) => spike().rotateX((side * Math.PI) / 2)),
  ]);
}

/** A column of crystal that stands on y = 0, dark at its foot. Its light is painted on. */
export function shieldPieceModel(): BufferGeometry {
  const side = PIECE_SIZE / Math.SQRT2;
  const column = merge([
    armour(rectangle(0, 0, PIECE_SIZE, PIECE_SIZE), 0.14, { color: SHIELD_TEAL }).translate(0, 0.8, 0),
    paint(
      new CylinderGeometry(side, side * 0.9, 0.8, 4, 1, true).rotateY(Math.PI / 4).translate(0, 0.4, 0),
      SHIELD_TEAL,
    ),
  ]);
  column.computeVertexNormals();
  return shade(bakeLight(column), (color, { y }) => color.multiplyScalar(0.1 + 1.5 * y ** 3));
}

/** A cone of light, from radius 1 at the origin to a dark point at z = 1. Drawn additively, it fades along its length. */
export function flameModel(): BufferGeometry {
  const flame = paint(new ConeGeometry(1, 1, 8, 1, true).rotateX(Math.PI / 2).translate(0, 0, 0.5), 0xffffff);
  const position = flame.getAttribute('position');
  const color = flame.getAttribute('color');
  for (let vertex = 0; vertex < position.count; vertex++)
    if (position.getZ(vertex) > 0.5) color.setXYZ(vertex, 0, 0, 0);
  return flame;
}
