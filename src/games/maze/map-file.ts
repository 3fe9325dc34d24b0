import { MAX_PROBLEMS, refuse, type Line, type Parsed, type Problem } from '../../core/level';
import { excerpt, text, type Text } from '../../core/text';
import { wallsOfGrid, type Floor } from '../../navigation';
import { LIMITS, TOO_LARGE, tooMany } from './limits';

const HEADERS = ['type', 'height', 'width', 'map'];
const OPEN_CELLS = '.GS';
const UNKNOWN_CELL = /[^.GS@OTW]/;

const tagOf = (line: Line): string => line.words[0]!.toLowerCase();

export function isMapFile(lines: readonly Line[]): boolean {
  return lines[0] !== undefined && HEADERS.includes(tagOf(lines[0]));
}

function rowFault(row: string, width: number): Text | null {
  const column = row.search(UNKNOWN_CELL);
  if (column !== -1) {
    return text(
      `unknown cell "${row[column]}" in column ${column + 1} (use . G S for open cells and @ O T W for blocked ones)`,
      `case inconnue « ${row[column]} » en colonne ${column + 1} (utilisez . G S pour les cases libres et @ O T W pour les autres)`,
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
export function readMap(lines: readonly Line[]): Parsed<Floor> {
  const header = readHeader(lines);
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
  return { ok: true, level: { width, height, walls } };
}

export function printMap({ width, height, walls }: Floor): string {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const { x0, y0, x1, y1 } of walls) for (let y = y0; y < y1; y++) rows[y]!.fill('@', x0, x1);
  return `type octile\nheight ${height}\nwidth ${width}\nmap\n${rows.map((row) => `${row.join('')}\n`).join('')}`;
}
