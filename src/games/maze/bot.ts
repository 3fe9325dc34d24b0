import { IDLE, pointAt, press } from '../../core/command';
import { createRandom, randomBetween, randomItem, type Random } from '../../core/random';
import type { Player } from '../../core/rules';
import type { Point, Route } from '../../navigation';
import { stickValue } from './commands';
import { ballAt, collectingPoint, connected, distance, followRoute, meets, routeEnd, setRoute } from './geometry';
import { PLAYER_SPEED } from './player';
import { navigationOf, TELEPORTER_RADIUS, type State } from './state';

const THINK_TICKS = 5;
const READY_TICKS = 50;
const BONUSES_WEIGHED = 6;
const ESCAPES_WEIGHED = 12;
const ESCAPE_REACH = 6;
/** In units of detour: what fleeing costs, and what each unit of an enemy's lead on the way does. */
const ESCAPE_COST = 22;
const DANGER_COST = 14;
const LOOK_AHEAD = 5;
const LOOK_STEP = 0.5;
const BERTH = 1.1;
const BOMB_REACH = 1.6;
/** The goal that it already has counts as this much nearer, so that it does not dither between two. */
const LOYALTY = 1.5;
/** Less than its loyalty: it breaks ties between bonuses, so that each seed takes its own way. */
const WHIM = 0.8;
// Like a thumb, it has 48 ways to lean and holds one until it is 7° off, which keeps its replay small.
const LEAN_STEPS = 6;
const STEADY = 0.9925;

interface Mind {
  random: Random;
  goal: Point | null;
  corners: Point[];
  /** The teleporter that it has chosen, once nothing is left to collect on this side. */
  pad: Point | null;
}

/** How far the enemies could get in the way of the first stretch of a route. */
function danger({ level, player, enemies }: State, route: Route): number {
  const walker = ballAt(player);
  setRoute(walker, route.corners);
  let sum = 0;
  for (let rolled = LOOK_STEP; rolled <= LOOK_AHEAD && walker.route.length > 0; rolled += LOOK_STEP) {
    followRoute(walker, LOOK_STEP);
    const ticks = rolled / PLAYER_SPEED;
    for (const enemy of enemies) {
      if (ticks + 10 < Math.max(player.safeTicks, enemy.restTicks)) continue;
      const lead = BERTH + enemy.speed * ticks - distance(enemy, walker);
      if (lead > 0) sum += (meets(level, enemy, walker, Infinity) ? lead : Math.max(0, lead - 1.5)) / (0.5 + rolled);
    }
  }
  return sum;
}

/** The nearest bonuses that it can roll to, or else a teleporter. */
function errands(mind: Mind, { level, player, bonuses, teleporters }: State, from: Point): Point[] {
  const goals: Point[] = [];
  const left = bonuses.filter((bonus) => !bonus.collected).sort((a, b) => distance(a, from) - distance(b, from));
  for (const bonus of left) {
    const end = collectingPoint(level, bonus);
    if (end && connected(level, from, end) && goals.push(end) === BONUSES_WEIGHED) break;
  }
  if (goals.length > 0) return goals;
  // The pad that it stands on works again only once it has rolled off.
  const pads = teleporters
    .flat()
    .filter((pad) => connected(level, from, pad) && !(player.onTeleporter && distance(pad, from) < 1));
  if (!mind.pad || !pads.includes(mind.pad)) mind.pad = pads.length > 0 ? randomItem(mind.random, pads) : null;
  return mind.pad ? [mind.pad] : [];
}

function crossesPad({ teleporters, player }: State, route: Route, goal: Point): boolean {
  const pads = teleporters.flat().filter((pad) => pad !== goal && !(player.onTeleporter && distance(pad, player) < 1));
  const walker = ballAt(player);
  setRoute(walker, pads.length > 0 ? route.corners : []);
  for (; walker.route.length > 0; followRoute(walker, LOOK_STEP)) {
    if (pads.some((pad) => distance(pad, walker) < TELEPORTER_RADIUS)) return true;
  }
  return false;
}

function think(mind: Mind, state: State): void {
  const { level, player } = state;
  const from = routeEnd(level, player) ?? player;
  const former = mind.goal;
  let leastCost = Infinity;
  let isThreatened = true;
  const weigh = (goal: Point | null, isEscape: boolean): void => {
    const route = goal && navigationOf(level).grown.route(from.x, from.y, goal.x, goal.y);
    if (!route || (isEscape && route.length < LOOK_AHEAD / 2)) return;
    const risk = DANGER_COST * danger(state, route);
    const detour = (isEscape ? ESCAPE_COST : route.length) + (crossesPad(state, route, goal) ? LOOK_AHEAD : 0);
    const liking = former && distance(former, goal) === 0 ? LOYALTY : randomBetween(mind.random, 0, WHIM);
    const cost = risk + detour - liking;
    if (cost >= leastCost) return;
    leastCost = cost;
    isThreatened = risk > DANGER_COST / 2;
    mind.goal = goal;
    mind.corners = route.corners.slice(1);
  };

  for (const goal of errands(mind, state, from)) weigh(goal, false);
  if (!isThreatened) return;
  weigh(former, true);
  for (let count = 0; count < ESCAPES_WEIGHED; count++) {
    const x = player.x + randomBetween(mind.random, -ESCAPE_REACH, ESCAPE_REACH);
    const y = player.y + randomBetween(mind.random, -ESCAPE_REACH, ESCAPE_REACH);
    weigh(routeEnd(level, { x, y }, 1), true);
  }
}

function needsBomb({ level, player, enemies, bombs, bombsLeft }: State): boolean {
  if (bombsLeft === 0 || player.safeTicks > 0 || bombs.some((bomb) => distance(bomb, player) < BOMB_REACH))
    return false;
  return enemies.some((enemy) => enemy.restTicks === 0 && meets(level, enemy, player, BOMB_REACH));
}

/** Steers by the stick to the nearest bonus that no enemy can get to first, and bombs an enemy at its heels. */
export function createBot(seed: number): Player<State> {
  const mind: Mind = { random: createRandom(seed), goal: null, corners: [], pad: null };
  const lean: Point = { x: 0, y: 0 };
  return (state) => {
    if (state.phase !== 'running') {
      mind.corners.length = 0;
      return state.phase === 'ready' && state.phaseTicks >= READY_TICKS ? press('action') : IDLE;
    }
    const { player } = state;
    if (state.tick % THINK_TICKS === 0) think(mind, state);
    while (mind.corners.length > 0 && distance(player, mind.corners[0]!) < 2 * PLAYER_SPEED) mind.corners.shift();

    const bomb = needsBomb(state) ? press('action') : IDLE;
    const next = mind.corners[0];
    if (!next) return bomb;
    const gap = distance(player, next);
    const x = (next.x - player.x) / gap;
    const y = (next.y - player.y) / gap;
    if (x * lean.x + y * lean.y < STEADY) {
      const steps = LEAN_STEPS / Math.max(Math.abs(x), Math.abs(y));
      const size = Math.sqrt(Math.round(x * steps) ** 2 + Math.round(y * steps) ** 2);
      lean.x = Math.round(x * steps) / size;
      lean.y = Math.round(y * steps) / size;
    }
    return bomb + pointAt(stickValue(lean.x, lean.y));
  };
}
