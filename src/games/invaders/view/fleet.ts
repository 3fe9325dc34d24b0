import { Color } from 'three';
import { clamp, damp, easeInOut, easeOut, Flash, lerp, remembered, wobble, type Part, type Stage } from '../../../sdk';
import { ENEMY_COLORS } from '../colors';
import { DIVE_ENTRY_Z, DIVE_EXIT_Z } from '../dives';
import { COLUMNS, ENEMY_COUNT, FOOTPRINTS, ROW_KINDS, SHIELD_Z, type EnemyKind } from '../field';
import { ENEMY_MODELS, EXHAUSTS } from '../models';
import type { Dive, Enemy, State } from '../state';
import { ARRIVAL_TICKS } from '../tuning';
import { EFFECTS } from './bursts';
import type { Shades } from './deck';
import type { Lights } from './lights';
import { FLYING, scorched } from './palette';

const RECOIL_SECONDS = 0.4;
const TWIST_TICKS = 24;
const WARP_DISTANCE = 46;
const SOOT = new Color(0x8f6f68);
const GAUGE_WIDTH = 1.2;

const model = remembered((kind: EnemyKind) => ENEMY_MODELS[kind]());

/** Which side of a ship burns first. */
export function damagedSide({ row, column }: Enemy): number {
  return (row + column) % 2 ? 1 : -1;
}

/** How a ship looks in one frame. Each thing that happens to it adds its share. */
type Pose = Record<'x' | 'y' | 'z' | 'yaw' | 'pitch' | 'roll' | 'size' | 'stretch' | 'glow' | 'thrust', number>;

/** The front row and the middle columns come first. */
function warpIn(pose: Pose, { row, column }: Enemy, progress: number): void {
  const delay = (ROW_KINDS.length - 1 - row) * 0.1 + Math.abs(column - (COLUMNS - 1) / 2) * 0.04;
  pose.size = easeOut((progress - delay) / 0.55);
  const away = 1 - pose.size;
  pose.z -= away * WARP_DISTANCE;
  pose.stretch = 5 * away;
  pose.glow += away;
  pose.thrust += 4 * away;
}

/** A diver rears up, dwindles as it leaves and grows as it comes back. A drone grows out of its boss. */
function rear(pose: Pose, { stage, ticks }: Dive, isDrone: boolean, time: number): void {
  const { z } = pose;
  const reared = stage === 'returning' ? 0 : stage === 'warning' ? easeOut(ticks / 20) : 1 - easeInOut(ticks / 30);
  if (stage !== 'warning') pose.size *= clamp((DIVE_EXIT_Z - z) / 2, 0, 1) * clamp((z - DIVE_ENTRY_Z) / 3, 0, 1);
  else if (isDrone) pose.size *= easeOut(ticks / 15);
  pose.size *= 1 + 0.2 * reared;
  pose.y += 0.7 * reared;
  pose.pitch -= 0.35 * reared;
  pose.roll += 0.15 * reared * Math.sin(time * 34);
  pose.glow += 0.3 * reared;
  pose.thrust += stage === 'diving' ? 2.4 : reared;
}

/** It twists as it sets off, and hops over the shields. */
function swoop(pose: Pose, enemy: Enemy, ticks: number): void {
  pose.y += 0.9 * easeInOut(1.4 - Math.abs(pose.z - SHIELD_Z) / 2.4);
  pose.yaw = Math.atan2(enemy.x - enemy.lastX, enemy.z - enemy.lastZ + 0.05);
  pose.roll += 2 * Math.PI * easeInOut(ticks / TWIST_TICKS);
}

/** Draws the enemy ships: they sway, bank into the march, reel from hits and burn as they weaken. */
export class Fleet {
  /** By ship: when it was last hit, and when it last let a bomb go. */
  private readonly struckAt = Array<number>(ENEMY_COUNT).fill(-Infinity);
  readonly bombedAt = Array<number>(ENEMY_COUNT).fill(-Infinity);
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly shades: Shades;
  /** One for each row. */
  private readonly parts: Part[];
  private readonly flashes: Flash[];
  private bank = 0;
  private surge = 0;

  constructor(stage: Stage, lights: Lights, shades: Shades) {
    this.shades = shades;
    this.stage = stage;
    this.lights = lights;
    this.flashes = this.struckAt.map(() => new Flash(stage, 0.13));
    this.parts = ROW_KINDS.map((kind) => stage.add(kind, model(kind), { ...FLYING, roughness: 0.55 }));
  }

