import type { Color } from 'three';
import type { Point } from '../../../navigation';
import { lerp, LiveShape } from '../../../sdk';
import { distance } from '../geometry';
import { QUAD } from './glow';

export const TURN = 2 * Math.PI;
/** The side of the paper's texture, in units. */
export const PAPER_TILE = 4;

export interface Stroke {
  color: Color;
  /** Multiplies the colour. */
  strength: number;
  width: number;
  /** Above the floor. By default it just clears the paper. */
  height?: number;
}

/** A cut across a ribbon, whose left edge is (`sideX`, `sideY`) from its middle. */
export interface CrossSection extends Point {
  sideX: number;
  sideY: number;
  color: Color;
}

const shadeOf = ({ color, strength }: Stroke): Color => color.clone().multiplyScalar(strength);

/** The point `radius` from another, at an angle that runs clockwise from above. */
export function orbit({ x, y }: Point, radius: number, angle: number): Point {
  return { x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius };
}

/** Draws flat strokes on the floor, into a shape that may be redrawn on every frame. */
export class Pen {
  readonly shape: LiveShape;

  constructor(maxQuads: number) {
    this.shape = new LiveShape(maxQuads);
  }

  line(stroke: Stroke, from: Point, to: Point): void {
    const half = stroke.width / 2 / (distance(from, to) || 1);
    const sideX = (to.y - from.y) * half;
    const sideY = (from.x - to.x) * half;
    const color = shadeOf(stroke);
    this.ribbon(
      [from, to].map(({ x, y }) => ({ x, y, sideX, sideY, color })),
      stroke.height,
    );
  }

  /** With an `inner` radius it is the arm of a spiral, which thins towards the middle. */
  arc(stroke: Stroke, { x, y }: Point, radius: number, start = 0, sweep = TURN, inner = radius): void {
    const steps = Math.ceil(sweep * (radius > 1.5 ? 10 : 5));
    const color = shadeOf(stroke);
    const sections: CrossSection[] = [];
    for (let step = 0; step <= steps; step++) {
      const angle = start + (sweep * step) / steps;
      const reach = lerp(radius, inner, step / steps);
      const half = (stroke.width * reach) / radius / 2;
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      sections.push({ x: x + cos * reach, y: y + sin * reach, sideX: cos * half, sideY: sin * half, color });
    }
    this.ribbon(sections, stroke.height);
  }

  dashes(stroke: Stroke, centre: Point, radius: number, count: number, start: number): void {
    const pitch = TURN / count;
    for (let dash = 0; dash < count; dash++) this.arc(stroke, centre, radius, start + dash * pitch, 0.6 * pitch);
  }

  chevron(stroke: Stroke, tip: Point, bearing: number, size: number): void {
    for (const angle of [bearing - 0.6, bearing + 0.6]) this.line(stroke, tip, orbit(tip, -size, angle));
  }

  ribbon(sections: readonly CrossSection[], height = 0.03): void {
    for (let at = 1; at < sections.length; at++) {
      for (const { u, v } of QUAD) {
        const section = sections[at - 1 + u]!;
        const x = section.x + (1 - 2 * v) * section.sideX;
        const z = section.y + (1 - 2 * v) * section.sideY;
        this.shape.vertex(x, height, z, 0, 1, 0, section.color, x / PAPER_TILE, z / PAPER_TILE);
      }
    }
  }
}
