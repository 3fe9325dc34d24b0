import type { Color } from 'three';
import type { Point } from '../../../navigation';
import { Flash, lerp, type Stage } from '../../../sdk';
import type { Glow } from './glow';
import { GOLD, HABIT_COLORS, PLAYER, WHITE } from './palette';

const FLASH_SECONDS = 0.4;

/** Sparks, shock waves and the flash that lights the walls round them. */
export class Effects {
  private readonly stage: Stage;
  private readonly lamp: Flash;
  private flashStrength = 0;

  constructor(stage: Stage) {
    this.stage = stage;
    this.lamp = new Flash(stage, FLASH_SECONDS);
  }

  ring({ x, y }: Point, color: Color, size: number): void {
    // A wide wave is faint, so as to hide nothing.
    const colors = [color.clone().multiplyScalar(0.5 / size)];
    this.stage.sparkle({ count: 1, colors, shape: 'ring', speed: 0, life: 0.35, size, glow: 0.6 }, x, 0.1, y);
  }

  sparks({ x, y }: Point, color: Color, count: number, speed: number, lift = 1): void {
    const colors = [color, color, WHITE];
    const push = [0, lift, 0] as const;
    this.stage.sparkle({ count, colors, speed, life: 0.6, size: 0.13, glow: 1, drag: 4, push }, x, 0.4, y);
  }

  blast(at: Point, color: Color, other: Color): void {
    const { stage } = this;
    const colors = [color, other];
    stage.explode(
      { count: 70, colors, speed: 10, life: 0.7, size: 0.13, glow: 1, gravity: 8, floor: 0.05 },
      at.x,
      0.4,
      at.y,
    );
    stage.sparkle({ count: 10, colors, shape: 'puff', speed: 2.5, life: 0.5, size: 1, glow: 0.4 }, at.x, 0.5, at.y);
    this.ring(at, color, 6);
    this.flash(at, color, 30);
  }

  /** Returns false if the last flash is too recent for another. */
  flash({ x, y }: Point, color: Color, strength: number): boolean {
    if (!this.lamp.start()) return false;
    const { accent } = this.stage;
    accent.position.set(x, 1.3, y);
    accent.color.copy(color);
    this.flashStrength = strength;
    return true;
  }

  fireworks(): void {
    const { min, max } = this.stage.bounds;
    [GOLD, PLAYER, HABIT_COLORS.cutoff, GOLD].forEach((color, index) => {
      this.stage.sparkle(
        { count: 90, colors: [color, WHITE], speed: 9, life: 1.6, size: 0.2, glow: 1, gravity: 4, push: [0, 6, 0] },
        lerp(min.x, max.x, 0.2 + 0.2 * index),
        0.5,
        lerp(min.z, max.z, index % 2 ? 0.35 : 0.75),
      );
    });
  }

  draw(glow: Glow): void {
    const { accent } = this.stage;
    accent.intensity = this.flashStrength * this.lamp.level ** 2;
    // The paper takes no light from lamps.
    const { x, z } = accent.position;
    if (accent.intensity > 0) glow.pool({ x, y: z }, accent.color, 3, accent.intensity / 60);
  }
}
