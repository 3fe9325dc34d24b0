import { damp, nearestAngle } from '../easing';

// These keep their number in a field, since V8 allocates a fraction that is passed to or returned from a call.

/** A share that glides to 1 while something holds and back to 0 after. */
export class Fader {
  value = 0;

  constructor(isOn = false) {
    this.value = Number(isOn);
  }

  /** `rate` is as for `damp`. */
  toward(isOn: boolean, rate: number, seconds: number): void {
    const goal = isOn ? 1 : 0;
    if (this.value !== goal) this.value = damp(this.value, goal, rate, seconds);
  }
}

/** An angle in radians that swings to its `goal` the short way round. */
export class Heading {
  value = 0;
  goal = 0;

  swing(rate: number, seconds: number): void {
    this.value = damp(this.value, nearestAngle(this.goal, this.value), rate, seconds);
  }
}
