import type { Color } from 'three';
import { lerp } from '../../../sdk';
import type { Ball } from '../state';
import type { Pen } from './pen';

const POINTS = 16;
const SAMPLE_SECONDS = 1 / 30;
/** A longer step than this is a jump, which no trail follows. */
const LONGEST_STEP = 2;

/** Where a ball is drawn, and the streak of light that it leaves. */
export class Trail {
  x = Infinity;
  z = Infinity;
  /** The latest step; nothing after a jump. */
  stepX = 0;
  stepZ = 0;
  width = 0.5;
  private readonly xs = new Float32Array(POINTS);
  private readonly zs = new Float32Array(POINTS);
  private sinceSample = 0;

  follow(ball: Pick<Ball, 'x' | 'y' | 'lastX' | 'lastY'>, alpha: number, seconds: number): void {
    const { xs, zs } = this;
    const x = lerp(ball.lastX, ball.x, alpha);
    const z = lerp(ball.lastY, ball.y, alpha);
    this.stepX = x - this.x;
    this.stepZ = z - this.z;
    xs[0] = this.x = x;
    zs[0] = this.z = z;
    if (Math.abs(this.stepX) + Math.abs(this.stepZ) > LONGEST_STEP) this.jump();
    for (this.sinceSample += seconds; this.sinceSample >= SAMPLE_SECONDS; this.sinceSample -= SAMPLE_SECONDS) {
      xs.copyWithin(1, 0);
      zs.copyWithin(1, 0);
    }
  }

  /** Makes the next place a jump, however near it is. */
  cut(): void {
    this.x = Infinity;
  }

  draw(pen: Pen, color: Color): void {
    const { xs, zs } = this;
    let hasBegun = false;
    pen.dip(color);
    for (let point = 0; point < POINTS; point++) {
      const newer = Math.max(point - 1, 0);
      const older = Math.min(point + 2, POINTS - 1);
      const alongX = xs[older]! - xs[newer]!;
      const alongZ = zs[older]! - zs[newer]!;
      const length = Math.sqrt(alongX * alongX + alongZ * alongZ);
      if (length < 1e-3) continue;
      const left = Math.min(1, 1 - (point - 1 + this.sinceSample / SAMPLE_SECONDS) / (POINTS - 1));
      const half = (this.width * left) / 2 / length;
      pen.rung(xs[point]!, zs[point]!, alongZ * half, -alongX * half, left * left);
      if (hasBegun) pen.to();
      else pen.from();
      hasBegun = true;
    }
  }

  private jump(): void {
    this.stepX = this.stepZ = 0;
    this.xs.fill(this.x);
    this.zs.fill(this.z);
  }
}
