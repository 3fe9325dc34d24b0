import {
  excerpt,
  isDecimal,
  MAX_PROBLEMS,
  refuse,
  text,
  type Line,
  type Parsed,
  type Problem,
  type Text,
} from '../../sdk/rules';
import { wallsOfGrid, type Box, type Floor } from '../../navigation';
import { isTitle, tagOf } from './heading';
import { LIMITS, TOO_LARGE, tooMany } from './limits';
import type { Terrain } from './state';

const HEADERS = ['type', 'height', 'width', 'map'];
const OPEN_CELLS = '.GS';
const UNKNOWN_CELL = /[^.GS@OTW]/;

const isSize = (line: Line): boolean => ['size', 'player'].includes(tagOf(line)) && isDecimal(line.words[1] ?? '');

/** The index of a map's first line, below any title or tags, or -1. */
export function headerStart(lines: readonly Line[]): number {
  const isHeader = (line: Line): boolean => HEADERS.includes(tagOf(line));
  const start = lines.findIndex((line) => isHeader(line) && (tagOf(line) === 'type' || !isTitle(line, HEADERS)));
  return lines.some(isSize) ? -1 : start;
}

export function isMapFile(lines: readonly Line[]): boolean {
  return headerStart(lines) !== -1;
}

function rowFault(row: string, width: number): Text | null {
  const column = row.search(UNKNOWN_CELL);
  if (column !== -1) {
    return text(
      `unknown cell "${row[column]}" in column ${column + 1} (use . G S for open cells, @ O T for blocked ones and W for water)`,
      `case inconnue « ${row[column]} » en colonne ${column + 1} (utilisez . G S pour les cases libres, @ O T pour les obstacles et W pour l’eau)`,
    );
  }
  if (row.length === width) return null;
  return text(
    `this row has ${row.length} cells, but the width is ${width}`,
    `cette rangée a ${row.length} cases, mais la largeur est ${width}`,
  );
}

function readHeader(lines: readonly Line[]): Parsed<{ width: number; height: number; rows: Line[] }> {
  const size = { width: 0, height: 0 };
  for (const [index, line] of lines.entries()) {
    const tag = tagOf(line);
    if (tag === 'type') continue;
    if (tag === 'map' && size.width > 0 && size.height > 0) {
      return { ok: true, level: { ...size, rows: lines.slice(index + 1) } };
    }
    if (tag !== 'width' && tag !== 'height') break;
    const value = Number(line.words[1]);
    if (line.words.length !== 2 || !Number.isInteger(value) || value < 1) {
      const word = excerpt(line.words.slice(1).join(' '));
      return refuse(
        line.number,
        text(`${tag} takes a whole number from 1, not "${word}"`, `${tag} attend un entier dès 1, pas « ${word} »`),
      );
    }
    if (value > LIMITS.side) return refuse(line.number, TOO_LARGE);
    size[tag] = value;
  }
  return refuse(
    lines[0]!.number,
    text(
      'a .map file starts with the lines "type octile", "height H", "width W" and "map"',
      'un fichier .map commence par les lignes « type octile », « height H », « width W » et « map »',
    ),
  );
}

/** Reads a map of the Moving AI benchmarks. */
export function readMap(lines: readonly Line[]): Parsed<Terrain> {
  const header = readHeader(lines.slice(headerStart(lines)));
  if (!header.ok) return header;
  const { width, height, rows } = header.level;
  if (rows.length !== height) {
    return refuse(
      (rows[height] ?? lines.at(-1)!).number,
      text(
        `the map has ${rows.length} rows, but its height is ${height}`,
        `la carte a ${rows.length} rangées, mais sa hauteur est ${height}`,
      ),
    );
  }

  const cells = rows.map(({ words }) => words.join('').toUpperCase());
  const problems = cells.flatMap((row, y): Problem[] => {
    const cause = rowFault(row, width);
    return cause ? [{ line: rows[y]!.number, cause }] : [];
  });
  if (problems.length > 0) return { ok: false, problems: problems.slice(0, MAX_PROBLEMS) };

  const walls = wallsOfGrid(width, height, (x, y) => !OPEN_CELLS.includes(cells[y]![x]!));
  if (walls.length > LIMITS.blocks) {
    return refuse(null, tooMany(LIMITS.blocks, text('rectangular blocks', 'blocs rectangulaires')));
  }
  const water = wallsOfGrid(width, height, (x, y) => cells[y]![x] === 'W');
  return { ok: true, level: { width, height, walls, ...(water.length > 0 && { water }) } };
}

function draw(rows: string[][], boxes: readonly Box[], cell: string): void {
  for (const { x0, y0, x1, y1 } of boxes) for (let y = y0; y < y1; y++) rows[y]!.fill(cell, x0, x1);
}

function cellsOf({ width, height, walls, water = [] }: Terrain): string[][] {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  draw(rows, walls, '@');
  draw(rows, water, 'W');
  return rows;
}

/** The floor for a route that starts on water, which stays on it. */
export function waterOf(terrain: Terrain): Floor {
  const { width, height } = terrain;
  const rows = cellsOf(terrain);
  return { width, height, walls: wallsOfGrid(width, height, (x, y) => rows[y]![x] !== 'W') };
}

export function printMap(terrain: Terrain): string {
  const rows = cellsOf(terrain).map((row) => `${row.join('')}\n`);
  return `type octile\nheight ${terrain.height}\nwidth ${terrain.width}\nmap\n${rows.join('')}`;
}
