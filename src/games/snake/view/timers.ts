import { clamp, easeInOut, easeOutBack } from '../../../sdk';

const LONG_AGO = 1000;
const GROWN_SECONDS = 0.6;
const UNRAVEL_SECONDS = 0.55;
const SHRINK_SECONDS = 0.2;

/** The seconds since each thing that the snake reacts to. Every pose is a function of these. */
export class Timers {
  sinceSpawn = LONG_AGO;
  sinceMeal = LONG_AGO;
  /** A crash that the helmet took. */
  sinceBump = LONG_AGO;
  sinceCrash: number | null = null;
  sinceCheer: number | null = null;
  /** Negative while the snake has yet to start leaving, and null when it stays. */
  sinceExit: number | null = null;

  /** The share of the body that is there: it unrolls from the head, and unravels from the tail. */
  get bodyShown(): number {
    const grown = easeInOut((this.sinceSpawn - 0.15) / (GROWN_SECONDS - 0.15));
    return grown * (1 - clamp((this.sinceExit ?? 0) / UNRAVEL_SECONDS, 0, 1));
  }

  get headSize(): number {
    const shrunk = easeInOut(((this.sinceExit ?? 0) - UNRAVEL_SECONDS) / SHRINK_SECONDS);
    return easeOutBack(this.sinceSpawn / 0.3) * (1 - shrunk);
  }

  spawn(): void {
    this.sinceSpawn = 0;
    this.sinceMeal = LONG_AGO;
    this.carryOn();
  }

  carryOn(): void {
    this.sinceCrash = this.sinceCheer = this.sinceExit = null;
  }

  /** Times the snake's exit to be over in so many seconds. */
  leaveWithin(seconds: number): void {
    this.sinceExit = UNRAVEL_SECONDS + SHRINK_SECONDS - seconds;
  }

  advance(seconds: number): void {
    this.sinceSpawn += seconds;
    this.sinceMeal += seconds;
    this.sinceBump += seconds;
    if (this.sinceCrash !== null) this.sinceCrash += seconds;
    if (this.sinceCheer !== null) this.sinceCheer += seconds;
    if (this.sinceExit !== null) this.sinceExit += seconds;
  }
}
