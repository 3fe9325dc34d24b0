import { CELLS, COLUMNS, NONE } from '../board';
import type { Evaluation } from './evaluation';
import { firstColumn, isSeveral, OWN_THREATS, Position } from './position';
import { AT_LEAST, AT_MOST, columnOf, depthOf, SEARCHED, SOLVED, valueOf, type Table } from './table';

/** A win is worth this, less the number of marbles on the board when it comes. Scores beyond `PROVEN` are proofs. */
export const WIN = 30_000;
export const PROVEN = WIN - 100;

export const P = {
  leaf: 2,
  inner: 5,
  margin: 110,
  lmr: 2.2,
  hist: 8,
  iid: 24,
  iidd: 4,
  solveForce: 1,
  lmp: 4,
  solveFrom: 24,
  force: 100,
  shist: 256,
  rep: 8,
  srep: 128,
  etc: 12,
  top: 0,
  sgain: 8,
  ssize: 4,
  sforce: 2000,
  waste: 100,
};
const PARITY_FROM = 32;
const NODES_BETWEEN_CHECKS = 512;

/** The two tree searches, over one position: `search` gives an opinion at a depth, and `solve` the truth. */
export class Search {
  readonly position = new Position();
  nodes = 0;
  /** Once this is set, returned values mean nothing and nothing more is stored. */
  isStopped = false;
  private nodeLimit = 0;
  private deadline = 0;
  private nextCheck = 0;
  private readonly table: Table;
  private readonly evaluation: Evaluation;
  /** For each ply, its untried moves as `promise * 16 + column`. */
  private readonly candidates = new Int32Array(CELLS * COLUMNS);
  /** For each side and cell, how well a marble there has done lately. */
  private readonly history = new Int32Array(2 * CELLS);

  /** The same, for each cell as a reply to each other. */
  private readonly replies = new Int32Array(2 * CELLS * CELLS);

  constructor(table: Table, evaluation: Evaluation) {
    this.table = table;
    this.evaluation = evaluation;
  }

  start(moves: string): void {
    this.position.load(moves);
    this.table.grow();
    this.history.fill(0);
    this.replies.fill(0);
    this.nodes = 0;
  }

  /** Runs until `nodes` reaches the limit or `performance.now()` the deadline. */
  allow(nodeLimit: number, deadline: number): void {
    this.nodeLimit = nodeLimit;
    this.deadline = deadline;
    this.nextCheck = 0;
    this.isStopped = false;
  }

  /** Principal-variation search. The side to move must have no win at once, which safe moves see to. */
  search(depth: number, alpha: number, beta: number): number {
    const { position } = this;
    const { marbles } = position;
    this.countNode();
    if (marbles === CELLS) return 0;
    const safe = position.safeColumns();
    if (safe === 0) return marbles + 2 - WIN;
    // A forced move costs no depth, so chains of threats are read to their end.
    if (!isSeveral(safe)) return this.searchMove(firstColumn(safe), depth, alpha, beta);
    if (depth <= 0) {
      const score = this.evaluation.score(position);
      return (score < beta && this.forcedWin(safe, P.leaf)) || score;
    }

    const entry = this.table.read(position, SEARCHED);
    if (entry !== 0) {
      const value = valueOf(entry);
      const isDeepEnough = depthOf(entry) >= depth;
      if (entry & AT_LEAST && value >= beta && (isDeepEnough || value > PROVEN)) return value;
      if (entry & AT_MOST && value <= alpha && (isDeepEnough || value < -PROVEN)) return value;
    }
    const isScout = beta - alpha === 1;
    if (isScout && depth <= 4 && beta > -PROVEN) {
      const score = this.evaluation.score(position) - P.margin * depth;
      if (score >= beta) return score;
    }
    if (entry === 0) {
      const win = this.forcedWin(safe, P.inner);
      if (win !== 0 && win >= beta) return win;
    }
    if (marbles >= PARITY_FROM && alpha > -PROVEN && position.parityBound() < 0) return CELLS - WIN;

    const count = this.listMoves(safe, entry === 0 ? NONE : columnOf(entry), false);
    let best = -WIN;
    let bestColumn = 0;
    let bound = AT_MOST;
    for (let tried = 0; tried < count; tried++) {
      // Moves are skipped only once one is known not to lose by force, so a proven loss has tried them all.
      if (isScout && tried >= P.lmp + 2 * depth * depth && best > -PROVEN) break;
      const column = this.nextMove(tried, count);
      let value = alpha + 1;
      if (tried > 0) {
        const reduction = depth < 3 ? 0 : (REDUCTIONS[depth * COLUMNS + tried]! / P.lmr + (isScout ? 0.5 : 0)) | 0;
        value = this.searchMove(column, depth - 1 - reduction, alpha, alpha + 1);
        if (value > alpha && reduction > 0) value = this.searchMove(column, depth - 1, alpha, alpha + 1);
      }
      if (tried === 0 || (value > alpha && value < beta)) value = this.searchMove(column, depth - 1, alpha, beta);
      if (this.isStopped) return 0;
      if (value <= best) continue;
      best = value;
      if (value > alpha || tried === 0) bestColumn = column;
      if (value >= beta) {
        bound = AT_LEAST;
        this.reward(tried, depth);
        break;
      }
      if (value > alpha) {
        alpha = value;
        bound = AT_LEAST | AT_MOST;
      }
    }
    this.table.write(position, SEARCHED, best, bound, depth, bestColumn);
    return best;
  }

