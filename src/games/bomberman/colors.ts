// The colours that play depends on. tests/colors.test.ts keeps them apart for colour-blind players.
import type { Power, Theme } from './level';

/** By seat: the figures, and their lighter labels in the interface. */
export const HERO_COLORS = [0xe81c24, 0xffe22e, 0x78ffea, 0x9a49f5] as const;
export const SEAT_COLORS = ['#ff7a70', '#ffd84d', '#86f5cc', '#b892ff'] as const;

export const BREED_COLORS = { jelly: 0xa54cff, chomper: 0x58f1a6, urchin: 0xffdc1e } as const;

export const POWER_COLORS: Readonly<Record<Power, number>> = {
  bombs: 0x58c8ff,
  range: 0xc90019,
  speed: 0x7a3cf0,
  kick: 0x0f8364,
  throw: 0xf450b9,
};

export const BOMB_BLACK = 0x110e1c;
export const EXIT_GREEN = 0x3cff8c;
/** The stripes on a cell that a blast will reach, and on one that a wall will fall on. */
export const MARK_COLORS = { blast: 0xffd21e, wall: 0xff2050 } as const;
/** The tile on which the first hero starts. */
export const START_PAD = 0xe6c48c;
export const CRATE_BLUES = { panel: 0x1450c8, frame: 0x3189fa, brace: 0x62adff };

export interface BoardColors {
  /** The two shades of the chequer, for one level after another. */
  floors: readonly (readonly [number, number])[];
  /** Tints the white stone. */
  wall: number;
  crate: typeof CRATE_BLUES;
}

export const BOARDS: Readonly<Record<Theme, BoardColors>> = {
  meadow: {
    floors: [
      [0x7e8f73, 0x73846b],
      [0x7f8a94, 0x717c88],
      [0xa2796c, 0x946c62],
      [0x687f7b, 0x5c7370],
    ],
    wall: 0xffffff,
    crate: CRATE_BLUES,
  },
  dunes: {
    floors: [
      [0x8f625b, 0x805751],
      [0x87635b, 0x7a5851],
    ],
    wall: 0xffe8c0,
    crate: { panel: 0x08666e, frame: 0x13aaac, brace: 0x5cd8c8 },
  },
  frost: {
    floors: [
      [0x4a82b0, 0x4074a2],
      [0x5478a8, 0x486a9a],
    ],
    wall: 0xe0f4ff,
    crate: { panel: 0x6e3c1a, frame: 0xb8702e, brace: 0xe0a458 },
  },
  forge: {
    floors: [
      [0x585061, 0x4e4757],
      [0x5c4f54, 0x51464b],
    ],
    wall: 0xc4c0d0,
    crate: { panel: 0x14485e, frame: 0x138db2, brace: 0x70c4dc },
  },
};
