import { Vector3, type Camera, type Vector3Like } from 'three';
import { damp, dampAngle } from '../../stage/easing';
import type { Part } from '../../stage/part';

/** A place on the ground. */
type Spot = Pick<Vector3Like, 'x' | 'z'>;

/** Lays an arrowhead flat, from two copies of a ball one unit across. A yaw of 0 points to -z, a quarter turn to -x. */
export function placeChevron(balls: Part, tip: Vector3Like, yaw: number, size: number, color: number): void {
  for (const arm of [yaw - 0.8, yaw + 0.8]) {
    balls
      .place(tip.x + 0.2 * size * Math.sin(arm), tip.y, tip.z + 0.2 * size * Math.cos(arm))
      .turn(arm)
      .scale(0.15 * size, 0.08 * size, 0.56 * size)
      .tint(color)
      .glow(0.2);
  }
}

export function isOffScreen(point: Vector3Like, camera: Camera): boolean {
  const { x, y, z } = new Vector3().copy(point).project(camera);
  return !(Math.abs(x) < 0.97 && Math.abs(y) < 0.95 && z < 1);
}

/** An arrow that circles the player and points to a target that is out of sight. The view draws it. */
export class OffScreenArrow {
  /** From 0 to 1, as it fades in. */
  shown = 0;
  /** As a chevron's. */
  yaw = 0;

  /** Moves on by `seconds`, and returns whether there is anything to draw. */
  follow(player: Spot, target: Spot, isWanted: boolean, seconds: number): boolean {
    const bearing = Math.atan2(player.x - target.x, player.z - target.z);
    this.yaw = this.shown === 0 ? bearing : dampAngle(this.yaw, bearing, 10, seconds);
    this.shown = damp(this.shown, Number(isWanted), 8, seconds);
    return this.shown > 0;
  }

  tip(player: Spot, radius: number, height = 0): Vector3Like {
    return { x: player.x - radius * Math.sin(this.yaw), y: height, z: player.z - radius * Math.cos(this.yaw) };
  }
}
