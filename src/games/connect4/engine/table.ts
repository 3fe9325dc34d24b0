import { FRAME, OWN, PLAYABLE_CELLS, type Position } from './position';

/** What a stored value says of the true one. Both together make it exact. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

/** The search's entries are opinions and the solver's are facts, so each has keys of its own. */
export const SEARCHED = 1 << 16;
export const SOLVED = 2 << 16;

const ENTRY_WORDS = 4;
const BUCKET_WORDS = 2 * ENTRY_WORDS;
const MOST_MEGABYTES = 128;

export const valueOf = (entry: number): number => entry >> 16;
export const depthOf = (entry: number): number => (entry >> 6) & 127;
export const columnOf = (entry: number): number => (entry >> 2) & 15;

/**
 * A transposition table whose keys are whole positions, not hashes, so that no entry is ever taken for another's:
 * the mover's marbles, a mark on top of each pile, and which columns are open.
 */
export class Table {
  private readonly words: Int32Array;
  private readonly mask: number;
  private age = 0;

  constructor(megabytes: number) {
    const wanted = (Math.min(megabytes, MOST_MEGABYTES) * 2 ** 20) / (4 * BUCKET_WORDS);
    const buckets = 2 ** Math.floor(Math.log2(Math.max(1, wanted)));
    this.words = new Int32Array(buckets * BUCKET_WORDS);
    this.mask = buckets - 1;
  }

  get bytes(): number {
    return this.words.byteLength;
  }

  /** Lets what is stored from now on push out deeper entries from earlier questions. */
  grow(): void {
    this.age = (this.age + 1) & 7;
  }

  /** The packed entry, or 0. */
  read(position: Position, owner: number): number {
    const { words } = this;
    const { frames } = position;
    const at = position.marbles * FRAME;
    const low = frames[at + OWN]! | frames[at + PLAYABLE_CELLS]!;
    const high = frames[at + OWN + 1]! | frames[at + PLAYABLE_CELLS + 1]!;
    const rest = position.openColumns() | owner;
    const first = this.bucketOf(low, high, rest);
    for (let slot = first; slot < first + BUCKET_WORDS; slot += ENTRY_WORDS) {
      if (words[slot] === low && words[slot + 1] === high && words[slot + 2] === rest) return words[slot + 3]!;
    }
    return 0;
  }

  /** A bucket's first slot keeps the deepest entry, and its second the latest. */
  write(position: Position, owner: number, value: number, bound: number, depth: number, column: number): void {
    const { words } = this;
    const { frames } = position;
    const at = position.marbles * FRAME;
    const low = frames[at + OWN]! | frames[at + PLAYABLE_CELLS]!;
    const high = frames[at + OWN + 1]! | frames[at + PLAYABLE_CELLS + 1]!;
    const rest = position.openColumns() | owner;
    let slot = this.bucketOf(low, high, rest);
    const kept = words[slot + 3]!;
    const isSame = words[slot] === low && words[slot + 1] === high && words[slot + 2] === rest;
    if (!isSame && ((kept >> 13) & 7) === this.age && depthOf(kept) > depth) slot += ENTRY_WORDS;
    words[slot] = low;
    words[slot + 1] = high;
    words[slot + 2] = rest;
    words[slot + 3] = (value << 16) | (this.age << 13) | (depth << 6) | (column << 2) | bound;
  }

  private bucketOf(low: number, high: number, rest: number): number {
    let hash = Math.imul(low ^ (low >>> 15), 0x9e3779b1) ^ high;
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b) ^ rest;
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return ((hash ^ (hash >>> 16)) & this.mask) * BUCKET_WORDS;
  }
}
