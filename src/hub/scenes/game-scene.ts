import type { Replay, ReplayPlayer } from '../../core/replay';
import type { Session } from '../../core/session';
import type { Ending, Game, Host, Mode, Notice, Overlay, View } from '../../sdk/game';
import { clamp, lerp } from '../../stage/easing';
import { TunePlayer } from '../../stage/tune';
import type { Phase } from '../input/router';
import { Seat } from '../input/seat';
import { dragOf } from '../input/touch-style';
import type { OpenOptions } from '../links/option-parser';
import { isDailyOnly, setupParameters, withChanges, withPosition, type Setup } from '../links/setup';
import type { Link, OwnLevel, Request, Services } from './scene';
import { Simulation } from './simulation';
import { StageScene, type PauseReason } from './stage-scene';
import { Tutorial } from './tutorial';

/** All that a run starts from. */
export interface RunPlan {
  id: string;
  game: Game;
  setup: Setup;
  seed: number;
  ownLevel: OwnLevel | null;
  /** The link's part from the `#`, which holds the level or the replay. */
  fragment: string;
  /** The replay to beat, which gave the rest of the plan. */
  rival?: ReplayPlayer;
}

/** The last moment of a game plays out for this long before the end screen comes. */
export const ENDING_TICKS = 75;
const SLOWEST_MOTION = 0.3;
const SLOW_MOTION_FADE_SECONDS = 0.12;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** One run of a game, whoever plays it. */
export abstract class GameScene extends StageScene {
  readonly plan: RunPlan;
  readonly game: Game;
  readonly setup: Setup;
  readonly mode: Mode;
  /** The latest words for the player, and the latest of those that are also a banner. */
  notice: Notice | null = null;
  banner: Notice | null = null;
  /** For one person at the controls. */
  tutorial: Tutorial | null = null;
  abstract readonly session: Session;
  protected simulation!: Simulation;
  private readonly tune: TunePlayer | undefined;
  private slowSeconds = 0;
  /** What the interface last heard of the end. */
  private toldEnd = '';

  constructor(hub: Services, plan: RunPlan) {
    super(hub, plan.id, plan.game);
    this.plan = plan;
    this.game = plan.game;
    this.setup = plan.setup;
    this.mode = plan.game.modes[plan.setup.options.mode]!;
    this.tune = plan.game.tune && new TunePlayer(hub.speaker, plan.game.tune);
  }

  /** The run up to its end, or up to now. */
  abstract replay(name: string): Replay;

  get gameView(): View {
    return this.simulation.view;
  }

  /** The seat of the one person here, where the others are elsewhere. */
  get ownSeat(): number | null {
    return null;
  }

  override get overlays(): readonly Overlay[] {
    return this.gameView.overlays ?? [];
  }

  override get phase(): Phase {
    if (this.simulation.ticksSinceEnd >= ENDING_TICKS) return 'end';
    return this.pausedBy === 'player' || this.pausedBy === 'away' ? 'pause' : 'play';
  }

  /** As the person at this screen is told of it. Null while the game goes on. */
  get ending(): Ending | null {
    return this.session.isOver ? this.game.ending(this.session.state) : null;
  }

  /** The level that the end screen leads on to, instead of this one again. */
  get nextLevel(): number | undefined {
    return this.setup.daily || this.plan.rival ? undefined : this.game.ending(this.session.state).nextLevel;
  }

  async load(): Promise<void> {
    const { game, stage, session } = this;
    this.simulation = this.simulate(await game.createView(stage, session.state, this.host()));
    if (this.seats.length === 1) this.tutorial = new Tutorial(this.hub, this.plan.id, game.controls);
    if (session.isOver) this.simulation.ticksSinceEnd = ENDING_TICKS;
  }

  override link(): Link {
    const parameters = { game: this.gameId, ...setupParameters(this.game, this.setup), ...super.link().parameters };
    return { parameters, fragment: this.plan.fragment };
  }

  override pause(reason: PauseReason): void {
    if (reason === 'tool' || (this.isRunning && !this.session.isOver)) this.pausedBy = reason;
  }

  override wait(): void {
    if (!this.session.isOver) this.pausedBy ??= 'away';
  }

  override resume(): void {
    if (this.phase === 'pause' && !this.hub.picture.isLost) this.hub.messages.dismiss();
    super.resume();
  }

  /** Enter: the main button of the screen that shows. */
  proceed(): void {
    if (this.phase === 'end') void (this.nextLevel ? this.startWith({ level: this.nextLevel }) : this.restart());
    else if (this.phase !== 'play') this.resume();
  }

