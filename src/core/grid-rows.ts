import { WORDS, type Line, type Problem, type TypedLine } from './level';
import { text } from './text';

/** A grid's rows in whichever form they are written. The parsers and the editor both go by this. */
export interface Rows {
  /** Each word is a cell. In an array, a row may share its line with others or go on over several. */
  rows: Line[];
  /** The lines that hold the rows, if they are not simply words set apart; else null. */
  recast: Line[] | null;
  /** What can be read in two ways. */
  doubt?: Problem;
}

const EMPTY_ROW = text(
  'this row is empty: write a 0 in each cell if it is part of the level, or else remove it',
  'cette rangée est vide : mettez un 0 dans chaque case si elle fait partie du niveau, sinon supprimez-la',
);

/** Spreadsheets and NumPy write 2 as `2.0` or `2.000e+00`. */
export const isNumber = (word: string): boolean => /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(word);

const wordsOf = (source: string): string[] => source.match(WORDS) ?? [];
const unbracketed = (source: string): string[] => wordsOf(source.replace(/\.?[[\]{}]|\.(?=[\s,]|$)/g, ' '));

/** Numbers and nothing else, brackets aside. */
export function isRow({ source }: Line): boolean {
  const words = unbracketed(source);
  return words.length > 0 && words.every(isNumber);
}

/** A title is words. A line that is mostly numbers, or as long as the row below it, is a row with a typing error. */
function isTitle({ words }: Line, next: Line | undefined): boolean {
  const numbers = words.filter(isNumber).length;
  if (numbers === words.length || !next) return numbers === 0;
  // The letter O typed for every 0 repeats itself, which neither a title nor a header of column letters does.
  const repeatsLetters = words.every((word) => word.length === 1) && new Set(words).size < words.length;
  if ((isNumber(words[0]!) || repeatsLetters) && words.length === next.words.length) return false;
  return numbers * 2 <= words.length || words.length * 2 <= next.words.length;
}

/** The lines with words, from the first that is no title. */
export function belowTitle<Each extends Line>(all: readonly Each[]): Each[] {
  const lines = all.filter(({ words }) => words.length > 0);
  const first = lines.findIndex((line, index) => !isTitle(line, lines[index + 1]));
  return first === -1 ? [] : lines.slice(first);
}

/** The length that most have, so that the odd one out gets the blame even when it comes first. */
export function usualLength(lists: readonly (readonly string[])[]): number {
  const counts = new Map<number, number>();
  for (const { length } of lists) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [1, 0])[0];
}

