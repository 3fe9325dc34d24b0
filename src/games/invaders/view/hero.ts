import { Color } from 'three';
import { clamp, damp, easeOut, mix, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { FAR_Z, FIGHTER_Z, FOOTPRINTS } from '../field';
import { EXHAUSTS, FIGHTER_LIGHT, fighterModel } from '../models';
import { isShielded, type State } from '../state';
import type { Lights } from './lights';

const SCORCHED = new Color(0x9a7468);
const ENTRY_SECONDS = 0.45;
const GUARD_SIDES = 6;
const GUARD_RADIUS = 1.65;

/** Draws the player's fighter: it banks, recoils, flinches, burns, and flies in behind a guard after a loss. */
export class Hero {
  firedAt = -Infinity;
  struckAt = -Infinity;
  enteredAt = -Infinity;
  /** When it last rolled to celebrate. */
  rolledAt = -Infinity;
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly part: Part;
  private readonly tint = new Color();
  private bank = 0;

  constructor(stage: Stage, lights: Lights) {
    this.stage = stage;
    this.lights = lights;
    this.part = stage.add('fighter', fighterModel(), { roughness: 0.5 });
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { fighter, tuning, outcome } = state;
    const { stage, lights } = this;
    const { time } = stage;
    const x = mix(fighter.lastX, fighter.x, alpha);
    stage.focus.set(x, 0, FIGHTER_Z);
    this.bank = damp(this.bank, (fighter.lastX - fighter.x) / tuning.fighterSpeed, 13, seconds);
    this.part.clear();
    if (fighter.hull === 0) return;

    const entered = easeOut((time - this.enteredAt) / ENTRY_SECONDS);
    const struck = (time - this.struckAt) / 0.5;
    const recoil = 1 - easeOut((time - this.firedAt) / 0.2);
    const damage = 1 - fighter.hull / tuning.hull;
    const victoryRoll = 2 * Math.PI * easeOut((time - this.rolledAt) / 1.1);
    const roll = 0.62 * this.bank + 0.03 * Math.sin(time * 1.7) + 0.6 * wobble(struck) + victoryRoll;
    const z = FIGHTER_Z + 0.18 * recoil + 5 * (1 - entered);
    const ship = this.part
      .place(x, 0.06 * Math.sin(time * 2.6), z)
      .turn(0.1 * this.bank, 0.06 * recoil, roll)
      .scale(entered)
      .tint(this.tint.setScalar(1).lerp(SCORCHED, damage))
      .glow(stage.calm ? 0 : 0.6 * clamp(1 - struck * 3))
      .pose();

    const thrust = (1 + 0.45 * Math.abs(this.bank) + 3 * (1 - entered)) * lights.flicker(0);
    lights.exhausts(ship, EXHAUSTS.fighter, 0.15, thrust, 0x1c8cff);
    lights.exhausts(ship, EXHAUSTS.fighter, 0.08, thrust * 0.6, 0xbff4ff);
    if (damage > 0) lights.fire(ship, -0.4, 0.55, 1.2 * lights.flicker(1));
    if (fighter.hull === 1) lights.fire(ship, 0.45, 0.4, 1.4 * lights.flicker(2));
    if (outcome !== 'playing') return;
    this.drawSight(state, x, entered);
    if (fighter.safeTicks > 0) this.drawGuard(x, z, entered * clamp(fighter.safeTicks / 30));
  }

  /** A dashed line of fire, since perspective makes straight ahead hard to judge near the edges. Shields stop it. */
  private drawSight(state: State, x: number, strength: number): void {
    const muzzle = FIGHTER_Z - FOOTPRINTS.fighter.halfLength;
    for (let z = muzzle - 1; z > FAR_Z && !isShielded(state, x, z); z -= 0.9) {
      const nearness = (z - FAR_Z) / (muzzle - FAR_Z);
      this.lights.beams
        .place(x, 0, z)
        .scale(0.022, 0.022, 0.3)
        .tint(FIGHTER_LIGHT)
        .alpha(0.16 * nearness * strength);
    }
  }

  private drawGuard(x: number, z: number, strength: number): void {
    for (let side = 0; side < GUARD_SIDES; side++) {
      const angle = this.stage.time * 2 + (side * 2 * Math.PI) / GUARD_SIDES;
      this.lights.beams
        .place(x + GUARD_RADIUS * Math.sin(angle), 0, z + GUARD_RADIUS * Math.cos(angle))
        .turn(angle + Math.PI / 2 + Math.PI / GUARD_SIDES)
        .scale(0.04, 0.04, GUARD_RADIUS * 0.85)
        .tint(FIGHTER_LIGHT)
        .glow(0.3)
        .alpha(strength);
    }
  }
}
