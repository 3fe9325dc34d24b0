import type { Floor, Point, Route } from '../../navigation';
import { BALL_RADIUS, navigationOf, type Ball, type PlayerState, type Router } from './state';

/** More than the rounding of any coordinate. */
export const ROUNDING = 1e-6;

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
 * The nearest point at which a route can start or end. Routes may keep clear of square corners, whereas a round ball
 * rolls closer to them, and a bonus may lie closer still.
 */
export function routeEnd(router: Router, { x, y }: Point, reach = BALL_RADIUS): Point | null {
  return router.nearestOpen(x, y, reach);
}

export function routeBetween(router: Router, from: Point | null, to: Point | null): Route | null {
  return from && to && router.route(from.x, from.y, to.x, to.y);
}

/** The places from which a ball meets a point, nearest first. Each stretch of floor that has any gives one. */
export function* meetingPlaces(floor: Floor, point: Point, reach: number): Generator<Point> {
  const { round, grown } = navigationOf(floor);
  for (const place of round.placesNear(point, reach)) if (meets(floor, place, point, reach - ROUNDING)) yield place;
  // Those keep off the walls, whereas a point may show only to a ball that touches one.
  const touching = routeEnd(grown, point, reach - ROUNDING);
  if (touching && sees(floor, touching, point)) yield touching;
}

export function ballAt({ x, y }: Point): PlayerState {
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
  setRoute(ball, []);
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
