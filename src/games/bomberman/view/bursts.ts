import type { Burst } from '../../../sdk';
import { CRATE_BLUES } from '../colors';
import { THEMES, type Theme } from '../level';
import { PALETTES } from './themes';

const FIRE = [0xfff06a, 0xffd020, 0xffa000];

export const FUSE_SPARKS: Burst = {
  count: 3,
  colors: FIRE,
  speed: 2.4,
  life: 0.35,
  size: 0.06,
  glow: 0.4,
  gravity: 5,
  push: [0, 1, 0],
};

export const BLAST_SPARKS: Burst = {
  count: 18,
  colors: FIRE,
  speed: 6,
  life: 0.6,
  size: 0.1,
  glow: 0.4,
  gravity: 7,
  drag: 3,
  push: [0, 3, 0],
  floor: 0.03,
};

export const BLAST_RING: Burst = {
  count: 1,
  colors: [0xffc070],
  speed: 0,
  life: 0.4,
  size: 3.6,
  shape: 'ring',
  glow: 0.1,
};

export const SMOKE: Burst = {
  count: 3,
  colors: [0x8a7f7c, 0xb5aaa2],
  speed: 0.9,
  life: 0.95,
  size: 0.6,
  shape: 'puff',
  push: [0, 1.7, 0],
  radius: 0.3,
};

export const CHIPS: Burst = {
  count: 16,
  colors: Object.values(CRATE_BLUES),
  speed: 4.5,
  life: 1.1,
  size: 0.16,
  shape: 'chip',
  gravity: 15,
  push: [0, 5, 0],
  radius: 0.35,
  floor: 0.04,
};

export const CRATE_CHIPS = Object.fromEntries(
  THEMES.map((theme): [Theme, Burst] => [theme, { ...CHIPS, colors: Object.values(PALETTES[theme].crate) }]),
) as Readonly<Record<Theme, Burst>>;

export const DUST: Burst = {
  count: 3,
  colors: [0xf2e2c4],
  speed: 0.6,
  life: 0.35,
  size: 0.26,
  shape: 'puff',
  push: [0, 0.4, 0],
  radius: 0.12,
};

export const OUCH: Burst = {
  count: 30,
  colors: [0xffffff, 0xffe14a, 0xff4040],
  speed: 7,
  life: 0.55,
  size: 0.13,
  glow: 0.7,
  drag: 4,
};

export const OUCH_RING: Burst = { ...BLAST_RING, colors: [0xff3030], size: 3 };

export const GLITTER: Burst = { ...OUCH, count: 22, colors: [0xffffff, 0xffe14a], speed: 4.5, push: [0, 2, 0] };

export const EXIT_RING: Burst = { ...BLAST_RING, colors: [0x3cff8c], size: 6, life: 0.8 };

export const THUD: Burst = { ...DUST, count: 8, speed: 2.4, size: 0.45, radius: 0.45 };

export const CONFETTI: Burst = {
  count: 60,
  colors: 'random',
  speed: 7,
  life: 2.3,
  size: 0.2,
  shape: 'chip',
  gravity: 7,
  push: [0, 9, 0],
  floor: 0.04,
};
