import * as v from 'valibot';
import type { LevelFormat, LevelText } from '../../core/level';
import { Refusal } from '../../core/refusal';
import { MAX_REPLAY_HOURS, MAX_REPLAY_TICKS, type Replay } from '../../core/replay';
import { MAX_SEATS } from '../../core/rules';
import { text } from '../../core/text';
import { contentOf, NEWER, pack, type Unpacked } from './packing';
import { readTape, writeTape, WRITTEN_TAPE } from './tape-format';

const TOO_LONG = text(
  `The game lasts longer than the limit of ${MAX_REPLAY_HOURS} hours.`,
  `La partie dépasse la limite de ${MAX_REPLAY_HOURS} heures.`,
);

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The version of the level formats that a text is written for. Those written for the first carry no mark. */
export const LEVEL_SYNTAX = 2;
const NAMED_TEXT = v.object({ name: v.string(), source: v.string() });
/** Loose, so that a copy of a draft keeps the draft's other fields. */
export const LEVEL_TEXT = v.looseObject({ ...NAMED_TEXT.entries, syntax: v.optional(v.literal(LEVEL_SYNTAX)) });
const SHARED_LEVEL = v.object({ game: v.string(), ...LEVEL_TEXT.entries, syntax: v.optional(COUNT) });
/** A level as it was stored or sent, which `upgraded` makes fit to parse. */
export type WrittenLevel = LevelText & { syntax?: number | undefined };
export type SharedLevel = WrittenLevel & { game: string };

const REPLAY = v.object({
  game: v.string(),
  rules: v.pipe(COUNT, v.minValue(1)),
  options: v.objectWithRest(
    { mode: v.string(), difficulty: v.string(), level: COUNT, players: v.optional(COUNT), bots: v.optional(COUNT) },
    v.union([v.string(), v.number(), v.boolean()]),
  ),
  seed: COUNT,
  level: v.nullable(NAMED_TEXT),
  length: COUNT,
  tapes: v.pipe(v.array(WRITTEN_TAPE), v.minLength(1), v.maxLength(MAX_SEATS)),
  end: v.object({ score: v.number(), lives: v.number(), outcome: v.picklist(['playing', 'won', 'lost', 'draw']) }),
  name: v.string(),
  daily: v.optional(v.string()),
});

export async function packReplay(replay: Replay): Promise<Blob> {
  if (replay.length > MAX_REPLAY_TICKS) throw new Refusal(TOO_LONG);
  return pack('replay', { ...replay, tapes: replay.tapes.map(writeTape) });
}

export function readReplay(unpacked: Unpacked): Replay {
  const written = contentOf(unpacked, 'replay', REPLAY);
  if (written.length > MAX_REPLAY_TICKS) throw new Refusal(TOO_LONG);
  return { ...written, tapes: written.tapes.map((tape) => readTape(tape, written.length)) };
}

export function packLevel(game: string, { name, source }: LevelText): Promise<Blob> {
  return pack('level', { game, name, source, syntax: LEVEL_SYNTAX });
}

export function readLevel(unpacked: Unpacked): SharedLevel {
  const level = contentOf(unpacked, 'level', SHARED_LEVEL);
  if ((level.syntax ?? 1) > LEVEL_SYNTAX) throw new Refusal(NEWER);
  return level;
}

/** The text that means to today's parser what this one meant when it was written. */
export function upgraded(format: LevelFormat<unknown> | undefined, { name, source, syntax }: WrittenLevel): LevelText {
  return { name, source: syntax === LEVEL_SYNTAX ? source : (format?.upgrade?.(source) ?? source) };
}
