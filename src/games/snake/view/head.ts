import { Color, Euler, Matrix4, Vector3 } from 'three';
import {
  clamp,
  damp,
  dampAngle,
  easeInOut,
  easeOut,
  easeOutBack,
  nearestAngle,
  remembered,
  wobble,
  type Part,
  type Stage,
} from '../../../sdk';
import { POWER_COLORS, type Coat } from '../colors';
import { headModel } from '../models';
import type { Timers } from './timers';
import { STUNNED } from './body';
import { depthAt } from './moat-model';
import type { SharedParts } from './shared-parts';
import type { Spine, Spot, Stretch } from './spine';

const SIZE = new Vector3().setScalar(1.14);
const HINGE_HEIGHT = 0.17;
const FLICK_PERIOD = 1.5;
const BLINK_PERIOD = 3.7;
const DIZZY_STARS = 4;
const INK = 0x1a0f1e;

const model = remembered(headModel);

/** The yaw that turns a model, which faces -z, from one spot towards another. */
function yawTowards(from: Spot, to: Spot): number {
  return Math.atan2(from.x - to.x, from.z - to.z);
}

/** The head and all that moves on it: jaw, eyes, tongue, a helmet, and the stars that it sees after a crash. */
export class Head {
  readonly mouth: Spot = { x: 0, z: 0 };
  private readonly stage: Stage;
  private readonly spine: Spine;
  private readonly timers: Timers;
  private readonly parts: SharedParts;
  private readonly skull: Part;
  private yaw = 0;
  private isNew = true;
  private gape = 0;
  private gaze = 0;
  private helmet: number;

  constructor(stage: Stage, spine: Spine, timers: Timers, parts: SharedParts, coat: Coat) {
    this.stage = stage;
    this.spine = spine;
    this.timers = timers;
    this.parts = parts;
    this.skull = stage.add(coat.isHorned ? 'rival head' : 'snake head', model(coat), { roughness: 0.38, glow: 0.05 });
    this.helmet = Number(spine.snake.hasHelmet);
  }

  restart(): void {
    this.isNew = true;
    this.gape = 0;
  }

  /** `prey` is the frog to watch and to open the mouth for. */
  draw([first, ...others]: readonly Stretch[], prey: Spot, seconds: number): void {
    const neck = first!.locate(0);
    this.steer(first!, neck, seconds);
    this.watch(neck, prey, seconds);
    this.helmet = damp(this.helmet, Number(this.spine.snake.hasHelmet), 9, seconds);
    this.skull.clear();
    this.put(neck, this.yaw);
    this.drawStars();
    // While it surfaces on one side of the lawn, it is still diving on the other.
    for (const stretch of others.filter(({ from }) => from < 0)) {
      const diver = stretch.locate(0);
      this.put(diver, yawTowards(diver, stretch.locate(-0.85)));
    }
  }

  private steer(stretch: Stretch, neck: Spot, seconds: number): void {
    const { mouth, spine } = this;
    // Aiming at the path ahead makes the head lead into a corner the moment the key is pressed.
    const isEager = this.timers.sinceCrash !== null || spine.snake.turns.length > 0;
    const goal = yawTowards(neck, stretch.locate(isEager ? -1.5 : -0.85 - clamp(1.6 * spine.lag, 0, 1.3)));
    this.yaw = this.isNew ? goal : dampAngle(this.yaw, goal, 38, seconds);
    this.isNew = false;
    mouth.x = neck.x - 0.6 * Math.sin(this.yaw);
    mouth.z = neck.z - 0.6 * Math.cos(this.yaw);
  }

  private watch(neck: Spot, prey: Spot, seconds: number): void {
    const { sinceCrash, sinceCheer } = this.timers;
    const bearing = nearestAngle(yawTowards(neck, prey) - this.yaw, 0);
    const isNear = (prey.x - neck.x) ** 2 + (prey.z - neck.z) ** 2 < 9 && Math.abs(bearing) < 0.7;
    const wantedGape = sinceCrash !== null ? 0.25 : sinceCheer !== null ? 0.55 : isNear ? 1 : 0;
    this.gape = damp(this.gape, wantedGape, wantedGape > this.gape ? 16 : 35, seconds);
    this.gaze = damp(this.gaze, clamp(bearing, -1.3, 1.3), 14, seconds);
  }

  private put({ x, z }: Spot, yaw: number): void {
    const { layout } = this.spine;
    const depth = depthAt(layout, x, z);
    const snoutDepth = depthAt(layout, x - Math.sin(yaw), z - Math.cos(yaw));
    const turn = new Euler(clamp(depth - snoutDepth, -0.85, 0.45), yaw, 0, 'YXZ');
    const frame = new Matrix4()
      .makeRotationFromEuler(turn)
      .scale(SIZE)
      .setPosition(x, -depth - 0.2 * snoutDepth, z);
    const skullPose = this.drawSkull(frame);
    this.drawJaw(frame);
    for (const side of [-1, 1]) this.drawEye(skullPose, side);
    this.drawTongue(frame);
    if (this.helmet > 0) this.drawHelmet(skullPose);
  }

