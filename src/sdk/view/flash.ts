import { clamp } from '../../stage/easing';
import type { Stage } from '../../stage/stage';

/** A little over a third of a second: more than three flashes a second can bring on a seizure. */
const GAP_SECONDS = 0.36;

/** A brightness that jumps and fades. However often it is started, it flashes under three times a second. */
export class Flash {
  private readonly stage: Stage;
  private readonly seconds: number;
  private startedAt = -Infinity;

  /** `seconds` is how long it takes to fade. */
  constructor(stage: Stage, seconds = GAP_SECONDS) {
    this.stage = stage;
    this.seconds = seconds;
  }

  /** From 1 down to 0. Always 0 under reduced motion. */
  get level(): number {
    const { mayFlash, time } = this.stage;
    return mayFlash ? clamp(1 - (time - this.startedAt) / this.seconds, 0, 1) : 0;
  }

  /** Returns false, and does nothing, if the last one is too recent. Starts in one frame count as one. */
  start(): boolean {
    const since = this.stage.time - this.startedAt;
    if (since > 0 && since < GAP_SECONDS) return false;
    this.startedAt = this.stage.time;
    return true;
  }
}

/** From 0 to 1 and back so many times a second, but under three. It rests at 0.5 under reduced motion. */
export function pulse({ mayFlash, time }: Stage, perSecond: number, phase = 0): number {
  return mayFlash ? 0.5 + 0.5 * Math.sin(2 * Math.PI * Math.min(perSecond, 1 / GAP_SECONDS) * time + phase) : 0.5;
}
