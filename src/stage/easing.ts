import { MathUtils } from 'three';

export const { clamp, lerp } = MathUtils;

/** Moves towards a target by the same curve at any frame rate. `rate` is per second: 20 is snappy, 5 is lazy. */
export function damp(value: number, target: number, rate: number, seconds: number, near = 1e-3): number {
  const next = MathUtils.damp(value, target, rate, seconds);
  // Arriving exactly, once within `near`, lets a scene become still.
  return Math.abs(next - target) < near ? target : next;
}

/** The angle equal to `angle`, in radians, that lies nearest to `near`. */
export function nearestAngle(angle: number, near: number): number {
  return angle + Math.round((near - angle) / (2 * Math.PI)) * 2 * Math.PI;
}

/** As `damp`, for an angle in radians, which swings the short way round. */
export function dampAngle(angle: number, target: number, rate: number, seconds: number): number {
  return damp(angle, nearestAngle(target, angle), rate, seconds);
}

export function easeInOut(progress: number): number {
  return MathUtils.smoothstep(progress, 0, 1);
}

export function easeOut(progress: number): number {
  return 1 - (1 - clamp(progress, 0, 1)) ** 3;
}

/** From 0 to 1 with a small overshoot, for things that appear. */
export function easeOutBack(progress: number): number {
  const t = clamp(progress, 0, 1) - 1;
  return 1 + t * t * (2.7 * t + 1.7);
}

/** A swing that dies away, for squash after an impact: 0 at both ends of `progress`. */
export function wobble(progress: number, swings = 2): number {
  const t = clamp(progress, 0, 1);
  return Math.sin(t * swings * 2 * Math.PI) * (1 - t) ** 2;
}
