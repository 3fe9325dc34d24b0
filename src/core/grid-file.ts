import { createGrid, type Grid } from './grid';
import { MAX_PROBLEMS, readLines, refuse, type Line, type Parsed, type Problem } from './level';
import { excerpt, text, type Text } from './text';

export const MAX_GRID_SIDE = 128;

export interface GridFile {
  grid: Grid;
  /** The file's line for each row, for a game's own messages. */
  rowLines: number[];
}

/** Spreadsheets and NumPy write 2 as `2.0` or `2.000e+00`. */
const isNumber = (word: string): boolean => /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(word);

/** A title is words. A line that is mostly numbers, or as long as the row below it, is a row with a typing error. */
function isTitle({ words }: Line, next: Line | undefined): boolean {
  const numbers = words.filter(isNumber).length;
  if (numbers === words.length || !next) return numbers === 0;
  // The letter O typed for every 0 repeats itself, which neither a title nor a header of column letters does.
  const repeatsLetters = words.every((word) => word.length === 1) && new Set(words).size < words.length;
  if ((isNumber(words[0]!) || repeatsLetters) && words.length === next.words.length) return false;
  return numbers * 2 <= words.length || words.length * 2 <= next.words.length;
}

/** The length that most rows have, so that the odd one out gets the blame even when it comes first. */
function usualWidth(rows: readonly Line[]): number {
  const counts = new Map<number, number>();
  for (const { words } of rows) counts.set(words.length, (counts.get(words.length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

function rowFault(words: readonly string[], width: number, legend: readonly Text[]): Text | null {
  const place = words.findIndex((word) => !isNumber(word) || legend[Number(word)] === undefined);
  if (place !== -1) {
    const word = excerpt(words[place]!);
    const known = (language: keyof Text): string => legend.map((name, code) => `${code} ${name[language]}`).join(', ');
    return text(
      `unknown ${isNumber(words[place]!) ? 'number' : 'value'} "${word}" in column ${place + 1} (use ${known('en')})`,
      `valeur inconnue « ${word} » en colonne ${place + 1} (utilisez ${known('fr')})`,
    );
  }
  if (words.length === width) return null;
  return text(
    `this row has ${words.length} numbers, but the other rows have ${width}`,
    `cette rangée a ${words.length} nombres, mais les autres en ont ${width}`,
  );
}

/** Reads rows of whole numbers. `legend[n]` names what the number n stands for. */
export function parseGridFile(source: string, legend: readonly Text[]): Parsed<GridFile> {
  const read = readLines(source);
  if (!read.ok) return read;
  const first = read.level.findIndex((line, index, lines) => !isTitle(line, lines[index + 1]));
  if (first === -1) return refuse(1, text('the file has no row of numbers', 'le fichier n’a aucune rangée de nombres'));
  const rows = read.level.slice(first);

  const tooLarge = rows.find(({ words }, index) => index >= MAX_GRID_SIDE || words.length > MAX_GRID_SIDE);
  if (tooLarge) {
    const limit = `${MAX_GRID_SIDE} × ${MAX_GRID_SIDE}`;
    return refuse(
      tooLarge.number,
      text(`the level is larger than the limit of ${limit} cells`, `le niveau dépasse la limite de ${limit} cases`),
    );
  }

  const width = usualWidth(rows);
  const problems = rows.flatMap(({ number, words }): Problem[] => {
    const cause = rowFault(words, width, legend);
    return cause ? [{ line: number, cause }] : [];
  });
  if (problems.length > 0) return { ok: false, problems: problems.slice(0, MAX_PROBLEMS) };

  const cells = rows.flatMap(({ words }) => words.map((word) => Math.abs(Number(word))));
  return { ok: true, level: { grid: createGrid(width, rows.length, cells), rowLines: rows.map((row) => row.number) } };
}

export function printGrid({ width, height, cells }: Grid): string {
  return Array.from({ length: height }, (_, y) => `${cells.slice(y * width, (y + 1) * width).join(' ')}\n`).join('');
}
