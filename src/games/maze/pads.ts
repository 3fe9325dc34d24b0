import { RoundNavigation, type Box, type Point, type Route } from '../../navigation';
import { distance } from './geometry';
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

function crossesPad(state: State, corners: readonly Point[], reach: number): boolean {
  const goal = corners[corners.length - 1]!;
  for (let index = 0; index < 2 * state.teleporters.length; index++) {
    const pad = state.teleporters[index >> 1]![index & 1]!;
    if (!isInTheWay(state, pad, goal)) continue;
    for (let at = 1; at < corners.length; at++)
      if (comesWithin(reach, pad, corners[at - 1]!, corners[at]!)) return true;
  }
  return false;
}

/** The level with a post on each pad that is in the way, so wide that a ball's centre keeps `reach` from the pad's. */
function paddedNavigation(state: State, goal: Point, reach: number): RoundNavigation {
  const { width, height, walls } = state.level;
  const half = reach - BALL_RADIUS;
  const posts = state.teleporters
    .flat()
    .filter((pad) => isInTheWay(state, pad, goal))
    .map(({ x, y }): Box => ({ x0: x - half, y0: y - half, x1: x + half, y1: y + half }));
  const kept = padded.get(state.level) ?? new Map<string, RoundNavigation>();
  padded.set(state.level, kept);
  const key = JSON.stringify(posts);
  const found = kept.get(key) ?? new RoundNavigation({ width, height, walls: [...walls, ...posts] }, BALL_RADIUS);
  if (!kept.has(key) && kept.size === KEPT) kept.clear();
  kept.set(key, found);
  return found;
}

/**
 * Leads the player's route round the teleporters on its way, `berth` clear of them. Returns false, and leaves it alone,
 * where there is no way round.
 */
export function avoidPads(state: State, route: Route, berth: number): boolean {
  const reach = TELEPORTER_RADIUS + berth;
  if (!crossesPad(state, route.corners, reach)) return true;
  const [from, to] = [{ ...route.corners[0]! }, { ...route.corners.at(-1)! }];
  const navigation = paddedNavigation(state, to, reach);
  const hasEnds = navigation.moveToOpen(from, END_REACH) && navigation.moveToOpen(to, END_REACH);
  return hasEnds && navigation.reroute(route, from, to);
}
