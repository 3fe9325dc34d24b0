import { Color, Matrix4 } from 'three';
import { DIRECTIONS, OUTSIDE, worldX, worldZ, type Grid } from '../../../core/grid';
import { clamp, damp, easeInOut, easeOut, easeOutBack, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { blastCell } from '../bombs';
import { CRATE } from '../level';
import { BOMB_RADIUS, bombModel, markModel } from '../models';
import { FUSE_TICKS, type Bomb, type State } from '../state';
import { BLAST_RING, BLAST_SPARKS, FUSE_SPARKS, SMOKE } from './bursts';
import { grain, isHuge } from './layout';
import type { Sight } from './sight';

const COLD = new Color(0x191a26);
const HOT = new Color(0xe01400);
const WARNING = new Color(0xffd21e);
const FLASH = new Color(0xffe414);
const EMBER = new Color(0xff6400);
const ASH = new Color(0x4a403e);
const SHADE = 0x382818;
const ROPE = 0xf0dcae;

const FUSE_BEADS = 9;
const FLAME_SECONDS = 0.65;
const PUFFS_PER_FLAME = 4;
const SPARK_SECONDS = 0.05;
/** A file may light thousands of bombs; only this many get a fuse and marks. */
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

/** Bombs with their fuses and marks, the flames that they become, and the light of both. */
export class Fireworks {
  private readonly stage: Stage;
  private readonly sight: Sight;
  private readonly beads: Part;
  private readonly bangs: Part;
  private readonly bombs: Part;
  private readonly marks: Part;
  private readonly flames: Flame[] = [];
  private readonly color = new Color();
  private readonly pose = new Matrix4();
  private flash = 0;
  private sparkDue = 0;
  private refusedAge = 1;

  constructor(stage: Stage, grid: Grid, sight: Sight, beads: Part, bangs: Part) {
    this.sight = sight;
    this.stage = stage;
    this.beads = beads;
    this.bangs = bangs;
    this.bombs = stage.add('bombs', bombModel(isHuge(grid)), { roughness: 0.4, shadow: false });
    this.marks = stage.add('marks', markModel(), { blend: 'alpha', unlit: true });
    stage.accent.color.set(0xffb030);
  }

  /** Jiggles the burning bomb, to say why a second one was not laid. */
  refuse(): void {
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
      stage.explode(BLAST_SPARKS, x, 0.4, z);
      stage.sparkle(SMOKE, x, 0.6, z);
    }
    stage.sparkle(BLAST_RING, fromX, 0.08, fromZ);
    stage.accent.position.set(fromX, 1.6, fromZ);
    this.flash = stage.calm ? 0 : 13;
  }

  draw(state: State, alpha: number, seconds: number): void {
    this.refusedAge += seconds;
    this.sparkDue -= seconds;
    this.flash = damp(this.flash, 0, 7, seconds);
    this.stage.accent.intensity = this.flash;
    this.bombs.clear();
    this.marks.clear();

    // Fuses stand still once the level is over, so there is nothing to interpolate.
    const lead = state.outcome === 'playing' && state.interlude === 0 ? alpha : 0;
    for (const bomb of state.bombs) {
      if (!this.sight.isNear(bomb.cell)) continue;
      const burnt = clamp((FUSE_TICKS - bomb.fuse + lead) / FUSE_TICKS);
      this.placeBomb(state.grid, bomb, burnt);
      if (!bomb.laid && this.bombs.count > MOST_DRESSED_BOMBS) continue;
      this.placeFuse(burnt);
      this.placeMarks(state.grid, bomb, burnt);
    }
    if (this.sparkDue < 0) this.sparkDue = SPARK_SECONDS;
    this.placeFlames(seconds);
  }

  private placeBomb(grid: Grid, { cell, laid }: Bomb, burnt: number): void {
    const beat = throb(burnt);
    const size = (laid ? easeOutBack(0.15 + burnt * 11) : 1) * (0.92 + 0.3 * burnt ** 3);
    const stretch = 1 + (beat - 0.5) * (0.08 + 0.1 * burnt);
    const heat = burnt ** 4 * (this.stage.calm ? 0.7 : 0.35 + 0.65 * beat);
    this.bombs
      .place(worldX(grid, cell), (BOMB_RADIUS * size * 0.95) / stretch, worldZ(grid, cell))
      .turn(0, -0.15, -0.25 + (laid ? wobble(this.refusedAge / 0.4, 3) * 0.6 : 0))
      .scale(size * stretch, size / stretch, size * stretch)
      .tint(this.color.lerpColors(COLD, HOT, heat))
      .glow(heat * 0.14);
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

  private placeMarks(grid: Grid, { cell, laid }: Bomb, burnt: number): void {
    const grown = laid ? easeOut(burnt * 12) : 1;
    const strength = grown * (this.stage.calm ? 0.9 : 0.8 + 0.2 * throb(burnt));
    this.color.lerpColors(WARNING, EMBER, easeInOut(burnt * 2 - 1) * 0.85);
    // The bomb casts no shadow, to save a draw call, so a dark patch grounds it.
    this.beads
      .place(worldX(grid, cell) + 0.08, 0, worldZ(grid, cell))
      .scale(0.72 * grown, 0.02, 0.72 * grown)
      .tint(SHADE);
    for (const direction of DIRECTIONS) {
      const reached = blastCell(grid, cell, direction);
      if (reached !== OUTSIDE) this.placeMark(grid, reached, grown, strength);
    }
  }

  private placeMark(grid: Grid, cell: number, size: number, strength: number): void {
    // On a crate the mark leaves the blue frame bare, or the cell would look open.
    const onCrate = grid.cells[cell] === CRATE;
    this.marks
      .place(worldX(grid, cell), onCrate ? 0.6 : 0.02, worldZ(grid, cell))
      .scale(size * (onCrate ? 0.6 : 1))
      .tint(this.color)
      .alpha(strength * (onCrate ? 0.9 : 1));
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

/** From 0 to 1 and back, ever faster as the fuse burns. */
function throb(burnt: number): number {
  return 0.5 - 0.5 * Math.cos(2 * Math.PI * (2 * burnt + 4 * burnt * burnt));
}

function fuseX(along: number): number {
  return 0.3 * (1 - Math.cos(along * 1.9));
}

function fuseY(along: number): number {
  return BOMB_RADIUS + 0.08 + 0.27 * Math.sin(along * 1.9);
}
