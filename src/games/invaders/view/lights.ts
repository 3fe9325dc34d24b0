import type { Matrix4, Vector3Tuple } from 'three';
import { Flash, pulse, type Part, type Stage } from '../../../sdk';
import { boltModel, flameModel } from '../models';

/** So many flames flicker differently. */
const FLICKERS = 11;

/** A ship's pair of exhausts: at this z, and this far to each side. */
export interface Jets {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly color: number;
}

/** A level polygon with gaps at its corners. With a `share` under 1 the last sides are left out, as a countdown. */
interface Ring {
  sides: number;
  radius: number;
  turn?: number;
  share?: number;
}

/** The two parts of which everything made of light is drawn. */
export class Lights {
  /** Open cylinders: the bolts, and any line of light. */
  readonly beams: Part;
  readonly flames: Part;
  private readonly stage: Stage;
  private readonly lamp: Flash;
  private lampStrength = 0;
  private readonly flickers = new Float64Array(FLICKERS).fill(1);

  constructor(stage: Stage) {
    this.stage = stage;
    this.lamp = new Flash(stage, 0.4);
    this.beams = stage.add('bolts', boltModel(), { unlit: true, blend: 'add', side: 'both' });
    this.flames = stage.add('flames', flameModel(), { unlit: true, blend: 'add', side: 'both' });
  }

  /** Removes the last frame's lights, and works out this frame's flicker. */
  beginFrame(): void {
    this.beams.clear();
    this.flames.clear();
    const { stage } = this;
    for (let phase = 0; phase < FLICKERS; phase++) {
      this.flickers[phase] = 0.75 + 0.3 * pulse(stage, 2.5, phase * 7) + 0.2 * pulse(stage, 1.6, phase * 3);
    }
  }

  /** There is one lamp. The brightest claim to it wins, unless it has only just flashed. */
  flash(color: number, strength: number, x: number, z: number): void {
    if (strength < this.lampIntensity || !this.lamp.start()) return;
    this.lampStrength = strength;
    this.stage.accent.color.setHex(color);
    this.stage.accent.position.set(x, 1.4, z);
  }

  /** After all that may flash in this frame. */
  endFrame(): void {
    this.stage.accent.intensity = this.lampIntensity;
  }

  private get lampIntensity(): number {
    return this.lampStrength * this.lamp.level ** 3;
  }

  /** From about 0.75 to 1.25, and different for each whole `phase`. */
  flicker(phase: number): number {
    return this.flickers[phase % FLICKERS]!;
  }

  /** They point away from the ship's middle, along z, and flicker by `phase`. */
  exhausts(ship: Matrix4, { x, z, radius, color }: Jets, thrust: number, phase: number): void {
    const length = thrust * this.flicker(phase);
    const yaw = z < 0 ? Math.PI : 0;
    for (let side = -1; side <= 1; side += 2) {
      this.flames
        .place(side * x, 0.02, z)
        .turn(yaw)
        .scale(radius, radius, length)
        .within(ship)
        .tint(color)
        .glow(0.4);
    }
  }

  /** At a place on the ship's hull. */
  fire(ship: Matrix4, x: number, z: number, size: number, phase: number): void {
    const height = 0.85 * size * this.flicker(phase);
    const radius = height / 5;
    this.flames
      .place(x, 0.12, z)
      .turn(0, -Math.PI / 2)
      .scale(radius, radius, height)
      .within(ship)
      .tint(0xff8418)
      .glow(0.25);
  }

  /** A horizontal bar, to the right of a point. */
  bar([x, y, z]: Vector3Tuple, length: number, radius: number, color: number): Part {
    return this.beams
      .place(x, y, z)
      .turn(Math.PI / 2)
      .scale(radius, radius, length)
      .tint(color);
  }

  /** A small `height` makes it a flat strip. */
  line(from: Vector3Tuple, to: Vector3Tuple, color: number, radius: number, height = radius): Part {
    const x = to[0] - from[0];
    const y = to[1] - from[1];
    const z = to[2] - from[2];
    return this.beams
      .place(...from)
      .turn(Math.atan2(x, z), Math.atan2(-y, Math.sqrt(x * x + z * z)))
      .scale(radius, height, Math.sqrt(x * x + y * y + z * z))
      .tint(color);
  }

  ring([x, y, z]: Vector3Tuple, { sides, radius, turn = 0, share = 1 }: Ring, color: number, alpha: number): void {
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
}
