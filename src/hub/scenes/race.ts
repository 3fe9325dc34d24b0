import type { ReplayPlayer } from '../../core/replay';
import type { Outcome, Status } from '../../core/rules';
import type { Session } from '../../core/session';

const OUTCOME_RANKS: Readonly<Record<Outcome, number>> = { won: 2, draw: 1, lost: 0, playing: 0 };

/** Plays a rival's replay unseen, tick for tick beside a person's run. */
export class Race {
  private readonly rival: ReplayPlayer;
  private readonly theirs: Session;
  private readonly own: Session;

  constructor(rival: ReplayPlayer, own: Session) {
    this.rival = rival;
    this.own = own;
    this.theirs = rival.sessionBefore(own.tick);
    this.keepUp();
  }

  get name(): string {
    return this.rival.replay.name;
  }

  /** How the rival's run ends: as the replay says, until it has been played that far. */
  get end(): Status {
    return this.hasEnded ? this.theirs.status : this.rival.replay.end;
  }

  /** The rival's at this moment, and their last once the player's run is over. */
  get score(): number {
    return this.own.isOver ? this.end.score : this.theirs.status.score;
  }

  /** The player's points over the rival's. */
  get lead(): number {
    return this.own.status.score - this.score;
  }

  /** For a run that is over. Of equal scores, the better outcome wins. */
  get verdict(): 'won' | 'lost' | 'draw' {
    const margin = this.lead || OUTCOME_RANKS[this.own.status.outcome] - OUTCOME_RANKS[this.end.outcome];
    return margin > 0 ? 'won' : margin < 0 ? 'lost' : 'draw';
  }

  /** The rival's state, while both are playing. */
  get state(): unknown {
    return this.hasEnded || this.own.isOver ? null : this.theirs.state;
  }

  /** Returns whether the rival's score has changed. */
  keepUp(): boolean {
    const { score } = this;
    if (!this.own.isOver) this.rival.wind(this.theirs, Math.min(this.own.tick, this.rival.replay.length));
    return this.score !== score;
  }

  private get hasEnded(): boolean {
    return this.theirs.tick >= this.rival.replay.length;
  }
}
