/**
 * The ships and their weapons, as plain geometries with vertex colours, which work in any three.js scene:
 * `new Mesh(fighterModel(), new MeshStandardMaterial({ vertexColors: true, wireframe }))`.
 * Each is centred on the origin. The fighter points to -z, and the enemies to +z.
 */
import { ConeGeometry, CylinderGeometry, IcosahedronGeometry, type BufferGeometry } from 'three';
import { bothSides, merge, paint } from '../../sdk';
import { BOMB_RED, ENEMY_COLORS, FIGHTER_LIGHT, HULL_COLORS, SHIELD_TEAL } from './colors';
import { PIECE_SIZE, type EnemyKind } from './field';
import { dome, fuselage, glass, GUNMETAL, lacquer, lamp, panel, rectangle, rod, STEEL } from './view/ship-parts';

/** Where a ship's exhausts are: at this z, and this far to each side. */
export const EXHAUSTS: Readonly<Record<EnemyKind | 'fighter', { x: number; z: number }>> = {
  fighter: { x: 0.2, z: 1.2 },
  warden: { x: 0.3, z: -0.78 },
  manta: { x: 0.22, z: -0.5 },
  pincer: { x: 0.24, z: -0.75 },
  dart: { x: 0.2, z: -0.58 },
};

const PEARL = lacquer(HULL_COLORS[0]);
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

function engine(kind: EnemyKind, side: number): BufferGeometry[] {
  const { x, z } = EXHAUSTS[kind];
  return [rod(z + 0.06, z + 0.45, 0.13, 0.11, STEEL), rod(z, z + 0.06, 0.08, 0.11, lamp(ENEMY_COLORS[kind]))].map(
    (piece) => piece.translate(side * x, 0.04, 0),
  );
}

/** A light arrowhead. */
// prettier-ignore
function dartModel(): BufferGeometry {
  const skin = lacquer(ENEMY_COLORS.dart);
  return merge([
    fuselage([[-0.45, 0.14, 0.1], [-0.2, 0.26, 0.2], [0.2, 0.2, 0.16], [0.72, 0.03, 0.03]], GUNMETAL),
    dome(0.13, 0.17, 0.26, glass(0xffb020, 0.12)).translate(0, 0.13, 0.1),
    fuselage([[-0.44, 0.04, 0.1], [-0.15, 0.09, 0.07]], skin).translate(0, 0.2, 0),
    ...bothSides((side) => [
      panel([[0.1, 0.56], [0.7, -0.2], [0.72, -0.6], [0.42, -0.3], [0.16, -0.3]], 0.12, skin, side),
      panel([[0.3, 0.14], [0.56, -0.2], [0.56, -0.32], [0.3, -0.12]], 0.05, PEARL, side).translate(0, 0.07, 0),
      fuselage([[-0.72, 0.02, 0.16], [-0.4, 0.06, 0.14], [0.02, 0.02, 0.02]], GUNMETAL).translate(side * 0.72, 0.03, 0),
      dome(0.04, 0.05, 0.1, lamp(ENEMY_COLORS.dart)).translate(side * 0.72, 0.14, -0.36),
      ...engine('dart', side),
    ]),
  ]);
}

/** A squat shell between two claws. */
// prettier-ignore
function pincerModel(): BufferGeometry {
  const skin = lacquer(ENEMY_COLORS.pincer);
  return merge([
    fuselage([[-0.58, 0.24, 0.12], [-0.36, 0.42, 0.24], [0.02, 0.36, 0.22], [0.3, 0.16, 0.1]], GUNMETAL),
    fuselage([[-0.54, 0.2, 0.08], [-0.4, 0.36, 0.16], [-0.18, 0.34, 0.15]], skin).translate(0, 0.15, 0),
    dome(0.19, 0.18, 0.2, glass(0x18b8e0, 0.12)).translate(0, 0.16, 0.04),
    rod(0.26, 0.44, 0.06, 0.04, lamp(0xff5030)),
    ...bothSides((side) => [
      panel([[0.36, -0.42], [0.64, -0.48], [0.8, -0.14], [0.8, 0.26], [0.58, 0.62], [0.27, 0.75], [0.5, 0.3], [0.46, -0.02]], 0.2, skin, side),
      panel([[0.55, -0.3], [0.64, -0.3], [0.72, -0.1], [0.72, 0.22], [0.6, 0.22]], 0.07, GUNMETAL, side).translate(0, 0.12, 0),
      panel([[0.55, 0.32], [0.7, 0.32], [0.55, 0.57], [0.41, 0.63]], 0.05, PEARL, side).translate(0, 0.11, 0),
      dome(0.04, 0.04, 0.11, lamp(0xffc040)).translate(side * 0.65, 0.15, -0.02),
      ...engine('pincer', side),
    ]),
  ]);
}

