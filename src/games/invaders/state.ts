import type { Random } from '../../core/random';
import type { Outcome } from '../../core/rules';
import { PIECE_BOX, type EnemyKind } from './field';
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
}

export interface Enemy extends Mover {
  kind: EnemyKind;
  row: number;
  column: number;
  /** 0 once destroyed. A wreck keeps its place in the list. */
  health: number;
  fullHealth: number;
}

/** A bolt or a bomb. Its position is its leading tip. */
export interface Missile extends Mover {
  velocity: number;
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
}

export type Phase = 'arriving' | 'fighting' | 'cleared';

export interface State {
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
  fighter: Fighter;
  formation: Formation;
  enemies: Enemy[];
  bolts: Missile[];
  bombs: Missile[];
  pieces: Piece[];
}

export type Event =
  | { type: 'fired' | 'fighterHit' | 'fighterExploded' | 'respawned'; x: number }
  | { type: 'enemyHit' | 'enemyExploded' | 'bombDropped'; enemy: number }
  | { type: 'pieceBroken'; piece: number }
  | { type: 'descended' | 'overrun' | 'waveStarted' }
  | { type: 'waveCleared'; bonus: number };

export type Emit = (event: Event) => void;

export function createMover(x: number, z: number): Mover {
  return { x, z, lastX: x, lastZ: z };
}

/** Whether a shield stands between a point and the fighter's row. */
export function isShielded({ pieces }: State, x: number, fromZ: number): boolean {
  for (const piece of pieces) {
    if (piece.intact && piece.z > fromZ && Math.abs(piece.x - x) <= PIECE_BOX.halfWidth) return true;
  }
  return false;
}

export function countEnemies(state: State): number {
  let count = 0;
  for (const enemy of state.enemies) if (enemy.health > 0) count++;
  return count;
}
