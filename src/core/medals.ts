import { TICKS_PER_SECOND, type Status } from './rules';
import { text, type Text } from './text';

/** A medal's rank is its place here, from 1. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;

/** What a medal asks for, beyond clearing the level and what the medals below it ask. */
export interface MedalGoal {
  /** The easiest that counts. The `difficulty` option lists its values from the easiest. */
  difficulty?: string;
  /** No mistake is allowed. */
  isFlawless?: boolean;
  /** The most that the level may take. */
  seconds?: number;
}

export type MedalGoals = readonly [bronze: MedalGoal, silver: MedalGoal, gold: MedalGoal];

/** A mode's medals. A level is cleared when the mode's `levelOf` goes past it, or when the game is won on it. */
export interface Medals<State = unknown, Event = unknown> {
  /** By level, from the first. Levels past its end have no medals. */
  goals: readonly MedalGoals[];
  isMistake(event: Event): boolean;
  /** How a goal says that there must be none, such as "no life lost". */
  flawless: Text;
  /** Whether the level's clock stands, as during a countdown. */
  isWaiting?(state: State): boolean;
  /** Where it is not "Level 3". */
  name?(level: number): Text;
  /** Shown after the name in the level picker. */
  title?(level: number): Text | null;
  /** Every level is open from the start. */
  isAnyOrder?: boolean;
}

/** How a level was cleared. */
export interface Clearing {
  difficulty: string;
  ticks: number;
  mistakes: number;
}

export const NO_LIFE_LOST = text('no life lost', 'sans perdre de vie');

/** Bronze for clearing, silver for doing so without a mistake, and gold for doing that within each level's seconds. */
export function timedGoals(seconds: readonly number[], difficulty?: string): MedalGoals[] {
  return seconds.map((each) => [{}, { difficulty, isFlawless: true }, { seconds: each }]);
}

/** From 0, for no medal, to 3. `difficulties` are the game's, from the easiest. */
export function rankOf(goals: MedalGoals, clearing: Clearing, difficulties: readonly string[]): number {
  const missed = goals.findIndex(
    ({ difficulty, isFlawless, seconds = Infinity }) =>
      (difficulty && difficulties.indexOf(clearing.difficulty) < difficulties.indexOf(difficulty)) ||
      (isFlawless && clearing.mistakes > 0) ||
      clearing.ticks > seconds * TICKS_PER_SECOND,
  );
  return missed === -1 ? goals.length : missed;
}

interface Course<State, Event> {
  medals?: Medals<State, Event>;
  levelOf?(state: State): number;
}

/** Counts the time and the mistakes of each level of a run. It only watches, so the rules know nothing of medals. */
export class LevelWatch<State = unknown, Event = unknown> {
  /** The level in play. */
  level: number;
  private readonly mode: Course<State, Event>;
  private readonly difficulty: string;
  private ticks = 0;
  private mistakes = 0;
  private isDone = false;

  constructor(mode: Course<State, Event>, { level, difficulty }: { level: number; difficulty: string }) {
    this.mode = mode;
    this.level = level;
    this.difficulty = difficulty;
  }

  /** Call after each tick. Returns the level that the tick cleared, if any. */
  follow(state: State, { outcome }: Status, events: readonly Event[]): (Clearing & { level: number }) | null {
    const { mode, level, difficulty } = this;
    const { medals } = mode;
    if (!medals || this.isDone) return null;
    if (!medals.isWaiting?.(state)) this.ticks++;
    for (const event of events) if (medals.isMistake(event)) this.mistakes++;
    const reached = mode.levelOf?.(state) ?? level;
    // A win that is undone and played again clears nothing new.
    this.isDone = outcome === 'won';
    if (reached <= level && !(this.isDone && reached === level)) return null;
    const cleared = { level, difficulty, ticks: this.ticks, mistakes: this.mistakes };
    [this.level, this.ticks, this.mistakes] = [Math.max(reached, level + 1), 0, 0];
    return cleared;
  }
}
