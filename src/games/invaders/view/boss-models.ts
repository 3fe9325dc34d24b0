/** The three bosses. Each faces +z, and carries its core at `CORE_Y` above its origin. */
import { IcosahedronGeometry, OctahedronGeometry, type BufferGeometry } from 'three';
import { around, bothSides, merge, paint, type Paint } from '../../../sdk';
import type { BossKind } from '../bosses';
import { BOSS_LIGHTS } from './palette';
import { dome, drum, fuselage, glass, GUNMETAL, lacquer, lamp, panel, rod, STEEL, type Corner } from './ship-parts';

export const CORE_Y = 0.95;

export interface BossModel {
  hull: BufferGeometry;
  turret: BufferGeometry;
  /** Turns about the core. */
  rotor: BufferGeometry;
}

const SOOT: Paint = { color: 0x252a3e, polish: 0.45, metal: 0.3 };
const BRASS: Paint = { color: 0xffc04a, polish: 0.5, metal: 0.3 };
const BONE = lacquer(0xdfe2ee);

/** The cannon that bombs and beams leave from, and the engines. */
// prettier-ignore
function machinery(light: number): BufferGeometry[] {
  return [
    rod(1, 2.3, 0.42, 0.3, GUNMETAL),
    rod(2.15, 2.5, 0.42, 0.38, STEEL),
    rod(2.5, 2.58, 0.3, 0.22, lamp(light)),
    ...bothSides((side) => [
      rod(-2.6, -1.3, 0.42, 0.5, GUNMETAL).translate(side * 1.5, 0, 0),
      rod(-2.8, -2.55, 0.5, 0.44, STEEL).translate(side * 1.5, 0, 0),
      rod(-2.86, -2.8, 0.3, 0.38, lamp(light)).translate(side * 1.5, 0, 0),
    ]),
  ];
}

/** A battleship: slabs of red armour, a bridge, and a forked ram. */
// prettier-ignore
function bastion(): BossModel {
  const light = BOSS_LIGHTS.bastion;
  const red = lacquer(0xd6283c);
  const hull = merge([
    ...machinery(light),
    fuselage([[-2.4, 0.9, 0.3], [-1.6, 1.6, 0.6], [0.7, 1.6, 0.6], [1.7, 0.8, 0.35]], SOOT),
    drum(1.15, 1.4, 0.3, 8, STEEL).translate(0, 0.5, 0),
    fuselage([[-2.5, 0.35, 0.3], [-2.15, 0.7, 0.75], [-1.6, 0.7, 0.75], [-1.3, 0.45, 0.3]], red).translate(0, 0.75, 0),
    fuselage([[-2.15, 0.85, 0.14], [-1.7, 0.95, 0.2], [-1.45, 0.7, 0.1]], BONE).translate(0, 1.55, 0),
    fuselage([[-1.6, 0.6, 0.07], [-1.46, 0.55, 0.07]], lamp(0xffe0a0, 0.7)).translate(0, 1.33, 0),
    ...bothSides((side) => [
      panel([[1, -2], [2.3, -1.9], [3.15, -0.9], [3.15, 0.7], [2.2, 1.5], [1, 1.4]], 0.6, SOOT, side),
      panel([[1.5, -1.75], [2.2, -1.7], [2.95, -0.8], [2.95, -0.25], [1.6, -0.5]], 0.3, red, side).translate(0, 0.42, 0),
      panel([[1.62, -0.36], [2.95, -0.1], [2.95, 0.6], [2.15, 1.3], [1.45, 1.1]], 0.36, red, side).translate(0, 0.42, 0),
      panel([[1.9, 0.05], [2.7, 0.2], [2.7, 0.45], [1.85, 0.35]], 0.08, BONE, side).translate(0, 0.62, 0),
      panel([[0.6, 1.1], [1.9, 1.2], [1.7, 2.1], [0.95, 2.9], [0.95, 1.9]], 0.5, red, side).translate(0, 0.1, 0),
      panel([[1.15, 1.6], [1.62, 1.6], [1.52, 2.05], [1.12, 2.5]], 0.12, BRASS, side).translate(0, 0.39, 0),
      panel([[2.9, -0.6], [4.2, -0.4], [4.2, 0.2], [2.9, 0.4]], 0.3, GUNMETAL, side).translate(0, -0.15, 0),
      fuselage([[-3, 0.03, 0.75], [-2.2, 0.12, 0.55], [-1, 0.05, 0.05]], BONE).rotateZ(side * -0.35).translate(side * 2.35, 0.7, 0),
      rod(0, 1.1, 0.04, 0.015, STEEL).rotateX(-Math.PI / 2).translate(side * 0.5, 1.6, -1.9),
      ...[0, 1, 2].map((at) => dome(0.09, 0.08, 0.16, lamp(light)).translate(side * (1.85 + at * 0.36), 0.57, -1.1 + at * 0.16)),
      ...[0, 1, 2].map((at) => dome(0.1, 0.1, 0.1, lamp(light)).translate(side * (2.3 + at * 0.34), 0.02, 1.44 - at * 0.29)),
    ]),
  ]);
  const turret = merge([
    fuselage([[-1.7, 0.4, 0.25], [-1.1, 1.1, 0.5], [0.4, 1.1, 0.5], [1, 0.7, 0.3]], red),
    drum(0.7, 0.85, 0.2, 8, SOOT).translate(0, 0.48, -0.2),
    fuselage([[-0.85, 0.4, 0.15], [-0.5, 0.62, 0.3], [0.2, 0.62, 0.3], [0.5, 0.5, 0.16]], BONE).translate(0, 0.85, 0),
    dome(0.26, 0.2, 0.3, glass(light, 0.6)).translate(0, 1.14, -0.15),
    ...bothSides((side) => [
      rod(0.3, 1.5, 0.15, 0.11, GUNMETAL), rod(1.4, 1.7, 0.17, 0.17, BRASS), rod(1.7, 1.75, 0.12, 0.1, lamp(light)),
    ].map((piece) => piece.translate(side * 0.3, 0.8, 0))),
  ]);
  const rotor = merge(around(6, panel([[0.85, -0.36], [1.25, -0.5], [1.25, 0.5], [0.85, 0.36]], 0.26, BRASS).rotateZ(-0.4).translate(0, 0.4, 0)));
  return { hull, turret, rotor };
}

