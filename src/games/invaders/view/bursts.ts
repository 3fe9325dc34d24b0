import type { Burst } from '../../../sdk';

// prettier-ignore
export const EXPLOSIONS = {
  fighter: { count: 500, colors: 'random', speed: 22, life: 1.8, size: 0.13, glow: 1.5, drag: 1.7, radius: 0.6 },
  enemy: { count: 50, colors: 'random', speed: 11, life: 0.85, size: 0.14, glow: 1.3, drag: 3, radius: 0.4 },
  turret: { count: 150, colors: 'random', speed: 15, life: 1.2, size: 0.14, glow: 1.3, drag: 2.4, radius: 0.8 },
  boss: { count: 900, colors: 'random', speed: 30, life: 2, size: 0.16, glow: 1.3, drag: 1.6, radius: 2.2 },
} as const satisfies Record<string, Burst>;

const FIRE = [0xff7a1c, 0xffb040, 0xff4a1c];

/** Everything else, which is not counted as an explosion. */
// prettier-ignore
export const EFFECTS = {
  muzzle: { count: 5, colors: [0x7fe6ff], speed: 5, life: 0.14, size: 0.2, glow: 0.8, push: [0, 0, -7] },
  impact: { count: 12, colors: [0xffe9a8, 0x9fefff], speed: 10, life: 0.3, size: 0.15, glow: 0.8, push: [0, 1, 3] },
  fireball: { count: 5, colors: FIRE, speed: 3, life: 0.28, size: 1.1, shape: 'puff', glow: 0.2, radius: 0.5 },
  greatFireball: { count: 14, colors: FIRE, speed: 5, life: 0.5, size: 1.9, shape: 'puff', glow: 0.15, radius: 0.9 },
  wreckage: { count: 10, colors: [0x8a93ab, 0x4a536b], speed: 7, life: 0.9, size: 0.26, shape: 'chip', radius: 0.5 },
  shockWave: { count: 1, colors: [0x60301c], speed: 0, life: 0.32, size: 3.6, shape: 'ring', glow: 0.05 },
  greatShockWave: { count: 1, colors: [0x14344c], speed: 0, life: 0.6, size: 12, shape: 'ring', glow: 0.05 },
  warp: { count: 1, colors: [0x1c6a88], speed: 0, life: 0.5, size: 5, shape: 'ring', glow: 0.1 },
  shards: { count: 9, colors: [0x4ff0d8, 0x159a9c], speed: 5.5, life: 0.55, size: 0.2, shape: 'chip', glow: 0.1 },
  release: { count: 2, colors: [0xff4020], speed: 0.5, life: 0.22, size: 0.8, shape: 'puff', glow: 0.4 },
  smoke: { count: 1, colors: [0x77707c, 0x55505c], speed: 0.5, life: 0.8, size: 0.5, shape: 'puff', push: [0, 1.8, 0] },
  embers: { count: 2, colors: FIRE, speed: 2.4, life: 0.45, size: 0.13, glow: 0.8, push: [0, 2, 0], radius: 0.2 },
  hulk: { count: 16, colors: [0x8a93ab, 0x4a536b, 0xffc04a], speed: 13, life: 1.6, size: 0.6, shape: 'chip', radius: 1.2 },
  glitter: { count: 36, colors: [0xffe08a], speed: 9, life: 0.6, size: 0.16, glow: 0.9, push: [0, 3, 0], radius: 0.6 },
  ricochet: { count: 6, colors: [0x58c8ff], speed: 7, life: 0.25, size: 0.16, glow: 0.7, push: [0, 1, 6] },
} as const satisfies Record<string, Burst>;
