import { Matrix4 } from 'three';
import { clamp, damp, mix } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { BEND_Z, SECTIONS } from '../bosses';
import { FAR_Z, FIGHTER_Z, HALF_WIDTH, HIT_BOXES, NEAR_Z, SHIELD_Z } from '../field';
import { ENEMY_COLORS, FIGHTER_LIGHT } from '../models';
import { WEAPON_TICKS, WEAPONS } from '../power-ups';
import { isShielded, landingX, type State } from '../state';
import { cockpitModel, SCREEN } from './cockpit-model';
import type { Lights } from './lights';
import { BOSS_LIGHTS, DANGER, POWER_COLORS, SEAT_LIGHTS } from './palette';

/** Degrees below the horizon. */
export const COCKPIT_PITCH = 23;
/** The eye sits high and well back: from the ship's own level, the whole field would be one line. */
const EYE = { y: 4.6, z: FIGHTER_Z + 4.6 };
const TRACK_Y = -0.1;
const RADAR_FAR_Z = FAR_Z - 1.5;
const AMBER = 0xffb040;

/** How far the camera has settled into the cockpit, from 0 to 1. */
export function seated({ rig }: Stage): number {
  return clamp((rig.riding - 0.85) / 0.15);
}

/** The first fighter's view from inside: the canopy, its two screens, the sight, and a track ahead of every bomb. */
export class Cockpit {
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly canopy: Part;
  private readonly frame = new Matrix4();
  private x: number;
  private bank = 0;
  private sightZ = 0;

  constructor(stage: Stage, lights: Lights, { fighter }: State) {
    this.stage = stage;
    this.lights = lights;
    this.canopy = stage.add('cockpit', cockpitModel(), { shadow: false });
    this.x = fighter.x;
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { fighter, tuning } = state;
    const { mount } = this.stage.rig;
    const x = mix(fighter.lastX, fighter.x, alpha);
    // It follows exactly, but glides to a new fighter.
    this.x = Math.abs(x - this.x) <= tuning.fighterSpeed * (1 + 60 * seconds) ? x : damp(this.x, x, 14, seconds);
    this.bank = damp(this.bank, (fighter.lastX - fighter.x) / tuning.fighterSpeed, 7, seconds);
    mount.position.set(this.x, EYE.y, EYE.z);
    mount.roll = this.stage.calm ? 0 : 0.035 * this.bank;

    this.canopy.clear();
    const strength = seated(this.stage);
    if (strength === 0) return;
    const opening = 2.5 - 1.5 * strength;
    this.canopy
      .place(this.x, EYE.y, EYE.z)
      .turn(0, (-COCKPIT_PITCH * Math.PI) / 180, mount.roll * 1.6)
      .scale(opening, opening, 1);
    this.frame.copy(this.canopy.pose());
    this.drawRadar(state);
    this.drawGauges(state);
    if (fighter.hull === 0 || state.outcome !== 'playing') return;
    this.drawLane(x, this.drawTracks(state, x, alpha), strength);
    this.drawSight(state, x, seconds);
  }

  /** Each bomb's way to the fighters' row, bright if it ends on the fighter. Returns whether any does. */
  private drawTracks(state: State, ownX: number, alpha: number): boolean {
    let isThreatened = false;
    for (const bomb of state.bombs) {
      const z = mix(bomb.lastZ, bomb.z, alpha);
      const x = landingX(bomb);
      const isStopped = isShielded(state, x, z);
      const endZ = isStopped ? SHIELD_Z : FIGHTER_Z;
      if (z > endZ) continue;
      const willHit = !isStopped && Math.abs(x - ownX) < HIT_BOXES.fighter.halfWidth;
      isThreatened ||= willHit;
      this.lights
        .line(x, TRACK_Y, bomb.drift ? BEND_Z : z, x, TRACK_Y, endZ, willHit ? 0.045 : 0.025, 0.01)
        .tint(willHit ? DANGER : AMBER)
        .alpha(willHit ? 0.8 : 0.14);
    }
    return isThreatened;
  }

  /** Two rails, as far apart as the fighter is wide. */
  private drawLane(x: number, isThreatened: boolean, strength: number): void {
    for (let side = -1; side <= 1; side += 2) {
      this.lights.flames
        .place(x + side * HIT_BOXES.fighter.halfWidth, TRACK_Y, FIGHTER_Z + 1)
        .turn(Math.PI)
        .scale(0.035, 0.01, 9)
        .tint(isThreatened ? DANGER : FIGHTER_LIGHT)
        .alpha(0.7 * strength);
    }
  }

