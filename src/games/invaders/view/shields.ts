import { clamp, damp, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { PIECE_SIZE } from '../field';
import { shieldPieceModel } from '../models';
import type { State } from '../state';

const SHUDDER_SECONDS = 0.5;
const SHUDDER_REACH = PIECE_SIZE * 1.5;

/** Draws the shields. A broken piece shrinks away and jolts its neighbours, and a repaired one grows back. */
export class Shields {
  private readonly stage: Stage;
  private readonly part: Part;
  private readonly sizes: Float64Array;
  private readonly joltedAt: Float64Array;

  constructor(stage: Stage, { pieces }: State) {
    this.stage = stage;
    this.part = stage.add('shields', shieldPieceModel(), { shadow: false });
    this.sizes = Float64Array.from(pieces, ({ intact }) => Number(intact));
    this.joltedAt = new Float64Array(pieces.length).fill(-Infinity);
  }

  jolt({ pieces }: State, broken: number): void {
    const centre = pieces[broken]!;
    pieces.forEach(({ x, z }, index) => {
      if (Math.hypot(x - centre.x, z - centre.z) < SHUDDER_REACH) this.joltedAt[index] = this.stage.time;
    });
  }

  draw({ pieces }: State, seconds: number): void {
    const { time, rig } = this.stage;
    // From the cockpit they lie low, so as not to hide the bombs behind them.
    const low = 0.5 * rig.riding;
    this.part.clear();
    for (let index = 0; index < pieces.length; index++) {
      const { x, z, intact } = pieces[index]!;
      const size = (this.sizes[index] = damp(this.sizes[index]!, Number(intact), intact ? 7 : 26, seconds));
      if (size === 0) continue;
      const jolted = (time - this.joltedAt[index]!) / SHUDDER_SECONDS;
      const shimmer = 0.08 * Math.max(0, Math.sin(x * 0.35 + z * 0.5 - time * 1.6)) ** 8;
      this.part
        .place(x, 0.2 * wobble(jolted) - 0.6 * low, z)
        .scale(size, size * (1 - low), size)
        .glow(shimmer + 0.35 * clamp(1 - jolted * 2) + (1 - size));
    }
  }
}
