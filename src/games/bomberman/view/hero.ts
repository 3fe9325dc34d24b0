import { Matrix4, Vector3 } from 'three';
import {
  easeInOut,
  Fader,
  Heading,
  lerp,
  STEP_X,
  STEP_Y,
  TICKS_PER_SECOND,
  Tween,
  worldX,
  worldZ,
  type Grid,
  type Part,
} from '../../../sdk';
import { BOMB, startOf } from '../level';
import { MODES } from '../modes';
import { CELL, DAZE_TICKS, STRIDE_TICKS, type Hero, type State } from '../state';
import { Beacon } from './beacon';
import { HERO_COLORS, heroModel, INK } from './figure-models';
import { SHADE, type Kit } from './kit';
import { towardsViewer, yawOf } from './layout';

const SIZE = 1.15;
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
const PLACE = new Vector3();

function isAnyPersonIn({ heroes, players }: State): boolean {
  for (let seat = 0; seat < players; seat++) if (!heroes[seat]!.isOut) return true;
  return false;
}

function hasTriumphed({ mode, interlude, outcome, winner }: State, seat: number): boolean {
  if (MODES[mode].goal === 'survival') return winner === seat && (interlude > 0 || outcome !== 'playing');
  return interlude > 0 || outcome === 'won';
}

/** One seat's figure. Each step of `draw` leaves its numbers in fields, since V8 would allocate them as arguments. */
export class HeroFigure {
  /** How far the figure is off the floor. */
  lift = 0;
  private readonly kit: Kit;
  private readonly seat: number;
  private readonly hasRivals: boolean;
  private readonly body: Part;
  private readonly beacon: Beacon;
  private readonly pose = new Matrix4();
  private readonly heading = new Heading();
  /** From 0, standing, to 1, in full stride. */
  private readonly pace = new Fader();
  /** The hero hops onto a bomb rather than stand inside it. */
  private readonly perch = new Fader();
  private readonly cheer = new Fader();
  private readonly shield: Fader;
  private readonly fallen: Fader;
  private readonly pointed: Fader;
  /** The way back to the start after being caught, and out of the arena after a knockout. */
  private readonly flight = new Tween(DAZE_SECONDS - HIT_SECONDS, { delay: HIT_SECONDS });
  private readonly knockout = new Tween(KNOCKOUT_SECONDS);
  private readonly bumped = new Tween(BUMP_SECONDS);
  private readonly squashed = new Tween(0.4, { swings: 1.5 });
  private readonly arrival = new Tween(0.3);
  private gone = 0;
  private x = 0;
  private z = 0;
  private goalX = 0;
  private goalZ = 0;
  private gait = 0;
  private nudge = 0;
  private size = 0;
  private stretch = 0;
  private armsUp = 0;
  private dazed = 0;
  private idleAge = Infinity;
  private hitX = 0;
  private hitZ = 0;

  constructor(kit: Kit, state: State, seat: number) {
    const hero = state.heroes[seat]!;
    this.kit = kit;
    this.seat = seat;
    this.hasRivals = state.heroes.length > 1;
    this.body = kit.stage.add(seat === 0 ? 'hero' : `hero ${seat + 1}`, heroModel(seat), {
      roughness: 0.5,
      shadow: !this.hasRivals,
    });
    this.beacon = new Beacon(kit, 0xffffff);
    this.fallen = new Fader(!this.hasRivals && state.outcome === 'lost');
    this.shield = new Fader(hero.safeTicks > 0 && state.outcome === 'playing');
    this.pointed = new Fader(this.isPointedAt(state));
    this.walk(state, hero, 1, Infinity);
    this.gait = 0;
  }

  knockOut(): void {
    this.knockout.start();
  }

  bump(): void {
    this.bumped.start();
  }

  squash(): void {
    this.squashed.start();
  }

  caught(): void {
    this.flight.start();
    this.hitX = this.x;
    this.hitZ = this.z;
  }

  arrive({ grid, heroes }: State): void {
    this.x = worldX(grid, heroes[this.seat]!.cell);
    this.z = worldZ(grid, heroes[this.seat]!.cell);
    this.arrival.start();
    this.cheer.value = 0;
  }

  draw(state: State, alpha: number, seconds: number): void {
    const hero = state.heroes[this.seat]!;
    const wasFlying = this.flight.progress < 1;
    this.age(hero, seconds);
    if (wasFlying) this.fly(state.levels[state.level - 1]!, seconds);
    else this.walk(state, hero, alpha, seconds);
    this.feel(state, hero, seconds);
    this.face(state, hero, seconds);
    this.bounce();
    this.leadCamera(state);
    this.body.clear();
    if (this.gone === 1 || (this.seat === 0 && this.kit.isInsideHero)) return;
    this.placeBody(hero);
    this.placeTrimmings();
  }

