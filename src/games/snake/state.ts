import type { Direction, Outcome, Random } from '../../sdk/rules';
import type { Layout } from './level';
import { MODES, type Difficulty, type Mode, type ModeId, type Power } from './modes';

export const FROG_POINTS = 10;
/** How long each pause lasts, in ticks. */
export const PAUSES = { ready: 110, crashed: 110, cleared: 90 } as const;

export type Phase = 'moving' | keyof typeof PAUSES;
export type Hazard = 'wall' | 'hedge' | 'pond' | 'urn' | 'itself' | 'rival' | 'headOn';

export interface Snake {
  /** Head first. */
  body: number[];
  /** The last cells that the tail left, latest first, for a picture that runs behind the rules. */
  wake: number[];
  heading: Direction;
  /** Cells travelled in this life. */
  moves: number;
  /** Ticks since the last move. */
  timer: number;
  crashedInto: Hazard | null;
  /** In a duel, the turns that the next moves will take. */
  turns: Direction[];
  /** Earned in this life. */
  points: number;
  hasHelmet: boolean;
  /** The ticks left of each power that wears off. */
  powers: { magnet: number; double: number; slow: number };
}

/** Something that lies on the lawn for a while. */
export interface Prize {
  cell: number;
  ticksLeft: number;
  lifetime: number;
}

export interface Gift extends Prize {
  power: Power;
}

export interface Match {
  /** The seats before this one are people's. */
  people: number;
  /** From 1. */
  round: number;
  ticksLeft: number;
  /** Rounds won, by seat. */
  wins: number[];
  /** Points over all rounds, by seat. */
  scores: number[];
  /** The seat that won the last round, or null after a draw. */
  roundWinner: number | null;
  /** The player's own level had no room for two, so the duel is on an open lawn. */
  wasMoved: boolean;
}

export interface SnakeState {
  mode: ModeId;
  difficulty: Difficulty;
  theme: string;
  layouts: Layout[];
  layoutIndex: number;
  /** How many cells the snake must cover to fill this layout. */
  lawnSize: number;
  /** The score that completes this layout, or null where play is endless. */
  goal: number | null;
  ticksPerMove: number;
  /** By seat. */
  snakes: Snake[];
  /** A cell, or `OUTSIDE` while there is no frog. */
  frog: number;
  /** Plain frogs eaten so far. */
  meals: number;
  bonusMeals: number;
  bonus: Prize | null;
  gift: Gift | null;
  /** The powers still to come before any comes again. */
  powersDue: Power[];
  match: Match | null;
  phase: Phase;
  /** Ticks spent in the current pause. */
  phaseTicks: number;
  score: number;
  lives: number;
  outcome: Outcome;
  random: Random;
}

export type SnakeEvent =
  | { type: 'moved'; turned: boolean }
  | { type: 'steered'; seat: number }
  | { type: 'ate' | 'ateBonus'; cell: number; seat: number; points: number }
  | { type: 'powered'; cell: number; seat: number; power: Power }
  | { type: 'bonusCame' | 'bonusTicked' | 'bonusLeft' | 'giftCame'; cell: number }
  | { type: 'crashed' | 'saved'; into: Hazard }
  | { type: 'cleared' }
  | { type: 'ready'; newLayout: boolean }
  | { type: 'go' };

export type Emit = (event: SnakeEvent) => void;

export function currentLayout(state: SnakeState): Layout {
  return state.layouts[state.layoutIndex]!;
}

export function modeOf(state: SnakeState): Mode {
  return MODES[state.mode];
}

/** Where a snake will be heading once its waiting turns are taken. */
export function facingOf({ turns, heading }: Snake): Direction {
  return turns.at(-1) ?? heading;
}

/** The run's score is the first seat's. */
export function addPoints(state: SnakeState, seat: number, points: number): void {
  if (seat === 0) state.score += points;
  if (state.match) state.match.scores[seat]! += points;
}

export function enterPhase(state: SnakeState, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}