  /** Starts the game afresh, seen as it is now. Without changes, one that has begun starts at once. */
  restart(changes?: OpenOptions, ownLevel = this.plan.ownLevel): Promise<void> {
    const isFresh = this.phase === 'start';
    // From the start screen, a change of options keeps the position that was set up.
    const position = changes && isFresh ? {} : withPosition(this.game, '');
    const freePlay = changes?.daily === '' && isDailyOnly(this.mode) && { mode: undefined, level: undefined };
    const options = { ...position, ...freePlay, paused: this.pausedBy === 'tool' && !changes, ...changes };
    if (!isFresh) this.hub.seed = this.nextSeed();
    return this.reopen(options, {
      ownLevel,
      ...(!changes && { startsAtOnce: !isFresh, givesUp: true, ...this.again() }),
    });
  }

  /** Starts on another level, or from a position, at once. */
  async startWith(changes: OpenOptions): Promise<void> {
    if (this.phase !== 'start') this.hub.seed = randomSeed();
    await this.reopen({ ...withPosition(this.game, ''), ...changes }, { startsAtOnce: true, givesUp: true });
  }

  redraw(): void {
    this.simulation.redraw();
  }

  skip(ticks: number): void {
    // Hundreds of ticks in an instant would sound as one crash.
    const { speaker } = this.stage;
    if (ticks > 1) this.stage.speaker = null;
    this.simulation.step(ticks);
    this.stage.speaker = speaker;
    this.slowSeconds = 0;
  }

  /** The request that opens this game again with its options and its view. */
  protected request(changes: OpenOptions = {}): Request {
    const { options, ...rest } = this.setup;
    const kept = { ...options, ...rest, ...this.hub.viewSchema.lasting(this.view) };
    return { game: this.gameId, options: withChanges(kept, changes), ownLevel: this.plan.ownLevel };
  }

  /** What a plain restart adds to its request. */
  protected again(): Partial<Request> {
    return {};
  }

  protected simulate(view: View): Simulation {
    const simulation = new Simulation(this.session, view, this.stage);
    simulation.onTick = (events) => this.onTick(events);
    return simulation;
  }

  /** `shown` gives the state that the person sees. */
  protected createSeat(seat: number, shown = (): unknown => this.session.state): Seat {
    const { rig } = this.stage;
    const { controls } = this.game;
    return new Seat(controls, () => ({
      quarterTurns: rig.quarterTurns,
      isBehind: rig.isBehind,
      facing: rig.isRiding ? controls.facing?.(shown(), seat) : undefined,
      heroX: dragOf(controls)?.x(shown(), seat),
    }));
  }

  protected slowMotion(events: readonly unknown[]): number {
    return this.game.slowMotion?.(this.session.state, events) ?? 0;
  }

  protected nextSeed(): number {
    return randomSeed();
  }

  protected play(seconds: number): boolean {
    if (!this.session.isOver) this.tune?.keepPlaying();
    // The rules take the same steps, only later.
    const slowed = seconds * lerp(1, SLOWEST_MOTION, clamp(this.slowSeconds / SLOW_MOTION_FADE_SECONDS, 0, 1));
    this.slowSeconds = Math.max(0, this.slowSeconds - slowed);
    return this.simulation.play(slowed);
  }

  protected onTick(events: readonly unknown[]): void {
    const { game, session, hub } = this;
    this.slowSeconds = this.slowMotion(events) || this.slowSeconds;
    for (const event of events) {
      const notice = game.notice?.(event, session.state);
      if (notice) this.notice = { ...notice };
      if (notice?.banner) this.banner = this.notice;
    }
    const seat = this.ownSeat ?? 0;
    // Ticks that a script or the panel takes teach nobody.
    if (this.isRunning && !session.isOver) this.tutorial?.update(seat, session.commands[seat]!, events);
    const end = `${session.isOver} ${this.phase === 'end'}`;
    if (end !== this.toldEnd) hub.changed.notify();
    if (events.length > 0) hub.played.notify();
    this.toldEnd = end;
  }

  /** The player has had help. */
  protected assist(): void {}

  private async reopen(changes: OpenOptions, request: Partial<Request>): Promise<void> {
    if (!this.hub.scenes.loading)
      await this.hub.scenes.enter({ ...this.request(changes), transition: 'keep', ...request });
  }

  private host(): Host {
    const { view, hub } = this;
    return {
      signal: this.signal,
      seat: this.ownSeat,
      get camera() {
        return view.camera;
      },
      setCamera: (camera) => this.setView({ camera }),
      point: (value) => hub.input.point(value),
      startLevel: (level) => void this.startWith({ level }),
      assisted: () => this.assist(),
      changed: () => {
        this.redraw();
        hub.changed.notify();
      },
    };
  }

  protected override suitWindow(): void {
    this.stage.rig.suit(this.hub.picture.frame, this.stage.bounds);
  }
}
