import { parseArgs } from 'node:util';
import { isFinished, winner } from '../games/connect4/board';
import { Engine, type Progress } from '../games/connect4/engine';
import { digitOf, readTypedPosition, type Position } from '../games/connect4/notation';
import { replyToLines } from './lines';
import { UsageError } from './usage';

const SOLVE_MEGABYTES = 128;
const MOVE_MEGABYTES = 64;
/** The part of the time that is kept back for reading, writing and a busy machine. */
const RESERVE = { share: 0.03, ms: 8 };
const AT_ONCE_MS = 50;
const REPORT_MS = { first: 2000, later: 10_000 };

/** Tells on stderr how a long search is going. */
function reporter(moves: string): (progress: Progress) => void {
  const start = performance.now();
  let due = start + REPORT_MS.first;
  return ({ task, done, total, nodes }) => {
    const now = performance.now();
    if (now < due) return;
    due = now + REPORT_MS.later;
    const step = task === 'search' ? 'searching at depth' : 'proving move';
    const spent = `${Math.round((now - start) / 1000)} s, ${nodes.toLocaleString('en')} nodes`;
    console.error(`solving ${moves || '-'}: ${spent}, ${step} ${done + 1} of ${total}`);
  };
}

export function solve(args: string[]): Promise<number> {
  parseArgs({ args });
  const engine = new Engine(SOLVE_MEGABYTES);
  return answerEachLine((moves) => {
    const { result, column, nodes } = engine.solve(moves, reporter(moves));
    return [moves || '-', result, digitOf(column), nodes].join('\t');
  });
}

export function move(args: string[]): Promise<number> {
  const { ms } = parseArgs({ args, options: { ms: { type: 'string' } } }).values;
  if (ms === undefined) throw new UsageError('move needs --ms, the milliseconds allowed for each move');
  if (!/^\d{1,9}$/.test(ms) || Number(ms) === 0) {
    throw new UsageError(`--ms must be a whole number from 1 to 999999999, not "${ms}"`);
  }
  const engine = new Engine(MOVE_MEGABYTES);
  const allowed = Math.max(Number(ms) / 2, Number(ms) * (1 - RESERVE.share) - RESERVE.ms);
  let readyAt = performance.now();
  return answerEachLine((moves) => {
    // A first position that is there at once may have waited since the process began, so starting up is its time too.
    const waited = performance.now() - readyAt < AT_ONCE_MS ? performance.now() : 0;
    readyAt = -Infinity;
    const { column } = engine.bestMove(moves, { ms: Math.max(allowed / 4, allowed - waited) });
    return digitOf(column);
  });
}

function faultOf({ board, moves, fault }: Position): string | null {
  if (fault) return fault.en;
  if (!isFinished(board)) return null;
  const ending = winner(board) === null ? 'fills the board' : 'makes four in a row';
  return `move ${moves.length} ("${moves.at(-1)}") ${ending}, so the game is over`;
}

function answerEachLine(answer: (moves: string) => string): Promise<number> {
  return replyToLines((line) => {
    if (line.trim() === '') return null;
    const position = readTypedPosition(line);
    const fault = faultOf(position);
    return fault ? { fault } : { answer: answer(position.moves) };
  });
}
