import { CELLS, COLUMNS, LINES } from '../board';
import {
  COLUMNS_OF_PLACES,
  CROSSINGS,
  EMPTY_STATES,
  FIRST_CROSSING,
  FORCING_PLACES,
  hasLine,
  IS_DEAD,
  LINE_CELLS,
  LINE_WORDS,
  MISSING_PLACE,
} from './lines';

/**
 * Each ply has a frame of bitboards, seen from the side to move. A bitboard is two words: the lower two levels, then
 * the upper two. A threat is a free cell that would complete a line, whether or not it can be played yet.
 */
export const OWN = 0;
const OPPOSED = 2;
export const OWN_THREATS = 4;
export const OPPOSED_THREATS = 6;
const PLAYABLE_CELLS = 8;
/** Two bitboards that `distil` fills in. */
export const ESSENCE = 10;
export const FRAME = 14;

const LEVEL = 0xffff;

/** Sets of columns are 16 bits. */
export const firstColumn = (columns: number): number => 31 - Math.clz32(columns & -columns);
export const isSeveral = (columns: number): boolean => (columns & (columns - 1)) !== 0;
const columnsOf = (cells: number): number => (cells | (cells >>> 16)) & LEVEL;

/** The board as the search needs it. Playing and taking back allocate nothing. */
export class Position {
  marbles = 0;
  readonly frames = new Int32Array((CELLS + 1) * FRAME);
  /** The cell of each move so far, after a spare one for the empty board. */
  readonly played = new Int8Array(CELLS + 1);
  readonly heights = new Int8Array(COLUMNS);
  readonly states = new Int16Array(LINES.length);
  /** The first `liveCount` of these include every line that can still be completed. */
  readonly liveLines = new Uint8Array(LINES.length);
  liveCount = 0;

  load(moves: string): void {
    this.marbles = 0;
    this.heights.fill(0);
    this.states.set(EMPTY_STATES);
    this.frames[PLAYABLE_CELLS] = LEVEL;
    for (const digit of moves) this.play(Number.parseInt(digit, 16));
    this.liveCount = 0;
    for (let line = 0; line < LINES.length; line++) {
      if (!IS_DEAD[this.states[line]! & 255]) this.liveLines[this.liveCount++] = line;
    }
  }

  play(column: number): void {
    const { frames, states } = this;
    const side = this.marbles & 1;
    const from = this.marbles++ * FRAME;
    const cell = column + COLUMNS * this.heights[column]!++;
    this.played[this.marbles] = cell;
    let threatsLow = frames[from + OWN_THREATS]!;
    let threatsHigh = frames[from + OWN_THREATS + 1]!;
    for (let at = FIRST_CROSSING[cell]!, end = FIRST_CROSSING[cell + 1]!; at < end; at++) {
      const line = CROSSINGS[at]! >> 3;
      const state = states[line]! + ((1 + side) << (CROSSINGS[at]! & 7));
      states[line] = state;
      const place = MISSING_PLACE[(side << 8) | (state & 255)]!;
      if (place < 0) continue;
      const threat = LINE_CELLS[line * 4 + place]!;
      if (threat < 32) threatsLow |= 1 << threat;
      else threatsHigh |= 1 << (threat - 32);
    }
    if (cell < CELLS - COLUMNS) this.shiftStates(cell + COLUMNS, 1);

    const low = cell < 32 ? 1 << cell : 0;
    const high = cell < 32 ? 0 : 1 << (cell - 32);
    const to = from + FRAME;
    frames[to + OWN] = frames[from + OPPOSED]!;
    frames[to + OWN + 1] = frames[from + OPPOSED + 1]!;
    frames[to + OPPOSED] = frames[from + OWN]! | low;
    frames[to + OPPOSED + 1] = frames[from + OWN + 1]! | high;
    frames[to + OWN_THREATS] = frames[from + OPPOSED_THREATS]! & ~low;
    frames[to + OWN_THREATS + 1] = frames[from + OPPOSED_THREATS + 1]! & ~high;
    frames[to + OPPOSED_THREATS] = threatsLow & ~low;
    frames[to + OPPOSED_THREATS + 1] = threatsHigh & ~high;
    frames[to + PLAYABLE_CELLS] = frames[from + PLAYABLE_CELLS]! ^ low ^ (low << 16);
    frames[to + PLAYABLE_CELLS + 1] = frames[from + PLAYABLE_CELLS + 1]! ^ high ^ (high << 16) ^ (low >>> 16);
  }

