import type { BufferAttribute } from 'three';
import { clamp, damp, wobble, type Part, type Stage } from '../../../sdk';
import { PIECE_SIZE } from '../field';
import { shieldPieceModel } from '../models';
import type { Piece, State } from '../state';

const SHUDDER_SECONDS = 0.5;
const LONG_AGO = -SHUDDER_SECONDS;
const SHUDDER_REACH = PIECE_SIZE * 1.5;

/** Draws the shields. A broken piece shrinks away and jolts its neighbours, and a repaired one grows back. */
export class Shields {
  private readonly stage: Stage;
  private readonly part: Part;
  private readonly sizes: Float64Array;
  private readonly joltedAt: Float64Array;
  /** Each piece's own glow, without the shimmer. */
  private readonly glows: Float64Array;
  /** From the cockpit they lie low, so as not to hide the bombs behind them. */
  private low = -1;

  constructor(stage: Stage, { pieces }: State) {
    this.stage = stage;
    this.part = stage.add('shields', shieldPieceModel(), { shadow: false });
    this.sizes = Float64Array.from(pieces, ({ intact }) => Number(intact));
    this.joltedAt = new Float64Array(pieces.length).fill(LONG_AGO);
    this.glows = new Float64Array(pieces.length);
  }

  jolt({ pieces }: State, broken: number): void {
    const centre = pieces[broken]!;
    for (let index = 0; index < pieces.length; index++) {
      const { x, z } = pieces[index]!;
      if ((x - centre.x) ** 2 + (z - centre.z) ** 2 < SHUDDER_REACH ** 2) this.joltedAt[index] = this.stage.time;
    }
  }

  draw({ pieces }: State, seconds: number): void {
    const low = 0.5 * this.stage.rig.riding;
    const first = low === this.low ? this.firstUnsettled(pieces) : 0;
    this.low = low;
    let kept = 0;
    for (let index = 0; index < first; index++) if (this.sizes[index]! > 0) kept++;
    this.part.clear(kept);
    for (let index = first; index < pieces.length; index++) this.place(pieces[index]!, index, seconds);
    this.shimmer(pieces);
  }

  /** The pieces before this one stay as they were placed. */
  private firstUnsettled(pieces: readonly Piece[]): number {
    const { sizes, joltedAt } = this;
    let index = 0;
    while (index < pieces.length && sizes[index] === (pieces[index]!.intact ? 1 : 0) && joltedAt[index] === LONG_AGO) {
      index++;
    }
    return index;
  }

  private place({ x, z, intact }: Piece, index: number, seconds: number): void {
    const { sizes, low } = this;
    const goal = intact ? 1 : 0;
    if (sizes[index] !== goal) sizes[index] = damp(sizes[index]!, goal, intact ? 7 : 26, seconds);
    const size = sizes[index]!;
    const jolted = (this.stage.time - this.joltedAt[index]!) / SHUDDER_SECONDS;
    if (jolted >= 1) this.joltedAt[index] = LONG_AGO;
    if (size === 0) return;
    this.glows[index] = 0.35 * clamp(1 - jolted * 2, 0, 1) + (1 - size);
    this.part.place(x, (jolted < 1 ? 0.2 * wobble(jolted) : 0) - 0.6 * low, z).scale(size, size * (1 - low), size);
  }

  /** A gleam runs over them. It changes the glow alone, so it is written past the part, to copies that stay. */
  private shimmer(pieces: readonly Piece[]): void {
    const { time } = this.stage;
    const glows = this.part.mesh.geometry.getAttribute('copyGlow') as BufferAttribute;
    for (let index = 0, copy = 0; index < pieces.length; index++) {
      if (this.sizes[index] === 0) continue;
      const { x, z } = pieces[index]!;
      const crest = Math.max(0, Math.sin(x * 0.35 + z * 0.5 - time * 1.6));
      const sharp = crest * crest * crest * crest;
      glows.array[copy++] = this.glows[index]! + 0.08 * sharp * sharp;
    }
    glows.needsUpdate = true;
  }
}
