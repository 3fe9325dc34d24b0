import { Color, type Matrix4 } from 'three';
import { clamp, damp, easeInOut, easeOut, lerp, remembered, wobble, type Part, type Stage } from '../../../sdk';
import { DIVE_ENTRY_Z, DIVE_EXIT_Z } from '../dives';
import { COLUMNS, ENEMY_COUNT, ROW_KINDS, SHIELD_Z, type EnemyKind } from '../field';
import { ENEMY_COLORS, ENEMY_MODELS, EXHAUSTS } from '../models';
import type { Dive, Enemy, State } from '../state';
import { ARRIVAL_TICKS } from '../tuning';
import type { Jets, Lights, Wound } from './lights';

const RECOIL_SECONDS = 0.4;
const TWIST_TICKS = 24;
const WARP_DISTANCE = 46;
const SCORCHED = new Color(0x8f6f68);
const GAUGE_WIDTH = 1.2;
/** By row. */
const JETS = ROW_KINDS.map((kind): Jets => ({
  x: EXHAUSTS[kind].x,
  z: EXHAUSTS[kind].z,
  radius: 0.1,
  color: ENEMY_COLORS[kind],
}));
/** On the left and on the right. */
const FIRST_WOUNDS = [-0.42, 0.42].map((x): Wound => ({ x, z: -0.1 }));
const LAST_WOUNDS = [0.5, -0.5].map((x): Wound => ({ x, z: 0.1 }));

const model = remembered((kind: EnemyKind) => ENEMY_MODELS[kind]());

/** Which side of a ship burns first. */
export function woundSide({ row, column }: Enemy): number {
  return (row + column) % 2 ? 1 : -1;
}

/** How the ship being drawn looks. Each thing that happens to it adds its share, and most have none. */
class Bearing {
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  pitch = 0;
  roll = 0;
  size = 1;
  squash = 0;
  stretch = 0;
  flash = 0;
  glow = 0;
  thrust = 0;
}

/** Draws the enemy ships: they sway, bank into the march, reel from hits and burn as they weaken. */
export class Fleet {
  private readonly stage: Stage;
  private readonly lights: Lights;
  /** One for each row. */
  private readonly parts: Part[];
  private readonly struckAt = new Float64Array(ENEMY_COUNT).fill(-Infinity);
  private readonly bombedAt = new Float64Array(ENEMY_COUNT).fill(-Infinity);
  private readonly tint = new Color();
  private readonly bearing = new Bearing();
  private bank = 0;
  private surge = 0;

  constructor(stage: Stage, lights: Lights) {
    this.stage = stage;
    this.lights = lights;
    // The deck takes no shadows, so theirs would fall on nothing.
    this.parts = ROW_KINDS.map((kind) => stage.add(kind, model(kind), { roughness: 0.55, shadow: false }));
  }

  strike(enemy: number): void {
    this.struckAt[enemy] = this.stage.time;
  }

  release(enemy: number): void {
    this.bombedAt[enemy] = this.stage.time;
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { formation, enemies, phase } = state;
    const isDropping = formation.dropLeft > 0;
    this.bank = damp(this.bank, isDropping || phase !== 'fighting' ? 0 : -0.16 * formation.heading, 5, seconds);
    this.surge = damp(this.surge, isDropping || state.overrun ? 1 : 0, 9, seconds);
    for (let row = 0; row < this.parts.length; row++) this.parts[row]!.clear();
    for (let index = 0; index < enemies.length; index++) {
      if (enemies[index]!.health > 0) this.drawShip(state, index, alpha);
    }
  }

  private drawShip(state: State, index: number, alpha: number): void {
    const enemy = state.enemies[index]!;
    const { time } = this.stage;
    this.cruise(enemy, alpha);
    if (state.phase === 'arriving') this.warpIn(state, enemy, alpha);
    if (this.bearing.size === 0) return;
    if (time < this.struckAt[index]! + RECOIL_SECONDS) this.recoil(enemy, index);
    if (time < this.bombedAt[index]! + RECOIL_SECONDS) this.heave(index);
    if (enemy.dive) this.rear(state, enemy.dive);
    if (enemy.dive?.stage === 'diving') this.swoop(enemy, enemy.dive, alpha);
    const ship = this.place(enemy);
    this.lights.exhausts(ship, JETS[enemy.row]!, this.bearing.thrust, index);
    if (enemy.health === enemy.fullHealth) return;
    this.burn(enemy, index, ship);
    this.drawGauge(enemy);
  }

  private cruise(enemy: Enemy, alpha: number): void {
    const { bearing, surge } = this;
    const sway = this.stage.time * 2.2 + enemy.column * 0.7 + enemy.row * 1.1;
    bearing.x = lerp(enemy.lastX, enemy.x, alpha);
    bearing.y = 0.1 * Math.sin(sway);
    bearing.z = lerp(enemy.lastZ, enemy.z, alpha);
    // Towards the cockpit a ship dips its nose, to show more than an edge.
    bearing.pitch = 0.2 * surge + 0.3 * this.stage.rig.riding;
    bearing.roll = this.bank + 0.07 * Math.cos(sway) - woundSide(enemy) * 0.4 * (1 - enemy.health / enemy.fullHealth);
    bearing.yaw = bearing.squash = bearing.stretch = bearing.flash = 0;
    bearing.size = 1;
    bearing.glow = 0.02;
    bearing.thrust = 0.42 + 0.25 * surge;
  }

