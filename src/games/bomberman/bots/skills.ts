import type { Difficulty } from '../state';

export interface Skill {
  /** Ticks before it notices another's bomb. */
  reaction: number;
  /** Ticks between two looks round while it stands still. */
  glance: number;
  /** The chance that it stops for a while on a safe cell. */
  dawdle: number;
  /** The chance that it takes an opening for a bomb at a foe. */
  nerve: number;
  /** It lays a bomb only with a way out that no rival could cut, and keeps out of dead ends. */
  isWary: boolean;
  /** It looks for the cell where a bomb leaves a rival no way out. */
  setsTraps: boolean;
}

/** In battle the difficulty is the bots' strength. */
export const SKILLS: Readonly<Record<Difficulty, Skill>> = {
  easy: { reaction: 70, glance: 30, dawdle: 0.3, nerve: 0.2, isWary: false, setsTraps: false },
  medium: { reaction: 30, glance: 14, dawdle: 0.12, nerve: 0.5, isWary: false, setsTraps: true },
  hard: { reaction: 0, glance: 4, dawdle: 0, nerve: 1, isWary: true, setsTraps: true },
};
