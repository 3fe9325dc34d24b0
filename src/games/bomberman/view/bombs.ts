import { Color, Matrix4 } from 'three';
import { worldX, worldZ, type Grid } from '../../../core/grid';
import { clamp, easeOut, easeOutBack, mix, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import { FLIGHT_TICKS, SLIDE_TICKS } from '../bomb-moves';
import { BOMB_RADIUS, bombModel } from '../models';
import { SOUNDS } from '../sounds';
import { FUSE_TICKS, type Bomb, type State } from '../state';
import { FUSE_SPARKS } from './bursts';
import { HERO_COLORS } from './figure-models';
import type { Kit } from './kit';
import { isHuge, throb } from './layout';

const COLD = new Color(0x191a26);
const HOT = new Color(0xe01400);
const SHADE = 0x382818;
const ROPE = 0xf0dcae;

const FUSE_BEADS = 9;
const SPARK_SECONDS = 0.05;
/** A file may light thousands of bombs; only this many get a fuse. */
const MOST_DRESSED_BOMBS = 48;
/** What is left of the fuse at each of its ticking sounds, which come ever faster. */
const FUSE_BEEPS = [120, 92, 68, 48, 32, 19, 9];

function fuseX(along: number): number {
  return 0.3 * (1 - Math.cos(along * 1.9));
}

function fuseY(along: number): number {
  return BOMB_RADIUS + 0.08 + 0.27 * Math.sin(along * 1.9);
}

/** Bombs, with the light and the sound of their fuses. */
export class Bombs {
  private readonly kit: Kit;
  private readonly part: Part;
  private sparkDue = 0;
  private refusedAge = 1;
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

  constructor(kit: Kit, { grid, clock }: State) {
    this.kit = kit;
    this.part = kit.stage.add('bombs', bombModel(isHuge(grid)), { roughness: 0.4, shadow: false });
    this.heardClock = clock;
  }

  /** Jiggles the burning bomb, to say why a second one was not laid. */
  refuse(seat: number): void {
    this.refusedSeat = seat;
    this.refusedAge = 0;
  }

  /** After the flames, since a fuse has the light only while no blast does. */
  draw(state: State, seconds: number): void {
    this.refusedAge += seconds;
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
    this.burn(bomb);
    this.placeShell(bomb);
    this.placePatch(bomb, state.heroes.length > 1);
    if (!bomb.laid && this.part.count > MOST_DRESSED_BOMBS) return;
    // The fuse is a curl of beads that shortens as it burns.
    this.pose.copy(this.part.pose());
    for (let bead = 0; bead <= (1 - this.burnt) * FUSE_BEADS; bead++) this.placeBead(bead);
    this.placeSpark();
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
    const way = Math.max(motion === 'still' ? 1 : 0, clamp(1 - (travel - this.kit.lead) / ticks));
    this.x = mix(worldX(grid, from), worldX(grid, cell), way);
    this.z = mix(worldZ(grid, from), worldZ(grid, cell), way);
    this.flown = way * Number(isFlying);
  }

  private burn({ fuse, laid }: Bomb): void {
    const { stage, lead, presence } = this.kit;
    const burnt = (this.burnt = clamp((FUSE_TICKS - fuse + lead) / FUSE_TICKS));
    const beat = throb(burnt);
    this.size = easeOutBack(laid ? 0.15 + burnt * 11 : 1) * (0.92 + 0.3 * burnt ** 3) * presence + 1e-3;
    this.stretch = 1 + (beat - 0.5) * (0.08 + 0.1 * burnt);
    this.heat = burnt ** 4 * (stage.calm ? 0.7 : 0.35 + 0.65 * beat);
    this.color.lerpColors(COLD, HOT, this.heat);
  }

  private placeShell({ owner }: Bomb): void {
    const { flown, size, stretch } = this;
    const jiggle = wobble(this.refusedAge / 0.4, 3) * (owner === this.refusedSeat ? 0.6 : 0);
    this.part
      .place(this.x, flown * (1 - flown) * 6 + (BOMB_RADIUS * size * 0.95) / stretch, this.z)
      .turn(0, -0.15, -0.25 + jiggle + flown * 2 * Math.PI)
      .scale(size * stretch, size / stretch, size * stretch)
      .tint(this.color)
      .glow(this.heat * 0.14);
  }

  /** A bomb casts no shadow, to save a draw call, so a patch grounds it. Among rivals it shows whose it is. */
  private placePatch({ laid, owner }: Bomb, hasRivals: boolean): void {
    const { beads, shades, presence } = this.kit;
    const { x, z } = this;
    const grown = easeOut(laid ? this.burnt * 12 : 1) * presence;
    if (!shades) {
      beads
        .place(x + 0.08, 0, z)
        .scale(0.72 * grown, 0.02, 0.72 * grown)
        .tint(SHADE);
    } else if (hasRivals && laid) shades.place(x, z, grown).tint(HERO_COLORS[owner]!).alpha(0.6);
    else shades.place(x + 0.06, z, 0.9 * grown);
  }

  private placeBead(bead: number): void {
    const along = bead / FUSE_BEADS;
    this.kit.beads.place(fuseX(along), fuseY(along), 0).scale(0.085).tint(ROPE).within(this.pose);
  }

  private placeSpark(): void {
    const { stage, bangs } = this.kit;
    const length = 1 - this.burnt;
    bangs
      .place(fuseX(length), fuseY(length), 0)
      .turn(stage.time * 9, 0.3)
      .scale(0.24 + 0.05 * Math.sin(stage.time * 50))
      .glow(0.1)
      .within(this.pose);
    this.shine(bangs.pose());
  }

  private shine({ elements }: Matrix4): void {
    const { stage } = this.kit;
    if (this.sparkDue < 0) stage.sparkle(FUSE_SPARKS, elements[12], elements[13], elements[14]);
    if (this.isFlashing) return;
    stage.accent.position.set(elements[12], elements[13] + 0.5, elements[14]);
    stage.accent.intensity = 0.25 + 0.5 * this.burnt;
  }
}
