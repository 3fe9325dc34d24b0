import { clamp } from '../../../stage/easing';

/** The share of its distance from the clock that the playhead makes up in a tick. */
const PULL = 0.06;
/** Within these shares of the true speed, a change goes unnoticed. */
const [SLOWEST, FASTEST] = [0.9, 1.25];
/** Further than this from the clock, being in time matters more than being smooth. */
const FAR_TICKS = 20;
const CATCH_UP_SPEED = 3;
const BUFFER_HALF_LIFE_TICKS = 60;
const MAX_BUFFER_TICKS = 60;

/** Moves the playhead, in ticks and parts of one, smoothly along with a clock that may jump. */
export class Pace {
  playhead = 0;
  /** How far it stays behind the clock, so that late commands seldom stop it. */
  private buffer = 0;

  /** `limit` is as far as the commands allow. */
  advance(elapsed: number, clock: number, limit: number): void {
    this.buffer = clamp(
      Math.max(clock - limit, this.buffer * 0.5 ** (elapsed / BUFFER_HALF_LIFE_TICKS)),
      0,
      MAX_BUFFER_TICKS,
    );
    const gap = clock - this.buffer - (this.playhead + elapsed);
    const slowest = gap < -FAR_TICKS ? 0 : SLOWEST;
    const step = clamp(
      elapsed + gap * Math.min(1, PULL * elapsed),
      slowest * elapsed,
      (gap > FAR_TICKS ? CATCH_UP_SPEED : FASTEST) * elapsed,
    );
    const wanted = this.playhead === 0 ? Math.min(step, clock) : this.playhead + step;
    this.playhead = Math.max(this.playhead, Math.min(wanted, limit));
  }
}
