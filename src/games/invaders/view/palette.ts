import { Color } from 'three';
import type { Surface } from '../../../sdk';
import type { BossKind } from '../bosses';

/** For what flies. Its only shadow is the patch under it on the deck. */
export const FLYING: Surface = { shadow: false, takesShadow: false };

export const SEAT_FLAMES: readonly number[] = [0x1c8cff, 0xffa81c];

export const BOSS_LIGHTS: Readonly<Record<BossKind, number>> = { bastion: 0xff8a2a, hive: 0xa6f03c, eclipse: 0xc070ff };

/** The tint of a hull that has taken `damage`, from 0 to 1. */
export function scorched(soot: Color, damage: number): Color {
  return new Color(1, 1, 1).lerp(soot, damage);
}
