import type { Vector3Like } from 'three';
import type { Mount } from '../../stage/camera-rig';
import { dampAngle } from '../../stage/easing';

/** Carries a riding camera's mount with a figure, and swings it round as the figure turns. */
export class ChaseMount {
  private readonly mount: Mount;
  private hasBegun = false;

  constructor(mount: Mount) {
    this.mount = mount;
  }

  /** Trails `anchor` by `behind`, or leads it if that is below 0. The first call faces `yaw` at once. */
  carry(anchor: Vector3Like, yaw: number, behind: number, rate: number, seconds: number): void {
    const { mount } = this;
    mount.yaw = this.hasBegun ? dampAngle(mount.yaw, yaw, rate, seconds) : yaw;
    mount.position.set(anchor.x + Math.sin(mount.yaw) * behind, anchor.y, anchor.z + Math.cos(mount.yaw) * behind);
    this.hasBegun = true;
  }
}
