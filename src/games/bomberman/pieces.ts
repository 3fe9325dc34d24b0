import { text, type Grid } from '../../sdk/rules';

export const FREE = 0;
export const WALL = 1;
export const CRATE = 2;
export const BOMB = 3;

/** The top left cell, or where that is a wall, as in a level with an outer one, the first free cell. */
export function startOf({ cells }: Grid): number {
  return cells[0] === WALL ? Math.max(0, cells.indexOf(FREE)) : 0;
}

export const LEGEND = [text('free', 'libre'), text('wall', 'mur'), text('crate', 'caisse'), text('bomb', 'bombe')];

export const ENEMY_KINDS = ['wanderer', 'chaser', 'dodger'] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

export const POWERS = ['bombs', 'range', 'speed', 'kick', 'throw'] as const;
export type Power = (typeof POWERS)[number];

export const THEMES = ['meadow', 'dunes', 'frost', 'forge'] as const;
export type Theme = (typeof THEMES)[number];

export interface Placed<Kind> {
  cell: number;
  kind: Kind;
}

/** What the tagged lines say. A field is absent when the file has no such line. */
export interface Tags {
  name?: string;
  nameFr?: string;
  hint?: string;
  hintFr?: string;
  theme?: Theme;
  /** A cell. Under a crate it is hidden. */
  exit?: number;
  enemies?: Placed<EnemyKind>[];
  powerUps?: Placed<Power>[];
}

export interface Level extends Grid, Tags {}
