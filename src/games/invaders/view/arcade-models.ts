/** The second fighter, its pod, the bonus ship and the capsules. */
import { TorusGeometry, type BufferGeometry } from 'three';
import { around, bothSides, merge, paint } from '../../../sdk';
import { HULL_COLORS, POWER_COLORS, SEAT_LIGHTS } from '../colors';
import type { Power } from '../state';
import { dome, drum, fuselage, glass, GUNMETAL, lacquer, lamp, panel, rod, STEEL, type Corner } from './ship-parts';

const IVORY = lacquer(0xece4d0);
const GOLD = lacquer(HULL_COLORS[1]);

/** Twin booms under one swept wing, so that it is never taken for the four-winged fighter. */
// prettier-ignore
export function wingmanModel(): BufferGeometry {
  const light = SEAT_LIGHTS[1]!;
  return merge([
    fuselage([[-0.7, 0.05, 0.04], [-0.3, 0.22, 0.17], [0.4, 0.3, 0.22], [0.98, 0.24, 0.15]], IVORY),
    dome(0.18, 0.19, 0.38, GUNMETAL).translate(0, 0.12, 0.02),
    dome(0.145, 0.21, 0.3, glass(0xff9a1c, 0.25)).translate(0, 0.15, 0),
    fuselage([[0.4, 0.03, 0.03], [0.85, 0.04, 0.22], [1, 0.02, 0.26]], GOLD).translate(0, 0.26, 0),
    ...bothSides((side) => [
      panel([[0.15, -0.1], [0.7, 0.05], [1.04, 0.62], [1.04, 1.02], [0.6, 0.72], [0.15, 0.82]], 0.1, GOLD, side),
      panel([[0.8, 0.36], [0.98, 0.66], [0.98, 0.78], [0.8, 0.52]], 0.13, GUNMETAL, side),
      fuselage([[-1, 0.04, 0.04], [-0.55, 0.13, 0.13], [0.45, 0.15, 0.16], [0.85, 0.07, 0.08]], IVORY).translate(side * 0.6, 0.04, 0),
      fuselage([[-0.62, 0.135, 0.135], [-0.3, 0.15, 0.15]], GOLD).translate(side * 0.6, 0.04, 0),
      rod(-1.2, -0.98, 0.025, 0.045, lamp(light, 0.6)).translate(side * 0.6, 0.04, 0),
      rod(0.7, 1.16, 0.15, 0.17, GUNMETAL).translate(side * 0.2, 0, 0),
      rod(1.16, 1.2, 0.12, 0.1, lamp(light, 1.2)).translate(side * 0.2, 0, 0),
    ]),
  ]);
}

// prettier-ignore
export function podModel(): BufferGeometry {
  return merge([
    drum(0.42, 0.52, 0.14, 10, IVORY).translate(0, -0.07, 0),
    drum(0.52, 0.25, 0.3, 10, GUNMETAL).translate(0, -0.37, 0),
    dome(0.32, 0.36, 0.32, { color: 0xffffff, polish: 0.85, glow: 0.35 }).translate(0, 0.06, 0),
    ...around(3, panel([[0.4, -0.08], [0.72, 0], [0.4, 0.08]], 0.24, STEEL)),
  ]);
}

/** A golden courier with a ring of lamps. It spins, so it has no front. */
// prettier-ignore
export function bonusShipModel(): BufferGeometry {
  return merge([
    drum(0.62, 1.2, 0.24, 12, { color: 0xffc233, polish: 0.6, metal: 0.3, glow: 0.08 }).translate(0, 0.04, 0),
    drum(1.26, 1.26, 0.1, 12, GUNMETAL).translate(0, -0.05, 0),
    drum(1.2, 0.45, 0.3, 12, STEEL).translate(0, -0.35, 0),
    dome(0.52, 0.48, 0.52, glass(0xff3d7a, 0.4)).translate(0, 0.27, 0),
    ...around(6, merge([
      panel([[0.66, -0.09], [1.36, -0.14], [1.36, 0.14], [0.66, 0.09]], 0.1, IVORY).rotateZ(-0.3).translate(0, 0.52, 0),
      dome(0.11, 0.12, 0.11, lamp(0xfff0b0, 1.1)).translate(1, 0.14, 0).rotateY(Math.PI / 6),
    ])),
  ]);
}

// prettier-ignore
const ARROW: readonly Corner[] = [[-0.045, 0], [-0.045, -0.45], [-0.14, -0.45], [0, -0.72], [0.14, -0.45], [0.045, -0.45], [0.045, 0]];
// prettier-ignore
const CHEVRON: readonly Corner[] = [[-0.34, 0.12], [0, -0.2], [0.34, 0.12], [0.34, 0.32], [0, 0], [-0.34, 0.32]];
// prettier-ignore
const FLASH: readonly Corner[] = [[0.2, -0.5], [-0.3, 0.08], [-0.04, 0.08], [-0.2, 0.5], [0.3, -0.1], [0.04, -0.1]];
// prettier-ignore
const CREST: readonly Corner[] = [[0, -0.42], [0.33, -0.3], [0.3, 0.14], [0, 0.45], [-0.3, 0.14], [-0.33, -0.3]];
// prettier-ignore
const ARM: readonly Corner[] = [[-0.12, -0.4], [0.12, -0.4], [0.12, 0.4], [-0.12, 0.4]];

const sign = (corners: readonly Corner[]): BufferGeometry => panel(corners, 0.1, lamp(0xffffff, 0.22));

const SIGNS: Readonly<Record<Power, () => BufferGeometry[]>> = {
  spread: () => [-0.56, 0, 0.56].map((angle) => sign(ARROW).rotateY(angle).translate(0, 0, 0.3)),
  rapid: () => [-0.22, 0.1].map((z) => sign(CHEVRON).translate(0, 0, z)),
  pierce: () => [sign(FLASH)],
  guard: () => [sign(CREST)],
  repair: () => [sign(ARM), sign(ARM).rotateY(Math.PI / 2)],
};

/** A medal that lies face up, with a sign for each power-up. */
export function capsuleModel(power: Power): BufferGeometry {
  const color = POWER_COLORS[power];
  return merge([
    drum(0.64, 0.64, 0.14, 16, { color: 0x0c1230, polish: 0.3 }).translate(0, -0.07, 0),
    paint(new TorusGeometry(0.68, 0.1, 6, 20).rotateX(Math.PI / 2), lamp(color, 0.5)),
    ...SIGNS[power]().map((piece) => piece.translate(0, 0.09, 0)),
  ]);
}
