import { Refusal } from '../../../core/refusal';
import { text } from '../../../core/text';
import { MAX_DESYNCS } from '../../../rooms/match';
import type { Game } from '../../../sdk/game';
import type { RoomClient } from '../client/room-client';
import { planMatch } from './match-plan';
import { MatchPlayer } from './match-player';

const CANNOT_FOLLOW = text(
  'This screen kept disagreeing with the players’ about the game.',
  'Cet écran n’était jamais d’accord sur la partie avec ceux des joueurs.',
);

/** Has a player for whatever match the room holds. */
export class MatchKeeper {
  /** Null in the lobby. */
  player: MatchPlayer | null = null;
  private readonly client: RoomClient;
  /** How often a watcher has had to play this match again alone. */
  private divergences = 0;

  constructor(client: RoomClient) {
    this.client = client;
  }

  /** Call after each change of the room, with the room's game. Refuses a match that this page cannot follow. */
  follow(game: Game, isWelcome: boolean): void {
    const { client, player } = this;
    const { match, setup } = client.room;
    if (isWelcome) player?.rejoin();
    if (player ? !player.isOutdated : !match) return;
    // This page's copy of the log may be what went wrong.
    if (!isWelcome && match?.number === player?.match.number) return client.resync();
    player?.dispose();
    const isAlone = player?.hasDiverged && match?.number === player.match.number && match.desyncs === player.desyncs;
    this.divergences = isAlone ? this.divergences + 1 : 0;
    if (this.divergences >= MAX_DESYNCS) throw new Refusal(CANNOT_FOLLOW);
    this.player = match && new MatchPlayer(client, planMatch(game, setup!, match.people, match.seed));
  }
}
