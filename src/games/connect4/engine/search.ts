import { CELLS, COLUMNS, NONE } from '../board';
import type { Evaluation } from './evaluation';
import { ESSENCE, firstColumn, FRAME, isSeveral, OWN, OWN_THREATS, Position } from './position';
import { AT_LEAST, AT_MOST, columnOf, depthOf, entryOf, SEARCHED, SOLVED, valueOf, type Table } from './table';

/** A win is worth this, less the number of marbles on the board when it comes. Scores beyond `PROVEN` are proofs. */
export const WIN = 30_000;
export const PROVEN = WIN - 100;

/** How many threats in a row are looked for at a leaf, and at an inner node. */
const LEAF_THREATS = 2;
const INNER_THREATS = 5;
/** A score this far above beta for each move of depth left is trusted without a search. */
const FUTILITY_MARGIN = 110;
/** With this many free cells or more, the solver first glances at every move, and asks the search for advice. */
const GLANCE_FROM = 10;
const ADVICE_FROM = 24;
/** With fewer marbles than this, parity hardly ever decides. */
const PARITY_FROM = 32;
const NODES_BETWEEN_CHECKS = 512;

/** What counts when moves are sorted, beside the evaluation. The solver learns more from its own cut-offs. */
interface Ordering {
  history: number;
  reply: number;
  forcing: number;
}
const SEARCH_ORDERING: Ordering = { history: 8, reply: 8, forcing: 100 };
const SOLVER_ORDERING: Ordering = { history: 256, reply: 128, forcing: 2000 };
const WASTE_PENALTY = 100;

/** At `depth * COLUMNS + moves tried`, how much shallower a late move is searched at first. */
const REDUCTIONS = Float32Array.from(
  { length: CELLS * COLUMNS },
  (_, index) => (Math.log(index >> 4) * Math.log((index & 15) + 1)) / 2.2,
);

/** The two tree searches, over one position: `search` gives an opinion at a depth, and `solve` the truth. */
export class Search {
  readonly position = new Position();
  nodes = 0;
  /** Once this is set, returned values mean nothing and nothing more is stored. */
  isStopped = false;
  /** Called every few hundred nodes. */
  onCheck: (() => void) | undefined;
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
  /** By the number of free cells: above 0 if one of the solver's last two nodes there reached its goal. */
  private readonly hopes = new Uint8Array(CELLS);

  constructor(table: Table, evaluation: Evaluation) {
    this.table = table;
    this.evaluation = evaluation;
  }

  start(moves: string): void {
    this.position.load(moves);
    this.table.growOlder();
    this.history.fill(0);
    this.replies.fill(0);
    this.hopes.fill(0);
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
      return (score < beta && this.forcedWin(safe, LEAF_THREATS)) || score;
    }

    const entry = this.table.read(position.frames, position.marbles * FRAME + OWN, SEARCHED);
    if (entry !== 0) {
      const value = valueOf(entry);
      const isDeepEnough = depthOf(entry) >= depth;
      if (entry & AT_LEAST && value >= beta && (isDeepEnough || value > PROVEN)) return value;
      if (entry & AT_MOST && value <= alpha && (isDeepEnough || value < -PROVEN)) return value;
    }
    const isScout = beta - alpha === 1;
    if (isScout && depth <= 4 && beta > -PROVEN) {
      const score = this.evaluation.score(position) - FUTILITY_MARGIN * depth;
      if (score >= beta) return score;
    }
    if (entry === 0) {
      const win = this.forcedWin(safe, INNER_THREATS);
      if (win !== 0 && win >= beta) return win;
    }
    if (marbles >= PARITY_FROM && alpha > -PROVEN && position.parityBound() < 0) return CELLS - WIN;

