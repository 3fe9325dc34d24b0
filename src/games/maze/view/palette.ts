import { Color } from 'three';
import type { Habit } from '../state';

export const WHITE = new Color(0xffffff);
export const PLAYER = new Color(0x9ff4ff);
export const GOLD = new Color(0xffd23a);
export const EMBER = new Color(0xff7a1f);
export const EDGE = new Color(0x58b8ff);

export const HABIT_COLORS: Record<Habit, Color> = {
  chase: new Color(0xff3226),
  cutoff: new Color(0xff3ad6),
  guard: new Color(0x7dea1e),
};

const PAIR_COLORS = [0xb996ff, 0x2cf5b0, 0xfff0d0, 0xff8fb8, 0x4f8dff].map((hex) => new Color(hex));

export function pairColor(pair: number): Color {
  return PAIR_COLORS[pair % PAIR_COLORS.length]!;
}
