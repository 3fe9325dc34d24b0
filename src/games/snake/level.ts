import {
  cellX,
  cellY,
  neighbour,
  opposite,
  OUTSIDE,
  parseGridFile,
  printGrid,
  refuse,
  text,
  turned,
  upgradeGrid,
  type Direction,
  type Grid,
  type LevelFormat,
  type Parsed,
} from '../../sdk/rules';

export const LAWN = 0;
export const HEDGE = 1;
const START = 2;
export const POND = 3;
export const URN = 4;

const LEGEND = [
  text('lawn', 'pelouse'),
  text('hedge', 'haie'),
  text('start', 'départ'),
  text('pond', 'bassin'),
  text('urn', 'vasque'),
];

export const START_LENGTH = 4;

/** A snake as it starts. */
export interface Spawn {
  /** Head first. */
  body: number[];
  heading: Direction;
}

/** A garden. Its cells are lawn or obstacles; the start is kept apart from them. */
export interface Layout extends Grid, Spawn {
  /** Set by the options of a run, never by a file. */
  wrap?: boolean;
  /** The second snake's start, in a garden made ready for a duel. */
  rival?: Spawn;
}

export function isLawn(grid: Grid, cell: number): boolean {
  return cell !== OUTSIDE && grid.cells[cell] === LAWN;
}

/** The free cells in a straight line, counted up to `enough`. */
export function clearRun(grid: Grid, from: number, direction: Direction, enough = grid.cells.length): number {
  let run = 0;
  for (let cell = from; run < enough && isLawn(grid, (cell = neighbour(grid, cell, direction)));) run++;
  return run;
}

/** Completes a body backwards, straight where it can and bent where it must, leaving the cell `ahead` free. */
function layBody(grid: Grid, body: number[], backwards: Direction, ahead: number): number[] | null {
  if (body.length === START_LENGTH) return body;
  for (const bend of [0, 1, -1]) {
    const direction = turned(backwards, bend);
    const cell = neighbour(grid, body.at(-1)!, direction);
    if (!isLawn(grid, cell) || cell === ahead || body.includes(cell)) continue;
    const laid = layBody(grid, [...body, cell], direction, ahead);
    if (laid) return laid;
  }
  return null;
}

/** Faces the longest clear run that leaves room for the body, so that the player has the most time to react. */
function placeSnake(grid: Grid, head: number): Layout | null {
  const headings: Direction[] = [1, 3, 0, 2];
  headings.sort((a, b) => clearRun(grid, head, b) - clearRun(grid, head, a));
  for (const heading of headings) {
    const ahead = neighbour(grid, head, heading);
    const body = isLawn(grid, ahead) ? layBody(grid, [head], opposite(heading), ahead) : null;
    if (body) return { ...grid, body, heading };
  }
  return null;
}

function parse(source: string): Parsed<Layout> {
  const file = parseGridFile(source, LEGEND);
  if (!file.ok) return file;
  const { grid, rowLines } = file.level;
  const lineOf = (cell: number): number => rowLines[cellY(grid, cell)]!;
  const columnOf = (cell: number): number => cellX(grid, cell) + 1;

  const marked = grid.cells.indexOf(START);
  const second = grid.cells.indexOf(START, marked + 1);
  if (second !== -1) {
    return refuse(
      lineOf(second),
      text(
        `a second start in column ${columnOf(second)}: the first is on line ${lineOf(marked)}`,
        `un deuxième départ en colonne ${columnOf(second)} : le premier est à la ligne ${lineOf(marked)}`,
      ),
    );
  }

  const middle = Math.floor(grid.width / 2) + Math.floor(grid.height / 2) * grid.width;
  const head = marked === -1 ? middle : marked;
  if (marked !== -1) grid.cells[marked] = LAWN;
  if (!isLawn(grid, head)) {
    return refuse(
      lineOf(head),
      text(
        `the start is blocked: without a 2, the snake starts in the middle, and column ${columnOf(head)} is an obstacle`,
        `le départ est bloqué : sans 2, le serpent part du milieu, et la colonne ${columnOf(head)} est un obstacle`,
      ),
    );
  }

  const layout = placeSnake(grid, head);
  if (layout) return { ok: true, level: layout };
  return refuse(
    lineOf(head),
    text(
      `the start in column ${columnOf(head)} is walled in: it needs a free cell ahead and ${START_LENGTH - 1} behind for the body`,
      `le départ en colonne ${columnOf(head)} est emmuré : il faut une case libre devant et ${START_LENGTH - 1} derrière pour le corps`,
    ),
  );
}

function print(layout: Layout): string {
  return printGrid({ ...layout, cells: layout.cells.with(layout.body[0]!, START) });
}

export const levelFormat: LevelFormat<Layout> = { parse, print, upgrade: (source) => upgradeGrid(source, parse) };
