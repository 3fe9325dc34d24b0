import type { Footprint } from './field';

export type BossKind = 'bastion' | 'hive' | 'eclipse';
export type AttackKind = 'volley' | 'fan' | 'curtain' | 'beam' | 'trident' | 'sweep' | 'swarm';

export interface AttackPlan {
  weapon: 'bombs' | 'beams' | 'drones';
  /** Where it strikes the fighters' row, counted from the fighter that it aims at. */
  marks: readonly number[];
  /** How long it fires. */
  ticks: number;
  /** For bombs: the ticks between salvos. */
  every?: number;
  /** For a beam: how far it travels along the row. */
  travel?: number;
}

export const ATTACKS: Readonly<Record<AttackKind, AttackPlan>> = {
  volley: { weapon: 'bombs', marks: [-0.9, 0.9], ticks: 36, every: 12 },
  fan: { weapon: 'bombs', marks: [-9, -4.5, 0, 4.5, 9], ticks: 32, every: 16 },
  // The one gap is between 1 and 7.
  curtain: { weapon: 'bombs', marks: [-15, -13, -11, -9, -7, -5, -3, -1, 1, 7, 9, 11, 13, 15], ticks: 20, every: 20 },
  beam: { weapon: 'beams', marks: [0], ticks: 55 },
  trident: { weapon: 'beams', marks: [-7, 0, 7], ticks: 55 },
  sweep: { weapon: 'beams', marks: [2], ticks: 80, travel: -9 },
  swarm: { weapon: 'drones', marks: [-6.5, 0, 6.5], ticks: 50 },
};

/** Each boss's round of attacks in its three phases: behind its turrets, with its core bare, and enraged. */
export const ROUNDS: Readonly<Record<BossKind, readonly (readonly AttackKind[])[]>> = {
  bastion: [
    ['volley', 'fan'],
    ['beam', 'fan', 'volley'],
    ['beam', 'curtain', 'volley', 'fan'],
  ],
  hive: [
    ['swarm', 'volley'],
    ['curtain', 'swarm', 'fan'],
    ['swarm', 'beam', 'curtain', 'volley'],
  ],
  eclipse: [
    ['trident', 'fan', 'beam'],
    ['sweep', 'curtain', 'trident'],
    ['sweep', 'fan', 'trident', 'swarm', 'curtain'],
  ],
};

export const BOSS_KINDS: readonly BossKind[] = ['bastion', 'hive', 'eclipse'];

export const BOSS_Z = -7.6;
/** Bombs and beams leave this far in front of a boss's middle. */
export const MUZZLE_Z = BOSS_Z + 2.6;
/** Bombs fan out this far and then fall straight, since a slanting one would sweep the gap beside its mark. */
export const BEND_Z = 3;
export const BEAM_HALF_WIDTH = 0.5;

export const CORE = 2;
const TURRET_BOX: Footprint = { halfWidth: 1.25, halfLength: 1.7 };

/** The left turret, the right turret and the core. */
export const SECTIONS: readonly { x: number; box: Footprint; health: number }[] = [
  { x: -4.4, box: TURRET_BOX, health: 16 },
  { x: 4.4, box: TURRET_BOX, health: 16 },
  { x: 0, box: { halfWidth: 3.15, halfLength: 2.4 }, health: 130 },
];
