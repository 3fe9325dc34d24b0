import type { ReplayPlayer } from '../../core/replay';
import { TICKS_PER_SECOND } from '../../core/rules';
import type { Session } from '../../core/session';
import { text } from '../../core/text';
import { clamp } from '../../stage/easing';
import { parseOwnLevel } from '../links/editions';
import type { Hub } from './manager';
import type { Run } from './play-scene';
import type { OwnLevel } from '../plan';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4] as const;
/** Up to this far ahead, the picture is stepped there; any other seek builds it anew. */
const STEPPED_TICKS = 6 * TICKS_PER_SECOND;
/** A new picture starts this much early, so that what was in flight at the wanted tick is so again. */
const RUN_UP_TICKS = 40;
const WIND_TICKS = 30;
const WIND_MILLISECONDS = 25;
const DRIFTED = text(
  'This replay did not end as it was recorded, so it may have been altered.',
  'Cette rediffusion ne finit pas comme à l’enregistrement : elle a peut-être été modifiée.',
);

/** A replay being watched. It outlives the runs that show it, since a seek replaces them. */
export class Playback {
  readonly player: ReplayPlayer;
  /** Its link's part from the `#`; empty if it is too long for one. */
  readonly fragment: string;
  /** The high score that it is stored with. */
  scoreId: string | null = null;
  /** Where a seek is heading. */
  wanted: number | null = null;
  private readonly hub: Hub;
  private seeking: Promise<void> | null = null;

  constructor(hub: Hub, player: ReplayPlayer, fragment: string) {
    this.hub = hub;
    this.player = player;
    this.fragment = fragment;
  }

  /** The level that it was played on, if not a built-in one. */
  get ownLevel(): OwnLevel | null {
    const { game, level } = this.player.replay;
    return level && { ...level, level: parseOwnLevel(this.hub.games.get(game)!, level.source) };
  }

  get length(): number {
    return this.player.replay.length;
  }

  get position(): number {
    return this.wanted ?? Math.min(this.run?.visit.session.tick ?? 0, this.length);
  }

  private get run(): Run | null {
    const { run, loading } = this.hub;
    return !loading && run?.visit.plan.playback === this ? run : null;
  }

  /** Of several quick seeks, those in the middle are skipped. */
  seek(tick: number): Promise<void> {
    this.wanted = clamp(Math.round(tick), 0, this.length);
    this.hub.onChange();
    return (this.seeking ??= this.follow().finally(() => {
      this.seeking = this.wanted = null;
      this.hub.changed();
    }));
  }

  /** Call as a session reaches the replay's end. */
  checkEnd({ status }: Session<unknown, unknown>): void {
    const { score, lives, outcome } = this.player.replay.end;
    if (status.score !== score || status.lives !== lives || status.outcome !== outcome) this.hub.messages.add(DRIFTED);
  }

  private async follow(): Promise<void> {
    for (let reached = -1; reached !== this.wanted && this.run;) {
      const target = this.wanted!;
      const ahead = target - this.run.visit.session.tick;
      if (ahead >= 0 && ahead <= STEPPED_TICKS) this.run.skip(ahead);
      else if (!(await this.rebuildAt(target))) continue;
      reached = target;
    }
  }

  /** Gives up, and returns false, if another tick or scene is wanted meanwhile. */
  private async rebuildAt(target: number): Promise<boolean> {
    const start = Math.max(0, target - RUN_UP_TICKS);
    const session = this.player.sessionBefore(start);
    for (let since = performance.now(); session.tick < start;) {
      this.player.wind(session, Math.min(start, session.tick + WIND_TICKS));
      if (performance.now() - since < WIND_MILLISECONDS) continue;
      await new Promise((resume) => setTimeout(resume));
      if (this.wanted !== target || !this.run) return false;
      since = performance.now();
    }
    const { pause } = this.run!;
    await this.hub.reopen(
      {},
      {
        playback: this,
        session,
        arrive(run) {
          run.pause = pause;
          run.skip(target - start);
        },
      },
    );
    return true;
  }
}
