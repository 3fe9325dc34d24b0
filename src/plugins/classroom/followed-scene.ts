import type { Replay } from '../../core/replay';
import { TICKS_PER_SECOND } from '../../core/rules';
import type { Session } from '../../core/session';
import type { Phase } from '../../hub/input/router';
import type { OpenOptions } from '../../hub/links/option-parser';
import { positionIn, withPosition } from '../../hub/links/setup';
import { GameScene } from '../../hub/scenes/game-scene';
import type { OwnLevel, Request, Scene, Services } from '../../hub/scenes/scene';
import type { PauseReason } from '../../hub/scenes/stage-scene';
import { clamp } from '../../stage/easing';
import type { FollowedRun } from './followed-run';

/** The picture stays this far behind the lecturer's, so that a late message does not stop it. */
const BUFFER_SECONDS = 0.2;

/** The lecturer's run, played from its commands. It has no seats, and stores nothing. */
export class FollowedScene extends GameScene {
  readonly run: FollowedRun;
  readonly session: Session;
  private readonly firstTick: number;
  private wasOver = false;

  /** The session is stepped on to `firstTick` before the first frame. */
  constructor(hub: Services, run: FollowedRun, session: Session, firstTick: number) {
    super(hub, run.plan);
    this.run = run;
    this.session = session;
    this.firstTick = firstTick;
  }

  /** The start, pause and end screens are the lecturer's. */
  override get phase(): Phase {
    return 'play';
  }

  replay(): Replay {
    const { replay } = this.run.player;
    const { tick, status } = this.session;
    return { ...replay, length: tick, tapes: replay.tapes.map((tape) => tape.cut(tick)), end: status };
  }

  override enter(previous: Scene | null, request: Request): void {
    super.enter(previous, request);
    // Shaders go by the stage's time.
    this.stage.advance(this.session.tick / TICKS_PER_SECOND);
    this.skip(this.firstTick - this.session.tick);
  }

  override pause(reason: PauseReason): void {
    if (reason !== 'away') super.pause('tool');
  }

  override skip(ticks: number): void {
    this.simulation.lastTick = this.run.knownTicks;
    super.skip(ticks);
  }

  /** The student takes on the same game, from its start screen. */
  override restart(changes?: OpenOptions, ownLevel?: OwnLevel | null): Promise<void> {
    return super.restart(changes ?? withPosition(this.game, positionIn(this.game, this.setup.options)), ownLevel);
  }

  protected override nextSeed(): number {
    return this.plan.seed;
  }

  protected override play(seconds: number): boolean {
    const { knownTicks, tick, isFollowed } = this.run;
    this.simulation.lastTick = isFollowed ? tick : knownTicks;
    const ahead = this.simulation.lastTick - this.session.tick;
    if (ahead <= 0) return false;
    const spareSeconds = ahead / (TICKS_PER_SECOND * this.speed) - BUFFER_SECONDS;
    return super.play(seconds * (isFollowed ? clamp(1 + spareSeconds, 0.5, 2) : 1));
  }

  protected override onTick(events: readonly unknown[]): void {
    const { isOver, state } = this.session;
    super.onTick(events);
    if (isOver && !this.wasOver) this.notice = this.banner = { words: this.game.ending(state).title, banner: true };
    this.wasOver = isOver;
  }
}
