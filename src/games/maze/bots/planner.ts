import { createRandom, randomBetween, randomItem, type Random } from '../../../sdk/rules';
import { emptyRoute, moveTo, type Point } from '../../../navigation';
import { ballAt, distance, findRouteEnd, meetingPlaces, rollOn, routeEnd, sees, setRoute } from '../geometry';
import { avoidPads } from '../pads';
import { PLAYER_SPEED } from '../player';
import { COLLECT_REACH, routerOf, type Ball, type Bonus, type State } from '../state';

const BONUSES_WEIGHED = 6;
const ESCAPES_WEIGHED = 12;
const ESCAPE_REACH = 6;
/** In units of detour: what fleeing costs, and what each unit of an enemy's lead on the way does. */
const ESCAPE_COST = 22;
const DANGER_COST = 14;
const LOOK_AHEAD = 5;
const LOOK_STEP = 0.5;
const BERTH = 1.1;
/** The stick follows a route only roughly. */
const PAD_BERTH = 0.25;
/** The goal that it already has counts as this much nearer, so that it does not dither between two. */
const LOYALTY = 1.5;
/** Less than its loyalty: it breaks ties between bonuses, so that each seed takes its own way. */
const WHIM = 0.8;

/** Where a route to a bonus ends, on the bonus's own side of every wall. */
function collectingPoint(state: State, bonus: Point): Point | null {
  const [place] = meetingPlaces(state.level, bonus, COLLECT_REACH);
  return place ? routeEnd(routerOf(state), place) : null;
}

/** Chooses where the bot rolls: to the nearest bonus that no enemy can get to first, or else away. */
export class Planner {
  /** To the goal. */
  route = emptyRoute();
  private trial = emptyRoute();
  private readonly random: Random;
  private goal: Point | null = null;
  private former: Point | null = null;
  private leastCost = Infinity;
  private isThreatened = true;
  /** Of the trial route. */
  private risk = 0;
  /** The teleporter that it has chosen, once nothing is left to collect on this side. */
  private pad: Point | null = null;
  /** This level's bonuses, the point from which each is collected, and its teleporters. */
  private bonuses: readonly Bonus[] = [];
  private ends: (Point | null)[] = [];
  private pads: Point[] = [];
  /** Scratch. */
  private readonly nearest = new Int32Array(BONUSES_WEIGHED + 1);
  private readonly gaps = new Float64Array(BONUSES_WEIGHED + 1);
  private readonly from: Point = { x: 0, y: 0 };
  private readonly refuge: Point = { x: 0, y: 0 };
  private readonly walker = ballAt(this.from);

  constructor(seed: number) {
    this.random = createRandom(seed);
  }

  /** Returns whether there is a new `route`. */
  think(state: State): boolean {
    if (state.bonuses !== this.bonuses) this.learnLevel(state);
    // Where there is no such point, this leaves the player's own.
    findRouteEnd(routerOf(state), state.player, this.from);
    this.former = this.goal;
    this.leastCost = Infinity;
    this.isThreatened = true;
    const count = this.findNearest(state);
    for (let place = 0; place < count; place++) this.weigh(state, this.ends[this.nearest[place]!]!, false);
    if (count === 0 && this.choosePad(state)) this.weigh(state, this.pad!, false);
    if (this.isThreatened) this.weighEscapes(state);
    return this.leastCost < Infinity;
  }

  private learnLevel(state: State): void {
    const { bonuses, teleporters } = state;
    this.bonuses = bonuses;
    this.ends = bonuses.map((bonus) => collectingPoint(state, bonus));
    this.pads = teleporters.flat();
  }

