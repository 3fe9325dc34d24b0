import { Vector3 } from 'three';
import type { Kit } from './kit';

/** A bobbing arrowhead that points down at something. */
export class Beacon {
  readonly position = new Vector3();
  size = 0;
  private readonly kit: Kit;
  private readonly color: number;

  constructor(kit: Kit, color: number) {
    this.kit = kit;
    this.color = color;
  }

  place(): void {
    this.placeArm(-1);
    this.placeArm(1);
  }

  private placeArm(side: number): void {
    const { stage, beads, viewerYaw: yaw } = this.kit;
    const { position, size } = this;
    const out = side * 0.14 * size;
    const bob = Math.abs(Math.sin(stage.time * 4)) * 0.2;
    beads
      .place(position.x + Math.cos(yaw) * out, position.y + bob, position.z - Math.sin(yaw) * out)
      .turn(yaw, -stage.rig.pose.pitch, -side * 0.7)
      .scale(0.17 * size, 0.55 * size, 0.17 * size)
      .tint(this.color)
      .glow(0.45);
  }
}
