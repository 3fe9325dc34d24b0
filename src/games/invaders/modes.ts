/** What sets one mode apart from another. Every mode runs the same steps. */
export interface Mode {
  fighters: number;
  /** The bonus ship, power-ups, divers and bosses. */
  hasExtras: boolean;
  /** The share of classic's growth, from wave to wave, in the formation's speed and armour. */
  marchGrowth: number;
  /** The same, in the rate of its bombs and dives. */
  attackGrowth: number;
  /** These multiply the difficulty's speed of march, its rate of attacks, and a boss's health. */
  march: number;
  attacks: number;
  armour: number;
  /** How long a hit leaves a fighter safe, so that one volley cannot take a whole hull. */
  graceTicks: number;
}

const EXTRAS = { hasExtras: true, marchGrowth: 0.15, attackGrowth: 0.9, graceTicks: 36 };

export const MODES = {
  classic: {
    fighters: 1,
    hasExtras: false,
    marchGrowth: 1,
    attackGrowth: 1,
    march: 1,
    attacks: 1,
    armour: 1,
    graceTicks: 0,
  },
  arcade: { ...EXTRAS, fighters: 1, march: 1, attacks: 1.15, armour: 1 },
  coop: { ...EXTRAS, fighters: 2, march: 1.45, attacks: 1.9, armour: 1.6 },
} as const satisfies Record<string, Mode>;

export type ModeId = keyof typeof MODES;

/** Waves never end; this is only the latest one that a game may start on. */
export const LAST_STARTING_WAVE = 20;
const BOSS_EVERY = 5;

/** The classic wave that a wave is as hard as. Past the starting waves all modes grow alike, so that every game ends. */
export function waveRank(growth: number, wave: number): number {
  return 1 + (Math.min(wave, LAST_STARTING_WAVE) - 1) * growth + Math.max(0, wave - LAST_STARTING_WAVE);
}

/** 1 for the first boss, 2 for the second, and 0 in a wave without one. */
export function bossNumber({ hasExtras }: Mode, wave: number): number {
  return hasExtras && wave % BOSS_EVERY === 0 ? wave / BOSS_EVERY : 0;
}
