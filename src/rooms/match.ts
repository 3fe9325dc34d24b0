import { hasPress, IDLE, type Command } from '../core/command';
import { TICKS_PER_SECOND } from '../core/rules';
import { Tape } from '../core/tape';
import type { Check, Run } from './protocol';

export const MILLISECONDS_A_TICK = 1000 / TICKS_PER_SECOND;
const LOADING_MILLISECONDS = 12_000;
export const COUNTDOWN_MILLISECONDS = 3000;
/** The others go on without a seat whose commands are this late. */
export const GRACE_TICKS = 30;
/** Bots play on the driver's prediction, which may itself be waiting. */
const BOT_GRACE_TICKS = 120;
/** A press that comes later than this would surprise the one who made it. */
const LATEST_PRESS_TICKS = 60;
const FURTHEST_AHEAD_TICKS = 180;
const MAX_MATCH_TICKS = 2 * 3600 * TICKS_PER_SECOND;
/** Changes of command, over all seats. */
export const MAX_MATCH_COMMANDS = 100_000;
export const MAX_DESYNCS = 3;
const KEPT_CHECKS = 16;

export interface MatchSeat {
  /** The member's; null for a bot, also for one that has taken over. */
  key: string | null;
  name: string;
  /** Its commands are settled for every tick before this one. */
  next: number;
  /** Its commands, as a `Tape` keeps them. */
  ticks: number[];
  commands: Command[];
  /** It stands idle, and nobody waits for it. */
  isAbsent: boolean;
  hasLoaded: boolean;
  hasFinished: boolean;
}

/** A match as the log has settled it. It knows the commands, and nothing of the game. */
export interface Match {
  /** From 1, in its room. */
  number: number;
  seed: number;
  /** How many of the seats began with a person. They come first. */
  people: number;
  seats: MatchSeat[];
  /** When tick 0 is due, by the room's clock. It moves on while nobody plays. */
  startAt: number;
  /** The seat whose page also plays the bots. */
  driver: number;
  desyncs: number;
  checks: Check[];
  /** Why it is over. */
  end: 'finished' | 'desync' | 'length' | null;
}

export function createMatch(
  number: number,
  seed: number,
  at: number,
  people: readonly { key: string; name: string }[],
  seats: number,
): Match {
  return {
    number,
    seed,
    people: people.length,
    seats: Array.from({ length: Math.max(seats, people.length) }, (_, seat) => ({
      key: people[seat]?.key ?? null,
      name: people[seat]?.name ?? '',
      next: 0,
      ticks: [],
      commands: [],
      isAbsent: false,
      hasLoaded: false,
      hasFinished: false,
    })),
    startAt: at + LOADING_MILLISECONDS + COUNTDOWN_MILLISECONDS,
    driver: 0,
    desyncs: 0,
    checks: [],
    end: null,
  };
}

export const tapeOf = ({ ticks, commands }: MatchSeat): Tape => new Tape(ticks, commands);

export const tickAt = ({ startAt }: Match, at: number): number => (at - startAt) / MILLISECONDS_A_TICK;

/** Every seat's commands are settled up to here. */
export const settledTicks = ({ seats }: Match): number => Math.min(...seats.map(({ next }) => next));

const isPlaying = ({ key, isAbsent }: MatchSeat): boolean => key !== null && !isAbsent;

function idleUntil(seat: MatchSeat, tick: number): void {
  if (seat.next >= tick) return;
  tapeOf(seat).record(seat.next, IDLE);
  seat.next = tick;
}

/** Call before each entry. Its time alone decides who is late, so all who read the log agree. */
export function passTime(match: Match, at: number): void {
  if (match.end) return;
  const newest = Math.max(...match.seats.map(({ next }) => next));
  if (tickAt(match, at) > newest + GRACE_TICKS) match.startAt = at - newest * MILLISECONDS_A_TICK;
  const now = Math.floor(tickAt(match, at));
  for (const seat of match.seats) seat.isAbsent ||= seat.key !== null && seat.next < now - GRACE_TICKS;
}

/** Call after each entry. */
export function settle(match: Match, at: number): void {
  if (match.end) return;
  const { seats } = match;
  const playing = seats.filter(isPlaying);
  if (playing.every(({ hasLoaded }) => hasLoaded)) match.startAt = Math.min(match.startAt, at + COUNTDOWN_MILLISECONDS);
  const isDeserted = seats.every(({ key }) => key === null);
  if (isDeserted || (seats.some(({ hasFinished }) => hasFinished) && playing.every(({ hasFinished }) => hasFinished)))
    match.end = 'finished';
  if (match.end || playing.length === 0) return;

  if (!isPlaying(seats[match.driver]!)) match.driver = seats.indexOf(playing[0]!);
  const now = Math.floor(tickAt(match, at));
  for (const seat of seats) {
    if (seat.key === null) idleUntil(seat, now - BOT_GRACE_TICKS);
    else if (seat.isAbsent) idleUntil(seat, now);
  }
  const recorded = seats.reduce((sum, { ticks }) => sum + ticks.length, 0);
  if (now > MAX_MATCH_TICKS || recorded > MAX_MATCH_COMMANDS) match.end = 'length';
}

/** A command for a tick that is settled already is void, but a press takes the next free tick, so that no click is lost. */
export function takeRun(match: Match, at: number, sender: number, [index, firstTick, commands]: Run): void {
  const seat = match.seats[index];
  const isAllowed = index === sender || (seat?.key === null && sender === match.driver);
  const now = tickAt(match, at);
  if (!seat || !isAllowed || firstTick + commands.length > Math.max(0, now) + FURTHEST_AHEAD_TICKS) return;
  const tape = tapeOf(seat);
  seat.hasFinished = false;
  commands.forEach((command, offset) => {
    const wanted = firstTick + offset;
    if (wanted < seat.next && !(hasPress(command) && wanted > now - LATEST_PRESS_TICKS)) return;
    const tick = Math.max(wanted, seat.next);
    tape.record(tick, command);
    seat.next = tick + 1;
  });
  if (firstTick + commands.length > now - GRACE_TICKS) seat.isAbsent = false;
}

/** After a desync every page plays the log again from its start. If that keeps failing, the rules are at fault. */
export function takeCheck(match: Match, check: Check): void {
  const [desyncs, tick, hash] = check;
  if (desyncs !== match.desyncs) return;
  const first = match.checks.find((each) => each[1] === tick);
  if (!first) match.checks = [...match.checks.slice(1 - KEPT_CHECKS), check];
  if (!first || first[2] === hash) return;
  match.checks = [];
  for (const seat of match.seats) seat.hasFinished = false;
  if (++match.desyncs >= MAX_DESYNCS) match.end = 'desync';
}
