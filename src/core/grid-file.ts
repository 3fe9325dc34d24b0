import { createGrid, type Grid } from './grid';
import { hashAsCell, isNumber, readRows, usualLength } from './grid-rows';
import { MAX_PROBLEMS, readTypedLines, refuse, type Parsed, type Problem, type TypedLine } from './level';
import { excerpt, text, type Text } from './text';

export const MAX_GRID_SIDE = 128;

export interface GridFile {
  grid: Grid;
  /** The file's line for each row, for a game's own messages. */
  rowLines: number[];
}

const NO_ROWS = text('the file has no row of numbers', 'le fichier n’a aucune rangée de nombres');
const TILED = text(
  'this is a map from Tiled: there, use File > Export As and choose CSV',
  'c’est une carte de Tiled : dans Tiled, utilisez Fichier > Exporter sous et choisissez CSV',
);

function withLegend({ en, fr }: Text, legend: readonly Text[]): Text {
  const known = (language: keyof Text): string => legend.map((name, code) => `${code} ${name[language]}`).join(', ');
  return text(`${en} (use ${known('en')})`, `${fr} (utilisez ${known('fr')})`);
}

/** More symbols than digits, and too few different letters for words. */
function isDrawn({ source, comment }: TypedLine): boolean {
  const marks = (source + comment).replace(/[\s,;"]/g, '');
  return (
    marks.length > 2 && marks.replace(/\D/g, '').length * 4 < marks.length && new Set(marks.match(/\p{L}/gu)).size < 4
  );
}

function refuseDrawing(lines: readonly TypedLine[], legend: readonly Text[]): Parsed<never> | null {
  const drawn = lines.filter(isDrawn);
  const marks = new Set(drawn.map(({ source, comment }) => source + comment).join(''));
  if (marks.size < 2 || drawn.length < 2 || drawn.length * 2 <= lines.length) return null;
  const cause = text(
    'this is a drawing in characters: write a number for each cell',
    'c’est un dessin en caractères : écrivez un nombre par case',
  );
  return refuse(drawn[0]!.number, withLegend(cause, legend));
}

function rowFault(words: readonly string[], width: number, legend: readonly Text[]): Text | null {
  const place = words.findIndex((word) => !isNumber(word) || legend[Number(word)] === undefined);
  if (place !== -1) {
    const word = excerpt(words[place]!);
    const cause = text(
      `unknown ${isNumber(words[place]!) ? 'number' : 'value'} "${word}" in column ${place + 1}`,
      `valeur inconnue « ${word} » en colonne ${place + 1}`,
    );
    return withLegend(cause, legend);
  }
  if (words.length === width) return null;
  return text(
    `this row has ${words.length} numbers, but the other rows have ${width}`,
    `cette rangée a ${words.length} nombres, mais les autres en ont ${width}`,
  );
}

function readCells(lines: readonly TypedLine[], legend: readonly Text[]): Parsed<GridFile> {
  const { rows, doubt } = readRows(lines);
  const tooLarge = rows.find(({ words }, index) => index >= MAX_GRID_SIDE || words.length > MAX_GRID_SIDE);
  if (tooLarge) {
    const limit = `${MAX_GRID_SIDE} × ${MAX_GRID_SIDE}`;
    return refuse(
      tooLarge.number,
      text(`the level is larger than the limit of ${limit} cells`, `le niveau dépasse la limite de ${limit} cases`),
    );
  }

  const hashed = hashAsCell(lines, rows, legend.length);
  if (hashed) {
    const cause = text(
      `"#" is not a ${legend[1]!.en} here: write a number, or ## to make a comment`,
      `« # » ne signifie pas « ${legend[1]!.fr} » ici : écrivez un nombre, ou ## pour un commentaire`,
    );
    return refuse(hashed.number, withLegend(cause, legend));
  }
  if (rows.length === 0) return refuse(1, NO_ROWS);

  const width = usualLength(rows.map(({ words }) => words));
  const problems = rows.flatMap(({ number, words }): Problem[] => {
    const cause = rowFault(words, width, legend);
    return cause ? [{ line: number, cause }] : [];
  });
  if (problems.length > 0) return { ok: false, problems: problems.slice(0, MAX_PROBLEMS) };
  if (doubt) return { ok: false, problems: [doubt] };

  const cells = rows.flatMap(({ words }) => words.map((word) => Math.abs(Number(word))));
  return { ok: true, level: { grid: createGrid(width, rows.length, cells), rowLines: rows.map((row) => row.number) } };
}

/** Reads rows of whole numbers. `legend[n]` names what the number n stands for, and 1 is the game's wall. */
export function parseGridLines(lines: readonly TypedLine[], legend: readonly Text[]): Parsed<GridFile> {
  const tiled = lines.find(({ source }) => /<map\s|<data[\s>]|"tiledversion"/.test(source));
  if (tiled) return refuse(tiled.number, TILED);
  const read = readCells(lines, legend);
  return read.ok ? read : (refuseDrawing(lines, legend) ?? read);
}

export function parseGridFile(source: string, legend: readonly Text[]): Parsed<GridFile> {
  const lines = readTypedLines(source);
  return lines.ok ? parseGridLines(lines.level, legend) : lines;
}

export function printGrid({ width, height, cells }: Grid): string {
  return Array.from({ length: height }, (_, y) => `${cells.slice(y * width, (y + 1) * width).join(' ')}\n`).join('');
}
