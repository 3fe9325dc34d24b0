import type { Matrix4 } from 'three';
import {
  clamp,
  damp,
  dampAngle,
  easeOut,
  lerp,
  OUTSIDE,
  placeChevron,
  STEP_X,
  STEP_Y,
  Tween,
  worldX,
  worldZ,
  type Part,
} from '../../../sdk';
import { ENEMY_KINDS } from '../level';
import { MODES } from '../modes';
import { openCell } from '../movement';
import { ENEMY_BEAT_TICKS, type Enemy, type State } from '../state';
import { BREEDS, INK, type Breed } from './figure-models';
import type { DrawContext } from './context';
import { towardsViewer, yawOf } from './layout';

/** Short, since by the rules an enemy is on its new cell from the start of the hop. */
const HOP_SECONDS = 0.17;
const EYE_SIZE = 0.27;
const POP_SECONDS = 0.55;
const ANGER = 0xff3020;
const SWEAT = 0x8fe0ff;

/** How much of the way to its cell a gliding enemy has come, `lead` ticks after the state. */
function glidedShare({ stride, pace, mood }: Enemy, lead: number): number {
  return clamp(1 - (stride - (mood === 'gone' ? 0 : lead)) / pace, 0, 1);
}

/** One enemy's figure. */
export class EnemyFigure {
  private readonly context: DrawContext;
  private readonly bodies: readonly Part[];
  private yaw = 0;
  /** The eyes turn ahead of the body. */
  private gaze = 0;
  private arrow = 0;
  private readonly hopping = new Tween(HOP_SECONDS);
  private readonly landing = new Tween(0.3, { swings: 1, delay: HOP_SECONDS });
  private readonly gloating = new Tween(1.2);
  private readonly arrival = new Tween(0.3, { delay: 0.2 });
  private readonly popping = new Tween(POP_SECONDS);
  private readonly stirring = new Tween(0.6, { swings: 1 });
  private readonly alarm = new Tween(0.2);
  private readonly phase: number;

  /** `bodies` has a part for each breed, which all the figures share. */
  constructor(context: DrawContext, index: number, bodies: readonly Part[]) {
    this.context = context;
    this.bodies = bodies;
    this.phase = index * 2.1;
  }

  pop(): void {
    this.popping.start();
  }

  stir(): void {
    this.stirring.start();
    this.alarm.start();
  }

  hop(): void {
    this.hopping.start();
    this.landing.start();
    this.arrow = 0;
  }

  gloat(): void {
    this.gloating.start();
  }

  arrive(): void {
    this.arrival.start();
  }

  draw(state: State, enemy: Enemy, seconds: number): void {
    const { hopping, landing, gloating, arrival, popping, stirring, alarm, context } = this;
    for (const tween of [hopping, landing, gloating, arrival, popping, stirring, alarm]) tween.advance(seconds);
    const { cell, from, heading, mood } = enemy;
    const popped = mood === 'gone' ? popping.progress : 0;
    if (popped === 1) return;

    const { grid } = state;
    const { glides } = MODES[state.mode];
    const hop = cell === from ? 1 : glides ? glidedShare(enemy, context.lead) : hopping.progress;
    const air = glides ? Math.abs(Math.sin(hop * 2 * Math.PI)) * 0.45 : Math.sin(hop * Math.PI);
    const way = glides ? hop : easeOut(hop);
    const x = lerp(worldX(grid, from), worldX(grid, cell), way);
    const z = lerp(worldZ(grid, from), worldZ(grid, cell), way);
    const isActive = state.outcome === 'playing' && state.interlude === 0 && mood !== 'gone';
    const willMove = isActive && (glides ? cell !== from : openCell(grid, cell, heading) !== OUTSIDE);
    if (hop === 1 || glides) this.face(enemy, willMove, glides, seconds);

    const crouchTicks = willMove && !glides ? state.clock % ENEMY_BEAT_TICKS : 0;
    const stretch = this.stretchOf(enemy, crouchTicks) + 0.2 * air;
    const size = 1.24 * arrival.growth * context.presence * (1 + popped) * (1 - popped ** 3) + 1e-3;
    const leap = Math.abs(gloating.wobble) + Math.abs(stirring.wobble);
    const kind = ENEMY_KINDS.indexOf(enemy.kind);
    const pose = this.bodies[kind]!.place(x, air * 0.25 + leap * 0.5 + popped * 1.2, z)
      .turn(this.yaw + popped * 9)
      .scale(size / Math.sqrt(stretch), size * stretch, size / Math.sqrt(stretch))
      .tint(popped > 0 ? 0x403838 : 0xffffff)
      .pose();
    this.placeEyes(pose, enemy, BREEDS[kind]!);
    if (mood === 'winded' || mood === 'fleeing') this.placeSweat(pose);
    if (mood === 'hunting') this.placeAlarm(pose);
    context.placeShade(x + 0.05, z, size * 0.9);
    if (this.arrow > 0) this.placeArrow(x, z, enemy, BREEDS[kind]!);
  }

