// These keep their number in a field and spell `damp` out, since V8 allocates a fraction that crosses a call.
const ARRIVED = 1e-3;
const TURN = 2 * Math.PI;

/** A share that glides to 1 while something holds and back to 0 after. */
export class Fader {
  value = 0;

  constructor(isOn = false) {
    this.value = Number(isOn);
  }

  /** `rate` is as for `damp`. */
  toward(isOn: boolean, rate: number, seconds: number): void {
    const goal = isOn ? 1 : 0;
    if (this.value === goal) return;
    const gap = (this.value - goal) * Math.exp(-rate * seconds);
    this.value = Math.abs(gap) < ARRIVED ? goal : goal + gap;
  }
}

/** An angle in radians that swings to its `goal` the short way round. */
export class Heading {
  value = 0;
  goal = 0;

  swing(rate: number, seconds: number): void {
    const goal = this.goal + Math.round((this.value - this.goal) / TURN) * TURN;
    const gap = (this.value - goal) * Math.exp(-rate * seconds);
    this.value = Math.abs(gap) < ARRIVED ? goal : goal + gap;
  }
}
