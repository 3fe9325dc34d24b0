import { Color } from 'three';
import { LiveShape } from '../../../sdk';

export const TURN = 2 * Math.PI;
/** The side of the paper's texture, in units. */
export const PAPER_TILE = 4;

/** A cut across a ribbon, whose left edge is (sideX, sideZ) from its middle. */
class Rung {
  x = 0;
  z = 0;
  sideX = 0;
  sideZ = 0;
  strength = 0;
}

/**
 * Draws flat strokes on the floor, into a shape that may be redrawn on every frame: `pen.dip(RED).nib(0.1).at(x, z).arc(2)`.
 * The public calls only note their numbers, so that they are small enough to be inlined: else each number is boxed.
 */
export class Pen {
  readonly shape: LiveShape;
  private color = new Color();
  private strength = 0;
  private height = 0;
  private width = 0;
  private x = 0;
  private z = 0;
  private endX = 0;
  private endZ = 0;
  private radius = 0;
  private inner = 0;
  private start = 0;
  private sweep = 0;
  private last = new Rung();
  private next = new Rung();
  private readonly shade = new Color();

  constructor(maxQuads: number) {
    this.shape = new LiveShape(maxQuads);
  }

  dip(color: Color, strength = 1, height = 0.03): this {
    this.color = color;
    this.strength = strength;
    this.height = height;
    return this;
  }

  nib(width: number): this {
    this.width = width;
    return this;
  }

  /** Where lines start, and the middle of arcs. */
  at(x: number, z: number): this {
    this.x = x;
    this.z = z;
    return this;
  }

  line(x: number, z: number): this {
    this.endX = x;
    this.endZ = z;
    return this.traceLine();
  }

  /** Clockwise from above. */
  arc(radius: number, start = 0, sweep = TURN): this {
    this.radius = this.inner = radius;
    this.start = start;
    this.sweep = sweep;
    return this.traceArc();
  }

  /** The arm of a spiral, which thins towards the middle. */
  spiral(radius: number, inner: number, start: number, sweep: number): this {
    this.radius = radius;
    this.inner = inner;
    this.start = start;
    this.sweep = sweep;
    return this.traceArc();
  }

  dashes(radius: number, count: number, start: number): this {
    this.radius = this.inner = radius;
    this.start = start;
    return this.traceDashes(count);
  }

  /** An arrowhead with its tip where the pen is. */
  chevron(bearing: number, size: number): this {
    this.start = bearing;
    this.radius = size;
    return this.traceBarb(-1).traceBarb(1);
  }

  /** Sets the next cut across a ribbon, which `from` starts and `to` continues. */
  rung(x: number, z: number, sideX: number, sideZ: number, strength = 1): this {
    const { next } = this;
    next.x = x;
    next.z = z;
    next.sideX = sideX;
    next.sideZ = sideZ;
    next.strength = strength;
    return this;
  }

  from(): this {
    const { last } = this;
    this.last = this.next;
    this.next = last;
    return this;
  }

  to(): this {
    // The left and right of the last rung and the right of the next, then its left with the two diagonal corners.
    for (let corner = 0; corner < 6; corner++) {
      const isNext = corner === 2 || corner > 3;
      this.point(isNext ? this.next : this.last, corner === 0 || corner === 3 || corner === 5 ? 1 : -1);
    }
    return this.from();
  }

  private traceLine(): this {
    const { x, z, endX, endZ } = this;
    const half = this.width / 2 / (Math.sqrt((endX - x) ** 2 + (endZ - z) ** 2) || 1);
    const sideX = (endZ - z) * half;
    const sideZ = (x - endX) * half;
    return this.rung(x, z, sideX, sideZ).from().rung(endX, endZ, sideX, sideZ).to();
  }

  private traceArc(): this {
    const { x, z, radius, inner, start, sweep } = this;
    const steps = Math.ceil(sweep * (radius > 1.5 ? 10 : 5));
    for (let step = 0; step <= steps; step++) {
      const along = step / steps;
      const cos = Math.cos(start + sweep * along);
      const sin = Math.sin(start + sweep * along);
      const reach = radius + (inner - radius) * along;
      const half = (this.width * reach) / radius / 2;
      this.rung(x + cos * reach, z + sin * reach, cos * half, sin * half);
      if (step === 0) this.from();
      else this.to();
    }
    return this;
  }

  private traceDashes(count: number): this {
    this.sweep = (0.6 * TURN) / count;
    for (let dash = 0; dash < count; dash++, this.start += TURN / count) this.traceArc();
    return this;
  }

  private traceBarb(side: number): this {
    const bearing = this.start + side * 0.6;
    return this.line(this.x - Math.cos(bearing) * this.radius, this.z - Math.sin(bearing) * this.radius);
  }

  private point(rung: Rung, side: number): void {
    const x = rung.x + side * rung.sideX;
    const z = rung.z + side * rung.sideZ;
    const shade = this.shade.copy(this.color).multiplyScalar(this.strength * rung.strength);
    this.shape.vertex(x, this.height, z, 0, 1, 0, shade, x / PAPER_TILE, z / PAPER_TILE);
  }
}