  private face({ heading }: Enemy, willMove: boolean, glides: boolean, seconds: number): void {
    const { viewerYaw } = this.context;
    this.gaze = dampAngle(this.gaze, yawOf(heading), 34, seconds);
    // One that is about to be blocked turns only its eyes.
    this.yaw = dampAngle(this.yaw, willMove ? towardsViewer(yawOf(heading), viewerYaw) : viewerYaw, 14, seconds);
    this.arrow = damp(this.arrow, Number(willMove && !glides), 20, seconds);
  }

  /** `crouchTicks` is how long it has been gathering itself for a hop. */
  private stretchOf({ mood, cell, from }: Enemy, crouchTicks: number): number {
    const { time } = this.context.stage;
    const crouch = (crouchTicks / ENEMY_BEAT_TICKS) ** 3;
    const landing = cell === from ? 0 : this.landing.wobble;
    const panting = mood === 'winded' ? 0.08 * Math.sin(time * 11) - 0.22 : 0;
    return 1 + 0.04 * Math.sin(time * 6 + this.phase) - 0.2 * crouch - 0.35 * landing + panting;
  }

  private placeEyes(pose: Matrix4, { mood }: Enemy, { eye: [x, y, z] }: Breed): void {
    const { stage, beads, viewerYaw } = this.context;
    const blinks = (stage.time + this.phase + 0.5) % 3.7 < 0.1;
    const open = blinks ? 0.25 : mood === 'winded' ? 0.5 : 1;
    const glance = this.gaze - this.yaw;
    // Looking away from the camera, the pupils ride higher so that they still show.
    const tilt = 0.8 - 0.22 * Math.cos(this.gaze - viewerYaw);
    const ahead = Math.cos(tilt) * EYE_SIZE * 0.33;
    const up = Math.sin(tilt) * EYE_SIZE * 0.33 * open;
    for (const side of [-1, 1]) {
      beads
        .place(side * x, y, z)
        .scale(EYE_SIZE, EYE_SIZE * open, EYE_SIZE)
        .tint(mood === 'hunting' ? ANGER : 0xffffff)
        .glow(0.05)
        .within(pose);
      beads
        .place(side * x + Math.sin(glance) * ahead, y + up, z + Math.cos(glance) * ahead)
        .scale(0.14, 0.14 * open, 0.14)
        .tint(INK)
        .within(pose);
    }
  }

  private placeSweat(pose: Matrix4): void {
    for (const side of [-1, 1]) {
      const fall = (this.context.stage.time * 2 + side * 0.25 + 1) % 1;
      this.context.beads
        .place(side * (0.25 + fall * 0.35), 0.8 + fall * (1.2 - fall * 1.5), 0)
        .scale(0.17 * Math.sin(fall * Math.PI) + 1e-3)
        .tint(SWEAT)
        .glow(0.3)
        .within(pose);
    }
  }

  /** An exclamation mark. */
  private placeAlarm(pose: Matrix4): void {
    const { beads } = this.context;
    const size = this.alarm.growth + 1e-3;
    beads.place(0, 1.42, 0).scale(0.16 * size, 0.52 * size, 0.16 * size);
    beads.tint(ANGER).glow(0.5).within(pose);
    beads.place(0, 0.98, 0).scale(0.14 * size);
    beads.tint(ANGER).glow(0.5).within(pose);
  }

  /** A chevron on the floor of the cell that it will step to. */
  private placeArrow(x: number, z: number, { heading }: Enemy, { color }: Breed): void {
    const ahead = 0.6 + 0.46 * this.arrow;
    const tip = { x: x + STEP_X[heading] * ahead, y: 0.02, z: z + STEP_Y[heading] * ahead };
    placeChevron(this.context.beads, tip, yawOf(heading) + Math.PI, 0.77 * this.arrow, color);
  }
}