  /** The front row and the middle columns come first. */
  private warpIn({ phaseTicks }: State, { row, column }: Enemy, alpha: number): void {
    const { bearing } = this;
    const delay = (ROW_KINDS.length - 1 - row) * 0.1 + Math.abs(column - (COLUMNS - 1) / 2) * 0.04;
    bearing.size = easeOut((1 - (phaseTicks - alpha) / ARRIVAL_TICKS - delay) / 0.55);
    const away = 1 - bearing.size;
    bearing.z -= away * WARP_DISTANCE;
    bearing.stretch = 5 * away;
    bearing.glow += away;
    bearing.thrust += 4 * away;
  }

  private recoil(enemy: Enemy, index: number): void {
    const { bearing, stage } = this;
    const struck = (stage.time - this.struckAt[index]!) / RECOIL_SECONDS;
    bearing.z -= 0.5 * wobble(struck, 1);
    bearing.roll -= woundSide(enemy) * 0.6 * wobble(struck);
    bearing.flash = stage.calm ? 0 : clamp(1 - struck * 3, 0, 1);
  }

  /** As it lets a bomb go. */
  private heave(index: number): void {
    this.bearing.squash = 0.22 * wobble((this.stage.time - this.bombedAt[index]!) / RECOIL_SECONDS, 1);
  }

  /** A diver rears up, dwindles as it leaves and grows as it comes back. A drone grows out of its boss. */
  private rear({ boss }: State, { stage, ticks }: Dive): void {
    const { bearing } = this;
    const { z } = bearing;
    const reared = stage === 'returning' ? 0 : stage === 'warning' ? easeOut(ticks / 20) : 1 - easeInOut(ticks / 30);
    if (stage !== 'warning') bearing.size *= clamp((DIVE_EXIT_Z - z) / 2, 0, 1) * clamp((z - DIVE_ENTRY_Z) / 3, 0, 1);
    else if (boss) bearing.size *= easeOut(ticks / 15);
    bearing.size *= 1 + 0.2 * reared;
    bearing.y += 0.7 * reared;
    bearing.pitch -= 0.35 * reared;
    bearing.roll += 0.15 * reared * Math.sin(this.stage.time * 34);
    bearing.glow += 0.3 * reared;
    bearing.thrust += stage === 'diving' ? 2.4 : reared;
  }

  /** It twists as it sets off, and hops over the shields. */
  private swoop(enemy: Enemy, { ticks }: Dive, alpha: number): void {
    const { bearing } = this;
    bearing.y += 0.9 * easeInOut(1.4 - Math.abs(bearing.z - SHIELD_Z) / 2.4);
    bearing.yaw = Math.atan2(enemy.x - enemy.lastX, enemy.z - enemy.lastZ + 0.05);
    bearing.roll += 2 * Math.PI * easeInOut((ticks + alpha) / TWIST_TICKS);
  }

  private place({ row, health, fullHealth }: Enemy): Matrix4 {
    const { x, y, z, yaw, pitch, roll, size, squash, stretch, flash, glow } = this.bearing;
    const tint = this.tint
      .setScalar(1)
      .lerp(SCORCHED, (1 - health / fullHealth) * 1.1)
      .addScalar(flash);
    return this.parts[row]!.place(x, y, z)
      .turn(yaw, pitch, roll)
      .scale(size * (1 + squash), size, size * (1 - squash + stretch))
      .glow(glow + 0.5 * flash)
      .tint(tint)
      .pose();
  }

  private burn(enemy: Enemy, index: number, ship: Matrix4): void {
    const damage = 1 - enemy.health / enemy.fullHealth;
    const side = Number(woundSide(enemy) > 0);
    this.lights.fire(ship, FIRST_WOUNDS[side]!, 0.6 + 0.6 * damage, index + 1);
    if (damage > 0.6) this.lights.fire(ship, LAST_WOUNDS[side]!, 0.8, index + 2);
  }

  /** One segment for each hit that the ship could take, lit for those it still can. */
  private drawGauge({ health, fullHealth }: Enemy): void {
    const { x, z } = this.bearing;
    const pitch = GAUGE_WIDTH / fullHealth;
    for (let hit = 0; hit < fullHealth; hit++) {
      this.lights
        .from(x - GAUGE_WIDTH / 2 + (hit + 0.1) * pitch, 0.45, z - 0.75)
        .bar(pitch * 0.8, 0.06)
        .tint(health === 1 ? 0xff5038 : 0xffd060)
        .alpha(hit < health ? 0.7 : 0.07);
    }
  }
}
