import {
  clamp,
  damp,
  easeInOut,
  easeOut,
  lerp,
  OUTSIDE,
  randomBetween,
  remembered,
  wobble,
  worldX,
  worldZ,
  type GridSize,
  type Part,
  type Stage,
} from '../../../sdk';
import { type FrogKind } from '../colors';
import { frogModel } from '../models';
import { CROAK } from '../sounds';
import type { SharedParts } from './shared-parts';
import type { Spot } from './spine';

const SIZE = 1.5;
const LEAP_SECONDS = 0.42;
const HOP_SECONDS = 0.36;
const GULP_SECONDS = 0.16;
const FLEE_SECONDS = 0.4;
const FACING_VIEWER = Math.PI;

const model = remembered(frogModel);

/** The frog leaps in, hops on the spot, faster as the snake nears, and is gulped down or leaps away. */
export class Frog {
  seat: Spot = { x: 0, z: 0 };
  private meal = this.seat;
  private readonly stage: Stage;
  private readonly parts: SharedParts;
  private readonly kind: FrogKind;
  private readonly bodies: Part;
  private cell: number;
  private sinceArrival = 1;
  private sinceHop = 1;
  private sinceLeaving = FLEE_SECONDS;
  private eater: Spot | null = null;
  private yaw = FACING_VIEWER - 0.4;
  private wantedYaw = this.yaw;
  private mealYaw = 0;

  constructor(stage: Stage, parts: SharedParts, kind: FrogKind, cell: number) {
    this.stage = stage;
    this.parts = parts;
    this.kind = kind;
    this.cell = cell;
    this.bodies = stage.add(kind.isCrowned ? 'bonus frog' : 'frog', model(kind), { roughness: 0.3, glow: 0.04 });
  }

  /** Goes into a mouth or, with none, gets away. */
  leave(eater: Spot | null): void {
    this.meal = this.seat;
    this.mealYaw = this.yaw;
    this.sinceLeaving = 0;
    this.eater = eater;
  }

  /** Brings `seat` up to date, and returns where a snake should look: at the frog being swallowed, then at the next. */
  aim(size: GridSize, cell: number): Spot {
    if (cell !== this.cell) this.arrive(cell);
    if (cell !== OUTSIDE) this.seat = { x: worldX(size, cell), z: worldZ(size, cell) };
    return this.sinceLeaving < 0.6 * GULP_SECONDS ? this.meal : this.seat;
  }

  /** `presence` shrinks the frog away along with a snake that is leaving. */
  draw(size: GridSize, cell: number, mouth: Spot, presence: number, seconds: number): void {
    this.bodies.clear();
    this.sinceLeaving += seconds;
    this.aim(size, cell);
    if (cell !== OUTSIDE) {
      this.fidget(mouth, seconds);
      this.placeSitting(presence);
      this.drawHalos(presence);
    }
    if (this.sinceLeaving < (this.eater ? GULP_SECONDS : FLEE_SECONDS)) this.placeLeaving();
  }

  private arrive(cell: number): void {
    this.cell = cell;
    this.sinceArrival = 0;
    this.sinceHop = HOP_SECONDS - LEAP_SECONDS;
    this.yaw = this.wantedYaw = FACING_VIEWER + randomBetween(this.stage.random, -0.9, 0.9);
  }

  private fidget(mouth: Spot, seconds: number): void {
    const { seat, stage } = this;
    const wasLeaping = this.sinceArrival < LEAP_SECONDS;
    this.sinceArrival += seconds;
    this.sinceHop += seconds;
    if (wasLeaping && this.sinceArrival >= LEAP_SECONDS) stage.play(CROAK, seat.x, 0, seat.z);
    const rest = (mouth.x - seat.x) ** 2 + (mouth.z - seat.z) ** 2 < 16 ? 0.62 : 1.4;
    if (this.sinceHop > rest) {
      this.sinceHop = 0;
      this.wantedYaw = FACING_VIEWER + randomBetween(stage.random, -1.1, 1.1);
    }
    this.yaw = damp(this.yaw, this.wantedYaw, 10, seconds);
  }

