import {
  lerp,
  STEP_X,
  STEP_Y,
  worldX,
  worldZ,
  type Direction,
  type GridSize,
  type Part,
  type Stage,
} from '../../../sdk';
import { headModel, pebbleModel } from '../models';

const COILS_PER_CELL = 5;
const COIL_COLORS = [0xff6a2b, 0xff6a2b, 0xfff0c4, 0x4a1230, 0xfff0c4] as const;

/** The snake at rest where it will start. */
export class SnakeFigure {
  private readonly head: Part;
  private readonly pebbles: Part;

  constructor(stage: Stage) {
    this.head = stage.add('snake head', headModel(), { roughness: 0.38 });
    this.pebbles = stage.add('snake body', pebbleModel(), { roughness: 0.38 });
  }

  show(grid: GridSize, body: readonly number[], heading: Direction): void {
    const { head, pebbles } = this;
    head.clear();
    pebbles.clear();
    if (body[0] === undefined) return;
    const x = worldX(grid, body[0]) - STEP_X[heading] / 2;
    const z = worldZ(grid, body[0]) - STEP_Y[heading] / 2;
    const pose = head
      .place(x, 0.1, z)
      .turn((-heading * Math.PI) / 2)
      .pose();
    for (const side of [-0.31, 0.31]) {
      pebbles.place(side, 0.44, -0.41).within(pose).scale(0.37);
      pebbles.place(side, 0.54, -0.47).within(pose).scale(0.19).tint(0x1a0f1e);
    }
    const coils = (body.length - 1) * COILS_PER_CELL;
    for (let coil = 3; coil <= coils; coil++) {
      const along = coil / COILS_PER_CELL;
      const [from, to] = [body[Math.floor(along)]!, body[Math.ceil(along)]!];
      const girth = 0.78 * Math.min(1, 0.4 + (coils - coil) / 10);
      pebbles
        .place(
          lerp(worldX(grid, from), worldX(grid, to), along % 1),
          girth * 0.36,
          lerp(worldZ(grid, from), worldZ(grid, to), along % 1),
        )
        .scale(girth, girth * 0.8, girth)
        .tint(COIL_COLORS[coil % COIL_COLORS.length]!);
    }
  }
}
