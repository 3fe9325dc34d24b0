import type { Vector3Like } from 'three';
import type { DrawContext } from './context';

/** A bobbing arrowhead that points down at something. With a `rim`, it is that much wider and does not glow. */
export function placeBeacon(
  { stage, beads, viewerYaw }: DrawContext,
  { x, y, z }: Vector3Like,
  size: number,
  color: number,
  rim = 0,
): void {
  const bob = Math.abs(Math.sin(stage.time * 4)) * 0.2;
  for (const side of [-1, 1]) {
    const out = side * 0.14 * size;
    beads
      .place(x + Math.cos(viewerYaw) * out, y + bob, z - Math.sin(viewerYaw) * out)
      .turn(viewerYaw, -stage.rig.pose.pitch, -side * 0.7)
      .scale(0.17 * size + rim, 0.55 * size + rim, 0.17 * size)
      .tint(color)
      .glow(rim > 0 ? 0 : 0.45);
  }
}
