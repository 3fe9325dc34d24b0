import { Color, Matrix4 } from 'three';
import { worldX, worldZ, type Grid } from '../../../core/grid';
import { clamp, damp, easeInOut, easeOut, easeOutBack, mix, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { FLIGHT_TICKS, SLIDE_TICKS } from '../bomb-moves';
import { BOMB_RADIUS, bombModel } from '../models';
import { FUSE_TICKS, type Bomb, type State } from '../state';
import { BLAST_RING, BLAST_SPARKS, FUSE_SPARKS, SMOKE } from './bursts';
import { HERO_COLORS } from './figure-models';
import { grain, isHuge, throb } from './layout';
import type { Shades } from './shades';
import type { Sight } from './sight';

const COLD = new Color(0x191a26);
const HOT = new Color(0xe01400);
const FLASH = new Color(0xffe414);
const EMBER = new Color(0xff6400);
const ASH = new Color(0x4a403e);
const SHADE = 0x382818;
const ROPE = 0xf0dcae;

const FUSE_BEADS = 9;
const FLAME_SECONDS = 0.65;
const PUFFS_PER_FLAME = 4;
const SPARK_SECONDS = 0.05;
/** A file may light thousands of bombs; only this many get a fuse. */
const MOST_DRESSED_BOMBS = 48;

interface Flame {
  x: number;
  z: number;
  /** The way from the bomb to this cell, which the flame rushes along. */
  fromX: number;
  fromZ: number;
  twist: number;
  age: number;
}

/** Bombs with their fuses, the flames that they become, and the light of both. */
export class Fireworks {
  private readonly stage: Stage;
  private readonly sight: Sight;
  private readonly beads: Part;
  private readonly bangs: Part;
  private readonly bombs: Part;
  private readonly shades: Shades | null;
  private readonly flames: Flame[] = [];
  private readonly color = new Color();
  private readonly pose = new Matrix4();
  private flash = 0;
  private sparkDue = 0;
  private refusedAge = 1;
  private refusedSeat = 0;

  constructor(stage: Stage, grid: Grid, sight: Sight, beads: Part, bangs: Part, shades: Shades | null) {
    this.sight = sight;
    this.stage = stage;
    this.beads = beads;
    this.bangs = bangs;
    this.bombs = stage.add('bombs', bombModel(isHuge(grid)), { roughness: 0.4, shadow: false });
    this.shades = shades;
    stage.accent.color.set(0xffb030);
  }

  /** Jiggles the burning bomb, to say why a second one was not laid. */
  refuse(seat: number): void {
    this.refusedSeat = seat;
    this.refusedAge = 0;
  }

  blast(grid: Grid, cell: number, reached: readonly number[]): void {
    const { stage } = this;
    const fromX = worldX(grid, cell);
    const fromZ = worldZ(grid, cell);
    for (const burning of [cell, ...reached]) {
      const x = worldX(grid, burning);
      const z = worldZ(grid, burning);
      this.flames.push({ x, z, fromX, fromZ, twist: grain(burning) * 6, age: 0 });
      // A long blast thins its sparks and smoke, which would otherwise hide the arena.
      if (reached.length > 4 && burning !== cell && grain(burning) > 0.4) continue;
      stage.explode(BLAST_SPARKS, x, 0.4, z);
      stage.sparkle(SMOKE, x, 0.6, z);
    }
    stage.sparkle(BLAST_RING, fromX, 0.08, fromZ);
    stage.accent.position.set(fromX, 1.6, fromZ);
    this.flash = stage.calm ? 0 : 13;
  }

  /** `lead` is how far the picture is ahead of the state, in ticks, and `left` shrinks the bombs as a level ends. */
  draw(state: State, lead: number, left: number, seconds: number): void {
    this.refusedAge += seconds;
    this.sparkDue -= seconds;
    this.flash = damp(this.flash, 0, 7, seconds);
    this.stage.accent.intensity = this.flash;
    this.bombs.clear();
    for (const bomb of state.bombs) {
      if (!this.sight.isNear(bomb.cell)) continue;
      const burnt = clamp((FUSE_TICKS - bomb.fuse + lead) / FUSE_TICKS);
      this.placeBomb(state, bomb, burnt, lead, left);
      if (bomb.laid || this.bombs.count <= MOST_DRESSED_BOMBS) this.placeFuse(burnt);
    }
    if (this.sparkDue < 0) this.sparkDue = SPARK_SECONDS;
    this.placeFlames(seconds);
  }

  private placeBomb({ grid, heroes }: State, bomb: Bomb, burnt: number, lead: number, left: number): void {
    const { cell, from, laid, owner, motion } = bomb;
    const isFlying = motion === 'flying';
    const way = motion === 'still' ? 1 : clamp(1 - (bomb.travel - lead) / (isFlying ? FLIGHT_TICKS : SLIDE_TICKS));
    const x = mix(worldX(grid, from), worldX(grid, cell), way);
    const z = mix(worldZ(grid, from), worldZ(grid, cell), way);
    const lift = isFlying ? way * (1 - way) * 6 : 0;
    const jiggle = owner === this.refusedSeat ? wobble(this.refusedAge / 0.4, 3) * 0.6 : 0;
    const beat = throb(burnt);
    const size = (laid ? easeOutBack(0.15 + burnt * 11) : 1) * (0.92 + 0.3 * burnt ** 3) * left + 1e-3;
    const stretch = 1 + (beat - 0.5) * (0.08 + 0.1 * burnt);
    const heat = burnt ** 4 * (this.stage.calm ? 0.7 : 0.35 + 0.65 * beat);
    this.bombs
      .place(x, lift + (BOMB_RADIUS * size * 0.95) / stretch, z)
      .turn(0, -0.15, -0.25 + jiggle + (isFlying ? way * 2 * Math.PI : 0))
      .scale(size * stretch, size / stretch, size * stretch)
      .tint(this.color.lerpColors(COLD, HOT, heat))
      .glow(heat * 0.14);

    // The bomb casts no shadow, to save a draw call, so a patch grounds it. Among rivals it shows whose it is.
    const grown = (laid ? easeOut(burnt * 12) : 1) * left;
    if (!this.shades)
      this.beads
        .place(x + 0.08, 0, z)
        .scale(0.72 * grown, 0.02, 0.72 * grown)
        .tint(SHADE);
    else if (heroes.length > 1 && laid) this.shades.place(x, z, grown, HERO_COLORS[owner], 0.6);
    else this.shades.place(x + 0.06, z, 0.9 * grown);
  }

  /** The fuse of the bomb placed last: a curl of beads that shortens as it burns. */
  private placeFuse(burnt: number): void {
    const { stage } = this;
    this.pose.copy(this.bombs.pose());
    const length = 1 - burnt;
    for (let bead = 0; bead <= length * FUSE_BEADS; bead++) {
      const along = bead / FUSE_BEADS;
      this.beads.place(fuseX(along), fuseY(along), 0).scale(0.085).tint(ROPE).within(this.pose);
    }
    const { elements } = this.bangs
      .place(fuseX(length), fuseY(length), 0)
      .turn(stage.time * 9, 0.3)
      .scale(0.24 + 0.05 * Math.sin(stage.time * 50))
      .glow(0.1)
      .within(this.pose)
      .pose();
    const x = elements[12];
    const y = elements[13];
    const z = elements[14];
    if (this.sparkDue < 0) stage.sparkle(FUSE_SPARKS, x, y, z);
    if (this.flash > 1) return;
    stage.accent.position.set(x, y + 0.5, z);
    stage.accent.intensity = 0.25 + 0.5 * burnt;
  }

  private placeFlames(seconds: number): void {
    let burning = 0;
    for (const flame of this.flames) {
      flame.age += seconds;
      const spent = flame.age / FLAME_SECONDS;
      if (spent >= 1) continue;
      this.flames[burning++] = flame;
      const rush = easeOut(0.2 + spent * 5);
      const x = flame.fromX + (flame.x - flame.fromX) * rush;
      const z = flame.fromZ + (flame.z - flame.fromZ) * rush;
      const size = easeOutBack(0.3 + spent * 4) * (1 - easeInOut(spent * 1.6 - 0.6));
      this.bangs
        .place(x, 0.12, z)
        .turn(flame.twist + spent)
        .scale(size * 1.1);
      for (let puff = 0; puff < PUFFS_PER_FLAME; puff++) {
        const angle = flame.twist + puff * 2.4;
        const out = puff === 0 ? 0 : 0.18 + spent * 0.15;
        this.beads
          .place(x + Math.cos(angle) * out, 0.36 + spent * (0.9 - puff * 0.2), z + Math.sin(angle) * out)
          .scale(size * (0.56 - puff * 0.07))
          .tint(
            this.color.lerpColors(FLASH, EMBER, clamp(spent * 1.5 + puff * 0.24)).lerp(ASH, easeInOut(spent * 3 - 1.6)),
          )
          .glow(0.16 * (1 - spent));
      }
    }
    this.flames.length = burning;
  }
}

function fuseX(along: number): number {
  return 0.3 * (1 - Math.cos(along * 1.9));
}

function fuseY(along: number): number {
  return BOMB_RADIUS + 0.08 + 0.27 * Math.sin(along * 1.9);
}
