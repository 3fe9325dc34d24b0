import type { Game } from '../../../sdk/game';
import type { RoomClient } from '../client/room-client';
import { planMatch } from './match-plan';
import { MatchPlayer } from './match-player';

/** Has a player for whatever match the room holds. */
export class MatchKeeper {
  /** Null in the lobby. */
  player: MatchPlayer | null = null;
  private readonly client: RoomClient;
  private isResyncing = false;

  constructor(client: RoomClient) {
    this.client = client;
  }

  /** Call after each change of the room, with the room's game. Refuses a match under other rules. */
  follow(game: Game, isWelcome: boolean): void {
    const { client, player } = this;
    const { match, setup } = client.room;
    if (isWelcome) player?.rejoin();
    if (player ? !player.isOutdated : !match) return;
    // This page's copy of the log may be what went wrong.
    if (!isWelcome && match?.number === player?.match.number) {
      if (!this.isResyncing) client.resync();
      this.isResyncing = true;
      return;
    }
    this.isResyncing = false;
    player?.dispose();
    this.player = match && new MatchPlayer(client, planMatch(game, setup!, match.people, match.seed));
  }
}
