import { cellAt, spotOf, tagOf, type GridPage, type GridSketch, type Line } from '../../../sdk';
import { ENEMY_KINDS, POWERS, THEMES, type EnemyKind, type Power, type Theme } from '../level';

export type Kind = 'exit' | EnemyKind | Power;
export type ItemTag = 'exit' | 'enemy' | 'powerup';

/** What a tagged line puts on a cell. */
export interface Item {
  tag: ItemTag;
  kind: Kind;
  cell: number;
  line: Line;
}

export interface ArenaSketch extends GridSketch {
  items: Item[];
  theme: Theme | undefined;
}

export const KINDS: Readonly<Record<ItemTag, readonly Kind[]>> = {
  exit: ['exit'],
  enemy: ENEMY_KINDS,
  powerup: POWERS,
};
export const ITEM_TAGS = Object.keys(KINDS) as ItemTag[];

export function readArena({ sketch }: GridPage): ArenaSketch {
  const items = sketch.tags.flatMap((line): Item[] => {
    const tag = ITEM_TAGS.find((known) => known === tagOf(line));
    const spot = spotOf(line);
    const cell = spot && cellAt(sketch, spot);
    if (!tag || cell === undefined) return [];
    const kind = KINDS[tag].find((known) => known === line.words[3]?.toLowerCase()) ?? KINDS[tag][0]!;
    return [{ tag, kind, cell, line }];
  });
  const word = sketch.tags.find((line) => tagOf(line) === 'theme')?.words[1]?.toLowerCase();
  return { ...sketch, items, theme: THEMES.find((theme) => theme === word) };
}
