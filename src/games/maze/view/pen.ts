import { Color } from 'three';
import { LiveShape } from '../../../stage/live-shape';

export const TURN = 2 * Math.PI;
/** The side of the paper's texture, in units. */
export const PAPER_TILE = 4;

/** Draws flat strokes on the floor, into a shape that may be redrawn on every frame. */
export class Pen {
  readonly shape: LiveShape;
  private readonly color = new Color();
  private height = 0;
  private readonly last = { x: 0, z: 0, sideX: 0, sideZ: 0, strength: 0 };
  private readonly shade = new Color();

  constructor(maxQuads: number) {
    this.shape = new LiveShape(maxQuads);
  }

  dip(color: Color, strength = 1, height = 0.03): this {
    this.color.copy(color).multiplyScalar(strength);
    this.height = height;
    return this;
  }

  /** Starts a ribbon, whose left edge is (sideX, sideZ) from its middle. */
  from(x: number, z: number, sideX: number, sideZ: number, strength = 1): this {
    const { last } = this;
    last.x = x;
    last.z = z;
    last.sideX = sideX;
    last.sideZ = sideZ;
    last.strength = strength;
    return this;
  }

  to(x: number, z: number, sideX: number, sideZ: number, strength = 1): this {
    const { last } = this;
    this.point(last.x + last.sideX, last.z + last.sideZ, last.strength);
    this.point(last.x - last.sideX, last.z - last.sideZ, last.strength);
    this.point(x - sideX, z - sideZ, strength);
    this.point(last.x + last.sideX, last.z + last.sideZ, last.strength);
    this.point(x - sideX, z - sideZ, strength);
    this.point(x + sideX, z + sideZ, strength);
    return this.from(x, z, sideX, sideZ, strength);
  }

  line(x0: number, z0: number, x1: number, z1: number, width: number): this {
    const half = width / 2 / (Math.sqrt((x1 - x0) ** 2 + (z1 - z0) ** 2) || 1);
    const sideX = (z1 - z0) * half;
    const sideZ = (x0 - x1) * half;
    return this.from(x0, z0, sideX, sideZ).to(x1, z1, sideX, sideZ);
  }

  /** Clockwise from above. With an `inner` radius it is the arm of a spiral, which thins towards the middle. */
  arc(x: number, z: number, radius: number, width: number, start = 0, sweep = TURN, inner = radius): this {
    const steps = Math.ceil(sweep * (radius > 1.5 ? 10 : 5));
    for (let step = 0; step <= steps; step++) {
      const along = step / steps;
      const cos = Math.cos(start + sweep * along);
      const sin = Math.sin(start + sweep * along);
      const reach = radius + (inner - radius) * along;
      const half = (width * reach) / radius / 2;
      if (step === 0) this.from(x + cos * reach, z + sin * reach, cos * half, sin * half);
      else this.to(x + cos * reach, z + sin * reach, cos * half, sin * half);
    }
    return this;
  }

  dashes(x: number, z: number, radius: number, width: number, count: number, start: number): this {
    for (let dash = 0; dash < count; dash++) {
      this.arc(x, z, radius, width, start + (dash * TURN) / count, (0.6 * TURN) / count);
    }
    return this;
  }

  /** An arrowhead with its tip at (x, z). */
  chevron(x: number, z: number, bearing: number, size: number, width: number): this {
    for (let side = -0.6; side < 1; side += 1.2) {
      this.line(x, z, x - Math.cos(bearing + side) * size, z - Math.sin(bearing + side) * size, width);
    }
    return this;
  }

  private point(x: number, z: number, strength: number): void {
    const shade = this.shade.copy(this.color).multiplyScalar(strength);
    this.shape.vertex(x, this.height, z, 0, 1, 0, shade, x / PAPER_TILE, z / PAPER_TILE);
  }
}
