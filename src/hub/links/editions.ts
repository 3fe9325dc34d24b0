import { problemText, type Parsed } from '../../core/level';
import { Refusal } from '../../core/refusal';
import { ReplayPlayer, type Replay } from '../../core/replay';
import type { Options } from '../../core/rules';
import { text } from '../../core/text';
import type { Game } from '../../sdk/game';
import { dailySeed, isDate } from './daily';
import { isOn, OptionParser } from './option-parser';
import { DAMAGED, NEWER } from './packing';
import { parseSetup, positionIn, withPosition } from './setup';

function levelOf(parsed: Parsed<unknown>): unknown {
  if (parsed.ok) return parsed.level;
  const { en, fr } = problemText(parsed.problems[0]!);
  throw new Refusal(text(`Its level is wrong: ${en}.`, `Son niveau est incorrect : ${fr}.`));
}

const parsedLevels = new WeakMap<readonly string[], readonly unknown[]>();

/** Read once a page, if the rules say that they never change them. */
export function builtInLevels({ levels, rules }: Game, sources = levels?.sources ?? []): unknown[] {
  const parsed = parsedLevels.get(sources) ?? sources.map((source) => levelOf(levels!.format.parse(source)));
  if (rules.shared?.some((name) => name === 'levels')) parsedLevels.set(sources, parsed);
  return [...parsed];
}

export function parseOwnLevel({ levels }: Game, source: string): unknown {
  if (!levels) throw new Refusal(DAMAGED);
  return levelOf(levels.format.parse(source));
}

/** The day that a replay claims, unless that day's challenge is another game. */
function provenDay(game: Game, { daily, seed, level }: Replay, options: Options): string | undefined {
  if (!daily || !isDate(daily) || seed !== dailySeed(daily) || level) return undefined;
  const due = parseSetup(game, { ...options, daily }, new OptionParser()).options;
  return Object.entries(due).every(([name, value]) => options[name] === value) ? daily : undefined;
}

/** Readies a replay under the rules and levels that it was played with. */
export function openReplay(game: Game, replay: Replay): ReplayPlayer {
  const edition = replay.rules === game.rules.version ? { rules: game.rules } : game.editions?.[replay.rules];
  const parser = new OptionParser();
  // Spaces in a recorded position mean nothing, whatever they may in one that is typed.
  const given = { ...replay.options, ...withPosition(game, positionIn(game, replay.options).replace(/\s/g, '')) };
  const { options } = parseSetup(game, given, parser);
  // Modes, options and levels are only ever added, so one that is unknown here comes from later.
  const isUnknown = Object.entries(given).some(([name, value]) => !(name in options) && isOn(value));
  if (!edition || isUnknown || parser.complaints.length > 0) throw new Refusal(NEWER);
  if (options.mode !== given.mode || options.difficulty !== given.difficulty) throw new Refusal(DAMAGED);
  const levels = replay.level ? [parseOwnLevel(game, replay.level.source)] : builtInLevels(game, edition.sources);
  return new ReplayPlayer({ ...replay, options, daily: provenDay(game, replay, options) }, edition.rules, levels);
}
