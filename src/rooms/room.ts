import { hashOf } from '../core/hash';
import { applyToLecture, createLecture, isLectureAction, type Lecture } from './lecture';
import { createMatch, passTime, settle, takeCheck, takeRun, type Match } from './match';
import type { Action, Entry, MatchSetup } from './protocol';

export const MAX_MATCH_MEMBERS = 40;
export const MAX_CLASS_MEMBERS = 250;
export const PRESENCE_MILLISECONDS = 5000;
/** After a cut, a member keeps their place for this long. */
export const RETURN_MILLISECONDS = 60_000;

export interface Member {
  key: string;
  name: string;
  /** Their latest; null after a cut. */
  connection: string | null;
  seenAt: number;
  /** To the relay and back, in milliseconds. */
  roundTrip: number;
  wantsRematch: boolean;
}

/**
 * All that a room's log has led to, as plain data. Every relay and every page applies the same entries in the same
 * order, so they agree without asking each other, and this stands in for the log so far.
 */
export interface Room {
  /** In order of arrival. The first is the host. */
  members: Member[];
  /** When a member last came or acted. */
  activeAt: number;
  /** Null in a class. */
  setup: MatchSetup | null;
  /** Null in the lobby. */
  match: Match | null;
  matchesStarted: number;
  /** Null unless it is a class. */
  lecture: Lecture | null;
  /** The key of the one who made the room. Nobody else ever steers a class. */
  founder: string;
}

export type ServerMessage =
  /** The room just after this member's `joined`, or at their `resync`. Every later entry follows. */
  | { type: 'welcome'; code: string; key: string; now: number; room: Room }
  | { type: 'entries'; entries: Entry[] }
  | { type: 'pong'; sent: number; now: number };

export function createRoom(founder: string, setup: MatchSetup | null, at: number): Room {
  return {
    members: [],
    activeAt: at,
    setup,
    match: null,
    matchesStarted: 0,
    lecture: setup ? null : createLecture(),
    founder,
  };
}

export function connectedMembers({ members }: Room): Member[] {
  return members.filter(({ connection }) => connection !== null);
}

/** Who would play if a match began now, by seat. */
export function nextPlayers({ members, setup, matchesStarted }: Room): Member[] {
  const players = members.slice(0, setup?.most);
  const first = setup?.rotates ? matchesStarted % players.length : 0;
  return [...players.slice(first), ...players.slice(0, first)];
}

/** Null for one who only watches. */
export function seatOf(room: Room, key: string): number | null {
  const seat = (room.match?.seats ?? nextPlayers(room)).findIndex((each) => each.key === key);
  return seat < 0 || !room.setup ? null : seat;
}

/** Whether an action can have any effect. A relay need not log one that cannot. */
export function isAllowed(room: Room, connection: string, action: Action): boolean {
  const member = room.members.find((each) => each.connection === connection);
  if (!member) return false;
  const { match, setup } = room;
  if (isLectureAction(action)) return room.lecture !== null && member.key === room.founder;
  if (!setup) return action.type === 'leave';
  if ('match' in action) return match?.number === action.match && !match.end && seatOf(room, member.key) !== null;
  if (action.type === 'start' || action.type === 'setup') return member === room.members[0] && match?.end !== null;
  return action.type !== 'ready' || Boolean(match?.end);
}

function start(room: Room, at: number): void {
  const { seed, seats } = room.setup!;
  const players = nextPlayers(room);
  room.match = createMatch(++room.matchesStarted, seed ?? hashOf(`${room.founder} ${at}`) >>> 1, at, players, seats);
  for (const member of room.members) {
    member.wantsRematch = false;
    if (member.connection === null) cut(room, member);
  }
}

function cut({ match }: Room, member: Member): void {
  member.connection = null;
  const seat = match?.seats.find(({ key }) => key === member.key);
  if (seat) seat.isAbsent = true;
}

/** A bot takes their seat. */
function remove(room: Room, member: Member): void {
  room.members = room.members.filter((each) => each !== member);
  const seat = room.match?.seats.find(({ key }) => key === member.key);
  if (seat && !room.match!.end) Object.assign(seat, { key: null, isAbsent: false });
}

function join(room: Room, at: number, connection: string, key: string, name: string): void {
  const known = room.members.find((each) => each.key === key);
  const most = room.setup ? MAX_MATCH_MEMBERS : MAX_CLASS_MEMBERS;
  if (known) Object.assign(known, { connection, seenAt: at });
  else if (room.members.length < most || key === room.founder)
    room.members.push({ key, name, connection, seenAt: at, roundTrip: 0, wantsRematch: false });
  room.activeAt = at;
}

function act(room: Room, at: number, member: Member, action: Action): void {
  const { match } = room;
  const sender = seatOf(room, member.key)!;
  if (action.type !== 'roundTrip') room.activeAt = at;
  if (isLectureAction(action)) return applyToLecture(room.lecture!, at, action);
  switch (action.type) {
    case 'input':
      for (const run of action.runs) takeRun(match!, at, sender, run);
      if (action.check) takeCheck(match!, action.check);
      break;
    case 'loaded':
      match!.seats[sender]!.hasLoaded = true;
      break;
    case 'away':
      match!.seats[sender]!.isAbsent = true;
      break;
    case 'finished':
      match!.seats[sender]!.hasFinished = true;
      break;
    case 'setup':
      [room.setup, room.match] = [action.setup, null];
      break;
    case 'start':
      return start(room, at);
    case 'ready':
      member.wantsRematch = true;
      break;
    case 'name':
      member.name = action.name;
      break;
    case 'roundTrip':
      member.roundTrip = action.milliseconds;
      break;
    case 'leave':
      remove(room, member);
  }
}

function wantsRematch(room: Room): boolean {
  const players = nextPlayers(room).filter(({ connection }) => connection !== null);
  return players.length > 0 && players.every((player) => player.wantsRematch);
}

/** Changes the room in place. */
export function applyEntry(room: Room, [at, connection, action]: Entry): void {
  const member = room.members.find((each) => each.connection === connection);
  if (room.match) passTime(room.match, at);
  if (member) member.seenAt = at;
  if (action.type === 'present') {
    for (const each of room.members) if (action.connections.includes(each.connection!)) each.seenAt = at;
  }
  for (const each of room.members) if (at - each.seenAt > RETURN_MILLISECONDS) remove(room, each);

  if (action.type === 'joined') join(room, at, connection, action.key, action.name);
  else if (member && action.type === 'cut') cut(room, member);
  else if (action.type !== 'cut' && action.type !== 'present' && isAllowed(room, connection, action))
    act(room, at, member!, action);

  if (room.match) settle(room.match, at);
  if (room.match?.end && wantsRematch(room)) start(room, at);
}
