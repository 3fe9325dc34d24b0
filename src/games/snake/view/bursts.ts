import type { Burst } from '../../../sdk';
import { COATS, FROG_YELLOW, POWER_COLORS, ROYAL_FROG, type Coat } from '../colors';
import type { Hazard } from '../state';
import { PETALS } from './plant-models';

const FALLING = { shape: 'chip', gravity: 12, floor: 0.05 } as const;

const GRASS: Burst = {
  ...FALLING,
  count: 6,
  colors: [0xa6e05c, 0x3f8a2c],
  speed: 2.4,
  life: 0.45,
  size: 0.14,
  push: [0, 2.4, 0],
  radius: 0.4,
};
export const CLIPPINGS = { grass: GRASS, grit: { ...GRASS, colors: [0xffffff, 0xd8d0c0] } } as const;
export const SPRAY: Burst = {
  ...GRASS,
  count: 16,
  colors: [0x8fdcff, 0xffffff],
  life: 0.6,
  push: [0, 4, 0],
  floor: -1,
};
export const TREAT: Burst = {
  count: 20,
  colors: [FROG_YELLOW, 0xfff6c8],
  speed: 6,
  life: 0.55,
  size: 0.17,
  glow: 0.3,
  drag: 4,
  push: [0, 2, 0],
};
const fountain = (color: number): Burst => ({ ...TREAT, count: 40, colors: [color, 0xffffff], speed: 8, life: 0.8 });
export const ROYAL_TREAT = fountain(ROYAL_FROG.skin);
export const POWER_BURSTS = Object.fromEntries(
  Object.entries(POWER_COLORS).map(([power, color]) => [power, fountain(color)]),
) as Readonly<Record<keyof typeof POWER_COLORS, Burst>>;
export const RIPPLE: Burst = { count: 1, colors: [0xfff6c8], speed: 0, life: 0.45, size: 2.8, shape: 'ring' };
export const DUST: Burst = {
  count: 12,
  colors: [0xf2e9d0],
  speed: 3,
  life: 0.6,
  size: 0.6,
  shape: 'puff',
  drag: 4,
  radius: 0.3,
};
export const CONFETTI: Burst = {
  ...FALLING,
  count: 60,
  colors: [...PETALS, FROG_YELLOW],
  speed: 8,
  life: 1.8,
  size: 0.28,
  gravity: 7,
  push: [0, 8, 0],
};

export function scalesOf({ ground, light, dark, accent }: Coat): Burst {
  const colors = [ground, light, dark, accent];
  return { ...FALLING, count: 5, colors, speed: 3.5, life: 0.8, size: 0.24, push: [0, 4, 0], radius: 0.3 };
}

function debris(...colors: (string | number)[]): Burst {
  return { ...FALLING, count: 36, colors, speed: 6, life: 1.3, size: 0.22, push: [0, 4.5, 0], radius: 0.3 };
}

export const DEBRIS: Readonly<Record<Hazard, Burst>> = {
  wall: debris(0xa9604a, 0xdccdb0),
  hedge: debris(0x2a7d4c, 0x4fae55, 0x9bd86a),
  pond: { ...debris(0x8fdcff, 0xffffff), count: 70, shape: 'spark' },
  urn: debris(0xf2ead8, ...PETALS),
  itself: debris(COATS[0]!.ground, COATS[0]!.light, COATS[0]!.dark),
  rival: debris(...COATS.map(({ ground }) => ground), 0xffffff),
  headOn: debris(0xffffff, 0xffd83a),
};
