import { createRandom, randomInt, randomItem, type Random } from '../../src/core/random';

/** `RUNS=20000 SEED=2 npx vitest run --project play tests/fuzz` makes a long run. */
export const RUNS = Number(process.env.RUNS ?? 100);
const SEED = Number(process.env.SEED ?? 1);

const ODD_WORDS = [
  ...'0 1 2 3 4 -1 -0 0.4 0.5 0.8 2.0 1,5 1e-9 1e-320 1e9 1e999 0x10 127 128 129 2048 2049 NaN - . @ T #N/A'.split(' '),
  ...'__proto__ constructor é İ 😀 \ud83d # " , ; | : \0 \r \t \u00a0 \u2028 \ufeff'.split(' '),
];

type Mutation = (source: string, other: string, random: Random) => string;

/** Puts some parts in the place of one. Parts are what `pattern` matches. */
function replacing(pattern: RegExp, change: (part: string, others: string[], random: Random) => string): Mutation {
  return (source, other, random) => {
    const parts = [...source.matchAll(pattern)];
    if (parts.length === 0) return other;
    const { 0: part, index } = randomItem(random, parts);
    const others = (randomInt(random, 2) ? source : other).match(pattern) ?? [''];
    return source.slice(0, index) + change(part, others, random) + source.slice(index + part.length);
  };
}

const MUTATIONS: Mutation[] = [
  ...[/[^]/g, /\S+/g, /.*\n/g].flatMap((pattern) => [
    replacing(pattern, () => ''),
    replacing(pattern, (_, others, random) => randomItem(random, others)),
    replacing(pattern, (part, others, random) => part + randomItem(random, others)),
  ]),
  replacing(/\S+/g, (_part, _others, random) => randomItem(random, ODD_WORDS)),
  replacing(/[^]/g, (part, _, random) => part + randomItem(random, ODD_WORDS)),
  replacing(/[\d.]+/g, (part, _, random) => String(Number(part) + randomItem(random, [-1, -0.4, 0.1, 0.5, 1]))),
  replacing(/\d+/g, (_part, _others, random) => String(randomInt(random, 4))),
  replacing(/\p{L}+/gu, (part) => part.toUpperCase()),
  (source, _, random) => source.slice(0, randomInt(random, source.length)),
  (source, _, random) => source.replaceAll(' ', randomItem(random, [',', '; ', '\t', '","'])),
];

/** Seeded copies of the samples, each with one to four slips of the hand or parts of another sample. */
export function* mutants(samples: readonly string[], count = RUNS): Generator<string> {
  const random = createRandom(SEED);
  for (let made = 0; made < count; made++) {
    let source = randomItem(random, samples);
    for (let left = randomItem(random, [1, 1, 2, 4]); left > 0; left--) {
      source = randomItem(random, MUTATIONS)(source, randomItem(random, samples), random);
    }
    yield source;
  }
}
