import { Vector3, type Matrix4 } from 'three';
import type { Part, Stage } from '../../../sdk';
import { boltModel, flameModel } from '../models';

const FLICKERS = 11;

/** A ship's pair of exhausts: at this z, and this far to each side. */
export interface Jets {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly color: number;
}

/** A place on a hull. */
export interface Wound {
  readonly x: number;
  readonly z: number;
}

/**
 * The two parts of which everything made of light is drawn. Calls that take fractions only note them, so that they are
 * small enough to be inlined: else each number is boxed.
 */
export class Lights {
  /** Open cylinders: the bolts, and any line of light. */
  readonly beams: Part;
  readonly flames: Part;
  private readonly stage: Stage;
  private readonly start = new Vector3();
  private readonly end = new Vector3();
  private readonly flickers = new Float64Array(FLICKERS);
  /** Of the flame or line being placed. */
  private length = 0;
  private radius = 0;
  private height = 0;

  constructor(stage: Stage) {
    this.stage = stage;
    this.beams = stage.add('bolts', boltModel(), { unlit: true, blend: 'add', side: 'both' });
    this.flames = stage.add('flames', flameModel(), { unlit: true, blend: 'add', side: 'both' });
  }

  /** Clears the flames, and moves their flicker on. */
  begin(): void {
    const { time } = this.stage;
    this.flames.clear();
    for (let phase = 0; phase < FLICKERS; phase++) {
      this.flickers[phase] = 1 + 0.15 * Math.sin(time * 43 + phase * 7) + 0.1 * Math.sin(time * 71 + phase * 3);
    }
  }

  /** From about 0.75 to 1.25, and different for each whole `phase`. */
  flicker(phase: number): number {
    return this.flickers[phase % FLICKERS]!;
  }

  /** They point away from the ship's middle, along z, and flicker by `phase`. */
  exhausts(ship: Matrix4, jets: Jets, length: number, phase: number): void {
    this.length = length;
    this.placeExhausts(ship, jets, phase);
  }

  fire(ship: Matrix4, wound: Wound, size: number, phase: number): void {
    this.length = size;
    this.placeFire(ship, wound, phase);
  }

  from(x: number, y: number, z: number): this {
    const { start } = this;
    start.x = x;
    start.y = y;
    start.z = z;
    return this;
  }

  to(x: number, y: number, z: number): this {
    const { end } = this;
    end.x = x;
    end.y = y;
    end.z = z;
    return this;
  }

  /** A horizontal bar, to the right of the last `from`. */
  bar(length: number, radius: number): Part {
    this.length = length;
    this.radius = radius;
    return this.placeBar();
  }

  /** Joins the last `from` and `to`. A small `height` makes it a flat strip. */
  line(radius: number, height = radius): Part {
    this.radius = radius;
    this.height = height;
    return this.placeLine();
  }

  private placeBar(): Part {
    const { start, radius } = this;
    return this.beams
      .place(start.x, start.y, start.z)
      .turn(Math.PI / 2)
      .scale(radius, radius, this.length);
  }

  private placeLine(): Part {
    const { start, end } = this;
    const x = end.x - start.x;
    const y = end.y - start.y;
    const z = end.z - start.z;
    return this.beams
      .place(start.x, start.y, start.z)
      .turn(Math.atan2(x, z), Math.atan2(-y, Math.sqrt(x * x + z * z)))
      .scale(this.radius, this.height, Math.sqrt(x * x + y * y + z * z));
  }

  private placeExhausts(ship: Matrix4, { x, z, radius, color }: Jets, phase: number): void {
    const length = this.length * this.flicker(phase);
    for (let side = -1; side <= 1; side += 2) {
      this.flames
        .place(side * x, 0.02, z)
        .turn(z < 0 ? Math.PI : 0)
        .scale(radius, radius, length)
        .within(ship)
        .tint(color)
        .glow(0.4);
    }
  }

  private placeFire(ship: Matrix4, { x, z }: Wound, phase: number): void {
    const size = this.length * this.flicker(phase);
    this.flames
      .place(x, 0.12, z)
      .turn(0, -Math.PI / 2, 0)
      .scale(0.17 * size, 0.17 * size, 0.85 * size)
      .within(ship)
      .tint(0xff8418)
      .glow(0.25);
  }
}
