import { carriedOn, IDLE, type Command } from '../../../core/command';
import { MAX_RUN_TICKS, type Run } from '../../../rooms/protocol';

/** The commands that this page has given a seat, until the log has settled them. */
export class Outbox {
  /** The tick after its last command. */
  end = 0;
  /** An unsent command is not what the others will have guessed. */
  hasSurprise = false;
  private readonly seat: number;
  private readonly commands = new Map<number, Command>();
  private sentUpTo = 0;
  private last = IDLE;

  constructor(seat: number) {
    this.seat = seat;
  }

  at(tick: number): Command | undefined {
    return this.commands.get(tick);
  }

  /** Ticks must rise. */
  put(tick: number, command: Command): void {
    this.commands.set(tick, command);
    this.hasSurprise ||= command !== carriedOn(this.last);
    [this.end, this.last] = [tick + 1, command];
  }

  /** The next unsent commands, if there are any. It forgets those that were sent and are settled. */
  takeRun(settled: number): Run | null {
    for (const tick of this.commands.keys()) if (tick < Math.min(settled, this.sentUpTo)) this.commands.delete(tick);
    const first = [...this.commands.keys()].find((tick) => tick >= this.sentUpTo);
    if (first === undefined) return null;
    const run: Command[] = [];
    while (run.length < MAX_RUN_TICKS && this.commands.has(first + run.length))
      run.push(this.commands.get(first + run.length)!);
    this.sentUpTo = first + run.length;
    this.hasSurprise = false;
    return [this.seat, first, run];
  }

  /** After a cut: what was sent from this tick on never arrived. */
  resendFrom(tick: number): void {
    this.sentUpTo = Math.min(this.sentUpTo, tick);
  }
}
