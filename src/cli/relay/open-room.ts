import type { Action, Entry, RefusalReason } from '../../rooms/protocol';
import { applyEntry, isAllowed, PRESENCE_MILLISECONDS, RETURN_MILLISECONDS, type Room } from '../../rooms/room';
import { packEntries, type Client } from './client';
import type { Log, LogReader, Logs } from './logs';

const BYTES_A_COMMAND = 24;

/** About how much memory a room takes. */
export function bytesOf(room: Room): number {
  const commands = room.match?.seats.reduce((sum, { ticks }) => sum + ticks.length, 0) ?? 0;
  return 2 * JSON.stringify({ ...room, match: null }).length + BYTES_A_COMMAND * commands;
}

/** A room as one relay holds it: what its log has led to, and the members who are connected here. */
export class OpenRoom implements LogReader {
  readonly code: string;
  /** The address that made it, if that was through this relay. */
  readonly maker: string | null;
  readonly clients = new Set<Client>();
  /** Null until the log has been found. */
  room: Room | null = null;
  bytes = 0;
  /** When somebody was last connected here. */
  attendedAt: number;
  presenceAt: number;
  isClosed = false;
  private readonly logs: Logs;
  private readonly log: Log;
  private isUnknown = false;

  constructor(logs: Logs, code: string, made?: { room: Room; address: string }) {
    this.logs = logs;
    this.code = code;
    this.maker = made?.address ?? null;
    this.attendedAt = this.presenceAt = logs.now();
    this.log = logs.open(code, this, made?.room);
  }

  begin(room: Room | null): void {
    this.room = room;
    this.isUnknown = !room;
    if (room) this.bytes = bytesOf(room);
    else this.end('unknown');
  }

  read(entry: Entry): void {
    const [at, connection, action] = entry;
    applyEntry(this.room!, entry);
    const json = JSON.stringify(entry);
    let shared: Buffer | undefined;
    for (const client of this.clients) {
      const isOwn = client.id === connection;
      if (client.stage === 'joining' && isOwn) this.admit(client);
      else if (client.stage !== 'member') continue;
      else if (action.type === 'joined' && action.key === client.key) client.close('replaced');
      else if (isOwn && action.type === 'input') client.hold(json, at);
      else if (client.held.length === 0) client.send((shared ??= packEntries([json])));
      else {
        client.hold(json, at);
        client.flush();
      }
      if (isOwn && action.type === 'leave' && client.stage === 'member') {
        [client.stage, client.stageAt] = ['left', at];
      }
    }
  }

  lose(): void {
    this.end();
  }

  join(client: Client, name: string): void {
    if (this.isClosed) return client.close(this.isUnknown ? 'unknown' : undefined);
    this.clients.add(client);
    this.log.append(client.id, { type: 'joined', key: client.key, name });
  }

  act(client: Client, action: Action): void {
    if (isAllowed(this.room!, client.id, action)) this.log.append(client.id, action);
  }

  cut(client: Client): void {
    if (!this.clients.delete(client)) return;
    this.attendedAt = this.logs.now();
    this.log.append(client.id, { type: 'cut' });
  }

  welcome(client: Client): void {
    client.held = [];
    client.wantsWelcome = false;
    client.tell({ type: 'welcome', code: this.code, key: client.key, now: this.logs.now(), room: this.room! });
  }

  /** Call often. Every `PRESENCE_MILLISECONDS` it says who is still here. */
  attend(now: number): void {
    if (!this.room || this.clients.size === 0 || now - this.presenceAt < PRESENCE_MILLISECONDS) return;
    this.attendedAt = this.presenceAt = now;
    const members = [...this.clients].filter(({ stage }) => stage === 'member');
    // The room gives up members whose relay was silent for too long.
    for (const client of members) if (!this.hasMember(client)) client.close();
    this.log.append('', { type: 'present', connections: members.map(({ id }) => id) });
    this.log.checkpoint(this.room);
    this.bytes = bytesOf(this.room);
  }

  /** Whether nobody is in it, on any relay, or could still return to their place. */
  isAbandoned(now: number): boolean {
    return this.clients.size === 0 && !!this.room?.members.every(({ seenAt }) => now - seenAt > RETURN_MILLISECONDS);
  }

  /** Closes it on this relay. */
  close(reason?: RefusalReason): void {
    if (reason && this.isAbandoned(this.logs.now())) this.log.remove();
    this.end(reason);
    this.log.close();
  }

  private end(reason?: RefusalReason): void {
    const clients = [...this.clients];
    this.isClosed = true;
    this.clients.clear();
    for (const client of clients) client.close(reason);
  }

  private hasMember(client: Client): boolean {
    return this.room!.members.some(({ connection }) => connection === client.id);
  }

  private admit(client: Client): void {
    if (!this.hasMember(client)) return client.close('full');
    client.stage = 'member';
    this.welcome(client);
  }
}
