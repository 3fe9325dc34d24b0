import { Vector3 } from 'three';
import { clamp, lerp, type Part, type Stage } from '../../../sdk';
import { RUN_OUT } from '../combat';
import { FAR_Z, FIGHTER_Z, FOOTPRINTS, NEAR_Z, SHIELD_Z } from '../field';
import { bombModel } from '../models';
import type { Missile, State } from '../state';
import type { Lights } from './lights';
import { POWER_COLORS, SEAT_LIGHTS } from './palette';

const BOLT_LENGTH = 1.5;
const BOLT_COLORS = [0x129cff, 0xffb81c];
const NOSE_Z = FIGHTER_Z - FOOTPRINTS.fighter.halfLength;

/** Draws the bolts and the bombs. */
export class Missiles {
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly bombs: Part;
  /** Of the missile being drawn. */
  private readonly tip = new Vector3();
  private yaw = 0;
  private fade = 1;

  constructor(stage: Stage, lights: Lights) {
    this.stage = stage;
    this.lights = lights;
    this.bombs = stage.add('bombs', bombModel(), { shadow: false });
  }

  draw({ bolts, bombs }: State, alpha: number): void {
    this.bombs.clear();
    for (let index = 0; index < bolts.length; index++) {
      this.follow(bolts[index]!, alpha);
      this.aimBolt(bolts[index]!);
      this.drawBolt(bolts[index]!);
    }
    for (let index = 0; index < bombs.length; index++) {
      this.follow(bombs[index]!, alpha);
      this.drawBomb(index);
    }
  }

  private follow(missile: Missile, alpha: number): void {
    this.tip.set(lerp(missile.lastX, missile.x, alpha), 0, lerp(missile.lastZ, missile.z, alpha));
    this.yaw = Math.atan((missile.drift ?? 0) / missile.velocity);
  }

  private aimBolt({ weapon }: Missile): void {
    const { tip } = this;
    if (weapon) tip.y = 0.45 * clamp(3 - Math.abs(tip.z - SHIELD_Z), 0, 1);
    // Seen from behind, a stream of bolts would add up to a glare over what it is aimed at.
    this.fade =
      clamp((tip.z - FAR_Z + RUN_OUT) / RUN_OUT, 0, 1) * (weapon ? 0.6 : 1) * (1 - 0.65 * this.stage.rig.riding);
  }

  private atTip(part: Part): Part {
    return part.place(this.tip.x, this.tip.y, this.tip.z).turn(this.yaw);
  }

  private drawBolt({ seat = 0, weapon }: Missile): void {
    const { beams, flames } = this.lights;
    const { fade } = this;
    // It grows out of the muzzle instead of appearing through the ship.
    const flown = Math.max(0.05, NOSE_Z - this.tip.z);
    const length = Math.min(BOLT_LENGTH * (weapon === 'pierce' ? 1.8 : 1), flown);
    const color = weapon === 'pierce' ? POWER_COLORS.pierce : BOLT_COLORS[seat]!;
    this.atTip(beams).scale(0.045, 0.045, length).tint(0xbff4ff).glow(0.7).alpha(fade);
    this.atTip(beams).scale(0.11, 0.11, length).tint(color).glow(0.4);
    beams.alpha(fade * 0.6);
    this.atTip(flames).scale(0.16, 0.16, Math.min(3.6, flown)).tint(SEAT_LIGHTS[seat]!);
    flames.alpha(fade * 0.3);
  }

  private drawBomb(index: number): void {
    const { lights } = this;
    const spin = this.stage.time * 6;
    const { x } = this.tip;
    const z = this.tip.z - 0.15;
    const size = clamp((NEAR_Z + RUN_OUT / 2 - z) / RUN_OUT, 0, 1);
    const length = 1.3 * size * lights.flicker(index);
    this.bombs
      .place(x, 0, z)
      .turn(spin + x, spin * 0.6)
      .scale(size);
    lights.flames
      .place(x, 0, z)
      .turn(Math.PI + this.yaw)
      .scale(0.2 * size, 0.2 * size, length)
      .tint(0xff3018)
      .alpha(0.7);
  }
}
