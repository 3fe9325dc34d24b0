import { Color, Vector3 } from 'three';
import type { Part, Stage } from '../../../sdk';
import { landingCell, NONE, type Board } from '../board';
import type { Coach } from '../coach/coach';
import { SIGN_COLORS } from '../colors';
import type { Layout } from './layout';
import { placeRod, rodModel } from './models';
import { REFUSAL, SIDE_LIGHTS } from './palette';

/** Strokes as x, y, x, y, seen face on. */
type Sign = readonly (readonly [number, number, number, number])[];

// prettier-ignore
const SIGNS = {
  diamond: [[0, 1, 1, 0], [1, 0, 0, -1], [0, -1, -1, 0], [-1, 0, 0, 1]],
  square: [[-0.6, 0.6, 0.6, 0.6], [0.6, 0.6, 0.6, -0.6], [0.6, -0.6, -0.6, -0.6], [-0.6, -0.6, -0.6, 0.6]],
  cross: [[-0.8, -0.8, 0.8, 0.8], [-0.8, 0.8, 0.8, -0.8]],
  arrow: [[0, 3, 0, 0.3], [-0.9, 1.3, 0, 0.3], [0.9, 1.3, 0, 0.3]],
} satisfies Record<string, Sign>;
const SIGN_SIZE = 0.5;
const STROKE_RADIUS = 0.05;
const PRAISE = new Color(SIGN_COLORS.good);

type Signs = Pick<Coach, 'threats' | 'praised' | 'blamed'>;

/** The coach's signs on the board. They face the camera, and differ in shape as well as colour. */
export class Marks {
  private readonly stage: Stage;
  private readonly layout: Layout;
  private readonly strokes: Part;

  constructor(stage: Stage, layout: Layout) {
    this.stage = stage;
    this.layout = layout;
    this.strokes = stage.add('coach marks', rodModel(), { unlit: true, glow: 0.2 });
  }

  draw(board: Board, { threats, praised, blamed }: Signs): void {
    this.strokes.clear();
    if (threats) {
      for (const cell of threats.cells[0]) this.sign(SIGNS.diamond, cell, SIDE_LIGHTS[0]);
      for (const cell of threats.cells[1]) this.sign(SIGNS.square, cell, SIDE_LIGHTS[1]);
      for (const column of threats.forbidden) this.sign(SIGNS.cross, landingCell(board, column), REFUSAL);
    }
    if (praised !== NONE) this.sign(SIGNS.arrow, landingCell(board, praised), PRAISE);
    if (blamed !== NONE) this.sign(SIGNS.cross, landingCell(board, blamed), REFUSAL);
  }

  private sign(sign: Sign, cell: number, color: Color): void {
    const centre = this.layout.marbleCentre(cell);
    centre.y += 0.1;
    const facing = (x: number, y: number): Vector3 =>
      new Vector3(x, y, 1).multiplyScalar(SIGN_SIZE).applyQuaternion(this.stage.rig.camera.quaternion).add(centre);
    for (const [x0, y0, x1, y1] of sign)
      placeRod(this.strokes, facing(x0, y0), facing(x1, y1), STROKE_RADIUS).tint(color);
  }
}
