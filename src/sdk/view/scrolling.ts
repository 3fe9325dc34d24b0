import { Box3, Vector3 } from 'three';
import { clamp } from '../../stage/easing';
import type { Stage } from '../../stage/stage';

/** The part of a level that the cameras frame: all of it, or so much round the stage's focus, held inside its edges. */
export class ScrollingWindow {
  /** The whole level. */
  readonly area = new Box3();
  /** What is framed on each side of the focus, along x and z. */
  readonly reach = new Vector3(Infinity, Infinity, Infinity);

  frame({ bounds, focus }: Pick<Stage, 'bounds' | 'focus'>): void {
    const { min, max } = this.area;
    const reachX = Math.min(this.reach.x, (max.x - min.x) / 2);
    const reachZ = Math.min(this.reach.z, (max.z - min.z) / 2);
    const x = clamp(focus.x, min.x + reachX, max.x - reachX);
    const z = clamp(focus.z, min.z + reachZ, max.z - reachZ);
    bounds.min.set(x - reachX, min.y, z - reachZ);
    bounds.max.set(x + reachX, max.y, z + reachZ);
  }
}
