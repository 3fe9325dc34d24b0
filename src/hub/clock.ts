import { TICKS_PER_SECOND } from '../core/rules';

/** After a longer stall the game goes on from where it was, instead of racing to catch up. */
export const MAX_FRAME_SECONDS = 0.25;

/** Turns frames of any length into whole ticks. */
export class TickClock {
  /** The way from the previous tick to the latest that the picture shows, from 0 to 1. */
  alpha = 1;
  private owed = 0;

  /** How many ticks are due after this much more game time. */
  advance(seconds: number): number {
    this.owed += seconds * TICKS_PER_SECOND;
    // Sixty sixtieths must make a second, rounding or not.
    const due = Math.floor(this.owed + 1e-6);
    this.owed -= due;
    this.alpha = Math.max(this.owed, 0);
    return due;
  }
}
