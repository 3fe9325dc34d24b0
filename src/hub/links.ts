import type { Options } from '../core/rules';
import { excerpt, text, type Text } from '../core/text';
import type { Game, Party } from '../games/contract';
import { isDate, today } from './daily';
import { DIAL_NAMES, DIALS, initialDials, LENS_IDS, turnedDials, type Dial, type DialName, type Dials } from './dials';
import type { Choice } from './settings';

/** What a link, or a call of `hub.open`, may ask for. */
export interface OpenOptions extends Partial<Record<DialName, string | number | boolean>> {
  mode?: string;
  difficulty?: string;
  level?: number | string;
  seed?: number | string;
  camera?: string;
  lens?: string;
  moves?: string;
  autoplay?: boolean | number | string;
  players?: number | string;
  bots?: number | string;
  wrap?: boolean | number | string;
  theme?: string;
  /** A date, or `today`. */
  daily?: string;
  edit?: boolean | number | string;
  /** Opens stopped, for `hub.step`. */
  paused?: boolean;
}

/** `OpenOptions` checked against a game, with its defaults filled in. */
export interface Setup extends Options {
  /** Null leaves the seed to chance. */
  seed: number | null;
  camera: string;
  lens: string;
  autoplay: boolean;
  players: number;
  bots: number;
  wrap: boolean;
  /** Empty in a game without themes. */
  theme: string;
  /** The date of the daily challenge; empty for any other run. */
  daily: string;
  edit: boolean;
  dials: Dials;
}

const OPTION_NAMES = [
  'mode',
  'difficulty',
  'level',
  'seed',
  'camera',
  'lens',
  'moves',
  'autoplay',
  'players',
  'bots',
  'wrap',
  'theme',
  'daily',
  'edit',
  ...DIAL_NAMES,
] as const;
const MAX_SEED = 2 ** 32 - 1;

function defaultTheme({ themes = {} }: Game): string {
  return Object.keys(themes)[0] ?? '';
}

export function isUsualParty(game: Game, { mode, players, bots }: Setup): boolean {
  const party = game.parties?.[mode];
  return !party || (players === party.players && bots === party.bots);
}

/** A camera that rides with one player is of no use to the others. */
export function usableCameras({ cameras }: Game, { players, autoplay }: Setup): string[] {
  return Object.keys(cameras).filter((id) => players === 1 || autoplay || cameras[id]!.ride === undefined);
}

/** The part of a setup that the rules get. */
export function optionsOf({ mode, difficulty, level, moves, players, bots, wrap, theme }: Setup): Options {
  return { mode, difficulty, level, moves, players, bots, wrap, ...(theme && { theme }) };
}

export function readLink(search: string): { game: string | null; options: OpenOptions } {
  const parameters = new URLSearchParams(search);
  const given = OPTION_NAMES.filter((name) => parameters.get(name)).map((name) => [name, parameters.get(name)]);
  return { game: parameters.get('game') || null, options: Object.fromEntries(given) };
}

/** The query string for a view. Parameters that belong to the page and not to a game are kept from `search`. */
export function writeLink(search: string, view: { id: string; game: Game; setup: Setup } | null): string {
  const parameters = new URLSearchParams();
  if (view) {
    const { id, game, setup } = view;
    // The opener's remembered choice would apply otherwise, so a mode or difficulty is named even at its default.
    const offers = (choices: object): boolean => Object.keys(choices).length > 1;
    const values = {
      game: id,
      mode: offers(game.modes) && setup.mode,
      difficulty: offers(game.difficulties) && setup.difficulty,
      level: setup.level > 1 && setup.level,
      seed: setup.seed ?? false,
      camera: setup.camera !== 'default' && setup.camera,
      lens: setup.lens !== 'solid' && setup.lens,
      moves: setup.moves || false,
      autoplay: setup.autoplay && 1,
      players: !isUsualParty(game, setup) && setup.players,
      bots: !isUsualParty(game, setup) && setup.bots,
      wrap: setup.wrap && 1,
      theme: setup.theme !== defaultTheme(game) && setup.theme,
      daily: setup.daily || false,
      edit: setup.edit && 1,
    };
    for (const [name, value] of Object.entries(values)) if (value !== false) parameters.set(name, String(value));
    for (const name of turnedDials(setup.dials)) {
      const value = setup.dials[name];
      parameters.set(name, String(typeof value === 'string' ? value : Number(Number(value).toFixed(3))));
    }
  }
  for (const [name, value] of new URLSearchParams(search)) {
    if (name !== 'game' && !(OPTION_NAMES as readonly string[]).includes(name)) parameters.append(name, value);
  }
  return parameters.size > 0 ? `?${parameters}` : '';
}

/** Checks values one by one, and collects a message for each that gives way to its default. */
export class Checker {
  readonly complaints: Text[] = [];

  word<Word extends string, Fallback>(
    name: string,
    given: unknown,
    known: readonly Word[],
    fallback: Fallback,
  ): Word | Fallback {
    if (given === undefined || given === null) return fallback;
    const word = known.find((each) => each === String(given).trim().toLowerCase());
    if (word === undefined)
      this.refuse(name, given, text(`one of ${known.join(', ')}`, `une valeur parmi ${known.join(', ')}`));
    return word ?? fallback;
  }

