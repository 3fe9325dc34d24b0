import type { Command } from './command';
import { hashOf } from './hash';
import type { Player, Result, Rules, Status } from './rules';

/** An event, with the tick that emitted it. The first tick is 1. */
export interface Stamped<Event> {
  tick: number;
  event: Event;
}

/** A moment of a session, which later steps leave as it is. */
export interface Snapshot<State> {
  readonly tick: number;
  readonly state: State;
}

/** One run of one game: asks each seat for its command and steps the rules. */
export class Session<State = unknown, Event = unknown> {
  state: State;
  status: Status;
  tick = 0;
  /** Those of the latest tick, by seat. */
  commands: readonly Command[] = [];
  readonly players: readonly Player<State>[];
  private readonly rules: Rules<State, Event, unknown>;

  constructor(rules: Rules<State, Event, unknown>, state: State, players: readonly Player<State>[]) {
    this.rules = rules;
    this.state = state;
    this.players = players;
    this.status = rules.status(state);
  }

  get isOver(): boolean {
    return this.status.outcome !== 'playing';
  }

  /** By seat. Unless the rules say otherwise, all share the one score and outcome. */
  get results(): Result[] {
    const { score, outcome } = this.status;
    return this.rules.results?.(this.state) ?? this.players.map(() => ({ score, outcome }));
  }

  /** Takes one tick, and returns its events. Rules are stepped after the end too, so that a last move can be undone. */
  step(commands: readonly Command[] = this.players.map((player) => player(this.state))): Stamped<Event>[] {
    const events: Stamped<Event>[] = [];
    const tick = this.tick + 1;
    this.rules.step(this.state, commands, (event) => events.push({ tick, event }));
    this.tick = tick;
    this.commands = commands;
    this.status = this.rules.status(this.state);
    return events;
  }

  snapshot(): Snapshot<State> {
    return { tick: this.tick, state: this.copy(this.state) };
  }

  restore({ tick, state }: Snapshot<State>): void {
    this.tick = tick;
    this.state = this.copy(state);
    this.status = this.rules.status(this.state);
  }

  /** Equal for equal states of one run, in every engine. */
  hash(): number {
    return hashOf(JSON.stringify(this.changing(this.state)));
  }

  private copy(state: State): State {
    const copy = structuredClone(this.changing(state));
    return (this.rules.shared ? { ...state, ...(copy as object) } : copy) as State;
  }

  private changing(state: State): unknown {
    const { shared } = this.rules;
    return shared
      ? Object.fromEntries(Object.entries(state as object).filter(([field]) => !shared.includes(field)))
      : state;
  }
}
