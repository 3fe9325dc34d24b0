import { Matrix4, RingGeometry } from 'three';
import { OUTSIDE, worldX, worldZ } from '../../../core/grid';
import { randomBetween } from '../../../core/random';
import { clamp, damp, easeInOut, easeOut, mix, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { FROG_BLUE, FROG_YELLOW, frogModel } from '../models';
import { currentLayout, type SnakeState } from '../rules';
import { CROAK } from '../sounds';
import type { Spot } from './spine';

const SIZE = 1.2;
const LEAP_SECONDS = 0.42;
const HOP_SECONDS = 0.36;
const GULP_SECONDS = 0.16;
const FACING_VIEWER = Math.PI;

/** The frog leaps in, hops on the spot, faster as the snake nears, and is gulped down. */
export class Frog {
  /** Where the snake should look: at the frog being swallowed, and then at the next. */
  readonly lure: Spot = { x: 0, z: 0 };
  readonly seat: Spot = { x: 0, z: 0 };
  private readonly meal: Spot = { x: 0, z: 0 };
  private readonly stage: Stage;
  private readonly pebbles: Part;
  private readonly bodies: Part;
  private readonly halo: Part;
  private readonly pose = new Matrix4();
  private cell: number;
  private sinceArrival = 1;
  private sinceHop = 1;
  private sinceEaten = GULP_SECONDS;
  private yaw = FACING_VIEWER - 0.4;
  private wantedYaw = this.yaw;
  private mealYaw = 0;

  constructor(stage: Stage, pebbles: Part, state: SnakeState) {
    this.stage = stage;
    this.pebbles = pebbles;
    this.cell = state.frog;
    this.bodies = stage.add('frog', frogModel(), { roughness: 0.3, glow: 0.04 });
    const ring = new RingGeometry(0.53, 0.6, 32).rotateX(-Math.PI / 2);
    this.halo = stage.add('frog ring', ring, { color: 0xfff7c2, unlit: true, blend: 'alpha' });
  }

  eaten(): void {
    Object.assign(this.meal, this.seat);
    this.mealYaw = this.yaw;
    this.sinceEaten = 0;
  }

  /** `presence` shrinks the frog away along with a snake that is leaving. */
  draw(state: SnakeState, mouth: Spot, presence: number, seconds: number): void {
    this.bodies.clear();
    this.halo.clear();
    this.sinceEaten += seconds;
    if (state.frog !== this.cell) this.arrive(state.frog);
    if (this.cell !== OUTSIDE) {
      this.seat.x = worldX(currentLayout(state), this.cell);
      this.seat.z = worldZ(currentLayout(state), this.cell);
      this.drawSitting(mouth, presence, seconds);
    }
    const gulp = this.sinceEaten / GULP_SECONDS;
    this.lure.x = gulp < 0.6 ? this.meal.x : this.seat.x;
    this.lure.z = gulp < 0.6 ? this.meal.z : this.seat.z;
    if (gulp >= 1) return;
    const x = mix(this.meal.x, mouth.x, gulp * gulp);
    const z = mix(this.meal.z, mouth.z, gulp * gulp);
    this.put(x, 0.2 * gulp, z, this.mealYaw, 1 - 0.8 * gulp, 0, gulp);
  }

  private arrive(cell: number): void {
    this.cell = cell;
    this.sinceArrival = 0;
    this.sinceHop = HOP_SECONDS - LEAP_SECONDS;
    this.yaw = this.wantedYaw = FACING_VIEWER + randomBetween(this.stage.random, -0.9, 0.9);
  }

  private drawSitting(mouth: Spot, presence: number, seconds: number): void {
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

    const leap = clamp(this.sinceArrival / LEAP_SECONDS);
    const flight = leap < 1 ? leap : clamp(this.sinceHop / HOP_SECONDS);
    const arc = 4 * flight * (1 - flight);
    const squash = 0.5 * wobble((this.sinceHop - HOP_SECONDS) / 0.3, 1) - 0.15 * arc;
    const x = seat.x + 0.8 * (1 - leap) * Math.sin(this.yaw);
    const z = seat.z + 0.8 * (1 - leap) * Math.cos(this.yaw);
    this.put(x, arc * (leap < 1 ? 0.85 : 0.45), z, this.yaw, easeOut(leap * 1.6) * presence, squash, arc);

    const ripple = (stage.time * 0.8) % 1;
    const shown = easeOut(this.sinceArrival / 0.2) * presence;
    this.halo.place(seat.x, 0.02, seat.z).scale(mix(2, 1, shown));
    this.halo.alpha(0.8 * shown);
    this.halo.place(seat.x, 0.02, seat.z).scale(1 + 0.8 * easeOut(ripple));
    this.halo.alpha(0.4 * shown * (1 - easeInOut(ripple)));
  }

  private put(x: number, y: number, z: number, yaw: number, size: number, squash: number, kick: number): void {
    const { pebbles, pose } = this;
    const wide = SIZE * size * (1 + 0.5 * squash);
    this.bodies.place(x, y, z).turn(yaw, 0.2 * kick);
    pose.copy(this.bodies.scale(wide, SIZE * size * (1 - squash), wide).pose());
    const breath = 0.5 + 0.5 * Math.sin(this.stage.time * 7);
    pebbles.place(0, 0.2, -0.2).within(pose).tint(0xfffbe0);
    pebbles.scale(0.32 + 0.08 * breath, 0.2 + 0.06 * breath, 0.26 + 0.08 * breath);
    for (let side = -1; side <= 1; side += 2) {
      pebbles.place(side * mix(0.29, 0.22, kick), mix(0.15, 0.05, kick), mix(0.14, 0.36, kick)).within(pose);
      pebbles.turn(side * mix(-0.5, 0.3, kick), 0.4).tint(FROG_YELLOW);
      pebbles.scale(mix(0.22, 0.15, kick), mix(0.26, 0.15, kick), mix(0.42, 0.56, kick));
      pebbles.place(side * mix(0.39, 0.32, kick), mix(0.03, -0.13, kick), mix(0.08, 0.66, kick)).within(pose);
      pebbles.turn(side * mix(-0.6, 0.4, kick), 0.6 * kick).tint(FROG_BLUE);
      pebbles.scale(0.16, 0.07, 0.3);
    }
  }
}
