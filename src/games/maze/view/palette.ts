import { Color } from 'three';
import { COLORS, ENEMY_COLORS, PAIR_COLORS } from '../colors';
import type { Habit } from '../state';

export const WHITE = new Color(0xffffff);
export const PLAYER = new Color(COLORS.player);
export const GOLD = new Color(COLORS.bonus);
export const EMBER = new Color(COLORS.bomb);
export const EDGE = new Color(0x58b8ff);

export const HABIT_COLORS: Record<Habit, Color> = {
  chase: new Color(ENEMY_COLORS.chase),
  cutoff: new Color(ENEMY_COLORS.cutoff),
  guard: new Color(ENEMY_COLORS.guard),
};

const PAIRS = PAIR_COLORS.map((hex) => new Color(hex));

export function pairColor(pair: number): Color {
  return PAIRS[pair % PAIRS.length]!;
}
