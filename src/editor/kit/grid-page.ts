import { cellX, cellY, type Grid, type GridSize } from '../../core/grid';
import { MAX_GRID_SIDE } from '../../core/grid-file';
import { isDecimal, type Line, type Problem } from '../../core/level';
import type { Sketch, Spot } from '../../games/drafting';
import { Page, spotOf } from './page';

/** A cell whose word is missing, or is no whole number. */
const UNREADABLE = -1;

/** Splits a line into gaps and words by turns, as `readLines` tells them apart. */
const WORDS = /([^\s,;|"`]+)/;

export interface GridSketch extends Sketch, Grid {
  rows: readonly Line[];
}

const isTagged = ({ words }: Line): boolean => /^\p{L}{3}/u.test(words[0]!);

function startsGrid(line: Line, next: Line | undefined): boolean {
  const { length } = line.words;
  const numbers = line.words.filter(isDecimal).length;
  return numbers === length || (!isTagged(line) && numbers * 2 > length && length * 2 > (next?.words.length ?? 0));
}

function commonWidth(rows: readonly Line[]): number {
  const counts = new Map<number, number>();
  for (const { words } of rows) counts.set(words.length, (counts.get(words.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 1;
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

/** A text that holds rows of numbers, perhaps with a title above them and tagged lines below. */
export class GridPage extends Page {
  readonly sketch: GridSketch;

  constructor(source: string) {
    super(source);
    const first = this.lines.findIndex((line, index, lines) => startsGrid(line, lines[index + 1]));
    const body = first === -1 ? [] : this.lines.slice(first);
    const rows = body.filter((line) => !isTagged(line));
    const width = Math.min(commonWidth(rows), MAX_GRID_SIDE);
    const height = Math.min(rows.length || 1, MAX_GRID_SIDE);
    const cells: number[] = [];
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) cells.push(codeOf(rows[y]?.words[x]));
    this.sketch = { width, height, cells, rows, tags: body.filter(isTagged) };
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
      const pieces = changed.get(row) ?? fitted(row.source.split(WORDS), Math.max(sketch.width, row.words.length));
      pieces[2 * cellX(sketch, cell) + 1] = String(code);
      changed.set(row, pieces);
    }
    for (const [row, pieces] of changed) this.replace(row, pieces.join(''));
  }

  /** Tagged lines go with the cells that they name. */
  resize(size: GridSize, placedTags: readonly Line[] = []): void {
    const { rows } = this.sketch;
    rows.forEach((row, y) => {
      if (y >= size.height) this.replace(row);
      else this.replace(row, fitted(row.source.split(WORDS), size.width).join(''));
    });
    const model = fitted((rows.at(-1)?.source.trimEnd() ?? '0').split(WORDS), size.width);
    const empty = model.map((piece, index) => (index % 2 === 1 ? '0' : piece)).join('');
    for (let y = rows.length; y < size.height; y++) this.add(empty, rows.at(-1));
    for (const line of placedTags) {
      const spot = spotOf(line);
      if (spot && (spot.x >= size.width || spot.y >= size.height)) this.replace(line);
    }
  }
}
