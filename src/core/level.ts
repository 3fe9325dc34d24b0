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
export function refuseSize(bytes: number, maxBytes = MAX_LEVEL_BYTES): Parsed<never> | null {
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

/** The lines that hold something, split into words however they are separated or quoted. `#` starts a comment. */
export function readLines(source: string, maxBytes = MAX_LEVEL_BYTES): Parsed<Line[]> {
  const tooLarge = refuseSize(source.length, maxBytes);
  if (tooLarge) return tooLarge;
  if (source.includes('\0')) {
    return refuse(
      null,
      text(
        'the file is not UTF-8 text: save it as plain text or CSV in UTF-8',
        'le fichier n’est pas du texte UTF-8 : enregistrez-le en texte brut ou en CSV UTF-8',
      ),
    );
  }
  const lines = source.split(/\r\n|\r|\n/).map((line, index) => {
    const typed = line.replace(COMMENT, '');
    return { number: index + 1, words: typed.match(/[^\s,;|"`]+/g) ?? [], source: typed };
  });
  return { ok: true, level: lines.filter(({ words }) => words.length > 0) };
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