    const count = this.listMoves(safe, entry === 0 ? NONE : columnOf(entry), SEARCH_ORDERING);
    let best = -WIN;
    let bestColumn = 0;
    let bound = AT_MOST;
    for (let tried = 0; tried < count; tried++) {
      // Moves are skipped only once one is known not to lose by force, so a proven loss has tried them all.
      if (isScout && tried >= 4 + 2 * depth * depth && best > -PROVEN) break;
      const column = this.nextMove(tried, count);
      let value = alpha + 1;
      if (tried > 0) {
        const reduction = depth < 3 ? 0 : (REDUCTIONS[depth * COLUMNS + tried]! + (isScout ? 0.5 : 0)) | 0;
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
    this.table.write(position.frames, marbles * FRAME + OWN, SEARCHED, entryOf(best, bound, depth, bestColumn));
    return best;
  }

  /** The score of a safe move, for the side that makes it. */
  searchMove(column: number, depth: number, alpha: number, beta: number): number {
    this.position.play(column);
    // Without `| 0` a negated zero would be a float, and slow the whole search down.
    const value = -this.search(depth, -beta | 0, -alpha | 0) | 0;
    this.position.takeBack(column);
    return value;
  }

  /** Whether a safe move gets its side at least `goal`: 0 for a draw, 1 for a win. */
  moveReaches(column: number, goal: number): boolean {
    const { liveCount } = this.position;
    this.position.play(column);
    const isRefuted = this.reaches(1 - goal);
    this.position.liveCount = liveCount;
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

    // Moves in idle columns are all alike, and cancel in pairs: whoever is ahead answers one with another.
    const idle = position.distil();
    if (idle === position.openColumns()) return goal === 0;
    const spareMoves = position.parityOf(idle);
    const columns = (safe & ~idle) | (spareMoves ? idle & -idle : 0);
    const key = position.marbles * FRAME + ESSENCE;
    const entry = this.table.read(position.frames, key, SOLVED + spareMoves);
    if (entry & AT_LEAST && valueOf(entry) >= goal) return true;
    if (entry & AT_MOST && valueOf(entry) < goal) return false;

    const isReached = this.anyReaches(columns, goal);
    if (this.isStopped) return false;
    this.hopes[free] = isReached ? 2 : this.hopes[free]! >> 1;
    // An earlier bound that did not settle this goal was the opposite one, and the two meet at a draw.
    const bound = (isReached ? AT_LEAST : AT_MOST) | (entry & (AT_LEAST | AT_MOST));
    this.table.write(position.frames, key, SOLVED + spareMoves, entryOf(isReached ? goal : goal - 1, bound, free, 0));
    return isReached;
  }

  private anyReaches(columns: number, goal: number): boolean {
    const { position } = this;
    const free = CELLS - position.marbles;
    if (this.forcedWin(columns, 1) !== 0) return true;
    // The glance is wasted on the side that is being refuted, whose recent nodes have all failed.
    const isHopeful = this.hopes[free]! > 0 || free >= ADVICE_FROM - 2;
    if (free >= GLANCE_FROM && isHopeful && this.hasKnownWay(columns, goal)) return true;

    let favourite = NONE;
    if (free >= ADVICE_FROM) {
      // Far from the end, a wrong first move costs much more than a shallow search for a good one.
      const opinion = this.search(1 + ((free - ADVICE_FROM) >> 1), -WIN, WIN);
      if (Math.abs(opinion) > PROVEN) return opinion > 0;
      const searched = this.table.read(position.frames, position.marbles * FRAME + OWN, SEARCHED);
      if (searched !== 0) favourite = columnOf(searched);
    }
    const count = this.listMoves(columns, favourite, SOLVER_ORDERING);
    for (let tried = 0; tried < count && !this.isStopped; tried++) {
      if (!this.moveReaches(this.nextMove(tried, count), goal)) continue;
      this.reward(tried, free >> 2);
      return true;
    }
    return false;
  }

  /** Whether some move is known to reach the goal without a search, by parity or from the table. */
  private hasKnownWay(columns: number, goal: number): boolean {
    const { position } = this;
    const { liveCount } = position;
    for (; columns !== 0; columns &= columns - 1) {
      const column = firstColumn(columns);
      position.play(column);
      let bound = position.parityBound();
      if (bound + goal > 0) {
        const tag = SOLVED + position.parityOf(position.distil());
        const entry = this.table.read(position.frames, position.marbles * FRAME + ESSENCE, tag);
        if (entry & AT_MOST) bound = valueOf(entry);
        position.liveCount = liveCount;
      }
      position.takeBack(column);
      if (bound + goal <= 0) return true;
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

  private listMoves(columns: number, favourite: number, ordering: Ordering): number {
    const { position } = this;
    const first = position.marbles * COLUMNS;
    const last = position.played[position.marbles]!;
    const forcing = position.forcingColumns();
    // Filling the cell under one's own threat throws the threat away.
    const wasteful = position.columnsUnder(OWN_THREATS);
    let count = 0;
    for (; columns !== 0; columns &= columns - 1) {
      const column = firstColumn(columns);
      const index = this.historyIndex(column);
      const promise =
        this.evaluation.gain(position, column) +
        ((this.history[index]! * ordering.history + this.replies[index * CELLS + last]! * ordering.reply) >> 10) +
        ((forcing >> column) & 1) * ordering.forcing -
        ((wasteful >> column) & 1) * WASTE_PENALTY;
      this.candidates[first + count++] = (column === favourite ? WIN : promise) * COLUMNS + column;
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
    this.onCheck?.();
    if (this.nodes >= this.nodeLimit || performance.now() >= this.deadline) this.isStopped = true;
  }
}
