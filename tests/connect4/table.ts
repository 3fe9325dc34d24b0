import { IDLE, pointAt, press, type Button, type Command } from '../../src/core/command';
import type { Player, Status } from '../../src/core/rules';
import { Session } from '../../src/core/session';
import { COLUMNS, isFinished, isFull, NONE, place, takeBack, type Board } from '../../src/games/connect4/board';
import { rules, type Event, type State } from '../../src/games/connect4/rules';

/** A game in which the test is seat 0. */
export class Table {
  readonly events: Event[] = [];
  readonly state: State;
  private readonly session: Session<State, Event>;
  private command = IDLE;

  constructor(moves = '', rival?: Player<State>) {
    this.state = rules.start([], { mode: rival ? 'computer' : 'classic', difficulty: 'medium', level: 1, moves }, 1);
    this.session = new Session(rules, this.state, rival ? [() => this.command, rival] : [() => this.command]);
  }

  get status(): Status {
    return this.session.status;
  }

  get cursor(): number {
    return this.state.cursors[0].column;
  }

  send(command: Command, ticks = 1): this {
    this.command = command;
    for (let tick = 0; tick < ticks; tick++) this.events.push(...this.session.step().map(({ event }) => event));
    return this;
  }

  press(...buttons: Button[]): this {
    for (const button of buttons) this.send(press(button));
    return this;
  }

  wait(ticks: number): this {
    return this.send(IDLE, ticks);
  }

  click(column: number): this {
    return this.send(pointAt(column) + press('action'));
  }

  /** Clicks each column and leaves time for the fall and for any answer. */
  play(moves: string): this {
    for (const digit of moves) this.click(Number.parseInt(digit, 16)).wait(150);
    return this;
  }

  playOut(player: Player<State>): this {
    for (let tick = 0; tick < 20_000 && !this.session.isOver; tick++) this.send(player(this.state));
    return this;
  }

  count(type: Event['type']): number {
    return this.events.filter((event) => event.type === type).length;
  }

  /** The four levels side by side from the bottom up, each seen from above. */
  picture(): string {
    const row = (z: number, level: number): string =>
      [0, 1, 2, 3]
        .map((x) => this.state.board.cells[x + 4 * z + 16 * level]!)
        .map((side) => (side === NONE ? '.' : 'AT'[side]))
        .join('');
    return [0, 1, 2, 3].map((z) => [0, 1, 2, 3].map((level) => row(z, level)).join(' ')).join('\n');
  }
}

/** A rival that always answers in one column. */
export function alwaysIn(column: number): Player<State> {
  return (state) => (state.falling === NONE ? pointAt(column) + press('action') : IDLE);
}

export function countSequences(board: Board, depth: number): number {
  if (depth === 0) return 1;
  if (isFinished(board)) return 0;
  let count = 0;
  for (let column = 0; column < COLUMNS; column++) {
    if (isFull(board, column)) continue;
    place(board, column);
    count += countSequences(board, depth - 1);
    takeBack(board, column);
  }
  return count;
}

/** Sixty-four moves that make no line. */
export const DRAWN_GAME = '259839ea53a926a9fe36f65f3a4dee1148fd41bdd51bb068b487277cc002c0c7';
