import { clamp, damp, wobble, type Part, type Stage } from '../../../sdk';
import { PIECE_SIZE } from '../field';
import { shieldPieceModel } from '../models';
import type { Piece, State } from '../state';

const SHUDDER_SECONDS = 0.5;
const SHUDDER_REACH = PIECE_SIZE * 1.5;

/** Draws the shields. A broken piece shrinks away and jolts its neighbours, and a repaired one grows back. */
export class Shields {
  private readonly stage: Stage;
  private readonly part: Part;
  private readonly sizes: number[];
  private readonly joltedAt: number[];
  /** Each copy's piece, and its glow without the gleam. */
  private copies: { x: number; z: number; glow: number }[] = [];
  private low = NaN;

  constructor(stage: Stage, { pieces }: State) {
    this.stage = stage;
    this.part = stage.add('shields', shieldPieceModel(), { shadow: false });
    this.sizes = pieces.map(({ intact }) => Number(intact));
    this.joltedAt = pieces.map(() => -Infinity);
  }

  jolt({ pieces }: State, broken: number): void {
    const centre = pieces[broken]!;
    pieces.forEach(({ x, z }, index) => {
      // One shudder ends before the next, or a stream of shots would make the shield strobe.
      if (this.joltedAt[index] !== -Infinity) return;
      if (Math.hypot(x - centre.x, z - centre.z) < SHUDDER_REACH) this.joltedAt[index] = this.stage.time;
    });
  }

  draw({ pieces }: State, seconds: number): void {
    const { time, rig } = this.stage;
    // From the cockpit they lie low, so as not to hide the bombs behind them.
    const low = 0.5 * rig.riding;
    const isMoving = pieces.some(
      ({ intact }, at) => this.sizes[at] !== Number(intact) || this.joltedAt[at] !== -Infinity,
    );
    // They are half of all copies, so while they stand still only their glow is written.
    if (isMoving || low !== this.low) this.place(pieces, low, seconds);
    this.low = low;
    for (let copy = 0; copy < this.copies.length; copy++) {
      const { x, z, glow } = this.copies[copy]!;
      const crest = Math.sin(x * 0.35 + z * 0.5 - time * 1.6);
      const sharp = crest > 0 ? crest * crest * crest * crest : 0;
      this.part.glowAt(copy, glow + 0.08 * sharp * sharp);
    }
  }

  private place(pieces: readonly Piece[], low: number, seconds: number): void {
    this.part.clear();
    this.copies = [];
    pieces.forEach(({ x, z, intact }, index) => {
      const size = (this.sizes[index] = damp(this.sizes[index]!, Number(intact), intact ? 7 : 26, seconds));
      const jolted = (this.stage.time - this.joltedAt[index]!) / SHUDDER_SECONDS;
      if (jolted >= 1) this.joltedAt[index] = -Infinity;
      if (size === 0) return;
      this.part.place(x, (jolted < 1 ? 0.2 * wobble(jolted) : 0) - 0.6 * low, z).scale(size, size * (1 - low), size);
      const glow = 0.35 * clamp(1 - jolted * 2, 0, 1) + (1 - size);
      this.copies.push({ x, z, glow: this.stage.mayFlash ? glow : 0 });
    });
  }
}
