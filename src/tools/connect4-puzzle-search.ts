import { COLUMNS, NONE, SIZE, xOf, zOf } from '../games/connect4/board';
import { Engine, type Result } from '../games/connect4/engine';
import { columnAt, digitOf, readPosition } from '../games/connect4/notation';
import { chooseMove, type Level } from '../games/connect4/opponents';
import type { Puzzle } from '../games/connect4/puzzles';
import { Prover } from '../games/connect4/search';
import { playGame, type Mover } from './opponents-match';

export interface Wanted {
  winIn: number;
  count: number;
  mostMarbles: number;
}

/** A quiet first move, which threatens nothing at once, is harder to find. */
export type Found = Puzzle & { isQuiet: boolean };

const FEWEST_MARBLES = 16;
const FEWEST_COLUMNS = 8;
/** With fewer marbles than this, only positions with few safe columns are worth the engine's time. */
const LATE_MARBLES = 34;
const MOST_SAFE_COLUMNS = 3;
/** The engine's budgets for proving the win, and for proving that one other first move does not win. */
const WIN_NODES = 600;
const REFUTATION_NODES = 20_000;

const engine = new Engine(16);

/** The same for a position, its mirror images and its quarter turns, whatever the order of the moves. */
export function shapeOf(moves: string): string {
  const images = Array.from({ length: 8 }, (_, symmetry) => {
    const stacks = Array.from({ length: COLUMNS }, () => '');
    for (let move = 0; move < moves.length; move++) {
      const column = columnAt(moves, move);
      const x = symmetry & 1 ? SIZE - 1 - xOf(column) : xOf(column);
      const z = symmetry & 2 ? SIZE - 1 - zOf(column) : zOf(column);
      stacks[symmetry & 4 ? z + SIZE * x : x + SIZE * z] += String(move % 2);
    }
    return stacks.join();
  });
  return images.toSorted()[0]!;
}

function mover(level: Level): Mover {
  return (moves, seed) => chooseMove({ moves, level, seed });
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

/** Looks through seeded games between the weaker levels, from `firstGame` on. None has the shape of one that is `taken`. */
export function findPuzzles(wants: readonly Wanted[], firstGame: number, taken: readonly Puzzle[] = []): Found[] {
  const found: Found[] = [];
  const shapes = new Set(taken.map(({ moves }) => shapeOf(moves)));
  const mostMarbles = Math.max(...wants.map((wanted) => wanted.mostMarbles));
  const isShort = ({ winIn, count }: Wanted): boolean => found.filter((each) => each.winIn === winIn).length < count;

  /** Keeps the position if it is a puzzle of a length that is still wanted, or else one further along its solution. */
  function offer(moves: string): boolean {
    const prover = new Prover(moves);
    const columns = prover.openColumns();
    if (moves.length > mostMarbles || columns.length < FEWEST_COLUMNS) return false;
    // A win on the spot is no puzzle, and neither is a forced block.
    if (prover.winningColumn(0) !== NONE || prover.winningColumn(1) !== NONE) return false;
    if (moves.length < LATE_MARBLES && !isUnderPressure(prover)) return false;

    const { proven, column: solution } = engine.bestMove(moves, { nodes: WIN_NODES });
    if (proven !== 'win') return false;
    if (!columns.every((column) => column === solution || isProvenNotToWin(moves, column))) return false;

    const next = moves + digitOf(solution);
    const wanted = wants.find(({ winIn }) => prover.forcesWin(solution, winIn));
    if (!wanted || !isShort(wanted) || moves.length > wanted.mostMarbles) {
      return offer(next + digitOf(chooseMove({ moves: next, level: 'defence', seed: 0 })));
    }
    if (shapes.has(shapeOf(moves))) return false;
    shapes.add(shapeOf(moves));
    found.push({ moves, winIn: wanted.winIn, solution, isQuiet: new Prover(next).winningColumn(1) === NONE });
    console.log(`win in ${wanted.winIn}: ${moves}`);
    return true;
  }

  for (let game = firstGame; wants.some(isShort); game++) {
    const player = mover(game % 2 === 0 ? 'easy' : 'medium');
    const { moves } = playGame([player, player], game);
    const wantsEarly = wants.some((wanted) => wanted.mostMarbles <= LATE_MARBLES && isShort(wanted));
    // One puzzle a game at most, so that no two are alike.
    for (let marbles = wantsEarly ? FEWEST_MARBLES : LATE_MARBLES; marbles < moves.length; marbles++)
      if (offer(moves.slice(0, marbles))) break;
  }
  return found;
}

/** The engine spends a share of any budget before it tries its solver, so small budgets go first. */
function provenResult(moves: string): Result | null {
  for (let nodes = 10_000; nodes < 50_000_000; nodes *= 4) {
    const { proven } = engine.bestMove(moves, { nodes });
    if (proven) return proven;
  }
  return null;
}

/** Proves a puzzle again, and returns what is wrong with it. */
export function faultsOf({ moves, winIn, solution }: Puzzle): string[] {
  const { board, fault } = readPosition(moves);
  if (fault || board.winningLine !== NONE) return ['it is not a game in progress'];
  const prover = new Prover(moves);
  const faults: string[] = [];
  if (prover.winsWithin(winIn - 1)) faults.push('it has a shorter win');
  if (!prover.forcesWin(solution, winIn)) faults.push('its solution does not win in time');
  for (const column of prover.openColumns()) {
    const proven = provenResult(moves + digitOf(column));
    if (proven === null) faults.push(`column ${column} is not proven`);
    else if ((proven === 'loss') !== (column === solution))
      faults.push(`column ${column} leaves the other side a ${proven}`);
  }
  return faults;
}
