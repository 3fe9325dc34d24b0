import type { Difficulty } from '../state';

export interface Skill {
  /** Ticks before it notices another's bomb, or the mark of a wall. */
  reaction: number;
  /** Ticks between two looks round while it stands still. */
  glance: number;
  /** The chance that it stops for a while on a safe cell. */
  dawdle: number;
  /** The chance that it takes an opening for a bomb at a foe. */
  nerve: number;
  /** It lays a bomb only with a way out that no rival could cut, and keeps out of dead ends. */
  isWary: boolean;
  /** It plans: it looks for the cell where a bomb leaves a rival no way out, throws, and leaves ahead of the walls. */
  setsTraps: boolean;
}

/** In battle the difficulty is the bots' strength. */
export const SKILLS: Readonly<Record<Difficulty, Skill>> = {
  easy: { reaction: 102, glance: 36, dawdle: 0.3, nerve: 0.2, isWary: false, setsTraps: false },
  medium: { reaction: 55, glance: 18, dawdle: 0.12, nerve: 0.5, isWary: false, setsTraps: true },
  hard: { reaction: 0, glance: 6, dawdle: 0.03, nerve: 1, isWary: true, setsTraps: true },
};
