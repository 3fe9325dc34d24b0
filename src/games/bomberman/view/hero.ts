import { Matrix4 } from 'three';
import { STEP_X, STEP_Y, worldX, worldZ, type Grid } from '../../../core/grid';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { clamp, damp, easeInOut, easeOutBack, mix, nearestAngle, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { BOMB, START } from '../level';
import { MODES } from '../modes';
import { CELL, DAZE_TICKS, STRIDE_TICKS, type Hero, type State } from '../state';
import { standing } from './board';
import { HERO_COLORS, heroModel, INK } from './figure-models';
import { isInsideHero, towardsViewer, viewerYaw, yawOf } from './layout';
import { placePointer } from './prizes';
import type { Shades } from './shades';

const SIZE = 1.15;
const SIDES = [-1, 1] as const;
const DAZE_SECONDS = DAZE_TICKS / TICKS_PER_SECOND;
/** The hit is seen where it happened before the hero is thrown back to the start. */
const HIT_SECONDS = 0.18;
/** After standing this long, the hero turns to face the player. */
const IDLE_SECONDS = 0.45;
const BOMB_TOP = 0.55;
const SHIELD_BEADS = 10;
const KNOCKOUT_SECONDS = 1;
/** As a round begins, an arrow shows each person which figure is theirs. */
const POINTED_TICKS = 150;

function hasTriumphed({ mode, interlude, outcome, winner }: State, seat: number): boolean {
  if (MODES[mode].goal === 'survival') return winner === seat && (interlude > 0 || outcome !== 'playing');
  return interlude > 0 || outcome === 'won';
}

export class HeroFigure {
  /** How far the figure is off the floor. */
  lift = 0;
  private readonly stage: Stage;
  private readonly seat: number;
  private readonly shades: Shades | null;
  private readonly body: Part;
  private readonly beads: Part;
  private readonly bangs: Part;
  private readonly pose = new Matrix4();
  private x = 0;
  private z = 0;
  private yaw = 0;
  /** From 0, standing, to 1, in full stride. */
  private pace = 0;
  private gait = 0;
  /** The hero hops onto a bomb rather than stand inside it. */
  private perch = 0;
  private shield = 0;
  private cheer = 0;
  private fallen = 0;
  private idleAge = Infinity;
  private hitX = 0;
  private hitZ = 0;
  private caughtAge = Infinity;
  private bumpAge = Infinity;
  private squashAge = Infinity;
  private arrivedAge = Infinity;
  private outAge = Infinity;
  private pointed = 0;

  constructor(stage: Stage, state: State, seat: number, beads: Part, bangs: Part, shades: Shades | null) {
    const isAlone = state.heroes.length === 1;
    this.stage = stage;
    this.seat = seat;
    this.beads = beads;
    this.bangs = bangs;
    this.shades = isAlone ? null : shades;
    this.body = stage.add(seat === 0 ? 'hero' : `hero ${seat + 1}`, heroModel(seat), {
      roughness: 0.5,
      shadow: isAlone,
    });
    this.fallen = Number(isAlone && state.outcome === 'lost');
    this.shield = Number(state.heroes[seat]!.safeTicks > 0 && state.outcome === 'playing');
    this.pointed = Number(this.isPointedAt(state));
    this.walk(state, state.heroes[seat]!, 1, Infinity);
    this.gait = 0;
  }

  knockOut(): void {
    this.outAge = 0;
  }

  bump(): void {
    this.bumpAge = 0;
  }

  squash(): void {
    this.squashAge = 0;
  }

  caught(x: number, z: number): void {
    this.caughtAge = 0;
    this.hitX = x;
    this.hitZ = z;
  }

  arrive({ grid, heroes }: State): void {
    this.x = worldX(grid, heroes[this.seat]!.cell);
    this.z = worldZ(grid, heroes[this.seat]!.cell);
    this.arrivedAge = 0;
    this.cheer = 0;
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { grid } = state;
    const hero = state.heroes[this.seat]!;
    const hasRivals = state.heroes.length > 1;
    const { time } = this.stage;
    const wasFlying = this.caughtAge < DAZE_SECONDS;
    this.caughtAge += seconds;
    this.bumpAge += seconds;
    this.squashAge += seconds;
    this.arrivedAge += seconds;
    this.outAge += seconds;
    const flight = clamp((this.caughtAge - HIT_SECONDS) / (DAZE_SECONDS - HIT_SECONDS));
    if (wasFlying && flight === 1) this.squash();
    if (wasFlying) this.fly(grid, flight, seconds);
    else this.walk(state, hero, alpha, seconds);

    const cleared = hasTriumphed(state, this.seat);
    const gone = hasRivals && hero.isOut ? clamp(this.outAge / KNOCKOUT_SECONDS) : 0;
    this.cheer = damp(this.cheer, cleared ? 1 : 0, 10, seconds);
    this.fallen = damp(this.fallen, !hasRivals && state.outcome === 'lost' ? 1 : 0, 4, seconds);
    this.shield = damp(
      this.shield,
      hero.safeTicks > 0 && flight === 1 && state.outcome === 'playing' ? 1 : 0,
      14,
      seconds,
    );
    this.perch = damp(this.perch, grid.cells[hero.cell] === BOMB ? BOMB_TOP : 0, 20, seconds);
    this.idleAge = this.pace > 0.5 || this.bumpAge < 0.1 ? 0 : this.idleAge + seconds;
    const cameraYaw = viewerYaw(this.stage);
    // One who can throw keeps showing which way the bomb would go.
    const isIdle = cleared || (this.idleAge > IDLE_SECONDS && hero.powers.throw === 0);
    const aim = isIdle ? cameraYaw : towardsViewer(yawOf(hero.facing), cameraYaw);
    this.yaw = damp(this.yaw, nearestAngle(aim, this.yaw), isIdle ? 9 : 26, seconds);

    const nudge = Math.sin(clamp(this.bumpAge / 0.16) * Math.PI) * 0.14;
    const stretch = 1 + 0.02 * Math.sin(time * 4) - 0.3 * wobble(this.squashAge / 0.4, 1.5) - nudge * 0.6;
    const size = SIZE * easeOutBack(this.arrivedAge / 0.3) * standing(state, alpha) * (1 - gone ** 3) + 1e-3;
    const y =
      this.perch +
      Math.abs(Math.sin(this.gait)) * 0.09 * this.pace +
      Math.abs(Math.sin(time * 7)) * 0.45 * this.cheer +
      flight * (1 - flight) * 4.5 +
      gone * (1.6 - gone) * 3 +
      this.fallen * 0.3;
    this.lift = y;
    if (this.seat === 0) this.stage.focus.set(this.x, 0, this.z);
    this.body.clear();
    if (gone === 1 || (this.seat === 0 && isInsideHero(this.stage))) return;
    this.body
      .place(this.x + STEP_X[hero.facing] * nudge, y, this.z + STEP_Y[hero.facing] * nudge + this.fallen * 0.4)
      .turn(
        this.yaw + (flight + gone * 2) * 4 * Math.PI,
        this.pace * 0.14 - this.fallen * 1.15,
        Math.sin(this.gait) * 0.1 * this.pace,
      )
      .scale(size / Math.sqrt(stretch), size * stretch, size / Math.sqrt(stretch))
      .glow(this.shield * (this.stage.calm ? 0.1 : 0.1 + 0.1 * Math.sin(time * 14)));
    this.pose.copy(this.body.pose());
    const isReeling = flight < 1 || gone > 0;
    this.placeLimbs(isReeling ? 1 : this.cheer);
    this.placeHalo(isReeling ? 1 : this.fallen);
    this.shades?.place(this.x + 0.05, this.z, size * 0.75);
    this.pointed = damp(this.pointed, Number(this.isPointedAt(state)), 10, seconds);
    if (this.pointed > 0)
      placePointer(this.stage, this.beads, this.x, 1.75, this.z - 0.1, this.pointed * 0.8, 0xffffff);
  }

  private isPointedAt({ heroes, players, clock }: State): boolean {
    return heroes.length > 1 && this.seat < players && clock < POINTED_TICKS;
  }

  private fly(grid: Grid, flight: number, seconds: number): void {
    const way = easeInOut(flight);
    this.x = damp(this.x, mix(this.hitX, worldX(grid, START), way), 30, seconds);
    this.z = damp(this.z, mix(this.hitZ, worldZ(grid, START), way), 30, seconds);
    this.pace = 0;
  }

  private walk({ grid, mode, interlude, outcome }: State, hero: Hero, alpha: number, seconds: number): void {
    const { glides } = MODES[mode];
    const isMoving = glides ? hero.x !== hero.pastX || hero.y !== hero.pastY : hero.stride > 0;
    const isWalking = isMoving && interlude === 0 && outcome === 'playing';
    const way = !isWalking ? 1 : glides ? alpha : 1 - (hero.stride - alpha) / STRIDE_TICKS;
    const x = glides
      ? worldX(grid, 0) + mix(hero.pastX, hero.x, way) / CELL
      : mix(worldX(grid, hero.from), worldX(grid, hero.cell), way);
    const z = glides
      ? worldZ(grid, 0) + mix(hero.pastY, hero.y, way) / CELL
      : mix(worldZ(grid, hero.from), worldZ(grid, hero.cell), way);
    // A touch of damping rounds the corners and hides the change of speed when a step is hurried.
    this.x = damp(this.x, x, 55, seconds);
    this.z = damp(this.z, z, 55, seconds);
    this.pace = damp(this.pace, isWalking ? 1 : 0, 22, seconds);
    this.gait += (seconds * Math.PI * TICKS_PER_SECOND) / STRIDE_TICKS;
  }

  private placeLimbs(armsUp: number): void {
    for (const side of SIDES) {
      const swing = Math.sin(this.gait) * side * this.pace;
      const lift = Math.max(0, Math.cos(this.gait) * side) * this.pace;
      this.beads
        .place(side * 0.12, 0.07 + lift * 0.09, 0.05 + swing * 0.2)
        .turn(side * 0.15, -swing * 0.6)
        .scale(0.19, 0.15, 0.28)
        .tint(INK)
        .within(this.pose);
      this.beads
        .place(side * (0.23 + armsUp * 0.05), 0.36 + armsUp * 0.14, -swing * 0.09)
        .scale(0.17)
        .tint(HERO_COLORS[this.seat]!)
        .within(this.pose);
      this.beads
        .place(side * (0.3 + armsUp * 0.08), 0.28 + armsUp * 0.36, 0.03 - swing * 0.2)
        .scale(0.16)
        .within(this.pose);
    }
  }

  /** Stars round the head when dazed, and a ring of lights round the feet while safe. */
  private placeHalo(dazed: number): void {
    const spin = this.stage.time * 5;
    for (let star = 0; dazed > 0 && star < 3; star++) {
      const angle = spin + (star * 2 * Math.PI) / 3;
      this.bangs
        .place(Math.cos(angle) * 0.4, 1.1, Math.sin(angle) * 0.4)
        .scale(0.2 * dazed)
        .within(this.pose);
    }
    for (let bead = 0; this.shield > 0 && bead < SHIELD_BEADS; bead++) {
      const angle = spin + (bead * 2 * Math.PI) / SHIELD_BEADS;
      this.beads
        .place(this.x + Math.cos(angle) * 0.5, 0.4 + this.perch, this.z + Math.sin(angle) * 0.5)
        .scale(0.1 * this.shield)
        .tint(0x8ff4ff)
        .glow(0.8);
    }
  }
}