  /** With several people, a following camera keeps each in view until they are gone, and then the bots that play on. */
  private leadCamera(state: State): void {
    const { focus, rig } = this.kit.stage;
    PLACE.set(this.x, 0, this.z);
    if (this.seat === 0) focus.copy(PLACE);
    if (state.players < 2 || this.gone === 1) return;
    if (this.seat < state.players || !isAnyPersonIn(state)) rig.followed.expandByPoint(PLACE);
  }

  private isPointedAt({ players, clock }: State): boolean {
    return this.hasRivals && this.seat < players && clock < POINTED_TICKS;
  }

  private age({ isOut }: Hero, seconds: number): void {
    this.flight.advance(seconds);
    this.knockout.advance(seconds);
    this.bumped.advance(seconds);
    this.squashed.advance(seconds);
    this.arrival.advance(seconds);
    this.gone = this.knockout.progress * Number(this.hasRivals && isOut);
  }

  private fly(level: Grid, seconds: number): void {
    const way = easeInOut(this.flight.progress);
    this.goalX = lerp(this.hitX, worldX(level, startOf(level)), way);
    this.goalZ = lerp(this.hitZ, worldZ(level, startOf(level)), way);
    this.approach(30, seconds);
    this.pace.value = 0;
    if (this.flight.progress === 1) this.squash();
  }

  private walk({ grid, mode, interlude, outcome }: State, hero: Hero, alpha: number, seconds: number): void {
    const { glides } = MODES[mode];
    const isMoving = glides ? hero.x !== hero.pastX || hero.y !== hero.pastY : hero.stride > 0;
    const isWalking = isMoving && interlude === 0 && outcome === 'playing';
    if (glides) this.glide(grid, hero, isWalking, alpha);
    else this.stride(grid, hero, isWalking, alpha);
    // A touch of damping rounds the corners and hides the change of speed when a step is hurried.
    this.approach(55, seconds);
    this.pace.toward(isWalking, 22, seconds);
    this.gait += (seconds * Math.PI * TICKS_PER_SECOND) / STRIDE_TICKS;
  }

  private glide(grid: Grid, { x, y, pastX, pastY }: Hero, isWalking: boolean, alpha: number): void {
    const way = isWalking ? alpha : 1;
    this.goalX = worldX(grid, 0) + lerp(pastX, x, way) / CELL;
    this.goalZ = worldZ(grid, 0) + lerp(pastY, y, way) / CELL;
  }

  private stride(grid: Grid, { from, cell, stride }: Hero, isWalking: boolean, alpha: number): void {
    const way = isWalking ? 1 - (stride - alpha) / STRIDE_TICKS : 1;
    this.goalX = lerp(worldX(grid, from), worldX(grid, cell), way);
    this.goalZ = lerp(worldZ(grid, from), worldZ(grid, cell), way);
  }

  private approach(rate: number, seconds: number): void {
    const share = 1 - Math.exp(-rate * seconds);
    this.x += (this.goalX - this.x) * share;
    this.z += (this.goalZ - this.z) * share;
  }

  private feel(state: State, hero: Hero, seconds: number): void {
    const { grid, outcome } = state;
    this.cheer.toward(hasTriumphed(state, this.seat), 10, seconds);
    this.fallen.toward(!this.hasRivals && outcome === 'lost', 4, seconds);
    this.shield.toward(hero.safeTicks > 0 && this.flight.progress === 1 && outcome === 'playing', 14, seconds);
    this.perch.toward(grid.cells[hero.cell] === BOMB, 20, seconds);
    this.pointed.toward(this.isPointedAt(state), 10, seconds);
    const reeling = Number(this.flight.progress < 1 || this.gone > 0);
    this.armsUp = Math.max(reeling, this.cheer.value);
    this.dazed = Math.max(reeling, this.fallen.value);
  }

  private face(state: State, hero: Hero, seconds: number): void {
    const { viewerYaw } = this.kit;
    this.idleAge += seconds;
    if (this.pace.value > 0.5 || this.bumped.progress < 0.1 / BUMP_SECONDS) this.idleAge = 0;
    // One who can throw keeps showing which way the bomb would go.
    const isIdle = hasTriumphed(state, this.seat) || (this.idleAge > IDLE_SECONDS && hero.powers.throw === 0);
    this.heading.goal = isIdle ? viewerYaw : towardsViewer(yawOf(hero.facing), viewerYaw);
    this.heading.swing(isIdle ? 9 : 26, seconds);
  }

