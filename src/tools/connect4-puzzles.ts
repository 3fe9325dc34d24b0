// Rewrites Connect Four's numbered puzzles, or with `daily` the daily ones. With `prove`, it proves both sets again.
import { writeFileSync } from 'node:fs';
import { digitOf } from '../games/connect4/notation';
import { DAILY_PUZZLES } from '../games/connect4/daily-puzzles';
import { PUZZLES } from '../games/connect4/puzzles';
import { faultsOf, findPuzzles, type Found } from './connect4-puzzle-search';

/** A full board is hard to read, so short puzzles, which are plentiful, must have fewer marbles. */
const NUMBERED = [
  { winIn: 2, count: 8, mostMarbles: 32 },
  { winIn: 3, count: 10, mostMarbles: 34 },
  { winIn: 4, count: 8, mostMarbles: 42 },
  { winIn: 5, count: 6, mostMarbles: 44 },
  { winIn: 6, count: 4, mostMarbles: 44 },
];

const WEEKS = 53;
/** The length of each day's win, from Monday. */
const WEEK = [2, 2, 3, 3, 3, 4, 5];
const DAILY = [
  { winIn: 2, mostMarbles: 34 },
  { winIn: 3, mostMarbles: 40 },
  { winIn: 4, mostMarbles: 44 },
  { winIn: 5, mostMarbles: 46 },
].map((wanted) => ({ ...wanted, count: WEEKS * WEEK.filter((winIn) => winIn === wanted.winIn).length }));
/** Far past the games that the numbered puzzles come from. */
const FIRST_DAILY_GAME = 1_000_000;

function easiestFirst(a: Found, b: Found): number {
  return a.winIn - b.winIn || Number(a.isQuiet) - Number(b.isQuiet) || a.moves.length - b.moves.length;
}

function write(name: string, found: readonly Found[], source: string): void {
  const file = `src/games/connect4/${name}.ts`;
  writeFileSync(file, source);
  const quiet = found.filter(({ isQuiet }) => isQuiet).length;
  console.log(`${found.length} puzzles, ${quiet} with a quiet first move, are in ${file}`);
}

function makeNumbered(): void {
  const found = findPuzzles(NUMBERED, 0).toSorted(easiestFirst);
  const rows = found.map(
    ({ moves, winIn, solution }) => `  { moves: '${moves}', winIn: ${winIn}, solution: ${solution} },`,
  );
  const source = `// Written by \`npm run make:puzzles\`.

export interface Puzzle {
  moves: string;
  /** The solver's own moves, the winning one included. */
  winIn: number;
  /** The only column that wins. */
  solution: number;
}

/** Easiest first. */
export const PUZZLES: readonly Puzzle[] = [
${rows.join('\n')}
];
`;
  write('puzzles', found, source);
}

function makeDaily(): void {
  const found = findPuzzles(DAILY, FIRST_DAILY_GAME, PUZZLES);
  const sorted = found.toSorted(easiestFirst);
  // Each weekday takes its share of the sorted puzzles, in the order in which they were found.
  const weekdays = WEEK.map((_, day) => found.filter((each) => Math.floor(sorted.indexOf(each) / WEEKS) === day));
  const rows = Array.from({ length: WEEKS }, (_, week) => weekdays.map((puzzles) => puzzles[week]!))
    .flat()
    .map(({ moves, winIn, solution }) => `${winIn}${digitOf(solution)}${moves}`);
  const source = `// Written by \`npm run make:puzzles -- daily\`.
import { columnAt } from './notation';
import type { Puzzle } from './puzzles';

/** A line has a digit for the length of the win, one for the solution, and then the moves. */
const LINES = \`${rows.join('\n')}\`;

/** Whole weeks from a Monday, each from its easiest puzzle to its hardest. */
export const DAILY_PUZZLES: readonly Puzzle[] = LINES.split('\\n').map((line) => ({
  moves: line.slice(2),
  winIn: Number(line[0]),
  solution: columnAt(line, 1),
}));
`;
  write('daily-puzzles', found, source);
}

function prove(): void {
  const all = [...PUZZLES, ...DAILY_PUZZLES];
  const faults = all.flatMap((puzzle) => faultsOf(puzzle).map((fault) => `${puzzle.moves}: ${fault}`));
  console.log(faults.join('\n') || `All ${all.length} puzzles are proven.`);
  process.exitCode = Number(faults.length > 0);
}

const task = process.argv[2] ?? 'numbered';
if (task === 'numbered') makeNumbered();
else if (task === 'daily') makeDaily();
else if (task === 'prove') prove();
else {
  console.error('Give no argument, "daily" or "prove".');
  process.exitCode = 2;
}
