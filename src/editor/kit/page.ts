import { isDecimal, readLines, type Line } from '../../core/level';
import type { Spot } from '../../games/drafting';

export function tagOf({ words }: Line): string {
  return words[0]!.toLowerCase().replace(/:$/, '');
}

/** The spot that a line gives from its `first` word on, if both numbers are there. */
export function spotOf({ words }: Line, first = 1): Spot | undefined {
  const [x = '', y = ''] = words.slice(first, first + 2);
  return isDecimal(x) && isDecimal(y) ? { x: Number(x), y: Number(y) } : undefined;
}

/** A level's text under edit. Lines keep their comments, and those that are not touched stay as they were typed. */
export class Page {
  /** The lines that hold something, as they were before any edit. */
  readonly lines: readonly Line[];
  /** What each line of the text has become: nothing, one line or several. */
  private readonly slots: string[][];
  private readonly typed: readonly string[];

  constructor(source: string) {
    const read = readLines(source.replaceAll('\0', ' '), Infinity);
    this.lines = read.ok ? read.level : [];
    this.typed = source.split(/\r\n|\r|\n/);
    this.slots = this.typed.map((line) => [line]);
  }

  /** Puts any number of lines in the place of one. Its comment goes to the first, or stays alone. */
  replace(line: Line, ...codes: string[]): void {
    const comment = this.typed[line.number - 1]!.slice(line.source.length);
    const [first, ...rest] = codes;
    const gap = comment ? /\s*$/.exec(line.source)![0] : '';
    if (first === undefined) this.slots[line.number - 1] = comment ? [comment] : [];
    else this.slots[line.number - 1] = [(comment ? first.trimEnd() + gap : first) + comment, ...rest];
  }

  /** Adds a line after another, or at the end. */
  add(code: string, after?: Line): void {
    if (after) return void this.slots[after.number - 1]!.push(code);
    const last = this.slots.at(-1)!;
    if (last.at(-1) === '') last.pop();
    last.push(code, '');
  }

  /** Gives a tag that stands once its value; an empty value takes the line out. */
  set(among: readonly Line[], tag: string, value: string): void {
    const line = among.find((each) => tagOf(each) === tag);
    const codes = value === '' ? [] : [`${tag} ${value}`];
    if (line) this.replace(line, ...codes);
    else if (codes[0]) this.add(codes[0]);
  }

  /** Adds a line after the last of its kind. */
  list(among: readonly Line[], tag: string, value: string): void {
    this.add(
      `${tag} ${value}`,
      among.findLast((line) => tagOf(line) === tag),
    );
  }

  toString(): string {
    return this.slots.flat().join('\n');
  }
}
