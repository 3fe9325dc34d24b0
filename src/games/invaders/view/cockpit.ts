import type { Vector3Tuple } from 'three';
import { clamp, damp, lerp, remembered, type Part, type Stage } from '../../../sdk';
import { BEND_Z, SECTIONS } from '../bosses';
import { AMBER, DANGER, FIGHTER_LIGHT } from '../colors';
import { FAR_Z, FIGHTER_Z, HIT_BOXES, SHIELD_Z } from '../field';
import { isShielded, landingX, type Fighter, type Missile, type State } from '../state';
import { cockpitModel } from './cockpit-model';
import type { Lights } from './lights';
import { FLYING } from './palette';
import { drawScreens } from './screens';

/** Degrees below the horizon. */
export const COCKPIT_PITCH = 23;
/** The eye sits high and well back: from the ship's own level, the whole field would be one line. */
const EYE = { y: 4.6, z: FIGHTER_Z + 4.6 };
const TRACK_Y = -0.1;

const model = remembered(cockpitModel);

/** How far the camera has settled into the cockpit, from 0 to 1. */
export function cockpitBlend({ rig }: Stage): number {
  return clamp((rig.riding - 0.85) / 0.15, 0, 1);
}

/** One fighter's view from inside: the canopy, its two screens, the sight, and a track ahead of every bomb. */
export class Cockpit {
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly seat: number;
  private readonly canopy: Part;
  /** The eye's, which may trail the fighter's. */
  private x = 0;
  private bank = 0;
  private sightZ = 0;

  constructor(stage: Stage, lights: Lights, { fighters }: State, seat: number) {
    this.seat = seat;
    this.stage = stage;
    this.lights = lights;
    this.canopy = stage.add('cockpit', model(), FLYING);
    this.x = fighters[seat]!.x;
  }

  draw(state: State, alpha: number, seconds: number): void {
    const fighter = state.fighters[this.seat]!;
    const x = lerp(fighter.lastX, fighter.x, alpha);
    this.ride(state, fighter, x, seconds);
    this.canopy.clear();
    if (cockpitBlend(this.stage) === 0) return;
    const opening = 2.5 - 1.5 * cockpitBlend(this.stage);
    this.canopy
      .place(this.x, EYE.y, EYE.z)
      .turn(0, (-COCKPIT_PITCH * Math.PI) / 180, this.stage.rig.mount.roll * 1.6)
      .scale(opening, opening, 1);
    drawScreens(this.lights.beams, this.canopy.pose(), state, fighter);
    if (fighter.hull === 0 || state.outcome !== 'playing') return;
    const threats = state.bombs.map((bomb) => this.drawTrack(state, bomb, x, alpha));
    this.drawLane(x, threats.includes(true));
    this.drawSight(x, this.aim(state, x, seconds));
  }

  private ride({ tuning }: State, fighter: Fighter, x: number, seconds: number): void {
    const { mount } = this.stage.rig;
    // It follows exactly, but glides to a new fighter.
    this.x = Math.abs(x - this.x) <= tuning.fighterSpeed * (1 + 60 * seconds) ? x : damp(this.x, x, 14, seconds);
    this.bank = damp(this.bank, (fighter.lastX - fighter.x) / tuning.fighterSpeed, 7, seconds);
    mount.position.set(this.x, EYE.y, EYE.z);
    mount.roll = this.stage.calm ? 0 : 0.035 * this.bank;
  }

  /** A bomb's way to the fighters' row, bright if it ends on the fighter. Returns whether it does. */
  private drawTrack(state: State, bomb: Missile, fighterX: number, alpha: number): boolean {
    const z = lerp(bomb.lastZ, bomb.z, alpha);
    const x = landingX(bomb);
    const isStopped = isShielded(state, x, z);
    const endZ = isStopped ? SHIELD_Z : FIGHTER_Z;
    if (z > endZ) return false;
    const willHit = !isStopped && Math.abs(x - fighterX) < HIT_BOXES.fighter.halfWidth;
    const color = willHit ? DANGER : AMBER;
    this.lights
      .line([x, TRACK_Y, bomb.drift ? BEND_Z : z], [x, TRACK_Y, endZ], color, willHit ? 0.045 : 0.025, 0.01)
      .alpha(willHit ? 0.8 : 0.14);
    return willHit;
  }

  /** Two rails, as far apart as the fighter is wide. */
  private drawLane(fighterX: number, isThreatened: boolean): void {
    for (const side of [-1, 1]) {
      this.lights.flames
        .place(fighterX + side * HIT_BOXES.fighter.halfWidth, TRACK_Y, FIGHTER_Z + 1)
        .turn(Math.PI)
        .scale(0.035, 0.01, 9)
        .tint(isThreatened ? DANGER : FIGHTER_LIGHT)
        .alpha(0.7 * cockpitBlend(this.stage));
    }
  }

  /** Moves the sight towards the first ship in the line of fire, and returns whether there is one. */
  private aim({ enemies, boss, phase }: State, x: number, seconds: number): boolean {
    let targetZ = FAR_Z;
    for (const enemy of enemies) {
      const isInLine = enemy.health > 0 && Math.abs(enemy.x - x) < HIT_BOXES[enemy.kind].halfWidth;
      if (isInLine && enemy.z < SHIELD_Z) targetZ = Math.max(targetZ, enemy.z + 0.8);
    }
    boss?.sections.forEach(({ health, x: middle, z }, index) => {
      const { halfWidth, halfLength } = SECTIONS[index]!.box;
      if (health > 0 && Math.abs(middle - x) < halfWidth) targetZ = Math.max(targetZ, z + halfLength + 0.8);
    });
    const isLocked = targetZ > FAR_Z && phase === 'fighting';
    this.sightZ = damp(this.sightZ, isLocked ? targetZ : -3, 16, seconds);
    return isLocked;
  }

  /** Four brackets, which close on a target. */
  private drawSight(x: number, isLocked: boolean): void {
    const { lights, sightZ: z } = this;
    const reach = (isLocked ? 0.04 : 0.05) * (EYE.z - z);
    const color = isLocked ? 0xffffff : FIGHTER_LIGHT;
    for (let stroke = 0; stroke < 8; stroke++) {
      const across = stroke & 1 ? reach : -reach;
      const up = (stroke & 2 ? reach : -reach) * 0.75;
      const end: Vector3Tuple = stroke >= 4 ? [x + across, up * 0.4, z] : [x + across / 2, up, z];
      lights.line([x + across, up, z], end, color, reach * 0.035).alpha(0.7);
    }
    lights.bar([x - reach * 0.06, 0, z], reach * 0.12, reach * 0.06, color);
  }
}
