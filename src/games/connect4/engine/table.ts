/** What a stored value says of the true one. Both together make it exact. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

/** Tags keep the search's opinions apart from the solver's facts, which are `SOLVED` or `SOLVED + 1`. */
export const SEARCHED = 1;
export const SOLVED = 2;

const KEY_WORDS = 4;
const ENTRY_WORDS = KEY_WORDS + 1;
const BUCKET_WORDS = 2 * ENTRY_WORDS;
const MOST_MEGABYTES = 128;

export const valueOf = (entry: number): number => entry >> 16;
export const depthOf = (entry: number): number => (entry >> 6) & 63;
export const columnOf = (entry: number): number => (entry >> 2) & 15;
export const entryOf = (value: number, bound: number, depth: number, column: number): number =>
  (value << 16) | (depth << 6) | (column << 2) | bound;
const tagOf = (entry: number): number => (entry >> 12) & 3;
const ageOf = (entry: number): number => (entry >> 14) & 3;

/**
 * A transposition table. A key is the two bitboards at `at` in `keys`, and is stored whole, not as a hash, so that
 * no entry is ever taken for another's.
 */
export class Table {
  private readonly words: Int32Array;
  private readonly buckets: number;
  private age = 0;

  constructor(megabytes: number) {
    this.buckets = Math.max(1, Math.floor((Math.min(megabytes, MOST_MEGABYTES) * 1e6) / (4 * BUCKET_WORDS)));
    this.words = new Int32Array(this.buckets * BUCKET_WORDS);
  }

  get bytes(): number {
    return this.words.byteLength;
  }

  /** Lets what is stored from now on push out deeper entries from earlier questions. */
  growOlder(): void {
    this.age = (this.age + 1) & 3;
  }

  /** The entry, or 0. */
  read(keys: Int32Array, at: number, tag: number): number {
    const first = this.bucketOf(keys, at);
    if (this.holds(first, keys, at, tag)) return this.words[first + KEY_WORDS]!;
    return this.holds(first + ENTRY_WORDS, keys, at, tag) ? this.words[first + ENTRY_WORDS + KEY_WORDS]! : 0;
  }

  /** A bucket's first slot keeps the deepest entry, and its second the latest. */
  write(keys: Int32Array, at: number, tag: number, entry: number): void {
    const { words } = this;
    let slot = this.bucketOf(keys, at);
    const kept = words[slot + KEY_WORDS]!;
    if (ageOf(kept) === this.age && depthOf(kept) > depthOf(entry) && !this.holds(slot, keys, at, tag))
      slot += ENTRY_WORDS;
    for (let word = 0; word < KEY_WORDS; word++) words[slot + word] = keys[at + word]!;
    words[slot + KEY_WORDS] = entry | (tag << 12) | (this.age << 14);
  }

  private holds(slot: number, keys: Int32Array, at: number, tag: number): boolean {
    const { words } = this;
    return (
      words[slot + 1] === keys[at + 1] &&
      words[slot] === keys[at] &&
      words[slot + 2] === keys[at + 2] &&
      words[slot + 3] === keys[at + 3] &&
      tagOf(words[slot + KEY_WORDS]!) === tag
    );
  }

  private bucketOf(keys: Int32Array, at: number): number {
    let hash = 0;
    for (let word = 0; word < KEY_WORDS; word++) {
      hash = Math.imul(hash ^ keys[at + word]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return ((Math.imul(hash, 0x85ebca6b) >>> 2) % this.buckets) * BUCKET_WORDS;
  }
}
