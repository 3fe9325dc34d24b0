import { HIGH_QUALITY } from '../stage/quality';

const WINDOW_SECONDS = 0.8;
const WINDOW_FRAMES = 3;
const MOST_FRAMES = 256;
const SLOW_FRAME = 1 / 42;
const SMOOTH_FRAME = 1 / 55;
const FIRST_RETRY_SECONDS = 30;

/**
 * Chooses a quality level from how long frames take. It steps down at once, and tries a step up only after a long
 * smooth spell, four times as long after each try, so it does not flicker between two levels.
 */
export class AutoQuality {
  level = HIGH_QUALITY;
  private readonly frames = new Float64Array(MOST_FRAMES);
  private count = 0;
  private windowSeconds = 0;
  private smoothSeconds = 0;
  private retrySeconds = FIRST_RETRY_SECONDS;
  /** The frame time at the best level, once that has proved too slow. */
  private slowAtBest = 0;
  /** A frame time that no level improves on, as on a 30 Hz display. */
  private displayLimit = 0;

  /** Takes the time between two frames that were both drawn. */
  record(seconds: number): void {
    this.frames[this.count++] = seconds;
    this.windowSeconds += seconds;
    const isFull = this.count === MOST_FRAMES || (this.windowSeconds >= WINDOW_SECONDS && this.count >= WINDOW_FRAMES);
    if (!isFull) return;
    // The median, so that one stall changes nothing.
    this.judge(this.frames.subarray(0, this.count).sort()[this.count >> 1]!);
    this.count = 0;
    this.windowSeconds = 0;
  }

  private judge(frame: number): void {
    const isSmooth = frame < Math.max(SMOOTH_FRAME, this.displayLimit * 1.1);
    this.smoothSeconds = isSmooth ? this.smoothSeconds + this.windowSeconds : 0;
    if (frame > Math.max(SLOW_FRAME, this.displayLimit * 1.4)) this.stepDown(frame);
    else if (this.smoothSeconds > this.retrySeconds && this.level < HIGH_QUALITY) {
      this.level++;
      this.smoothSeconds = 0;
      this.retrySeconds *= 4;
    }
  }

  private stepDown(frame: number): void {
    if (this.level === HIGH_QUALITY) this.slowAtBest = frame;
    if (this.level > 0) this.level = Math.max(0, this.level - (frame > 3 * SLOW_FRAME ? 2 : 1));
    else if (Math.abs(frame / this.slowAtBest - 1) < 0.05 && this.displayLimit === 0) {
      this.displayLimit = frame;
      this.level = HIGH_QUALITY;
    }
  }
}
