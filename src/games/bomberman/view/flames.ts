import { Color, type Vector3 } from 'three';
import { clamp, easeInOut, easeOut, easeOutBack, Flash, worldX, worldZ, type Grid } from '../../../sdk';
import { BLAST_RING, BLAST_SPARKS, SMOKE } from './bursts';
import type { DrawContext } from './context';
import { centreOf, grain } from './layout';

const FLASH = new Color(0xffe414);
const EMBER = new Color(0xff6400);
const ASH = new Color(0x4a403e);

const FLAME_SECONDS = 0.65;
const PUFFS_PER_FLAME = 4;

/** It rushes from the bomb to its own cell. */
interface Flame {
  from: Vector3;
  to: Vector3;
  twist: number;
  age: number;
}

/** The fire of blasts, and its light. */
export class Flames {
  private readonly context: DrawContext;
  private flames: Flame[] = [];
  private readonly flash: Flash;

  constructor(context: DrawContext) {
    this.context = context;
    this.flash = new Flash(context.stage, 0.5);
    context.stage.accent.color.set(0xffb030);
  }

  blast(grid: Grid, cell: number, reached: readonly number[]): void {
    const { stage } = this.context;
    this.light(grid, cell, cell, true);
    // A long blast thins its sparks and smoke, which would otherwise hide the arena.
    for (const burning of reached) this.light(grid, cell, burning, reached.length <= 4 || grain(burning) <= 0.4);
    stage.sparkle(BLAST_RING, worldX(grid, cell), 0.08, worldZ(grid, cell));
    if (this.flash.start()) stage.accent.position.set(worldX(grid, cell), 1.6, worldZ(grid, cell));
  }

  draw(seconds: number): void {
    this.context.stage.accent.intensity = 13 * this.flash.level ** 3;
    this.flames = this.flames.filter((flame) => (flame.age += seconds) < FLAME_SECONDS);
    for (const flame of this.flames) this.place(flame);
  }

  private light(grid: Grid, origin: number, cell: number, hasSparks: boolean): void {
    const from = centreOf(grid, origin);
    const to = centreOf(grid, cell);
    this.flames.push({ from, to, twist: grain(cell) * 6, age: 0 });
    if (!hasSparks) return;
    this.context.stage.explode(BLAST_SPARKS, to.x, 0.4, to.z);
    this.context.stage.sparkle(SMOKE, to.x, 0.6, to.z);
  }

  private place({ from, to, twist, age }: Flame): void {
    const { bangs, beads } = this.context;
    const spent = age / FLAME_SECONDS;
    const { x, z } = from.clone().lerp(to, easeOut(0.2 + 5 * spent));
    const size = easeOutBack(0.3 + spent * 4) * (1 - easeInOut(spent * 1.6 - 0.6));
    bangs
      .place(x, 0.12, z)
      .turn(twist + spent)
      .scale(size * 1.1);
    for (let puff = 0; puff < PUFFS_PER_FLAME; puff++) {
      const angle = twist + puff * 2.4;
      const out = Math.min(puff, 1) * (0.18 + spent * 0.15);
      const fire = FLASH.clone().lerp(EMBER, clamp(spent * 1.5 + puff * 0.24, 0, 1));
      beads
        .place(x + Math.cos(angle) * out, 0.36 + spent * (0.9 - puff * 0.2), z + Math.sin(angle) * out)
        .scale(size * (0.56 - puff * 0.07))
        .tint(fire.lerp(ASH, easeInOut(spent * 3 - 1.6)))
        .glow(0.16 * (1 - spent));
    }
  }
}
