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

const KEY_FROM = [-0.7, 1, 0.3] as const;
const RIM_FROM = [0.8, 0.5, -0.7] as const;

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  meadow: {
    look: {
      backdrop: 0x0b2a36,
      key: { color: 0xfff0d8, intensity: 2.5, from: KEY_FROM },
      rim: { color: 0x9cc8ff, intensity: 0.7, from: RIM_FROM },
      ambient: { sky: 0xcfe2ff, ground: 0x6a4a38, intensity: 0.45 },
      environment: 0.35,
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
      key: { color: 0xffe2bc, intensity: 2.6, from: [-0.8, 0.95, 0.4] },
      rim: { color: 0xc49cff, intensity: 0.8, from: RIM_FROM },
      ambient: { sky: 0xd8d0ff, ground: 0x7a4a38, intensity: 0.45 },
      environment: 0.35,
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
      key: { color: 0xf0f4ff, intensity: 2.4, from: [0.5, 1, 0.5] },
      rim: { color: 0x80ffe0, intensity: 0.6, from: [-0.8, 0.5, -0.7] },
      ambient: { sky: 0xb8d0ff, ground: 0x40507c, intensity: 0.5 },
      environment: 0.45,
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
      key: { color: 0xffe8d4, intensity: 2.5, from: KEY_FROM },
      rim: { color: 0xff7030, intensity: 0.9, from: [0.8, 0.35, -0.6] },
      ambient: { sky: 0xc0c0f0, ground: 0xa03c18, intensity: 0.5 },
      environment: 0.4,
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
