import { IDLE, type Command } from '../../../core/command';
import type { Player } from '../../../core/rules';
import { GRACE_TICKS, settledTicks, tapeOf, type Match } from '../../../rooms/match';
import type { Run } from '../../../rooms/protocol';
import { Outbox } from './outbox';
import type { CommandSource } from './rollback';

export const MAX_PREDICTION_TICKS = 12;
/** With this many of its commands unanswered, a page stops giving more. */
const MAX_UNANSWERED_TICKS = 90;

/** Every seat's commands as one page knows them: the log's, its own that are on their way, and guesses for the rest. */
export class Seats implements CommandSource {
  match: Match;
  /** Null for one who watches. */
  private readonly own: number | null;
  private readonly createBots: () => Player<unknown>[];
  private bots: Player<unknown>[] | null = null;
  /** By seat, for those that this page plays. */
  private readonly outboxes = new Map<number, Outbox>();

  constructor(match: Match, own: number | null, createBots: () => Player<unknown>[]) {
    this.match = match;
    this.own = own;
    this.createBots = createBots;
    if (own !== null) this.outboxes.set(own, new Outbox(own));
  }

  get settled(): number {
    return settledTicks(this.match);
  }

  /** How far the game may be shown. */
  get limit(): number {
    if (this.own === null || this.match.end) return this.settled;
    const limits = this.match.seats.map(({ next }, seat) => {
      if (seat === this.own) return this.endOf(seat);
      return this.drives(seat) ? Infinity : next + MAX_PREDICTION_TICKS;
    });
    return Math.min(...limits);
  }

  get hasSurprise(): boolean {
    return this.outboxes.get(this.own!)!.hasSurprise;
  }

  commandsAt(tick: number): Command[] {
    return this.match.seats.map((seat, index) => {
      const given = tick < seat.next ? undefined : this.outboxes.get(index)?.at(tick);
      return given ?? tapeOf(seat).at(tick);
    });
  }

  /** Bots act on the prediction, and so with no delay. What they have said stands after a rollback. */
  prepare(tick: number, state: unknown): void {
    this.match.seats.forEach((_, seat) => {
      if (!this.drives(seat) || tick < this.endOf(seat)) return;
      if (!this.outboxes.has(seat)) this.outboxes.set(seat, new Outbox(seat));
      this.outboxes.get(seat)!.put(tick, (this.bots ??= this.createBots())[seat]!(state));
    });
  }

  /** Asks the person for a command for each tick before `until`. After a stall, their presses wait for a tick that counts. */
  sample(now: number, until: number, person: () => Command): void {
    const seat = this.own!;
    const last = Math.min(until, this.match.seats[seat]!.next + MAX_UNANSWERED_TICKS);
    for (let tick = Math.max(this.endOf(seat), last - 2 * GRACE_TICKS); tick < last; tick++)
      this.outboxes.get(seat)!.put(tick, tick < now - GRACE_TICKS ? IDLE : person());
  }

  takeRuns(): Run[] {
    for (const seat of this.outboxes.keys()) if (seat !== this.own && !this.drives(seat)) this.outboxes.delete(seat);
    return [...this.outboxes]
      .map(([seat, outbox]) => outbox.takeRun(this.match.seats[seat]!.next))
      .filter((run) => run !== null);
  }

  /** After a cut. */
  resend(): void {
    for (const [seat, outbox] of this.outboxes) outbox.resendFrom(this.match.seats[seat]!.next);
  }

  private drives(seat: number): boolean {
    return this.match.driver === this.own && this.match.seats[seat]!.key === null;
  }

  private endOf(seat: number): number {
    return Math.max(this.match.seats[seat]!.next, this.outboxes.get(seat)?.end ?? 0);
  }
}
