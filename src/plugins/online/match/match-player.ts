import { IDLE, type Command } from '../../../core/command';
import type { Replay } from '../../../core/replay';
import type { Session } from '../../../core/session';
import type { RunPlan } from '../../../hub/scenes/game-scene';
import { replayOf } from '../../../hub/scenes/live-scene';
import { MILLISECONDS_A_TICK, tapeOf, tickAt, type Match } from '../../../rooms/match';
import type { Check } from '../../../rooms/protocol';
import { seatOf } from '../../../rooms/room';
import type { RoomClient } from '../client/room-client';
import { createBots, sessionStarter } from './match-plan';
import { Pace } from './pace';
import { Rollback, type RollbackListener } from './rollback';
import { Seats } from './seats';

const INPUT_DELAY_TICKS = 2;
/** A page that is further than this from the relay, its own slowness counted, delays its input by the rest. */
const SHARE_OF_PREDICTION_TICKS = 8;
const MAX_COUNTED_STALL_TICKS = 20;
const STALL_HALF_LIFE_TICKS = 45;
const SEND_EVERY_TICKS = 3;
const CHECK_EVERY_TICKS = 30;
/** Further behind than this, a page takes at once the ticks that it has missed. */
const CATCH_UP_TICKS = 120;
/** From here on it skips them. Building a view anew must take less long, or a slow machine would do so for ever. */
const SKIP_TICKS = 600;
/** A shorter stop is not worth a notice. */
const NOTICED_WAIT_TICKS = 15;

const UNHEARD: RollbackListener = { shown() {}, confirmed() {} };

/** Plays or watches one match of a room, from wherever the log has got to. It knows nothing of the screen. */
export class MatchPlayer {
  readonly plan: RunPlan;
  /** Null for one who watches. */
  readonly seat: number | null;
  /** How many the match had had when this player was made. */
  readonly desyncs: number;
  listener = UNHEARD;
  person = (): Command => IDLE;
  /** How often it has gone on to another moment without the ticks between, after which a view must be built anew. */
  skips = 0;
  /** The listener is being told of many ticks at once. */
  isCatchingUp = false;
  /** A watcher's state differs from the players'. It sends no hashes, so that it cannot stop their match. */
  hasDiverged = false;
  private readonly client: RoomClient;
  private readonly seats: Seats;
  private readonly rollback: Rollback;
  private readonly pace = new Pace();
  private readonly left = new AbortController();
  /** A watcher's, by tick. */
  private readonly hashes = new Map<number, number>();
  private updatedAt: number;
  private sentAt = -Infinity;
  /** The longest recent gap between updates, in ticks. */
  private stall = 0;
  private waited = 0;
  private check: Check | undefined;
  private hasSaidLoaded = false;
  private hasSaidAway = false;
  private hasSaidFinished = false;

  constructor(client: RoomClient, plan: RunPlan) {
    const match = client.room.match!;
    this.client = client;
    this.plan = plan;
    this.seat = seatOf(client.room, client.key);
    this.desyncs = match.desyncs;
    this.updatedAt = client.pageTime;
    this.seats = new Seats(match, this.seat, () => createBots(plan, this.left.signal));
    this.rollback = new Rollback(plan.game, sessionStarter(plan), this.seats, {
      shown: (events) => this.listener.shown(events),
      confirmed: (events) => this.onConfirmed(events),
    });
    this.skip();
  }

  get match(): Match {
    return this.seats.match;
  }

  get confirmed(): Session {
    return this.rollback.confirmed;
  }

  get shown(): Session {
    return this.rollback.shown;
  }

  /** The tick that is due by the room's clock; below 0 during the countdown. */
  get clock(): number {
    return tickAt(this.match, this.client.now);
  }

  /** The way from the previous tick to the one shown. */
  get alpha(): number {
    return Math.min(1, this.pace.playhead - (this.shown.tick - 1));
  }

  /** The picture stands still for want of somebody's commands. */
  get isWaiting(): boolean {
    return this.waited > NOTICED_WAIT_TICKS && !this.isOver;
  }

  /** The game has ended, or the match was stopped before that. */
  get isOver(): boolean {
    const { end } = this.match;
    return this.confirmed.isOver || end === 'desync' || (end !== null && this.confirmed.tick >= this.seats.settled);
  }

  /** Another player has to take its place: for another match or seat, or to play the log again after a desync. */
  get isOutdated(): boolean {
    const { room, key } = this.client;
    if (this.hasDiverged || room.match?.number !== this.match.number) return true;
    return room.match.desyncs !== this.desyncs || seatOf(room, key) !== this.seat;
  }

  /** Call after each welcome. */
  rejoin(): void {
    if (this.isOutdated) return;
    this.seats.match = this.client.room.match!;
    this.seats.resend();
    this.hasSaidLoaded = this.hasSaidAway = this.hasSaidFinished = false;
  }

