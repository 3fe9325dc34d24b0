import { parseArgs } from 'node:util';
import { isDecimal, readLines } from '../core/level';
import { levelFormat, parseFloor } from '../games/maze/level';
import { Navigation } from '../navigation';
import { readLevelFile } from './level-file';
import { replyToLines } from './lines';
import { UsageError } from './usage';

export async function route(args: string[]): Promise<number> {
  const options = { radius: { type: 'string', default: '0' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file, ...extra] = positionals;
  if (!file || extra.length > 0) throw new UsageError('route takes one file');
  if (!isDecimal(values.radius) || Number(values.radius) < 0) {
    throw new UsageError(`the radius must be a number, 0 or more, not "${values.radius}"`);
  }

  const floor = await readLevelFile(file, parseFloor, levelFormat.maxBytes);
  if (!floor) return 1;

  const navigation = new Navigation(floor, Number(values.radius));
  return replyToLines((line) => {
    const read = readLines(line);
    if (!read.ok) return { fault: read.problems[0]!.cause.en };
    // Further columns are left alone, so a table of queries and answers can be piped in as it is.
    const words = read.level[0]?.words.slice(0, 4);
    if (!words) return null;
    const fault = faultOf(words);
    return fault ? { fault } : { answer: answer(navigation, words) };
  });
}

function faultOf(words: string[]): string | null {
  const stray = words.find((word) => !isDecimal(word));
  if (stray) return `"${stray.slice(0, 40)}" is not a finite number`;
  return words.length < 4 ? `expected the four numbers x1 y1 x2 y2, but found ${words.length}` : null;
}

function answer(navigation: Navigation, words: string[]): string {
  const found = navigation.route(...(words.map(Number) as [number, number, number, number]));
  if (!found) return 'none';
  const numbers = [found.length, ...found.corners.flatMap(({ x, y }) => [x, y])];
  return numbers.map((value) => Number(value.toFixed(6))).join(' ');
}
