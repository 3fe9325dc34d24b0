import type { Direction, Grid, Outcome, Random } from '../../sdk/rules';
import type { EnemyKind, Level, Power, Theme } from './level';
import type { Mode } from './modes';

export const FUSE_TICKS = 150;
export const ENEMY_BEAT_TICKS = 30;
/** Longer than a tap on a key, so that one tap is one cell. */
export const STRIDE_TICKS = 10;
/** The trip back to the start after being caught. */
export const DAZE_TICKS = 54;
/** The pause between a cleared level and the next. */
export const INTERLUDE_TICKS = 150;

/** How long a lethal blast lingers. */
export const FLAME_TICKS = 26;
/** What a flame leaves of a fuse, so that a chain ripples along. */
export const CHAIN_TICKS = 6;
/** A cell's width, in the whole units that places between cells are counted in. */
export const CELL = 120;
/** Owns the bombs that a level file lit. It comes after the seats, so that it has a bit of its own in a blame. */
export const NOBODY = 4;
/** Set in `Arena.blame` where a crate has just broken: its remains stop other blasts while they burn. */
export const RUBBLE = 32;

/** In classic a difficulty never touches the fuse, the reach or the enemies. `enemyPace` is ticks a cell elsewhere. */
export const DIFFICULTIES = {
  easy: { lives: 5, safeTicks: 240, enemyPace: 46 },
  medium: { lives: 3, safeTicks: 150, enemyPace: 34 },
  hard: { lives: 2, safeTicks: 60, enemyPace: 24 },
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
  seat: number;
  /** From the middle of the top left cell, `CELL` to a cell. One of the two is always on the middle of a lane. */
  x: number;
  y: number;
  /** A tick ago. */
  pastX: number;
  pastY: number;
  /** A turn that was tapped ahead of its gap. It waits `turnTicks` more, and once begun goes on to `turnCell`. */
  turn: Direction | null;
  turnTicks: number;
  turnCell: number;
  /** How many of each power-up the hero has. */
  powers: Record<Power, number>;
  /** Out of this round, or out of lives. */
  isOut: boolean;
  /** Rounds won. */
  wins: number;
}

export interface Enemy extends Walker {
  /** Where it will try to go on the next beat. Drawn a beat ahead, so that its eyes can give it away. */
  heading: Direction;
  kind: EnemyKind;
  /** Where enemies glide: the ticks left of the way from `from` to `cell`, out of `pace`. */
  stride: number;
  pace: number;
  mood: 'calm' | 'hunting' | 'fleeing' | 'winded' | 'gone';
  /** Blasts dodged since it was last winded. */
  dodges: number;
}

export interface Bomb {
  cell: number;
  fuse: number;
  /** False for a bomb that the level file lit. */
  laid: boolean;
  /** A seat, or `NOBODY`. */
  owner: number;
  range: number;
  /** A bit for each seat that laid it, moved it or set it off. */
  blame: number;
  /** A bomb that was kicked or thrown is `travel` ticks short of `cell`, on its way from `from`. */
  motion: 'still' | 'sliding' | 'flying';
  heading: Direction;
  from: number;
  travel: number;
}

/** Everything that a new level replaces. */
export interface Arena {
  grid: Grid;
  /** Ticks played on this level. */
  clock: number;
  /** By seat. */
  heroes: Hero[];
  enemies: Enemy[];
  bombs: Bomb[];
  cratesAtStart: number;
  cratesLeft: number;
  timesCaught: number;
  /** Multiplies the points of the player's next blast. */
  combo: number;
  /** Ticks left to lay the next bomb and keep the combo. */
  comboTicks: number;
  /** For each cell, the `clock` until which it burns, and the blame of the bombs that burn it. */
  fire: number[];
  blame: number[];
  /** For each cell. One on a crate's cell is hidden in the crate. */
  powerUps: (Power | null)[];
  /** A cell, or `OUTSIDE` in a mode without one. */
  exit: number;
  enemiesLeft: number;
  /** The cells that walls will fall on, in order, from the `clock` of `closesAt`; and how many have fallen. */
  closing: number[];
  closesAt: number;
  closed: number;
}

export interface State extends Arena {
  levels: readonly Level[];
  /** From 1. */
  level: number;
  difficulty: Difficulty;
  random: Random;
  lives: number;
  /** What the people have earned between them. */
  score: number;
  /** By seat. */
  scores: number[];
  outcome: Outcome;
  /** Counts down to the next level; 0 during play. */
  interlude: number;
  mode: Mode;
  /** Null leaves it to each level. */
  theme: Theme | null;
  /** How many of the seats are people's. */
  players: number;
  /** From 1. */
  round: number;
  /** The seat that won the latest round, or the match once it is over; -1 for a draw. */
  winner: number;
}

export type Event =
  | { type: 'stepped'; cell: number; seat: number }
  | { type: 'bumped'; direction: Direction; seat: number }
  | { type: 'bombLaid'; cell: number; seat: number }
  | { type: 'bombRefused'; seat: number }
  | { type: 'bombMoved'; cell: number; seat: number; thrown: boolean }
  | { type: 'bombStopped'; cell: number }
  | { type: 'blast'; cell: number; flames: number[]; crates: number[]; points: number; combo: number }
  | { type: 'comboLost' }
  | { type: 'enemiesStepped' }
  /** `enemy` is -1 for a blast. */
  | { type: 'caught'; cell: number; enemy: number }
  /** `blame` is 0 for a falling wall. */
  | { type: 'knockedOut'; seat: number; cell: number; blame: number }
  | { type: 'enemyStirred'; enemy: number }
  | { type: 'enemyBlownUp'; enemy: number; points: number }
  | { type: 'poweredUp'; seat: number; cell: number; power: Power }
  | { type: 'exitOpened' }
  | { type: 'briefed' }
  | { type: 'hinted' }
  | { type: 'secondPassed' }
  | { type: 'closingSoon' }
  | { type: 'wallFell'; cell: number }
  /** `winner` is the round's, or -1. */
  | { type: 'roundOver'; winner: number }
  | { type: 'levelCleared'; bonus: number; flawless: boolean }
  | { type: 'levelStarted' };

export type Emit = (event: Event) => void;
