import type { Entry } from '../../rooms/protocol';
import type { Room } from '../../rooms/room';
import { LIMITS } from './limits';
import { NO_LOG, type Log, type LogReader, type Logs } from './logs';
import { RedisLink, type RedisConnections } from './redis-link';

/** A room's keys outlast its last entry by this long. */
const LIFETIME = String(LIMITS.desertedTime);

/** Publishing spares each relay a blocking read over all of its streams. */
const APPEND = `
  if redis.call('PEXPIRE', KEYS[1], ARGV[2]) == 0 then return 0 end
  local id = redis.call('XADD', KEYS[2], '*', 'entry', ARGV[1])
  redis.call('PEXPIRE', KEYS[2], ARGV[2])
  redis.call('PUBLISH', KEYS[2], id .. ' ' .. ARGV[1])
  return 1`;

/** If the entry is gone, another relay has made a later checkpoint. */
const CHECKPOINT = `
  if #redis.call('XRANGE', KEYS[2], ARGV[1], ARGV[1]) == 0 then return 0 end
  redis.call('SET', KEYS[1], ARGV[2], 'XX', 'KEEPTTL')
  return redis.call('XTRIM', KEYS[2], 'MINID', ARGV[1])`;

interface Checkpoint {
  /** Of the last entry that the room includes. */
  id: string;
  room: Room;
}

function isLater(id: string, than: string): boolean {
  const [[time, count], [otherTime, otherCount]] = [id.split('-'), than.split('-')];
  return time === otherTime ? Number(count) > Number(otherCount) : Number(time) > Number(otherTime);
}

/** A checkpoint, and a stream of the entries since. An entry's time is that of its id, which never goes back. */
class RedisLog implements Log {
  private readonly redis: RedisConnections;
  private readonly reader: LogReader;
  private readonly keys: [checkpoint: string, stream: string];
  private readonly onClose: () => void;
  private readonly opening: Promise<void>;
  private lastId = '0-0';
  /** What was published while the stream was being read. */
  private early: string[] | null = [];
  private isClosed = false;

  constructor(redis: RedisConnections, code: string, reader: LogReader, room: Room | undefined, onClose: () => void) {
    this.redis = redis;
    this.reader = reader;
    this.keys = [`facet-arcade:{${code}}:room`, `facet-arcade:{${code}}:log`];
    this.onClose = onClose;
    this.opening = this.open(room).catch(this.lose);
  }

  append(connection: string, action: Entry[2]): void {
    const script = { keys: this.keys, arguments: [JSON.stringify([connection, action]), LIFETIME] };
    this.opening
      .then(async () => {
        if (!this.isClosed && !(await this.redis.commands.eval(APPEND, script))) this.lose();
      })
      .catch(this.lose);
  }

  checkpoint(room: Room): void {
    const json = JSON.stringify({ id: this.lastId, room } satisfies Checkpoint);
    this.redis.commands.eval(CHECKPOINT, { keys: this.keys, arguments: [this.lastId, json] }).catch(this.lose);
  }

  remove(): void {
    this.redis.commands.del(this.keys).catch(this.lose);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.onClose();
    this.redis.news.unsubscribe(this.keys[1], this.hear).catch(() => {});
  }

  readonly lose = (): void => {
    if (this.isClosed) return;
    this.close();
    this.reader.lose();
  };

  private async open(room: Room | undefined): Promise<void> {
    const { commands, news } = this.redis;
    const [checkpointKey, streamKey] = this.keys;
    await news.subscribe(streamKey, this.hear);
    if (room) await commands.pSetEx(checkpointKey, Number(LIFETIME), JSON.stringify({ id: this.lastId, room }));
    const [json, entries] = await commands.multi().get(checkpointKey).xRange(streamKey, '-', '+').execTyped();
    if (this.isClosed) return;
    const checkpoint = json === null ? null : (JSON.parse(json) as Checkpoint);
    this.reader.begin(checkpoint?.room ?? null);
    if (!checkpoint) return this.close();
    this.lastId = checkpoint.id;
    const messages = [...entries.map(({ id, message }) => `${id} ${message.entry}`), ...this.early!];
    this.early = null;
    messages.forEach(this.hear);
  }

  private readonly hear = (message: string): void => {
    if (this.early) return void this.early.push(message);
    const id = message.slice(0, message.indexOf(' '));
    if (this.isClosed || !isLater(id, this.lastId)) return;
    this.lastId = id;
    const [connection, action] = JSON.parse(message.slice(id.length)) as [string, Entry[2]];
    this.reader.read([parseInt(id), connection, action]);
  };
}

/** Rejects if Redis is not there. If it goes later, every log is lost until it is back, and `report` says so. */
export async function redisLogs(url: string, report: (news: string) => void): Promise<Logs> {
  const logs = new Set<RedisLog>();
  const link = await RedisLink.open(url, report, () => logs.forEach((log) => log.lose()));
  return {
    now: () => link.now(),
    open(code, reader, room) {
      if (!link.connections) {
        reader.lose();
        return NO_LOG;
      }
      const log: RedisLog = new RedisLog(link.connections, code, reader, room, () => logs.delete(log));
      logs.add(log);
      return log;
    },
    close: () => link.close(),
  };
}
