import type { Replay } from '../../../core/replay';
import { TICKS_PER_SECOND } from '../../../core/rules';
import type { Session } from '../../../core/session';
import type { Phase } from '../../../hub/input/router';
import type { Seat } from '../../../hub/input/seat';
import type { Services } from '../../../hub/scenes/scene';
import { COUNTDOWN_MILLISECONDS } from '../../../rooms/match';
import type { Ending, View } from '../../../sdk/game';
import { MOVE_SOUND, PRESS_SOUND } from '../../../ui/sounds';
import type { RoomClient } from '../client/room-client';
import type { MatchPlayer } from '../match/match-player';
import { ownEnding } from '../match/own-ending';
import { MatchSimulation } from './match-simulation';
import { RoomScene, type RoomTemplate } from './room-scene';

export const COUNTED_SECONDS = COUNTDOWN_MILLISECONDS / 1000;

/** The seconds to the first tick, rounded up; 0 from then on. */
export const countdownOf = ({ clock, shown }: MatchPlayer): number =>
  shown.tick > 0 ? 0 : Math.max(0, Math.ceil(-clock / TICKS_PER_SECOND));

/** A match, played or watched. The picture is of the prediction; every word and figure is of the confirmed state. */
export class MatchScene extends RoomScene {
  readonly player: MatchPlayer;
  readonly session: Session;
  override readonly seats: readonly Seat[];
  declare protected simulation: MatchSimulation;
  private counted = 0;

  constructor(hub: Services, client: RoomClient, screen: RoomTemplate, player: MatchPlayer) {
    super(hub, client, screen, player.plan);
    this.player = player;
    this.session = player.confirmed;
    this.seats = player.seat === null ? [] : [this.createSeat(player.seat, () => player.shown.state)];
    player.person = () => this.seats[0]!.next();
    // The view is built for the confirmed state, so it must go on from there.
    player.skip();
  }

  override get ownSeat(): number | null {
    return this.player.seat;
  }

  /** The end screen also waits for the room, which has compared everybody's last state by then. */
  override get phase(): Phase {
    const { isOver, match } = this.player;
    return isOver && match.end && (!this.session.isOver || super.phase === 'end') ? 'end' : 'play';
  }

  override get ending(): Ending | null {
    return ownEnding(this.client.room, this.player);
  }

  override get nextLevel(): undefined {
    return undefined;
  }

  replay(name: string): Replay {
    return this.player.replay(name);
  }

  override update(): void {
    const count = countdownOf(this.player);
    if (count !== this.counted && this.counted > 0 && count <= COUNTED_SECONDS)
      this.hub.speaker.play(count > 0 ? MOVE_SOUND : PRESS_SOUND);
    this.counted = count;
    this.simulation.update();
  }

  override press(): boolean {
    return this.seats.length > 0 && !this.player.isOver;
  }

  override proceed(): void {
    if (this.phase === 'end') this.client.send({ type: 'ready' });
  }

  protected override simulate(view: View): MatchSimulation {
    const simulation = new MatchSimulation(this.player, view, this.stage);
    simulation.onTick = (events) => this.onTick(events);
    return simulation;
  }

  protected override slowMotion(events: readonly unknown[]): number {
    return this.session.isOver ? super.slowMotion(events) : 0;
  }

  protected override onTick(events: readonly unknown[]): void {
    super.onTick(events);
    if (events.length > 0 && this.gameView.sidebar) this.hub.changed.notify();
  }
}
