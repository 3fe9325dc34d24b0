import type { Look } from '../../../sdk';
import { BOARDS, type BoardColors } from '../colors';
import { THEMES, type Theme } from '../level';
import { MODES } from '../modes';
import type { State } from '../state';

/** The colours of what stands round the arena. None is red, so that the eye goes straight to the hero. */
export interface Grounds {
  table: number;
  rim: number;
  trim: number;
  wood: number;
  roof: number;
}

export interface Palette extends BoardColors {
  look: Look;
  grounds: Grounds;
}

/** A low sun, whose long shadows the sky fills with a cooler colour. */
const KEY_FROM = [-0.95, 0.9, 0.22] as const;
const RIM_FROM = [0.8, 0.5, -0.7] as const;

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  meadow: {
    look: {
      backdrop: 0x0b2a36,
      key: { color: 0xffe6bc, intensity: 3.1, from: KEY_FROM },
      rim: { color: 0x9cc8ff, intensity: 0.7, from: RIM_FROM },
      ambient: { sky: 0x8fa8ff, ground: 0x8a5a48, intensity: 0.95 },
      environment: 0.25,
    },
    grounds: {
      table: 0x487c6c,
      rim: 0xb8a480,
      trim: 0x2a7c78,
      wood: 0x8a5632,
      roof: 0x6a58b8,
    },
    ...BOARDS.meadow,
  },
  dunes: {
    look: {
      backdrop: 0x3a1c34,
      key: { color: 0xffe2bc, intensity: 3.1, from: KEY_FROM },
      rim: { color: 0xc49cff, intensity: 0.8, from: RIM_FROM },
      ambient: { sky: 0xa898ff, ground: 0x9a5a40, intensity: 0.9 },
      environment: 0.25,
    },
    grounds: {
      table: 0xb89070,
      rim: 0xc4a884,
      trim: 0x2a6cb0,
      wood: 0x70402c,
      roof: 0x1f9c9c,
    },
    ...BOARDS.dunes,
  },
  frost: {
    look: {
      backdrop: 0x101c44,
      key: { color: 0xfff0e4, intensity: 2.9, from: [0.9, 0.9, 0.25] },
      rim: { color: 0x80ffe0, intensity: 0.6, from: [-0.8, 0.5, -0.7] },
      ambient: { sky: 0x88a8ff, ground: 0x50609c, intensity: 0.9 },
      environment: 0.33,
    },
    grounds: {
      table: 0x8ca8d8,
      rim: 0xb0c0d8,
      trim: 0x3c5cb0,
      wood: 0x5c4c68,
      roof: 0x3c5cb0,
    },
    ...BOARDS.frost,
  },
  forge: {
    look: {
      backdrop: 0x1c0c14,
      key: { color: 0xffe0c4, intensity: 3, from: KEY_FROM },
      rim: { color: 0xff7030, intensity: 0.9, from: [0.8, 0.35, -0.6] },
      ambient: { sky: 0xa098f0, ground: 0xc04818, intensity: 0.85 },
      environment: 0.3,
    },
    grounds: {
      table: 0x5c4c54,
      rim: 0x5c5666,
      trim: 0xc87424,
      wood: 0x40303a,
      roof: 0xb06428,
    },
    ...BOARDS.forge,
  },
};

/** The player's choice, or else the level's own. A campaign level that names none takes its turn. */
export function themeOf({ theme, mode, levels }: State, level: number): Theme {
  if (theme || MODES[mode].goal === 'crates') return theme ?? 'meadow';
  const index = (level - 1) % levels.length;
  return levels[index]!.theme ?? THEMES[index % THEMES.length]!;
}
