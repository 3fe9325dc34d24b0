import { Color } from 'three';
import type { BossKind } from '../bosses';
import { FIGHTER_LIGHT } from '../models';
import type { Power } from '../state';

export const SEAT_LIGHTS: readonly number[] = [FIGHTER_LIGHT, 0xffd24a];
export const SEAT_FLAMES: readonly number[] = [0x1c8cff, 0xffa81c];

/** Red is kept for what hurts. */
export const DANGER = 0xff3040;

export const AMBER = 0xffb040;

export const POWER_COLORS: Readonly<Record<Power, number>> = {
  spread: 0xffe23c,
  rapid: 0x3cf0e0,
  pierce: 0xc46bff,
  guard: 0x4a96ff,
  repair: 0x4cf05c,
};

export const BOSS_LIGHTS: Readonly<Record<BossKind, number>> = { bastion: 0xff8a2a, hive: 0xa6f03c, eclipse: 0xc070ff };

/** The tint of a hull that has taken `damage`, from 0 to 1. */
export function scorched(soot: Color, damage: number): Color {
  return new Color(1, 1, 1).lerp(soot, damage);
}
