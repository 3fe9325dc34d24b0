import { RoundNavigation, type Box, type Point, type Route } from '../../navigation';
import { distance, routeBetween, routeEnd } from './geometry';
import { BALL_RADIUS, TELEPORTER_RADIUS, type State } from './state';

/** How far the ends of a route may be moved, to get them clear of a pad. */
const END_REACH = 0.5;
/** So many floors with pads are kept for each level. */
const KEPT = 8;

const padded = new WeakMap<State['level'], Map<string, RoundNavigation>>();

function comesWithin(reach: number, pad: Point, a: Point, b: Point): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = Math.max(0, Math.min(1, ((pad.x - a.x) * dx + (pad.y - a.y) * dy) / (dx * dx + dy * dy || 1)));
  const x = a.x + share * dx - pad.x;
  const y = a.y + share * dy - pad.y;
  return x * x + y * y < reach * reach;
}

/** A pad is meant if the route ends on it, and does nothing under a player who has just come out of it. */
function isInTheWay({ player }: State, pad: Point, goal: Point): boolean {
  return distance(pad, goal) >= TELEPORTER_RADIUS && distance(pad, player) >= TELEPORTER_RADIUS;
}

/** The level with a post on each pad that is in the way, so wide that a ball's centre keeps `reach` from the pad's. */
function paddedNavigation({ level }: State, pads: readonly Point[], reach: number): RoundNavigation {
  const { width, height, walls } = level;
  const half = reach - BALL_RADIUS;
  const posts = pads.map(({ x, y }): Box => ({ x0: x - half, y0: y - half, x1: x + half, y1: y + half }));
  const kept = padded.get(level) ?? new Map<string, RoundNavigation>();
  padded.set(level, kept);
  const key = JSON.stringify(posts);
  const found = kept.get(key) ?? new RoundNavigation({ width, height, walls: [...walls, ...posts] }, BALL_RADIUS);
  if (!kept.has(key) && kept.size === KEPT) kept.clear();
  kept.set(key, found);
  return found;
}

/** The player's route, led `clearance` clear of the teleporters on its way, or null where there is no way round. */
export function avoidPads(state: State, route: Route, clearance: number): Route | null {
  const { corners } = route;
  const reach = TELEPORTER_RADIUS + clearance;
  const goal = corners.at(-1)!;
  const pads = state.teleporters.flat().filter((pad) => isInTheWay(state, pad, goal));
  const isCrossed = (pad: Point): boolean =>
    corners.some((end, at) => at > 0 && comesWithin(reach, pad, corners[at - 1]!, end));
  if (!pads.some(isCrossed)) return route;
  const router = paddedNavigation(state, pads, reach);
  return routeBetween(router, routeEnd(router, corners[0]!, END_REACH), routeEnd(router, goal, END_REACH));
}
