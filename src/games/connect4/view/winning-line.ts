import { clamp, damp, easeInOut, lerp, wobble, type Burst, type Part, type Stage } from '../../../sdk';
import { CELLS, LINES, SIZE, winner, type Side } from '../board';
import { SIDE_COLORS } from '../colors';
import { isOver, type State } from '../rules';
import type { Layout } from './layout';
import { placeRod } from './models';
import { SIDE_LIGHTS } from './palette';

const SECONDS_PER_MARBLE = 0.14;
const SWELL_SECONDS = 0.6;
const SHOW_SECONDS = SIZE * SECONDS_PER_MARBLE + SWELL_SECONDS;
/** How far the beam runs past each end marble. */
const OVERSHOOT = 0.7;

const SPARKS = SIDE_COLORS.map((color): Burst => ({
  count: 60,
  colors: [color, color, '#ffffff'],
  speed: 9,
  life: 1.1,
  size: 0.07,
  glow: 0.7,
  gravity: 4,
  radius: 0.35,
}));

/** Lights the four marbles one after another, runs a beam through them and dims the rest. */
export class WinningLine {
  /** 0 for a cell outside the line and 1 inside it, with a swell as its turn comes. */
  readonly shines = new Float64Array(CELLS);
  restBrightness = 1;
  private readonly stage: Stage;
  private readonly layout: Layout;
  /** They stay after an undo, so that the light can fade. */
  private cells: readonly number[] = [];
  private side: Side = 0;
  private age = SHOW_SECONDS;
  private strength = 0;
  private sparked = SIZE;

  constructor(stage: Stage, layout: Layout) {
    this.stage = stage;
    this.layout = layout;
  }

  celebrate(hasSparks: boolean): void {
    this.age = 0;
    this.sparked = hasSparks ? 0 : SIZE;
  }

  /** Returns whether it changed. */
  advance(state: State, seconds: number): boolean {
    const side = isOver(state) ? winner(state.board) : null;
    const isSettled = side === null ? this.strength === 0 : this.strength === 1 && this.age === SHOW_SECONDS;
    if (isSettled) return false;
    this.strength = damp(this.strength, side === null ? 0 : 1, 8, seconds);
    if (side !== null) this.spark(state, side, seconds);
    this.restBrightness = lerp(1, 0.2, this.strength);
    this.shines.fill(0);
    for (const [order, cell] of this.cells.entries()) {
      const since = this.age - order * SECONDS_PER_MARBLE;
      const shine = 0.6 + 0.4 * clamp(since * 10, 0, 1) + 1.6 * wobble(since / SWELL_SECONDS, 1);
      this.shines[cell] = this.strength * shine;
    }
    return true;
  }

  private spark(state: State, side: Side, seconds: number): void {
    this.side = side;
    this.cells = LINES[state.board.winningLine]!;
    this.age = Math.min(SHOW_SECONDS, this.age + seconds);
    while (this.sparked < SIZE && this.age >= this.sparked * SECONDS_PER_MARBLE) {
      const { x, y, z } = this.layout.marbleCentre(this.cells[this.sparked++]!);
      this.stage.sparkle(SPARKS[side]!, x, y, z);
    }
  }

  draw(beams: Part): void {
    if (this.strength === 0) return;
    const from = this.layout.marbleCentre(this.cells[0]!);
    const along = this.layout.marbleCentre(this.cells[SIZE - 1]!).sub(from);
    const length = (along.length() + 2 * OVERSHOOT) * easeInOut(this.age / (SIZE * SECONDS_PER_MARBLE));
    from.addScaledVector(along.normalize(), -OVERSHOOT);
    const to = from.clone().addScaledVector(along, length);
    placeRod(beams, from, to, 0.1)
      .tint(SIDE_LIGHTS[this.side])
      .alpha(0.5 * this.strength);
    placeRod(beams, from, to, 0.04).glow(0.4).alpha(this.strength);
  }
}