  private placeSitting(presence: number): void {
    const { seat } = this;
    const leap = clamp(this.sinceArrival / LEAP_SECONDS, 0, 1);
    const flight = leap < 1 ? leap : clamp(this.sinceHop / HOP_SECONDS, 0, 1);
    const arc = 4 * flight * (1 - flight);
    const squash = 0.5 * wobble((this.sinceHop - HOP_SECONDS) / 0.3, 1) - 0.15 * arc;
    const x = seat.x + 0.8 * (1 - leap) * Math.sin(this.yaw);
    const z = seat.z + 0.8 * (1 - leap) * Math.cos(this.yaw);
    const size = SIZE * easeOut(leap * 1.6) * presence;
    const wide = size * (1 + 0.5 * squash);
    this.bodies.place(x, arc * (leap < 1 ? 0.85 : 0.45), z).turn(this.yaw, 0.2 * arc);
    this.bodies.scale(wide, size * (1 - squash), wide);
    this.drawLimbs(arc);
    this.parts.shade(x, z, size * (1 - 0.3 * arc));
  }

  private placeLeaving(): void {
    const { meal, eater, mealYaw } = this;
    const gone = this.sinceLeaving / (eater ? GULP_SECONDS : FLEE_SECONDS);
    const x = eater ? lerp(meal.x, eater.x, gone * gone) : meal.x - 1.5 * gone * Math.sin(mealYaw);
    const z = eater ? lerp(meal.z, eater.z, gone * gone) : meal.z - 1.5 * gone * Math.cos(mealYaw);
    this.bodies.place(x, eater ? 0.2 * gone : 2 * easeOut(gone), z).turn(mealYaw, 0.2 * gone);
    this.bodies.scale(SIZE * (eater ? 1 - 0.8 * gone : 1 - gone * gone));
    this.drawLimbs(gone);
  }

  private drawHalos(presence: number): void {
    const { seat, stage } = this;
    const { halos } = this.parts;
    const ripple = (stage.time * 0.8) % 1;
    const shown = easeOut(this.sinceArrival / 0.2) * presence;
    halos.place(seat.x, 0.02, seat.z).scale(lerp(2, 1, shown));
    halos.alpha(0.8 * shown);
    halos.place(seat.x, 0.02, seat.z).scale(1 + 0.8 * easeOut(ripple));
    halos.alpha(0.4 * shown * (1 - easeInOut(ripple)));
  }

  /** The throat and the hind legs of the body placed last. `kick` goes from 0, crouched, to 1, stretched out. */
  private drawLimbs(kick: number): void {
    const { pebbles } = this.parts;
    const pose = this.bodies.pose();
    const breath = 0.5 + 0.5 * Math.sin(this.stage.time * 7);
    pebbles.place(0, 0.2, -0.2).within(pose).tint(0xfffbe0);
    pebbles.scale(0.32 + 0.08 * breath, 0.2 + 0.06 * breath, 0.26 + 0.08 * breath);
    for (const side of [-1, 1]) {
      pebbles.place(side * lerp(0.29, 0.22, kick), lerp(0.15, 0.05, kick), lerp(0.14, 0.36, kick)).within(pose);
      pebbles.turn(side * lerp(-0.5, 0.3, kick), 0.4).tint(this.kind.skin);
      pebbles.scale(lerp(0.22, 0.15, kick), lerp(0.26, 0.15, kick), lerp(0.42, 0.56, kick));
      pebbles.place(side * lerp(0.39, 0.32, kick), lerp(0.03, -0.13, kick), lerp(0.08, 0.66, kick)).within(pose);
      pebbles.turn(side * lerp(-0.6, 0.4, kick), 0.6 * kick).tint(this.kind.spots);
      pebbles.scale(0.16, 0.07, 0.3);
    }
  }
}
