import { BoxGeometry, Color } from 'three';
import type { Spot } from '../games/drafting';
import type { Part } from '../stage/part';
import type { Stage } from '../stage/stage';
import { isSameSpot, type Painter } from './painter';

const FAULT = new Color(0xff2a2a);
const OUTLINE = new Color(0x0a0d18);
/** Just above the tallest piece, so that nothing hides a mark. */
const TOP = 0.64;
const FLOOR = 0.05;

/** The cursor, and a sign on each spot that the parser objects to. All are made of one bar. */
export class Marks {
  private readonly stage: Stage;
  private readonly bars: Part;
  private readonly color = new Color();
  private origin: Spot = { x: 0, y: 0 };
  private thickness = 0;

  constructor(stage: Stage) {
    this.stage = stage;
    this.bars = stage.add('marks', new BoxGeometry(), { unlit: true });
  }

  draw({ cursor, stroke, activeBrush }: Painter, faults: readonly Spot[], origin: Spot): void {
    const { min, max } = this.stage.bounds;
    this.origin = origin;
    // A few pixels wide from any distance.
    this.thickness = Math.max(0.06, Math.max(max.x - min.x, max.z - min.z) / 330);
    this.bars.clear();
    for (const spot of faults) this.sign(spot);
    if (!cursor) return;
    this.color.set(activeBrush.color);
    this.cage(stroke?.isBox ? stroke.from : cursor, cursor, this.color);
    if (stroke?.brush.stroke === 'span' && !isSameSpot(stroke.from, cursor))
      this.cage(stroke.from, stroke.from, this.color);
  }

  private sign(spot: Spot): void {
    const [x, z] = [this.origin.x + spot.x, this.origin.y + spot.y];
    const width = this.thickness * 2.6;
    this.frame(x, FLOOR, z, 0.5, 0.5, FAULT);
    this.bars.place(x, 1.1, z).scale(width).tint(FAULT);
    this.bars
      .place(x, 1.1 + 3.4 * width, z)
      .scale(width, 3 * width, width)
      .tint(FAULT);
  }

  private cage(from: Spot, to: Spot, color: Color): void {
    const [x, z] = [this.origin.x + (from.x + to.x) / 2, this.origin.y + (from.y + to.y) / 2];
    const [halfX, halfZ] = [Math.abs(to.x - from.x) / 2 + 0.5, Math.abs(to.y - from.y) / 2 + 0.5];
    const { thickness } = this;
    this.frame(x, FLOOR, z, halfX, halfZ, color);
    for (const right of [-halfX, halfX]) {
      for (const down of [-halfZ, halfZ]) {
        this.bars
          .place(x + right, TOP / 2, z + down)
          .scale(thickness, TOP, thickness)
          .tint(color);
      }
    }
  }

  /** On a dark backing, so that it shows on any floor. */
  private frame(x: number, y: number, z: number, halfX: number, halfZ: number, color: Color): void {
    for (const [width, lift, tint] of [
      [this.thickness * 2, 0, OUTLINE],
      [this.thickness, 0.02, color],
    ] as const) {
      for (const side of [-1, 1]) {
        this.bars
          .place(x, y + lift, z + side * halfZ)
          .scale(2 * halfX + width, 0.04, width)
          .tint(tint);
        this.bars
          .place(x + side * halfX, y + lift, z)
          .scale(width, 0.04, 2 * halfZ + width)
          .tint(tint);
      }
    }
  }
}
