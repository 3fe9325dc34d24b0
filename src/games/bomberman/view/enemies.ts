import { Matrix4 } from 'three';
import { OUTSIDE, STEP_X, STEP_Y, worldX, worldZ } from '../../../core/grid';
import { clamp, damp, easeOut, easeOutBack, mix, nearestAngle, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { ENEMY_KINDS } from '../level';
import { MODES } from '../modes';
import { openCell } from '../movement';
import { ENEMY_BEAT_TICKS, type Enemy, type State } from '../state';
import { standing } from './board';
import { BREEDS, INK, type Breed } from './figure-models';
import { towardsViewer, viewerYaw, yawOf } from './layout';
import type { Shades } from './shades';

const SIDES = [-1, 1] as const;
/** Short, since by the rules an enemy is on its new cell from the start of the hop. */
const HOP_SECONDS = 0.17;
const EYE_SIZE = 0.27;
const POP_SECONDS = 0.55;
const ANGER = 0xff3020;
const SWEAT = 0x8fe0ff;

export class EnemyFigure {
  private readonly stage: Stage;
  private readonly bodies: readonly Part[];
  private readonly shades: Shades | null;
  private breed: Breed = BREEDS[0]!;
  private readonly beads: Part;
  private readonly pose = new Matrix4();
  private readonly phase: number;
  private yaw = 0;
  /** The eyes turn ahead of the body. */
  private gaze = 0;
  private arrow = 0;
  private hopAge = Infinity;
  private gloatAge = Infinity;
  private arrivedAge = Infinity;
  private popAge = Infinity;
  private stirredAge = Infinity;

  /** `bodies` has a part for each breed, which all the figures share. */
  constructor(stage: Stage, index: number, bodies: readonly Part[], beads: Part, shades: Shades | null) {
    this.stage = stage;
    this.bodies = bodies;
    this.beads = beads;
    this.shades = shades;
    this.phase = index * 2.1;
  }

  pop(): void {
    this.popAge = 0;
  }

  stir(): void {
    this.stirredAge = 0;
  }

  hop(): void {
    this.hopAge = 0;
    this.arrow = 0;
  }

  gloat(): void {
    this.gloatAge = 0;
  }

  arrive(): void {
    this.arrivedAge = 0;
  }

  draw(state: State, enemy: Enemy, alpha: number, seconds: number): void {
    const { grid } = state;
    const { time } = this.stage;
    this.hopAge += seconds;
    this.gloatAge += seconds;
    this.arrivedAge += seconds;
    this.popAge += seconds;
    this.stirredAge += seconds;
    const popped = enemy.mood === 'gone' ? clamp(this.popAge / POP_SECONDS) : 0;
    if (popped === 1) return;
    const kind = ENEMY_KINDS.indexOf(enemy.kind);
    const body = this.bodies[kind]!;
    this.breed = BREEDS[kind]!;
    const { glides } = MODES[state.mode];
    const active = state.outcome === 'playing' && state.interlude === 0 && enemy.mood !== 'gone';
    const isStill = enemy.cell === enemy.from;
    const hop = isStill
      ? 1
      : clamp(glides ? 1 - (enemy.stride - (active ? alpha : 0)) / enemy.pace : this.hopAge / HOP_SECONDS);
    const willMove = active && (glides ? !isStill : openCell(grid, enemy.cell, enemy.heading) !== OUTSIDE);
    const cameraYaw = viewerYaw(this.stage);
    // One that is about to be blocked turns only its eyes.
    const aim = willMove ? towardsViewer(yawOf(enemy.heading), cameraYaw) : cameraYaw;
    if (hop === 1 || glides) {
      this.gaze = damp(this.gaze, nearestAngle(yawOf(enemy.heading), this.gaze), 34, seconds);
      this.yaw = damp(this.yaw, nearestAngle(aim, this.yaw), 14, seconds);
      this.arrow = damp(this.arrow, willMove && !glides ? 1 : 0, 20, seconds);
    }

    const isWinded = enemy.mood === 'winded';
    const crouch = willMove && !glides ? ((state.clock % ENEMY_BEAT_TICKS) / ENEMY_BEAT_TICKS) ** 3 : 0;
    const landing = isStill ? 0 : wobble((this.hopAge - HOP_SECONDS) / 0.3, 1);
    const air = glides ? Math.abs(Math.sin(hop * 2 * Math.PI)) * 0.45 : Math.sin(hop * Math.PI);
    const panting = isWinded ? 0.08 * Math.sin(time * 11) - 0.22 : 0;
    const stretch = 1 + 0.04 * Math.sin(time * 6 + this.phase) - 0.2 * crouch + 0.2 * air - 0.35 * landing + panting;
    const swell = (1 + popped) * (1 - popped ** 3);
    const size = 1.14 * easeOutBack((this.arrivedAge - 0.2) / 0.3) * standing(state, alpha) * swell + 1e-3;
    const way = glides ? hop : easeOut(hop);
    const x = mix(worldX(grid, enemy.from), worldX(grid, enemy.cell), way);
    const z = mix(worldZ(grid, enemy.from), worldZ(grid, enemy.cell), way);
    const leap = Math.abs(wobble(this.gloatAge / 1.2, 2)) + Math.abs(wobble(this.stirredAge / 0.6, 1));
    body
      .place(x, air * 0.25 + leap * 0.5 + popped * 1.2, z)
      .turn(this.yaw + popped * 9)
      .scale(size / Math.sqrt(stretch), size * stretch, size / Math.sqrt(stretch));
    if (popped > 0) body.tint(0x403838);
    this.pose.copy(body.pose());
    const blinks = (time + this.phase + 0.5) % 3.7 < 0.1;
    this.placeEyes(blinks ? 0.25 : isWinded ? 0.5 : 1, enemy.mood === 'hunting' ? ANGER : 0xffffff);
    this.shades?.place(x + 0.05, z, size * 0.9);
    if (this.arrow > 0) this.placeArrow(enemy, x, z);
    if (enemy.mood === 'hunting') this.placeAlarm();
    if (isWinded || enemy.mood === 'fleeing') this.placeSweat();
  }

  /** An exclamation mark. */
  private placeAlarm(): void {
    const size = easeOutBack(this.stirredAge / 0.2) + 1e-3;
    this.beads
      .place(0, 1.42, 0)
      .scale(0.16 * size, 0.52 * size, 0.16 * size)
      .tint(ANGER)
      .glow(0.5)
      .within(this.pose);
    this.beads
      .place(0, 0.98, 0)
      .scale(0.14 * size)
      .tint(ANGER)
      .glow(0.5)
      .within(this.pose);
  }

  private placeSweat(): void {
    for (const side of SIDES) {
      const fall = (this.stage.time * 2 + side * 0.25 + 1) % 1;
      this.beads
        .place(side * (0.25 + fall * 0.35), 0.8 + fall * (1.2 - fall * 1.5), 0)
        .scale(0.17 * Math.sin(fall * Math.PI) + 1e-3)
        .tint(SWEAT)
        .glow(0.3)
        .within(this.pose);
    }
  }

  private placeEyes(open: number, white: number): void {
    const { eye } = this.breed;
    const glance = this.gaze - this.yaw;
    // Looking away from the camera, the pupils ride higher so that they still show.
    const tilt = 0.8 - 0.22 * Math.cos(this.gaze - viewerYaw(this.stage));
    const ahead = Math.cos(tilt) * EYE_SIZE * 0.33;
    for (const side of SIDES) {
      this.beads
        .place(side * eye[0], eye[1], eye[2])
        .scale(EYE_SIZE, EYE_SIZE * open, EYE_SIZE)
        .tint(white)
        .glow(0.05)
        .within(this.pose);
      this.beads
        .place(
          side * eye[0] + Math.sin(glance) * ahead,
          eye[1] + Math.sin(tilt) * EYE_SIZE * 0.33 * open,
          eye[2] + Math.cos(glance) * ahead,
        )
        .scale(0.14, 0.14 * open, 0.14)
        .tint(INK)
        .within(this.pose);
    }
  }

  /** A chevron on the floor of the cell that it will step to. */
  private placeArrow({ heading }: Enemy, x: number, z: number): void {
    const ahead = 0.6 + 0.35 * this.arrow;
    for (const side of SIDES) {
      const across = side * 0.11 * this.arrow;
      this.beads
        .place(
          x + STEP_X[heading] * ahead + STEP_Y[heading] * across,
          0.02,
          z + STEP_Y[heading] * ahead - STEP_X[heading] * across,
        )
        .turn(yawOf(heading) - side * 0.8)
        .scale(0.13 * this.arrow, 0.06, 0.4 * this.arrow)
        .tint(this.breed.color)
        .glow(0.2);
    }
  }
}
