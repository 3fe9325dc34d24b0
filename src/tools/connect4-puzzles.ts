// Rewrites src/games/connect4/puzzles.ts from seeded games between the weaker levels.
import { writeFileSync } from 'node:fs';
import { NONE } from '../games/connect4/board';
import { Engine } from '../games/connect4/engine';
import { digitOf } from '../games/connect4/notation';
import { chooseMove, type Level } from '../games/connect4/opponents';
import type { Puzzle } from '../games/connect4/puzzles';
import { Prover } from '../games/connect4/search';
import { playGame, type Mover } from './opponents-match';

const FILE = 'src/games/connect4/puzzles.ts';

/** A full board is hard to read, so short puzzles, which are plentiful, must have fewer marbles. */
const WANTED = [
  { winIn: 2, count: 8, mostMarbles: 32 },
  { winIn: 3, count: 10, mostMarbles: 34 },
  { winIn: 4, count: 8, mostMarbles: 42 },
  { winIn: 5, count: 6, mostMarbles: 44 },
  { winIn: 6, count: 4, mostMarbles: 44 },
];
const MOST_MARBLES = Math.max(...WANTED.map(({ mostMarbles }) => mostMarbles));
const FEWEST_MARBLES = 16;
const FEWEST_COLUMNS = 8;
/** With fewer marbles than this, only positions with few safe columns are worth the engine's time. */
const LATE_MARBLES = 34;
const MOST_SAFE_COLUMNS = 3;
/** The engine's budgets for proving the win, and for proving that one other first move does not win. */
const WIN_NODES = 600;
const REFUTATION_NODES = 20_000;

const engine = new Engine(16);
const found: (Puzzle & { isQuiet: boolean })[] = [];

function mover(level: Level): Mover {
  return (moves, seed) => chooseMove({ moves, level, seed });
}

function shortfall({ winIn, count }: (typeof WANTED)[number]): number {
  return count - found.filter((puzzle) => puzzle.winIn === winIn).length;
}

/** A single winning move is rare unless most moves lose quickly, which is far cheaper to test. */
function isUnderPressure(prover: Prover): boolean {
  let safe = 0;
  return prover.openColumns().every((column) => prover.allowsWin(column, 3) || ++safe <= MOST_SAFE_COLUMNS);
}

function isProvenNotToWin(moves: string, column: number): boolean {
  const { proven } = engine.bestMove(moves + digitOf(column), { nodes: REFUTATION_NODES });
  return proven === 'win' || proven === 'draw';
}

/** Keeps the position if it is a puzzle of a length that is still wanted, or else one further along its solution. */
function offer(moves: string): boolean {
  const prover = new Prover(moves);
  const columns = prover.openColumns();
  if (moves.length > MOST_MARBLES || columns.length < FEWEST_COLUMNS) return false;
  // A win on the spot is no puzzle, and neither is a forced block.
  if (prover.winningColumn(0) !== NONE || prover.winningColumn(1) !== NONE) return false;
  if (moves.length < LATE_MARBLES && !isUnderPressure(prover)) return false;

  const { proven, column: solution } = engine.bestMove(moves, { nodes: WIN_NODES });
  if (proven !== 'win') return false;
  if (!columns.every((column) => column === solution || isProvenNotToWin(moves, column))) return false;

  const next = moves + digitOf(solution);
  const wanted = WANTED.find(({ winIn }) => prover.forcesWin(solution, winIn));
  if (!wanted || shortfall(wanted) === 0 || moves.length > wanted.mostMarbles) {
    return offer(next + digitOf(chooseMove({ moves: next, level: 'defence', seed: 0 })));
  }
  found.push({ moves, winIn: wanted.winIn, solution, isQuiet: new Prover(next).winningColumn(1) === NONE });
  console.log(`win in ${wanted.winIn}: ${moves}`);
  return true;
}

let games = 0;
while (WANTED.some((wanted) => shortfall(wanted) > 0)) {
  const player = mover(games % 2 === 0 ? 'easy' : 'medium');
  const { moves } = playGame([player, player], games++);
  const first = WANTED.some((wanted) => wanted.mostMarbles <= LATE_MARBLES && shortfall(wanted) > 0)
    ? FEWEST_MARBLES
    : LATE_MARBLES;
  // One puzzle a game at most, so that no two are alike.
  for (let marbles = first; marbles < moves.length; marbles++) if (offer(moves.slice(0, marbles))) break;
}

// A quiet first move, which threatens nothing at once, is harder to find.
found.sort((a, b) => a.winIn - b.winIn || Number(a.isQuiet) - Number(b.isQuiet) || a.moves.length - b.moves.length);
const rows = found.map(
  ({ moves, winIn, solution }) => `  { moves: '${moves}', winIn: ${winIn}, solution: ${solution} },`,
);
writeFileSync(
  FILE,
  `// Written by \`npm run make:puzzles\`.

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
`,
);
const quiet = found.filter(({ isQuiet }) => isQuiet).length;
console.log(`${found.length} puzzles, ${quiet} with a quiet first move, from ${games} games are in ${FILE}`);
