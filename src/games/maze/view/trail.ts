import type { Color } from 'three';
import type { Point } from '../../../navigation';
import { lerp } from '../../../sdk';
import { distance } from '../geometry';
import type { Ball } from '../state';
import type { CrossSection, Pen } from './pen';

const POINTS = 16;
const SAMPLE_SECONDS = 1 / 30;
/** A longer step than this is a jump, which no trail follows. */
const LONGEST_STEP = 2;
const NOWHERE: Point = { x: Infinity, y: Infinity };

/** Where a ball is drawn, and the streak of light that it leaves. */
export class Trail {
  at = NOWHERE;
  /** The newest first. */
  private points: Point[] = [];
  private sinceSample = 0;

  /** Returns the step that it took, which is nothing after a jump. */
  follow(ball: Pick<Ball, 'x' | 'y' | 'lastX' | 'lastY'>, alpha: number, seconds: number): Point {
    const place = { x: lerp(ball.lastX, ball.x, alpha), y: lerp(ball.lastY, ball.y, alpha) };
    const step = { x: place.x - this.at.x, y: place.y - this.at.y };
    const isJump = Math.abs(step.x) + Math.abs(step.y) > LONGEST_STEP;
    this.at = place;
    if (isJump) this.points = Array<Point>(POINTS).fill(place);
    this.points[0] = place;
    for (this.sinceSample += seconds; this.sinceSample >= SAMPLE_SECONDS; this.sinceSample -= SAMPLE_SECONDS) {
      this.points.copyWithin(1, 0);
    }
    return isJump ? { x: 0, y: 0 } : step;
  }

  /** Makes the next place a jump, however near it is. */
  cut(): void {
    this.at = NOWHERE;
  }

  draw(pen: Pen, color: Color, width: number): void {
    const { points } = this;
    const sections: CrossSection[] = [];
    points.forEach(({ x, y }, age) => {
      const newer = points[Math.max(age - 1, 0)]!;
      const older = points[Math.min(age + 2, POINTS - 1)]!;
      const length = distance(older, newer);
      if (length < 1e-3) return;
      const left = Math.min(1, 1 - (age - 1 + this.sinceSample / SAMPLE_SECONDS) / (POINTS - 1));
      const half = (width * left) / 2 / length;
      const shade = color.clone().multiplyScalar(left * left);
      sections.push({ x, y, sideX: (older.y - newer.y) * half, sideY: (newer.x - older.x) * half, color: shade });
    });
    pen.ribbon(sections);
  }
}