  /** Brackets in the line of fire, which close on the first ship there. */
  private drawSight({ enemies, boss, phase }: State, x: number, seconds: number): void {
    let targetZ = FAR_Z;
    for (const enemy of enemies) {
      const isInLine = enemy.health > 0 && Math.abs(enemy.x - x) < HIT_BOXES[enemy.kind].halfWidth;
      if (isInLine && enemy.z < SHIELD_Z) targetZ = Math.max(targetZ, enemy.z + 0.8);
    }
    for (let index = 0; boss && index < SECTIONS.length; index++) {
      const { health, x: middle, z } = boss.sections[index]!;
      const { halfWidth, halfLength } = SECTIONS[index]!.box;
      if (health > 0 && Math.abs(middle - x) < halfWidth) targetZ = Math.max(targetZ, z + halfLength + 0.8);
    }
    const isLocked = targetZ > FAR_Z && phase === 'fighting';
    this.sightZ = damp(this.sightZ, isLocked ? targetZ : -3, 16, seconds);
    const z = this.sightZ;
    const reach = (isLocked ? 0.04 : 0.05) * (EYE.z - z);
    const color = isLocked ? 0xffffff : FIGHTER_LIGHT;
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1 ? reach : -reach;
      const up = (corner & 2 ? reach : -reach) * 0.75;
      this.lights
        .line(x + across, up, z, x + across * 0.5, up, z, reach * 0.035)
        .tint(color)
        .alpha(0.7);
      this.lights
        .line(x + across, up, z, x + across, up * 0.4, z, reach * 0.035)
        .tint(color)
        .alpha(0.7);
    }
    this.lights.bar(x - reach * 0.06, 0, z, reach * 0.12, reach * 0.06).tint(color);
  }

  /** A lit patch on a screen. `u` and `v` run from -0.5 to 0.5, rightwards and upwards. */
  private patch(side: number, u: number, v: number, width: number, height: number): Part {
    return this.lights.beams
      .place(side * SCREEN.x + (u - width / 2) * SCREEN.width, SCREEN.y + v * SCREEN.height, SCREEN.z + 0.003)
      .turn(Math.PI / 2)
      .scale(0.001, (height * SCREEN.height) / 2, width * SCREEN.width)
      .within(this.frame);
  }

  private blip(x: number, z: number, width: number, length: number, color: number): void {
    if (Math.abs(x) > HALF_WIDTH || z < RADAR_FAR_Z || z > NEAR_Z) return;
    const across = 2 * HALF_WIDTH + 1;
    const along = NEAR_Z - RADAR_FAR_Z;
    this.patch(-1, x / across, 0.5 - (z - RADAR_FAR_Z) / along, width / across, length / along)
      .tint(color)
      .alpha(0.6);
  }

  /** The whole field from above, for what is beside the fighter and out of sight. */
  private drawRadar({ enemies, pieces, bombs, capsules, fighters, boss, bonusShip }: State): void {
    this.patch(-1, 0, 0, 1, 1).tint(0x1c5cff).alpha(0.025);
    for (const { health, x, z, kind } of enemies) if (health > 0) this.blip(x, z, 1.4, 1.2, ENEMY_COLORS[kind]);
    for (const { intact, x, z } of pieces) if (intact) this.blip(x, z, 0.46, 0.46, 0x159a9c);
    for (const { x, z } of bombs) this.blip(x, z, 0.7, 1.1, DANGER);
    for (const { x, z, power } of capsules) this.blip(x, z, 1.3, 1.5, POWER_COLORS[power]);
    if (bonusShip) this.blip(bonusShip.x, bonusShip.z, 2.4, 1, AMBER);
    for (let index = 0; boss && index < SECTIONS.length; index++) {
      const { health, x, z } = boss.sections[index]!;
      const { halfWidth, halfLength } = SECTIONS[index]!.box;
      if (health > 0) this.blip(x, z, 1.8 * halfWidth, 1.8 * halfLength, BOSS_LIGHTS[boss.kind]);
    }
    for (let seat = 0; seat < fighters.length; seat++) {
      const { x, z, hull, inPod } = fighters[seat]!;
      if (hull > 0) this.blip(x, z + 0.5, 2.1, 1, SEAT_LIGHTS[seat]!);
      if (hull > 0 || inPod) this.blip(x, z - 0.5, 0.8, 1.4, SEAT_LIGHTS[seat]!);
    }
  }

  /** The hull, the gun's reload, the guard, and the time left of each weapon. */
  private drawGauges({ fighter, tuning }: State): void {
    const pitch = 0.9 / tuning.hull;
    for (let plate = 0; plate < tuning.hull; plate++) {
      this.patch(1, (plate + 0.5) * pitch - 0.45, 0.3, pitch * 0.86, 0.24)
        .tint(fighter.hull === 1 ? DANGER : FIGHTER_LIGHT)
        .alpha(plate < fighter.hull ? 0.4 : 0.02);
    }
    this.drawMeter(0, 1 - fighter.reload / tuning.reloadTicks, 0xbfd4ff);
    for (let index = 0; index < WEAPONS.length; index++) {
      const weapon = WEAPONS[index]!;
      this.drawMeter(index + 1, fighter.weapons[weapon] / WEAPON_TICKS, POWER_COLORS[weapon]);
    }
  }

  private drawMeter(row: number, share: number, color: number): void {
    const v = 0.05 - 0.145 * row;
    this.patch(1, 0, v, 0.88, 0.08).tint(color).alpha(0.02);
    this.patch(1, 0.44 * (share - 1), v, 0.88 * share, 0.08)
      .tint(color)
      .alpha(0.35);
  }
}
