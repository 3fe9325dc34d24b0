import { HIGH_QUALITY, QUALITY_LEVELS } from '../stage/quality';

const WINDOW_SECONDS = 0.8;
const WINDOW_FRAMES = 3;
const MOST_FRAMES = 256;
const SLOW_FRAME = 1 / 42;
/** Displays at 48 and 50 Hz pass. */
const SMOOTH_FRAME = 1 / 46;
/** No display is slower than 24 Hz, so a longer frame is the machine's doing. */
const LONGEST_REFRESH = 1 / 22;
/** Frame times within this ratio differ only by jitter. */
const TOLERANCE = 1.15;
const FIRST_RETRY_SECONDS = 30;
/** A step up that lasts this long has succeeded. */
const TRIAL_SECONDS = 120;

/** Gathers frame times, and gives the median of each window of them, so that one stall changes nothing. */
class FrameWindow {
  median = 0;
  private readonly frames = new Float64Array(MOST_FRAMES);
  private count = 0;
  private seconds = 0;

  /** Returns whether this frame ended a window. */
  add(seconds: number): boolean {
    this.frames[this.count++] = seconds;
    this.seconds += seconds;
    if (this.count < MOST_FRAMES && (this.seconds < WINDOW_SECONDS || this.count < WINDOW_FRAMES)) return false;
    this.median = this.frames.subarray(0, this.count).sort()[this.count >> 1]!;
    this.count = this.seconds = 0;
    return true;
  }
}

/**
 * Chooses a quality level from how long frames take, against what the display allows. It steps down at once, and tries
 * a step up only after a long smooth spell, four times as long after each failed try, so it does not flicker.
 */
export class AutoQuality {
  level = HIGH_QUALITY;
  private readonly drawn = new FrameWindow();
  private readonly idle = new FrameWindow();
  /** The latest frame time at each level; 0 for one not tried. */
  private readonly frameAt = QUALITY_LEVELS.map(() => 0);
  /** A frame time that no level improves on. Browsers do not tell the display's rate. */
  private refresh = 0;
  /** Seconds of drawn frames, and moments on that clock. */
  private clock = 0;
  private smoothSince = 0;
  private triedAt = -Infinity;
  private retrySeconds = FIRST_RETRY_SECONDS;

  /** Takes the time between two frames that were both drawn. */
  record(seconds: number): void {
    this.clock += seconds;
    if (this.drawn.add(seconds)) this.judge(this.drawn.median);
  }

  /** Takes the time between two frames that drew nothing, which is the display's own. */
  recordIdle(seconds: number): void {
    if (this.idle.add(seconds)) this.learnRefresh(this.idle.median);
  }

  private judge(frame: number): void {
    this.frameAt[this.level] = frame;
    const isSlow = frame > Math.max(SLOW_FRAME, this.refresh * TOLERANCE);
    if (isSlow && this.level > 0) return this.stepDown(frame);
    if (isSlow || frame < this.refresh) this.learnRefresh(frame);
    if (!this.isSmooth(frame)) this.smoothSince = this.clock;
    else if (this.clock - this.smoothSince > this.retrySeconds && this.level < HIGH_QUALITY) {
      this.level++;
      this.smoothSince = this.triedAt = this.clock;
    }
  }

  private isSmooth(frame: number): boolean {
    return frame < Math.max(SMOOTH_FRAME, this.refresh * TOLERANCE);
  }

  private stepDown(frame: number): void {
    this.level = Math.max(0, this.level - (frame > 3 * SLOW_FRAME ? 2 : 1));
    this.smoothSince = this.clock;
    const hasFailed = this.clock - this.triedAt < TRIAL_SECONDS;
    if (hasFailed) this.retrySeconds *= 4;
    else if (this.triedAt > -Infinity) this.retrySeconds = FIRST_RETRY_SECONDS;
    this.triedAt = -Infinity;
  }

  private learnRefresh(frame: number): void {
    if (frame * TOLERANCE < this.refresh) this.refresh = frame;
    if (frame <= this.refresh * TOLERANCE || frame > LONGEST_REFRESH) return;
    this.refresh = frame;
    // Levels that were left for the display's slowness come back at once.
    while (this.level < HIGH_QUALITY && this.isSmooth(this.frameAt[this.level + 1]!)) this.level++;
  }
}
