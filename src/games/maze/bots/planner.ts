import { createRandom, randomBetween, randomItem, type Random } from '../../../sdk/rules';
import type { Point } from '../../../navigation';
import { ballAt, distance, meetingPlaces, rollOn, routeBetween, routeEnd, sees, setRoute } from '../geometry';
import { avoidPads } from '../pads';
import { PLAYER_SPEED } from '../player';
import { COLLECT_REACH, routerOf, type State } from '../state';

const BONUSES_WEIGHED = 6;
const ESCAPES_WEIGHED = 12;
const ESCAPE_REACH = 6;
/** In units of detour: what fleeing costs, and what each unit of an enemy's lead on the way does. */
const ESCAPE_COST = 22;
const DANGER_COST = 14;
const LOOK_AHEAD = 5;
const LOOK_STEP = 0.5;
const CLEARANCE = 1.1;
/** The stick follows a route only roughly. */
const PAD_CLEARANCE = 0.25;
/** The goal that it already has counts as this much nearer, so that it does not dither between two. */
const HYSTERESIS = 1.5;
/** Less than the hysteresis: it breaks ties between bonuses, so that each seed takes its own way. */
const JITTER = 0.8;

/** Where a route to a bonus ends, on the bonus's own side of every wall. */
function collectingPoint(state: State, bonus: Point): Point | null {
  const [place] = meetingPlaces(state.level, bonus, COLLECT_REACH);
  return place ? routeEnd(routerOf(state), place) : null;
}

/** How far the enemies could get in the way of the first stretch of a route. */
function riskOf({ level, player, enemies }: State, corners: Point[]): number {
  const walker = ballAt(player);
  setRoute(walker, corners);
  let sum = 0;
  for (let rolled = LOOK_STEP, goesOn = true; rolled <= LOOK_AHEAD && goesOn; rolled += LOOK_STEP) {
    goesOn = rollOn(walker, LOOK_STEP);
    const ticks = rolled / PLAYER_SPEED;
    for (const enemy of enemies) {
      if (ticks + 10 < Math.max(player.safeTicks, enemy.restTicks)) continue;
      const lead = CLEARANCE + enemy.speed * ticks - distance(enemy, walker);
      if (lead > 0) sum += (sees(level, enemy, walker) ? lead : Math.max(0, lead - 1.5)) / (0.5 + rolled);
    }
  }
  return DANGER_COST * sum;
}

interface Choice {
  goal: Point;
  corners: Point[];
  risk: number;
  cost: number;
}

/** Chooses where the bot rolls: to the nearest bonus that no enemy can get to first, or else away. */
export class Planner {
  private readonly random: Random;
  private goal: Point | null = null;
  /** The teleporter that it has chosen, once nothing is left to collect on this side. */
  private pad: Point | null = null;
  private levelIndex = -1;
  /** The point from which each bonus of that level is collected. */
  private ends: (Point | null)[] = [];

  constructor(seed: number) {
    this.random = createRandom(seed);
  }

  /** The corners of the best route, if there is any. */
  think(state: State): Point[] | null {
    const { player } = state;
    const router = routerOf(state);
    const from = routeEnd(router, player) ?? player;
    let best = null as Choice | null;
    const consider = (goal: Point, isEscape: boolean): Choice | null => {
      const choice = this.weigh(state, from, goal, isEscape, best?.cost ?? Infinity);
      best = choice ?? best;
      return choice;
    };

    for (const goal of this.goals(state, from)) consider(goal, false);
    if (!best || best.risk > DANGER_COST / 2) {
      if (this.goal) consider(this.goal, true);
      for (let count = 0; count < ESCAPES_WEIGHED; count++) {
        const x = player.x + randomBetween(this.random, -ESCAPE_REACH, ESCAPE_REACH);
        const y = player.y + randomBetween(this.random, -ESCAPE_REACH, ESCAPE_REACH);
        const refuge = routeEnd(router, { x, y }, 1);
        const escape = refuge && consider(refuge, true);
        // The way round a teleporter may end beside the refuge.
        if (escape) escape.goal = escape.corners.at(-1)!;
      }
    }
    this.goal = best?.goal ?? this.goal;
    return best?.corners ?? null;
  }

  /** The nearest bonuses that it can roll to, or else a teleporter. */
  private goals(state: State, from: Point): Point[] {
    const { bonuses, teleporters, player, levelIndex } = state;
    const router = routerOf(state);
    if (levelIndex !== this.levelIndex) this.ends = bonuses.map((bonus) => collectingPoint(state, bonus));
    this.levelIndex = levelIndex;
    const left = bonuses
      .map((bonus, index) => ({ end: bonus.collected ? null : this.ends[index], gap: distance(bonus, from) }))
      .filter(({ end }) => end && router.joins(from, end))
      .sort((a, b) => a.gap - b.gap);
    if (left.length > 0) return left.slice(0, BONUSES_WEIGHED).map(({ end }) => end!);

    // The pad that it stands on works again only once it has rolled off.
    const pads = teleporters
      .flat()
      .filter((pad) => router.joins(from, pad) && !(player.onTeleporter && distance(pad, from) < 1));
    if (!this.pad || !pads.includes(this.pad)) this.pad = pads.length > 0 ? randomItem(this.random, pads) : null;
    return this.pad ? [this.pad] : [];
  }

  /** Null unless there is a route that costs less than `limit`. */
  private weigh(state: State, from: Point, goal: Point, isEscape: boolean, limit: number): Choice | null {
    const direct = routeBetween(routerOf(state), from, goal);
    if (!direct || (isEscape && direct.length < LOOK_AHEAD / 2)) return null;
    const discount = this.goal && distance(this.goal, goal) === 0 ? HYSTERESIS : randomBetween(this.random, 0, JITTER);
    if ((isEscape ? ESCAPE_COST : direct.length) - discount >= limit) return null;
    const detour = avoidPads(state, direct, PAD_CLEARANCE);
    const { corners, length } = detour ?? direct;
    const risk = riskOf(state, corners);
    const cost = risk + (isEscape ? ESCAPE_COST : length) + (detour ? 0 : LOOK_AHEAD) - discount;
    return cost < limit ? { goal, corners, risk, cost } : null;
  }
}