/** A broad flying wing with a sting. */
// prettier-ignore
function mantaModel(): BufferGeometry {
  const skin = lacquer(ENEMY_COLORS.manta);
  return merge([
    fuselage([[-0.7, 0.02, 0.02], [-0.3, 0.14, 0.14], [0.1, 0.3, 0.24], [0.42, 0.22, 0.15], [0.52, 0.12, 0.07]], GUNMETAL),
    dome(0.16, 0.17, 0.22, glass(0x30c8d8, 0.12)).translate(0, 0.16, 0.2),
    fuselage([[-0.5, 0.02, 0.12], [-0.04, 0.08, 0.08]], skin).translate(0, 0.2, 0),
    ...bothSides((side) => [
      merge([
        panel([[0.18, 0.44], [0.55, 0.38], [0.84, 0.1], [0.965, -0.42], [0.66, -0.14], [0.46, -0.3], [0.16, -0.24]], 0.12, skin, side),
        panel([[0.36, 0.3], [0.52, 0.28], [0.56, -0.06], [0.38, -0.14]], 0.06, GUNMETAL, side).translate(0, 0.07, 0),
        panel([[0.61, 0.23], [0.78, 0.06], [0.85, -0.22], [0.64, -0.04]], 0.05, PEARL, side).translate(0, 0.07, 0),
        dome(0.04, 0.04, 0.12, lamp(0xff70c0)).translate(side * 0.46, 0.1, 0.08),
      ]).rotateZ(side * 0.18),
      fuselage([[0.3, 0.08, 0.07], [0.52, 0.06, 0.05], [0.7, 0.01, 0.01]], STEEL).translate(side * 0.24, 0, 0),
      ...engine('manta', side),
    ]),
  ]);
}

/** An armoured gunship with a pod on each flank. */
// prettier-ignore
function wardenModel(): BufferGeometry {
  const skin = lacquer(ENEMY_COLORS.warden);
  const gold = lacquer(0xffc94a);
  return merge([
    fuselage([[-0.6, 0.3, 0.16], [-0.35, 0.44, 0.28], [0.2, 0.42, 0.28], [0.62, 0.16, 0.12]], skin),
    fuselage([[0.44, 0.29, 0.205], [0.66, 0.15, 0.12], [0.72, 0.06, 0.05]], gold),
    fuselage([[-0.5, 0.14, 0.08], [-0.3, 0.25, 0.14], [0.16, 0.25, 0.12], [0.32, 0.14, 0.03]], GUNMETAL).translate(0, 0.25, 0),
    dome(0.17, 0.18, 0.2, glass(0xff2a20, 0.2)).translate(0, 0.34, 0.04),
    ...bothSides((side) => [
      panel([[0.3, -0.36], [0.7, -0.26], [0.7, 0.14], [0.3, 0.2]], 0.16, GUNMETAL, side),
      fuselage([[-0.6, 0.07, 0.08], [-0.36, 0.19, 0.22], [0.22, 0.19, 0.22], [0.48, 0.09, 0.1]], skin).translate(side * 0.73, 0, 0),
      panel([[0.65, -0.28], [0.81, -0.28], [0.81, 0.16], [0.65, 0.16]], 0.06, gold, side).translate(0, 0.23, 0),
      rod(0.46, 0.7, 0.06, 0.05, STEEL).translate(side * 0.73, 0, 0),
      rod(0.7, 0.78, 0.06, 0.04, lamp(0xc79bff)).translate(side * 0.73, 0, 0),
      ...engine('warden', side),
    ]),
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
  const spike = (): BufferGeometry => paint(new ConeGeometry(0.1, 0.26, 4).translate(0, 0.25, 0), lamp(BOMB_RED, 0.7));
  return merge([
    paint(new IcosahedronGeometry(0.19), lamp(0xffa060, 1)),
    ...[0, 1, 2, 3].map((quarter) => spike().rotateZ((quarter * Math.PI) / 2)),
    ...[-1, 1].map((side) => spike().rotateX((side * Math.PI) / 2)),
  ]);
}

export function shieldPieceModel(): BufferGeometry {
  const [block, cap] = [PIECE_SIZE - 0.02, PIECE_SIZE - 0.22];
  return merge([
    panel(rectangle(0, 0, block, block), 0.5, { color: 0x0d7280, polish: 0.65, glow: 0.02 }),
    panel(rectangle(0, 0, cap, cap), 0.06, { color: SHIELD_TEAL, polish: 0.6, glow: 0.08 }).translate(0, 0.26, 0),
  ]);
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
