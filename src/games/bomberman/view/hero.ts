import { Euler, Vector3, type Matrix4 } from 'three';
import {
  damp,
  dampAngle,
  easeInOut,
  lerp,
  pulse,
  STEP_X,
  STEP_Y,
  TICKS_PER_SECOND,
  Tween,
  type Grid,
  type Part,
} from '../../../sdk';
import { HERO_COLORS } from '../colors';
import { BOMB, startOf } from '../level';
import { MODES } from '../modes';
import { CELL, DAZE_TICKS, STRIDE_TICKS, type Hero, type State } from '../state';
import { placeBeacon } from './beacon';
import { HERO_SIZE, heroModel, INK } from './figure-models';
import type { DrawContext } from './context';
import { centreOf, towardsViewer, yawOf } from './layout';

const SPOTLIGHT = 0xffeec8;
const DAZE_SECONDS = DAZE_TICKS / TICKS_PER_SECOND;
/** The hit is seen where it happened before the hero is thrown back to the start. */
const HIT_SECONDS = 0.18;
/** After standing this long, the hero turns to face the player. */
const IDLE_SECONDS = 0.45;
const BUMP_SECONDS = 0.16;
const BOMB_TOP = 0.55;
const STARS = 3;
const SHIELD_BEADS = 10;
const KNOCKOUT_SECONDS = 1;
/** As a round begins, an arrow shows each person which figure is theirs. */
const POINTED_TICKS = 150;
/** The arrow's size at a shared screen, and online, where it starts larger and then stays small. */
const POINTER = { shared: 0.8, ownFirst: 1.5, own: 0.8 };
const RIM = 0.13;
/** In cells. A figure that is further than this from its place has been corrected, and glides there. */
const CORRECTION = 0.3;

/** Where the rules have a hero, `alpha` of a tick on. */
export function placeOf({ grid, mode }: State, hero: Hero, isWalking: boolean, alpha: number): Vector3 {
  if (MODES[mode].glides) {
    const way = isWalking ? alpha : 1;
    const [x, z] = [lerp(hero.pastX, hero.x, way), lerp(hero.pastY, hero.y, way)];
    return centreOf(grid, 0).add({ x: x / CELL, y: 0, z: z / CELL });
  }
  const way = isWalking ? 1 - (hero.stride - alpha) / STRIDE_TICKS : 1;
  return centreOf(grid, hero.from).lerp(centreOf(grid, hero.cell), way);
}

function hasTriumphed({ mode, interlude, outcome, winner }: State, seat: number): boolean {
  if (MODES[mode].goal === 'survival') return winner === seat && (interlude > 0 || outcome !== 'playing');
  return interlude > 0 || outcome === 'won';
}

/** One seat's figure. */
export class HeroFigure {
  /** How far the figure is off the floor. */
  lift = 0;
  private readonly context: DrawContext;
  private readonly seat: number;
  private readonly hasRivals: boolean;
  private readonly body: Part;
  private readonly position = new Vector3();
  private readonly hitAt = new Vector3();
  private yaw = 0;
  /** From 0, standing, to 1, in full stride. */
  private pace = 0;
  /** The hero hops onto a bomb rather than stand inside it. */
  private perch = 0;
  private cheer = 0;
  private shield: number;
  private fallen: number;
  private pointed: number;
  private wasOut: boolean;
  /** The way back to the start after being caught, and out of the arena after a knockout. */
  private readonly flight = new Tween(DAZE_SECONDS - HIT_SECONDS, { delay: HIT_SECONDS });
  private readonly knockout = new Tween(KNOCKOUT_SECONDS);
  private readonly bumped = new Tween(BUMP_SECONDS);
  private readonly squashed = new Tween(0.4, { swings: 1.5 });
  private readonly arrival = new Tween(0.3);
  private gait = 0;
  private idleAge = Infinity;

  constructor(context: DrawContext, state: State, seat: number) {
    const hero = state.heroes[seat]!;
    this.context = context;
    this.seat = seat;
    this.hasRivals = state.heroes.length > 1;
    this.body = context.stage.add(seat === 0 ? 'hero' : `hero ${seat + 1}`, heroModel(seat), {
      roughness: 0.5,
      glow: 0.06,
      shadow: !this.hasRivals,
    });
    this.fallen = Number(!this.hasRivals && state.outcome === 'lost');
    this.shield = Number(hero.safeTicks > 0 && state.outcome === 'playing');
    this.pointed = this.pointerSize(state);
    this.wasOut = hero.isOut;
    this.walk(state, hero, 1, Infinity);
    this.gait = 0;
  }

  bump(): void {
    this.bumped.start();
  }

  squash(): void {
    this.squashed.start();
  }

