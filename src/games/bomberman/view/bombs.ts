import { Color, Vector3, type Matrix4 } from 'three';
import { clamp, easeOut, easeOutBack, lerp, Tween, worldX, worldZ, type Part } from '../../../sdk';
import { FLIGHT_TICKS, SLIDE_TICKS } from '../bomb-moves';
import { BOMB_BLACK, HERO_COLORS } from '../colors';
import { BOMB_RADIUS, bombModel } from '../models';
import { SOUNDS } from '../sounds';
import { FUSE_TICKS, type Bomb, type State } from '../state';
import { FUSE_SPARKS } from './bursts';
import type { DrawContext } from './context';
import { isHuge, throb } from './layout';

const COLD = new Color(BOMB_BLACK);
const HOT = new Color(0xe01400);
const FUSE_LIGHT = 0xffc070;
const ROPE = 0xf0dcae;

const FUSE_BEADS = 9;
const SPARK_SECONDS = 0.05;
/** A file may light thousands of bombs; only this many get a fuse. */
const MOST_DRESSED_BOMBS = 48;
/** What is left of the fuse at each of its ticking sounds, which come ever faster. */
const FUSE_BEEPS = [120, 92, 68, 48, 32, 19, 9];

/** The angle that a whole fuse curls through. */
const CURL = 1.9;

const arenaOf = ({ level, round }: State): string => `${level} ${round}`;

/** Bombs, with the light and the sound of their fuses. */
export class Bombs {
  private readonly context: DrawContext;
  private readonly part: Part;
  private sparkDue = 0;
  private readonly refusal = new Tween(0.4, { swings: 3 });
  private refusedSeat = 0;
  /** The furthest that the round has got, so that a clock that is set back sounds no fuse twice. */
  private heardClock: number;
  private heardArena: string;

  constructor(context: DrawContext, state: State) {
    this.context = context;
    this.part = context.stage.add('bombs', bombModel(isHuge(state.grid)), { roughness: 0.4, shadow: false });
    this.heardClock = state.clock;
    this.heardArena = arenaOf(state);
  }

  /** Jiggles the burning bomb, to say why a second one was not laid. */
  refuse(seat: number): void {
    this.refusedSeat = seat;
    this.refusal.start();
  }

  /** After the flames, since a fuse has the light only while no blast does. */
  draw(state: State, seconds: number): void {
    this.refusal.advance(seconds);
    this.sparkDue -= seconds;
    const isFlashing = this.context.stage.accent.intensity > 1;
    if (arenaOf(state) !== this.heardArena) [this.heardArena, this.heardClock] = [arenaOf(state), state.clock];
    this.part.clear();
    for (const bomb of state.bombs) {
      // Only the bombs of the people here tick, or a battle would be all ticking.
      if (this.context.isHere(state, bomb.owner)) this.tick(state, bomb);
      if (!this.context.visible.isNear(bomb.cell)) continue;
      const burnt = clamp((FUSE_TICKS - bomb.fuse + this.context.lead) / FUSE_TICKS, 0, 1);
      this.placeShell(state, bomb, burnt);
      if (bomb.laid || this.part.count <= MOST_DRESSED_BOMBS) this.placeFuse(this.part.pose(), burnt, !isFlashing);
    }
    if (this.sparkDue < 0) this.sparkDue = SPARK_SECONDS;
    this.heardClock = Math.max(this.heardClock, state.clock);
  }

  private tick({ grid, clock }: State, { fuse, cell }: Bomb): void {
    for (const beep of FUSE_BEEPS) {
      if (fuse > beep || fuse + clock - this.heardClock <= beep) continue;
      this.context.stage.play(SOUNDS.fuse, worldX(grid, cell), 0, worldZ(grid, cell), 1.6 - (0.6 * fuse) / FUSE_TICKS);
    }
  }

  private placeShell({ grid, heroes }: State, bomb: Bomb, burnt: number): void {
    const { stage, lead, presence } = this.context;
    const { cell, from, motion, travel, laid, owner } = bomb;
    const ticks = motion === 'flying' ? FLIGHT_TICKS : SLIDE_TICKS;
    const way = motion === 'still' ? 1 : clamp(1 - (travel - lead) / ticks, 0, 1);
    const x = lerp(worldX(grid, from), worldX(grid, cell), way);
    const z = lerp(worldZ(grid, from), worldZ(grid, cell), way);
    const flown = motion === 'flying' ? way : 0;
    const isNew = laid && burnt < 0.1;
    const size = (isNew ? easeOutBack(0.15 + burnt * 11) : 1) * (1.04 + 0.24 * burnt ** 3) * presence + 1e-3;
    const beat = throb(burnt);
    const stretch = 1 + (beat - 0.5) * (0.08 + 0.1 * burnt);
    const heat = burnt ** 4 * (stage.mayFlash ? 0.35 + 0.65 * beat : 0.7);
    const jiggle = owner === this.refusedSeat ? 0.6 * this.refusal.wobble : 0;
    this.part
      .place(x, flown * (1 - flown) * 6 + (BOMB_RADIUS * size * 0.95) / stretch, z)
      .turn(0, -0.15, -0.25 + jiggle + flown * 2 * Math.PI)
      .scale(size * stretch, size / stretch, size * stretch)
      .tint(COLD.clone().lerp(HOT, heat))
      .glow(heat * 0.14);

    // A bomb casts no shadow, to save a draw call, so a patch grounds it. A pool of light shows its black
    // shell on any floor, in its owner's colour among rivals.
    const patch = (isNew ? easeOut(burnt * 12) : 1) * presence;
    this.context.placeShade(x, z, 1.25 * patch, laid && heroes.length > 1 ? HERO_COLORS[owner] : FUSE_LIGHT, 0.75);
    this.context.placeShade(x, z, 0.55 * patch);
  }

  /** A curl of beads that shortens as it burns, with a spark at its end. */
  private placeFuse(shell: Matrix4, burnt: number, givesLight: boolean): void {
    const { stage, beads, bangs } = this.context;
    const placeAlong = (part: Part, share: number): Part =>
      part
        .place(0.3 * (1 - Math.cos(CURL * share)), BOMB_RADIUS + 0.08 + 0.27 * Math.sin(CURL * share), 0)
        .within(shell);
    for (let bead = 0; bead <= (1 - burnt) * FUSE_BEADS; bead++) {
      placeAlong(beads, bead / FUSE_BEADS)
        .scale(0.085)
        .tint(ROPE);
    }
    placeAlong(bangs, 1 - burnt)
      .turn(stage.time * 9, 0.3)
      .scale(0.25)
      .glow(0.1);
    const { x, y, z } = new Vector3().setFromMatrixPosition(bangs.pose());
    if (this.sparkDue < 0) stage.sparkle(FUSE_SPARKS, x, y, z);
    if (!givesLight) return;
    stage.accent.position.set(x, y + 0.5, z);
    stage.accent.intensity = 0.25 + 0.5 * burnt;
  }
}
