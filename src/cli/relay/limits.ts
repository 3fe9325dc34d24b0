import type { Rate } from './allowance';

const [KB, MB, MINUTE] = [1024, 1024 * 1024, 60_000];

/** What one relay allows. A class of 250 behind one address fits, also when it pairs off. Times are in milliseconds. */
export const LIMITS = {
  messageBytes: 640 * KB,
  messages: { burst: 600, perSecond: 120 } as Rate,
  bytes: { burst: 2 * MB, perSecond: 256 * KB } as Rate,
  resyncs: { burst: 3, perSecond: 0.2 } as Rate,
  /** New connections from one address. */
  arrivals: { burst: 1500, perSecond: 50 } as Rate,
  connections: 2000,
  connectionsPerAddress: 600,
  rooms: 1000,
  roomsPerAddress: 300,
  /** All rooms together. */
  roomBytes: 64 * MB,
  roomBytesPerAddress: 32 * MB,
  backlogBytes: 4 * MB,
  /** A message to a whole class counts here for each reader, though it is held once. */
  totalBacklogBytes: 128 * MB,
  greetingTime: 10_000,
  /** With nobody connected. */
  desertedTime: 30 * MINUTE,
  /** With nobody coming or acting. */
  idleTime: 180 * MINUTE,
};
export type Limits = typeof LIMITS;
