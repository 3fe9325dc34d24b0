import { Color } from 'three';
import type { Box, Floor, Point } from '../../../navigation';
import { clamp, easeInOut, LiveShape, type Part } from '../../../sdk';
import { distance } from '../geometry';
import { Halos } from './halos';
import type { DrawContext } from './context';
import { EDGE } from './palette';
import { distanceTo, HORIZON, wallsNear } from './sight';

const MOST_WALLS = 1200;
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
  private readonly halos: Halos;
  private readonly part: Part;
  private floor: Floor | null = null;
  private shown: Box[] = [];
  private chosenAt: Point = { x: 0, y: 0 };
  private drawnRisen = NaN;

  /** Without the `floors` that it will show, it has room for any. */
  constructor(context: DrawContext, floors?: readonly Floor[]) {
    const { stage } = context;
    const most = Math.min(MOST_WALLS, floors ? Math.max(...floors.map(({ walls }) => walls.length + 4)) : Infinity);
    this.context = context;
    this.shape = new LiveShape(most * (2 * OUTLINE.length + 1));
    this.halos = new Halos(context, most);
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
  draw(floor: Floor, risen: number): void {
    const { focus, scrolls } = this.context;
    if (floor !== this.floor || (scrolls && distance(focus, this.chosenAt) > SLACK)) this.choose(floor);
    if (risen === this.drawnRisen) return;
    this.drawnRisen = risen;
    this.halos.light(risen);
    this.shape.begin();
    for (const wall of this.shown) {
      const delay = 0.5 * clamp(distanceTo(wall, focus.x, focus.y) / 20, 0, 1);
      this.extrude(wall, HEIGHT * easeInOut(1.5 * risen - delay));
    }
    this.shape.end();
  }

  private choose(floor: Floor): void {
    const { focus, scrolls } = this.context;
    this.floor = floor;
    this.chosenAt = focus;
    this.shown = wallsNear(floor, focus.x, focus.y, scrolls ? HORIZON + SLACK : Infinity, MOST_WALLS);
    this.halos.lay(scrolls ? [] : this.shown);
    this.part.uniforms.surfaceFade.value = scrolls ? HORIZON : 0;
    this.drawnRisen = NaN;
  }

  private extrude(wall: Box, height: number): void {
    if (height === 0) return;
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

  private addVertex(wall: Box, height: number, index: number, { out, drop, isFoot, up, color }: Ring): void {
    const point = OUTLINE[index]!;
    const x = (point[0] ? wall.x1 + TOP : wall.x0 - TOP) + point[2] * out;
    const y = (isFoot ? 0 : height) - drop;
    const z = (point[1] ? wall.y1 + TOP : wall.y0 - TOP) + point[3] * out;
    const level = Math.sqrt(1 - up * up);
    // A low wall takes on the paper's colour, so that it comes and goes gently.
    const shade = SUNK.clone().lerp(color, (height / HEIGHT) ** 2);
    this.shape.vertex(x, y, z, point[2] * level, up, point[3] * level, shade, up === 1 ? (x + z) * HATCHES : UNHATCHED);
  }
}
