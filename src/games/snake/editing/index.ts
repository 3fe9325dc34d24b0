import {
  cellAt,
  ERASER,
  GridPage,
  locateInGrid,
  MAX_GRID_SIDE,
  printGrid,
  text,
  type Brush,
  type GridSketch,
  type LevelEditing,
} from '../../../sdk';
import { GardenPicture, START } from './picture';
import { HEDGE, LAWN, POND, URN } from '../level';

const BLANK = { width: 20, height: 14, start: 6 * 20 + 4 };
const CODES: Readonly<Record<string, number>> = { hedge: HEDGE, pond: POND, urn: URN, start: START };

const brushes: Brush[] = [
  {
    id: 'hedge',
    label: text('Hedge', 'Haie'),
    color: '#7fdc8a',
    glyph: 'M4 19v-6a3 3 0 0 1 3.5-4 4.6 4.6 0 0 1 9 0 3 3 0 0 1 3.5 4v6zM9 14v.1M14 12v.1M14.5 16v.1',
    key: 1,
    stroke: 'trail',
  },
  {
    id: 'pond',
    label: text('Pond', 'Bassin'),
    color: '#6cc6f6',
    glyph: 'M3 7q2.25-3 4.5 0T12 7t4.5 0T21 7M3 12q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0M3 17q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0',
    key: 2,
    stroke: 'trail',
  },
  {
    id: 'urn',
    label: text('Urn', 'Vasque'),
    color: '#f0dfbd',
    glyph: 'M4.5 9h15a7.5 6.5 0 0 1-15 0zM12 15.5V20M8 20h8M8 6 7 4.5M12 6V3.5M16 6l1-1.5',
    key: 3,
    stroke: 'trail',
  },
  {
    id: 'start',
    label: text('Start', 'Départ'),
    color: '#ff9a66',
    glyph: 'M4 19h11a3.25 3.25 0 0 0 0-6.5H9A3.25 3.25 0 0 1 9 6h5M14 6a3 2.5 0 1 0 0-.1',
    key: 4,
    stroke: 'drop',
    hint: text('The snake faces the longest clear run.', 'Le serpent fait face à la plus longue ligne libre.'),
  },
];

const editing: LevelEditing<GridSketch> = {
  spots: 'cells',
  blank: printGrid({
    ...BLANK,
    cells: Array.from({ length: BLANK.width * BLANK.height }, (_, cell) => (cell === BLANK.start ? START : LAWN)),
  }),
  brushes,
  eraser: ERASER,
  fields: [],
  sides: { least: 3, most: MAX_GRID_SIDE },

  read: (source) => new GridPage(source).sketch,

  paint(source, brush, spots) {
    const page = new GridPage(source);
    const { cells } = page.sketch;
    const code = CODES[brush.id] ?? LAWN;
    const codes = new Map<number, number>();
    const painted = page.cellsAt(spots);
    if (code === START && painted.length > 0) cells.forEach((old, cell) => old === START && codes.set(cell, LAWN));
    // An obstacle drawn across the start leaves it, or the snake would jump to the middle.
    for (const cell of painted) if (cells[cell] !== START || code === START || code === LAWN) codes.set(cell, code);
    page.write(codes);
    return page.toString();
  },

  resize(source, size) {
    const page = new GridPage(source);
    page.resize(size);
    return page.toString();
  },

  brushAt: (sketch, spot) => brushes.find(({ id }) => CODES[id] === sketch.cells[cellAt(sketch, spot) ?? -1])?.id,
  locate: locateInGrid,
  createPicture: (stage) => new GardenPicture(stage),
};

export default editing;