  /** Lists the nearest bonuses that it can roll to, and returns their count. */
  private findNearest(state: State): number {
    const { bonuses } = state;
    const router = routerOf(state);
    const { nearest, gaps, from, ends } = this;
    let count = 0;
    for (let index = 0; index < bonuses.length; index++) {
      const end = ends[index];
      if (!end || bonuses[index]!.collected) continue;
      const gap = distance(bonuses[index]!, from);
      if ((count === BONUSES_WEIGHED && gap >= gaps[count - 1]!) || !router.joins(from, end)) continue;
      let place = count;
      for (; place > 0 && gaps[place - 1]! > gap; place--) {
        gaps[place] = gaps[place - 1]!;
        nearest[place] = nearest[place - 1]!;
      }
      gaps[place] = gap;
      nearest[place] = index;
      count = Math.min(count + 1, BONUSES_WEIGHED);
    }
    return count;
  }

  private choosePad(state: State): boolean {
    const { player } = state;
    // The pad that it stands on works again only once it has rolled off.
    const isUsable = (pad: Point): boolean =>
      routerOf(state).joins(this.from, pad) && !(player.onTeleporter && distance(pad, this.from) < 1);
    if (this.pad && this.pads.includes(this.pad) && isUsable(this.pad)) return true;
    const usable = this.pads.filter(isUsable);
    this.pad = usable.length > 0 ? randomItem(this.random, usable) : null;
    return this.pad !== null;
  }

  private weighEscapes(state: State): void {
    const { refuge, random } = this;
    if (this.former) this.weigh(state, this.former, true);
    for (let count = 0; count < ESCAPES_WEIGHED; count++) {
      refuge.x = state.player.x + randomBetween(random, -ESCAPE_REACH, ESCAPE_REACH);
      refuge.y = state.player.y + randomBetween(random, -ESCAPE_REACH, ESCAPE_REACH);
      if (routerOf(state).moveToOpen(refuge, 1)) this.weigh(state, refuge, true);
    }
    if (this.goal !== refuge) return;
    const { x, y } = this.route.corners.at(-1)!;
    this.goal = { x, y };
  }

  private weigh(state: State, goal: Point, isEscape: boolean): void {
    const { trial, former } = this;
    if (!routerOf(state).reroute(trial, this.from, goal)) return;
    if (isEscape && trial.length < LOOK_AHEAD / 2) return;
    const liking = former && distance(former, goal) === 0 ? LOYALTY : randomBetween(this.random, 0, WHIM);
    if ((isEscape ? ESCAPE_COST : trial.length) - liking >= this.leastCost) return;
    const padCost = avoidPads(state, trial, PAD_BERTH) ? 0 : LOOK_AHEAD;
    this.rateRisk(state);
    const cost = this.risk + (isEscape ? ESCAPE_COST : trial.length) + padCost - liking;
    if (cost >= this.leastCost) return;
    this.leastCost = cost;
    this.isThreatened = this.risk > DANGER_COST / 2;
    this.goal = goal;
    this.trial = this.route;
    this.route = trial;
  }

  private setOff({ player }: State): Ball {
    moveTo(this.walker, player.x, player.y);
    setRoute(this.walker, this.trial.corners);
    return this.walker;
  }

  /** How far the enemies could get in the way of the first stretch of the trial route. */
  private rateRisk(state: State): void {
    const { level, player, enemies } = state;
    const walker = this.setOff(state);
    let sum = 0;
    for (let step = 1, goesOn = true; step * LOOK_STEP <= LOOK_AHEAD && goesOn; step++) {
      goesOn = rollOn(walker, LOOK_STEP);
      const rolled = step * LOOK_STEP;
      const ticks = rolled / PLAYER_SPEED;
      for (let index = 0; index < enemies.length; index++) {
        const enemy = enemies[index]!;
        if (ticks + 10 < Math.max(player.safeTicks, enemy.restTicks)) continue;
        const lead = BERTH + enemy.speed * ticks - distance(enemy, walker);
        if (lead > 0) sum += (sees(level, enemy, walker) ? lead : Math.max(0, lead - 1.5)) / (0.5 + rolled);
      }
    }
    this.risk = DANGER_COST * sum;
  }
}
