import type { Token, Tokens } from 'marked';
import { eitherOf, excerpt, text, verbatim, type Language, type Text } from '../../../core/text';
import { NEWER } from '../../../hub/links/packing';
import { ShallowLexer } from './lexer';
import { MAX_LESSON_BYTES, MAX_STOPS, MAX_WORDS_LENGTH } from './limits';
import { readView, type StopView } from './view';

const FORMAT = 1;

/** GLSL by stage. */
export interface Stages {
  vertex?: string;
  fragment?: string;
}

type StageLines = Partial<Record<keyof Stages, number>>;

export interface Stop {
  title: Text;
  /** Markdown. */
  words: Text;
  view: StopView;
  /** As typed. */
  controls: string;
  starter?: Stages;
  /** With one, the stop is a task. */
  solution?: Stages;
  /** Where these stand in the file; for the solution, each stage's opening fence. */
  lines: { view: number; controls: number; solution: StageLines };
}

export interface Lesson {
  title: Text;
  stops: Stop[];
}

export interface Fault {
  line: number;
  cause: Text;
}

type Field = 'format' | 'view' | 'controls';

/** What stands under one `##`, or above the first. */
interface Section {
  line: number;
  titles: Partial<Record<Language, string>>;
  words: Partial<Record<Language, string>>;
  language: Language;
  fields: Partial<Record<Field, { value: string; line: number }>>;
  starter?: Stages;
  solution?: Stages;
  solutionLines?: StageLines;
}

const FIELDS: Readonly<Record<string, Field>> = {
  format: 'format',
  view: 'view',
  vue: 'view',
  controls: 'controls',
  control: 'controls',
  réglages: 'controls',
};
const FIELD = /^ {0,3}(?:[-*+] +)?[*_]{0,2}(\p{L}+)[*_]{0,2}\s*:(?:\*\*|__)?(.*)$/u;
const TRANSLATION = /^(en|fr)\s*:(.*)$/i;
export const TOO_LARGE = text(
  `A lesson takes ${MAX_LESSON_BYTES / 1000} kB at most.`,
  `Une leçon fait au plus ${MAX_LESSON_BYTES / 1000} ko.`,
);

export function faultText({ line, cause }: Fault): Text {
  return { ...text(`Line ${line}: ${cause.en}`, `Ligne ${line} : ${cause.fr}`), isVerbatim: true };
}

const countLines = (words: string): number => words.split('\n').length - 1;

/** Sorts a lesson's blocks into sections, and notes what is wrong with them. */
class Reader {
  readonly faults: Fault[] = [];
  readonly sections: Section[] = [{ line: 1, titles: {}, words: {}, language: 'en', fields: {} }];

  constructor(source: string) {
    let [at, line] = [0, 1];
    // Blocks alone: the words are read further only when they are shown.
    for (const token of new ShallowLexer().blockTokens(source)) {
      const start = Math.max(at, source.indexOf(token.raw, at));
      line += countLines(source.slice(at, start));
      this.take(token, line);
      at = start;
      if (source.startsWith(token.raw, at)) [at, line] = [at + token.raw.length, line + countLines(token.raw)];
    }
  }

  private get section(): Section {
    return this.sections.at(-1)!;
  }

  refuse(line: number, en: string, fr: string): void {
    this.faults.push({ line, cause: text(en, fr) });
  }

  private take(token: Token, line: number): void {
    if (token.type === 'heading') this.takeHeading(token as Tokens.Heading, line);
    else if (token.type === 'code') this.takeCode(token as Tokens.Code, line);
    else if (token.type === 'paragraph' || token.type === 'list') this.takeLines(token.raw, line);
    else if (!/^\s*<!--[^]*-->\s*$/.test(token.raw)) this.say(token.raw);
  }

  private takeHeading({ depth, text: title, raw }: Tokens.Heading, line: number): void {
    const [, language, translated] = TRANSLATION.exec(title) ?? [];
    const isAboveStops = this.sections.length === 1;
    // Markdown takes a line with dashes under it for a heading, as it does front matter.
    if (!raw.trimStart().startsWith('#') && title.split('\n').some((each) => this.fieldIn(each)))
      this.takeLines(title, line);
    else if (language) {
      const { section } = this;
      const given = language.toLowerCase() as Language;
      // A lesson that is translated into English was written in French.
      if (given === 'en' && section.language === 'en')
        [section.titles, section.words] = [{ fr: section.titles.en }, { fr: section.words.en }];
      section.language = given;
      section.titles[given] = translated!.trim() || undefined;
    } else if (depth === 2) this.sections.push({ line, titles: { en: title }, words: {}, language: 'en', fields: {} });
    else if (depth === 1 && isAboveStops) this.section.titles.en ??= title;
    else this.say(raw);
  }

