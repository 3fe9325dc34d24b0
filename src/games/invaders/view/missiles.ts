import { clamp, lerp, type Part, type Stage } from '../../../sdk';
import { BOLT_COLORS, POWER_COLORS, SEAT_LIGHTS } from '../colors';
import { RUN_OUT } from '../combat';
import { FAR_Z, FIGHTER_Z, FOOTPRINTS, NEAR_Z, SHIELD_Z } from '../field';
import { bombModel } from '../models';
import type { Missile, Point, State } from '../state';
import type { Lights } from './lights';
import { FLYING } from './palette';

const BOLT_LENGTH = 1.5;
const NOSE_Z = FIGHTER_Z - FOOTPRINTS.fighter.halfLength;

function tipOf({ lastX, lastZ, x, z, drift = 0, velocity }: Missile, alpha: number): Point & { yaw: number } {
  return { x: lerp(lastX, x, alpha), z: lerp(lastZ, z, alpha), yaw: Math.atan(drift / velocity) };
}

/** Draws the bolts and the bombs. */
export class Missiles {
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly bombs: Part;

  constructor(stage: Stage, lights: Lights) {
    this.stage = stage;
    this.lights = lights;
    this.bombs = stage.add('bombs', bombModel(), FLYING);
  }

  draw({ bolts, bombs }: State, alpha: number): void {
    this.bombs.clear();
    for (const bolt of bolts) this.drawBolt(bolt, alpha);
    bombs.forEach((bomb, index) => this.drawBomb(bomb, index, alpha));
  }

  private drawBolt(bolt: Missile, alpha: number): void {
    const { beams, flames } = this.lights;
    const { seat = 0, weapon } = bolt;
    const { x, z, yaw } = tipOf(bolt, alpha);
    const y = weapon ? 0.45 * clamp(3 - Math.abs(z - SHIELD_Z), 0, 1) : 0;
    // Seen from behind, a stream of bolts would add up to a glare over what it is aimed at.
    const fade = clamp((z - FAR_Z + RUN_OUT) / RUN_OUT, 0, 1) * (weapon ? 0.6 : 1) * (1 - 0.65 * this.stage.rig.riding);
    // It grows out of the muzzle instead of appearing through the ship.
    const flown = Math.max(0.05, NOSE_Z - z);
    const length = Math.min(BOLT_LENGTH * (weapon === 'pierce' ? 1.8 : 1), flown);
    const color = weapon === 'pierce' ? POWER_COLORS.pierce : BOLT_COLORS[seat]!;
    const layer = (part: Part, radius: number, reach: number, tint: number, opacity: number): Part =>
      part
        .place(x, y, z)
        .turn(yaw)
        .scale(radius, radius, reach)
        .tint(tint)
        .alpha(fade * opacity);
    layer(beams, 0.06, length, 0xbff4ff, 1).glow(0.7);
    layer(beams, 0.13, length, color, 0.6).glow(0.4);
    layer(flames, 0.16, Math.min(3.6, flown), SEAT_LIGHTS[seat]!, 0.3);
  }

  private drawBomb(bomb: Missile, index: number, alpha: number): void {
    const { x, z: tipZ, yaw } = tipOf(bomb, alpha);
    const z = tipZ - 0.15;
    const spin = this.stage.time * 6;
    const size = clamp((NEAR_Z + RUN_OUT / 2 - z) / RUN_OUT, 0, 1);
    this.bombs
      .place(x, 0, z)
      .turn(spin + x, spin * 0.6)
      .scale(1.25 * size);
    this.lights.flames
      .place(x, 0, z)
      .turn(Math.PI + yaw)
      .scale(0.2 * size, 0.2 * size, 1.3 * size * this.lights.flicker(index))
      .tint(0xff3018)
      .alpha(0.7);
  }
}
