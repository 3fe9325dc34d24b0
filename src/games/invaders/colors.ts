// The colours that play depends on. tests/colors.test.ts keeps them apart for colour-blind players.
import type { EnemyKind } from './field';
import type { Power } from './state';

export const FIGHTER_LIGHT = 0x38d6ff;
/** By seat: the hulls' main paint, their lights and bolts, and their labels in the interface. */
export const HULL_COLORS = [0xd3dbea, 0xffc80b] as const;
export const SEAT_LIGHTS: readonly number[] = [FIGHTER_LIGHT, 0xffd24a];
export const BOLT_COLORS = [0x129cff, 0xffc80b] as const;
export const SEAT_COLORS = ['#7fdcff', '#ffd24a'];

export const ENEMY_COLORS: Readonly<Record<EnemyKind, number>> = {
  warden: 0xa582ff,
  manta: 0xf5388f,
  pincer: 0xe8812c,
  dart: 0x7dcb5d,
};

/** Red is kept for what hurts. */
export const DANGER = 0xfc2e40;
export const BOMB_RED = 0xff2d19;
/** From the cockpit, the track of a bomb that will miss. */
export const AMBER = 0xffb03c;
export const SHIELD_TEAL = 0x30d8c4;
/** The plates under it all. */
export const DECK = '#14234e';

export const POWER_COLORS: Readonly<Record<Power, number>> = {
  spread: 0xffe23c,
  rapid: 0x43fff1,
  pierce: 0xaf5dff,
  guard: 0x8099e2,
  repair: 0x1bbd4f,
};
