import { clamp, easeInOut, easeOutBack } from '../../../sdk';

const LONG_AGO = 1000;
const GROWN_SECONDS = 0.6;
const UNRAVEL_SECONDS = 0.55;
const SHRINK_SECONDS = 0.2;

/** The seconds since each thing that the snake reacts to. Every pose is a function of these. */
export class Acting {
  sinceHatch = LONG_AGO;
  sinceMeal = LONG_AGO;
  /** A crash that the helmet took. */
  sinceBump = LONG_AGO;
  sinceCrash: number | null = null;
  sinceCheer: number | null = null;
  /** Negative while the snake has yet to start leaving, and null when it stays. */
  sinceExit: number | null = null;
  /** The share of the body that is there: it unrolls from the head, and unravels from the tail. */
  bodyShown = 1;
  headSize = 1;

  hatch(): void {
    this.sinceHatch = 0;
    this.sinceMeal = LONG_AGO;
    this.sinceCrash = this.sinceCheer = this.sinceExit = null;
    this.bodyShown = this.headSize = 0;
  }

  /** Times the snake's exit to be over in so many seconds. */
  leaveWithin(seconds: number): void {
    this.sinceExit = UNRAVEL_SECONDS + SHRINK_SECONDS - seconds;
  }

  advance(seconds: number): void {
    this.sinceHatch += seconds;
    this.sinceMeal += seconds;
    this.sinceBump += seconds;
    if (this.sinceCrash !== null) this.sinceCrash += seconds;
    if (this.sinceCheer !== null) this.sinceCheer += seconds;
    if (this.sinceExit !== null) this.sinceExit += seconds;
    if (this.sinceHatch < GROWN_SECONDS || this.sinceExit !== null) this.resize();
    else this.bodyShown = this.headSize = 1;
  }

  private resize(): void {
    const { sinceHatch } = this;
    const sinceExit = this.sinceExit ?? 0;
    this.bodyShown =
      easeInOut((sinceHatch - 0.15) / (GROWN_SECONDS - 0.15)) * (1 - clamp(sinceExit / UNRAVEL_SECONDS, 0, 1));
    this.headSize = easeOutBack(sinceHatch / 0.3) * (1 - easeInOut((sinceExit - UNRAVEL_SECONDS) / SHRINK_SECONDS));
  }
}
