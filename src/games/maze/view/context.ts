import type { Box, Floor, Point } from '../../../navigation';
import { clamp, type Stage } from '../../../sdk';
import { distance } from '../geometry';
import { Glow } from './glow';
import { Pen } from './pen';
import { scrolls } from './sight';

/** The drawn radius of a ball. */
export const BALL_SIZE = 0.41;
/** How far a wall is drawn beyond the line or box of the rules. */
export const WALL_REACH = 0.17;
export const WALL_HEIGHT = 0.8;
export const OVER_WALLS = WALL_HEIGHT + 0.05;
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
  /** The walls that are drawn. */
  walls: readonly Box[] = [];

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
    this.glow.begin();
  }

  end(): void {
    this.ink.shape.end();
    this.glow.shape.end();
  }

  /** Where to draw a ball so that it touches the walls, which are thicker than in the rules, and does not sink in. */
  clearOfWalls({ x, y }: Point, radius: number): Point {
    const room = radius + WALL_REACH;
    let [left, right, up, down] = [0, 0, 0, 0];
    for (const { x0, y0, x1, y1 } of this.walls) {
      if (x < x0 - room || x > x1 + room || y < y0 - room || y > y1 + room) continue;
      const [dx, dy] = [x - clamp(x, x0, x1), y - clamp(y, y0, y1)];
      const away = Math.hypot(dx, dy);
      const push = away > 0 ? Math.max(0, room / away - 1) : 0;
      // The strongest push each way counts, so that two walls in line push as one.
      [left, right] = [Math.min(left, dx * push), Math.max(right, dx * push)];
      [up, down] = [Math.min(up, dy * push), Math.max(down, dy * push)];
    }
    return { x: x + left + right, y: y + up + down };
  }

  isInSight(point: Point): boolean {
    return !this.scrolls || distance(point, this.focus) < SIGHT;
  }
}
