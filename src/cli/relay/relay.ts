import { createHash, randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { CLIENT_MESSAGE, PROTOCOL, type ClientMessage, type RefusalReason } from '../../rooms/protocol';
import { createRoom } from '../../rooms/room';
import { Allowance } from './allowance';
import { Client, type Socket } from './client';
import { LIMITS, type Limits } from './limits';
import type { Logs } from './logs';
import { bytesOf, OpenRoom } from './open-room';

export const TICK_MILLISECONDS = 10;
const SWEEP_MILLISECONDS = 100;
/** A sender knows its own input, so that can wait for a message that goes to it anyway. */
const HOLD_MILLISECONDS = 40;

type Greeting = Extract<ClientMessage, { protocol: number }>;

/** Another version's greeting may hold anything else. */
const OTHER_GREETING = v.object({ protocol: v.pipe(v.number(), v.notValue(PROTOCOL)) });

function parse(json: string): ClientMessage | RefusalReason {
  try {
    const given: unknown = JSON.parse(json);
    if (Object.hasOwn(given as object, 'protocol') && v.is(OTHER_GREETING, given)) return 'protocol';
    return v.parse(CLIENT_MESSAGE, given, { abortEarly: true });
  } catch {
    return 'invalid';
  }
}

const total = <Item>(items: readonly Item[], size: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + size(item), 0);

const sizeOf = (rooms: readonly OpenRoom[]): number => total(rooms, ({ bytes }) => bytes);

/** The rooms of the address whose rooms take the most memory. */
function heaviestShare(rooms: readonly OpenRoom[]): OpenRoom[] {
  const sizes = new Map<string | null, number>();
  for (const { maker, bytes } of rooms) sizes.set(maker, (sizes.get(maker) ?? 0) + bytes);
  const most = Math.max(...sizes.values());
  return rooms.filter(({ maker }) => sizes.get(maker) === most);
}

/** Puts what clients say into their rooms' logs, within the limits. It has no sockets or timers of its own. */
export class Relay {
  readonly limits: Limits;
  private readonly logs: Logs;
  private readonly clients = new Set<Client>();
  private readonly rooms = new Map<string, OpenRoom>();
  private readonly addresses = new Map<string, { connections: number; arrivals: Allowance }>();
  private sweptAt = -Infinity;

  constructor(logs: Logs, limits = LIMITS) {
    this.logs = logs;
    this.limits = limits;
  }

  /** The game of a room that somebody is in. */
  gameIn(code: string): string | undefined {
    return this.rooms.get(code)?.room?.setup?.game;
  }

  /** Null if it is refused. Otherwise call `disconnect` once the socket has closed, whoever closed it. */
  connect(socket: Socket, address: string): Client | null {
    const { limits } = this;
    const now = this.logs.now();
    const client = new Client(socket, address, limits, now);
    const from = this.addresses.get(address) ?? { connections: 0, arrivals: new Allowance(limits.arrivals) };
    const isFull = this.clients.size >= limits.connections || from.connections >= limits.connectionsPerAddress;
    if (isFull || !from.arrivals.take(now)) {
      client.close('busy');
      return null;
    }
    from.connections++;
    this.addresses.set(address, from);
    this.clients.add(client);
    return client;
  }

  disconnect(client: Client): void {
    if (!this.clients.delete(client)) return;
    client.stage = 'closed';
    this.addresses.get(client.address)!.connections--;
    this.rooms.get(client.code)?.cut(client);
  }

  /** Counts a frame against its sender's rates. False if it is not to be read. */
  charge(client: Client, bytes: number): boolean {
    const now = this.logs.now();
    if (!client.messages.take(now) || !client.bytes.take(now, bytes)) client.close('rate');
    return client.stage !== 'closed';
  }

  receive(client: Client, data: Buffer): void {
    if (!this.charge(client, data.length)) return;
    const message = data.length > this.limits.messageBytes ? 'invalid' : parse(data.toString());
    if (typeof message === 'string') return client.close(message);
    const isGreeting = 'protocol' in message;
    if (isGreeting !== (client.stage === 'greeting')) return client.close('invalid');
    if (isGreeting) return this.greet(client, message);
    if (message.type === 'ping') return client.tell({ type: 'pong', sent: message.sent, now: this.logs.now() });
    if (client.stage !== 'member') return;
    if (message.type === 'resync') this.resync(client);
    else this.rooms.get(client.code)!.act(client, message);
  }

  /** Call every `TICK_MILLISECONDS`. */
  tick(): void {
    const now = this.logs.now();
    for (const client of this.clients)
      if (client.held.length > 0 && now - client.heldAt >= HOLD_MILLISECONDS) client.flush();
    if (now - this.sweptAt < SWEEP_MILLISECONDS) return;
    this.sweptAt = now;
    this.sweepClients(now);
    this.sweepRooms(now);
  }

  close(): void {
    for (const room of this.rooms.values()) this.closeRoom(room);
    for (const client of this.clients) client.terminate();
    this.logs.close();
  }

  private greet(client: Client, greeting: Greeting): void {
    const now = this.logs.now();
    client.key = createHash('sha256').update(greeting.token).digest('base64url').slice(0, 16);
    client.code = greeting.type === 'join' ? greeting.code : randomBytes(12).toString('hex');
    [client.stage, client.stageAt] = ['joining', now];
    const { address, code } = client;
    let open = this.rooms.get(code);
    if (!open || open.isClosed) {
      if (open) this.closeRoom(open);
      const room = greeting.type === 'create' ? createRoom(client.key, greeting.setup, Math.floor(now)) : null;
      if (room && !this.makeSpace(address, bytesOf(room), now)) return client.close('busy');
      open = new OpenRoom(this.logs, code, room ? { room, address } : undefined);
      this.rooms.set(code, open);
    }
    open.join(client, greeting.name);
  }

  /** Past its rate, the welcome waits. */
  private resync(client: Client): void {
    client.wantsWelcome = true;
    if (client.resyncs.take(this.logs.now())) this.rooms.get(client.code)!.welcome(client);
  }

  /** For a new room. Abandoned rooms give way, the oldest first. */
  private makeSpace(address: string, bytes: number, now: number): boolean {
    const { limits } = this;
    for (;;) {
      const rooms = [...this.rooms.values()].filter(({ room }) => room);
      const own = rooms.filter(({ maker }) => maker === address);
      const hasTooMany = own.length >= limits.roomsPerAddress || sizeOf(own) + bytes > limits.roomBytesPerAddress;
      const fits = rooms.length < limits.rooms && sizeOf(rooms) + bytes <= limits.roomBytes;
      if (fits && !hasTooMany) return true;
      const [oldest] = (hasTooMany ? own : rooms)
        .filter((room) => room.isAbandoned(now))
        .sort((a, b) => a.attendedAt - b.attendedAt);
      if (!oldest) return false;
      this.closeRoom(oldest, 'expired');
    }
  }

  private closeRoom(room: OpenRoom, reason?: RefusalReason): void {
    room.close(reason);
    this.rooms.delete(room.code);
  }

  private sweepClients(now: number): void {
    const { greetingTime, totalBacklogBytes } = this.limits;
    const clients = [...this.clients];
    for (const client of clients) {
      if (client.stage === 'member') {
        if (client.wantsWelcome) this.resync(client);
      } else if (now - client.stageAt > greetingTime) client.close(client.stage === 'left' ? 'expired' : undefined);
    }
    let backlog = total(clients, ({ socket }) => socket.backlog());
    if (backlog > totalBacklogBytes) clients.sort((a, b) => a.socket.backlog() - b.socket.backlog());
    while (backlog > totalBacklogBytes) {
      const slowest = clients.pop()!;
      backlog -= slowest.socket.backlog();
      slowest.terminate();
    }
    for (const [address, { connections, arrivals }] of this.addresses) {
      if (connections === 0 && arrivals.usedBy(now) === 0) this.addresses.delete(address);
    }
  }

  private sweepRooms(now: number): void {
    const { desertedTime, idleTime, roomBytes } = this.limits;
    for (const open of this.rooms.values()) {
      open.attend(now);
      const isIdle = open.room !== null && now - open.room.activeAt > idleTime;
      const isDeserted = open.clients.size === 0 && now - open.attendedAt > desertedTime;
      if (open.isClosed || isIdle || isDeserted) this.closeRoom(open, 'expired');
    }
    const rooms = [...this.rooms.values()];
    if (sizeOf(rooms) <= roomBytes) return;
    const abandoned = rooms.filter((room) => room.isAbandoned(now));
    const [largest] = (abandoned.length > 0 ? abandoned : heaviestShare(rooms)).sort((a, b) => b.bytes - a.bytes);
    this.closeRoom(largest!, 'busy');
  }
}