  /** The score of a safe move, for the side that makes it. */
  searchMove(column: number, depth: number, alpha: number, beta: number): number {
    this.position.play(column);
    const value = 0 - this.search(depth, 0 - beta, 0 - alpha);
    this.position.takeBack(column);
    return value | 0;
  }

  /** Whether a safe move gets its side at least `goal`: 0 for a draw, 1 for a win. */
  moveReaches(column: number, goal: number): boolean {
    this.position.play(column);
    const isRefuted = this.reaches(1 - goal);
    this.position.takeBack(column);
    return !isRefuted;
  }

  private reaches(goal: number): boolean {
    const { position } = this;
    const free = CELLS - position.marbles;
    this.countNode();
    if (free === 0) return goal === 0;
    const safe = position.safeColumns();
    if (safe === 0) return false;
    if (!isSeveral(safe)) return this.moveReaches(firstColumn(safe), goal);
    if (position.parityBound() < goal || (goal === 1 && !position.hasLiveLine())) return false;

    const entry = this.table.read(position, SOLVED);
    if (entry & AT_LEAST && valueOf(entry) >= goal) return true;
    if (entry & AT_MOST && valueOf(entry) < goal) return false;
    if (entry === 0 && this.forcedWin(safe, P.solveForce) !== 0) return true;

    if (free >= P.etc && this.hasKnownWay(safe, goal)) {
      this.table.write(position, SOLVED, goal, AT_LEAST | (entry & AT_MOST), free, 0);
      return true;
    }

    let favourite = entry & AT_LEAST ? columnOf(entry) : NONE;
    if (favourite === NONE && free >= P.iid) {
      // Far from the end, a wrong first move costs much more than a shallow search for a good one.
      const opinion = this.search(1 + (((free - P.iid) * P.iidd) >> 3), -WIN, WIN);
      if (Math.abs(opinion) > PROVEN) return opinion > 0;
      const searched = this.table.read(position, SEARCHED);
      if (searched !== 0) favourite = columnOf(searched);
    }
    const count = this.listMoves(safe, favourite, true);
    for (let tried = 0; tried < count; tried++) {
      const column = this.nextMove(tried, count);
      const isReached = this.moveReaches(column, goal);
      if (this.isStopped) return false;
      if (!isReached) continue;
      this.reward(tried, (free * P.ssize) >> 4);
      this.table.write(position, SOLVED, goal, AT_LEAST | (entry & AT_MOST), free, column);
      return true;
    }
    this.table.write(position, SOLVED, goal - 1, AT_MOST | (entry & AT_LEAST), free, favourite & 15);
    return false;
  }

