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
export const CRATE_BLUES = { panel: 0x183c7c, frame: 0x2c62bc, brace: 0x3a72c4 };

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
      [0x94907c, 0x888670],
      [0x7e8f73, 0x75846b],
      [0xa2796c, 0x946c62],
      [0x80848c, 0x767c7c],
    ],
    wall: 0xd4d4d8,
    crate: CRATE_BLUES,
  },
  dunes: {
    floors: [
      [0x8f625b, 0x805751],
      [0x87635b, 0x7a5851],
    ],
    wall: 0xd8d0c0,
    crate: { panel: 0x16485c, frame: 0x20809c, brace: 0x2c8ca4 },
  },
  frost: {
    floors: [
      [0x4a82b0, 0x4074a2],
      [0x5478a8, 0x486a9a],
    ],
    wall: 0xbcd0e0,
    crate: { panel: 0x543420, frame: 0x946238, brace: 0xa07044 },
  },
  forge: {
    floors: [
      [0x5c5458, 0x524a4e],
      [0x5c4f54, 0x51464b],
    ],
    wall: 0xbcb4b8,
    crate: { panel: 0x163c50, frame: 0x1888b0, brace: 0x2c7c9c },
  },
};