  wholeNumber<Fallback>(
    name: string,
    given: unknown,
    low: number,
    high: number,
    fallback: Fallback,
  ): number | Fallback {
    if (given === undefined || given === null) return fallback;
    const number = /^\s*\d+\s*$/.test(String(given)) ? Number(given) : NaN;
    if (number >= low && number <= high) return number;
    this.refuse(name, given, text(`a whole number from ${low} to ${high}`, `un entier de ${low} à ${high}`));
    return fallback;
  }

  flag(name: string, given: unknown, fallback: boolean): boolean {
    return ['1', 'true'].includes(this.word(name, given, ['0', '1', 'false', 'true'], String(fallback)));
  }

  /** A flag that only some games or modes offer. */
  offeredFlag(name: string, given: unknown, isOffered: boolean): boolean {
    const isOn = this.flag(name, given, false);
    if (isOn && !isOffered) this.refuse(name, given, text('0 in this game and mode', '0 dans ce jeu et ce mode'));
    return isOn && isOffered;
  }

  date(name: string, given: unknown): string {
    const date = String(given ?? '').trim();
    if (date === '' || isDate(date)) return date;
    if (/^(today|1|true)$/i.test(date)) return today();
    this.refuse(name, given, text('today, or a date such as 2026-12-25', 'today, ou une date comme 2026-12-25'));
    return '';
  }

  /** Writes the dials that `options` names into `dials`. */
  dials(options: OpenOptions, dials: Dials): Dials {
    const named = DIAL_NAMES.filter((name) => options[name] !== undefined);
    return Object.assign(
      dials,
      Object.fromEntries(named.map((name) => [name, this.dial(name, DIALS[name], options[name])])),
    );
  }

  private dial(name: string, dial: Dial, given: unknown): Dial['initial'] {
    if (dial.kind === 'text') return String(given);
    if (dial.kind === 'toggle') return this.flag(name, given, dial.initial);
    if (dial.kind === 'word') return this.word(name, given, dial.words, dial.initial);
    const { low, high, step } = dial;
    const number = String(given).trim() === '' ? NaN : Number(given);
    if (number >= low && number <= high) return step === 1 ? Math.round(number) : Number(number.toFixed(3)) + 0;
    this.refuse(name, given, text(`a number from ${low} to ${high}`, `un nombre de ${low} à ${high}`));
    return dial.initial;
  }

  private refuse(name: string, given: unknown, wanted: Text): void {
    const value = excerpt(String(given));
    this.complaints.push(
      text(
        `"${value}" is not a valid ${name}, so the default is used. It must be ${wanted.en}.`,
        `« ${value} » ne convient pas pour ${name} : la valeur par défaut s’applique. Il faut ${wanted.fr}.`,
      ),
    );
  }
}

function resolveParty(party: Party | undefined, options: OpenOptions, check: Checker): Pick<Setup, 'players' | 'bots'> {
  const { fewest = 1, players: usualPlayers = 1, bots: usualBots = 0 } = party ?? {};
  const most = party?.colors.length ?? 1;
  const players = check.wholeNumber('players', options.players, 1, most, usualPlayers);
  const fewestBots = Math.max(0, fewest - players);
  const filling = Math.max(fewestBots, usualPlayers + usualBots - players);
  return { players, bots: check.wholeNumber('bots', options.bots, fewestBots, most - players, filling) };
}

export function resolveSetup(game: Game, asked: OpenOptions, remembered: Choice | undefined, check: Checker): Setup {
  const daily = check.date('daily', asked.daily);
  const sameForAll = { level: 1, seed: undefined, moves: '', players: undefined, bots: undefined, wrap: false };
  const options: OpenOptions = daily ? { ...asked, ...(game.daily ?? game.defaults), ...sameForAll } : asked;
  const choose = (name: keyof Choice, known: string[]): string => {
    const usual = known.find((each) => each === remembered?.[name]) ?? game.defaults[name];
    return check.word(name, options[name], known, usual);
  };
  const mode = choose('mode', Object.keys(game.modes));
  const moves = String(options.moves ?? '');
  const noMoves = text('This game takes no moves in a link.', 'Ce jeu n’accepte pas de coups dans un lien.');
  const movesFault = moves === '' ? null : game.checkMoves ? game.checkMoves(moves) : noMoves;
  if (movesFault) check.complaints.push(movesFault);
  return {
    mode,
    difficulty: choose('difficulty', Object.keys(game.difficulties)),
    level: check.wholeNumber('level', options.level, 1, game.lastLevel(mode), 1),
    seed: check.wholeNumber('seed', options.seed, 0, MAX_SEED, null),
    camera: check.word('camera', options.camera, Object.keys(game.cameras), 'default'),
    lens: check.word('lens', options.lens, LENS_IDS, 'solid'),
    moves: movesFault ? '' : moves,
    autoplay: check.flag('autoplay', options.autoplay, false),
    ...resolveParty(game.parties?.[mode], options, check),
    wrap: check.offeredFlag('wrap', options.wrap, game.modesWithWrap?.includes(mode) ?? false),
    theme: check.word(
      'theme',
      options.theme || undefined,
      Object.keys(game.themes ?? { default: 0 }),
      defaultTheme(game),
    ),
    daily,
    edit: check.offeredFlag('edit', options.edit, game.levels?.drafting !== undefined),
    dials: check.dials(options, initialDials()),
  };
}
