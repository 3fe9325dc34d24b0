import { Matrix4 } from 'three';
import { OUTSIDE, STEP_X, STEP_Y, worldX, worldZ } from '../../../core/grid';
import { clamp, damp, easeOut, easeOutBack, mix, nearestAngle, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { openCell } from '../movement';
import { ENEMY_BEAT_TICKS, type Enemy, type State } from '../state';
import { standing } from './board';
import { BREEDS, INK, type Breed } from './figure-models';
import { towardsViewer, yawOf } from './layout';

const SIDES = [-1, 1] as const;
/** Short, since by the rules an enemy is on its new cell from the start of the hop. */
const HOP_SECONDS = 0.17;
const EYE_SIZE = 0.27;

export class EnemyFigure {
  private readonly stage: Stage;
  private readonly breed: Breed;
  private readonly body: Part;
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

  constructor(stage: Stage, index: number, beads: Part) {
    this.stage = stage;
    this.breed = BREEDS[index]!;
    this.beads = beads;
    this.phase = index * 2.1;
    this.body = stage.add(this.breed.name, this.breed.model(this.breed.color), { roughness: 0.45 });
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
    const hop = enemy.cell === enemy.from ? 1 : clamp(this.hopAge / HOP_SECONDS);
    const active = state.outcome === 'playing' && state.interlude === 0;
    const willMove = active && openCell(grid, enemy.cell, enemy.heading) !== OUTSIDE;
    const cameraYaw = this.stage.rig.goal.yaw;
    // One that is about to be blocked turns only its eyes.
    const aim = willMove ? towardsViewer(yawOf(enemy.heading), cameraYaw) : cameraYaw;
    if (hop === 1) {
      this.gaze = damp(this.gaze, nearestAngle(yawOf(enemy.heading), this.gaze), 34, seconds);
      this.yaw = damp(this.yaw, nearestAngle(aim, this.yaw), 14, seconds);
      this.arrow = damp(this.arrow, willMove ? 1 : 0, 20, seconds);
    }

    const crouch = willMove ? ((state.clock % ENEMY_BEAT_TICKS) / ENEMY_BEAT_TICKS) ** 3 : 0;
    const landing = enemy.cell === enemy.from ? 0 : wobble((this.hopAge - HOP_SECONDS) / 0.3, 1);
    const air = Math.sin(hop * Math.PI);
    const stretch = 1 + 0.04 * Math.sin(time * 6 + this.phase) - 0.2 * crouch + 0.2 * air - 0.35 * landing;
    const size = 1.14 * easeOutBack((this.arrivedAge - 0.2) / 0.3) * standing(state, alpha) + 1e-3;
    const x = mix(worldX(grid, enemy.from), worldX(grid, enemy.cell), easeOut(hop));
    const z = mix(worldZ(grid, enemy.from), worldZ(grid, enemy.cell), easeOut(hop));
    this.body
      .clear()
      .place(x, air * 0.25 + Math.abs(wobble(this.gloatAge / 1.2, 2)) * 0.5, z)
      .turn(this.yaw)
      .scale(size / Math.sqrt(stretch), size * stretch, size / Math.sqrt(stretch));
    this.pose.copy(this.body.pose());
    this.placeEyes((time + this.phase + 0.5) % 3.7 < 0.1 ? 0.25 : 1);
    if (this.arrow > 0) this.placeArrow(enemy, x, z);
  }

  private placeEyes(open: number): void {
    const { eye } = this.breed;
    const glance = this.gaze - this.yaw;
    // Looking away from the camera, the pupils ride higher so that they still show.
    const tilt = 0.8 - 0.22 * Math.cos(this.gaze - this.stage.rig.goal.yaw);
    const ahead = Math.cos(tilt) * EYE_SIZE * 0.33;
    for (const side of SIDES) {
      this.beads
        .place(side * eye[0], eye[1], eye[2])
        .scale(EYE_SIZE, EYE_SIZE * open, EYE_SIZE)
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
