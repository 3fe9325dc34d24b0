import { Color } from 'three';
import type { Box, Floor, Point } from '../../../navigation';
import { clamp, easeInOut, LiveShape, type Part } from '../../../sdk';
import { distance } from '../geometry';
import { WALL_HEIGHT, WALL_REACH, type DrawContext } from './context';
import { lightShape } from './glow';
import { EDGE } from './palette';
import { PAPER_TILE } from './pen';
import { PAPER } from './sheet';
import { distanceTo, HORIZON, wallsNear } from './sight';

const MOST_WALLS = 1200;
/** How far the player rolls on a scrolling level before the walls in sight are chosen again. */
const SLACK = 6;
const BEVEL = 0.05;
/** How far the flat top reaches beyond the wall of the rules. */
const TOP = WALL_REACH - BEVEL;
/** A bevel starts this far under the top, or it would show through a neighbour's as a hairline. */
const TUCK = 0.008;
/** How far a wall's shadow falls along x and z, for each unit of its height. */
const CAST = { x: 0.7, z: 0.45 };
/** Out from a wall's foot: how far, how much of the cast it follows, and how light the paper is there. */
const SHADES = [
  { out: 0, cast: 0, light: 0.08 },
  { out: 0.14, cast: 0.8, light: 0.4 },
  { out: 0.5, cast: 1, light: 1 },
] as const;
/** The darkest shade lies this high and the lightest on the paper, so where shadows cross the darker one shows. */
const SHADE_HEIGHT = 0.016;

const CAP = new Color(0x4a7cc8);
const FOOT = new Color(0x0c1f52);
const SHOULDER = new Color(0x4f86dc);
const SUNK = new Color(0x14336e);
const LIT = EDGE.clone().lerp(new Color(0xffffff), 0.25).multiplyScalar(2.1);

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

/** A line round a wall: how far out from its top and under it (or under the paper), and how far its normal points up. */
interface Ring {
  out: number;
  drop: number;
  isFoot: boolean;
  up: number;
  color: Color;
}

/** The lower and upper line of the side, then of the bevel, which is shallow so that the far edge shows too. */
const BANDS: readonly Ring[] = [
  { out: BEVEL, drop: BEVEL, isFoot: true, up: 0, color: FOOT },
  { out: BEVEL, drop: BEVEL / 2, isFoot: false, up: 0, color: SHOULDER },
  { out: BEVEL, drop: BEVEL / 2, isFoot: false, up: 0.7, color: LIT },
  { out: -TUCK, drop: TUCK, isFoot: false, up: 0.7, color: LIT },
];
const CAP_RING: Ring = { out: 0, drop: 0, isFoot: false, up: 1, color: CAP };

/**
 * Each wall's outline, extruded and bevelled. A bevel falls outwards from the flat top, so where walls meet it lies
 * under its neighbour's top, and only the edge of their union is lit.
 */
export class Walls {
  private readonly context: DrawContext;
  private readonly shape: LiveShape;
  private readonly shadows: LiveShape;
  private readonly paper: Part;
  private readonly shadowPart: Part;
  private readonly part: Part;
  private floor: Floor | null = null;
  private chosenAt: Point = { x: 0, y: 0 };
  private drawnRisen = NaN;

  /** Without the `floors` that it will show, it has room for any. */
  constructor(context: DrawContext, paper: Part, floors?: readonly Floor[]) {
    const { stage } = context;
    const most = Math.min(MOST_WALLS, floors ? Math.max(...floors.map(({ walls }) => walls.length + 4)) : Infinity);
    this.context = context;
    this.shape = new LiveShape(most * (2 * OUTLINE.length + 1));
    this.paper = paper;
    this.shadows = lightShape(most * 2 * OUTLINE.length);
    // Darker pieces of the paper, which cost less than a blended layer over it.
    this.shadowPart = stage.add('wall shadows', this.shadows.geometry, paper.surface).place();
    this.part = stage.add('walls', this.shape.geometry, { roughness: 0.9, glow: 0.1, shadow: false }).place();
  }

