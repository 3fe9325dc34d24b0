import { Matrix4 } from 'three';
import {
  clamp,
  easeOut,
  Fader,
  Heading,
  lerp,
  OUTSIDE,
  placeChevron,
  STEP_X,
  STEP_Y,
  Tween,
  worldX,
  worldZ,
  type Grid,
  type Part,
} from '../../../sdk';
import { ENEMY_KINDS } from '../level';
import { MODES } from '../modes';
import { openCell } from '../movement';
import { ENEMY_BEAT_TICKS, type Enemy, type State } from '../state';
import { BREEDS, INK, type Breed } from './figure-models';
import { SHADE, type Kit } from './kit';
import { towardsViewer, yawOf } from './layout';

/** Short, since by the rules an enemy is on its new cell from the start of the hop. */
const HOP_SECONDS = 0.17;
const EYE_SIZE = 0.27;
const POP_SECONDS = 0.55;
const ANGER = 0xff3020;
const SWEAT = 0x8fe0ff;

/** One enemy's figure. Each step of `draw` leaves its numbers in fields, since V8 would allocate them as arguments. */
export class EnemyFigure {
  private readonly kit: Kit;
  private readonly bodies: readonly Part[];
  private readonly pose = new Matrix4();
  private readonly heading = new Heading();
  /** The eyes turn ahead of the body. */
  private readonly gaze = new Heading();
  private readonly arrow = new Fader();
  private readonly hopping = new Tween(HOP_SECONDS);
  private readonly landing = new Tween(0.3, { swings: 1, delay: HOP_SECONDS });
  private readonly gloating = new Tween(1.2);
  private readonly arrival = new Tween(0.3, { delay: 0.2 });
  private readonly popping = new Tween(POP_SECONDS);
  private readonly stirring = new Tween(0.6, { swings: 1 });
  private readonly alarm = new Tween(0.2);
  private readonly phase: number;
  private breed: Breed = BREEDS[0]!;
  private x = 0;
  private y = 0;
  private z = 0;
  /** From 0 to 1: the way to its cell, and into the air when it is blown up. */
  private hopped = 0;
  private popped = 0;
  private air = 0;
  private size = 0;
  private stretch = 0;
  private eyesOpen = 0;

  /** `bodies` has a part for each breed, which all the figures share. */
  constructor(kit: Kit, index: number, bodies: readonly Part[]) {
    this.kit = kit;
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
    this.arrow.value = 0;
  }

  gloat(): void {
    this.gloating.start();
  }

  arrive(): void {
    this.arrival.start();
  }

  draw(state: State, enemy: Enemy, seconds: number): void {
    this.age(enemy, seconds);
    if (this.popped === 1) return;
    const kind = ENEMY_KINDS.indexOf(enemy.kind);
    const body = this.bodies[kind]!;
    this.breed = BREEDS[kind]!;
    const { glides } = MODES[state.mode];
    const isActive = state.outcome === 'playing' && state.interlude === 0 && enemy.mood !== 'gone';
    const willMove =
      isActive && (glides ? enemy.cell !== enemy.from : openCell(state.grid, enemy.cell, enemy.heading) !== OUTSIDE);
    this.travel(state.grid, enemy, glides);
    if (this.hopped === 1 || glides) this.face(enemy, willMove, glides, seconds);
    this.breathe(enemy, willMove && !glides ? state.clock % ENEMY_BEAT_TICKS : 0);
    this.leap();
    this.placeBody(body);
    this.pose.copy(body.pose());
    this.placeTrimmings(enemy);
  }

  private age({ mood }: Enemy, seconds: number): void {
    this.hopping.advance(seconds);
    this.landing.advance(seconds);
    this.gloating.advance(seconds);
    this.arrival.advance(seconds);
    this.popping.advance(seconds);
    this.stirring.advance(seconds);
    this.alarm.advance(seconds);
    this.popped = this.popping.progress * Number(mood === 'gone');
  }

  private travel(grid: Grid, { from, cell, stride, pace, mood }: Enemy, glides: boolean): void {
    const lead = this.kit.lead * Number(mood !== 'gone');
    const hop = clamp(cell === from ? 1 : glides ? 1 - (stride - lead) / pace : this.hopping.progress, 0, 1);
    const way = glides ? hop : easeOut(hop);
    this.hopped = hop;
    this.air = glides ? Math.abs(Math.sin(hop * 2 * Math.PI)) * 0.45 : Math.sin(hop * Math.PI);
    this.x = lerp(worldX(grid, from), worldX(grid, cell), way);
    this.z = lerp(worldZ(grid, from), worldZ(grid, cell), way);
  }

  private face(enemy: Enemy, willMove: boolean, glides: boolean, seconds: number): void {
    const { viewerYaw } = this.kit;
    this.gaze.goal = yawOf(enemy.heading);
    // One that is about to be blocked turns only its eyes.
    this.heading.goal = willMove ? towardsViewer(this.gaze.goal, viewerYaw) : viewerYaw;
    this.gaze.swing(34, seconds);
    this.heading.swing(14, seconds);
    this.arrow.toward(willMove && !glides, 20, seconds);
  }

