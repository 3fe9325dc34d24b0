import type { Matrix4 } from 'three';
import { clamp, mix } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { FAR_Z, FIGHTER_Z, FOOTPRINTS, NEAR_Z } from '../field';
import { RUN_OUT } from '../combat';
import { boltModel, bombModel, FIGHTER_LIGHT, flameModel } from '../models';
import type { State } from '../state';

const BOLT_LENGTH = 1.5;

/** Everything made of light: missiles, flames and markers, which share three parts. */
export class Lights {
  /** Open cylinders: the bolts, and any line of light. */
  readonly beams: Part;
  private readonly flames: Part;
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

  drawMissiles({ bolts, bombs }: State, alpha: number): void {
    for (const bolt of bolts) {
      const z = mix(bolt.lastZ, bolt.z, alpha);
      // It grows out of the muzzle instead of appearing through the ship.
      const flown = Math.max(0.05, FIGHTER_Z - FOOTPRINTS.fighter.halfLength - z);
      const length = Math.min(BOLT_LENGTH, flown);
      const fade = clamp((z - FAR_Z + RUN_OUT) / RUN_OUT);
      this.beams.place(bolt.x, 0, z).scale(0.045, 0.045, length).tint(0xbff4ff).glow(0.7).alpha(fade);
      this.beams
        .place(bolt.x, 0, z)
        .scale(0.11, 0.11, length)
        .tint(0x129cff)
        .glow(0.4)
        .alpha(fade * 0.6);
      this.flames
        .place(bolt.x, 0, z)
        .scale(0.16, 0.16, Math.min(3.6, flown))
        .tint(FIGHTER_LIGHT)
        .alpha(fade * 0.3);
    }
    const spin = this.stage.time * 6;
    for (const bomb of bombs) {
      const z = mix(bomb.lastZ, bomb.z, alpha) - 0.15;
      const size = clamp((NEAR_Z + RUN_OUT / 2 - z) / RUN_OUT);
      this.bombs
        .place(bomb.x, 0, z)
        .turn(spin + bomb.x, spin * 0.6)
        .scale(size);
      this.flames
        .place(bomb.x, 0, z)
        .turn(Math.PI)
        .scale(0.2 * size, 0.2 * size, 1.3 * size * this.flicker(bomb.x))
        .tint(0xff3018)
        .alpha(0.7);
    }
  }
}
