// The colours that play depends on. tests/colors.test.ts keeps them apart for colour-blind players.
import type { Habit } from './state';

export const COLORS = { paper: 0x29529e, player: 0xa9f5ff, bonus: 0xffd23a, bomb: 0xff7a1f } as const;

export const ENEMY_COLORS: Readonly<Record<Habit, number>> = { chase: 0xff3226, cutoff: 0xff3def, guard: 0x10bc74 };

/** For one pair of teleporters after another. */
export const PAIR_COLORS = [0xc7a9f4, 0x2cf19a, 0xfffff6, 0xea8aaf, 0x388bff] as const;
