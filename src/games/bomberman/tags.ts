import {
  cellX,
  cellY,
  excerpt,
  isDecimal,
  isRow,
  MAX_PROBLEMS,
  phraseOf,
  text,
  type Grid,
  type Line,
  type Parsed,
  type Problem,
  type Text,
} from '../../sdk/rules';
import { CRATE, ENEMY_KINDS, FREE, LEGEND, POWERS, startOf, THEMES, type Level, type Placed } from './pieces';

const MAX_ENEMIES = 64;
const MAX_POWER_UPS = 256;

/** Each tag that takes a sentence, with its field and the most characters that it may have. */
const PHRASES = [
  ['name', 'name', 60],
  ['name-fr', 'nameFr', 60],
  ['hint', 'hint', 200],
  ['hint-fr', 'hintFr', 200],
] as const;
export const TAGS: readonly string[] = ['exit', 'enemy', 'powerup', 'theme', ...PHRASES.map(([tag]) => tag)];

const tagOf = ({ words: [word = ''] }: Line): string => word.toLowerCase().replace(/:$/, '');

/** Above the grid, "Exit strategy" and "Theme park" are titles. A capital is let pass only where the rest fits. */
export function isTagAbove(line: Line): boolean {
  const tag = tagOf(line);
  const [first = '', second = ''] = line.words;
  if (!TAGS.includes(tag)) return false;
  if (first === tag || first.endsWith(':') || PHRASES.some(([name]) => name === tag)) return true;
  return tag === 'theme' ? THEMES.some((theme) => theme === second.toLowerCase()) : isDecimal(second);
}

/** The index of the first line after the grid. A mistyped tag counts, unless it could be a mistyped row. */
function firstBelow(lines: readonly Line[], firstRow: number): number {
  const lastRow = lines.findLastIndex(isRow);
  const width = lines[firstRow]!.words.length;
  const found = lines.findIndex(
    (line, index) =>
      (index > firstRow && TAGS.includes(tagOf(line))) ||
      (index > lastRow && /^\p{L}{3}/u.test(tagOf(line)) && line.words.length !== width),
  );
  return found === -1 ? lines.length : found;
}

/** Parts the tagged lines, above or below the grid, from the rest. */
export function splitTags<Each extends Line>(lines: readonly Each[]): { tags: Each[]; rest: Each[] } {
  const firstRow = lines.findIndex(isRow);
  const below = firstRow === -1 ? lines.length : firstBelow(lines, firstRow);
  const isTag = (line: Line, index: number): boolean =>
    index >= below || ((firstRow === -1 || index < firstRow) && isTagAbove(line));
  return {
    tags: lines.filter((line, index) => line.words.length > 0 && isTag(line, index)),
    rest: lines.filter((line, index) => !isTag(line, index)),
  };
}

function unknown(en: string, fr: string, word: string, known: readonly string[]): Text {
  return text(
    `unknown ${en} "${excerpt(word)}" (use ${known.join(', ')})`,
    `${fr} « ${excerpt(word)} » (utilisez ${known.join(', ')})`,
  );
}

const expected = (form: string): Text => text(`write this line as: ${form}`, `écrivez cette ligne ainsi : ${form}`);
const repeated = (tag: string): Text =>
  text(`"${tag}" is given twice: keep one`, `« ${tag} » est donné deux fois : gardez-en un seul`);

/** The cell that a line names, or what is wrong with it. */
function readCell(line: Line, grid: Grid, steps: Int32Array, mayHide: boolean): number | Text {
  const [column, row] = [line.words[1]!, line.words[2]!];
  const [x, y] = [Number(column), Number(row)];
  const at = `(${excerpt(column)}, ${excerpt(row)})`;
  const isIndex = (word: string, count: number): boolean =>
    isDecimal(word) && Number.isInteger(Number(word)) && Number(word) >= 0 && Number(word) < count;
  if (!isIndex(column, grid.width) || !isIndex(row, grid.height)) {
    return text(
      `${at} is not a cell: give a column from 0 to ${grid.width - 1}, then a row from 0 to ${grid.height - 1}`,
      `${at} n’est pas une case : donnez une colonne de 0 à ${grid.width - 1}, puis une rangée de 0 à ${grid.height - 1}`,
    );
  }
  const cell = x + y * grid.width;
  const piece = grid.cells[cell]!;
  if (cell === startOf(grid)) {
    return text(`${at} is the start: choose another cell`, `${at} est le départ : choisissez une autre case`);
  }
  if (piece !== FREE && !(mayHide && piece === CRATE)) {
    return text(
      `${at} holds a ${LEGEND[piece]!.en}: choose a free cell${mayHide ? ' or a crate' : ''}`,
      `${at} est occupée (${LEGEND[piece]!.fr}) : choisissez une case libre${mayHide ? ' ou une caisse' : ''}`,
    );
  }
  if (steps[cell] !== -1) return cell;
  return text(
    `${at} can never be reached: walls cut it off from the start`,
    `${at} est hors d’atteinte : des murs la séparent du départ`,
  );
}

