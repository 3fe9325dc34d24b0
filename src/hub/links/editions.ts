import { problemText, type Parsed } from '../../core/level';
import { Refusal } from '../../core/refusal';
import { ReplayPlayer, type Replay } from '../../core/replay';
import { text } from '../../core/text';
import type { Edition, Game } from '../../sdk/game';
import { DAMAGED, NEWER } from './packing';
import { OptionParser } from './option-parser';
import type { Hub } from '../scenes/manager';
import { resolveSetup } from './setup';

/** The game that a link or a file names. */
export function gameOf(hub: Hub, id: string): Promise<Game> {
  if (!hub.ids.includes(id)) throw new Refusal(NEWER);
  return hub.load(id);
}

function levelOf(parsed: Parsed<unknown>): unknown {
  if (parsed.ok) return parsed.level;
  const { en, fr } = problemText(parsed.problems[0]!);
  throw new Refusal(text(`Its level is wrong: ${en}.`, `Son niveau est incorrect : ${fr}.`));
}

export function builtInLevels({ levels }: Game, sources = levels?.sources ?? []): unknown[] {
  return sources.map((source) => levelOf(levels!.format.parse(source)));
}

export function parseOwnLevel({ levels }: Game, source: string): unknown {
  if (!levels) throw new Refusal(DAMAGED);
  return levelOf(levels.format.parse(source));
}

function editionOf(game: Game, version: number): Edition<unknown, unknown, unknown> {
  const edition = version === game.rules.version ? { rules: game.rules } : game.editions?.[version];
  if (!edition) throw new Refusal(NEWER);
  return edition;
}

/** Readies a replay under the rules and levels that it was played with. */
export function openReplay(game: Game, replay: Replay): ReplayPlayer {
  const { rules, sources } = editionOf(game, replay.rules);
  const check = new OptionParser();
  // A replay's moves are hex, however they are spaced.
  resolveSetup(game, { ...replay.options, moves: replay.options.moves.replace(/\s/g, '') }, undefined, check);
  // Modes, difficulties and levels are only ever added, so one that is unknown here comes from later.
  if (check.complaints.length > 0) throw new Refusal(NEWER);
  const { mode, difficulty } = replay.options;
  if (!Object.hasOwn(game.modes, mode) || !Object.hasOwn(game.difficulties, difficulty)) throw new Refusal(DAMAGED);
  return new ReplayPlayer(
    replay,
    rules,
    replay.level ? [parseOwnLevel(game, replay.level.source)] : builtInLevels(game, sources),
  );
}
