import type { Options, OptionValue } from '../../core/rules';
import type { Game, Mode, Option, Party, PositionOption } from '../../sdk/game';
import { dayNumber } from './daily';
import type { OpenOptions, OptionParser } from './option-parser';

/** `OpenOptions` checked against a game, with its defaults filled in. */
export interface Setup {
  /** What the rules get. */
  options: Options & { players: number; bots: number };
  /** Null leaves the seed to chance. */
  seed: number | null;
  autoplay: boolean;
  /** The date of the daily challenge; empty for any other run. */
  daily: string;
}

/** The options that every game has. */
export const SETUP_NAMES = ['mode', 'difficulty', 'level', 'players', 'bots', 'seed', 'autoplay', 'daily'];
const MAX_SEED = 2 ** 32 - 1;

export const optionsOf = (game: Game): [name: string, option: Option][] => Object.entries(game.options ?? {});

export function initialOf(option: Option): OptionValue {
  if (option.kind === 'choice') return option.initial ?? Object.keys(option.values)[0]!;
  return option.kind === 'switch' ? false : '';
}

export function isCosmetic(option: Option): boolean {
  return option.kind === 'choice' && option.isCosmetic === true;
}

export function positionOption(game: Game): [name: string, option: PositionOption] | undefined {
  return optionsOf(game).find((entry): entry is [string, PositionOption] => entry[1].kind === 'position');
}

/** The position that a run starts from; empty for the game's own start. */
export function positionIn(game: Game, options: OpenOptions): string {
  return String(options[positionOption(game)?.[0] ?? ''] ?? '');
}

/** The options that ask for a position, in a game that takes one. */
export function withPosition(game: Game, position: string): OpenOptions {
  const name = positionOption(game)?.[0];
  return name ? { [name]: position } : {};
}

export function isUsualParty({ party }: Mode, { players, bots }: Options): boolean {
  return !party || (players === party.players && bots === party.bots);
}

/** People play against each other, so no one score stands for the run. */
export function isContest({ party }: Mode, { players }: Setup['options']): boolean {
  return players > 1 && !party?.isTeam;
}

/** The choices of the start screen, which go with the player to another scene of the game and back. */
export function playOptions({ level: _, ...options }: Options): OpenOptions {
  return options;
}

/** The options with some changed. Another mode has its own line-up. */
export function withChanges(options: OpenOptions, changes: OpenOptions): OpenOptions {
  const isNewMode = (changes.mode ?? options.mode) !== options.mode;
  return { ...options, ...(isNewMode && { players: undefined, bots: undefined }), ...changes };
}

function parseParty(
  party: Party | undefined,
  asked: OpenOptions,
  parser: OptionParser,
): { players: number; bots: number } {
  const { fewest = 1, players: usualPlayers = 1, bots: usualBots = 0 } = party ?? {};
  const most = party?.colors.length ?? 1;
  const players = parser.wholeNumber('players', asked.players, 1, most, usualPlayers);
  const fewestBots = Math.max(0, fewest - players);
  const filling = Math.max(fewestBots, usualPlayers + usualBots - players);
  return { players, bots: parser.wholeNumber('bots', asked.bots, fewestBots, most - players, filling) };
}

function parseOption(
  name: string,
  option: Option,
  given: unknown,
  remembered: unknown,
  parser: OptionParser,
): OptionValue {
  if (option.kind === 'switch') return parser.flag(name, given, false);
  if (option.kind === 'choice') {
    const known = Object.keys(option.values);
    return parser.word(name, given, known, known.find((word) => word === remembered) ?? initialOf(option));
  }
  const { position, fault } = option.read(String(given ?? ''));
  if (fault) parser.complaints.push(fault);
  return fault ? '' : position;
}

export function isDailyOnly({ daily }: Mode): boolean {
  return typeof daily === 'function';
}

/** The mode of a day's challenge; without a date, the latest. */
export function dailyMode({ modes }: Game, date?: string): string {
  const since = (id: string): string => modes[id]!.dailySince ?? '';
  const offered = Object.keys(modes).filter((id) => modes[id]!.daily && since(id) <= (date ?? since(id)));
  return offered.toSorted((a, b) => since(b).localeCompare(since(a)))[0] ?? Object.keys(modes)[0]!;
}

/** Everybody gets the same game, and chooses only how it looks. A link keeps a daily mode that it names. */
function dailyOptions(game: Game, asked: OpenOptions, date: string): OpenOptions {
  const named = Object.keys(game.modes).find((id) => id === asked.mode && game.modes[id]!.daily);
  const mode = named ?? dailyMode(game, date);
  const { daily } = game.modes[mode]!;
  const looks = optionsOf(game).flatMap(([name, option]) => (isCosmetic(option) ? [[name, asked[name]]] : []));
  return { mode, ...(typeof daily === 'function' ? daily(dayNumber(date)) : daily), ...Object.fromEntries(looks) };
}

/** `remembered` is the player's last choice on the start screen. */
export function parseSetup(game: Game, given: OpenOptions, parser: OptionParser, remembered: OpenOptions = {}): Setup {
  const daily = parser.date('daily', given.daily);
  const [asked, usual] = daily ? [dailyOptions(game, given, daily), {}] : [given, remembered];
  const modes = Object.keys(game.modes);
  const mode = parser.word('mode', asked.mode, modes, modes.find((each) => each === usual.mode) ?? modes[0]!);
  const { lastLevel = 1, party } = game.modes[mode]!;
  const own = optionsOf(game).map(([name, option]) => [
    name,
    parseOption(name, option, asked[name], usual[name], parser),
  ]);
  const level = parser.wholeNumber('level', asked.level, 1, lastLevel, 1);
  return {
    options: { mode, difficulty: '', level, ...parseParty(party, asked, parser), ...Object.fromEntries(own) },
    seed: parser.wholeNumber('seed', asked.seed, 0, MAX_SEED, null),
    autoplay: parser.flag('autoplay', given.autoplay, false),
    daily,
  };
}

/** What a link must name to give this setup. */
export function setupParameters(game: Game, { options, seed, autoplay, daily }: Setup): OpenOptions {
  const { mode, level, players, bots } = options;
  // The opener's remembered choice would apply otherwise, so a mode or difficulty is named even at its default.
  const own = optionsOf(game).filter(([name, option]) => name === 'difficulty' || options[name] !== initialOf(option));
  return {
    ...(Object.keys(game.modes).length > 1 && { mode }),
    ...Object.fromEntries(own.map(([name]) => [name, options[name]])),
    ...(level > 1 && !daily && { level }),
    ...(!isUsualParty(game.modes[mode]!, options) && { players, bots }),
    ...(autoplay && { autoplay }),
    ...(daily && { daily }),
    seed,
  };
}