function addPlaced<Kind extends string>(
  line: Line,
  cell: number | Text,
  kinds: readonly Kind[],
  list: Placed<Kind>[],
  most: number,
): Text | null {
  if (typeof cell !== 'number') return cell;
  const tag = tagOf(line);
  const kind = kinds.find((known) => known === line.words[3]!.toLowerCase());
  if (!kind) return unknown('kind', 'sorte inconnue', line.words[3]!, kinds);
  if (list.some((other) => other.cell === cell)) {
    return text(`this cell already has a line "${tag}"`, `cette case a déjà une ligne « ${tag} »`);
  }
  if (list.length === most) {
    return text(`a level takes at most ${most} lines "${tag}"`, `un niveau accepte au plus ${most} lignes « ${tag} »`);
  }
  list.push({ cell, kind });
  return null;
}

function addPhrase(line: Line, level: Level, [tag, field, longest]: (typeof PHRASES)[number]): Text | null {
  const phrase = phraseOf(line);
  if (phrase === '') return expected(`${tag} …`);
  if (level[field] !== undefined) return repeated(tag);
  if (phrase.length > longest) {
    return text(`"${tag}" takes at most ${longest} characters`, `« ${tag} » accepte au plus ${longest} caractères`);
  }
  level[field] = phrase;
  return null;
}

/** Adds what a line says to the level, or returns what is wrong with it. */
function addTag(line: Line, level: Level, steps: Int32Array): Text | null {
  const { words } = line;
  const tag = tagOf(line);
  switch (tag) {
    case 'exit': {
      if (words.length !== 3) return expected('exit X Y');
      if (level.exit !== undefined) return repeated(tag);
      const cell = readCell(line, level, steps, true);
      if (typeof cell !== 'number') return cell;
      level.exit = cell;
      return null;
    }
    case 'enemy':
      if (words.length !== 4) return expected(`enemy X Y ${ENEMY_KINDS.join('|')}`);
      return addPlaced(line, readCell(line, level, steps, false), ENEMY_KINDS, (level.enemies ??= []), MAX_ENEMIES);
    case 'powerup':
      if (words.length !== 4) return expected(`powerup X Y ${POWERS.join('|')}`);
      return addPlaced(line, readCell(line, level, steps, true), POWERS, (level.powerUps ??= []), MAX_POWER_UPS);
    case 'theme':
      if (words.length !== 2) return expected(`theme ${THEMES.join('|')}`);
      if (level.theme) return repeated(tag);
      level.theme = THEMES.find((theme) => theme === words[1]!.toLowerCase());
      return level.theme ? null : unknown('theme', 'thème inconnu', words[1]!, THEMES);
  }
  const phrase = PHRASES.find(([name]) => name === tag);
  if (phrase) return addPhrase(line, level, phrase);
  if (!isDecimal(tag)) return unknown('tag', 'mot-clé inconnu', words[0]!, TAGS);
  return text(
    'this row comes after a tagged line: keep the grid in one piece',
    'cette rangée suit une ligne à mot-clé : gardez la grille d’un seul tenant',
  );
}

/** `steps` is -1 for each cell that walls cut off from the start. */
export function readTags(lines: readonly Line[], grid: Grid, steps: Int32Array): Parsed<Level> {
  const level: Level = { ...grid };
  const problems: Problem[] = [];
  for (const line of lines) {
    const cause = addTag(line, level, steps);
    if (cause && problems.push({ line: line.number, cause }) === MAX_PROBLEMS) break;
  }
  return problems.length > 0 ? { ok: false, problems } : { ok: true, level };
}

export function printTags(level: Level): string {
  const at = (cell: number): string => `${cellX(level, cell)} ${cellY(level, cell)}`;
  return [
    ...PHRASES.flatMap(([tag, field]) => (level[field] ? [`${tag} ${level[field]}`] : [])),
    ...(level.theme ? [`theme ${level.theme}`] : []),
    ...(level.exit === undefined ? [] : [`exit ${at(level.exit)}`]),
    ...(level.enemies ?? []).map(({ cell, kind }) => `enemy ${at(cell)} ${kind}`),
    ...(level.powerUps ?? []).map(({ cell, kind }) => `powerup ${at(cell)} ${kind}`),
  ]
    .map((line) => `${line}\n`)
    .join('');
}
