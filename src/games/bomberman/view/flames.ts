import { Color } from 'three';
import { clamp, easeInOut, easeOut, easeOutBack, Fader, lerp, worldX, worldZ, type Grid } from '../../../sdk';
import { BLAST_RING, BLAST_SPARKS, SMOKE } from './bursts';
import type { Kit } from './kit';
import { grain } from './layout';
import { Pool } from './pool';

const FLASH = new Color(0xffe414);
const EMBER = new Color(0xff6400);
const ASH = new Color(0x4a403e);

const FLAME_SECONDS = 0.65;
const PUFFS_PER_FLAME = 4;

class Flame {
  /** It rushes from the bomb to its own cell. */
  fromX = 0;
  fromZ = 0;
  toX = 0;
  toZ = 0;
  twist = 0;
  age = 0;
  x = 0;
  z = 0;
  size = 0;
}

/** The fire of blasts, and its light. */
export class Flames {
  private readonly kit: Kit;
  private readonly flames = new Pool(Flame, FLAME_SECONDS);
  private readonly color = new Color();
  private readonly flash = new Fader();

  constructor(kit: Kit) {
    this.kit = kit;
    kit.stage.accent.color.set(0xffb030);
  }

  blast(grid: Grid, cell: number, reached: readonly number[]): void {
    const { stage } = this.kit;
    this.light(grid, cell, cell, true);
    // A long blast thins its sparks and smoke, which would otherwise hide the arena.
    for (const burning of reached) this.light(grid, cell, burning, reached.length <= 4 || grain(burning) <= 0.4);
    stage.sparkle(BLAST_RING, worldX(grid, cell), 0.08, worldZ(grid, cell));
    stage.accent.position.set(worldX(grid, cell), 1.6, worldZ(grid, cell));
    this.flash.value = Number(!stage.calm);
  }

  draw(seconds: number): void {
    const { flames } = this;
    this.flash.toward(false, 7, seconds);
    this.kit.stage.accent.intensity = 13 * this.flash.value;
    flames.age(seconds);
    for (let index = 0; index < flames.count; index++) {
      const flame = flames.items[index]!;
      this.rush(flame);
      this.swell(flame);
      this.placeBang(flame);
      for (let puff = 0; puff < PUFFS_PER_FLAME; puff++) {
        this.heat(flame, puff);
        this.placePuff(flame, puff);
      }
    }
  }

  private light(grid: Grid, from: number, cell: number, hasSparks: boolean): void {
    const flame = this.flames.add();
    flame.fromX = worldX(grid, from);
    flame.fromZ = worldZ(grid, from);
    flame.toX = worldX(grid, cell);
    flame.toZ = worldZ(grid, cell);
    flame.twist = grain(cell) * 6;
    if (!hasSparks) return;
    this.kit.stage.explode(BLAST_SPARKS, flame.toX, 0.4, flame.toZ);
    this.kit.stage.sparkle(SMOKE, flame.toX, 0.6, flame.toZ);
  }

  private rush(flame: Flame): void {
    const way = easeOut(0.2 + (5 * flame.age) / FLAME_SECONDS);
    flame.x = lerp(flame.fromX, flame.toX, way);
    flame.z = lerp(flame.fromZ, flame.toZ, way);
  }

  private swell(flame: Flame): void {
    const spent = flame.age / FLAME_SECONDS;
    flame.size = easeOutBack(0.3 + spent * 4) * (1 - easeInOut(spent * 1.6 - 0.6));
  }

  private placeBang({ x, z, twist, size, age }: Flame): void {
    this.kit.bangs
      .place(x, 0.12, z)
      .turn(twist + age / FLAME_SECONDS)
      .scale(size * 1.1);
  }

  private heat({ age }: Flame, puff: number): void {
    const spent = age / FLAME_SECONDS;
    this.color.lerpColors(FLASH, EMBER, clamp(spent * 1.5 + puff * 0.24, 0, 1)).lerp(ASH, easeInOut(spent * 3 - 1.6));
  }

  private placePuff({ x, z, twist, size, age }: Flame, puff: number): void {
    const spent = age / FLAME_SECONDS;
    const angle = twist + puff * 2.4;
    const out = Math.min(puff, 1) * (0.18 + spent * 0.15);
    this.kit.beads
      .place(x + Math.cos(angle) * out, 0.36 + spent * (0.9 - puff * 0.2), z + Math.sin(angle) * out)
      .scale(size * (0.56 - puff * 0.07))
      .tint(this.color)
      .glow(0.16 * (1 - spent));
  }
}
