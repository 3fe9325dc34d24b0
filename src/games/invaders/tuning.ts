import { ROW_KINDS, type EnemyKind } from './field';

/** Speeds are in units a tick, and durations in ticks. */
export interface Tuning {
  lives: number;
  /** The bombs that make the fighter explode. */
  hull: number;
  fighterSpeed: number;
  reloadTicks: number;
  boltSpeed: number;
  bombSpeed: number;
  /** The mean wait between bombs in the first wave. */
  bombTicks: number;
  /** The speed of a whole formation in the first wave. */
  marchSpeed: number;
  /** The mean wait between dives in the first wave. */
  diveTicks: number;
  /** How long a dive or a boss's attack is shown before it starts. */
  warningTicks: number;
}

const FIGHTER = { fighterSpeed: 0.21, reloadTicks: 15, boltSpeed: 0.56 };

// prettier-ignore
export const DIFFICULTIES = {
  easy: { ...FIGHTER, lives: 4, hull: 4, bombSpeed: 0.1, bombTicks: 70, marchSpeed: 0.01, diveTicks: 480, warningTicks: 70 },
  medium: { ...FIGHTER, lives: 3, hull: 3, bombSpeed: 0.125, bombTicks: 46, marchSpeed: 0.0135, diveTicks: 360, warningTicks: 60 },
  hard: { ...FIGHTER, lives: 3, hull: 3, bombSpeed: 0.15, bombTicks: 32, marchSpeed: 0.017, diveTicks: 290, warningTicks: 52 },
  harder: { ...FIGHTER, lives: 3, hull: 2, bombSpeed: 0.175, bombTicks: 23, marchSpeed: 0.021, diveTicks: 240, warningTicks: 46 },
  suicidal: { ...FIGHTER, lives: 2, hull: 2, bombSpeed: 0.21, bombTicks: 16, marchSpeed: 0.026, diveTicks: 190, warningTicks: 40 },
} as const satisfies Record<string, Tuning>;

export type Difficulty = keyof typeof DIFFICULTIES;

export const POINTS: Readonly<Record<EnemyKind, number>> = { warden: 50, manta: 30, pincer: 20, dart: 10 };
export const WAVE_BONUS = 100;

export const RESPAWN_TICKS = 80;
export const SAFE_TICKS = 130;
export const CLEARED_TICKS = 60;
export const ARRIVAL_TICKS = 80;
export const BOSS_ARRIVAL_TICKS = 170;
export const BOSS_CLEARED_TICKS = 210;
/** Of those, how long the boss burns before it blows apart. */
export const BOSS_DYING_TICKS = 110;
/** How long a pod waits for a rescue, which is the longest that anybody sits out. */
export const POD_TICKS = 300;

/** The two back rows start a hit tougher. After that the back and the front pair take turns to gain one. */
export function hitsToDestroy(row: number, wave: number): number {
  return row < ROW_KINDS.length / 2 ? 2 + Math.floor(wave / 2) : 1 + Math.floor((wave - 1) / 2);
}

/** How much faster than the first wave a wave flies and bombs. */
export function wavePace(wave: number): number {
  return 1 + (wave - 1) * 0.09;
}
