import type { Part } from '../../../sdk';

/** A level polygon of light with gaps at its corners: `ring.at(x, z, radius).turned(angle).draw(color, alpha)`. */
export class Ring {
  /** Under 1, the last sides are left out, as a countdown. */
  share = 1;
  private readonly beams: Part;
  private readonly sides: number;
  private readonly y: number;
  private x = 0;
  private z = 0;
  private radius = 1;
  private turn = 0;
  private alpha = 1;

  constructor(beams: Part, sides: number, y = 0) {
    this.beams = beams;
    this.sides = sides;
    this.y = y;
  }

  at(x: number, z: number, radius: number): this {
    this.x = x;
    this.z = z;
    this.radius = radius;
    return this;
  }

  turned(turn: number): this {
    this.turn = turn;
    return this;
  }

  draw(color: number, alpha: number): void {
    this.alpha = alpha;
    this.placeSides(color);
  }

  private placeSides(color: number): void {
    const { sides, radius } = this;
    const half = Math.PI / sides;
    for (let side = 0; side < sides * this.share; side++) {
      const angle = this.turn + 2 * half * side;
      this.beams
        .place(this.x + radius * Math.sin(angle), this.y, this.z + radius * Math.cos(angle))
        .turn(angle + Math.PI / 2 + half)
        .scale(0.04, 0.04, 1.7 * radius * Math.sin(half))
        .tint(color)
        .glow(0.3)
        .alpha(this.alpha);
    }
  }
}
