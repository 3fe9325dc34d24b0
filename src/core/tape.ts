import { carriedOn, IDLE, type Command } from './command';

/** One seat's commands over a run. Only surprises are kept: a command that is not the one before, carried on. */
export class Tape {
  /** Rising. */
  readonly ticks: number[];
  readonly commands: Command[];

  constructor(ticks: number[] = [], commands: Command[] = []) {
    this.ticks = ticks;
    this.commands = commands;
  }

  /** Call for every tick, in order. */
  record(tick: number, command: Command): void {
    if (command === carriedOn(this.commands.at(-1) ?? IDLE)) return;
    this.ticks.push(tick);
    this.commands.push(command);
  }

  at(tick: number): Command {
    const index = this.countUpTo(tick) - 1;
    if (index < 0) return IDLE;
    return this.ticks[index] === tick ? this.commands[index]! : carriedOn(this.commands[index]!);
  }

  /** A copy of the first `length` ticks. */
  cut(length: number): Tape {
    const count = this.countUpTo(length - 1);
    return new Tape(this.ticks.slice(0, count), this.commands.slice(0, count));
  }

  private countUpTo(tick: number): number {
    let low = 0;
    let high = this.ticks.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ticks[middle]! <= tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
