import type { Replay } from '../../../core/replay';
import type { Session } from '../../../core/session';
import { Tape } from '../../../core/tape';
import type { Phase } from '../../../hub/input/router';
import { replayOf } from '../../../hub/scenes/live-scene';
import { seatOf } from '../../../rooms/room';
import { sessionStarter } from '../match/match-plan';
import { RoomScene } from './room-scene';

/** The start of the match that the room would play now. */
export class LobbyScene extends RoomScene {
  readonly session: Session = sessionStarter(this.plan)();

  override get ownSeat(): number | null {
    const seat = seatOf(this.client.room, this.client.key);
    // The room may be ahead of this scene for a moment.
    return seat !== null && seat < this.session.players.length ? seat : null;
  }

  override get phase(): Phase {
    return 'start';
  }

  override get isRunning(): boolean {
    return false;
  }

  replay(name: string): Replay {
    const { players, status } = this.session;
    return replayOf(
      this.plan,
      Array.from(players, () => new Tape()),
      0,
      status,
      name,
    );
  }

  override proceed(): void {
    if (this.client.isHost) this.client.send({ type: 'start' });
  }
}
