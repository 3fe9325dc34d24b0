import { Box3, MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { Text } from '../core/text';
import { clamp, damp, lerp, nearestAngle } from './easing';

/** A named view. The rig works out the distance at which the play area fills the window. Angles are in degrees. */
export interface Shot {
  label: Text;
  /** 0 looks along -z; positive moves the camera round to the right. */
  yaw: number;
  /** Above the horizon; 90 looks straight down. */
  pitch: number;
  fov: number;
  /** Frames only this many units on each side of the stage's `focus`, or of the rig's `followed`, instead of the whole play area. */
  follow?: number;
  /**
   * Rides along this many units behind the rig's `mount` instead of framing anything; 0 is a first-person view.
   * The yaw then counts from the mount's.
   */
  ride?: number;
  /** The angles for an upright window, in which a wide play area is larger when turned, or seen from higher up. */
  upright?: { yaw: number; pitch: number };
  /** Shown as on a picture tube, with scan lines and a curved glass. */
  tube?: boolean;
}

/** What a riding camera is fixed to. The view moves it, already smoothed. Angles are in radians. */
export interface Mount {
  readonly position: Vector3;
  /** As a shot's: 0 faces -z, and a quarter turn more faces -x. */
  yaw: number;
  roll: number;
}

/** A window's size, and the margins that the interface takes from it, in CSS pixels. */
export interface Frame {
  width: number;
  height: number;
  top: number;
  right: number;
  bottom: number;
  left: number;
}

const GLIDE_RATE = 7;
const DRAG_RATE = 22;
const MIN_PITCH = MathUtils.degToRad(-25);
const MAX_PITCH = MathUtils.degToRad(90);
/** As in the style sheets. */
const UPRIGHT_ASPECT = 4 / 5;
const NEAR_PIXELS = 0.2;
const RIDING_NEAR = 0.08;
/** What counts as the distance of a first-person view, for shakes and the lecture tools. */
const NEAREST_INTEREST = 6;

const POSE = ['yaw', 'pitch', 'fov', 'fitFov', 'zoom'] as const;
const SIDES = ['top', 'right', 'bottom', 'left'] as const;

type Pose = Record<(typeof POSE)[number], number>;

/** Glides one camera between shots, and keeps the play area inside the part of the window that is free. */
export class CameraRig {
  readonly camera = new PerspectiveCamera();
  /** Where the camera is heading. `fitFov` is the angle for which the distance is fitted, so that `fov` alone zooms. */
  readonly goal: Pose = { yaw: 0, pitch: 0, fov: 40, fitFov: 40, zoom: 1 };
  readonly pose: Pose = { ...this.goal };
  /** From the camera to the middle of what it frames. */
  distance = 1;
  /** From 0 to 1: how far the view is swung to look straight down, square to the board. */
  overhead = 0;
  readonly mount: Mount = { position: new Vector3(), yaw: 0, roll: 0 };
  /** Where several play, a box round them all, which a following camera frames in place of the focus. */
  readonly followed = new Box3();
  /** From 0 to 1: how far the camera has glided from framing the play area to riding on the mount. */
  riding = 0;
  shot: Shot | null = null;
  /** Whether shots take their `upright` angles. */
  isUpright = false;
  private isShotNew = false;
  private rideDistance = 0;
  private mountYaw = 0;
  private readonly margins = { top: 0, right: 0, bottom: 0, left: 0 };
  private rate = GLIDE_RATE;
  private readonly framed = new Box3();

  show(shot: Shot): void {
    const angles = (this.isUpright && shot.upright) || shot;
    const yaw = nearestAngle(MathUtils.degToRad(angles.yaw), this.pose.yaw);
    Object.assign(this.goal, {
      yaw,
      pitch: MathUtils.degToRad(angles.pitch),
      fov: shot.fov,
      fitFov: shot.fov,
      zoom: 1,
    });
    this.shot = shot;
    this.isShotNew = true;
    this.rideDistance = shot.ride ?? this.rideDistance;
    this.rate = GLIDE_RATE;
  }

  /** Follows the window as it is turned. A play area that is deeper than wide suits an upright one as it is. */
  suit({ width, height }: Frame, { min, max }: Box3): void {
    const isUpright = width <= height * UPRIGHT_ASPECT && max.x - min.x >= max.z - min.z;
    if (isUpright === this.isUpright) return;
    this.isUpright = isUpright;
    if (this.shot?.upright) this.show(this.shot);
  }

  /** Takes over another rig's view as it stands, so that a restart or a flight in does not jump. */
  continueFrom(other: CameraRig): void {
    Object.assign(this.pose, other.pose);
    Object.assign(this.margins, other.margins);
    this.framed.copy(other.framed);
    this.riding = other.riding;
  }

  /** Radians. */
  orbit(yaw: number, pitch: number): void {
    this.goal.yaw += yaw;
    this.goal.pitch = clamp(this.goal.pitch + pitch, MIN_PITCH, MAX_PITCH);
    this.rate = DRAG_RATE;
  }

  dolly(factor: number): void {
    this.goal.zoom = clamp(this.goal.zoom * factor, 0.4, 2.5);
  }

  /** False until the rig has framed something or taken over a view. */
  get hasView(): boolean {
    return !this.framed.isEmpty();
  }

  get isRiding(): boolean {
    return this.shot?.ride !== undefined;
  }

  /** How many quarter turns clockwise "away from the viewer" is from -z. */
  get quarterTurns(): number {
    return -Math.round(this.goal.yaw / (Math.PI / 2)) & 3;
  }

  get isBehind(): boolean {
    return Math.cos(this.goal.yaw) < -1e-6;
  }

  /**
   * Moves on by `seconds` (`Infinity` arrives at once), and returns whether the view changed. With `cuts` it arrives at
   * once at a new view, and glides only to keep up with what it follows.
   */
  update(frame: Frame, bounds: Box3, focus: Vector3, seconds: number, cuts = false): boolean {
    const { pose, goal, margins, framed } = this;
    const wanted = this.boxToFrame(bounds, focus);
    if (!this.hasView) framed.copy(wanted);
    let moved = false;
    let step = cuts ? Infinity : seconds;
    const glide = (value: number, target: number, rate = GLIDE_RATE, near?: number): number => {
      moved ||= value !== target;
      return damp(value, target, rate, step, near);
    };
    for (const key of POSE) pose[key] = glide(pose[key], goal[key], this.rate);
    for (const side of SIDES) margins[side] = glide(margins[side], frame[side], GLIDE_RATE, NEAR_PIXELS);
    // From rest, the turn to the mount's heading takes the short way round.
    this.mountYaw = nearestAngle(this.mount.yaw, this.riding === 0 ? 0 : this.mountYaw);
    this.riding = glide(this.riding, Number(this.isRiding));
    if (!moved && !this.isShotNew) step = seconds;
    this.isShotNew = false;
    for (const end of ['min', 'max'] as const) {
      const { x, y, z } = framed[end];
      framed[end].set(glide(x, wanted[end].x), glide(y, wanted[end].y), glide(z, wanted[end].z));
    }
    this.place(frame);
    this.project(frame);
    return moved;
  }

  private boxToFrame(bounds: Box3, focus: Vector3): Box3 {
    const follow = this.shot?.follow;
    if (follow === undefined) return bounds;
    const followed = this.followed.isEmpty() ? new Box3(focus, focus) : this.followed;
    const reach = bounds.getSize(new Vector3()).multiplyScalar(0.5).clampScalar(0, follow);
    const inner = bounds.clone().expandByVector(reach.clone().negate());
    const min = followed.min.clone().clamp(inner.min, inner.max);
    return new Box3(min, inner.max.min(followed.max).max(min)).expandByVector(reach);
  }

  /** Pushes the four sides of the view against the box's corners; where they meet is where the camera goes. */
  private place({ width, height }: Frame): void {
    const { camera, pose, margins, framed } = this;
    const halfTangent = Math.tan(MathUtils.degToRad(pose.fitFov) / 2);
    const slopeX = (halfTangent * Math.max(width - margins.left - margins.right, width / 4)) / height;
    const slopeY = (halfTangent * Math.max(height - margins.top - margins.bottom, height / 4)) / height;
    const squareYaw = (Math.round(pose.yaw / (Math.PI / 2)) * Math.PI) / 2;
    camera.rotation.set(
      -lerp(pose.pitch, MAX_PITCH, this.overhead),
      lerp(pose.yaw, squareYaw, this.overhead),
      0,
      'YXZ',
    );
    const inverse = camera.quaternion.clone().invert();
    const centre = framed.getCenter(new Vector3());

    let right = -Infinity;
    let left = -Infinity;
    let top = -Infinity;
    let bottom = -Infinity;
    const { min, max } = framed;
    const corner = new Vector3();
    for (let bits = 0; bits < 8; bits++) {
      corner.set(bits & 1 ? max.x : min.x, bits & 2 ? max.y : min.y, bits & 4 ? max.z : min.z);
      const { x, y, z } = corner.sub(centre).applyQuaternion(inverse);
      right = Math.max(right, slopeX * z + x);
      left = Math.max(left, slopeX * z - x);
      top = Math.max(top, slopeY * z + y);
      bottom = Math.max(bottom, slopeY * z - y);
    }
    this.distance = Math.max((right + left) / (2 * slopeX), (top + bottom) / (2 * slopeY)) * pose.zoom;
    camera.position.set((right - left) / 2, (top - bottom) / 2, this.distance);
    camera.position.applyQuaternion(camera.quaternion).add(centre);

    if (this.riding > 0) this.ride();
    camera.updateMatrixWorld();
  }

  private project({ width, height }: Frame): void {
    const { camera, margins, distance } = this;
    camera.fov = this.pose.fov;
    camera.near = lerp(distance / 25, RIDING_NEAR, this.riding * (1 - this.overhead));
    camera.far = Math.max(1500, distance * 20);
    const shiftX = (margins.right - margins.left) / 2;
    const shiftY = (margins.bottom - margins.top) / 2;
    camera.setViewOffset(width, height, shiftX, shiftY, width, height);
  }

  private ride(): void {
    const { camera, mount } = this;
    const riding = this.riding * (1 - this.overhead);
    const behind = this.rideDistance * this.pose.zoom;
    camera.rotation.y += this.mountYaw * riding;
    camera.rotation.z = mount.roll * riding;
    camera.position.lerp(new Vector3(0, 0, behind).applyQuaternion(camera.quaternion).add(mount.position), riding);
    this.distance = lerp(this.distance, Math.max(behind, NEAREST_INTEREST), riding);
  }
}
