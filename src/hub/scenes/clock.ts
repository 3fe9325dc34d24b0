import { TICKS_PER_SECOND } from '../../core/rules';

/** After a longer stall the game goes on from where it was, instead of racing to catch up. */
export const MAX_FRAME_SECONDS = 0.25;

/**
 * Turns frames of any length into whole ticks. A tick is taken as soon as its time begins, so the frame that takes it
 * already shows some of it, and at 60 Hz all of it.
 */
export class TickClock {
  /** The way from the previous tick to the latest that the picture shows: above 0, and up to 1. */
  alpha = 1;

  /** How many ticks are due after this much more game time. */
  advance(seconds: number): number {
    const reached = this.alpha + seconds * TICKS_PER_SECOND;
    // Sixty sixtieths must make a second, rounding or not.
    const due = Math.max(0, Math.ceil(reached - 1e-6) - 1);
    this.alpha = Math.min(reached - due, 1);
    return due;
  }
}
