import type { Random, Text } from '../../sdk/rules';
import { Navigation, RoundNavigation, type Box, type Floor, type Point } from '../../navigation';

/** Of the player and of every enemy. Under a half, so that a ball fits the one-cell doors of a `.map`. */
export const BALL_RADIUS = 0.4;
/** How near the player's centre must come to a bonus. */
export const COLLECT_REACH = 0.7;
/** How near the player's centre must come to a teleporter's. */
export const TELEPORTER_RADIUS = 0.5;
export const BOMB_RADIUS = 0.3;
/** How far from its start a guard follows the player. */
export const GUARD_RANGE = 5;

export const SAFE_TICKS = 150;
/** How long an enemy that was sent back rests on its start. */
export const REST_TICKS = 150;
/** How long the `finished` phase lasts. */
export const FINISHED_TICKS = 110;

export const HABITS = ['chase', 'cutoff', 'guard'] as const;
export type Habit = (typeof HABITS)[number];

export interface EnemyStart extends Point {
  habit: Habit;
  /** Units a second on medium. */
  speed: number;
}

/** What stands on a floor at the start. */
export interface Pieces {
  player: Point;
  enemies: EnemyStart[];
  bonuses: Point[];
  teleporters: [Point, Point][];
  bombs: number;
}

export interface Terrain extends Floor {
  /** The cells of a `.map` that are water, if it has any. They are among its walls too. */
  water?: readonly Box[];
}

/** A level as read from its file. */
export interface Level extends Terrain {
  name: Text | null;
  /** The level's new idea, in a sentence. */
  hint: Text | null;
  /** Null for a `.map`, whose pieces are placed by the run's seed. */
  pieces: Pieces | null;
}

/** Something that rolls. The view draws it between its last place and its present one; after a jump they are equal. */
export interface Ball extends Point {
  lastX: number;
  lastY: number;
  /** The corners of the way that it follows; empty for none. */
  route: Point[];
  /** The corner that it is heading for: what is left of the route is the ball, then `route[corner]` onwards. */
  corner: number;
}

export interface PlayerState extends Ball {
  /** Units a tick. */
  velocityX: number;
  velocityY: number;
  /** Ticks left in which a touch does nothing. */
  safeTicks: number;
  /** It has come out of a teleporter and has yet to roll off it. */
  onTeleporter: boolean;
}

export interface Enemy extends Ball {
  start: Point;
  habit: Habit;
  /** Units a tick. */
  speed: number;
  /** Ticks left in which it sits on its start, harmless. */
  restTicks: number;
  /** It is after the player. Only a guard ever is not. */
  hunting: boolean;
  /** The tick from which it asks for a new route. */
  planTick: number;
  /** It is close enough to the player that getting away is a near miss. */
  close: boolean;
}

export interface Bonus extends Point {
  collected: boolean;
}

export type Phase = 'ready' | 'running' | 'finished' | 'victory' | 'over';

export interface State {
  /** Of the rules. In version 1 no route takes a tight gap, and a click's goes over teleporters. */
  version: number;
  levels: readonly Level[];
  /** From 0. */
  levelIndex: number;
  /** `levels[levelIndex]`: another object means another floor. */
  level: Level;
  difficulty: string;
  random: Random;
  tick: number;
  phase: Phase;
  /** Ticks since the phase began. */
  phaseTicks: number;

  player: PlayerState;
  enemies: Enemy[];
  bonuses: Bonus[];
  bonusesLeft: number;
  teleporters: [Point, Point][];
  /** Bombs on the floor. */
  bombs: Point[];
  bombsLeft: number;

  score: number;
  lives: number;
  /** Bonuses collected in quick succession. */
  streak: number;
  /** Ticks left in which the next bonus lengthens the streak. */
  streakTicks: number;
  /** In this level. */
  nearMisses: number;
  /** No life has been lost in this level. */
  flawless: boolean;
  /** Search work that the enemies may still spend; below zero after a long search. */
  planCredit: number;
}

/** `enemy` and `bonus` are indices into the state's lists. */
export type Event =
  /** A later level has been laid out and waits. */
  | { type: 'ready' }
  | { type: 'started' }
  | { type: 'collected'; bonus: number; x: number; y: number; streak: number; points: number }
  | { type: 'streakEnded' }
  | { type: 'teleported'; from: Point; to: Point }
  | { type: 'bombLaid'; x: number; y: number }
  /** None is left, or one already lies here. */
  | { type: 'bombRefused' }
  /** An enemy ran into the bomb at (x, y), and is now on its start. */
  | { type: 'blasted'; enemy: number; x: number; y: number; points: number }
  /** An enemy touched the player from (x, y), and is now on its start. */
  | { type: 'caught'; enemy: number; x: number; y: number }
  | { type: 'nearMiss'; enemy: number; x: number; y: number; points: number }
  /** A guard has noticed the player. */
  | { type: 'alerted'; enemy: number }
  /** A click: the player sets off for (x, y), or cannot get there. */
  | { type: 'routed' | 'noRoute'; x: number; y: number }
  | { type: 'finished'; points: number; extraLife: boolean }
  | { type: 'victory' }
  | { type: 'over' };

export type Emit = (event: Event) => void;

export interface Navigations {
  /** The walls as they are, for rolling and for lines of sight. */
  readonly exact: Navigation;
  /** The walls grown by `BALL_RADIUS` with square corners, whose routes are quick. */
  readonly grown: Navigation;
  /** For all that a ball can reach. */
  readonly round: RoundNavigation;
}

/** Derived from the walls alone, and so kept out of the state, which stays plain data. */
const navigations = new WeakMap<Floor, Navigations>();

export function navigationOf(level: Floor): Navigations {
  let found = navigations.get(level);
  if (!found) {
    const exact = new Navigation(level);
    found = { exact, grown: new Navigation(level, BALL_RADIUS), round: new RoundNavigation(level, BALL_RADIUS, exact) };
    navigations.set(level, found);
  }
  return found;
}

/** Whether square corners would misjudge a gap of the level. The whole cells of a `.map` leave no such gap. */
export function hasTightGaps({ level, version }: State): boolean {
  return version > 1 && level.pieces !== null && navigationOf(level).round.hasTightGaps;
}

export type Router = Navigation | RoundNavigation;

/** Finds the routes of enemies, clicks and the bot. */
export function routerOf(state: State): Router {
  const { grown, round } = navigationOf(state.level);
  return hasTightGaps(state) ? round : grown;
}
