import type { Vector3 } from 'three';

/** Damps several values by one curve, and notes whether any was still on its way. */
export class Glide {
  /** The share of each gap that is left after a step. */
  kept = 0.5;
  moved = false;

  /** Arriving exactly, once within `near`, lets a scene become still. */
  step(value: number, target: number, near = 1e-3): number {
    const gap = (value - target) * this.kept;
    this.moved ||= value !== target;
    return gap < near && gap > -near ? target : target + gap;
  }

  vector(value: Vector3, target: Vector3): void {
    value.x = this.step(value.x, target.x);
    value.y = this.step(value.y, target.y);
    value.z = this.step(value.z, target.z);
  }
}
