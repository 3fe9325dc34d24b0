import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket as TcpSocket } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer } from 'ws';
import { REFUSED } from '../../rooms/protocol';
import { memoryLogs } from './logs';
import { isTrusted } from './origin';
import { Relay, TICK_MILLISECONDS } from './relay';

const HEARTBEAT_MILLISECONDS = 5000;
const CLOSING_MILLISECONDS = 1000;
const TOO_LARGE = 1009;

class RelaySocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    // A page would take the code that `ws` gives to a message over the limit for a cut, and send it again.
    if (code === TOO_LARGE) super.close(REFUSED, 'invalid');
    else super.close(code, reason);
  }
}

/** Only a proxy on this machine is believed about whom it speaks for. */
function addressOf({ socket, headers }: IncomingMessage): string {
  const address = socket.remoteAddress ?? '';
  const forwarded = /^(::1$|(::ffff:)?127\.)/.test(address) && headers['x-forwarded-for'];
  return forwarded ? String(forwarded).split(',').at(-1)!.trim().slice(0, 64) : address;
}

/** A relay on WebSockets, for any number of HTTP servers. */
export class RelayServer {
  /** Those of other sites that may use it. */
  origins: readonly string[] = [];
  /** Where other machines find the site, if they can. */
  publicAddress = (): string | null => null;
  /** Called with the origin of each page that is turned away. */
  onUntrusted = (_origin: string): void => {};
  private readonly relay: Relay;
  private readonly sockets: WebSocketServer;
  private readonly ticking: NodeJS.Timeout;
  private readonly heartbeat: number;

  constructor(relay = new Relay(memoryLogs()), heartbeat = HEARTBEAT_MILLISECONDS) {
    const options = { maxPayload: relay.limits.messageBytes, closeTimeout: CLOSING_MILLISECONDS };
    this.relay = relay;
    this.heartbeat = heartbeat;
    this.sockets = new WebSocketServer({ noServer: true, clientTracking: false, WebSocket: RelaySocket, ...options });
    this.ticking = setInterval(() => relay.tick(), TICK_MILLISECONDS).unref();
  }

  /** Answers a plain request for the relay's path. A page that is stored for offline use could not carry this itself. */
  describe(reply: ServerResponse): void {
    reply.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    reply.end(JSON.stringify({ address: this.publicAddress() }));
  }

  gameIn(code: string): string | undefined {
    return this.relay.gameIn(code);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (!isTrusted(request.headers, this.origins)) {
      this.onUntrusted(request.headers.origin!);
      return turnAway(stream, '403 Forbidden');
    }
    this.sockets.handleUpgrade(request, stream, head, (socket) =>
      this.accept(socket, request.socket, addressOf(request)),
    );
  }

  close(): void {
    clearInterval(this.ticking);
    this.relay.close();
  }

  private accept(socket: WebSocket, tcp: TcpSocket, address: string): void {
    const { relay } = this;
    let bytesUsed = tcp.bytesRead;
    let hasAnswered = true;
    // `ws` closes the socket after an error.
    socket.on('error', () => {});
    const client = relay.connect(
      {
        backlog: () => (tcp.destroyed ? 0 : socket.bufferedAmount + tcp.bytesRead - bytesUsed),
        send: (json) => socket.send(json, { binary: false }),
        close: (code, reason) => socket.close(code, reason),
        terminate: () => socket.terminate(),
      },
      address,
    );
    if (!client) return;
    const beating = setInterval(() => {
      if (!hasAnswered) return client.terminate();
      hasAnswered = false;
      socket.ping();
    }, this.heartbeat).unref();
    socket.on('message', (data: Buffer) => {
      // On a slow line the ping may be waiting behind a large message.
      hasAnswered = true;
      bytesUsed = tcp.bytesRead;
      relay.receive(client, data);
    });
    socket.on('ping', (data) => relay.charge(client, data.length));
    socket.on('pong', (data) => (hasAnswered = relay.charge(client, data.length)));
    socket.on('close', () => {
      clearInterval(beating);
      relay.disconnect(client);
    });
  }
}

export function turnAway(stream: Duplex, status: string): void {
  stream.on('error', () => {}).end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
}
