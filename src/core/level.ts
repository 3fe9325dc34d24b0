import { text, type Language, type Text } from './text';

export interface Problem {
  /** The line of the file as an editor numbers it, or null when the whole file is at fault. */
  line: number | null;
  cause: Text;
}

export type Parsed<Level> = { ok: true; level: Level } | { ok: false; problems: Problem[] };

/** How a game's levels are written. A game's `level.ts` exports one as `levelFormat`. */
export interface LevelFormat<Level> {
  parse(source: string): Parsed<Level>;
  /** The clean form, which parses back to the same level. */
  print(level: Level): string;
  /**
   * Rewrites a text that was stored in version 1 so that `parse` reads it as it was read then. A text whose meaning
   * has not changed, or that was refused then, comes back as it is.
   */
  upgrade?(source: string): string;
  /** The largest file that it takes, if not `MAX_LEVEL_BYTES`. */
  maxBytes?: number;
}

/** A level as its author wrote it. */
export interface LevelText {
  name: string;
  source: string;
}

export const MAX_LEVEL_BYTES = 1_000_000;
export const MAX_PROBLEMS = 10;

/** The refusal of a file of this size, or null if it is within the limit. */
function refuseSize(bytes: number, maxBytes = MAX_LEVEL_BYTES): Parsed<never> | null {
  if (bytes <= maxBytes) return null;
  const limit = maxBytes / 1_000_000;
  return refuse(
    null,
    text(`the file is larger than the limit of ${limit} MB`, `le fichier dépasse la limite de ${limit} Mo`),
  );
}

export function refuse(line: number | null, cause: Text): Parsed<never> {
  return { ok: false, problems: [{ line, cause }] };
}

const NOT_UTF8 = text(
  'the file is not UTF-8 text: save it as plain text or CSV in UTF-8',
  'le fichier n’est pas du texte UTF-8 : enregistrez-le en texte brut ou en CSV UTF-8',
);
const UNREADABLE = text('the file could not be read', 'le fichier n’a pas pu être lu');

/** A level file's text. `Blob.text` would garble the accents of another encoding in silence. */
export async function readLevelText(file: Blob, maxBytes?: number): Promise<Parsed<string>> {
  const tooLarge = refuseSize(file.size, maxBytes);
  if (tooLarge) return tooLarge;
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refuse(null, UNREADABLE);
  try {
    const source = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return source.includes('\0') ? refuse(null, NOT_UTF8) : { ok: true, level: source };
  } catch {
    return refuse(null, NOT_UTF8);
  }
}

export function describeProblem({ line, cause }: Problem, language: Language): string {
  return line === null ? cause[language] : text(`line ${line}: `, `ligne ${line} : `)[language] + cause[language];
}

export function problemText(problem: Problem): Text {
  return text(describeProblem(problem, 'en'), describeProblem(problem, 'fr'));
}

export interface Line {
  number: number;
  words: string[];
  /** As typed, less its comment. */
  source: string;
}

/** A spreadsheet error such as `#N/A` or `#DIV/0!` is no comment: taking it for one would drop its row in silence. */
const COMMENT = /#(?!N\/A\b|(?:DIV\/0|NAME|NULL|NUM|REF|VALUE|NOM|NOMBRE|VALEUR)[!?]).*/;

/** Matches each word, and splits a line into gaps and words by turns. */
export const WORDS = /([^\s,;|"`]+)/g;

/** A line that is not blank, though it may have no words. */
export interface TypedLine extends Line {
  comment: string;
}

/** Makes nothing of blank lines, of which a short link can hold millions. */
export function* typedLines(source: string): Generator<TypedLine> {
  let number = 1;
  let at = 0;
  for (const { 0: typed, index } of source.matchAll(/[^\r\n]+/g)) {
    for (; at < index; at++) if (source[at] === '\n' || source[at + 1] !== '\n') number++;
    at += typed.length;
    if (!/[^ ]/.test(typed)) continue;
    const code = typed.replace(COMMENT, '');
    yield { number, words: code.match(WORDS) ?? [], source: code, comment: typed.slice(code.length) };
  }
}

/** Far more than any level has, and few enough to hold in memory. */
const MAX_LINES = 200_000;

function readTyped(source: string, maxBytes: number | undefined, counts: (line: Line) => boolean): Parsed<TypedLine[]> {
  const tooLarge = refuseSize(source.length, maxBytes);
  if (tooLarge) return tooLarge;
  if (source.includes('\0')) return refuse(null, NOT_UTF8);
  const lines: TypedLine[] = [];
  for (const line of typedLines(source)) {
    if (!counts(line) || lines.push(line) <= MAX_LINES) continue;
    return refuse(
      line.number,
      text(
        `the file has more than the limit of ${MAX_LINES} lines`,
        `le fichier dépasse la limite de ${MAX_LINES} lignes`,
      ),
    );
  }
  return { ok: true, level: lines };
}

/** The lines that hold something, split into words however they are separated or quoted. `#` starts a comment. */
export function readLines(source: string, maxBytes?: number): Parsed<Line[]> {
  return readTyped(source, maxBytes, ({ words }) => words.length > 0);
}

/** Also those with only a comment or separators, which in a grid may be meant as rows. */
export function readTypedLines(source: string, maxBytes?: number): Parsed<TypedLine[]> {
  return readTyped(source, maxBytes, () => true);
}

/** A line's words after the first, as a sentence. A comma or semicolon before a space is punctuation, and stays. */
export function phraseOf({ words, source }: Line): string {
  let at = source.indexOf(words[0]!) + words[0]!.length;
  const pieces = words.slice(1).map((word, index) => {
    at = source.indexOf(word, at) + word.length;
    return index < words.length - 2 && /^[,;][ \u00a0\u202f]/.test(source.slice(at, at + 2)) ? word + source[at] : word;
  });
  return pieces.join(' ');
}

/** A number as people type it, and not what `Number` also takes, such as `0x10` or `Infinity`. */
export function isDecimal(word: string): boolean {
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word) && Number.isFinite(Number(word));
}
