import type { Button } from '../../core/command';
import type { Replay, ReplayPlayer } from '../../core/replay';
import { TICKS_PER_SECOND } from '../../core/rules';
import type { Session } from '../../core/session';
import { text } from '../../core/text';
import type { Game } from '../../sdk/game';
import { clamp } from '../../stage/easing';
import type { Phase } from '../input/router';
import { parseOwnLevel } from '../links/editions';
import type { OpenOptions } from '../links/option-parser';
import { isContest, positionIn, withPosition, type Setup } from '../links/setup';
import { ENDING_TICKS, GameScene, type RunPlan } from './game-scene';
import { PlayScene } from './play-scene';
import type { OwnLevel, Request, Scene, Services } from './scene';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4] as const;
const JUMP_TICKS = 5 * TICKS_PER_SECOND;
/** How often the slider moves. */
const SLIDER_TICKS = 6;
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

/** A replay being watched. It outlives the scenes that show it, since a seek replaces them. */
export class Playback {
  readonly replay: Replay;
  readonly plan: RunPlan;
  /** The high score that it is stored with. */
  readonly scoreId: string | undefined;
  /** Where a seek is heading. */
  wanted: number | null = null;
  private readonly hub: Services;
  private readonly player: ReplayPlayer;
  private seeking: Promise<void> | null = null;

  constructor(hub: Services, game: Game, player: ReplayPlayer, fragment: string, scoreId?: string) {
    const { game: id, options, seed, level, daily = '' } = player.replay;
    const setup = { options: options as Setup['options'], seed: null, autoplay: false, daily };
    this.plan = {
      id,
      game,
      setup,
      seed,
      fragment,
      ownLevel: level && { ...level, level: parseOwnLevel(game, level.source) },
    };
    this.hub = hub;
    this.player = player;
    this.replay = player.replay;
    this.scoreId = scoreId;
    hub.changed.watch<Playback>(this, ['wanted']);
  }

  get position(): number {
    return this.wanted ?? Math.min(this.scene?.session.tick ?? 0, this.replay.length);
  }

  /** Whether it has a result that somebody else could better. */
  get isChallenge(): boolean {
    const { game, setup } = this.plan;
    const mode = game.modes[setup.options.mode]!;
    const hasResult = this.replay.end.score > 0 || setup.daily !== '' || mode.rivals !== undefined;
    return hasResult && !isContest(mode, setup.options);
  }

  private get scene(): ReplayScene | null {
    const { current, loading } = this.hub.scenes;
    return !loading && current instanceof ReplayScene && current.playback === this ? current : null;
  }

  open(view: OpenOptions): Promise<void> {
    return this.show(this.player.sessionBefore(0), 0, { options: view, transition: 'cut' });
  }

  /** Opens the same game, to be played against the replay. */
  challenge(view: OpenOptions): Promise<void> {
    const create = (): Scene => new PlayScene(this.hub, { ...this.plan, rival: this.player });
    return this.hub.scenes.enter({ game: this.plan.id, create, options: view, transition: 'cut' });
  }

  /** Of several quick seeks, those in the middle are skipped. */
  seek(tick: number): Promise<void> {
    this.wanted = clamp(Math.round(tick), 0, this.replay.length);
    return (this.seeking ??= this.follow().finally(() => (this.seeking = this.wanted = null)));
  }

  private show(session: Session, tick: number, request: Partial<Request>): Promise<void> {
    const create = (): Scene => new ReplayScene(this.hub, this, session, tick);
    return this.hub.scenes.enter({ game: this.plan.id, create, ...request });
  }

  private async follow(): Promise<void> {
    for (let reached = -1; reached !== this.wanted && this.scene;) {
      const target = this.wanted!;
      const ahead = target - this.scene.session.tick;
      if (ahead >= 0 && ahead <= STEPPED_TICKS) this.scene.skip(ahead);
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
      if (this.wanted !== target || !this.scene) return false;
      since = performance.now();
    }
    await this.show(session, target, { options: this.hub.viewSchema.lasting(this.scene!.view), transition: 'keep' });
    return true;
  }
}

/** Shows a replay from one moment on. */
export class ReplayScene extends GameScene {
  readonly playback: Playback;
  readonly session: Session;
  private readonly firstTick: number;

  /** The session is stepped on to `firstTick` before the first frame. */
  constructor(hub: Services, playback: Playback, session: Session, firstTick: number) {
    super(hub, playback.plan);
    this.playback = playback;
    this.session = session;
    this.firstTick = firstTick;
  }

  /** It has no pause screen, and an end before the replay's own may yet be undone. */
  override get phase(): Phase {
    return this.session.tick >= this.simulation.lastTick ? 'end' : 'play';
  }

  override get nextLevel(): undefined {
    return undefined;
  }

  replay(): Replay {
    return this.playback.replay;
  }

  override async load(): Promise<void> {
    await super.load();
    this.simulation.lastTick = this.playback.replay.length + ENDING_TICKS;
  }

  override enter(previous: Scene | null, request: Request): void {
    super.enter(previous, request);
    if (previous instanceof ReplayScene && previous.playback === this.playback) this.pausedBy = previous.pausedBy;
    this.skip(this.firstTick - this.session.tick);
  }

  /** Left and right jump, up and down change the speed, and the action key pauses. Redo is a pad's Enter. */
  override press(button: Button): boolean {
    const { playback, speed } = this;
    if (button === 'action' && this.isRunning) this.pause('player');
    else if (button === 'action') this.resume();
    else if (button === 'redo' && playback.isChallenge) void this.retry();
    else if (button === 'left') void playback.seek(playback.position - JUMP_TICKS);
    else if (button === 'right') void playback.seek(playback.position + JUMP_TICKS);
    else if (button === 'up') this.speed = SPEEDS.find((each) => each > speed) ?? speed;
    else if (button === 'down') this.speed = SPEEDS.findLast((each) => each < speed) ?? speed;
    return false;
  }

  override proceed(): void {
    if (this.playback.isChallenge) void this.retry();
    else super.proceed();
  }

  override restart(changes?: OpenOptions, ownLevel?: OwnLevel | null): Promise<void> {
    if (!changes) return this.playback.seek(0);
    this.speed = 1;
    return super.restart(changes, ownLevel);
  }

  /** The player takes on the same game, against the replay where it has a result. */
  retry(): Promise<void> {
    if (this.playback.isChallenge) return this.playback.challenge(this.hub.viewSchema.lasting(this.view));
    return this.restart(withPosition(this.game, positionIn(this.game, this.setup.options)));
  }

  protected override nextSeed(): number {
    return this.plan.seed;
  }

  protected override onTick(events: readonly unknown[]): void {
    super.onTick(events);
    const { tick, status } = this.session;
    const { length, end } = this.playback.replay;
    if (tick % SLIDER_TICKS === 0) this.hub.played.notify();
    const endsAlike = status.score === end.score && status.lives === end.lives && status.outcome === end.outcome;
    if (tick === length && !endsAlike) this.hub.messages.add(DRIFTED);
  }
}
