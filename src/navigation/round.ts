import { Clearance, TOUCH } from './clearance';
import { grow, norm, type Box, type Floor, type Point } from './geometry';
import { Navigation } from './navigation';
import type { Route } from './search';
import { TangentSearch } from './tangents';

/** Below this, rounding would decide on which side of a wall a ball is. */
const LEAST_RADIUS = 1e-6;
/** Half the thickness of a bar that a ball could otherwise just reach. */
const BAR = 1e-7;

function boxBetween(x0: number, y0: number, x1: number, y1: number): Box {
  return { x0: Math.min(x0, x1), y0: Math.min(y0, y1), x1: Math.max(x0, x1), y1: Math.max(y0, y1) };
}

/** Shortest routes for the centre of a round ball. A gap exactly as wide as the ball is closed. */
export class RoundNavigation {
  private readonly floor: Floor;
  private readonly radius: number;
  private readonly walls: Navigation;
  private readonly clearance: Clearance;
  private readonly search: TangentSearch;
  /** Made on first use. */
  private readonly found: { barred?: Navigation; hasTightGaps?: boolean } = {};

  /** `walls` is the floor's navigation with no radius, for a caller that has one. */
  constructor(floor: Floor, radius: number, walls = new Navigation(floor)) {
    this.floor = floor;
    this.radius = Math.max(radius, LEAST_RADIUS);
    this.walls = walls;
    this.clearance = new Clearance(walls, this.radius);
    this.search = new TangentSearch(walls, this.clearance, this.radius, (a, b) => this.isClear(a, b));
  }

  /** Whether some gap is as wide as the ball or wider, yet closed between walls that are grown with square corners. */
  get hasTightGaps(): boolean {
    return (this.found.hasTightGaps ??= this.walls.corners.some((corner) => this.clearance.isTightAt(corner)));
  }

  /** Whether there is a route, without a search. */
  joins(start: Point, goal: Point): boolean {
    return this.clearance.fits(start) && this.clearance.fits(goal) && this.barred.joins(start, goal);
  }

  /** Whether the segment is itself a route. */
  isClear(a: Point, b: Point): boolean {
    return this.barred.isClear(a.x, a.y, b.x, b.y) && this.clearance.fitsAlong(a, b);
  }

  /** The shortest route, with each arc as a few straight pieces just outside it. */
  route(x1: number, y1: number, x2: number, y2: number): Route | null {
    const [start, goal] = [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ];
    return this.joins(start, goal) ? this.search.run(start, goal) : null;
  }

  /** Places within `reach` where the ball fits, nearest first, among them the nearest of each stretch of open floor. */
  placesNear(point: Point, reach: number): Generator<Point> {
    return this.clearance.placesNear(point, reach);
  }

  /** The nearest place where the ball fits, if it is within `reach`. */
  nearestOpen(x: number, y: number, reach: number): Point | null {
    const [place = null] = this.placesNear({ x, y }, reach);
    return place;
  }

  /**
   * The floor with a bar across each gap that the ball cannot pass, so that a point gets wherever the ball does. Each
   * half of a bar is a box within a radius of its own end, where the ball's centre never is.
   */
  private get barred(): Navigation {
    if (this.found.barred) return this.found.barred;
    const bars = this.walls.corners.flatMap((corner) =>
      this.clearance.gapsAt(corner).flatMap((gap) => {
        const { x, y } = corner;
        const [middleX, middleY] = [x + gap.x / 2, y + gap.y / 2];
        // The far end may be rounded, and must reach its wall.
        const [endX, endY] = [x + gap.x + Math.sign(gap.x) * BAR, y + gap.y + Math.sign(gap.y) * BAR];
        const halves = [boxBetween(x, y, middleX, middleY), boxBetween(middleX, middleY, endX, endY)];
        return norm(gap.x, gap.y) < 2 * this.radius - TOUCH ? halves : halves.map((half) => grow(half, BAR));
      }),
    );
    const { width, height, walls } = this.floor;
    const barred = bars.length > 0 ? new Navigation({ width, height, walls: [...walls, ...bars] }) : this.walls;
    return (this.found.barred = barred);
  }
}
