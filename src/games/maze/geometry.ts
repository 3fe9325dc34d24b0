import { moveTo, type Floor, type Point } from '../../navigation';
import { BALL_RADIUS, navigationOf, type Ball, type Hero } from './state';

/** Keep to plain points, bonuses, heroes and enemies: with a fifth shape, V8 allocates for each number read here. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** Whether two points are within `reach` of each other with no wall between them. */
export function meets(floor: Floor, a: Point, b: Point, reach: number): boolean {
  return distance(a, b) < reach && sees(floor, a, b);
}

export function sees(floor: Floor, a: Point, b: Point): boolean {
  return navigationOf(floor).exact.isClear(a.x, a.y, b.x, b.y);
}

/**
 * The nearest point at which a route can start or end. Routes keep clear of square corners, whereas a round ball
 * rolls closer to them, and a bonus may lie closer still.
 */
export function routeEnd(floor: Floor, { x, y }: Point, reach = BALL_RADIUS): Point | null {
  return navigationOf(floor).grown.nearestOpen(x, y, reach);
}

/** `routeEnd`, written to `end`. Returns whether there is one. */
export function findRouteEnd(floor: Floor, { x, y }: Point, end: Point): boolean {
  return navigationOf(floor).grown.moveToOpen(moveTo(end, x, y), BALL_RADIUS);
}

/** Where a ball's route to a bonus ends, on the bonus's own side of every wall. */
export function collectingPoint(floor: Floor, bonus: Point): Point | null {
  const end = routeEnd(floor, bonus, BALL_RADIUS * 1.5);
  return end && sees(floor, end, bonus) ? end : null;
}

export function connected(floor: Floor, a: Point, b: Point): boolean {
  return navigationOf(floor).grown.joins(a, b);
}

export function ballAt({ x, y }: Point): Hero {
  return {
    x,
    y,
    lastX: x,
    lastY: y,
    route: [],
    corner: 0,
    velocityX: 0,
    velocityY: 0,
    safeTicks: 0,
    onTeleporter: true,
  };
}

export function setRoute(ball: Ball, corners: Point[]): void {
  ball.route = corners;
  ball.corner = 0;
}

export function dropRoute(ball: Ball): void {
  if (ball.route.length > 0) setRoute(ball, []);
}

export function jump(ball: Ball, to: Point): void {
  ball.x = ball.lastX = to.x;
  ball.y = ball.lastY = to.y;
  dropRoute(ball);
}

/** Rolls `length` further along the ball's route, round as many corners as that takes. Returns whether any is left. */
export function rollOn(ball: Ball, length: number): boolean {
  for (let left = length; ball.corner < ball.route.length; ball.corner++) {
    const next = ball.route[ball.corner]!;
    const gap = distance(ball, next);
    if (gap > left) {
      ball.x += ((next.x - ball.x) * left) / gap;
      ball.y += ((next.y - ball.y) * left) / gap;
      return true;
    }
    ball.x = next.x;
    ball.y = next.y;
    left -= gap;
  }
  return false;
}

export function followRoute(ball: Ball, length: number): void {
  if (!rollOn(ball, length)) dropRoute(ball);
}
