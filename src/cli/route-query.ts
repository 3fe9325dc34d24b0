import { isDecimal, readLines } from '../core/level';
import type { Floor } from '../navigation';

export type Trip = [x1: number, y1: number, x2: number, y2: number];

/** Null for a line that holds no query. */
export type Query = { trip: Trip } | { fault: string } | null;

/** A row of a Moving AI `.scen` file: bucket, map, its width and height, two cells, and their distance on the grid. */
function readScenario(words: readonly string[], { width, height }: Floor): Query {
  const numbers = words.slice(-7);
  if (words.length < 9 || !isDecimal(words[0]!) || isDecimal(words.at(-8)!) || !numbers.every(isDecimal)) return null;
  if (isDecimal(words[1]!) && words.slice(2, 4).every(isDecimal)) return null;
  const [mapWidth, mapHeight, ...cells] = numbers.map(Number);
  if (mapWidth === width && mapHeight === height) return { trip: cells.slice(0, 4).map((at) => at + 0.5) as Trip };
  return { fault: `this query is for a map of ${mapWidth} × ${mapHeight}, but the map is ${width} × ${height}` };
}

/** With decimal commas a query would split into more numbers, of which the first four are another query. */
function readDecimalCommas(source: string): Query {
  const cells = source.match(/[^\s;|"`]+/g)!.map((cell) => cell.replace(/^,+|,+$/g, ''));
  const fields = cells.filter((cell) => cell !== '');
  const first = fields.slice(0, 4);
  const areNumbers = first.length === 4 && first.every((field) => /^[+-]?\d+(,\d+)?$/.test(field));
  if (!areNumbers || !first.some((field) => field.includes(','))) return null;
  // "1,2 3,4 5 6" may also be two points and further columns.
  if (/^[^;\t"]*$/.test(source) && first.map((field) => +field.includes(',')).join('') === '1100') {
    return { fault: 'a comma here may part two numbers or mark a decimal: write decimals with a point' };
  }
  return { trip: first.map((field) => Number(field.replace(',', '.'))) as Trip };
}

/** Further columns are left alone, so a table of queries and answers can be piped in as it is. */
export function readQuery(line: string, floor: Floor): Query {
  const read = readLines(line);
  if (!read.ok) return { fault: read.problems[0]!.cause.en };
  if (!read.level[0]) return null;
  const { words, source } = read.level[0];
  if (/^version [\d.]+$/i.test(words.join(' '))) return null;
  const other = readScenario(words, floor) ?? readDecimalCommas(source);
  if (other) return other;
  const stray = words.slice(0, 4).find((word) => !isDecimal(word));
  if (stray) return { fault: `"${stray.slice(0, 40)}" is not a finite number` };
  if (words.length < 4) return { fault: `expected the four numbers x1 y1 x2 y2, but found ${words.length}` };
  return { trip: words.slice(0, 4).map(Number) as Trip };
}
