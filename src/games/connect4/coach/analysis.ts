import { Engine, type Budget, type Verdict } from '../engine';
import { columnAt } from '../notation';

/** `advice` is for a game that goes on, and `review` for one that somebody has won. */
export interface Request {
  wants: 'advice' | 'review';
  moves: string;
}

export interface Advice {
  best: number;
  /** For each column; null where it is full. */
  values: (Verdict | null)[];
}

/** The first move of the loser's after which the loss is proven to the end. */
export interface Mistake {
  /** How many moves came before it. */
  after: number;
  better: Verdict;
}

export interface Analysis {
  advice?: Advice;
  mistake?: Mistake;
}

/** With the opponent's table this stays within 128 MB. */
const TABLE_MEGABYTES = 32;
const BUDGET: Budget = { ms: 600 };

let engine: Engine | undefined;

/**
 * Walks back through the loser's moves. The last one allowed the win; each earlier one is as bad if every other move
 * in the position that it led to is proven lost too.
 */
function findMistake(search: Engine, moves: string, budget: Budget): Mistake | undefined {
  for (let after = moves.length - 2; after >= 0; after -= 2) {
    const played = columnAt(moves, after);
    const others = search.valueColumns(moves.slice(0, after), budget).filter((verdict) => verdict !== null);
    const hopes = others.filter(({ column, proven }) => column !== played && proven !== 'loss');
    if (hopes.length > 0) return { after, better: hopes.reduce((a, b) => (b.chance > a.chance ? b : a)) };
  }
  return undefined;
}

export function analyse({ wants, moves }: Request, budget = BUDGET): Analysis {
  engine ??= new Engine(TABLE_MEGABYTES);
  if (wants === 'review') return { mistake: findMistake(engine, moves, budget) };
  return { advice: { best: engine.bestMove(moves, budget).column, values: engine.valueColumns(moves, budget) } };
}