  caught(): void {
    this.flight.start();
    this.hitAt.copy(this.position);
  }

  arrive({ grid, heroes }: State): void {
    this.position.copy(centreOf(grid, heroes[this.seat]!.cell));
    this.arrival.start();
    this.cheer = 0;
  }

  draw(state: State, alpha: number, seconds: number): void {
    const hero = state.heroes[this.seat]!;
    const { flight, knockout, bumped, squashed, arrival } = this;
    if (this.hasRivals && hero.isOut && !this.wasOut) knockout.start();
    this.wasOut = hero.isOut;
    const wasFlying = flight.progress < 1;
    for (const tween of [flight, knockout, bumped, squashed, arrival]) tween.advance(seconds);
    if (wasFlying) this.fly(state.levels[state.level - 1]!, seconds);
    else this.walk(state, hero, alpha, seconds);
    this.fade(state, hero, seconds);
    this.face(state, hero, seconds);

    const gone = this.hasRivals && hero.isOut ? knockout.progress : 0;
    this.lift =
      this.perch * BOMB_TOP +
      Math.abs(Math.sin(this.gait)) * 0.09 * this.pace +
      Math.abs(Math.sin(this.context.stage.time * 7)) * 0.45 * this.cheer +
      flight.progress * (1 - flight.progress) * 4.5 +
      gone * (1.6 - gone) * 3 +
      this.fallen * 0.3;
    const isLead = this.seat === this.context.followedSeat;
    if (isLead) this.context.stage.focus.copy(this.position);
    this.body.clear();
    if (gone === 1) return;
    if (this.isFollowed(state)) this.context.stage.rig.followed.expandByPoint(this.position);
    if (!isLead || !this.context.isInsideHero) this.place(hero, gone);
  }

  /** With several people, a following camera keeps each in view until they are gone, and then the bots that play on. */
  private isFollowed({ heroes, players }: State): boolean {
    const { ownSeat, visible } = this.context;
    if (ownSeat !== null) return heroes[ownSeat]!.isOut && !visible.scrolls;
    return players > 1 && (this.seat < players || heroes.slice(0, players).every(({ isOut }) => isOut));
  }

  private pointerSize(state: State): number {
    if (!this.hasRivals || !this.context.isHere(state, this.seat)) return 0;
    const isEarly = state.clock < POINTED_TICKS;
    if (this.context.ownSeat === null) return isEarly ? POINTER.shared : 0;
    return isEarly ? POINTER.ownFirst : POINTER.own;
  }

  private fly(level: Grid, seconds: number): void {
    const goal = this.hitAt.clone().lerp(centreOf(level, startOf(level)), easeInOut(this.flight.progress));
    this.position.lerp(goal, 1 - Math.exp(-30 * seconds));
    this.pace = 0;
    if (this.flight.progress === 1) this.squash();
  }

  private walk(state: State, hero: Hero, alpha: number, seconds: number): void {
    const isMoving = MODES[state.mode].glides ? hero.x !== hero.pastX || hero.y !== hero.pastY : hero.stride > 0;
    const isWalking = isMoving && state.interlude === 0 && state.outcome === 'playing';
    // A touch of damping rounds the corners and hides the change of speed when a step is hurried.
    const place = placeOf(state, hero, isWalking, alpha);
    const isRemote = this.seat !== (this.context.ownSeat ?? this.seat);
    const rate = isRemote && place.distanceTo(this.position) > CORRECTION ? 25 : 55;
    this.position.lerp(place, 1 - Math.exp(-rate * seconds));
    this.pace = damp(this.pace, Number(isWalking), 22, seconds);
    this.gait += (seconds * Math.PI * TICKS_PER_SECOND) / STRIDE_TICKS;
  }

  private fade(state: State, hero: Hero, seconds: number): void {
    const { grid, outcome } = state;
    this.cheer = damp(this.cheer, Number(hasTriumphed(state, this.seat)), 10, seconds);
    this.fallen = damp(this.fallen, Number(!this.hasRivals && outcome === 'lost'), 4, seconds);
    this.shield = damp(
      this.shield,
      Number(hero.safeTicks > 0 && this.flight.progress === 1 && outcome === 'playing'),
      14,
      seconds,
    );
    this.perch = damp(this.perch, Number(grid.cells[hero.cell] === BOMB), 20, seconds);
    this.pointed = damp(this.pointed, this.pointerSize(state), 10, seconds);
  }

