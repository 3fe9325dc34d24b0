import { Color } from 'three';
import { clamp, damp, easeInOut, easeOut, easeOutBack, mix, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { FAR_Z, FIGHTER_Z, FOOTPRINTS } from '../field';
import { EJECT_TICKS, isArmed } from '../fighter';
import { EXHAUSTS, fighterModel } from '../models';
import { WEAPON_TICKS, WEAPONS } from '../power-ups';
import { isShielded, type Fighter, type State } from '../state';
import { POD_TICKS } from '../tuning';
import { podModel, wingmanModel } from './arcade-models';
import { seated } from './cockpit';
import type { Lights } from './lights';
import { POWER_COLORS, SEAT_FLAMES, SEAT_LIGHTS } from './palette';

const SCORCHED = new Color(0x9a7468);
const ENTRY_SECONDS = 0.45;
const GUARD_SIDES = 6;
const GUARD_RADIUS = 1.65;

/** Draws one seat's fighter: it banks, recoils, flinches, burns, and flies in behind a guard after a loss. */
export class Hero {
  firedAt = -Infinity;
  struckAt = -Infinity;
  enteredAt = -Infinity;
  /** When it last rolled to celebrate. */
  rolledAt = -Infinity;
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly seat: number;
  private readonly part: Part;
  private readonly pod: Part | null;
  private readonly tint = new Color();
  private bank = 0;

  constructor(stage: Stage, lights: Lights, { mode }: State, seat: number) {
    this.stage = stage;
    this.lights = lights;
    this.seat = seat;
    const surface = { roughness: 0.5, shadow: mode.fighters === 1 };
    this.part =
      seat === 0 ? stage.add('fighter', fighterModel(), surface) : stage.add('wingman', wingmanModel(), surface);
    this.pod = mode.fighters > 1 ? stage.add(`pod ${seat + 1}`, podModel(), surface) : null;
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { fighters, tuning, outcome } = state;
    const { stage, lights, seat } = this;
    const fighter = fighters[seat]!;
    const { time } = stage;
    const x = mix(fighter.lastX, fighter.x, alpha);
    this.bank = damp(this.bank, (fighter.lastX - fighter.x) / tuning.fighterSpeed, 13, seconds);
    this.part.clear();
    this.pod?.clear();
    if (fighter.inPod) this.drawPod(fighter);
    if (fighter.hull === 0) return;
    if (fighter.safeTicks > 0 && outcome === 'playing') this.drawGuard(x, clamp(fighter.safeTicks / 40));
    if (seat === 0 && seated(stage) > 0.5) return;

    const entered = easeOut((time - this.enteredAt) / ENTRY_SECONDS);
    const struck = (time - this.struckAt) / 0.5;
    const recoil = 1 - easeOut((time - this.firedAt) / 0.2);
    const damage = 1 - fighter.hull / tuning.hull;
    const victoryRoll = 2 * Math.PI * easeOut((time - this.rolledAt) / 1.1);
    const roll = 0.62 * this.bank + 0.03 * Math.sin(time * 1.7) + 0.6 * wobble(struck) + victoryRoll;
    const z = FIGHTER_Z + 0.18 * recoil + 5 * (1 - entered);
    // Two fighters pass one above the other. Under the cockpit the wingman dives deep, so as to hide no bomb.
    const nearness = fighters.length > 1 ? easeInOut((3.2 - Math.abs(fighters[1 - seat]!.x - x)) / 2) : 0;
    const passing = nearness * (0.8 * (seat - 0.5) - 3.4 * seated(stage));
    const ship = this.part
      .place(x, 0.06 * Math.sin(time * 2.6) + passing, z)
      .turn(0.1 * this.bank, 0.06 * recoil, roll)
      .scale(entered)
      .tint(this.tint.setScalar(1).lerp(SCORCHED, damage))
      .glow(stage.calm ? 0 : 0.6 * clamp(1 - struck * 3))
      .pose();

    const thrust = (1 + 0.45 * Math.abs(this.bank) + 3 * (1 - entered)) * lights.flicker(0);
    lights.exhausts(ship, EXHAUSTS.fighter, 0.15, thrust, SEAT_FLAMES[seat]!);
    lights.exhausts(ship, EXHAUSTS.fighter, 0.08, thrust * 0.6, 0xbff4ff);
    if (damage > 0) lights.fire(ship, -0.4, 0.55, 1.2 * lights.flicker(1));
    if (fighter.hull === 1) lights.fire(ship, 0.45, 0.4, 1.4 * lights.flicker(2));
    if (outcome !== 'playing') return;
    this.drawSight(state, x, entered);
    this.drawWeapons(fighter, x);
  }

  /** A dashed line of fire, since perspective makes straight ahead hard to judge near the edges. Shields stop it. */
  private drawSight(state: State, x: number, strength: number): void {
    const muzzle = FIGHTER_Z - FOOTPRINTS.fighter.halfLength;
    const clearsShields = isArmed(state.fighters[this.seat]!);
    for (let z = muzzle - 1; z > FAR_Z && (clearsShields || !isShielded(state, x, z)); z -= 0.9) {
      const nearness = (z - FAR_Z) / (muzzle - FAR_Z);
      this.lights.beams
        .place(x, 0, z)
        .scale(0.022, 0.022, 0.3)
        .tint(SEAT_LIGHTS[this.seat]!)
        .alpha(0.16 * nearness * strength);
    }
  }

  /** A bar behind the fighter for the time left of each weapon. */
  private drawWeapons({ weapons }: Fighter, x: number): void {
    let z = FIGHTER_Z + 1.45;
    for (const weapon of WEAPONS) {
      const half = (1.2 * weapons[weapon]) / WEAPON_TICKS;
      if (half === 0) continue;
      this.lights
        .bar(x - half, 0.3, z, 2 * half, 0.06)
        .tint(POWER_COLORS[weapon])
        .alpha(0.7);
      z += 0.22;
    }
  }

  private drawGuard(x: number, strength: number): void {
    const { time } = this.stage;
    const shown = strength * easeOut((time - this.enteredAt) / ENTRY_SECONDS);
    this.lights.ring(x, 0, FIGHTER_Z, GUARD_RADIUS, GUARD_SIDES, SEAT_LIGHTS[this.seat]!, shown, time * 2);
  }

  /** The pod, a beacon over it, and a ring that counts down. */
  private drawPod({ x, respawnTicks }: Fighter): void {
    const { time } = this.stage;
    const color = SEAT_LIGHTS[this.seat]!;
    const size = easeOutBack((POD_TICKS - respawnTicks) / EJECT_TICKS);
    this.pod!.place(x, 0.12 * Math.sin(time * 4), FIGHTER_Z)
      .turn(time, 0.2)
      .scale(1.2 * size)
      .tint(color);
    this.lights.ring(x, 0, FIGHTER_Z, 1.4 * size, 20, color, 0.8, Math.PI, respawnTicks / POD_TICKS);
    this.lights.flames
      .place(x, 0.3, FIGHTER_Z)
      .turn(0, -Math.PI / 2)
      .scale(0.3, 0.3, 4 * size)
      .tint(color)
      .alpha(0.4);
  }
}
