import type { Direction, Grid } from '../../core/grid';
import type { Random } from '../../core/random';
import type { Outcome } from '../../core/rules';
import type { Level } from './level';

export const FUSE_TICKS = 150;
export const ENEMY_BEAT_TICKS = 30;
/** Longer than a tap on a key, so that one tap is one cell. */
export const STRIDE_TICKS = 10;
/** The trip back to the start after being caught. */
export const DAZE_TICKS = 54;
/** The pause between a cleared level and the next. */
export const INTERLUDE_TICKS = 150;

/** A difficulty never touches the fuse, the reach or the enemies. */
export const DIFFICULTIES = {
  easy: { lives: 5, safeTicks: 240 },
  medium: { lives: 3, safeTicks: 150 },
  hard: { lives: 2, safeTicks: 60 },
} as const;
export type Difficulty = keyof typeof DIFFICULTIES;

export interface Walker {
  /** Changes as a step begins; the view catches up from `from`. */
  cell: number;
  from: number;
}

export interface Hero extends Walker {
  facing: Direction;
  /** What is left of the current step, from `STRIDE_TICKS` down to 0. */
  stride: number;
  /** Presses that wait for the step to end, oldest first. */
  waiting: (Direction | 'bomb')[];
  /** The direction keys that are down, latest last. */
  held: Direction[];
  dazedTicks: number;
  safeTicks: number;
}

export interface Enemy extends Walker {
  /** Where it will try to go on the next beat. Drawn a beat ahead, so that its eyes can give it away. */
  heading: Direction;
}

export interface Bomb {
  cell: number;
  fuse: number;
  /** False for a bomb that the level file lit. */
  laid: boolean;
}

/** Everything that a new level replaces. */
export interface Arena {
  grid: Grid;
  /** Ticks played on this level. */
  clock: number;
  hero: Hero;
  enemies: Enemy[];
  bombs: Bomb[];
  cratesAtStart: number;
  cratesLeft: number;
  timesCaught: number;
  /** Multiplies the points of the player's next blast. */
  combo: number;
  /** Ticks left to lay the next bomb and keep the combo. */
  comboTicks: number;
}

export interface State extends Arena {
  levels: readonly Level[];
  /** From 1. */
  level: number;
  difficulty: Difficulty;
  random: Random;
  lives: number;
  score: number;
  outcome: Outcome;
  /** Counts down to the next level; 0 during play. */
  interlude: number;
}

export type Event =
  | { type: 'stepped'; cell: number }
  | { type: 'bumped'; direction: Direction }
  | { type: 'bombLaid'; cell: number }
  | { type: 'bombRefused' }
  | { type: 'blast'; cell: number; flames: number[]; crates: number[]; points: number; combo: number }
  | { type: 'comboLost' }
  | { type: 'enemiesStepped' }
  | { type: 'caught'; cell: number; enemy: number }
  | { type: 'levelCleared'; bonus: number; flawless: boolean }
  | { type: 'levelStarted' };

export type Emit = (event: Event) => void;
