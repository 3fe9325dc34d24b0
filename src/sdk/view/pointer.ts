import { Vector3, type Camera } from 'three';
import type { Part } from '../../stage/part';
import { Fader, Heading } from './smoothing';

/** A place on the ground. */
interface Spot {
  readonly x: number;
  readonly z: number;
}

/** An arrowhead that lies flat, made of two copies of a ball one unit across. Set its fields, then `place` it. */
export class Chevron {
  readonly tip = new Vector3();
  /** As a mount's: 0 points to -z, and a quarter turn more to -x. */
  yaw = 0;
  size = 1;
  private readonly beads: Part;

  constructor(beads: Part) {
    this.beads = beads;
  }

  place(color: number): void {
    this.placeArm(-1, color);
    this.placeArm(1, color);
  }

  private placeArm(side: number, color: number): void {
    const { tip, size } = this;
    const arm = this.yaw + side * 0.8;
    this.beads
      .place(tip.x + 0.2 * size * Math.sin(arm), tip.y, tip.z + 0.2 * size * Math.cos(arm))
      .turn(arm)
      .scale(0.15 * size, 0.08 * size, 0.56 * size)
      .tint(color)
      .glow(0.2);
  }
}

/** An arrow that circles the player and points to a `target` while that is out of sight. The view draws it. */
export class Pointer {
  readonly target = new Vector3();
  readonly shown = new Fader();
  /** As a chevron's yaw. */
  readonly heading = new Heading();
  /** From the player to the tip. */
  radius = 0;
  readonly tip = new Vector3();
  private readonly onScreen = new Vector3();

  constructor(radius: number, height: number) {
    this.radius = radius;
    this.tip.y = height;
  }

  isOffScreen(camera: Camera): boolean {
    const { x, y, z } = this.onScreen.copy(this.target).project(camera);
    return !(Math.abs(x) < 0.97 && Math.abs(y) < 0.95 && z < 1);
  }

  /** Moves on by `seconds`, and returns whether there is anything to draw. */
  follow(player: Spot, isWanted: boolean, seconds: number): boolean {
    const { target, shown, heading, tip, radius } = this;
    const wasHidden = shown.value === 0;
    shown.toward(isWanted, 8, seconds);
    if (shown.value === 0) return false;
    heading.goal = Math.atan2(player.x - target.x, player.z - target.z);
    if (wasHidden) heading.value = heading.goal;
    heading.swing(10, seconds);
    tip.x = player.x - radius * Math.sin(heading.value);
    tip.z = player.z - radius * Math.cos(heading.value);
    return true;
  }
}
