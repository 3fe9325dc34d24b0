import type { Command } from '../../../core/command';
import type { Session, Stamped } from '../../../core/session';
import type { Game } from '../../../sdk/game';
import { PlayedEvents } from './played-events';

/** Where a rollback gets its commands. */
export interface CommandSource {
  /** Every seat's: settled, or else the best guess. */
  commandsAt(tick: number): Command[];
  /** The commands before this tick will not change. */
  readonly settled: number;
  /** Comes before a tick is shown, with the state that it starts from. */
  prepare(tick: number, state: unknown): void;
}

export interface RollbackListener {
  /** Right after a tick of the prediction, with those of its events that have not been played before. */
  shown(events: readonly unknown[]): void;
  /** Right after a tick that nothing can take back. */
  confirmed(events: readonly unknown[]): void;
}

const bare = (events: readonly Stamped<unknown>[]): unknown[] => events.map(({ event }) => event);

/**
 * Plays a game twice: on settled commands alone, and ahead of those on a guess. When the guess proves wrong, the
 * prediction starts again from the confirmed state. It never passes an ending, or a tick that deserves slow motion,
 * until that is confirmed.
 */
export class Rollback {
  readonly confirmed: Session;
  readonly shown: Session;
  private readonly game: Pick<Game, 'slowMotion'>;
  private readonly source: CommandSource;
  private readonly listener: RollbackListener;
  private played = new PlayedEvents();
  /** The commands that led from the confirmed state to the shown one. */
  private guessed: Command[][] = [];
  /** The tick that the prediction has to wait for. */
  private decisiveTick = 0;

  /** `start` gives a new session at tick 0. */
  constructor(game: Pick<Game, 'slowMotion'>, start: () => Session, source: CommandSource, listener: RollbackListener) {
    [this.confirmed, this.shown] = [start(), start()];
    this.game = game;
    this.source = source;
    this.listener = listener;
  }

  /** Mends the prediction, and takes it on towards a tick. */
  advance(target: number): void {
    const { confirmed, shown, source } = this;
    const wrong = this.guessed.findIndex((guess, at) =>
      source.commandsAt(confirmed.tick + at).some((command, seat) => command !== guess[seat]),
    );
    if (wrong >= 0) {
      this.confirm(confirmed.tick + wrong);
      this.rollBack();
    }
    while (shown.tick < target && !shown.isOver && this.decisiveTick <= Math.max(source.settled, shown.tick))
      this.stepAhead();
    this.confirm(shown.tick);
  }

  /** Goes to the last settled tick, unseen. */
  skip(): void {
    const { confirmed, source } = this;
    while (confirmed.tick < source.settled && !confirmed.isOver) confirmed.step(source.commandsAt(confirmed.tick));
    this.rerun(confirmed.tick);
    this.played = new PlayedEvents();
  }

  private confirm(upTo: number): void {
    const { confirmed, source } = this;
    while (confirmed.tick < Math.min(upTo, source.settled) && !confirmed.isOver) {
      this.guessed.shift();
      this.listener.confirmed(bare(confirmed.step(source.commandsAt(confirmed.tick))));
    }
    this.played.confirm(confirmed.tick);
  }

  /** Null if the tick has to wait, which leaves the state one tick too far. */
  private step(): Stamped<unknown>[] | null {
    const { shown, source } = this;
    const commands = source.commandsAt(shown.tick);
    const events = shown.step(commands);
    this.guessed.push(commands);
    if (shown.tick <= source.settled || !(shown.isOver || this.game.slowMotion?.(shown.state, bare(events))))
      return events;
    this.decisiveTick = shown.tick;
    return null;
  }

  private stepAhead(): void {
    const { tick, state } = this.shown;
    this.source.prepare(tick, state);
    const events = this.step();
    if (!events) return void this.rerun(tick);
    const areNew = this.played.admit(events);
    this.listener.shown(bare(events.filter((_, at) => areNew[at])));
  }

  /** Starts again from the confirmed state, and returns whether it got through without having to wait. */
  private rerun(upTo: number, onTick?: (events: Stamped<unknown>[]) => void): boolean {
    const { shown } = this;
    shown.restore(this.confirmed);
    this.guessed = [];
    while (shown.tick < upTo && !shown.isOver) {
      const events = this.step();
      if (!events) return false;
      onTick?.(events);
    }
    return true;
  }

  /** Which events are new is known only once all have been emitted, so those are played in a second run. */
  private rollBack(): void {
    const emitted: Stamped<unknown>[] = [];
    const upTo = this.shown.tick;
    this.decisiveTick = 0;
    const isThrough = this.rerun(upTo, (events) => emitted.push(...events));
    this.played.withdrawAfter(this.confirmed.tick);
    const areNew = this.played.admit(emitted);
    if (isThrough && !areNew.includes(true)) return;
    this.rerun(isThrough ? upTo : this.decisiveTick - 1, (events) =>
      this.listener.shown(bare(events.filter(() => areNew.shift()))),
    );
  }
}
