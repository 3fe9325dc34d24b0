import { BoxGeometry, CircleGeometry, Color, PlaneGeometry, type BufferGeometry } from 'three';
import type { Spot } from '../../sdk/editing/contract';
import type { Part } from '../../stage/part';
import { merge, paint } from '../../stage/shapes';
import type { Stage } from '../../stage/stage';
import { isSameSpot, type Painter } from './painter';

const FAULT = new Color(0xe8141c);
const OUTLINE = new Color(0x0a0d18);
/** Just above the tallest block, so that the cursor shows on a wall too. */
const TOP = 0.64;
const FLOOR = 0.05;

/** An exclamation mark on a disc one unit across, leaning back to face a camera above the board. */
function signModel(): BufferGeometry {
  return merge([
    paint(new CircleGeometry(0.5, 20), 0xffffff),
    paint(new CircleGeometry(0.43, 20).translate(0, 0, 0.02), FAULT.getHex()),
    paint(new PlaneGeometry(0.15, 0.38).translate(0, 0.11, 0.04), 0xffffff),
    paint(new CircleGeometry(0.09, 8).translate(0, -0.22, 0.04), 0xffffff),
  ]).rotateX(-1.1);
}

/** The cursor, and a sign on each spot that the parser objects to. */
export class Marks {
  private readonly stage: Stage;
  private readonly bars: Part;
  private readonly veils: Part;
  private readonly signs: Part;
  private readonly color = new Color();
  private origin: Spot = { x: 0, y: 0 };
  private thickness = 0;

  constructor(stage: Stage) {
    this.stage = stage;
    this.bars = stage.add('frames', new BoxGeometry(), { unlit: true });
    this.veils = stage.add('cursor', new BoxGeometry(), { unlit: true, blend: 'alpha', opacity: 0.22 });
    this.signs = stage.add('problems', signModel(), { unlit: true, side: 'both' });
  }

  draw({ cursor, stroke, activeBrush }: Painter, faults: readonly Spot[], origin: Spot): void {
    const { min, max } = this.stage.bounds;
    this.origin = origin;
    // A few pixels wide from any distance.
    this.thickness = Math.max(0.06, Math.max(max.x - min.x, max.z - min.z) / 330);
    for (const part of [this.bars, this.veils, this.signs]) part.clear();
    for (const spot of faults) {
      const [x, z] = [origin.x + spot.x, origin.y + spot.y];
      this.frame(x, z, 1, 1, FAULT);
      this.signs.place(x + 0.3, 1.1, z - 0.1).scale(this.thickness * 10);
    }
    if (!cursor) return;
    this.color.set(activeBrush.color);
    this.select(stroke?.isBox ? stroke.from : cursor, cursor);
    if (stroke?.brush.stroke === 'span' && !isSameSpot(stroke.from, cursor)) this.select(stroke.from, stroke.from);
  }

  private select(from: Spot, to: Spot): void {
    const [x, z] = [this.origin.x + (from.x + to.x) / 2, this.origin.y + (from.y + to.y) / 2];
    const [width, depth] = [Math.abs(to.x - from.x) + 1, Math.abs(to.y - from.y) + 1];
    this.frame(x, z, width, depth, this.color);
    this.veils
      .place(x, TOP / 2, z)
      .scale(width + 0.02, TOP, depth + 0.02)
      .tint(this.color);
  }

  /** On a dark backing, so that it shows on any floor. */
  private frame(x: number, z: number, width: number, depth: number, color: Color): void {
    for (const [line, y, tint] of [
      [this.thickness * 2, FLOOR, OUTLINE],
      [this.thickness, FLOOR + 0.02, color],
    ] as const) {
      for (const side of [-0.5, 0.5]) {
        this.bars
          .place(x, y, z + side * depth)
          .scale(width + line, 0.02, line)
          .tint(tint);
        this.bars
          .place(x + side * width, y, z)
          .scale(line, 0.02, depth + line)
          .tint(tint);
      }
    }
  }
}
