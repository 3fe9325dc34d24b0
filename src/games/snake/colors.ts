// The colours that play depends on. tests/colors.test.ts keeps them apart for colour-blind players.
import type { Power } from './modes';

/** A snake's colours. The horned one is banded where the other has diamonds, so that they differ without colour too. */
export interface Coat {
  ground: number;
  light: number;
  dark: number;
  accent: number;
  isHorned: boolean;
}

export interface FrogKind {
  skin: number;
  spots: number;
  isCrowned: boolean;
}

/** By seat. */
export const COATS: readonly Coat[] = [
  { ground: 0xec480c, light: 0xfff0c4, dark: 0x4a1230, accent: 0xffb52e, isHorned: false },
  { ground: 0x2e76f7, light: 0xf0faff, dark: 0x141a5c, accent: 0x6fe8ff, isHorned: true },
];
export const FROG_YELLOW = 0xfaee21;
export const DART_FROG: FrogKind = { skin: FROG_YELLOW, spots: 0x1f7dff, isCrowned: false };
export const ROYAL_FROG: FrogKind = { skin: 0xe94cb9, spots: 0xfff0fa, isCrowned: true };

/** The coats' lighter labels in the interface. */
export const SIDE_COLORS = ['#ffa06b', '#8fc4ff'] as const;

export const POWER_COLORS: Readonly<Record<Power, number>> = {
  helmet: 0x475fbc,
  magnet: 0xe01e3c,
  double: 0xe08600,
  slow: 0x813aef,
  trim: 0x11a699,
};

export interface Lawn {
  chequer: readonly [number, number];
  hedge: number;
  water: readonly [deep: number, shallow: number];
}

export const LAWNS = {
  garden: { chequer: [0x88d474, 0x6cbe5c], hedge: 0x2a7444, water: [0x1568b0, 0x3aaed0] },
  oasis: { chequer: [0xeeb684, 0xd8aa70], hedge: 0x357020, water: [0x008fa1, 0x4fd0c8] },
  winter: { chequer: [0xe1f6ff, 0xc3e2ff], hedge: 0x2a6a5c, water: [0x2a6aa8, 0x7cc0e8] },
  night: { chequer: [0x386458, 0x2c564c], hedge: 0x9cd8b4, water: [0x3c98f0, 0x62b4f8] },
} as const satisfies Record<string, Lawn>;
