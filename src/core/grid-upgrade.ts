import { belowTitle, isNumber } from './grid-rows';
import { isDecimal, MAX_LEVEL_BYTES, typedLines, type Line, type Parsed } from './level';

/**
 * A grid's `LevelFormat.upgrade`. Version 1 skipped every title and comment, and took the words of each line after them
 * for a row, up to the first of `tags`. This writes the same in a way that can be read in no other.
 */
export function upgradeGrid(
  source: string,
  parse: (source: string) => Parsed<unknown>,
  tags: readonly string[] = [],
): string {
  if (source.length > MAX_LEVEL_BYTES) return source;
  const lines = [...typedLines(source)];
  const isTag = ({ words: [word = ''] }: Line): boolean => tags.includes(word.toLowerCase());
  const isNumeric = ({ words }: Line): boolean => words.length > 0 && words.every(isDecimal);
  const top = lines.find(isNumeric)?.number ?? Infinity;
  const end = lines.find((line) => line.number > top && isTag(line))?.number ?? Infinity;
  const rows = belowTitle(lines.filter(({ number }) => number < end));
  const isCode = (word: string): boolean => isNumber(word) && /^\d$/.test(String(Number(word)));
  if (rows.length === 0 || !rows.every(({ words }) => words.every(isCode))) return source;
  if (!lines.every((line) => line.number < end || line.words.length === 0 || isTag(line))) return source;

  const typed = source.split(/\r\n|\r|\n/);
  for (const { number, words, source: code, comment } of lines.filter((line) => line.number < end)) {
    const isTitle = number < rows[0]!.number && words.length > 0;
    const row = isTitle ? '' : words.map(Number).join(' ');
    // A doubled mark is never taken for a cell.
    const note = isTitle ? `## ${code}${comment}` : comment && `#${comment}`;
    typed[number - 1] = row && note ? `${row} ${note}` : row + note;
  }
  const plain = typed.join('\n');
  const meant = parse(plain);
  return meant.ok && JSON.stringify(meant) !== JSON.stringify(parse(source)) ? plain : source;
}