  takeBack(column: number): void {
    const cell = column + COLUMNS * --this.heights[column]!;
    this.shiftStates(cell, -1 - (--this.marbles & 1));
    if (cell < CELLS - COLUMNS) this.shiftStates(cell + COLUMNS, -1);
  }

  openColumns(): number {
    const at = this.marbles * FRAME + PLAYABLE_CELLS;
    return columnsOf(this.frames[at]! | this.frames[at + 1]!);
  }

  /** The columns where one of `threats` (`OWN_THREATS` or `OPPOSED_THREATS`) can be played now. */
  columnsAt(threats: number): number {
    const { frames } = this;
    const at = this.marbles * FRAME;
    return columnsOf(
      (frames[at + threats]! & frames[at + PLAYABLE_CELLS]!) |
        (frames[at + threats + 1]! & frames[at + PLAYABLE_CELLS + 1]!),
    );
  }

  /** The columns where a marble would make one of `threats` playable. */
  columnsUnder(threats: number): number {
    const { frames } = this;
    const at = this.marbles * FRAME;
    const low = frames[at + PLAYABLE_CELLS]!;
    const high = frames[at + PLAYABLE_CELLS + 1]!;
    return columnsOf(
      (frames[at + threats]! & (low << 16)) | (frames[at + threats + 1]! & ((high << 16) | (low >>> 16))),
    );
  }

  /** The moves after which the opponent cannot win at once. */
  safeColumns(): number {
    const blocks = this.columnsAt(OPPOSED_THREATS);
    if (isSeveral(blocks)) return 0;
    return (blocks || this.openColumns()) & ~this.columnsUnder(OPPOSED_THREATS);
  }

  /** The moves that the opponent must answer with a block. */
  forcingColumns(): number {
    const { frames, states, liveLines } = this;
    const at = this.marbles * FRAME;
    const side = (this.marbles & 1) << 8;
    const own = frames[at + OWN]!;
    // The third of three in a pile.
    let columns = (own & (own >>> 16) & frames[at + PLAYABLE_CELLS + 1]!) | this.columnsUnder(OWN_THREATS);
    for (let index = 0, count = this.liveCount; index < count; index++) {
      const line = liveLines[index]!;
      columns |= COLUMNS_OF_PLACES[line * 16 + FORCING_PLACES[side | (states[line]! & 255)]!]!;
    }
    return columns;
  }

  /**
   * An upper bound (-1 a loss, 0 a draw, 1 a win) for the side to move, if its opponent only ever follows: on top of
   * each marble, except that the odd cells left at the foot of columns are answered with one another. That deals out
   * every other cell in advance, so it is enough to see who is dealt a line.
   */
  parityBound(): number {
    const { frames } = this;
    const at = this.marbles * FRAME;
    const playableLow = frames[at + PLAYABLE_CELLS]!;
    const playableHigh = frames[at + PLAYABLE_CELLS + 1]!;
    const opposedLow = frames[at + OPPOSED]!;
    const opposedHigh = frames[at + OPPOSED + 1]!;
    const freeLow = ~(frames[at + OWN]! | opposedLow);
    const freeHigh = ~(frames[at + OWN + 1]! | opposedHigh);
    const secondLevelThreats = (frames[at + OPPOSED_THREATS]! & ~playableLow) >>> 16;
    // The cells that the side to move may get: the first and third levels, and whatever is playable now.
    let low = frames[at + OWN]! | playableLow;
    let high = frames[at + OWN + 1]! | playableHigh | (freeHigh & LEVEL & ~secondLevelThreats);

    if (this.marbles & 1) {
      // The odd cells only pair up if amber has a third-level threat, whose column is dealt the other way round.
      for (
        let threats = frames[at + OPPOSED_THREATS + 1]! & ~playableHigh & LEVEL;
        threats !== 0;
        threats &= threats - 1
      ) {
        const column = threats & -threats;
        const oddLow = playableLow & (~LEVEL ^ column ^ (column << 16));
        if (this.isHeld(low | (freeLow & (column << 16)), high & ~column, oddLow, playableHigh & ~LEVEL)) return -1;
      }
      return 1;
    }
    if (!this.isHeld(low, high, playableLow & ~LEVEL, playableHigh & ~LEVEL)) return 1;
    low = opposedLow | (freeLow & ~playableLow & ~LEVEL);
    high = opposedHigh | (freeHigh & ~playableHigh & ~LEVEL);
    return hasLine(low, high) ? -1 : 0;
  }