/** A queen wasp with a comb of drones under each wing. */
// prettier-ignore
function hive(): BossModel {
  const light = BOSS_LIGHTS.hive;
  const amber = lacquer(0xffae1c);
  const jade: Paint = { color: 0x1fae86, polish: 0.7, glow: 0.06 };
  const wing = (side: number): BufferGeometry => merge([
    panel([[0, -0.15], [1.3, -0.62], [2.9, -0.5], [3.7, 0], [2.6, 0.42], [0, 0.15]], 0.1, SOOT, side),
    panel([[0.5, -0.16], [1.35, -0.48], [1.9, -0.44], [1.7, 0.2], [0.5, 0.08]], 0.16, jade, side),
    panel([[2.04, -0.43], [2.85, -0.37], [3.4, -0.02], [2.56, 0.28], [1.85, 0.21]], 0.16, jade, side),
  ]);
  const hull = merge([
    ...machinery(light),
    ...[1.3, 1.45, 1.35, 1.05, 0.65].map((girth, at) =>
      fuselage([[-0.3, girth * 0.85, girth * 0.55], [0, girth, girth * 0.66], [0.3, girth * 0.9, girth * 0.6]], at % 2 ? SOOT : amber).translate(0, 0.3 + at * 0.22, -1.2 - at * 0.5)),
    fuselage([[-4.3, 0.02, 0.02], [-3.3, 0.35, 0.3]], BONE).translate(0, 1.25, 0),
    drum(1.2, 1.9, 0.7, 6, SOOT),
    drum(1.9, 1.2, 0.5, 6, GUNMETAL).translate(0, -0.5, 0),
    fuselage([[1, 0.7, 0.4], [1.45, 1.05, 0.55], [2.05, 0.55, 0.35]], amber).translate(0, 0.2, 0),
    ...bothSides((side) => [
      dome(0.42, 0.42, 0.5, glass(0xff2a48, 0.35)).rotateZ(side * -0.6).rotateX(0.4).translate(side * 0.66, 0.48, 1.6),
      panel([[0.75, 1.7], [1.4, 1.8], [1.55, 2.5], [0.6, 3.2], [1, 2.45]], 0.3, BONE, side),
      wing(side).rotateZ(side * 0.3).rotateY(side * 0.42).translate(side * 1, 0.8, -0.6),
      wing(side).scale(0.75, 1, 0.85).rotateZ(side * 0.3).rotateY(side * 0.95).translate(side * 1, 0.7, -0.9),
      panel([[1.4, 0.5], [2.6, 0.7], [3.1, 1.4], [2.7, 2.4], [2.6, 1.45], [1.3, 1.1]], 0.32, amber, side),
      panel([[2.66, 1.5], [3.02, 1.5], [2.72, 2.3]], 0.4, SOOT, side),
      panel([[1.5, -0.4], [4.2, -0.25], [4.2, 0.15], [1.5, 0.3]], 0.34, GUNMETAL, side),
      ...[0, 1, 2].map((at) => dome(0.13, 0.12, 0.13, lamp(light)).translate(side * (2.1 + at * 0.42), 0.17, -0.05)),
    ]),
  ]);
  const cell = (height: number): BufferGeometry => merge([
    drum(0.42, 0.46, height, 6, amber), drum(0.33, 0.33, height + 0.02, 6, SOOT), drum(0.16, 0.24, height + 0.1, 6, lamp(light, 0.5)),
  ]);
  const turret = merge([
    drum(1.25, 0.7, 0.5, 6, SOOT).translate(0, -0.5, 0),
    cell(0.9),
    ...around(6, cell(0.5).translate(0.8, 0, 0)),
    fuselage([[0.8, 0.4, 0.25], [1.7, 0.03, 0.03]], BONE),
  ]);
  const rotor = merge(around(6, panel([[0.8, -0.2], [1.35, 0], [0.8, 0.2]], 0.22, amber).rotateZ(0.35).translate(0, -0.4, 0)));
  return { hull, turret, rotor };
}

