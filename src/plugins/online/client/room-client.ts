import { PROTOCOL, type Action, type ClientMessage, type Entry, type MatchSetup } from '../../../rooms/protocol';
import { applyEntry, type Member, type Room, type ServerMessage } from '../../../rooms/room';
import { RoomClock } from './room-clock';

export const PING_MILLISECONDS = 1000;
/** A connection that is cut on the way may never be closed. */
const MAX_UNANSWERED_PINGS = 4;
/** A smaller change of the round trip is not worth telling the others. */
const ROUND_TRIP_SLACK = 15;

/** A room to make (a class, without a setup), or the code of one to join. */
export type Destination = { setup: MatchSetup | null } | { code: string };

/** The way to a relay. It calls the client's `opened`, `receive` and `dropped`. */
export interface Transport {
  send(message: ClientMessage): void;
  reconnect(): void;
  /** This page's clock, in milliseconds. */
  now(): number;
}

/** One member's copy of a room, kept up with the room's log across any number of connections. */
export class RoomClient {
  /** Set by the first welcome, as are the code and the key. Each welcome replaces it. */
  room!: Room;
  code = '';
  key = '';
  isConnected = false;
  /** Called once entries have been applied, and with null after a welcome. */
  onChange = (_entries: readonly Entry[] | null): void => {};
  private readonly clock = new RoomClock();
  private readonly transport: Transport;
  private readonly identity: { token: string; name: string };
  private destination: Destination;
  /** It has greeted the relay, which may not have answered yet. */
  private isOpen = false;
  private isResyncing = false;
  private askedAt = 0;
  private unansweredPings = 0;

  constructor(transport: Transport, identity: { token: string; name: string }, destination: Destination) {
    this.transport = transport;
    this.identity = identity;
    this.destination = destination;
  }

  /** By the room's clock. */
  get now(): number {
    return this.clock.roomTime(this.pageTime);
  }

  /** Unlike `now`, this never jumps. */
  get pageTime(): number {
    return this.transport.now();
  }

  get roundTrip(): number {
    return this.clock.roundTrip;
  }

  get member(): Member | undefined {
    return this.room.members.find(({ key }) => key === this.key);
  }

  get isHost(): boolean {
    return this.room.members[0]?.key === this.key;
  }

  /** What is said during a cut is lost. */
  send(action: Action): void {
    if (this.isConnected) this.transport.send(action);
  }

  /** Asks for the room anew, unless it has asked since the last welcome. */
  resync(): void {
    if (this.isResyncing) return;
    this.isResyncing = true;
    this.askedAt = this.pageTime;
    if (this.isConnected) this.transport.send({ type: 'resync' });
  }

  /** Call every `PING_MILLISECONDS`. */
  ping(): void {
    if (this.isOpen && this.unansweredPings++ >= MAX_UNANSWERED_PINGS) return this.transport.reconnect();
    if (!this.isConnected) return;
    this.transport.send({ type: 'ping', sent: this.pageTime });
    const milliseconds = Math.min(60_000, Math.round(this.roundTrip));
    const told = this.member?.roundTrip ?? milliseconds;
    if (this.room.setup && Math.abs(milliseconds - told) > (told === 0 ? 0 : ROUND_TRIP_SLACK + told / 5))
      this.send({ type: 'roundTrip', milliseconds });
  }

  opened(): void {
    const { destination } = this;
    [this.isOpen, this.unansweredPings] = [true, 0];
    const greeting = { protocol: PROTOCOL, ...this.identity };
    this.askedAt = this.pageTime;
    this.transport.send(
      'code' in destination
        ? { type: 'join', ...greeting, ...destination }
        : { type: 'create', ...greeting, ...destination },
    );
  }

  dropped(): void {
    this.isOpen = this.isConnected = false;
  }

  receive(message: ServerMessage): void {
    this.unansweredPings = 0;
    if (message.type === 'pong') return this.clock.record(message.sent, message.now, this.pageTime);
    if (message.type === 'entries') {
      for (const entry of message.entries) applyEntry(this.room, entry);
      return this.onChange(message.entries);
    }
    ({ room: this.room, code: this.code, key: this.key } = message);
    this.destination = { code: message.code };
    this.isConnected = true;
    this.isResyncing = false;
    this.clock.record(this.askedAt, message.now, this.pageTime);
    this.ping();
    this.onChange(null);
  }
}
