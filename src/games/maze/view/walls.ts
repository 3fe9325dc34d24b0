import { Color } from 'three';
import type { Box, Floor } from '../../../navigation';
import { clamp, easeInOut } from '../../../stage/easing';
import { LiveShape } from '../../../stage/live-shape';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import type { Glow } from './glow';
import { EDGE } from './palette';
import { distanceTo, HORIZON, scrolls, wallsNear } from './sight';

const MOST_WALLS = 1200;
const MOST_HALOS = 200;
/** How far the player rolls on a scrolling level before the walls in sight are chosen again. */
const SLACK = 6;
const HEIGHT = 0.5;
/** How far the flat top reaches beyond the wall of the rules, and the bevel beyond that. */
const TOP = 0.075;
const BEVEL = 0.05;
/** A bevel starts this far under the top, or it would show through a neighbour's as a hairline. */
const TUCK = 0.008;
/** Lines of hatching in a unit, and a place in the texture that is plain white. */
const HATCHES = 2;
const UNHATCHED = 1 / 8;

const CAP = new Color(0x24509c);
const FOOT = new Color(0x020818);
const SHOULDER = new Color(0x15408e);
const SUNK = new Color(0x14336e);
const LIT = EDGE.clone().multiplyScalar(2.1);

/** The outline, anticlockwise from above: a corner of the box (0 or 1 on each axis) and the way outwards from it. */
const OUTLINE = [
  [0, 0, 0, -1],
  [0, 0, -1, 0],
  [0, 1, -1, 0],
  [0, 1, 0, 1],
  [1, 1, 0, 1],
  [1, 1, 1, 0],
  [1, 0, 1, 0],
  [1, 0, 0, -1],
] as const;
const CAP_POINTS = [0, 2, 4, 0, 4, 6];
const QUAD_STEPS = [0, 1, 1, 0, 1, 0];
const QUAD_RISES = [0, 0, 1, 0, 1, 1];

/**
 * Each wall's outline, extruded and bevelled. A bevel falls outwards from the flat top, so where walls meet it lies
 * under its neighbour's top, and only the edge of their union is lit.
 */
export class Walls {
  private readonly stage: Stage;
  private readonly shape = new LiveShape(MOST_WALLS * (2 * OUTLINE.length + 1));
  private readonly part: Part;
  private floor: Floor | null = null;
  private shown: Box[] = [];
  private x = 0;
  private z = 0;
  private risen = -1;
  /** A low wall takes on the paper's colour, so that it comes and goes gently. */
  private emerged = 1;
  private readonly shade = new Color();

  constructor(stage: Stage) {
    this.stage = stage;
    // Tops are hatched, like a cut through a wall on a plan.
    const map = stage.paintTexture(16, 16, (brush) => {
      brush.fillStyle = '#999';
      brush.fillRect(0, 0, 16, 16);
      brush.fillStyle = '#fff';
      brush.fillRect(0, 0, 4, 16);
    });
    this.part = stage.add('walls', this.shape.geometry, { map, roughness: 0.9, glow: 0.24 }).place();
  }

  /** As `risen` goes from 0 to 1, the walls come out of the paper in a wave that starts at the player. */
  draw(floor: Floor, risen: number, glow: Glow): void {
    const { x, z } = this.stage.focus;
    const isLarge = scrolls(floor);
    if (floor !== this.floor || (isLarge && (x - this.x) ** 2 + (z - this.z) ** 2 > SLACK ** 2)) {
      this.floor = floor;
      this.x = x;
      this.z = z;
      this.shown = wallsNear(floor, x, z, isLarge ? HORIZON + SLACK : Infinity, MOST_WALLS);
      this.part.uniforms.surfaceFade.value = isLarge ? HORIZON : 0;
      this.risen = -1;
    }
    if (!isLarge && this.shown.length <= MOST_HALOS) {
      for (const wall of this.shown) glow.halo(wall, 0.75, EDGE, 0.13 * risen * risen);
    }
    if (risen === this.risen) return;
    this.risen = risen;
    this.shape.begin();
    for (const wall of this.shown) {
      const height = HEIGHT * easeInOut(1.5 * risen - 0.5 * clamp(distanceTo(wall, x, z) / 20));
      if (height > 0) this.extrude(wall, height);
    }
    this.shape.end();
  }

  private extrude(wall: Box, height: number): void {
    // Shallow, so that the far edge shows as well as the near one.
    const shoulder = height - BEVEL / 2;
    this.emerged = (height / HEIGHT) ** 2;
    for (let side = 0; side < OUTLINE.length; side++) {
      for (let corner = 0; corner < 6; corner++) {
        const isUp = QUAD_RISES[corner] === 1;
        this.vertex(wall, side + QUAD_STEPS[corner]!, BEVEL, isUp ? shoulder : -BEVEL, 0, isUp ? SHOULDER : FOOT);
      }
      for (let corner = 0; corner < 6; corner++) {
        const isUp = QUAD_RISES[corner] === 1;
        this.vertex(wall, side + QUAD_STEPS[corner]!, isUp ? -TUCK : BEVEL, isUp ? height - TUCK : shoulder, 0.7, LIT);
      }
    }
    for (const point of CAP_POINTS) this.vertex(wall, point, 0, height, 1, CAP);
  }

  private vertex(wall: Box, index: number, out: number, y: number, up: number, color: Color): void {
    const point = OUTLINE[index % OUTLINE.length]!;
    const x = (point[0] ? wall.x1 + TOP : wall.x0 - TOP) + point[2] * out;
    const z = (point[1] ? wall.y1 + TOP : wall.y0 - TOP) + point[3] * out;
    const level = Math.sqrt(1 - up * up);
    const shade = this.shade.lerpColors(SUNK, color, this.emerged);
    this.shape.vertex(x, y, z, point[2] * level, up, point[3] * level, shade, up === 1 ? (x + z) * HATCHES : UNHATCHED);
  }
}