  /**
   * Writes the frame's `ESSENCE`: the position without what can no longer matter, so that many positions share one
   * proof. Marbles on no live line lose their colour, and idle columns, which have no free cell on a live line, count
   * as full. Returns those columns. Lines that have died are moved past `liveCount`, which the caller must restore.
   */
  distil(): number {
    const { frames, states, liveLines } = this;
    const at = this.marbles * FRAME;
    let low = 0;
    let high = 0;
    for (let index = this.liveCount - 1; index >= 0; index--) {
      const line = liveLines[index]!;
      if (IS_DEAD[states[line]! & 255]) {
        liveLines[index] = liveLines[--this.liveCount]!;
        liveLines[this.liveCount] = line;
      } else {
        low |= LINE_WORDS[2 * line]!;
        high |= LINE_WORDS[2 * line + 1]!;
      }
    }
    const ownLow = frames[at + OWN]! & low;
    const ownHigh = frames[at + OWN + 1]! & high;
    const opposedLow = frames[at + OPPOSED]! & low;
    const opposedHigh = frames[at + OPPOSED + 1]! & high;
    const busy = columnsOf((low ^ ownLow ^ opposedLow) | (high ^ ownHigh ^ opposedHigh));
    // A cell in both bitboards marks the top of a pile.
    const markLow = frames[at + PLAYABLE_CELLS]! & (busy | (busy << 16));
    const markHigh = frames[at + PLAYABLE_CELLS + 1]! & (busy | (busy << 16));
    frames[at + ESSENCE] = ownLow | markLow;
    frames[at + ESSENCE + 1] = ownHigh | markHigh;
    frames[at + ESSENCE + 2] = opposedLow | markLow;
    frames[at + ESSENCE + 3] = opposedHigh | markHigh;
    return this.openColumns() & ~busy;
  }

  /** 1 if the columns have an odd number of free cells in all, or else 0. */
  parityOf(columns: number): number {
    let sum = 0;
    for (; columns !== 0; columns &= columns - 1) sum += this.heights[firstColumn(columns)]!;
    return sum & 1;
  }

  /** Whether the side to move has a line left that it could complete. */
  hasLiveLine(): boolean {
    const at = this.marbles * FRAME + OPPOSED;
    return hasLine(~this.frames[at]!, ~this.frames[at + 1]!);
  }

  /** Whether the odd cells can be paired so that every line within `low` and `high` holds a pair, and so is blocked. */
  private isHeld(low: number, high: number, oddLow: number, oddHigh: number): boolean {
    if (hasLine(low & ~oddLow, high & ~oddHigh)) return false;
    let paired = 0;
    for (let index = 0; index < this.liveCount; index++) {
      const line = this.liveLines[index]!;
      const lineLow = LINE_WORDS[2 * line]!;
      const lineHigh = LINE_WORDS[2 * line + 1]!;
      if (((lineLow & ~low) | (lineHigh & ~high)) !== 0) continue;
      const unpaired = columnsOf((lineLow & oddLow) | (lineHigh & oddHigh)) & ~paired;
      const others = unpaired & (unpaired - 1);
      if (others === 0) return false;
      paired |= (unpaired ^ others) | (others & -others);
    }
    return true;
  }

  private shiftStates(cell: number, change: number): void {
    const { states } = this;
    for (let at = FIRST_CROSSING[cell]!, end = FIRST_CROSSING[cell + 1]!; at < end; at++) {
      states[CROSSINGS[at]! >> 3]! += change << (CROSSINGS[at]! & 7);
    }
  }
}
