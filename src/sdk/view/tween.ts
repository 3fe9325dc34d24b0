import { clamp, easeOutBack, wobble } from '../../stage/easing';

/** A short animation that an event starts. Its curves are kept in fields, and cost nothing once it is over. */
export class Tween {
  /** From 0 to 1, where it rests. */
  progress = 0;
  /** `wobble` and `easeOutBack` of the progress. */
  wobble = 0;
  growth = 0;
  private age = 0;
  private readonly duration: number;
  private readonly swings: number;
  private readonly delay: number;

  constructor(duration: number, { swings = 2, delay = 0 } = {}) {
    this.duration = duration;
    this.swings = swings;
    this.delay = delay;
    this.progress = this.growth = 1;
  }

  start(): void {
    this.age = this.progress = this.wobble = this.growth = 0;
  }

  advance(seconds: number): void {
    if (this.progress < 1) this.run(seconds);
  }

  private run(seconds: number): void {
    this.age += seconds;
    this.progress = clamp((this.age - this.delay) / this.duration, 0, 1);
    this.wobble = wobble(this.progress, this.swings);
    this.growth = easeOutBack(this.progress);
  }
}