/** `[[0, 2], [0, 1]]` as programs write it, over any number of lines, or `[0 2; 0 1]`. */
function arrayRows(lines: readonly Line[]): Rows | null {
  const joined = lines.map(({ source }) => source).join('\n');
  const lists = [...joined.matchAll(/[[{](\s*"?[+-]?\d[^[\]{}]*)[\]}]/g)];
  // A lone bracketed number is a size, as in `int level[3][6]`.
  const groups = lists.filter(({ 1: inside }) => wordsOf(inside!).length > 1);
  if (groups.length === 0) return null;

  let line = 0;
  let lineEnd = lines[0]!.source.length;
  const lineAt = (offset: number): number => {
    while (offset > lineEnd) lineEnd += lines[++line]!.source.length + 1;
    return line;
  };
  const first = lineAt(groups[0]!.index);
  const rows: Line[] = [];
  let end = groups[0]!.index;
  for (const { 0: group, index } of groups) {
    if (unbracketed(joined.slice(end, index)).length > 0) return null;
    end = index + group.length;
    for (const row of group.matchAll(groups.length === 1 ? /[^;\n]+/g : /[^]+/g)) {
      const words = unbracketed(row[0]);
      if (words.length > 0) rows.push({ ...lines[lineAt(index + row.index)]!, words });
    }
  }
  const last = lineAt(end);
  if (lines.some((each, index) => (index < first || index > last) && isRow(each))) return null;
  const isBrackets = ({ source }: Line): boolean => /[[\]{}]/.test(source) && unbracketed(source).length === 0;
  return { rows, recast: lines.filter((each, index) => (index >= first && index <= last) || isBrackets(each)) };
}

/** `0020`: a digit a cell. */
function unspacedRows(lines: readonly Line[]): Rows | null {
  const numeric = lines.filter(isRow);
  if (numeric.some(({ words }) => words.length > 1) || !numeric.some(({ words }) => /^\d{2,}$/.test(words[0]!))) {
    return null;
  }
  const rows = belowTitle(
    lines.map((line) => {
      const [word = '', ...others] = line.words;
      const isDigits = others.length === 0 && word.replace(/[\dO]/g, '').length * 2 < word.length;
      return isDigits ? { ...line, words: word.split('') } : line;
    }),
  );
  return { rows, recast: rows };
}

/** `0,0;2,0`: the commas stand inside numbers, and something else between them. */
function withDecimalPoints(lines: readonly Line[]): readonly Line[] {
  const fields = lines
    .filter(isRow)
    .map(({ source }) => source.replace(/(^|"),+("|$)/g, '";"').split(/[\s;|"]+/))
    .filter((row) => row.some((field) => field.includes(',')));
  const isDecimalRow = (row: string[]): boolean =>
    row.every((field) => /^([+-]?\d+(,\d+(e[+-]?\d+)?)?)?$/i.test(field));
  if (!fields.every(isDecimalRow) || !fields.some((row) => row.filter((field) => field !== '').length > 1))
    return lines;
  return lines.map((line) => {
    const source = line.source.replace(/(?<=\d),(?=\d)/g, '.');
    return { ...line, source, words: wordsOf(source) };
  });
}

/** A sheet in which a cell left empty stands for 0. Where 0 is written out, empty margins are no part of the level. */
function sheetRows(lines: readonly Line[], filled: readonly Line[]): Rows | null {
  const separator = [';', ',', '\t'].find((each) => filled.every(({ source }) => source.includes(each)));
  if (!separator || filled.length === 0) return null;
  const fieldsOf = ({ source }: Line): string[] => source.split(separator).map((field) => wordsOf(field).join(' '));
  const table = filled.map(fieldsOf);
  if (table.some((fields) => fields.some((field) => field.includes(' ')))) return null;

  const [top, bottom] = [filled[0]!.number, filled.at(-1)!.number];
  const width = usualLength(table);
  const empty = lines.filter((line) => line.words.length === 0 && fieldsOf(line).length === width);
  const used = [...new Set(table.flatMap((fields) => fields.flatMap((field, x) => (field === '' ? [] : x))))];
  const hasZero = filled.some(({ words }) => words.some((word) => Number(word) === 0));
  const isEven = filled.every(({ words }) => words.length === filled[0]!.words.length);
  const isFull = isEven && (used.length === filled[0]!.words.length || table.some(({ length }) => length !== width));
  const isTerminated = table.every((fields) => fields.indexOf('') === fields.length - 1);

  if ((hasZero || isTerminated) && isFull) {
    const row = empty.find(({ number }) => number > top && number < bottom);
    if (row) return { rows: [...filled], recast: null, doubt: { line: row.number, cause: EMPTY_ROW } };
    const fields = table[0]!;
    const gap = fields.findIndex((field, x) => field === '' && fields[x - 1] && fields.slice(x).some(Boolean));
    // Separators that are doubled throughout, or that differ by row, only line the numbers up.
    const isColumn = used.length === filled[0]!.words.length && fields.some((field, x) => field && fields[x + 1]);
    if (gap === -1 || !isColumn) return null;
    const cause = text(
      `column ${gap + 1} is empty: write a 0 in each cell if it is part of the level, or else remove it`,
      `la colonne ${gap + 1} est vide : mettez un 0 dans chaque case si elle fait partie du niveau, sinon supprimez-la`,
    );
    return { rows: [...filled], recast: null, doubt: { line: top, cause } };
  }

  // With so few words, a first row with a typing error passes for a title, until its cells are counted.
  const above = lines.filter(({ words, number }) => words.length > 0 && number < top);
  const mistyped = above.filter((line) => fieldsOf(line).length === width && fieldsOf(line).some(isNumber));
  // Under a title, an empty row may be there only to set it off.
  const title = mistyped.length === 0 ? above[0] : undefined;
  const spacer = title && empty.find(({ number }) => number > title.number && number < top);
  const recast = [...mistyped, ...filled, ...empty.filter(({ number }) => number > (title?.number ?? 0))];
  recast.sort((a, b) => a.number - b.number);
  const rows = recast.map((line) => ({ ...line, words: fieldsOf(line).map((field) => field || '0') }));
  if (rows.every(({ words }, y) => words.length === recast[y]!.words.length)) return null;
  return { rows, recast, doubt: spacer && { line: spacer.number, cause: EMPTY_ROW } };
}

export function readRows(typed: readonly TypedLine[]): Rows {
  const special = arrayRows(typed) ?? unspacedRows(typed);
  if (special) return special;
  const lines = withDecimalPoints(typed);
  const filled = belowTitle(lines);
  const read = sheetRows(lines, filled) ?? { rows: filled, recast: null };
  if (lines === typed) return read;
  return { ...read, recast: read.recast ?? read.rows };
}

/** The first line in which `#` stands for a cell, as it does in a drawing, and starts no comment. */
export function hashAsCell(typed: readonly TypedLine[], rows: readonly Line[], codes: number): Line | undefined {
  const isUnspaced = rows.some((row) => row.words.length > 1 && wordsOf(row.source).length === 1 && isRow(row));
  const cellsOf = ({ source, comment }: TypedLine): string[] => {
    const words = wordsOf(source + comment);
    return isUnspaced && words.length === 1 ? words[0]!.split('') : words;
  };
  const suspects = typed.filter(
    (line) =>
      line.comment.length > 0 &&
      cellsOf(line).every((word) => word === '#' || (isNumber(word) && Number(word) < codes)),
  );
  // A whole column of them leaves every row as short as the next.
  const cutShort = suspects.filter(({ words, comment }) => words.length > 0 && wordsOf(comment).length > 2);
  if (cutShort.length > 1 && cutShort.length === rows.length) return cutShort[0];
  if (rows.length === 0) return suspects.find((line) => cellsOf(line).some(isNumber));
  const width = usualLength(rows.map(({ words }) => words));
  return suspects.find((line) => width > 1 && cellsOf(line).length === width);
}
