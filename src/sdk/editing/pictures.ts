import type { GridSize } from '../../core/grid';
import { easeOutBack, lerp } from '../../stage/easing';
import type { Stage } from '../../stage/stage';

const POP_SECONDS = 0.22;
/** A new piece starts this large, so that the very next frame shows it. */
const FIRST_SIZE = 0.55;

export function isSameSize(a: GridSize | undefined, b: GridSize): boolean {
  return a?.width === b.width && a.height === b.height;
}

/** Notes which cells have just changed, so that what stands on them pops up. */
export class Arrivals {
  private readonly stage: Stage;
  private contents: readonly (number | string)[] = [];
  private changedAt = new Float64Array();
  private time = 0;
  private busyUntil = 0;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  /** Takes a value for each cell, which differs whenever its look does. */
  note(contents: readonly (number | string)[]): void {
    if (contents.length !== this.contents.length) this.changedAt = new Float64Array(contents.length).fill(-Infinity);
    else if (!this.stage.calm) {
      contents.forEach((content, cell) => content === this.contents[cell] || (this.changedAt[cell] = this.time));
    }
    this.contents = contents;
    this.busyUntil = this.time + POP_SECONDS;
  }

  /** Returns whether the pieces must be placed again. */
  advance(seconds: number): boolean {
    const isBusy = this.time < this.busyUntil;
    this.time += seconds;
    return isBusy;
  }

  size(cell: number): number {
    return lerp(FIRST_SIZE, 1, easeOutBack((this.time - this.changedAt[cell]!) / POP_SECONDS));
  }
}