function arc(radius: number, from: number, to: number): Corner[] {
  return Array.from({ length: 9 }, (_, step) => {
    const angle = from + ((to - from) * step) / 8;
    return [radius * Math.sin(angle), radius * Math.cos(angle)];
  });
}

/** A dark sun between two white crescents, with a corona that turns. */
// prettier-ignore
function eclipse(): BossModel {
  const light = BOSS_LIGHTS.eclipse;
  const violet = lacquer(0x6a3ce0);
  const hull = merge([
    ...machinery(light),
    drum(1.1, 2.1, 0.6, 12, SOOT),
    drum(2.1, 0.8, 0.8, 12, violet).translate(0, -0.8, 0),
    drum(2.16, 2.16, 0.08, 12, lamp(light, 0.6)).translate(0, -0.04, 0),
    ...bothSides((side) => [
      panel([...arc(3.15, 0.5, 2.75), [0.5, -3.7], ...arc(2.35, 2.7, 0.6), [0.8, 3.2]], 0.5, BONE, side),
      panel([...arc(2.95, 0.75, 2.5), ...arc(2.55, 2.5, 0.75)], 0.14, violet, side).translate(0, 0.29, 0),
      ...arc(2.75, 0.9, 2.35).filter((_, at) => at % 2 === 0).map(([x, z]) => drum(0, 0.14, 0.3, 4, lamp(light)).translate(side * x, 0.35, z)),
      panel([[1.8, -0.3], [4.2, -0.12], [4.2, 0.12], [1.8, 0.3]], 0.26, GUNMETAL, side).translate(0, -0.1, 0),
      fuselage([[0, 0.3, 0.2], [0.6, 0.36, 0.22], [2.6, 0.02, 0.02]], BRASS).rotateX(-2.1).rotateZ(side * -0.35).translate(side * 0.9, 0.2, -2),
    ]),
    fuselage([[0, 0.3, 0.2], [0.7, 0.42, 0.24], [3.2, 0.02, 0.02]], violet).rotateX(-2.1).translate(0, 0.2, -2),
  ]);
  const gem = new OctahedronGeometry(1).scale(0.6, 0.85, 1.15).translate(0, 0.55, 0.1);
  const turret = merge([
    paint(gem, { color: light, polish: 0.8, glow: 0.22 }),
    drum(0.95, 0.4, 0.5, 8, SOOT).translate(0, -0.4, 0),
    ...bothSides((side) => [
      panel([[0.2, -1.7], [1.2, -0.6], [1.2, 0.6], [0.35, 1.7], [0.75, 0.4], [0.75, -0.5]], 0.45, BONE, side),
      panel([[0.88, -0.5], [1.1, -0.5], [1.1, 0.5], [0.88, 0.4]], 0.1, BRASS, side).translate(0, 0.26, 0),
    ]),
  ]);
  const rotor = merge(around(10, panel([[0.85, -0.16], [1.3, -0.24], [2.2, 0.25], [1.25, 0.16], [0.85, 0.16]], 0.14, BRASS).translate(0, -0.15, 0)));
  return { hull, turret, rotor };
}

export const BOSS_MODELS: Readonly<Record<BossKind, () => BossModel>> = { bastion, hive, eclipse };

export function coreModel(): BufferGeometry {
  const core = new IcosahedronGeometry(0.75, 1);
  core.computeVertexNormals();
  return paint(core, { color: 0xffffff, polish: 0.7 });
}
