import type { RedisClientType } from 'redis';

const WATCH_MILLISECONDS = 500;
const PATIENCE_MILLISECONDS = 5000;

export interface RedisConnections {
  commands: RedisClientType;
  /** For subscriptions, which take a connection of their own. */
  news: RedisClientType;
}

function destroy({ commands, news }: RedisConnections): void {
  for (const client of [commands, news]) if (client.isOpen) client.destroy();
}

/** A connection that is cut on the way may never be closed. */
function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('it does not answer')), PATIENCE_MILLISECONDS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The way to Redis, and its clock. After any fault both connections are made anew, since news may have been missed. */
export class RedisLink {
  /** Null while Redis is away. */
  connections: RedisConnections | null = null;
  private readonly url: string;
  private readonly report: (news: string) => void;
  private readonly onLost: () => void;
  private offset = 0;
  private watching: NodeJS.Timeout | undefined;
  private isClosed = false;

  private constructor(url: string, report: (news: string) => void, onLost: () => void) {
    this.url = url;
    this.report = report;
    this.onLost = onLost;
  }

  static async open(url: string, report: (news: string) => void, onLost: () => void): Promise<RedisLink> {
    const link = new RedisLink(url, report, onLost);
    await link.connect().catch((error: NodeJS.ErrnoException) => {
      // The rest of the address may hold a password.
      throw new Error(`Redis at ${new URL(url).host} cannot be used: ${error.message || error.code}`);
    });
    void link.watch();
    return link;
  }

  now(): number {
    return performance.now() + this.offset;
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.watching);
    if (this.connections) destroy(this.connections);
    this.connections = null;
  }

  private async connect(): Promise<void> {
    const { createClient } = await import('redis');
    const create = (): RedisClientType => createClient({ url: this.url, socket: { reconnectStrategy: false } });
    const made = { commands: create(), news: create() };
    const clients = Object.values(made);
    for (const client of clients) client.on('error', (error: Error) => this.lose(made, error));
    try {
      await inTime(Promise.all(clients.map((client) => client.connect())).then(() => this.check(made)));
      // Trimming by id came with Redis 6.2.
      await inTime(made.commands.xTrim('facet-arcade:none', 'MINID', '0'));
    } catch (error) {
      destroy(made);
      throw error;
    }
    if (this.isClosed) destroy(made);
    else this.connections = made;
  }

  /** Moves the clock only as far as Redis's answer shows that it must. */
  private async check({ commands, news }: RedisConnections): Promise<void> {
    const asked = performance.now();
    const [seconds, microseconds] = await commands.time();
    const time = Number(seconds) * 1000 + Number(microseconds) / 1000;
    this.offset = Math.min(time - asked, Math.max(time - performance.now(), this.offset));
    await news.ping();
  }

  private async watch(): Promise<void> {
    const { connections } = this;
    if (connections) await inTime(this.check(connections)).catch((error: Error) => this.lose(connections, error));
    else
      await this.connect().then(
        () => this.report('Redis is back.'),
        () => {},
      );
    if (!this.isClosed) this.watching = setTimeout(() => void this.watch(), WATCH_MILLISECONDS);
  }

  private lose(connections: RedisConnections, error: Error): void {
    if (connections !== this.connections) return;
    this.connections = null;
    this.report(`Redis is away (${error.message}). Rooms wait until it is back.`);
    this.onLost();
    destroy(connections);
  }
}