  private bounce(): void {
    const { gone } = this;
    const flight = this.flight.progress;
    const { time } = this.kit.stage;
    this.nudge = Math.sin(this.bumped.progress * Math.PI) * 0.14;
    this.stretch = 1 + 0.02 * Math.sin(time * 4) - 0.3 * this.squashed.wobble - this.nudge * 0.6;
    this.size = SIZE * this.arrival.growth * this.kit.presence * (1 - gone ** 3) + 1e-3;
    this.lift =
      this.perch.value * BOMB_TOP +
      Math.abs(Math.sin(this.gait)) * 0.09 * this.pace.value +
      Math.abs(Math.sin(time * 7)) * 0.45 * this.cheer.value +
      flight * (1 - flight) * 4.5 +
      gone * (1.6 - gone) * 3 +
      this.fallen.value * 0.3;
  }

  private placeBody({ facing }: Hero): void {
    const { size, stretch, nudge } = this;
    const { calm, time } = this.kit.stage;
    const pace = this.pace.value;
    const fallen = this.fallen.value;
    const spin = (this.flight.progress + this.gone * 2) * 4 * Math.PI;
    this.body
      .place(this.x + STEP_X[facing] * nudge, this.lift, this.z + STEP_Y[facing] * nudge + fallen * 0.4)
      .turn(this.heading.value + spin, pace * 0.14 - fallen * 1.15, Math.sin(this.gait) * 0.1 * pace)
      .scale(size / Math.sqrt(stretch), size * stretch, size / Math.sqrt(stretch))
      .glow(this.shield.value * (calm ? 0.1 : 0.1 + 0.1 * Math.sin(time * 14)));
  }

  private placeTrimmings(): void {
    this.pose.copy(this.body.pose());
    for (let side = -1; side <= 1; side += 2) {
      this.placeBoot(side);
      this.placeArm(side);
    }
    for (let star = 0; this.dazed > 0 && star < STARS; star++) this.placeStar(star);
    for (let bead = 0; this.shield.value > 0 && bead < SHIELD_BEADS; bead++) this.placeShield(bead);
    if (this.hasRivals) this.placeSigns();
  }

  private placeBoot(side: number): void {
    const swing = Math.sin(this.gait) * side * this.pace.value;
    const lift = Math.max(0, Math.cos(this.gait) * side) * this.pace.value;
    this.kit.beads
      .place(side * 0.12, 0.07 + lift * 0.09, 0.05 + swing * 0.2)
      .turn(side * 0.15, -swing * 0.6)
      .scale(0.19, 0.15, 0.28)
      .tint(INK)
      .within(this.pose);
  }

  private placeArm(side: number): void {
    const { armsUp, pose } = this;
    const { beads } = this.kit;
    const swing = Math.sin(this.gait) * side * this.pace.value;
    beads.place(side * (0.23 + armsUp * 0.05), 0.36 + armsUp * 0.14, -swing * 0.09);
    beads.scale(0.17).tint(HERO_COLORS[this.seat]!).within(pose);
    beads.place(side * (0.3 + armsUp * 0.08), 0.28 + armsUp * 0.36, 0.03 - swing * 0.2);
    beads.scale(0.16).within(pose);
  }

  /** Round the head, when dazed. */
  private placeStar(star: number): void {
    const angle = this.kit.stage.time * 5 + (star * 2 * Math.PI) / STARS;
    this.kit.bangs
      .place(Math.cos(angle) * 0.4, 1.1, Math.sin(angle) * 0.4)
      .scale(0.2 * this.dazed)
      .within(this.pose);
  }

  /** One of a ring of lights round the feet, while safe. */
  private placeShield(bead: number): void {
    const angle = this.kit.stage.time * 5 + (bead * 2 * Math.PI) / SHIELD_BEADS;
    this.kit.beads
      .place(this.x + Math.cos(angle) * 0.5, 0.4 + this.perch.value * BOMB_TOP, this.z + Math.sin(angle) * 0.5)
      .scale(0.1 * this.shield.value)
      .tint(0x8ff4ff)
      .glow(0.8);
  }

  /** Among rivals: a patch instead of a shadow, and the arrow that begins a round. */
  private placeSigns(): void {
    const { beacon } = this;
    this.kit.shades
      ?.place(this.x + 0.05, SHADE.y, this.z)
      .scale(this.size * 0.75)
      .tint(0)
      .alpha(SHADE.alpha);
    beacon.position.set(this.x, 1.75, this.z - 0.1);
    beacon.size = this.pointed.value * 0.8;
    if (beacon.size > 0) beacon.place();
  }
}
