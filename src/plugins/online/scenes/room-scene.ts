import { text } from '../../../core/text';
import { OptionParser, type OpenOptions } from '../../../hub/links/option-parser';
import { withChanges } from '../../../hub/links/setup';
import { GameScene, type RunPlan } from '../../../hub/scenes/game-scene';
import type { Link, OwnLevel, Services } from '../../../hub/scenes/scene';
import type { Game } from '../../../sdk/game';
import type { RoomClient } from '../client/room-client';
import { describeMatch, parseRoomSetup } from '../match/match-plan';

const NOT_CHANGED = text('The game was not changed.', 'Le jeu n’a pas été changé.');
const HOST_ONLY = text('Only the host can, between matches.', 'Seul l’hôte le peut, entre deux parties.');

/** Draws a room's screen. */
export type RoomTemplate = (scene: RoomScene) => unknown;

/** A room's lobby or match. Its time belongs to everybody in it, so nobody can pause, slow or step it. */
export abstract class RoomScene extends GameScene {
  readonly client: RoomClient;
  private readonly screen: RoomTemplate;

  constructor(hub: Services, client: RoomClient, screen: RoomTemplate, plan: RunPlan) {
    super(hub, plan);
    this.client = client;
    this.screen = screen;
  }

  override template(): unknown {
    return this.screen(this);
  }

  /** Called between frames too. */
  update(): void {}

  /** The room says what is played, so its code is all that a reload needs. */
  override link(): Link {
    return { parameters: { room: this.client.code, ...this.hub.viewSchema.changed(this.view) }, fragment: '' };
  }

  override advance(seconds: number): boolean {
    [this.pausedBy, this.speed] = [null, 1];
    return super.advance(seconds);
  }

  override pause(): void {}

  override wait(): void {}

  override step(): void {}

  override skip(): void {}

  override async startWith(): Promise<void> {}

  /** Changes go to the room, which takes everybody to its lobby. */
  override async restart(changes?: OpenOptions, ownLevel = this.plan.ownLevel): Promise<void> {
    if (!changes) return this.phase === 'end' ? this.proceed() : undefined;
    const { options, seed } = this.setup;
    const lineUp = { players: 1, bots: this.client.room.setup!.seats - 1 };
    this.propose(this.plan.id, this.game, withChanges({ ...options, ...lineUp, seed }, changes), ownLevel);
  }

  propose(id: string, game: Game, options: OpenOptions = {}, ownLevel: OwnLevel | null = null): void {
    const { client, hub } = this;
    if (!client.isHost || client.room.match?.end === null) return hub.messages.add(NOT_CHANGED, [HOST_ONLY]);
    try {
      client.send({
        type: 'setup',
        setup: describeMatch(id, game, parseRoomSetup(game, options, new OptionParser()), ownLevel),
      });
    } catch (error) {
      hub.messages.addRefusal(NOT_CHANGED, error);
    }
  }
}
