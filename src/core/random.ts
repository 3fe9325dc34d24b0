/** A seeded generator (Mulberry32) as plain data, so that cloning a state clones its future too. */
export interface Random {
  state: number;
}

export function createRandom(seed: number): Random {
  return { state: seed | 0 };
}

/** Uniform in [0, 1). */
export function randomUnit(random: Random): number {
  random.state = (random.state + 0x6d2b79f5) | 0;
  let bits = Math.imul(random.state ^ (random.state >>> 15), random.state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 0x1_0000_0000;
}

/** A whole number from 0 to `count - 1`. */
export function randomInt(random: Random, count: number): number {
  return Math.floor(randomUnit(random) * count);
}

export function randomBetween(random: Random, low: number, high: number): number {
  return low + randomUnit(random) * (high - low);
}

/** One of `items`, which must not be empty. */
export function randomItem<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomInt(random, items.length)]!;
}
