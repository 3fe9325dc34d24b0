import type { Outcome, Random } from '../../sdk/rules';
import type { AttackKind, BossKind } from './bosses';
import { FAR_Z, PIECE_BOX, type EnemyKind } from './field';
import type { Mode } from './modes';
import type { Tuning } from './tuning';

export interface Point {
  x: number;
  z: number;
}

/** Something that moves, with where it was a tick ago: hit tests sweep between the two, and the view blends them. */
export interface Mover extends Point {
  lastX: number;
  lastZ: number;
}

export type Weapon = 'spread' | 'rapid' | 'pierce';
export type Power = Weapon | 'guard' | 'repair';

export interface Fighter extends Mover {
  velocity: number;
  /** -1, 0 or 1: where the pilot steers. */
  heading: number;
  /** The bombs it takes to explode now; 0 from the explosion until the next fighter arrives. */
  hull: number;
  reload: number;
  /** A tap during the reload fires as soon as it can. */
  shotQueued: boolean;
  respawnTicks: number;
  safeTicks: number;
  /** Whether its pilot waits in a pod, where it exploded, for the other fighter. */
  inPod: boolean;
  /** False from a rescue until the next wave or the next fighter, so that lives still count. */
  hasPod: boolean;
  /** The ticks left of each. They combine. */
  weapons: Record<Weapon, number>;
}

/** A ship's sortie. Its own x and z are the place that the formation keeps for the ship. */
export interface Dive extends Point {
  stage: 'warning' | 'diving' | 'returning';
  /** Since the stage began. */
  ticks: number;
  fromX: number;
  fromZ: number;
  /** Where it will cross the fighters' row. */
  targetX: number;
}

export interface Enemy extends Mover {
  kind: EnemyKind;
  row: number;
  column: number;
  /** 0 once destroyed. A wreck keeps its place in the list. */
  health: number;
  fullHealth: number;
  dive: Dive | null;
}

/** A bolt or a bomb. Its position is its leading tip. */
export interface Missile extends Mover {
  velocity: number;
  /** Its speed along x. */
  drift?: number;
  /** For a boss's bomb: the ticks until it stops drifting, and falls straight like any other. */
  driftTicks?: number;
  /** For a bolt: who fired it. */
  seat?: number;
  /** For a bolt fired under a power-up, which flies over the shields: the strongest of them. */
  weapon?: Weapon | null;
  /** For a piercing bolt: one bit for each ship that it has gone through. */
  pierced?: number;
}

export interface Capsule extends Mover {
  power: Power;
  fromZ: number;
}

export interface BonusShip extends Mover {
  velocity: number;
}

export interface Attack {
  kind: AttackKind;
  /** Where it strikes the fighters' row. */
  marks: number[];
  /** How far a beam moves along the row as it fires. */
  travel: number;
  /** Below 0 during the warning. */
  ticks: number;
  warningTicks: number;
}

export interface Section extends Mover {
  health: number;
  fullHealth: number;
}

export interface Boss extends Mover {
  kind: BossKind;
  /** 1 for the first boss of a game. */
  number: number;
  velocity: number;
  heading: number;
  /** 0 behind its turrets, 1 with its core bare, 2 enraged. */
  phase: number;
  sections: Section[];
  restTicks: number;
  attacksMade: number;
  hitsTaken: number;
  attack: Attack | null;
}

export interface Piece extends Point {
  intact: boolean;
}

export interface Formation {
  /** -1 or 1, along x. */
  heading: number;
  /** The way still to go in a drop; 0 while it moves sideways. */
  dropLeft: number;
  bombTicks: number;
  diveTicks: number;
}

export type Phase = 'arriving' | 'fighting' | 'cleared';

export interface State {
  mode: Mode;
  /** How many of the last seats the computer flies. It changes their names alone. */
  bots: number;
  tuning: Tuning;
  random: Random;
  outcome: Outcome;
  /** Whether it was the formation reaching the bottom that ended the game. */
  overrun: boolean;
  score: number;
  lives: number;
  wave: number;
  phase: Phase;
  /** The ticks left in a phase other than `fighting`. */
  phaseTicks: number;
  shots: number;
  hits: number;
  kills: number;
  bossesBeaten: number;
  fighters: Fighter[];
  formation: Formation;
  enemies: Enemy[];
  bolts: Missile[];
  bombs: Missile[];
  pieces: Piece[];
  capsules: Capsule[];
  /** The power-ups still to be dealt before any comes again. */
  powersLeft: Power[];
  bonusShip: BonusShip | null;
  bonusTicks: number;
  boss: Boss | null;
}

export type Event =
  | { type: 'fired' | 'fighterHit' | 'fighterExploded' | 'respawned' | 'rescued'; x: number; seat?: number }
  | { type: 'enemyHit' | 'enemyExploded' | 'bombDropped' | 'diveWarned' | 'dived'; enemy: number }
  | { type: 'pieceBroken'; piece: number }
  | { type: 'descended' | 'overrun' | 'waveStarted' | 'bonusAppeared' | 'bossPhase' }
  | { type: 'capsuleDropped'; x: number; z: number }
  | { type: 'powerCaught' | 'powerEnded'; seat: number; power: Power }
  | { type: 'bonusShot'; x: number; points: number }
  | { type: 'bossHit' | 'bossDeflected' | 'turretExploded'; section: number; x: number }
  | { type: 'attackWarned' | 'attackFired'; attack: AttackKind }
  | { type: 'bossBeaten'; points: number }
  | { type: 'waveCleared'; bonus: number };

export type Emit = (event: Event) => void;

/** Spreading it into what moves on every tick slows the rules measurably, so those spell their fields out. */
export function createMover(x: number, z: number): Mover {
  return { x, z, lastX: x, lastZ: z };
}

export function rememberPlace(mover: Mover): void {
  mover.lastX = mover.x;
  mover.lastZ = mover.z;
}

/** Where a bomb will cross the shields and the fighters' row. */
export function landingX({ x, drift = 0, driftTicks = 0 }: Missile): number {
  return x + drift * driftTicks;
}

/** Whether a shield stands between a point and the fighter's row. */
export function isShielded({ pieces }: State, x: number, fromZ: number): boolean {
  return pieces.some((piece) => piece.intact && piece.z > fromZ && Math.abs(piece.x - x) <= PIECE_BOX.halfWidth);
}

/** How far the formation has come. Divers do not count. */
export function frontZ({ enemies }: State): number {
  return enemies.reduce((front, { health, z, dive }) => (health > 0 && !dive ? Math.max(front, z) : front), FAR_Z);
}

export function countEnemies({ enemies }: State): number {
  return enemies.reduce((count, { health }) => count + Number(health > 0), 0);
}

export function countFlying({ fighters }: State): number {
  return fighters.filter(({ hull }) => hull > 0).length;
}
