import { CELLS, COLUMNS } from '../board';
import { decodeWeights, Evaluation, SCORE_SCALE } from './evaluation';
import { firstColumn, OPPOSED_THREATS, OWN_THREATS } from './position';
import { PROVEN, Search, WIN } from './search';
import { Table } from './table';
import { WEIGHTS } from './weights';

/** The first limit that is reached ends the search. Without `ms`, a fresh engine always gives the same answer. */
export interface Budget {
  ms?: number;
  nodes?: number;
  /** Moves looked ahead, counting both sides; forced moves are free. */
  depth?: number;
}

export type Result = 'win' | 'draw' | 'loss';

/** For the side to move in the position asked about. */
export interface Verdict {
  column: number;
  proven: Result | null;
  /** The expected result, from 0 to 1. */
  chance: number;
}

/** How far `solve` has come: first through the depths of a search for good moves, then through the moves to prove. */
export interface Progress {
  task: 'search' | 'proof';
  done: number;
  total: number;
  nodes: number;
}

/** A move at the root, and what is known of it so far. */
interface Choice {
  column: number;
  score: number;
  proven: Result | null;
}

const CHANCES: Readonly<Record<Result, number>> = { win: 1, draw: 0.5, loss: 0 };
/** The shares of the budget after which the solver takes over from the search, and gives up. */
const SOLVER_STARTS = 0.25;
const SOLVER_ENDS = 0.7;
/** With fewer marbles than this, the solver seldom finishes. */
const SOLVER_MARBLES = 26;
/** Half the width of the window in which a pass first looks for the last one's score. */
const ASPIRATION = 40;

function verdictOf({ column, score, proven }: Choice): Verdict {
  const guess = Math.min(0.99, Math.max(0.01, 1 / (1 + Math.exp(-score / SCORE_SCALE))));
  return { column, proven, chance: proven ? CHANCES[proven] : guess };
}

function setScore(choice: Choice, score: number): void {
  choice.score = score;
  if (Math.abs(score) > PROVEN) choice.proven = score > 0 ? 'win' : 'loss';
}

let learnt: Evaluation | undefined;

/** Positions are legal, unfinished and in clean notation. */
export class Engine {
  private readonly search: Search;
  private budget: Budget = {};
  private startTime = 0;
  private step: Omit<Progress, 'nodes'> = { task: 'search', done: 0, total: 1 };

  /** The table never exceeds 128 MB. */
  constructor(tableMegabytes: number, evaluation = (learnt ??= new Evaluation(decodeWeights(WEIGHTS)))) {
    this.search = new Search(new Table(tableMegabytes), evaluation);
  }

  /** Among proven wins it takes the quickest that it has seen, and in a proven loss the slowest. */
  bestMove(moves: string, budget: Budget): Verdict & { nodes: number; depth: number } {
    const all = this.start(moves, budget);
    const choices = all.filter(({ proven }) => proven !== 'loss');
    if (choices.length === 0 || choices[0]!.proven) return { ...verdictOf(all[0]!), nodes: 0, depth: 1 };

    // Nobody should be kept waiting for a forced move.
    if (choices.length === 1 && budget.ms !== undefined) this.budget = { ...budget, ms: budget.ms / 20 };

    const triesSolver = this.triesSolver();
    let depth = this.deepen(choices, 0, triesSolver ? SOLVER_STARTS : 1);
    if (triesSolver && !choices[0]!.proven) {
      this.allow(SOLVER_ENDS);
      this.prove(choices);
      if (!choices[0]!.proven) depth = this.deepen(choices, depth, 1);
    }
    return { ...verdictOf(choices[0]!), nodes: this.search.nodes, depth };
  }

  /** One for each of the 16 columns, null where full. The budget is for all of them together. */
  valueColumns(moves: string, budget: Budget): (Verdict | null)[] {
    const choices = this.start(moves, budget);
    const triesSolver = this.triesSolver();
    const depth = this.deepenEach(choices, 0, triesSolver ? SOLVER_STARTS : 1);
    if (triesSolver) {
      this.allow(SOLVER_ENDS);
      // The clearest cases are the cheapest to prove.
      for (const choice of choices.toSorted((a, b) => Math.abs(b.score) - Math.abs(a.score))) this.proveOne(choice);
      this.deepenEach(choices, depth, 1);
    }
    const verdicts: (Verdict | null)[] = Array.from({ length: COLUMNS }, () => null);
    for (const choice of choices) verdicts[choice.column] = verdictOf(choice);
    return verdicts;
  }

  /** Takes as long as it needs, which grows steeply below about 24 marbles. */
  solve(moves: string, watch?: (progress: Progress) => void): { result: Result; column: number; nodes: number } {
    const all = this.start(moves, { depth: Math.max(1, (CELLS - moves.length - 16) >> 1) });
    const choices = all.filter(({ proven }) => proven !== 'loss');
    if (choices.length > 0 && !choices[0]!.proven) {
      this.search.onCheck = watch && (() => watch({ ...this.step, nodes: this.search.nodes }));
      this.deepen(choices, 0, 1);
      if (!choices[0]!.proven) this.prove(choices);
      this.search.onCheck = undefined;
    }
    const { proven, column } = choices[0] ?? all[0]!;
    return { result: proven!, column, nodes: this.search.nodes + 1 };
  }

