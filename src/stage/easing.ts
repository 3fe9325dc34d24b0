export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** Moves towards a target by the same curve at any frame rate. `rate` is per second: 20 is snappy, 5 is lazy. */
export function damp(value: number, target: number, rate: number, seconds: number): number {
  const next = mix(target, value, Math.exp(-rate * seconds));
  // Arriving exactly lets a scene become still.
  return Math.abs(next - target) < 1e-3 ? target : next;
}

/** The angle equal to `angle`, in radians, that lies nearest to `near`. */
export function nearestAngle(angle: number, near: number): number {
  return angle + Math.round((near - angle) / (2 * Math.PI)) * 2 * Math.PI;
}

export function easeInOut(progress: number): number {
  const t = clamp(progress);
  return t * t * (3 - 2 * t);
}

export function easeOut(progress: number): number {
  return 1 - (1 - clamp(progress)) ** 3;
}

/** From 0 to 1 with a small overshoot, for things that appear. */
export function easeOutBack(progress: number): number {
  const t = clamp(progress) - 1;
  return 1 + t * t * (2.7 * t + 1.7);
}

/** A swing that dies away, for squash after an impact: 0 at both ends of `progress`. */
export function wobble(progress: number, swings = 2): number {
  const t = clamp(progress);
  return Math.sin(t * swings * 2 * Math.PI) * (1 - t) ** 2;
}
