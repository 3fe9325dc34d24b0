import { damp, nearestAngle } from '../../../stage/easing';
import type { Stage } from '../../../stage/stage';
import type { State } from '../state';

/** Above the crates, so that what is coming can be seen. */
const EYE_HEIGHT = 1.15;
const SPECTATOR_HEIGHT = 2.6;

/** Carries the first-person camera with the first hero. One who is out rises, and turns to watch the others. */
export class Eyes {
  private readonly stage: Stage;
  private risen: number;
  private yaw: number;

  constructor(stage: Stage, { hero }: State) {
    this.stage = stage;
    this.risen = Number(hero.isOut);
    this.yaw = (-hero.facing * Math.PI) / 2;
  }

  /** `lift` is how far the hero is off the floor. */
  follow({ hero }: State, lift: number, seconds: number): void {
    const { focus, rig, calm } = this.stage;
    const aim = hero.isOut ? Math.atan2(focus.x, focus.z) : (-hero.facing * Math.PI) / 2;
    this.yaw = damp(this.yaw, nearestAngle(aim, this.yaw), hero.isOut ? 3 : 13, seconds);
    this.risen = damp(this.risen, Number(hero.isOut), 3, seconds);
    const height = EYE_HEIGHT + (calm ? 0 : lift * 0.45) + this.risen * (SPECTATOR_HEIGHT - EYE_HEIGHT);
    // A little behind the hero's middle, so that the next cell is all in view.
    const back = 0.4 + this.risen * 2;
    rig.mount.position.set(focus.x + Math.sin(this.yaw) * back, height, focus.z + Math.cos(this.yaw) * back);
    rig.mount.yaw = this.yaw;
  }
}
