import type { Hub } from '../hub';
import { GameScene } from '../scenes/game-scene';
import { createJob, type FingerJob } from './finger-jobs';
import { distanceBetween, pairChange, type FloatingStick, type Place } from './gestures';
import { turnView } from './pointer';
import { touchStyle } from './touch-style';

/** A finger that goes further than this is no longer a tap. */
const TAP_PIXELS = 10;
const TAP_MILLISECONDS = 1000;
/** While a game is steered, two fingers turn the view only if they land this close together. A thumb may be resting. */
const PAIR_MILLISECONDS = 300;

interface Finger {
  readonly start: Place;
  readonly since: number;
  at: Place;
  hasMoved: boolean;
  hasBegun: boolean;
  /** `free`: the pointer's, to turn the view, click or drag a tool's handle. `idle`: nobody's until it lifts. */
  role: 'free' | 'pair' | 'idle' | { scene: GameScene; job: FingerJob };
}

/** The fingers on the picture. One plays the game, if there is one to play, and two turn and zoom the view. */
export class Fingers {
  private readonly hub: Hub;
  private readonly isInspecting: () => boolean;
  private readonly fingers = new Map<number, Finger>();

  /** `isInspecting` says that a tool is open, which has the finger while the game stands still. */
  constructor(hub: Hub, isInspecting: () => boolean) {
    this.hub = hub;
    this.isInspecting = isInspecting;
  }

  /** The one that steers. */
  get stick(): FloatingStick | undefined {
    for (const { role, hasMoved } of this.fingers.values())
      if (typeof role === 'object' && role.job.stick && hasMoved) return role.job.stick;
    return undefined;
  }

  roleOf(id: number): 'free' | 'pair' | 'idle' | 'play' | undefined {
    const role = this.fingers.get(id)?.role;
    return typeof role === 'object' ? 'play' : role;
  }

  /** Returns the id of a free finger that this one has taken from the pointer. */
  down(id: number, at: Place, time: number): number | undefined {
    const scene = this.played;
    const others = [...this.fingers].filter(([, { role }]) => role !== 'idle');
    const finger: Finger = { start: at, since: time, at, hasMoved: false, hasBegun: false, role: 'idle' };
    this.fingers.set(id, finger);
    if (others.some(([, { role }]) => role === 'pair')) return undefined;
    const [otherId, other] = others[0] ?? [];
    const isSteered = scene?.phase === 'play' && touchStyle(scene.game.controls) !== 'aim';
    if (other && (!isSteered || (others.length === 1 && !other.hasMoved && time - other.since < PAIR_MILLISECONDS))) {
      const wasFree = other.role === 'free';
      this.dismiss(other);
      finger.role = other.role = 'pair';
      return wasFree ? otherId : undefined;
    }
    finger.role = scene ? { scene, job: createJob(this.hub, scene, at, `touch/${id}/`) } : 'free';
    if (scene?.phase === 'play') this.begin(finger);
    return undefined;
  }

  move(id: number, to: Place): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    const { role, at, start, hasMoved } = finger;
    finger.at = to;
    if (role === 'pair') return this.turn(finger, at);
    if (typeof role !== 'object' || role.scene !== this.played) return;
    const style = touchStyle(role.scene.game.controls);
    const isBeyondTap = hasMoved || distanceBetween(start, to) > TAP_PIXELS;
    // A hero that is dragged answers the smallest move.
    if (!isBeyondTap) return style === 'drag' && finger.hasBegun ? role.job.moveTo(to, at) : undefined;
    // The newer thumb takes the stick over.
    if (!hasMoved && style === 'stick') for (const each of this.fingers.values()) if (each.hasMoved) this.dismiss(each);
    finger.hasMoved = true;
    const from = finger.hasBegun ? at : start;
    if (style === 'aim') return role.job.moveTo(to, at);
    this.begin(finger);
    role.job.moveTo(to, from);
  }

  /** Without a time, the system has taken the finger away. */
  up(id: number, time?: number): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    const { role, hasMoved, since, start } = finger;
    this.fingers.delete(id);
    if (role === 'pair') for (const other of this.fingers.values()) other.role = 'idle';
    if (typeof role !== 'object') return;
    // A thumb that misses its button must not send the hero there while the other steers.
    const isTap = time !== undefined && !hasMoved && time - since < TAP_MILLISECONDS && !this.stick;
    if (isTap && role.scene === this.played) {
      this.begin(finger);
      role.job.tap?.(start);
    }
    this.dismiss(finger);
  }

  /** Call on every frame. */
  update(time: number): void {
    for (const finger of this.fingers.values()) {
      const { role, hasMoved, since } = finger;
      if (typeof role !== 'object') continue;
      if (role.scene !== this.played) this.dismiss(finger);
      else if (hasMoved) role.job.update?.();
      else if (time - since > PAIR_MILLISECONDS) this.begin(finger);
    }
  }

  /** The game that a finger would play. */
  private get played(): GameScene | null {
    const { scene } = this.hub;
    if (!(scene instanceof GameScene) || scene.seats.length === 0) return null;
    if (scene.phase !== 'start' && scene.phase !== 'play') return null;
    return !scene.isRunning && this.isInspecting() ? null : scene;
  }

  private begin(finger: Finger): void {
    if (finger.hasBegun || typeof finger.role !== 'object') return;
    finger.hasBegun = true;
    this.hub.input.begin();
    finger.role.job.begin?.();
  }

  private dismiss(finger: Finger): void {
    const { role, hasMoved } = finger;
    // A stick that never moved holds nothing, and must not centre the one that steers.
    if (typeof role === 'object' && (hasMoved || !role.job.stick)) role.job.end?.();
    finger.role = 'idle';
  }

  private turn(finger: Finger, from: Place): void {
    const other = [...this.fingers.values()].find((each) => each !== finger && each.role === 'pair')!;
    const { shift, spread, twist } = pairChange(other.at, from, finger.at);
    const rig = this.hub.scene?.stage.rig;
    turnView(this.hub, shift.x, shift.y);
    rig?.orbit(twist, 0);
    rig?.dolly(1 / spread);
  }
}