  /** As `risen` goes from 0 to 1, the walls come out of the paper in a wave that starts at the player. */
  draw(floor: Floor, risen: number): void {
    const { focus, scrolls } = this.context;
    if (floor !== this.floor || (scrolls && distance(focus, this.chosenAt) > SLACK)) this.choose(floor);
    this.shadowPart.uniforms.surfaceFade.value = this.paper.uniforms.surfaceFade.value;
    if (risen === this.drawnRisen) return;
    this.drawnRisen = risen;
    this.shadows.begin();
    this.shape.begin();
    for (const wall of this.context.walls) {
      const delay = 0.5 * clamp(distanceTo(wall, focus.x, focus.y) / 20, 0, 1);
      const height = WALL_HEIGHT * easeInOut(1.5 * risen - delay);
      if (height === 0) continue;
      this.extrude(wall, height);
      this.shade(wall, height);
    }
    this.shadows.end();
    this.shape.end();
  }

  private choose(floor: Floor): void {
    const { focus, scrolls } = this.context;
    this.floor = floor;
    this.chosenAt = focus;
    this.context.walls = wallsNear(floor, focus.x, focus.y, scrolls ? HORIZON + SLACK : Infinity, MOST_WALLS);
    this.part.uniforms.surfaceFade.value = scrolls ? HORIZON : 0;
    this.drawnRisen = NaN;
  }

  private extrude(wall: Box, height: number): void {
    for (let side = 0; side < OUTLINE.length; side++) {
      for (let band = 0; band < BANDS.length; band += 2) {
        for (let corner = 0; corner < 6; corner++) {
          this.addVertex(
            wall,
            height,
            (side + QUAD_STEPS[corner]!) % OUTLINE.length,
            BANDS[band + QUAD_RISES[corner]!]!,
          );
        }
      }
    }
    for (const point of CAP_POINTS) this.addVertex(wall, height, point, CAP_RING);
  }

  private shade(wall: Box, height: number): void {
    const color = new Color();
    for (let side = 0; side < OUTLINE.length; side++) {
      for (let band = 1; band < SHADES.length; band++) {
        for (let corner = 0; corner < 6; corner++) {
          const [isRight, isNear, outX, outZ] = OUTLINE[(side + QUAD_STEPS[corner]!) % OUTLINE.length]!;
          const { out, cast, light } = SHADES[band - QUAD_RISES[corner]!]!;
          const reach = outX + outZ > 0 ? cast * height : 0;
          const x = (isRight ? wall.x1 + TOP : wall.x0 - TOP) + outX * (BEVEL + out) + CAST.x * reach;
          const z = (isNear ? wall.y1 + TOP : wall.y0 - TOP) + outZ * (BEVEL + out) + CAST.z * reach;
          const dark = ((1 - light) * height) / WALL_HEIGHT;
          color.copy(PAPER).multiplyScalar(1 - dark);
          this.shadows.vertex(x, SHADE_HEIGHT * dark, z, 0, 1, 0, color, x / PAPER_TILE, z / PAPER_TILE);
        }
      }
    }
  }

  private addVertex(wall: Box, height: number, index: number, { out, drop, isFoot, up, color }: Ring): void {
    const point = OUTLINE[index]!;
    const x = (point[0] ? wall.x1 + TOP : wall.x0 - TOP) + point[2] * out;
    const y = (isFoot ? 0 : height) - drop;
    const z = (point[1] ? wall.y1 + TOP : wall.y0 - TOP) + point[3] * out;
    const level = Math.sqrt(1 - up * up);
    // A low wall takes on the paper's colour, so that it comes and goes gently.
    const shade = SUNK.clone().lerp(color, (height / WALL_HEIGHT) ** 2);
    this.shape.vertex(x, y, z, point[2] * level, up, point[3] * level, shade);
  }
}
