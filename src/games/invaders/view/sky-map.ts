import { Vector3 } from 'three';

/** At 0 the picture is spread evenly. At this, what lies ahead gets two and a half times the texels each way. */
const SQUEEZE = 0.6;
/** Radians below the horizon at which the cameras look. */
const AHEAD = 0.66;
const ACROSS = new Vector3(1, 0, 0);

const squeezed = (turn: number): number => turn - SQUEEZE * Math.sin(turn);

/** The direction in which a point of the sky's picture is seen, from (0, 0) at its top left to (1, 1). */
export function skyDirection(u: number, v: number): Vector3 {
  const longitude = squeezed(2 * Math.PI * (u - 0.5));
  const latitude = squeezed(2 * Math.PI * (0.5 - v)) / 2;
  const level = Math.cos(latitude);
  const direction = new Vector3(level * Math.sin(longitude), Math.sin(latitude), -level * Math.cos(longitude));
  return direction.applyAxisAngle(ACROSS, -AHEAD);
}
