import {
  cellAt,
  cellX,
  cellY,
  ERASER,
  GridPage,
  locateInGrid,
  MAX_GRID_SIDE,
  printGrid,
  tagOf,
  text,
  WORDING_FIELDS,
  type LevelEditing,
  type Text,
} from '../../../sdk';
import { BRUSHES } from './brushes';
import { ArenaPicture } from './picture';
import { ITEM_TAGS, KINDS, readArena, type ArenaSketch, type ItemTag, type Kind } from './sketch';
import { BOMB, CRATE, FREE, startOf, WALL, type Theme } from '../level';
import { isTagAbove } from '../tags';

const CODES: Readonly<Record<string, number>> = { wall: WALL, crate: CRATE, bomb: BOMB };
const SIDE = 11;

const THEME_NAMES: Record<Theme, Text> = {
  meadow: text('Meadow', 'Prairie'),
  dunes: text('Dunes', 'Dunes'),
  frost: text('Frost', 'Givre'),
  forge: text('Forge', 'Forge'),
};

/** Pillars, and the one crate without which there is nothing to clear. */
function blank(): string {
  const size = { width: SIDE, height: SIDE };
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell): number =>
    cellX(size, cell) % 2 === 1 && cellY(size, cell) % 2 === 1 ? WALL : FREE,
  );
  return printGrid({ ...size, cells: cells.with(4, CRATE) });
}

/** A crate hides an exit or a power-up; anything else takes the place of what was on the cell. */
function lay(page: GridPage, cells: readonly number[], code: number): void {
  const covered = new Set(cells.filter((cell) => cell !== startOf(page.sketch) || code === FREE));
  for (const { tag, cell, line } of readArena(page).items) {
    if (covered.has(cell) && (code !== CRATE || tag === 'enemy')) page.replace(line);
  }
  page.write(new Map([...covered].map((cell) => [cell, code])));
}

function place(page: GridPage, cell: number, tag: ItemTag, kind: Kind): void {
  const arena = readArena(page);
  if (tag === 'enemy' || arena.cells[cell] !== CRATE) page.write(new Map([[cell, FREE]]));
  const at = `${cellX(arena, cell)} ${cellY(arena, cell)}`;
  const old = arena.items.find((item) => item.cell === cell && item.tag === tag);
  if (tag === 'exit') page.set(arena.tags, tag, at);
  else if (old) page.replace(old.line, `${tag} ${at} ${kind}`);
  else page.list(arena.tags, tag, `${at} ${kind}`);
}

const editing: LevelEditing<ArenaSketch> = {
  spots: 'cells',
  blank: blank(),
  brushes: BRUSHES,
  eraser: ERASER,
  fields: [{ tag: 'theme', label: text('Theme', 'Thème'), options: THEME_NAMES }, ...WORDING_FIELDS],
  sides: { least: 2, most: MAX_GRID_SIDE },

  read: (source) => readArena(new GridPage(source, isTagAbove)),

  paint(source, { id }, spots) {
    const page = new GridPage(source, isTagAbove);
    const cells = page.cellsAt(spots);
    const tag = ITEM_TAGS.find((each) => KINDS[each].includes(id as Kind));
    const start = startOf(page.sketch);
    const last = cells.at(-1) ?? start;
    if (!tag) lay(page, cells, CODES[id] ?? FREE);
    else if (last !== start) place(page, last, tag, id as Kind);
    return page.toString();
  },

  resize(source, size) {
    const page = new GridPage(source, isTagAbove);
    page.resize(
      size,
      page.sketch.tags.filter((line) => Object.hasOwn(KINDS, tagOf(line))),
    );
    return page.toString();
  },

  brushAt(sketch, spot) {
    const cell = cellAt(sketch, spot) ?? -1;
    const item = sketch.items.find((each) => each.cell === cell);
    return item?.kind ?? Object.keys(CODES).find((id) => CODES[id] === sketch.cells[cell]);
  },

  locate: locateInGrid,
  createPicture: (stage) => new ArenaPicture(stage),
};

export default editing;
