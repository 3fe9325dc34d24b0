import { clamp, easeOutBack, wobble } from '../../stage/easing';

/** A short animation that an event starts. */
export class Tween {
  private age = Infinity;
  private readonly duration: number;
  private readonly swings: number;
  private readonly delay: number;

  constructor(duration: number, { swings = 2, delay = 0 } = {}) {
    this.duration = duration;
    this.swings = swings;
    this.delay = delay;
  }

  /** From 0 to 1, where it rests. */
  get progress(): number {
    return clamp((this.age - this.delay) / this.duration, 0, 1);
  }

  get wobble(): number {
    return wobble(this.progress, this.swings);
  }

  get growth(): number {
    return easeOutBack(this.progress);
  }

  start(): void {
    this.age = 0;
  }

  advance(seconds: number): void {
    this.age += seconds;
  }
}
