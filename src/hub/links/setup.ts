import type { Options } from '../../core/rules';
import { text } from '../../core/text';
import type { Game, Party } from '../../sdk/game';
import type { OptionParser } from './option-parser';
import { initialDials, LENS_IDS, type ParameterName, type Parameters } from '../../plugins/lecture/parameters';
import type { Choice } from '../storage/settings';

/** What a link, or a call of `hub.open`, may ask for. */
export interface OpenOptions extends Partial<Record<ParameterName, string | number | boolean>> {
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
  dials: Parameters;
}

const MAX_SEED = 2 ** 32 - 1;

export function defaultTheme({ themes = {} }: Game): string {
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

function resolveParty(
  party: Party | undefined,
  options: OpenOptions,
  check: OptionParser,
): Pick<Setup, 'players' | 'bots'> {
  const { fewest = 1, players: usualPlayers = 1, bots: usualBots = 0 } = party ?? {};
  const most = party?.colors.length ?? 1;
  const players = check.wholeNumber('players', options.players, 1, most, usualPlayers);
  const fewestBots = Math.max(0, fewest - players);
  const filling = Math.max(fewestBots, usualPlayers + usualBots - players);
  return { players, bots: check.wholeNumber('bots', options.bots, fewestBots, most - players, filling) };
}

export function resolveSetup(
  game: Game,
  asked: OpenOptions,
  remembered: Choice | undefined,
  check: OptionParser,
): Setup {
  const daily = check.date('daily', asked.daily);
  const sameForAll = { level: 1, seed: undefined, moves: '', players: undefined, bots: undefined, wrap: false };
  const options: OpenOptions = daily ? { ...asked, ...(game.daily ?? game.defaults), ...sameForAll } : asked;
  const choose = (name: keyof Choice, known: string[]): string => {
    const usual = known.find((each) => each === remembered?.[name]) ?? game.defaults[name];
    return check.word(name, options[name], known, usual);
  };
  const mode = choose('mode', Object.keys(game.modes));
  const typed = String(options.moves ?? '');
  const noMoves = text('This game takes no moves in a link.', 'Ce jeu n’accepte pas de coups dans un lien.');
  const { moves, fault: movesFault } = game.readMoves?.(typed) ?? { moves: '', fault: typed === '' ? null : noMoves };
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
    edit: check.offeredFlag('edit', options.edit, game.levels?.editing !== undefined),
    dials: check.dials(options, initialDials()),
  };
}