  strike({ enemies }: State, index: number): void {
    const { x, z } = enemies[index]!;
    this.struckAt[index] = this.stage.time;
    if (this.flashes[index]!.start()) this.stage.sparkle(EFFECTS.impact, x, 0.2, z + 0.6);
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { formation, enemies, phase } = state;
    const isDropping = formation.dropLeft > 0;
    this.bank = damp(this.bank, isDropping || phase !== 'fighting' ? 0 : -0.1 * formation.heading, 5, seconds);
    this.surge = damp(this.surge, isDropping || state.overrun ? 1 : 0, 9, seconds);
    for (const part of this.parts) part.clear();
    for (let index = 0; index < enemies.length; index++) {
      if (enemies[index]!.health > 0) this.drawShip(state, enemies[index]!, index, alpha);
    }
  }

  private drawShip({ phase, phaseTicks, boss }: State, enemy: Enemy, index: number, alpha: number): void {
    const { lights } = this;
    const { time } = this.stage;
    const { kind, dive } = enemy;
    const damage = 1 - enemy.health / enemy.fullHealth;
    const side = damagedSide(enemy);
    const pose = this.cruise(enemy, damage, alpha);
    if (phase === 'arriving') warpIn(pose, enemy, 1 - (phaseTicks - alpha) / ARRIVAL_TICKS);
    if (pose.size === 0) return;
    const struck = (time - this.struckAt[index]!) / RECOIL_SECONDS;
    if (struck < 1) {
      pose.z -= 0.5 * wobble(struck, 1);
      pose.roll -= side * 0.6 * wobble(struck);
    }
    if (dive) rear(pose, dive, boss !== null, time);
    if (dive?.stage === 'diving') swoop(pose, enemy, dive.ticks + alpha);

    const { x, y, z, yaw, pitch, roll, size, stretch, glow, thrust } = pose;
    const flash = this.flashes[index]!.level;
    const bombed = (time - this.bombedAt[index]!) / RECOIL_SECONDS;
    const squash = bombed < 1 ? 0.22 * wobble(bombed, 1) : 0;
    const part = this.parts[enemy.row]!.place(x, y, z)
      .turn(yaw, pitch, roll)
      .scale(size * (1 + squash), size, size * (1 - squash + stretch))
      .glow(glow + 0.5 * flash);
    this.shades.cast(x, z, FOOTPRINTS[kind], size);
    if (damage > 0 || flash > 0) part.tint(scorched(SOOT, damage * 1.1).addScalar(flash));
    const ship = part.pose();
    // A cruising ship has only the glow of its engines, which keeps the gaps between the rows dark.
    if (thrust > 0.05)
      lights.exhausts(ship, { ...EXHAUSTS[kind], radius: 0.13, color: ENEMY_COLORS[kind] }, thrust, index);
    if (damage === 0) return;
    lights.fire(ship, 0.42 * side, -0.1, 0.6 + 0.6 * damage, index + 1);
    if (damage > 0.6) lights.fire(ship, -0.5 * side, 0.1, 0.8, index + 2);
    this.drawGauge(enemy, x, z);
  }

  private cruise(enemy: Enemy, damage: number, alpha: number): Pose {
    const sway = this.stage.time * 2.2 + enemy.column * 0.7 + enemy.row * 1.1;
    return {
      x: lerp(enemy.lastX, enemy.x, alpha),
      y: 0.06 * Math.sin(sway),
      z: lerp(enemy.lastZ, enemy.z, alpha),
      yaw: 0,
      // A ship dips its nose, to show the camera its whole outline.
      pitch: 0.18 + 0.15 * this.surge + 0.2 * this.stage.rig.riding,
      roll: this.bank + 0.07 * Math.cos(sway) - damagedSide(enemy) * 0.4 * damage,
      size: 1,
      stretch: 0,
      glow: 0.02,
      thrust: 0.7 * this.surge,
    };
  }

  /** One segment for each hit that the ship could take, lit for those it still can. */
  private drawGauge({ health, fullHealth }: Enemy, x: number, z: number): void {
    const pitch = GAUGE_WIDTH / fullHealth;
    const color = health === 1 ? 0xff5038 : 0xffd060;
    for (let hit = 0; hit < fullHealth; hit++) {
      const left = x - GAUGE_WIDTH / 2 + (hit + 0.1) * pitch;
      this.lights.bar([left, 0.45, z - 0.75], pitch * 0.8, 0.06, color).alpha(hit < health ? 0.7 : 0.07);
    }
  }
}
