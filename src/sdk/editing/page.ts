import { isDecimal, readTypedLines, type Line, type TypedLine } from '../../core/level';
import type { Spot } from './contract';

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
  /** The same, with those that hold only a comment or separators. */
  protected readonly typedLines: readonly TypedLine[];
  /** By number, what each edited line has become: nothing, one line or several. */
  private readonly edits = new Map<number, string[]>();
  private readonly added: string[] = [];
  private readonly source: string;
  private split: string[] | undefined;

  constructor(source: string) {
    const read = readTypedLines(source.replaceAll('\0', ' '), Infinity);
    this.typedLines = read.ok ? read.level : [];
    this.lines = this.typedLines.filter(({ words }) => words.length > 0);
    this.source = source;
  }

  /** Split on the first edit, since most pages are only read. */
  private get typed(): readonly string[] {
    return (this.split ??= this.source.split(/\r\n|\r|\n/));
  }

  /** Puts any number of lines in the place of one. Its comment goes to the first, or stays alone. */
  replace(line: Line, ...codes: string[]): void {
    const comment = this.typed[line.number - 1]!.slice(line.source.length);
    const [first, ...rest] = codes;
    const gap = comment ? /\s*$/.exec(line.source)![0] : '';
    if (first === undefined) this.edits.set(line.number, comment ? [comment] : []);
    else this.edits.set(line.number, [(comment ? first.trimEnd() + gap : first) + comment, ...rest]);
  }

  /** Adds a line after another, or at the end. */
  add(code: string, after?: Line): void {
    if (after)
      this.edits.set(after.number, [...(this.edits.get(after.number) ?? [this.typed[after.number - 1]!]), code]);
    else this.added.push(code);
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
    const lines = this.typed.flatMap((line, index) => this.edits.get(index + 1) ?? line);
    if (this.added.length === 0) return lines.join('\n');
    if (lines.at(-1) === '') lines.pop();
    return [...lines, ...this.added, ''].join('\n');
  }
}
