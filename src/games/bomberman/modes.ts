export interface ModeRules {
  /** What ends a level: the last crate, the exit once the enemies are gone, or being the last one standing. */
  goal: 'crates' | 'exit' | 'survival';
  /** Figures move freely between cells, rather than a whole cell at a time. */
  glides: boolean;
  /** Blasts linger, hurt whoever stands in them and set off other bombs. */
  lethal: boolean;
  /** Bombs laid in quick succession multiply the score. */
  combos: boolean;
  /** How far a bomb reaches before any power-up. */
  range: number;
  /** The mode's share of the built-in levels. */
  firstLevel: number;
  levelCount: number;
}

export type Mode = 'campaign' | 'battle' | 'classic';

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  classic: { goal: 'crates', glides: false, lethal: false, combos: true, range: 1, firstLevel: 0, levelCount: 8 },
  campaign: { goal: 'exit', glides: true, lethal: true, combos: false, range: 2, firstLevel: 8, levelCount: 12 },
  battle: { goal: 'survival', glides: true, lethal: true, combos: false, range: 2, firstLevel: 20, levelCount: 5 },
};

export const MOST_SEATS = 4;

/** A mode's own levels out of the built-in ones. Any other list is played as it is. */
export function levelsOf<Level>(mode: Mode, levels: readonly Level[]): readonly Level[] {
  const { firstLevel, levelCount } = MODES[mode];
  const isBuiltIn = levels.length === MODES.battle.firstLevel + MODES.battle.levelCount;
  return isBuiltIn ? levels.slice(firstLevel, firstLevel + levelCount) : levels;
}
