// The part of the SDK that knows no screen: all that rules, bots and level formats need.
export * from '../core/command';
export * from '../core/grid';
export { MAX_GRID_SIDE, parseGridFile, parseGridLines, printGrid, type GridFile } from '../core/grid-file';
export { isRow } from '../core/grid-rows';
export { upgradeGrid } from '../core/grid-upgrade';
export * from '../core/labels';
export {
  isDecimal,
  MAX_PROBLEMS,
  phraseOf,
  readLines,
  readTypedLines,
  refuse,
  type LevelFormat,
  type Line,
  type Parsed,
  type Problem,
} from '../core/level';
export * from '../core/match';
export { NO_LIFE_LOST, timedGoals, type MedalGoal, type MedalGoals, type Medals } from '../core/medals';
export * from '../core/random';
export * from '../core/rules';
export { Session } from '../core/session';
export * from '../core/text';
