import { Color, Matrix4 } from 'three';
import { clamp, easeOut, easeOutBack, lerp, Tween, worldX, worldZ, type Grid, type Part } from '../../../sdk';
import { FLIGHT_TICKS, SLIDE_TICKS } from '../bomb-moves';
import { BOMB_RADIUS, bombModel } from '../models';
import { SOUNDS } from '../sounds';
import { FUSE_TICKS, type Bomb, type State } from '../state';
import { FUSE_SPARKS } from './bursts';
import { HERO_COLORS } from './figure-models';
import { SHADE, type Kit } from './kit';
import { isHuge, throb } from './layout';

const COLD = new Color(0x191a26);
const HOT = new Color(0xe01400);
const SOIL = 0x382818;
const ROPE = 0xf0dcae;

const FUSE_BEADS = 9;
const SPARK_SECONDS = 0.05;
/** A file may light thousands of bombs; only this many get a fuse. */
const MOST_DRESSED_BOMBS = 48;
/** What is left of the fuse at each of its ticking sounds, which come ever faster. */
const FUSE_BEEPS = [120, 92, 68, 48, 32, 19, 9];

/** The angle that a whole fuse curls through. */
const CURL = 1.9;

/** Bombs, with the light and the sound of their fuses. */
export class Bombs {
  private readonly kit: Kit;
  private readonly part: Part;
  private sparkDue = 0;
  private readonly refusal = new Tween(0.4, { swings: 3 });
  private refusedSeat = 0;
  private heardClock: number;
  private isFlashing = false;

  // Of the bomb being placed.
  private readonly color = new Color();
  private readonly pose = new Matrix4();
  private x = 0;
  private z = 0;
  private flown = 0;
  private burnt = 0;
  private size = 0;
  private stretch = 0;
  private heat = 0;
  private patch = 0;
  private curl = 0;

  constructor(kit: Kit, { grid, clock }: State) {
    this.kit = kit;
    this.part = kit.stage.add('bombs', bombModel(isHuge(grid)), { roughness: 0.4, shadow: false });
    this.heardClock = clock;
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
    this.isFlashing = this.kit.stage.accent.intensity > 1;
    this.part.clear();
    for (let index = 0; index < state.bombs.length; index++) this.drawOne(state, state.bombs[index]!);
    if (this.sparkDue < 0) this.sparkDue = SPARK_SECONDS;
    this.heardClock = state.clock;
  }

  private drawOne(state: State, bomb: Bomb): void {
    // Only people's bombs tick, or a battle would be all ticking.
    if (bomb.owner < state.players) this.tick(state, bomb);
    if (!this.kit.sight.isNear(bomb.cell)) return;
    this.travel(state.grid, bomb);
    this.grow(bomb);
    this.burn();
    this.placeShell(bomb);
    // A bomb casts no shadow, to save a draw call, so a patch grounds it.
    if (this.kit.shades) this.placeShade(this.kit.shades, bomb.laid && state.heroes.length > 1 ? bomb.owner : -1);
    else this.placeSoil();
    if (!bomb.laid && this.part.count > MOST_DRESSED_BOMBS) return;
    this.placeFuse();
  }

  /** A curl of beads that shortens as it burns. */
  private placeFuse(): void {
    this.pose.copy(this.part.pose());
    for (let bead = 0; bead <= (1 - this.burnt) * FUSE_BEADS; bead++) this.placeBead(bead);
    this.placeSpark();
    const spark = this.kit.bangs.pose();
    if (this.sparkDue < 0) this.spit(spark);
    if (!this.isFlashing) this.shine(spark);
  }

  private tick({ grid, clock }: State, { fuse, cell }: Bomb): void {
    for (let index = 0; index < FUSE_BEEPS.length; index++) {
      const beep = FUSE_BEEPS[index]!;
      if (fuse > beep || fuse + clock - this.heardClock <= beep) continue;
      this.kit.stage.play(SOUNDS.fuse, worldX(grid, cell), 0, worldZ(grid, cell), 1.6 - (0.6 * fuse) / FUSE_TICKS);
    }
  }