  private takeCode({ lang = '', text: code, raw }: Tokens.Code, line: number): void {
    const marks = lang.toLowerCase().split(/\s+/);
    const fence = /^\s*(`{3,}|~{3,})/.exec(raw)?.[1];
    if (fence && !raw.trim().slice(fence.length).endsWith(fence))
      return this.refuse(line, 'This block of code is never closed.', 'Ce bloc de code n’est jamais refermé.');
    const role = (['starter', 'solution'] as const).find((each) => marks.includes(each));
    const stray = marks[0] === 'glsl' && marks.find((mark) => !/^(glsl|starter|solution|vertex|fragment)$/.test(mark));
    // A misspelt "solution" would otherwise be shown to the class.
    if (stray) {
      const mark = excerpt(stray);
      return this.refuse(
        line,
        `"${mark}" is not one of starter, solution, vertex and fragment.`,
        `« ${mark} » n’est ni starter, ni solution, ni vertex, ni fragment.`,
      );
    }
    if (!role) return this.say(raw);
    const stage = marks.includes('vertex') ? 'vertex' : 'fragment';
    const stages = (this.section[role] ??= {});
    if (stage in stages)
      this.refuse(line, `This stop has a ${stage} ${role} already.`, `Cette étape a déjà un bloc ${role} ${stage}.`);
    stages[stage] = `${code}\n`;
    if (role !== 'solution') return;
    (this.section.solutionLines ??= {})[stage] = line;
    if (/\bmainImage\s*\(/.test(code))
      this.refuse(
        line,
        'A task paints surfaces: write main, not mainImage.',
        'Un devoir peint des surfaces : écrivez main, pas mainImage.',
      );
  }

  private fieldIn(words: string): { field: Field; value: string } | undefined {
    const [, name = '', value = ''] = FIELD.exec(words) ?? [];
    const field = Object.entries(FIELDS).find(([known]) => known === name.toLowerCase())?.[1];
    if (field === 'format' && this.sections.length > 1) return undefined;
    return field && { field, value: value.trim() };
  }

  private takeLines(raw: string, first: number): void {
    const { fields } = this.section;
    const rest = raw.split('\n').filter((words, at) => {
      const found = this.fieldIn(words);
      if (!found) return true;
      const [line, earlier] = [first + at, fields[found.field]?.line];
      if (earlier) this.refuse(line, `Line ${earlier} says this already.`, `La ligne ${earlier} le dit déjà.`);
      else fields[found.field] = { value: found.value, line };
      return false;
    });
    this.say(rest.join('\n'));
  }

  private say(words: string): void {
    const { section } = this;
    section.words[section.language] = (section.words[section.language] ?? '') + words;
  }
}

function both({ en, fr }: Section['words']): Text {
  return { ...(eitherOf(en?.trim() || undefined, fr?.trim() || undefined) ?? verbatim('')), isVerbatim: true };
}

function readStop(
  reader: Reader,
  { line, titles, words, fields, starter, solution, solutionLines = {} }: Section,
): Stop[] {
  const [title, said] = [both(titles), both(words)];
  if (title.en === '') reader.refuse(line, 'This stop has no title.', 'Cette étape n’a pas de titre.');
  if (Math.max(said.en.length, said.fr.length) > MAX_WORDS_LENGTH) {
    reader.refuse(
      line,
      `A stop's words take ${MAX_WORDS_LENGTH} characters at most.`,
      `Le texte d’une étape fait au plus ${MAX_WORDS_LENGTH} caractères.`,
    );
  }
  if (solution && !starter)
    reader.refuse(
      line,
      'A task needs a "glsl starter" block too.',
      'Un devoir demande aussi un bloc « glsl starter ».',
    );
  const view = readView(fields.view?.value ?? '');
  if (!view) {
    reader.refuse(
      fields.view?.line ?? line,
      'A stop needs a link to a game or to the lab, as in "View: ?game=snake" or "View: ?lab=1".',
      'Une étape demande un lien vers un jeu ou le labo, comme « Vue : ?game=snake » ou « Vue : ?lab=1 ».',
    );
    return [];
  }
  const controls = fields.controls?.value.replaceAll('`', '').replace(/\.$/, '') ?? view.controls;
  const lines = { view: fields.view!.line, controls: (fields.controls ?? fields.view!).line, solution: solutionLines };
  return [{ title, words: said, view, controls, starter, solution, lines }];
}

/** Reads a lesson's Markdown. Whether its views suit this arcade is for `checkLesson` to say. */
export function parseLesson(source: string): { lesson: Lesson; faults: Fault[] } {
  const lesson: Lesson = { title: text('Lesson', 'Leçon'), stops: [] };
  const refused = (line: number, cause: Text): ReturnType<typeof parseLesson> => ({
    lesson,
    faults: [{ line, cause }],
  });
  if (new Blob([source]).size > MAX_LESSON_BYTES) return refused(1, TOO_LARGE);
  const reader = new Reader(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
  const [head, ...sections] = reader.sections as [Section, ...Section[]];
  const { format, view } = head.fields;
  if (Number(format?.value) > FORMAT) return refused(format!.line, NEWER);
  if (format && Number(format.value) !== FORMAT)
    reader.refuse(format.line, `The format must be ${FORMAT}.`, `Le format doit être ${FORMAT}.`);
  if (view || sections.length === 0) {
    reader.refuse(
      view?.line ?? 1,
      'Each stop starts with a title after "## ", and none comes before this.',
      'Chaque étape commence par un titre précédé de « ## », et il en manque un ici.',
    );
  }
  if (sections[MAX_STOPS]) {
    const cause = text(`A lesson has ${MAX_STOPS} stops at most.`, `Une leçon a au plus ${MAX_STOPS} étapes.`);
    return refused(sections[MAX_STOPS].line, cause);
  }
  if (both(head.titles).en) lesson.title = both(head.titles);
  lesson.stops = sections.flatMap((section) => readStop(reader, section));
  return { lesson, faults: reader.faults.sort((a, b) => a.line - b.line) };
}

export function newLesson(title: string): string {
  return `# ${title}\n\nFormat: ${FORMAT}\n`;
}

export function withStop(source: string, title: string, view: string, controls: readonly string[]): string {
  const fields = [`- View: \`${view}\``, ...(controls.length > 0 ? [`- Controls: ${controls.join(', ')}`] : [])];
  return `${source.trimEnd()}\n\n## ${title}\n\n${fields.join('\n')}\n`;
}
