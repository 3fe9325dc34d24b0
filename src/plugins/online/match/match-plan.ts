import { IDLE } from '../../../core/command';
import { Refusal } from '../../../core/refusal';
import type { Player } from '../../../core/rules';
import { Session } from '../../../core/session';
import { text } from '../../../core/text';
import { builtInLevels, parseOwnLevel } from '../../../hub/links/editions';
import { OptionParser, type OpenOptions } from '../../../hub/links/option-parser';
import { parseSetup, withChanges, withPosition, type Setup } from '../../../hub/links/setup';
import type { RunPlan } from '../../../hub/scenes/game-scene';
import type { OwnLevel } from '../../../hub/scenes/scene';
import { MAX_LEVEL_CHARACTERS, type MatchSetup } from '../../../rooms/protocol';
import type { Game } from '../../../sdk/game';

export const OTHER_RULES = text(
  'This room plays another version of the game than this page has. Both of you should reload, and try again.',
  'Ce salon joue une autre version du jeu que cette page. Rechargez tous les deux, puis réessayez.',
);
const FOR_ONE = text('This game is for one player.', 'Ce jeu se joue en solo.');
const LEVEL_TOO_LARGE = text(
  'The level is too large to play online, which takes 100,000 characters at most.',
  'Le niveau est trop grand pour le jeu en ligne, limité à 100 000 caractères.',
);

export const partyModes = ({ modes }: Game): string[] => Object.keys(modes).filter((id) => modes[id]!.party);

/** The setup for a room. A mode for one gives way to the game's first for several, and `bots` alone counts beside the fewest people. */
export function parseRoomSetup(game: Game, given: OpenOptions, parser: OptionParser): Setup {
  const modes = partyModes(game);
  if (modes.length === 0) throw new Refusal(FOR_ONE);
  const isForOne = Object.hasOwn(game.modes, String(given.mode)) && !modes.includes(String(given.mode));
  const asked = isForOne ? withChanges(given, { mode: modes[0], level: 1 }) : given;
  const mode = parser.word('mode', asked.mode, modes, modes[0]!);
  const { fewest, colors } = game.modes[mode]!.party!;
  const beside = Math.max(1, Math.min(fewest, colors.length - Number(asked.bots))) || undefined;
  return parseSetup(game, { ...asked, mode, players: asked.players ?? beside, daily: '', autoplay: false }, parser);
}

/** What a room is told of a game that has been set up here, in a mode with a party. */
export function describeMatch(
  id: string,
  game: Game,
  { options: all, seed }: Setup,
  ownLevel: OwnLevel | null,
): MatchSetup {
  const { players, bots, ...options } = { ...all, ...withPosition(game, '') } as Setup['options'];
  const party = game.modes[options.mode]!.party!;
  const level = ownLevel && { name: ownLevel.name, source: game.levels!.format.print(ownLevel.level) };
  if (level && level.source.length > MAX_LEVEL_CHARACTERS) throw new Refusal(LEVEL_TOO_LARGE);
  return {
    game: id,
    rules: game.rules.version,
    options: options as MatchSetup['options'],
    seed,
    level,
    most: party.colors.length,
    seats: players + bots,
    rotates: party.rotates === true,
  };
}

/** The run that a room describes, for so many people. Refuses one that this page would not play as the others do. */
export function planMatch(game: Game, given: MatchSetup, people: number, seed: number): RunPlan {
  const parser = new OptionParser();
  const asked = { ...given.options, players: people, bots: Math.max(0, given.seats - people), seed: given.seed };
  const setup = parseSetup(game, asked, parser);
  const isUnknown = Object.keys(given.options).some((name) => !(name in setup.options));
  const seats = game.modes[setup.options.mode]!.party?.colors.length;
  if (given.rules !== game.rules.version || isUnknown || parser.complaints.length > 0 || seats !== given.most)
    throw new Refusal(OTHER_RULES);
  const ownLevel = given.level && { ...given.level, level: parseOwnLevel(game, given.level.source) };
  return { id: given.game, game, setup, seed, ownLevel, fragment: '' };
}

/** Returns what makes a session at the start of the plan, in which every seat is idle unless it is given commands. */
export function sessionStarter({ game, setup: { options }, seed, ownLevel }: RunPlan): () => Session {
  const levels = ownLevel ? [ownLevel.level] : builtInLevels(game);
  const players = Array.from({ length: options.players + options.bots }, () => () => IDLE);
  return () => new Session(game.rules, game.rules.start(levels, options, seed), players);
}

/** The bot for each seat, the people's included, since one may take over. */
export function createBots({ game, setup, seed }: RunPlan, signal: AbortSignal): Player<unknown>[] {
  const { options } = setup;
  const rivals = game.modes[options.mode]!.rivals?.({ options, seed, signal, unattended: false }) ?? [];
  return Array.from(
    { length: options.players + options.bots },
    (_, seat) => rivals[seat - options.players] ?? game.bot(seed, seat),
  );
}
