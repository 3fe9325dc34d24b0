import { Color } from 'three';
import { clamp, damp, easeInOut, easeOut, mix, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { DIVE_ENTRY_Z, DIVE_EXIT_Z } from '../dives';
import { COLUMNS, ENEMY_COUNT, ROW_KINDS, SHIELD_Z } from '../field';
import { ENEMY_COLORS, ENEMY_MODELS, EXHAUSTS } from '../models';
import type { Enemy, State } from '../state';
import { ARRIVAL_TICKS } from '../tuning';
import type { Lights } from './lights';

const RECOIL_SECONDS = 0.4;
const TWIST_TICKS = 24;
const WARP_DISTANCE = 46;
const SCORCHED = new Color(0x8f6f68);
const GAUGE_WIDTH = 1.2;

/** Which side of a ship burns first. */
export function woundSide({ row, column }: Enemy): number {
  return (row + column) % 2 ? 1 : -1;
}

/** From 0, far away, to 1, in formation. The front row and the middle columns come first. */
function arrival({ phase, phaseTicks }: State, { row, column }: Enemy, alpha: number): number {
  if (phase !== 'arriving') return 1;
  const delay = (ROW_KINDS.length - 1 - row) * 0.1 + Math.abs(column - (COLUMNS - 1) / 2) * 0.04;
  return easeOut((1 - (phaseTicks - alpha) / ARRIVAL_TICKS - delay) / 0.55);
}

/** A ship's size: a diver dwindles as it leaves and grows as it comes back, and a drone grows out of its boss. */
function presence({ boss }: State, { dive, z }: Enemy): number {
  if (!dive) return 1;
  if (dive.stage === 'warning') return boss ? easeOut(dive.ticks / 15) : 1;
  return clamp((DIVE_EXIT_Z - z) / 2) * clamp((z - DIVE_ENTRY_Z) / 3);
}

/** From 0 to 1: how far a ship has reared up to dive. */
function rearing({ dive }: Enemy): number {
  if (!dive || dive.stage === 'returning') return 0;
  return dive.stage === 'warning' ? easeOut(dive.ticks / 20) : 1 - easeInOut(dive.ticks / 30);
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
  private bank = 0;
  private surge = 0;

  constructor(stage: Stage, lights: Lights, { mode }: State) {
    this.stage = stage;
    this.lights = lights;
    // The arcade rules spend these shadows' draw calls on their extras.
    const surface = { roughness: 0.55, shadow: !mode.hasExtras };
    this.parts = ROW_KINDS.map((kind) => stage.add(kind, ENEMY_MODELS[kind](), surface));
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
    for (const part of this.parts) part.clear();
    for (let index = 0; index < enemies.length; index++) {
      if (enemies[index]!.health > 0) this.drawShip(state, index, alpha);
    }
  }

  private drawShip(state: State, index: number, alpha: number): void {
    const enemy = state.enemies[index]!;
    const arrived = arrival(state, enemy, alpha);
    if (arrived === 0) return;
    const { time, calm, rig } = this.stage;
    const { lights } = this;
    const away = 1 - arrived;
    const damage = 1 - enemy.health / enemy.fullHealth;
    const side = woundSide(enemy);
    const struck = (time - this.struckAt[index]!) / RECOIL_SECONDS;
    const flash = calm ? 0 : clamp(1 - struck * 3);
    const squash = 0.22 * wobble((time - this.bombedAt[index]!) / RECOIL_SECONDS, 1);
    const sway = time * 2.2 + enemy.column * 0.7 + enemy.row * 1.1;

    const x = mix(enemy.lastX, enemy.x, alpha);
    const z = mix(enemy.lastZ, enemy.z, alpha) - away * WARP_DISTANCE - 0.5 * wobble(struck, 1);
    const roll = this.bank + 0.07 * Math.cos(sway) - side * (0.4 * damage + 0.6 * wobble(struck));
    const isDiving = enemy.dive?.stage === 'diving';
    const reared = rearing(enemy);
    const hop = isDiving ? 0.9 * easeInOut(1.4 - Math.abs(z - SHIELD_Z) / 2.4) : 0;
    const yaw = isDiving ? Math.atan2(enemy.x - enemy.lastX, enemy.z - enemy.lastZ + 0.05) : 0;
    const twist = isDiving ? 2 * Math.PI * easeInOut((enemy.dive!.ticks + alpha) / TWIST_TICKS) : 0;
    const size = arrived * presence(state, enemy) * (1 + 0.2 * reared);
    // Towards the cockpit a ship dips its nose, to show more than an edge.
    const ship = this.parts[enemy.row]!.place(x, 0.1 * Math.sin(sway) + 0.7 * reared + hop, z)
      .turn(
        yaw,
        0.2 * this.surge + 0.3 * rig.riding - 0.35 * reared,
        roll + twist + 0.15 * reared * Math.sin(time * 34),
      )
      .scale(size * (1 + squash), size, size * (1 - squash + 5 * away))
      .tint(
        this.tint
          .setScalar(1)
          .lerp(SCORCHED, damage * 1.1)
          .addScalar(flash),
      )
      .glow(0.02 + 0.5 * flash + away + 0.3 * reared)
      .pose();

    const thrust = (0.42 + 0.25 * this.surge + 4 * away + (isDiving ? 2.4 : reared)) * lights.flicker(index);
    lights.exhausts(ship, EXHAUSTS[enemy.kind], 0.1, thrust, ENEMY_COLORS[enemy.kind]);
    if (damage === 0) return;
    lights.fire(ship, side * 0.42, -0.1, (0.6 + 0.6 * damage) * lights.flicker(index + 1));
    if (damage > 0.6) lights.fire(ship, -side * 0.5, 0.1, 0.8 * lights.flicker(index + 2));
    this.drawGauge(enemy, x, z);
  }

  /** One segment for each hit that the ship could take, lit for those it still can. */
  private drawGauge({ health, fullHealth }: Enemy, x: number, z: number): void {
    const pitch = GAUGE_WIDTH / fullHealth;
    for (let hit = 0; hit < fullHealth; hit++) {
      this.lights
        .bar(x - GAUGE_WIDTH / 2 + (hit + 0.1) * pitch, 0.45, z - 0.75, pitch * 0.8, 0.06)
        .tint(health === 1 ? 0xff5038 : 0xffd060)
        .alpha(hit < health ? 0.7 : 0.07);
    }
  }
}
