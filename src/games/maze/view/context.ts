import type { Floor, Point } from '../../../navigation';
import type { Stage } from '../../../sdk';
import { distance } from '../geometry';
import { Glow } from './glow';
import { Pen } from './pen';
import { scrolls } from './sight';

/** The drawn radius of a ball: smaller than in the rules by about as much as walls are drawn thicker. */
export const BALL_SIZE = 0.33;
/** Reaches across the largest level that is shown whole. */
const SIGHT = 58;
const MOST_STROKES = 6000;

/** What every piece draws with, between `begin` and `end`. */
export class DrawContext {
  readonly stage: Stage;
  readonly ink = new Pen(MOST_STROKES);
  readonly glow: Glow;
  /** From 0 to 1 as a level rises, and back as it sinks. */
  presence = 0;
  scrolls = false;

  constructor(stage: Stage) {
    this.stage = stage;
    this.glow = new Glow(stage);
    stage.add('ink', this.ink.shape.geometry, { blend: 'add', unlit: true, side: 'both' }).place();
  }

  /** Where the player is drawn. */
  get focus(): Point {
    return { x: this.stage.focus.x, y: this.stage.focus.z };
  }

  begin(floor: Floor, presence: number): void {
    this.presence = presence;
    this.scrolls = scrolls(floor);
    this.ink.shape.begin();
    this.glow.shape.begin();
  }

  end(): void {
    this.ink.shape.end();
    this.glow.shape.end();
  }

  isInSight(point: Point): boolean {
    return !this.scrolls || distance(point, this.focus) < SIGHT;
  }
}
