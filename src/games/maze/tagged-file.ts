import {
  eitherOf,
  excerpt,
  isDecimal,
  MAX_PROBLEMS,
  phraseOf,
  text,
  type Line,
  type Parsed,
  type Problem,
  type Text,
} from '../../sdk/rules';
import type { Box, Point } from '../../navigation';
import { isTitle, tagOf } from './heading';
import { LIMITS, TOO_LARGE, tooMany } from './limits';
import { HABITS, type EnemyStart, type Habit, type Level, type Pieces } from './state';

const DEFAULT_BOMBS = 3;
const DEFAULT_SPEEDS: Record<Habit, number> = { chase: 3, cutoff: 3.4, guard: 4 };

const TEXT_TAGS = ['name', 'name-fr', 'hint', 'hint-fr'] as const;
type TextTag = (typeof TEXT_TAGS)[number];

/** The numbers that follow each tag. */
const NUMBERS = {
  size: ['width', 'height'],
  wall: ['x1', 'y1', 'x2', 'y2'],
  player: ['x', 'y'],
  enemy: ['x', 'y'],
  bonus: ['x', 'y'],
  teleporter: ['x1', 'y1', 'x2', 'y2'],
  bombs: ['count'],
} as const;
type ItemTag = keyof typeof NUMBERS;

const MOST: Partial<Record<string, [number, Text]>> = {
  wall: [LIMITS.walls, text('walls', 'murs')],
  enemy: [LIMITS.enemies, text('enemies', 'ennemis')],
  bonus: [LIMITS.bonuses, text('bonuses', 'bonus')],
  teleporter: [LIMITS.teleporters, text('pairs of teleporters', 'paires de téléporteurs')],
};

const NOT_IN_MAP = text(
  'a .map takes only a name and a hint: the game places its pieces',
  'un fichier .map n’accepte que name et hint : le jeu y place les pièces',
);

/** What a file says, before it is checked as a whole. */
export interface Draft extends Omit<Pieces, 'player'> {
  size: { width: number; height: number } | null;
  walls: Box[];
  player: Point | null;
  texts: Partial<Record<TextTag, string>>;
  /** The line that each wall and piece came from. */
  lines: Map<Box | Point, number>;
}

const isTextTag = (tag: string): tag is TextTag => TEXT_TAGS.some((known) => known === tag);
const isItemTag = (tag: string): tag is ItemTag => Object.hasOwn(NUMBERS, tag);

function numberFault(word: string): Text | null {
  if (isDecimal(word)) return null;
  return text(`"${excerpt(word)}" is not a finite number`, `« ${excerpt(word)} » n’est pas un nombre fini`);
}

function countFault(tag: ItemTag, words: readonly string[]): Text | null {
  if (tag === 'teleporter' && words.length === 2) {
    return text(
      'this teleporter has no partner: give both ends on one line, as "teleporter x1 y1 x2 y2"',
      'ce téléporteur est seul : donnez ses deux bouts sur une ligne, soit « teleporter x1 y1 x2 y2 »',
    );
  }
  const extra = words.length - NUMBERS[tag].length;
  if (extra >= 0 && extra <= (tag === 'enemy' ? 2 : 0)) return null;
  const form = `${tag} ${NUMBERS[tag].join(' ')}${tag === 'enemy' ? ' [habit [speed]]' : ''}`;
  return text(
    `expected "${form}", but found ${words.length} ${words.length === 1 ? 'value' : 'values'}${extra > 0 ? ' (write decimals with a point)' : ''}`,
    `« ${form} » est attendu, mais la ligne a ${words.length} ${words.length > 1 ? 'valeurs' : 'valeur'}${extra > 0 ? ' (écrivez les décimales avec un point)' : ''}`,
  );
}

function readEnemy(at: Point, [habitWord = 'chase', speedWord]: readonly string[]): EnemyStart | Text {
  const habit = HABITS.find((known) => known === habitWord.toLowerCase().replace(/[-_]/, ''));
  if (!habit) {
    const advice = isDecimal(habitWord)
      ? text(', and write decimals with a point', ', et un point pour les décimales')
      : text('', '');
    return text(
      `unknown habit "${excerpt(habitWord)}" (use ${HABITS.join(', ')}${advice.en})`,
      `comportement inconnu « ${excerpt(habitWord)} » (utilisez ${HABITS.join(', ')}${advice.fr})`,
    );
  }
  if (speedWord === undefined) return { ...at, habit, speed: DEFAULT_SPEEDS[habit] };
  const speed = Number(speedWord);
  const fault = numberFault(speedWord);
  if (fault) return fault;
  if (speed > 0 && speed <= LIMITS.speed) return { ...at, habit, speed };
  return text(
    `a speed is above 0 and at most ${LIMITS.speed} units a second`,
    `une vitesse dépasse 0 et vaut au plus ${LIMITS.speed} unités par seconde`,
  );
}

