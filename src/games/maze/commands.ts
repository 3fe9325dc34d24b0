import type { Point } from '../../navigation';

// A command's value is a kind in its lowest bit, then x and y in 17 bits each.
const FIELD = 0x20000;
const STICK = 0;
const TARGET = 1;
const STICK_STEPS = 127;
/** Steps in a unit, which lets a target lie up to 4,096 units out. */
const TARGET_STEPS = 32;

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

function pack(kind: number, x: number, y: number): number {
  return kind + 2 * (clamp(Math.round(x), 0, FIELD - 1) + FIELD * clamp(Math.round(y), 0, FIELD - 1));
}

function unpack(value: number | null, kind: number, steps: number, offset: number): Point | null {
  if (value === null || value % 2 !== kind) return null;
  const fields = (value - kind) / 2;
  return { x: (fields % FIELD) / steps - offset, y: Math.floor(fields / FIELD) / steps - offset };
}

/** An analogue lean in world axes, each from -1 to 1. */
export function stickValue(x: number, y: number): number {
  return pack(STICK, (clamp(x, -1, 1) + 1) * STICK_STEPS, (clamp(y, -1, 1) + 1) * STICK_STEPS);
}

/** A point of the floor. With a press of `action` the player rolls there. */
export function targetValue(x: number, y: number): number {
  return pack(TARGET, x * TARGET_STEPS, y * TARGET_STEPS);
}

export function readStick(value: number | null): Point | null {
  return unpack(value, STICK, STICK_STEPS, 1);
}

export function readTarget(value: number | null): Point | null {
  return unpack(value, TARGET, TARGET_STEPS, 0);
}