  /** Whether some move is known to reach the goal without a search, by parity or from the table. */
  private hasKnownWay(safe: number, goal: number): boolean {
    const { position } = this;
    for (let columns = safe; columns !== 0; columns &= columns - 1) {
      const column = firstColumn(columns);
      position.play(column);
      const entry = this.table.read(position, SOLVED);
      const bound = entry & AT_MOST ? valueOf(entry) : 1;
      const isKnown = -bound >= goal || -position.parityBound() >= goal;
      position.takeBack(column);
      if (isKnown) return true;
    }
    return false;
  }

  /** The score of a win by at most `threats` moves in a row that each force a block, or 0 if there is none. */
  private forcedWin(safe: number, threats: number): number {
    const { position } = this;
    for (let columns = safe & position.forcingColumns(); columns !== 0; columns &= columns - 1) {
      const column = firstColumn(columns);
      let win = 0;
      position.play(column);
      this.nodes++;
      const blocks = position.safeColumns();
      if (blocks === 0) {
        win = WIN - position.marbles - 2;
      } else if (threats > 1) {
        const block = firstColumn(blocks);
        position.play(block);
        this.nodes++;
        const next = position.safeColumns();
        if (next !== 0) win = this.forcedWin(next, threats - 1);
        position.takeBack(block);
      }
      position.takeBack(column);
      if (win !== 0) return win;
    }
    return 0;
  }

  private listMoves(columns: number, favourite: number, isSolving: boolean): number {
    const { position } = this;
    const first = position.marbles * COLUMNS;
    const force = isSolving ? P.sforce : P.force;
    const hist = isSolving ? P.shist : P.hist;
    const forcing = force ? position.forcingColumns() : 0;
    // Filling the cell under one's own threat throws the threat away.
    const wasteful = position.columnsUnder(OWN_THREATS);
    const last = position.played[position.marbles]!;
    let count = 0;
    for (; columns !== 0; columns &= columns - 1) {
      const column = firstColumn(columns);
      const promise =
        column === favourite
          ? WIN
          : (isSolving
              ? ((this.evaluation.gain(position, column) * P.sgain) >> 3) + ((last & 15) === column ? P.top : 0)
              : this.evaluation.gain(position, column)) +
            ((this.replies[this.historyIndex(column) * CELLS + last]! * (isSolving ? P.srep : P.rep)) >> 10) +
            ((this.history[this.historyIndex(column)]! * hist) >> 10) -
            ((wasteful >> column) & 1) * P.waste +
            ((forcing >> column) & 1) * force;
      this.candidates[first + count++] = promise * COLUMNS + column;
    }
    return count;
  }

  /** Sorts one move at a time, since most nodes need only their first. */
  private nextMove(tried: number, count: number): number {
    const { candidates } = this;
    const first = this.position.marbles * COLUMNS;
    let best = first + tried;
    for (let at = best + 1; at < first + count; at++) if (candidates[at]! > candidates[best]!) best = at;
    const chosen = candidates[best]!;
    candidates[best] = candidates[first + tried]!;
    candidates[first + tried] = chosen;
    return chosen & 15;
  }

  /** Credits the move that cut the search off, and debits those that were tried before it. */
  private reward(winner: number, depth: number): void {
    const first = this.position.marbles * COLUMNS;
    const size = Math.min(depth * depth * 16, 2048);
    for (let tried = 0; tried <= winner; tried++) {
      const index = this.historyIndex(this.candidates[first + tried]! & 15);
      this.history[index]! += (tried === winner ? size : -size) - ((this.history[index]! * size) >> 14);
      const reply = index * CELLS + this.position.played[this.position.marbles]!;
      this.replies[reply]! += (tried === winner ? size : -size) - ((this.replies[reply]! * size) >> 14);
    }
  }

  private historyIndex(column: number): number {
    return (this.position.marbles & 1) * CELLS + column + COLUMNS * this.position.heights[column]!;
  }

  private countNode(): void {
    if (++this.nodes < this.nextCheck) return;
    this.nextCheck = Math.min(this.nodes + NODES_BETWEEN_CHECKS, this.nodeLimit);
    if (this.nodes >= this.nodeLimit || performance.now() >= this.deadline) this.isStopped = true;
  }
}

const REDUCTIONS = Float32Array.from(
  { length: (CELLS + 1) * COLUMNS },
  (_, index) => Math.log(index >> 4) * Math.log((index & 15) + 1),
);
