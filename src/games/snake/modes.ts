export const DIFFICULTIES = {
  easy: { ticksPerMove: 13, lives: 5 },
  medium: { ticksPerMove: 9, lives: 3 },
  hard: { ticksPerMove: 6, lives: 2 },
} as const;
export type Difficulty = keyof typeof DIFFICULTIES;

export const POWERS = ['helmet', 'magnet', 'double', 'slow', 'trim'] as const;
export type Power = (typeof POWERS)[number];

export interface Mode {
  /** The built-in gardens that it plays, as the bounds of a slice. The first of all is the open lawn. */
  gardens: readonly [from: number, to?: number];
  /** Multiplies the points that clear a garden; 0 where points clear none. */
  goalScale: number;
  /** The share by which each garden shortens the time between moves. */
  haste: number;
  /** A cleared garden gives a life, up to this many. */
  mostLives: number;
  /** 0 where there are no bonus frogs. */
  bonusPoints: number;
  powers: readonly Power[];
  isDuel: boolean;
}

const PLAIN = { goalScale: 0, haste: 0, mostLives: 0, bonusPoints: 0, powers: [], isDuel: false };

export const MODES = {
  classic: { ...PLAIN, gardens: [0, 1] },
  levels: { ...PLAIN, gardens: [1], goalScale: 1 },
  arcade: { ...PLAIN, gardens: [0], goalScale: 2.5, haste: 0.03, mostLives: 6, bonusPoints: 50, powers: POWERS },
  // The other powers would only help a snake to get through, or help both alike.
  duel: { ...PLAIN, gardens: [0, 5], bonusPoints: 30, powers: ['magnet', 'double'], isDuel: true },
} as const satisfies Record<string, Mode>;
export type ModeId = keyof typeof MODES;