  /** Lists the legal moves, best first, with what is plain at a glance. */
  private start(moves: string, budget: Budget): Choice[] {
    this.startTime = performance.now();
    this.budget = budget;
    const { search } = this;
    const { position } = search;
    search.start(moves);
    search.allow(Infinity, Infinity);
    const wins = position.columnsAt(OWN_THREATS);
    const blocks = position.columnsAt(OPPOSED_THREATS);
    const safe = position.safeColumns();
    const choices: Choice[] = [];
    for (let open = position.openColumns(); open !== 0; open &= open - 1) {
      const column = firstColumn(open);
      const choice: Choice = { column, score: 0, proven: null };
      if ((wins >> column) & 1) setScore(choice, WIN - moves.length - 1);
      else if ((safe >> column) & 1) setScore(choice, search.searchMove(column, 0, -WIN, WIN));
      // Even a hopeless block looks more like resistance than any other move.
      else setScore(choice, moves.length + 1 + ((blocks >> column) & 1) - WIN);
      choices.push(choice);
    }
    return choices.toSorted((a, b) => b.score - a.score);
  }

  private triesSolver(): boolean {
    const { depth = CELLS } = this.budget;
    const { marbles } = this.search.position;
    return marbles >= SOLVER_MARBLES && depth >= CELLS - marbles;
  }

  private allow(share: number): void {
    const { nodes = Infinity, ms = Infinity } = this.budget;
    this.search.allow(nodes * share, this.startTime + ms * share);
  }

  /** Near the end of the game the solver is quicker than any further pass. */
  private lastDepth(): number {
    const free = CELLS - this.search.position.marbles;
    return Math.min(this.budget.depth ?? CELLS, free, this.triesSolver() ? Math.max(2, free - 14) : CELLS);
  }

  /** Searches ever deeper, keeping the best choice first. Returns the last depth that it finished. */
  private deepen(choices: Choice[], depth: number, share: number): number {
    this.allow(share);
    for (const last = this.lastDepth(); depth < last; depth++) {
      const { score, proven } = choices[0]!;
      // A few more passes may find a quicker win or a slower loss.
      if (proven && depth >= Math.min(6, WIN - Math.abs(score) - this.search.position.marbles)) break;
      this.step = { task: 'search', done: depth, total: last };
      this.searchRoot(choices, depth);
      if (this.search.isStopped) break;
    }
    return depth;
  }

  private searchRoot(choices: Choice[], depth: number): void {
    const { search } = this;
    const leader = choices[0]!;
    const low = leader.score - ASPIRATION;
    const high = leader.score + ASPIRATION;
    let best = depth < 4 || leader.proven ? low : search.searchMove(leader.column, depth, low, high);
    if (best <= low || best >= high) best = search.searchMove(leader.column, depth, -WIN, WIN);
    if (search.isStopped) return;
    if (leader.proven && Math.abs(best) < PROVEN) best = leader.score;
    setScore(leader, best);

    for (let index = 1; index < choices.length; index++) {
      const choice = choices[index]!;
      if (choice.proven === 'loss' && best > -PROVEN) continue;
      const reduction = depth > 4 && index > 2 && best > -PROVEN ? 1 : 0;
      let score = search.searchMove(choice.column, depth - reduction, best, best + 1);
      if (score > best) score = search.searchMove(choice.column, depth, best, WIN);
      if (search.isStopped) break;
      if (score > best) {
        if (choice.proven !== 'loss' || score < -PROVEN) setScore(choice, score);
        if (choice.score <= best) continue;
        best = choice.score;
        choices.unshift(...choices.splice(index, 1));
      } else if (score < -PROVEN) {
        setScore(choice, score);
      }
    }
    // A pass that was cut short may have refuted the leader without finding its successor.
    const hopeful = choices.findIndex(({ proven }) => proven !== 'loss');
    if (hopeful > 0) choices.unshift(...choices.splice(hopeful, 1));
  }

  private deepenEach(choices: Choice[], depth: number, share: number): number {
    this.allow(share);
    for (const last = this.lastDepth(); depth < last; depth++) {
      const open = choices.filter(({ proven }) => !proven);
      const scores = open.map(({ column }) =>
        this.search.isStopped ? 0 : this.search.searchMove(column, depth, -WIN, WIN),
      );
      // Scores from different depths do not compare, so half a pass is of no use.
      if (this.search.isStopped) break;
      open.forEach((choice, index) => setScore(choice, scores[index]!));
    }
    return depth;
  }

  /** Puts a proven best choice first, or if the budget runs out, one that is not proven to lose. */
  private prove(choices: Choice[]): void {
    const { search } = this;
    const firstToReach = (goal: number): Choice | undefined =>
      choices.find((choice, done) => {
        if (choice.proven || search.isStopped) return false;
        this.step = { task: 'proof', done, total: choices.length };
        const isReached = search.moveReaches(choice.column, goal);
        if (search.isStopped) return false;
        if (isReached && goal === 1) setScore(choice, WIN - CELLS);
        if (!isReached && goal === 0) setScore(choice, CELLS - WIN);
        return isReached;
      });
    // Asking first what is likelier settles most positions with one question.
    const winning = choices[0]!.score > 0 ? firstToReach(1) : undefined;
    const holding = winning ?? firstToReach(0);
    const best = winning ?? firstToReach(1) ?? holding ?? choices.find(({ proven }) => !proven);
    if (!best) return;
    // A draw by one move is not the position's value until every move is known not to win.
    if (!best.proven && !search.isStopped) best.proven = 'draw';
    choices.unshift(...choices.splice(choices.indexOf(best), 1));
  }

  private proveOne(choice: Choice): void {
    const { search } = this;
    if (choice.proven || search.isStopped) return;
    // Asking first what is likelier settles most moves with one question.
    const goal = choice.score > 0 ? 1 : 0;
    const isReached = search.moveReaches(choice.column, goal);
    const isDrawn = isReached !== (goal === 1) && search.moveReaches(choice.column, 1 - goal) !== isReached;
    if (search.isStopped) return;
    if (isDrawn) Object.assign(choice, { proven: 'draw', score: 0 });
    else setScore(choice, isReached ? WIN - CELLS : CELLS - WIN);
  }
}