/** Adds an item to the draft, or says what is wrong with it. */
function addItem(draft: Draft, tag: ItemTag, words: readonly string[], line: number): Text | null {
  const numbers = words.slice(0, NUMBERS[tag].length);
  const fault = countFault(tag, words) ?? numbers.map(numberFault).find((each) => each !== null);
  if (fault) return fault;
  // Adding 0 turns -0 into 0, which is how it prints.
  const [x = 0, y = 0, x2 = 0, y2 = 0] = numbers.map((word) => Number(word) + 0);
  const noted = <Item extends Box | Point>(item: Item): Item => {
    draft.lines.set(item, line);
    return item;
  };

  switch (tag) {
    case 'size':
      if (x > LIMITS.side || y > LIMITS.side) return TOO_LARGE;
      if (x < 1 || y < 1) return text('each side is at least 1', 'chaque côté vaut au moins 1');
      draft.size = { width: x, height: y };
      return null;
    case 'wall':
      if (x !== x2 && y !== y2) {
        return text(
          'this wall is slanted: its ends must have the same x or the same y',
          'ce mur est en biais : ses bouts doivent avoir le même x ou le même y',
        );
      }
      if (x === x2 && y === y2) return text('this wall has no length', 'ce mur est de longueur nulle');
      draft.walls.push(noted({ x0: Math.min(x, x2), y0: Math.min(y, y2), x1: Math.max(x, x2), y1: Math.max(y, y2) }));
      return null;
    case 'player':
      draft.player = noted({ x, y });
      return null;
    case 'enemy': {
      const enemy = readEnemy({ x, y }, words.slice(2));
      if (!('habit' in enemy)) return enemy;
      draft.enemies.push(noted(enemy));
      return null;
    }
    case 'bonus':
      draft.bonuses.push(noted({ x, y }));
      return null;
    case 'teleporter':
      draft.teleporters.push([noted({ x, y }), noted({ x: x2, y: y2 })]);
      return null;
    case 'bombs':
      draft.bombs = x;
      if (Number.isInteger(x) && x >= 0 && x <= LIMITS.bombs) return null;
      return text(
        `bombs takes a whole number from 0 to ${LIMITS.bombs}`,
        `bombs attend un entier de 0 à ${LIMITS.bombs}`,
      );
  }
}

function addLine(draft: Draft, tag: string, line: Line): Text | null {
  const { number, words } = line;
  if (isItemTag(tag)) return addItem(draft, tag, words.slice(1), number);
  if (isTextTag(tag)) {
    const phrase = phraseOf(line);
    draft.texts[tag] = phrase;
    if (phrase.length > 0 && phrase.length <= LIMITS.textLength) return null;
    return text(
      `${tag} takes 1 to ${LIMITS.textLength} characters`,
      `${tag} attend de 1 à ${LIMITS.textLength} caractères`,
    );
  }
  const known = [...Object.keys(NUMBERS), ...TEXT_TAGS].join(', ');
  const word = excerpt(words[0]!);
  return text(`unknown tag "${word}" (use ${known})`, `mot-clé inconnu « ${word} » (utilisez ${known})`);
}

/** Above a `.map`, which takes no items, there may still be a title, a name and a hint. */
export function readTagged(lines: readonly Line[], takesItems = true): Parsed<Draft> {
  const draft: Draft = {
    size: null,
    walls: [],
    player: null,
    enemies: [],
    bonuses: [],
    teleporters: [],
    bombs: DEFAULT_BOMBS,
    texts: {},
    lines: new Map(),
  };
  const problems: Problem[] = [];
  const counts = new Map<string, number>();
  let isHeading = true;
  for (const line of lines) {
    const tag = tagOf(line);
    if (isHeading && !isTextTag(tag)) {
      if (isTitle(line, Object.keys(NUMBERS))) continue;
      isHeading = false;
    }
    const count = (counts.get(tag) ?? 0) + 1;
    counts.set(tag, count);
    const most = MOST[isItemTag(tag) ? tag : ''];
    if (most && count > most[0]) {
      problems.push({ line: line.number, cause: tooMany(...most) });
      break;
    }
    const repeated = !most && count > 1 ? text(`"${tag}" is given twice`, `« ${tag} » est donné deux fois`) : null;
    const cause = !takesItems && isItemTag(tag) ? NOT_IN_MAP : (addLine(draft, tag, line) ?? repeated);
    if (cause && problems.push({ line: line.number, cause }) === MAX_PROBLEMS) break;
  }
  return problems.length > 0 ? { ok: false, problems } : { ok: true, level: draft };
}

export function textOf({ texts }: Draft, tag: 'name' | 'hint'): Text | null {
  return eitherOf(texts[tag], texts[`${tag}-fr`]);
}

function textLines(tag: 'name' | 'hint', words: Text | null): string[] {
  if (!words) return [];
  return words.fr === words.en ? [`${tag} ${words.en}`] : [`${tag} ${words.en}`, `${tag}-fr ${words.fr}`];
}

export function printTexts({ name, hint }: Level): string {
  return [...textLines('name', name), ...textLines('hint', hint), ''].join('\n');
}

export function printTagged(level: Level, { player, enemies, bonuses, teleporters, bombs }: Pieces): string {
  return [
    `size ${level.width} ${level.height}`,
    `bombs ${bombs}`,
    `player ${player.x} ${player.y}`,
    ...enemies.map(({ x, y, habit, speed }) => `enemy ${x} ${y} ${habit} ${speed}`),
    ...teleporters.map(([a, b]) => `teleporter ${a.x} ${a.y} ${b.x} ${b.y}`),
    ...level.walls.map(({ x0, y0, x1, y1 }) => `wall ${x0} ${y0} ${x1} ${y1}`),
    ...bonuses.map(({ x, y }) => `bonus ${x} ${y}`),
    '',
  ].join('\n');
}