  private face(state: State, hero: Hero, seconds: number): void {
    const { viewerYaw } = this.context;
    this.idleAge += seconds;
    if (this.pace > 0.5 || this.bumped.progress < 0.1 / BUMP_SECONDS) this.idleAge = 0;
    // One who can throw keeps showing which way the bomb would go.
    const isIdle = hasTriumphed(state, this.seat) || (this.idleAge > IDLE_SECONDS && hero.powers.throw === 0);
    const goal = isIdle ? viewerYaw : towardsViewer(yawOf(hero.facing), viewerYaw);
    this.yaw = dampAngle(this.yaw, goal, isIdle ? 9 : 26, seconds);
  }

  /** `gone` goes from 0 to 1 as a knockout throws the figure out of the arena. */
  private place({ facing }: Hero, gone: number): void {
    const { context, pace, fallen, flight } = this;
    const { x, z } = this.position;
    const { time } = context.stage;
    const nudge = Math.sin(this.bumped.progress * Math.PI) * 0.14;
    const stretch = 1 + 0.02 * Math.sin(time * 4) - 0.3 * this.squashed.wobble - nudge * 0.6;
    const size = HERO_SIZE * this.arrival.growth * context.presence * (1 - gone ** 3) + 1e-3;
    const spin = (flight.progress + gone * 2) * 4 * Math.PI;
    const pose = this.body
      .place(x + STEP_X[facing] * nudge, this.lift, z + STEP_Y[facing] * nudge + fallen * 0.4)
      .turn(this.yaw + spin, pace * 0.14 - fallen * 1.15, Math.sin(this.gait) * 0.1 * pace)
      .scale(size / Math.sqrt(stretch), size * stretch, size / Math.sqrt(stretch))
      .glow(this.shield * 0.2 * pulse(context.stage, 2.2))
      .pose();
    const isReeling = flight.progress < 1 || gone > 0;
    for (const side of [-1, 1]) this.placeLimbs(pose, side, isReeling ? 1 : this.cheer);
    if (isReeling || fallen > 0) this.placeStars(pose, isReeling ? 1 : fallen);
    if (this.shield > 0) this.placeShield();
    context.placeShade(x, z, size * 0.9, this.hasRivals ? HERO_COLORS[this.seat] : SPOTLIGHT, 0.6);
    context.placeShade(x, z, size * 0.45, 0, 0.8);
    if (this.pointed > 0) this.placePointer();
  }

  /** It keeps clear of the head from any height, and a dark rim shows it against pale walls. */
  private placePointer(): void {
    const { context, pointed } = this;
    const { yaw, pitch } = context.stage.rig.pose;
    const inView = (up: number, near: number): Vector3 =>
      new Vector3(0, up, near)
        .applyEuler(new Euler(-pitch, yaw, 0, 'YXZ'))
        .add(this.position)
        .add({ x: 0, y: 1.2, z: 0 });
    const rise = 0.65 + 0.25 * pointed;
    placeBeacon(context, inView(rise, 0.5), pointed, 0xffffff);
    placeBeacon(context, inView(rise, 0.3), pointed, INK, RIM * pointed);
  }

  private placeLimbs(pose: Matrix4, side: number, armsUp: number): void {
    const { beads } = this.context;
    const swing = Math.sin(this.gait) * side * this.pace;
    const lift = Math.max(0, Math.cos(this.gait) * side) * this.pace;
    beads.place(side * 0.12, 0.07 + lift * 0.09, 0.05 + swing * 0.2).turn(side * 0.15, -swing * 0.6);
    beads.scale(0.19, 0.15, 0.28).tint(INK).within(pose);
    beads.place(side * (0.23 + armsUp * 0.05), 0.36 + armsUp * 0.14, -swing * 0.09);
    beads.scale(0.17).tint(HERO_COLORS[this.seat]!).within(pose);
    beads.place(side * (0.3 + armsUp * 0.08), 0.28 + armsUp * 0.36, 0.03 - swing * 0.2);
    beads.scale(0.16).within(pose);
  }

  /** Round the head, when dazed. */
  private placeStars(pose: Matrix4, dazed: number): void {
    for (let star = 0; star < STARS; star++) {
      const angle = this.context.stage.time * 5 + (star * 2 * Math.PI) / STARS;
      this.context.bangs
        .place(Math.cos(angle) * 0.4, 1.1, Math.sin(angle) * 0.4)
        .scale(0.2 * dazed)
        .within(pose);
    }
  }

  /** A ring of lights round the feet, while safe. */
  private placeShield(): void {
    const { x, z } = this.position;
    for (let bead = 0; bead < SHIELD_BEADS; bead++) {
      const angle = this.context.stage.time * 5 + (bead * 2 * Math.PI) / SHIELD_BEADS;
      this.context.beads
        .place(x + Math.cos(angle) * 0.5, 0.4 + this.perch * BOMB_TOP, z + Math.sin(angle) * 0.5)
        .scale(0.1 * this.shield)
        .tint(0x8ff4ff)
        .glow(0.8);
    }
  }
}
