import { clamp, damp, wobble, type Part, type Stage } from '../../../sdk';
import { PIECE_SIZE } from '../field';
import { shieldPieceModel } from '../models';
import type { Piece, State } from '../state';
import { DECK_Y } from './deck';

const SHUDDER_SECONDS = 0.5;
const SHUDDER_REACH = PIECE_SIZE * 1.5;

/** Draws the shields. A broken piece shrinks away and jolts its neighbours, and a repaired one grows back. */
export class Shields {
  private readonly stage: Stage;
  private readonly part: Part;
  private readonly sizes: number[];
  private readonly joltedAt: number[];
  private low = NaN;

  constructor(stage: Stage, { pieces }: State) {
    this.stage = stage;
    this.part = stage.add('shields', shieldPieceModel(), { unlit: true });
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
    const { rig } = this.stage;
    // From the cockpit they lie low, so as not to hide the bombs behind them.
    const low = 0.5 * rig.riding;
    const isMoving = pieces.some(
      ({ intact }, at) => this.sizes[at] !== Number(intact) || this.joltedAt[at] !== -Infinity,
    );
    // They are most of all copies, so they are placed only while they move.
    if (isMoving || low !== this.low) this.place(pieces, low, seconds);
    this.low = low;
  }

  private place(pieces: readonly Piece[], low: number, seconds: number): void {
    this.part.clear();
    pieces.forEach(({ x, z, intact }, index) => {
      const size = (this.sizes[index] = damp(this.sizes[index]!, Number(intact), intact ? 7 : 26, seconds));
      const jolted = (this.stage.time - this.joltedAt[index]!) / SHUDDER_SECONDS;
      if (jolted >= 1) this.joltedAt[index] = -Infinity;
      if (size === 0) return;
      const height = 1 - low + (jolted < 1 ? 0.2 * wobble(jolted) : 0);
      this.part.place(x, DECK_Y, z).scale(size, size * height, size);
      const glow = 0.35 * clamp(1 - jolted * 2, 0, 1) + (1 - size);
      if (this.stage.mayFlash) this.part.glow(glow);
    });
  }
}
