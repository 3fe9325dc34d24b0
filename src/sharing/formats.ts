import * as v from 'valibot';
import type { LevelText } from '../core/level';
import { Refusal } from '../core/refusal';
import { MAX_REPLAY_HOURS, MAX_REPLAY_TICKS, type Replay } from '../core/replay';
import { text } from '../core/text';
import { contentOf, pack, type Parcel } from './parcel';
import { readTape, writeTape, WRITTEN_TAPE } from './tape-format';

const MAX_SEATS = 8;
const TOO_LONG = text(
  `The game lasts longer than the limit of ${MAX_REPLAY_HOURS} hours.`,
  `La partie dépasse la limite de ${MAX_REPLAY_HOURS} heures.`,
);

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const LEVEL_TEXT = v.object({ name: v.string(), source: v.string() });
const SHARED_LEVEL = v.object({ game: v.string(), ...LEVEL_TEXT.entries });
export type SharedLevel = LevelText & { game: string };

const REPLAY = v.object({
  game: v.string(),
  rules: v.pipe(COUNT, v.minValue(1)),
  options: v.object({
    mode: v.string(),
    difficulty: v.string(),
    level: COUNT,
    moves: v.string(),
    players: v.optional(COUNT),
    bots: v.optional(COUNT),
    wrap: v.optional(v.boolean()),
    theme: v.optional(v.string()),
  }),
  seed: COUNT,
  level: v.nullable(LEVEL_TEXT),
  length: COUNT,
  tapes: v.pipe(v.array(WRITTEN_TAPE), v.minLength(1), v.maxLength(MAX_SEATS)),
  end: v.object({ score: v.number(), lives: v.number(), outcome: v.picklist(['playing', 'won', 'lost', 'draw']) }),
  name: v.string(),
});

export async function packReplay(replay: Replay): Promise<Blob> {
  if (replay.length > MAX_REPLAY_TICKS) throw new Refusal(TOO_LONG);
  return pack('replay', { ...replay, tapes: replay.tapes.map(writeTape) });
}

export function readReplay(parcel: Parcel): Replay {
  const written = contentOf(parcel, 'replay', REPLAY);
  if (written.length > MAX_REPLAY_TICKS) throw new Refusal(TOO_LONG);
  return { ...written, tapes: written.tapes.map((tape) => readTape(tape, written.length)) };
}

export function packLevel(game: string, { name, source }: LevelText): Promise<Blob> {
  return pack('level', { game, name, source });
}

export function readLevel(parcel: Parcel): SharedLevel {
  return contentOf(parcel, 'level', SHARED_LEVEL);
}
