import * as v from 'valibot';
import { MAX_SEATS } from '../core/rules';
import { MAX_NAME_LENGTH } from '../core/text';
import { LECTURE_ACTIONS } from './lecture';
import { COUNT, whole } from './schemas';

/** Goes up whenever a page and a relay of different releases would misunderstand each other. */
export const PROTOCOL = 1;
export const MAX_LEVEL_CHARACTERS = 100_000;
export const MAX_RUN_TICKS = 240;

const WORD = v.pipe(v.string(), v.maxLength(200));
const NAME = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
/** A room's code or a member's token: 96 random bits. */
export const SECRET = v.pipe(v.string(), v.regex(/^[0-9a-f]{24}$/));

/** What a room plays. The relay knows no game, so each page checks the rest against its own rules. */
const MATCH_SETUP = v.object({
  game: WORD,
  /** The `Rules.version`. */
  rules: COUNT,
  /** All but the line-up. */
  options: v.pipe(v.record(WORD, v.union([WORD, v.pipe(v.number(), v.finite()), v.boolean()])), v.maxEntries(32)),
  seed: v.nullable(COUNT),
  level: v.nullable(v.object({ name: WORD, source: v.pipe(v.string(), v.maxLength(MAX_LEVEL_CHARACTERS)) })),
  /** The most people who can play. */
  most: whole(1, MAX_SEATS),
  /** Bots fill the seats that people leave free, up to this many in all. */
  seats: whole(1, MAX_SEATS),
  /** Whether another person takes the first seat at each rematch. */
  rotates: v.boolean(),
});
export type MatchSetup = v.InferOutput<typeof MATCH_SETUP>;

/** One seat's commands for consecutive ticks. */
const RUN = v.tuple([whole(0, MAX_SEATS - 1), COUNT, v.pipe(v.array(COUNT), v.maxLength(MAX_RUN_TICKS))]);
export type Run = [seat: number, firstTick: number, commands: number[]];

/** The hash of the state at a tick, as worked out after so many desyncs. */
const CHECK = v.tuple([COUNT, COUNT, COUNT]);
export type Check = [desyncs: number, tick: number, hash: number];

/** What a member may put in a room's log. Those that name a match by its number are void in any other. */
const ACTIONS = [
  v.object({
    type: v.literal('input'),
    match: COUNT,
    runs: v.pipe(v.array(RUN), v.maxLength(MAX_SEATS)),
    check: v.optional(CHECK),
  }),
  v.object({ type: v.picklist(['loaded', 'away', 'finished']), match: COUNT }),
  v.object({ type: v.picklist(['start', 'ready', 'leave']) }),
  v.object({ type: v.literal('setup'), setup: MATCH_SETUP }),
  v.object({ type: v.literal('name'), name: NAME }),
  v.object({ type: v.literal('roundTrip'), milliseconds: whole(0, 60_000) }),
  ...LECTURE_ACTIONS,
] as const;
export type Action = v.InferOutput<(typeof ACTIONS)[number]>;

/** The token is the page's own secret. Whoever shows it again is the same member. */
const GREETING = { protocol: COUNT, token: SECRET, name: NAME };

/** All that a page may send, as JSON. The first message is `create` or `join`. */
export const CLIENT_MESSAGE = v.variant('type', [
  ...ACTIONS,
  v.object({ type: v.literal('ping'), sent: v.number() }),
  // Asks for another welcome.
  v.object({ type: v.literal('resync') }),
  // A room without a setup is a class.
  v.object({ type: v.literal('create'), ...GREETING, setup: v.nullable(MATCH_SETUP) }),
  v.object({ type: v.literal('join'), ...GREETING, code: SECRET }),
]);
export type ClientMessage = v.InferOutput<typeof CLIENT_MESSAGE>;

/** What only a relay puts in the log. */
export type RelayAction =
  /** The key is a digest of the token, so that others may see it. */
  | { type: 'joined'; key: string; name: string }
  | { type: 'cut' }
  /** Sent every `PRESENCE_MILLISECONDS`, so that the members of a relay that has died are missed. */
  | { type: 'present'; connections: string[] };

/** One step of a room's log: when by the room's clock, in milliseconds, and over which connection. */
export type Entry = [at: number, connection: string, action: Action | RelayAction];

/** Why a relay closes a connection for good: the reason that goes with `REFUSED`. */
export type RefusalReason = 'protocol' | 'unknown' | 'full' | 'busy' | 'invalid' | 'rate' | 'replaced' | 'expired';
export const REFUSED = 4000;
