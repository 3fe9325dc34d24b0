import { IDLE } from './command';
import type { LevelText } from './level';
import { TICKS_PER_SECOND, type Options, type Rules, type Status } from './rules';
import { Session, type Snapshot } from './session';
import type { Tape } from './tape';

export const MAX_REPLAY_HOURS = 6;
export const MAX_REPLAY_TICKS = MAX_REPLAY_HOURS * 3600 * TICKS_PER_SECOND;
const SNAPSHOT_TICKS = 20 * TICKS_PER_SECOND;

/** All that decides a run. The computer's seats are on tape too, so a better bot changes no replay. */
export interface Replay {
  game: string;
  /** The `Rules.version` under which it was played. */
  rules: number;
  options: Options;
  seed: number;
  /** The player's own level; null for the built-in ones. */
  level: LevelText | null;
  /** In ticks. */
  length: number;
  tapes: Tape[];
  /** How it ended, to tell whether it still ends so. */
  end: Status;
  /** The player's. */
  name: string;
  /** The date, if it was a daily challenge. */
  daily?: string | undefined;
}

/** Winds a replay to any tick. It keeps snapshots, so that a second seek is short however long the run. */
export class ReplayPlayer<State = unknown, Event = unknown> {
  readonly replay: Replay;
  private readonly rules: Rules<State, Event, unknown>;
  private readonly snapshots: Snapshot<State>[];

  constructor(replay: Replay, rules: Rules<State, Event, unknown>, levels: readonly unknown[]) {
    this.replay = replay;
    this.rules = rules;
    this.snapshots = [{ tick: 0, state: rules.start(levels, replay.options, replay.seed) }];
  }

  /** A new session, fed by the tapes, that stands at the last known snapshot up to `tick`. */
  sessionBefore(tick: number): Session<State, Event> {
    const snapshot = this.snapshots.findLast((each) => each.tick <= tick)!;
    const { tapes, length } = this.replay;
    const players = tapes.map((tape) => () => (session.tick < length ? tape.at(session.tick) : IDLE));
    const session: Session<State, Event> = new Session(this.rules, snapshot.state, players);
    session.restore(snapshot);
    return session;
  }

  /** Steps one of its sessions on to `tick`, unseen. */
  wind(session: Session<State, Event>, tick: number): void {
    while (session.tick < tick) {
      session.step();
      if (session.tick === this.snapshots.length * SNAPSHOT_TICKS) this.snapshots.push(session.snapshot());
    }
  }
}
