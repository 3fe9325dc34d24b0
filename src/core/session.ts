import { IDLE, type Command } from './command';
import type { Player, Rules, Status } from './rules';

/** One run of one game: asks each seat for its command and steps the rules. */
export class Session<State, Event> {
  readonly state: State;
  readonly players: Player<State>[];
  tick = 0;
  status: Status;
  private readonly rules: Rules<State, Event, unknown>;
  /** Those of the latest tick, by seat. */
  readonly commands: Command[];

  constructor(rules: Rules<State, Event, unknown>, state: State, players: Player<State>[]) {
    this.rules = rules;
    this.state = state;
    this.players = players;
    this.commands = players.map(() => IDLE);
    this.status = rules.status(state);
  }

  get isOver(): boolean {
    return this.status.outcome !== 'playing';
  }

  /** Rules are stepped after the end too, so that a last move can be undone. */
  step(emit: (event: Event) => void): void {
    for (let seat = 0; seat < this.players.length; seat++) this.commands[seat] = this.players[seat]!(this.state);
    this.rules.step(this.state, this.commands, emit);
    this.tick++;
    this.status = this.rules.status(this.state, this.status);
  }
}
