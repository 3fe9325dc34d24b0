import ReconnectingWebSocket from 'partysocket/ws';
import * as v from 'valibot';
import { Refusal } from '../../../core/refusal';
import { MAX_NAME_LENGTH, type Text } from '../../../core/text';
import { relayAddress } from '../../../hub/links/site';
import { REFUSED, SECRET, type RefusalReason } from '../../../rooms/protocol';
import type { ServerMessage } from '../../../rooms/room';
import { REFUSALS } from './refusals';
import { PING_MILLISECONDS, RoomClient, type Destination } from './room-client';

const TOKEN_RECORD = 'facet-arcade/token';
const FIRST_TRIES = 3;

const pageToken = [...crypto.getRandomValues(new Uint8Array(12))]
  .map((byte) => byte.toString(16).padStart(2, '0'))
  .join('');

/** One for each tab, so that a reload is the same member and a second tab another. */
function ownToken(): string {
  try {
    if (!sessionStorage.getItem(TOKEN_RECORD)) sessionStorage.setItem(TOKEN_RECORD, pageToken);
    return sessionStorage.getItem(TOKEN_RECORD)!;
  } catch {
    return pageToken;
  }
}

/** A room's code as a link has it, less whatever a sentence put after the link. Null if it is not whole. */
export function readCode(given: unknown): string | null {
  const code = String(given)
    .trim()
    .toLowerCase()
    .replace(/[^0-9a-f].*/s, '');
  return v.is(SECRET, code) ? code : null;
}

/** Keeps a `RoomClient` connected to the site's relay, until it is closed or refused. */
export class Connection {
  readonly client: RoomClient;
  /** Called when it is cut and when it is back. */
  onStatus = (): void => {};
  /** Called if the relay ends it for good. */
  onRefused = (_why: Text): void => {};
  private readonly socket: ReconnectingWebSocket;
  private readonly pinging = setInterval(() => this.client.ping(), PING_MILLISECONDS);

  private constructor(address: string, name: string, destination: Destination) {
    const socket = (this.socket = new ReconnectingWebSocket(address, [], {
      // Spread, so that a whole class does not come back in the same instant.
      minReconnectionDelay: 100 + 200 * Math.random(),
      maxReconnectionDelay: 2000,
      reconnectionDelayGrowFactor: 2,
      maxEnqueuedMessages: 0,
    }));
    const client = (this.client = new RoomClient(
      {
        send: (message) => socket.send(JSON.stringify(message)),
        reconnect: () => socket.reconnect(),
        now: () => performance.now(),
      },
      { token: ownToken(), name: name.slice(0, MAX_NAME_LENGTH) },
      destination,
    ));
    socket.onopen = () => client.opened();
    socket.onmessage = ({ data }) => {
      const wasConnected = client.isConnected;
      client.receive(JSON.parse(data) as ServerMessage);
      if (!wasConnected) this.onStatus();
    };
    socket.onclose = ({ code, reason }) => {
      client.dropped();
      if (code === REFUSED) this.refuse(REFUSALS[reason as RefusalReason] ?? REFUSALS.protocol);
      else if (client.code === '' && socket.retryCount >= FIRST_TRIES) this.refuse(REFUSALS.unreachable);
      else this.onStatus();
    };
  }

  /** Resolves once the relay has sent the room, and otherwise rejects with a `Refusal`. */
  static open(name: string, destination: Destination): Promise<Connection> {
    return new Promise((resolve, reject) => {
      const address = relayAddress();
      if (!address) throw new Refusal(REFUSALS.noRelay);
      const connection = new Connection(address, name, destination);
      connection.onStatus = () => connection.client.isConnected && resolve(connection);
      connection.onRefused = (why) => reject(new Refusal(why));
    });
  }

  /** The member keeps their place for a minute, unless they have sent `leave`. */
  close(): void {
    clearInterval(this.pinging);
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.client.dropped();
  }

  private refuse(why: Text): void {
    this.close();
    this.onRefused(why);
  }
}