  /** `crouchTicks` is how long it has been gathering itself for a hop. */
  private breathe({ mood, cell, from }: Enemy, crouchTicks: number): void {
    const { time } = this.kit.stage;
    const isWinded = mood === 'winded';
    const crouch = (crouchTicks / ENEMY_BEAT_TICKS) ** 3;
    const landing = this.landing.wobble * Number(cell !== from);
    const panting = (0.08 * Math.sin(time * 11) - 0.22) * Number(isWinded);
    this.stretch =
      1 + 0.04 * Math.sin(time * 6 + this.phase) - 0.2 * crouch + 0.2 * this.air - 0.35 * landing + panting;
    const blinks = (time + this.phase + 0.5) % 3.7 < 0.1;
    this.eyesOpen = blinks ? 0.25 : isWinded ? 0.5 : 1;
  }

  private leap(): void {
    const { popped } = this;
    const swell = (1 + popped) * (1 - popped ** 3);
    const leap = Math.abs(this.gloating.wobble) + Math.abs(this.stirring.wobble);
    this.size = 1.14 * this.arrival.growth * this.kit.presence * swell + 1e-3;
    this.y = this.air * 0.25 + leap * 0.5 + popped * 1.2;
  }

  private placeBody(body: Part): void {
    const { size, stretch, popped } = this;
    body
      .place(this.x, this.y, this.z)
      .turn(this.heading.value + popped * 9)
      .scale(size / Math.sqrt(stretch), size * stretch, size / Math.sqrt(stretch))
      .tint(popped > 0 ? 0x403838 : 0xffffff);
  }

  private placeTrimmings(enemy: Enemy): void {
    const { mood } = enemy;
    for (let side = -1; side <= 1; side += 2) {
      this.placeEye(side, mood === 'hunting' ? ANGER : 0xffffff);
      this.placePupil(side);
      if (mood === 'winded' || mood === 'fleeing') this.placeSweat(side);
    }
    if (this.kit.shades) this.placeShade(this.kit.shades);
    if (this.arrow.value > 0) this.placeArrow(enemy);
    if (mood === 'hunting') this.placeAlarm();
  }

  private placeShade(shades: Part): void {
    shades
      .place(this.x + 0.05, SHADE.y, this.z)
      .scale(this.size * 0.9)
      .tint(0)
      .alpha(SHADE.alpha);
  }

  private placeEye(side: number, white: number): void {
    const { eye } = this.breed;
    this.kit.beads
      .place(side * eye[0], eye[1], eye[2])
      .scale(EYE_SIZE, EYE_SIZE * this.eyesOpen, EYE_SIZE)
      .tint(white)
      .glow(0.05)
      .within(this.pose);
  }

  private placePupil(side: number): void {
    const { eye } = this.breed;
    const glance = this.gaze.value - this.heading.value;
    // Looking away from the camera, the pupils ride higher so that they still show.
    const tilt = 0.8 - 0.22 * Math.cos(this.gaze.value - this.kit.viewerYaw);
    const ahead = Math.cos(tilt) * EYE_SIZE * 0.33;
    const up = Math.sin(tilt) * EYE_SIZE * 0.33 * this.eyesOpen;
    this.kit.beads
      .place(side * eye[0] + Math.sin(glance) * ahead, eye[1] + up, eye[2] + Math.cos(glance) * ahead)
      .scale(0.14, 0.14 * this.eyesOpen, 0.14)
      .tint(INK)
      .within(this.pose);
  }

  private placeSweat(side: number): void {
    const fall = (this.kit.stage.time * 2 + side * 0.25 + 1) % 1;
    this.kit.beads
      .place(side * (0.25 + fall * 0.35), 0.8 + fall * (1.2 - fall * 1.5), 0)
      .scale(0.17 * Math.sin(fall * Math.PI) + 1e-3)
      .tint(SWEAT)
      .glow(0.3)
      .within(this.pose);
  }

  /** An exclamation mark. */
  private placeAlarm(): void {
    const { beads } = this.kit;
    const size = this.alarm.growth + 1e-3;
    beads.place(0, 1.42, 0).scale(0.16 * size, 0.52 * size, 0.16 * size);
    beads.tint(ANGER).glow(0.5).within(this.pose);
    beads.place(0, 0.98, 0).scale(0.14 * size);
    beads.tint(ANGER).glow(0.5).within(this.pose);
  }

  /** A chevron on the floor of the cell that it will step to. */
  private placeArrow({ heading }: Enemy): void {
    const ahead = 0.6 + 0.46 * this.arrow.value;
    const tip = { x: this.x + STEP_X[heading] * ahead, y: 0.02, z: this.z + STEP_Y[heading] * ahead };
    placeChevron(this.kit.beads, tip, yawOf(heading) + Math.PI, 0.77 * this.arrow.value, this.breed.color);
  }
}