  private drawSkull(frame: Matrix4): Matrix4 {
    const { sinceCrash, sinceBump, sinceMeal, headSize: size } = this.timers;
    const struck = sinceCrash === null ? sinceBump / 0.6 : sinceCrash / 0.7;
    const puff =
      (sinceMeal < 0.45 ? 0.3 * wobble(sinceMeal / 0.45, 1.5) : 0) + (struck < 1 ? 0.55 * wobble(struck, 2.5) : 0);
    const rearing = sinceCrash === null ? 0 : 0.7 * Math.sin(Math.PI * clamp((sinceCrash - 0.08) / 0.45, 0, 1));
    const reeling = sinceCrash === null ? 0 : 0.22 * easeInOut(sinceCrash / 0.6) * Math.sin(sinceCrash * 5);
    const color = new Color();
    if (sinceCrash !== null) color.lerp(STUNNED, easeInOut(sinceCrash / 0.45));
    return this.skull
      .place(0, HINGE_HEIGHT * size, 0)
      .turn(0, 0.55 * this.gape + rearing, reeling)
      .scale(size * (1 + puff), size * (1 + 0.6 * puff), size * (1 - 0.7 * puff))
      .within(frame)
      .tint(color)
      .pose();
  }

  private drawJaw(frame: Matrix4): void {
    const size = this.timers.headSize;
    const { pebbles } = this.parts;
    pebbles.place(0, 0.13, -0.42 * size).within(frame);
    pebbles.scale(0.92 * size, 0.28 * size, 1.14 * size).tint(0xffe3a6);
    pebbles.place(0, 0.2, -0.42 * size).within(frame);
    pebbles.scale(0.68 * size, 0.2 * size, 0.98 * size).tint(0xb3123c);
  }

  private drawHelmet(skullPose: Matrix4): void {
    const size = easeOutBack(this.helmet);
    const { pebbles } = this.parts;
    pebbles.place(0, 0.5, 0.08).within(skullPose);
    pebbles.scale(0.86 * size, 0.7 * size, 0.8 * size).tint(POWER_COLORS.helmet);
    pebbles.place(0, 0.46, 0.06).within(skullPose);
    pebbles.scale(1.14 * size, 0.12 * size, 1.02 * size).tint(POWER_COLORS.helmet);
    pebbles.place(0, 0.54, 0.08).within(skullPose);
    pebbles.scale(0.22 * size, 0.74 * size, 0.86 * size).glow(0.1);
  }

  private drawEye(skullPose: Matrix4, side: number): void {
    const { pebbles } = this.parts;
    const x = side * 0.31;
    const isStunned = this.timers.sinceCrash !== null;
    const blink = isStunned ? 0 : Math.sin(Math.PI * clamp(((this.stage.time + 1) % BLINK_PERIOD) / 0.18, 0, 1));
    const y = 0.44 - 0.1 * blink;
    const open = 1 - 0.35 * blink;
    pebbles.place(x, y, -0.41).within(skullPose);
    pebbles.scale(0.37 * open).glow(0.08);
    if (isStunned) {
      for (const stroke of [-1, 1]) {
        pebbles.place(x, y + 0.16, -0.42).within(skullPose);
        pebbles.turn((stroke * Math.PI) / 4).scale(0.075, 0.08, 0.32);
        pebbles.tint(INK);
      }
      return;
    }
    const reach = 0.06 * open;
    pebbles.place(x - reach * Math.sin(this.gaze), y + 0.1 * open, -0.41 - reach * Math.cos(this.gaze));
    pebbles.within(skullPose).tint(INK);
    pebbles.scale(0.19 * open);
  }

  private drawTongue(frame: Matrix4): void {
    const { sinceCrash, headSize: size } = this.timers;
    const { time } = this.stage;
    const flick = Math.sin(Math.PI * clamp(((time + 0.2) % FLICK_PERIOD) / 0.45, 0, 1));
    const out = size * (sinceCrash === null ? Math.max(flick, 0.8 * this.gape) : easeOut((sinceCrash - 0.4) / 0.3));
    if (out < 0.02) return;
    // Stunned, it lolls out of the side of the mouth.
    const swing = sinceCrash === null ? 0.22 * Math.sin(time * 42) : 1.3;
    const { tongues } = this.parts;
    tongues.place(0, 0.27, -(sinceCrash === null ? 0.8 : 0.62) * size).within(frame);
    tongues.turn(swing).scale(1.15 * size, size, 1.15 * out);
  }

  private drawStars(): void {
    const { sinceCrash, headSize } = this.timers;
    if (sinceCrash === null) return;
    const { stars } = this.parts;
    const spread = easeOut(sinceCrash / 0.5) * headSize;
    for (let star = 0; star < DIZZY_STARS; star++) {
      const angle = sinceCrash * 4 + (star * 2 * Math.PI) / DIZZY_STARS;
      const y = 0.5 + spread * (0.75 + 0.1 * Math.sin(angle * 2));
      stars.place(this.mouth.x + 0.7 * spread * Math.cos(angle), y, this.mouth.z + 0.7 * spread * Math.sin(angle));
      stars.turn(angle * 1.5, 0.3).scale(0.42 * spread);
    }
  }
}