  /** Call in place of `update` while nobody can see the game, so that the others need not wait. */
  stayAway(): void {
    if (this.isSeated && !this.hasSaidAway) this.client.send({ type: 'away', match: this.match.number });
    this.hasSaidAway = true;
    this.updatedAt = this.client.pageTime;
  }

  /** Call on every frame, and from a timer where frames are slow. */
  update(): void {
    const { client, pace, seats, shown } = this;
    const elapsed = (client.pageTime - this.updatedAt) / MILLISECONDS_A_TICK;
    this.updatedAt += elapsed * MILLISECONDS_A_TICK;
    if (this.isOutdated) return;
    if (this.isSeated && !this.isOver) this.takeInput(elapsed);
    const missed = this.isOver ? 0 : Math.min(seats.settled, Math.floor(this.clock)) - shown.tick;
    if (missed > SKIP_TICKS) {
      this.skip();
      this.skips++;
    } else if (missed > CATCH_UP_TICKS) this.catchUp(missed);
    if (!this.isOver) {
      const before = pace.playhead;
      pace.advance(elapsed, this.match.end ? Math.max(this.clock, seats.settled) : this.clock, seats.limit);
      this.rollback.advance(Math.ceil(pace.playhead));
      pace.playhead = Math.min(pace.playhead, shown.tick);
      this.waited = pace.playhead > before || this.clock < 0 ? 0 : this.waited + elapsed;
    }
    if (this.isSeated) this.send();
    else if (this.seat === null) this.compareHashes();
  }

  /** Goes to the last settled tick, unseen. */
  skip(): void {
    this.rollback.skip();
    this.pace.playhead = this.shown.tick;
  }

  /** Up to the confirmed tick. */
  replay(name: string): Replay {
    const { tick, status } = this.confirmed;
    return replayOf(this.plan, this.match.seats.map(tapeOf), tick, status, name);
  }

  dispose(): void {
    this.left.abort();
  }

  private get isSeated(): boolean {
    return this.seat !== null && !this.match.end;
  }

  private catchUp(ticks: number): void {
    this.isCatchingUp = true;
    this.rollback.advance(this.shown.tick + ticks);
    this.pace.playhead = this.shown.tick;
    this.isCatchingUp = false;
  }

  private takeInput(elapsed: number): void {
    const { client } = this;
    this.stall = Math.max(
      Math.min(elapsed, MAX_COUNTED_STALL_TICKS),
      this.stall * 0.5 ** (elapsed / STALL_HALF_LIFE_TICKS),
    );
    const distance = this.stall + client.roundTrip / 2 / MILLISECONDS_A_TICK;
    const until = Math.ceil(this.clock + INPUT_DELAY_TICKS + Math.max(0, distance - SHARE_OF_PREDICTION_TICKS));
    // Presses that cannot be played now are dropped, or they would all come at once later.
    if (until <= 0 || !client.isConnected) this.person();
    else this.seats.sample(this.clock, until, this.person);
  }

  private onConfirmed(events: readonly unknown[]): void {
    if (this.confirmed.tick % CHECK_EVERY_TICKS === 0) this.takeHash();
    this.listener.confirmed(events);
  }

  private takeHash(): void {
    const { confirmed } = this;
    if (this.seat === null) this.hashes.set(confirmed.tick, confirmed.hash());
    else if (this.isSeated) this.check = [this.desyncs, confirmed.tick, confirmed.hash()];
  }

  private compareHashes(): void {
    const { confirmed, hashes } = this;
    if (confirmed.isOver && !hashes.has(confirmed.tick)) this.takeHash();
    this.hasDiverged = this.match.checks.some(([, tick, hash]) => hashes.has(tick) && hashes.get(tick) !== hash);
    if (this.hasDiverged) this.client.resync();
  }

  private send(): void {
    const { client, seats } = this;
    const match = this.match.number;
    if (!client.isConnected || this.hasSaidFinished) return;
    if (!this.hasSaidLoaded) client.send({ type: 'loaded', match });
    [this.hasSaidLoaded, this.hasSaidAway] = [true, false];
    const isFinished = this.confirmed.isOver;
    const sinceSent = (this.updatedAt - this.sentAt) / MILLISECONDS_A_TICK;
    if (isFinished) this.takeHash();
    else if (sinceSent < (seats.hasSurprise ? 1 : SEND_EVERY_TICKS) - 0.25) return;
    const runs = seats.takeRuns();
    if (runs.length > 0 || this.check) client.send({ type: 'input', match, runs, check: this.check });
    [this.sentAt, this.check, this.hasSaidFinished] = [this.updatedAt, undefined, isFinished];
    if (isFinished) client.send({ type: 'finished', match });
  }
}
