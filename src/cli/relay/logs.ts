import type { Entry } from '../../rooms/protocol';
import type { Room } from '../../rooms/room';

export interface LogReader {
  /** Called once, with the room as it stands before the entries that follow, or with null if there is none. */
  begin(room: Room | null): void;
  read(entry: Entry): void;
  /** The log cannot be followed any further. It may be opened anew. */
  lose(): void;
}

export interface Log {
  /** The entry comes back to every reader, with its time. */
  append(connection: string, action: Entry[2]): void;
  /** Keeps the room, as the entries read so far have left it, in place of those entries. */
  checkpoint(room: Room): void;
  /** Deletes it for every relay. */
  remove(): void;
  close(): void;
}

export const NO_LOG: Log = { append() {}, checkpoint() {}, remove() {}, close() {} };

/** Where the rooms' logs are kept. */
export interface Logs {
  /** The rooms' clock, in milliseconds. */
  now(): number;
  /** Follows a log, which is new if a room is given. The reader may be called before this returns. */
  open(code: string, reader: LogReader, room?: Room): Log;
  close(): void;
}

/** For a relay on its own. A room lasts while that relay has it open, so there is nothing to keep here. */
export function memoryLogs(now = (): number => performance.now()): Logs {
  return {
    now,
    open(_code, reader, room) {
      reader.begin(room ?? null);
      return {
        ...NO_LOG,
        append: (connection, action) => reader.read([Math.floor(now()), connection, action]),
      };
    },
    close() {},
  };
}
