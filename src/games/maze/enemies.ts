import type { Point } from '../../navigation';
import { distance, followRoute, jump, routeBetween, routeEnd, sees, setRoute } from './geometry';
import { GUARD_RANGE, REST_TICKS, routerOf, type Emit, type Enemy, type State } from './state';

/** The `Route.work` that all enemies together may spend in an average tick. Work, unlike time, replays exactly. */
const WORK_PER_TICK = 1000;
/** What a plan costs besides its search. */
const WORK_PER_PLAN = 20;
/** Enemies this near may run up a debt, so that one long search from afar never leaves them blind. */
const NEAR = 12;
export const NEAR_WORK_ALLOWANCE = 100 * WORK_PER_TICK;
/** A route goes stale sooner the shorter it is. */
const LEAST_PLAN_TICKS = 4;
const PLAN_TICKS_PER_UNIT = 1;
const IDLE_PLAN_TICKS = 20;

/** How far ahead of the player a cutter aims, in ticks of the player's motion. */
const LEAD_TICKS = 45;
const LEAD_STEPS = 3;
/** A guard gives up a little further out than it takes notice, so that it does not dither at the edge. */
const GIVE_UP_RANGE = GUARD_RANGE + 1;
/** The enemies hold still this long at the start of a level. */
export const HEAD_START_TICKS = 45;
/** A resting enemy does not wake under the player. */
const WAKING_ROOM = 1.5;

export function sendHome(enemy: Enemy): void {
  jump(enemy, enemy.start);
  enemy.restTicks = REST_TICKS;
  enemy.hunting = enemy.habit !== 'guard';
  enemy.close = false;
  enemy.planTick = 0;
}

/** Where the player is heading, unless the enemy is already there or in the way. */
function pointAhead(state: State, enemy: Enemy): Point {
  const { level, player } = state;
  for (let step = LEAD_STEPS; step > 0; step--) {
    const ticks = (LEAD_TICKS * step) / LEAD_STEPS;
    const ahead = { x: player.x + player.velocityX * ticks, y: player.y + player.velocityY * ticks };
    const lead = distance(player, ahead);
    if (lead > distance(player, enemy) - 1) continue;
    if (routerOf(state).joins(ahead, ahead) && sees(level, player, ahead)) return ahead;
  }
  return player;
}

function keepWatch({ level, player }: State, enemy: Enemy, index: number, emit: Emit): void {
  const wasHunting = enemy.hunting;
  enemy.hunting = wasHunting
    ? distance(player, enemy.start) < GIVE_UP_RANGE
    : distance(player, enemy.start) < GUARD_RANGE && sees(level, player, enemy);
  if (enemy.hunting === wasHunting) return;
  enemy.planTick = 0;
  if (enemy.hunting) emit({ type: 'alerted', enemy: index });
}

/** Gives the enemy its shortest route to the player, or home if there is none, and returns the work that took. */
function plan(state: State, enemy: Enemy): number {
  const { player } = state;
  const router = routerOf(state);
  const from = routeEnd(router, enemy);
  const target = enemy.hunting ? routeEnd(router, enemy.habit === 'cutoff' ? pointAhead(state, enemy) : player) : null;
  const chase = routeBetween(router, from, target);
  const route = chase ?? routeBetween(router, from, routeEnd(router, enemy.start));
  setRoute(enemy, route?.corners ?? []);
  const wait = chase ? LEAST_PLAN_TICKS + chase.length * PLAN_TICKS_PER_UNIT : IDLE_PLAN_TICKS;
  enemy.planTick = state.tick + Math.floor(wait);
  return WORK_PER_PLAN + (route?.work ?? 0);
}

function wantsPlan(enemy: Enemy, tick: number): boolean {
  if (enemy.restTicks > 0 || enemy.planTick > tick) return false;
  return enemy.hunting || enemy.planTick === 0;
}

/** Nearest first. An enemy with no route at all comes before the far ones that still have one to follow. */
function nextToPlan({ enemies, player, tick, planCredit }: State): Enemy | null {
  let next: Enemy | null = null;
  let bestRank = Infinity;
  for (const enemy of enemies) {
    if (!wantsPlan(enemy, tick)) continue;
    const gap = distance(enemy, player);
    if (planCredit <= (gap < NEAR ? -NEAR_WORK_ALLOWANCE : 0)) continue;
    const rank = gap < NEAR ? gap : enemy.route.length === 0 ? NEAR + 1 - 1 / gap : gap + 1;
    if (rank < bestRank) {
      next = enemy;
      bestRank = rank;
    }
  }
  return next;
}

export function moveEnemies(state: State, emit: Emit): void {
  const { enemies, player } = state;
  enemies.forEach((enemy, index) => {
    if (enemy.restTicks > 1 || (enemy.restTicks === 1 && distance(enemy, player) > WAKING_ROOM)) enemy.restTicks--;
    if (enemy.habit === 'guard' && enemy.restTicks === 0) keepWatch(state, enemy, index, emit);
  });

  state.planCredit = Math.min(WORK_PER_TICK, state.planCredit + WORK_PER_TICK);
  for (let enemy = nextToPlan(state); enemy; enemy = nextToPlan(state)) state.planCredit -= plan(state, enemy);

  if (state.phaseTicks <= HEAD_START_TICKS) return;
  for (const enemy of enemies) followRoute(enemy, enemy.speed);
}