  private travel(grid: Grid, { cell, from, motion, travel }: Bomb): void {
    const isFlying = motion === 'flying';
    const ticks = isFlying ? FLIGHT_TICKS : SLIDE_TICKS;
    const way = Math.max(motion === 'still' ? 1 : 0, clamp(1 - (travel - this.kit.lead) / ticks, 0, 1));
    this.x = lerp(worldX(grid, from), worldX(grid, cell), way);
    this.z = lerp(worldZ(grid, from), worldZ(grid, cell), way);
    this.flown = way * Number(isFlying);
  }

  private grow({ fuse, laid }: Bomb): void {
    const { lead, presence } = this.kit;
    const burnt = (this.burnt = clamp((FUSE_TICKS - fuse + lead) / FUSE_TICKS, 0, 1));
    const isNew = laid && burnt < 0.1;
    this.size = (isNew ? easeOutBack(0.15 + burnt * 11) : 1) * (0.92 + 0.3 * burnt ** 3) * presence + 1e-3;
    this.patch = (isNew ? easeOut(burnt * 12) : 1) * presence;
  }

  private burn(): void {
    const { burnt } = this;
    const beat = throb(burnt);
    this.stretch = 1 + (beat - 0.5) * (0.08 + 0.1 * burnt);
    this.heat = burnt ** 4 * (this.kit.stage.calm ? 0.7 : 0.35 + 0.65 * beat);
    this.color.lerpColors(COLD, HOT, this.heat);
  }

  private placeShell({ owner }: Bomb): void {
    const { flown, size, stretch } = this;
    const jiggle = this.refusal.wobble * (owner === this.refusedSeat ? 0.6 : 0);
    this.part
      .place(this.x, flown * (1 - flown) * 6 + (BOMB_RADIUS * size * 0.95) / stretch, this.z)
      .turn(0, -0.15, -0.25 + jiggle + flown * 2 * Math.PI)
      .scale(size * stretch, size / stretch, size * stretch)
      .tint(this.color)
      .glow(this.heat * 0.14);
  }

  /** Among rivals it has the colour of its owner's `seat`, which is otherwise -1. */
  private placeShade(shades: Part, seat: number): void {
    const isOwned = seat !== -1;
    shades
      .place(this.x + (isOwned ? 0 : 0.06), SHADE.y, this.z)
      .scale(this.patch * (isOwned ? 1 : 0.9))
      .tint(isOwned ? HERO_COLORS[seat]! : 0)
      .alpha(isOwned ? 0.6 : SHADE.alpha);
  }

  private placeSoil(): void {
    const size = 0.72 * this.patch;
    this.kit.beads
      .place(this.x + 0.08, 0, this.z)
      .scale(size, 0.02, size)
      .tint(SOIL);
  }

  private placeOnFuse(part: Part): Part {
    const { curl } = this;
    return part.place(0.3 * (1 - Math.cos(curl)), BOMB_RADIUS + 0.08 + 0.27 * Math.sin(curl), 0).within(this.pose);
  }

  private placeBead(bead: number): void {
    this.curl = (CURL * bead) / FUSE_BEADS;
    this.placeOnFuse(this.kit.beads).scale(0.085).tint(ROPE);
  }

  private placeSpark(): void {
    const { stage, bangs } = this.kit;
    this.curl = CURL * (1 - this.burnt);
    this.placeOnFuse(bangs)
      .turn(stage.time * 9, 0.3)
      .scale(0.24 + 0.05 * Math.sin(stage.time * 50))
      .glow(0.1);
  }

  private spit({ elements }: Matrix4): void {
    this.kit.stage.sparkle(FUSE_SPARKS, elements[12], elements[13], elements[14]);
  }

  private shine(spark: Matrix4): void {
    const { accent } = this.kit.stage;
    accent.position.setFromMatrixPosition(spark).y += 0.5;
    accent.intensity = 0.25 + 0.5 * this.burnt;
  }
}
