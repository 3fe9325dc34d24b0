import type { Command } from './command';

export const TICKS_PER_SECOND = 60;
export const MAX_SEATS = 8;

export type Outcome = 'playing' | 'won' | 'lost' | 'draw';

export interface Status {
  score: number;
  lives: number;
  outcome: Outcome;
}

/** How one seat has done. */
export type Result = Pick<Status, 'score' | 'outcome'>;

export type OptionValue = string | number | boolean;

/** What the player chose before the run. The hub has checked every value against the game. */
export interface Options {
  mode: string;
  /** Empty in a game that declares none. */
  difficulty: string;
  /** The level or wave to start on, from 1. */
  level: number;
  /** People at the controls, who take the first seats. One when left out. */
  players?: number;
  /** The computer's seats after them, in a mode that has a party. None when left out. */
  bots?: number;
  /** Those that the game declares. */
  [name: string]: OptionValue | undefined;
}

/**
 * A game without a screen. State is plain data, random generator included, so `structuredClone` is a snapshot.
 * Rules use no clock, no `Math.random`, and only `+ - * /` and `sqrt`, which every engine rounds alike.
 */
export interface Rules<State, Event, Level> {
  /** Goes up whenever the same commands would give another game. */
  readonly version: number;
  /** `levels` holds the built-in levels, or the player's own file alone; it is empty for a game without any. */
  start(levels: readonly Level[], options: Options, seed: number): State;
  /** Advances `state` in place by one tick. People have the first seats, and the computer the rest. */
  step(state: State, commands: readonly Command[], emit: (event: Event) => void): void;
  status(state: State): Status;
  /** By seat, where the seats play against each other. */
  results?(state: State): Result[] | undefined;
  /** The fields of the state, such as its levels, that are never changed in place. Snapshots share them. */
  readonly shared?: readonly string[];
}

/** Fills a seat: asked for its command before each tick. It never changes the state. */
export type Player<State> = {
  // Taken from a method, so that a game of any state type still fits the registry's `Game<unknown>`.
  play(state: State): Command;
}['play'];
