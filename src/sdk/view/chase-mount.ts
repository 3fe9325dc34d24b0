import { Vector3 } from 'three';
import type { Mount } from '../../stage/camera-rig';
import { Heading } from './smoothing';

/** Carries a riding camera's mount with a figure, and swings it round as the figure turns. */
export class ChaseMount {
  /** Where the figure is, at the height of the mount. */
  readonly anchor = new Vector3();
  /** Its `goal` is where the figure faces, as a mount's yaw. */
  readonly heading = new Heading();
  /** How far the mount trails the anchor; below 0 it goes ahead. */
  behind = 0;
  private readonly mount: Mount;
  private hasBegun = false;

  constructor(mount: Mount) {
    this.mount = mount;
  }

  /** The first call arrives at once. */
  carry(rate: number, seconds: number): void {
    const { anchor, heading, behind, mount } = this;
    if (!this.hasBegun) heading.value = heading.goal;
    this.hasBegun = true;
    heading.swing(rate, seconds);
    const yaw = (mount.yaw = heading.value);
    mount.position.set(anchor.x + Math.sin(yaw) * behind, anchor.y, anchor.z + Math.cos(yaw) * behind);
  }
}
