import { cellX, cellY, type Grid, type GridSize } from '../../core/grid';
import { MAX_GRID_SIDE } from '../../core/grid-file';
import { isRow, readRows, usualLength } from '../../core/grid-rows';
import { isDecimal, WORDS, type Line, type Problem } from '../../core/level';
import type { Sketch, Spot } from './contract';
import { Page, spotOf } from './page';

/** A cell whose word is missing, or is no whole number. */
const UNREADABLE = -1;

export interface GridSketch extends Sketch, Grid {
  rows: readonly Line[];
}

const isWorded = ({ words: [word = ''] }: Line): boolean => /^\p{L}{3}/u.test(word);

function startsGrid(line: Line, next: Line | undefined): boolean {
  const { length } = line.words;
  const numbers = line.words.filter(isDecimal).length;
  return numbers === length || (!isWorded(line) && numbers * 2 > length && length * 2 > (next?.words.length ?? 0));
}

/** The parser objects to a line of words among the rows, but a brush must not write over it. */
function plainRows(lines: readonly Line[]): Line[] {
  const first = lines.findIndex((line, index) => startsGrid(line, lines[index + 1]));
  return first === -1 ? [] : lines.slice(first).filter((line) => !isWorded(line));
}

function codeOf(word = ''): number {
  return word !== '' && Number.isInteger(Number(word)) ? Math.abs(Number(word)) : UNREADABLE;
}

export function cellAt({ width, height }: GridSize, { x, y }: Spot): number | undefined {
  const isCell = Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
  return isCell ? x + y * width : undefined;
}

/** The cell that a tagged line names, or the one in the column that the problem names. */
export function locateInGrid({ rows, tags }: GridSketch, { line, cause }: Problem): Spot | undefined {
  const tagged = tags.find(({ number }) => number === line);
  if (tagged) return spotOf(tagged);
  const y = rows.findIndex(({ number }) => number === line);
  const column = /column (\d+)/.exec(cause.en)?.[1];
  return y === -1 || column === undefined ? undefined : { x: Number(column) - 1, y };
}

/** A row with so many words, each new one a 0 set apart as the others are. */
function fitted(pieces: readonly string[], width: number): string[] {
  const kept = pieces.slice(0, Math.min(2 * width, pieces.length - 1));
  const gap = pieces.length > 3 ? pieces[2]! : ' ';
  while (kept.length < 2 * width) kept.push(gap, '0');
  return [...kept, pieces.at(-1)!];
}

/** A text that holds rows of numbers, perhaps with a title and tagged lines. */
export class GridPage extends Page {
  readonly sketch: GridSketch;
  /** The lines of a grid in another form, such as an array, which an edit writes again as plain rows. */
  private readonly recast: readonly Line[] | null;

  constructor(source: string, isTagAbove: (line: Line) => boolean = () => false) {
    super(source);
    const lines = this.typedLines;
    const start = lines.findIndex(isRow);
    const isTag = (line: Line, index: number): boolean =>
      start !== -1 && index > start ? isWorded(line) : isTagAbove(line);
    const read = readRows(lines.filter((line, index) => !isTag(line, index)));
    const rows = read.recast ? read.rows : plainRows(this.lines);
    const tags = lines.filter(
      (line, index) => isTag(line, index) || (isWorded(line) && line.number > (rows[0]?.number ?? Infinity)),
    );
    this.recast = read.recast;
    const width = Math.min(usualLength(rows.map(({ words }) => words)), MAX_GRID_SIDE);
    const height = Math.min(rows.length || 1, MAX_GRID_SIDE);
    const cells: number[] = [];
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) cells.push(codeOf(rows[y]?.words[x]));
    this.sketch = { width, height, cells, rows, tags };
  }

  cellsAt(spots: readonly Spot[]): number[] {
    return [...new Set(spots.flatMap((spot) => cellAt(this.sketch, spot) ?? []))];
  }

  /** Writes new numbers, by cell. Call it once: it starts from the rows as they were typed. */
  write(codes: ReadonlyMap<number, number>): void {
    const { sketch } = this;
    const changed = new Map<Line, string[]>();
    for (const [cell, code] of codes) {
      const row = sketch.rows[cellY(sketch, cell)];
      if (!row || sketch.cells[cell] === code) continue;
      const pieces = changed.get(row) ?? fitted(this.piecesOf(row), Math.max(sketch.width, row.words.length));
      pieces[2 * cellX(sketch, cell) + 1] = String(code);
      changed.set(row, pieces);
    }
    if (changed.size > 0) this.rewrite(changed);
  }

  /** Tagged lines go with the cells that they name. */
  resize(size: GridSize, placedTags: readonly Line[] = []): void {
    const { rows } = this.sketch;
    this.rewrite(new Map(rows.map((row, y) => [row, y < size.height ? fitted(this.piecesOf(row), size.width) : []])));
    const last = rows.at(-1);
    const model = fitted(
      last ? this.piecesOf(last).with(-1, this.piecesOf(last).at(-1)!.trimEnd()) : ['', '0', ''],
      size.width,
    );
    const empty = model.map((piece, index) => (index % 2 === 1 ? '0' : piece)).join('');
    for (let y = rows.length; y < size.height; y++) this.add(empty, last);
    for (const line of placedTags) {
      const spot = spotOf(line);
      if (spot && (spot.x >= size.width || spot.y >= size.height)) this.replace(line);
    }
  }

  /** A row's gaps and words by turns. */
  private piecesOf(row: Line): string[] {
    return (this.recast ? row.words.join(' ') : row.source).split(WORDS);
  }

  /** A row that is changed to no pieces goes. */
  private rewrite(changed: ReadonlyMap<Line, readonly string[]>): void {
    const codes = new Map<number, string[]>();
    for (const row of this.recast ? this.sketch.rows : changed.keys()) {
      const code = (changed.get(row) ?? this.piecesOf(row)).join('');
      if (!codes.has(row.number)) codes.set(row.number, []);
      if (code !== '') codes.get(row.number)!.push(code);
    }
    for (const line of this.recast ?? changed.keys()) this.replace(line, ...(codes.get(line.number) ?? []));
  }
}
