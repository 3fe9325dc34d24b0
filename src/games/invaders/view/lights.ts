import type { Matrix4 } from 'three';
import { clamp, mix } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { FAR_Z, FIGHTER_Z, FOOTPRINTS, NEAR_Z, SHIELD_Z } from '../field';
import { RUN_OUT } from '../combat';
import { boltModel, bombModel, flameModel } from '../models';
import type { Missile, State } from '../state';
import { POWER_COLORS, SEAT_LIGHTS } from './palette';

const BOLT_LENGTH = 1.5;
const BOLT_COLORS = [0x129cff, 0xffb81c];

/** Everything made of light: missiles, flames and markers, which share three parts. */
export class Lights {
  /** Open cylinders: the bolts, and any line of light. */
  readonly beams: Part;
  readonly flames: Part;
  private readonly bombs: Part;
  private readonly stage: Stage;

  constructor(stage: Stage) {
    this.stage = stage;
    this.bombs = stage.add('bombs', bombModel(), { shadow: false });
    this.beams = stage.add('bolts', boltModel(), { unlit: true, blend: 'add', side: 'both' });
    this.flames = stage.add('flames', flameModel(), { unlit: true, blend: 'add', side: 'both' });
  }

  clear(): void {
    this.bombs.clear();
    this.beams.clear();
    this.flames.clear();
  }

  /** From about 0.75 to 1.25, and different for each `phase`. */
  flicker(phase: number): number {
    const { time } = this.stage;
    return 1 + 0.15 * Math.sin(time * 43 + phase * 7) + 0.1 * Math.sin(time * 71 + phase * 3);
  }

  /** A ship's two exhausts. They point away from its middle, along z. */
  exhausts(ship: Matrix4, at: { x: number; z: number }, radius: number, length: number, color: number): void {
    for (let side = -1; side <= 1; side += 2) {
      this.flames
        .place(side * at.x, 0.02, at.z)
        .turn(at.z < 0 ? Math.PI : 0)
        .scale(radius, radius, length)
        .within(ship)
        .tint(color)
        .glow(0.4);
    }
  }

  /** A fire on a damaged hull. */
  fire(ship: Matrix4, x: number, z: number, size: number): void {
    this.flames
      .place(x, 0.12, z)
      .turn(0, -Math.PI / 2, 0)
      .scale(0.17 * size, 0.17 * size, 0.85 * size)
      .within(ship)
      .tint(0xff8418)
      .glow(0.25);
  }

  /** A horizontal bar from `x` to the right. */
  bar(x: number, y: number, z: number, length: number, radius: number): Part {
    return this.beams
      .place(x, y, z)
      .turn(Math.PI / 2)
      .scale(radius, radius, length);
  }

  /** A line from one point to another. A small `height` makes it a flat strip. */
  line(x: number, y: number, z: number, toX: number, toY: number, toZ: number, radius: number, height = radius): Part {
    const flat = Math.sqrt((toX - x) ** 2 + (toZ - z) ** 2);
    return this.beams
      .place(x, y, z)
      .turn(Math.atan2(toX - x, toZ - z), Math.atan2(y - toY, flat))
      .scale(radius, height, Math.sqrt(flat ** 2 + (toY - y) ** 2));
  }

  /** A level polygon with gaps at its corners. A `share` under 1 leaves out its last sides, as a countdown. */
  ring(
    x: number,
    y: number,
    z: number,
    radius: number,
    sides: number,
    color: number,
    alpha: number,
    turn: number,
    share = 1,
  ): void {
    const half = Math.PI / sides;
    for (let side = 0; side < sides * share; side++) {
      const angle = turn + 2 * half * side;
      this.beams
        .place(x + radius * Math.sin(angle), y, z + radius * Math.cos(angle))
        .turn(angle + Math.PI / 2 + half)
        .scale(0.04, 0.04, 1.7 * radius * Math.sin(half))
        .tint(color)
        .glow(0.3)
        .alpha(alpha);
    }
  }

  drawMissiles({ bolts, bombs }: State, alpha: number): void {
    for (const bolt of bolts) this.drawBolt(bolt, alpha);
    for (const bomb of bombs) this.drawBomb(bomb, alpha);
  }

  private drawBolt(bolt: Missile, alpha: number): void {
    const { seat = 0, drift = 0, weapon } = bolt;
    const x = mix(bolt.lastX, bolt.x, alpha);
    const z = mix(bolt.lastZ, bolt.z, alpha);
    const y = weapon ? 0.45 * clamp(3 - Math.abs(z - SHIELD_Z)) : 0;
    const yaw = drift / bolt.velocity;
    // It grows out of the muzzle instead of appearing through the ship.
    const flown = Math.max(0.05, FIGHTER_Z - FOOTPRINTS.fighter.halfLength - z);
    const length = Math.min(BOLT_LENGTH * (weapon === 'pierce' ? 1.8 : 1), flown);
    // Seen from behind, a stream of bolts would add up to a glare over what it is aimed at.
    const fade = clamp((z - FAR_Z + RUN_OUT) / RUN_OUT) * (weapon ? 0.6 : 1) * (1 - 0.65 * this.stage.rig.riding);
    const color = weapon === 'pierce' ? POWER_COLORS.pierce : BOLT_COLORS[seat]!;
    this.beams.place(x, y, z).turn(yaw).scale(0.045, 0.045, length).tint(0xbff4ff).glow(0.7).alpha(fade);
    this.beams
      .place(x, y, z)
      .turn(yaw)
      .scale(0.11, 0.11, length)
      .tint(color)
      .glow(0.4)
      .alpha(fade * 0.6);
    this.flames
      .place(x, y, z)
      .turn(yaw)
      .scale(0.16, 0.16, Math.min(3.6, flown))
      .tint(SEAT_LIGHTS[seat]!)
      .alpha(fade * 0.3);
  }

  private drawBomb(bomb: Missile, alpha: number): void {
    const spin = this.stage.time * 6;
    const x = mix(bomb.lastX, bomb.x, alpha);
    const z = mix(bomb.lastZ, bomb.z, alpha) - 0.15;
    const size = clamp((NEAR_Z + RUN_OUT / 2 - z) / RUN_OUT);
    this.bombs
      .place(x, 0, z)
      .turn(spin + x, spin * 0.6)
      .scale(size);
    this.flames
      .place(x, 0, z)
      .turn(Math.PI + Math.atan2(bomb.drift ?? 0, bomb.velocity))
      .scale(0.2 * size, 0.2 * size, 1.3 * size * this.flicker(x))
      .tint(0xff3018)
      .alpha(0.7);
  }
}
