import { TICKS_PER_SECOND } from '../../core/rules';
import { Session } from '../../core/session';
import { Tape } from '../../core/tape';
import type { Host, Notice, Readout, View } from '../../sdk/game';
import type { Frame } from '../../stage/camera-rig';
import { Stage } from '../../stage/stage';
import { TickClock } from './clock';
import { builtInLevels } from '../links/editions';
import { optionsOf } from '../links/setup';
import type { Plan } from '../plan';
import { keepUnchanged } from '../readouts';
import { Seat, type Viewpoint } from '../input/seat';

// Programs import these from here.
export type { OwnLevel, Plan } from '../plan';

/** The last moment of a game plays out for this long before the end screen comes. */
const ENDING_TICKS = 75;
/** How often a replay's slider moves. */
const SLIDER_TICKS = 6;

/** One run of one game with its picture: the rules' session, the seats that feed it, and a stage of its own. */
export class Visit {
  readonly plan: Plan;
  readonly stage: Stage;
  readonly session: Session<unknown, unknown>;
  /** One for each person. */
  readonly seats: readonly Seat[];
  /** Every seat's commands, the computer's too. */
  readonly tapes: readonly Tape[];
  view!: View<unknown, unknown>;
  /** The latest words for the player, and the latest of those that are also a banner. */
  notice: Notice | null = null;
  banner: Notice | null = null;
  /** What the interface has to show anew: the HUD's figures and notices, or all. Whoever shows it clears it. */
  news: 'figures' | 'all' | null = null;
  /** The part of the view's `Host` that only the hub can answer; a miniature has none. */
  owner: Pick<Host, 'setCamera' | 'point' | 'startLevel' | 'assisted' | 'changed'> | null = null;
  ticksSinceEnd = 0;

  private readonly clock = new TickClock();
  private readonly ended = new AbortController();
  private figures: Readout[] = [];
  private areFiguresStale = true;
  private wasMoving = true;
  private hadEvent = false;
  // Events wait for the end of their tick, so that a view never sees a state that is half changed.
  private readonly events: unknown[] = [];
  private eventsThisTick = 0;
  private readonly collect = (event: unknown): void => {
    this.events[this.eventsThisTick++] = event;
  };

  private constructor(plan: Plan) {
    const { game, setup } = plan;
    this.plan = plan;
    this.stage = new Stage(game.look);
    this.stage.rig.show(game.cameras[setup.camera]!);
    this.seats = Array.from({ length: setup.players }, (_, seat) => new Seat(game.controls, this.viewpoint(seat)));
    this.session = plan.session ?? this.startSession();
    this.tapes = plan.playback ? [] : (plan.resumed?.tapes ?? this.session.players.map(() => new Tape()));
    if (this.session.isOver) this.ticksSinceEnd = ENDING_TICKS;
  }

  /** Throws, leaving nothing behind, if the game fails or `signal` aborts while it loads. */
  static async open(plan: Plan, signal: AbortSignal, calm: boolean): Promise<Visit> {
    signal.throwIfAborted();
    const visit = new Visit(plan);
    try {
      visit.stage.calm = calm;
      visit.view = await plan.game.createView(visit.stage, visit.session.state, visit.host());
      signal.throwIfAborted();
      visit.view.draw(visit.session.state, 1, 0);
      return visit;
    } catch (error) {
      visit.dispose();
      throw error;
    }
  }

  /** The first person's. */
  get seat(): Seat {
    return this.seats[0]!;
  }

  /** For the game's listeners and workers. */
  get signal(): AbortSignal {
    return this.ended.signal;
  }

  /** Worked out only when shown. A figure that has not changed stays the same object. */
  get readouts(): readonly Readout[] {
    if (this.areFiguresStale) this.figures = keepUnchanged(this.figures, this.plan.game.readouts(this.session.state));
    this.areFiguresStale = false;
    return this.figures;
  }

  get showsEnding(): boolean {
    const { playback } = this.plan;
    // In a replay, an end may yet be undone.
    return playback ? this.session.tick >= playback.length + ENDING_TICKS : this.ticksSinceEnd >= ENDING_TICKS;
  }

  /** Plays on for some real seconds, and returns whether the picture changed. */
  play(realSeconds: number): boolean {
    const seconds = realSeconds * this.stage.timeScale;
    const hadEffects = this.stage.advance(seconds);
    for (let due = this.clock.advance(seconds); due > 0; due--) this.tick();
    const wasMoving = this.wasMoving || this.hadEvent;
    this.hadEvent = false;
    this.wasMoving = this.view.draw(this.session.state, this.clock.alpha, seconds);
    return wasMoving || this.wasMoving || hadEffects;
  }

  /** Moves the camera on, and returns whether it moved. */
  aim(frame: Frame, seconds: number): boolean {
    const isFirst = !this.stage.rig.hasView;
    if (!this.stage.aim(frame, seconds) && !isFirst) return false;
    // A view may arrange itself for the camera, even in a pause, and so change what there is to frame.
    this.redraw();
    this.stage.aim(frame, seconds === Infinity ? seconds : 0);
    return true;
  }

  /** Has the view place everything again, with no time passed. */
  redraw(): void {
    this.view.draw(this.session.state, this.clock.alpha, 0);
  }

  /** Takes whole ticks at once, effects included. */
  step(ticks: number): void {
    for (let taken = 0; taken < ticks; taken++) {
      this.stage.advance(1 / TICKS_PER_SECOND);
      this.tick();
      this.clock.alpha = 1;
      this.view.draw(this.session.state, 1, 1 / TICKS_PER_SECOND);
    }
  }

  dispose(): void {
    this.ended.abort();
    this.stage.dispose();
  }

  private startSession(): Session<unknown, unknown> {
    const { game, setup, seed, ownLevel, resumed } = this.plan;
    const options = optionsOf(setup);
    const state = resumed?.state ?? game.rules.start(ownLevel ? [ownLevel.level] : builtInLevels(game), options, seed);
    const people = this.seats.map((seat, index) => (setup.autoplay ? game.bot(seed, index) : () => seat.next()));
    const rivals = game.rivals?.({ options, seed, signal: this.signal, unattended: setup.autoplay }) ?? [];
    const session = new Session(game.rules, state, [...people, ...rivals]);
    session.tick = resumed?.tick ?? 0;
    return session;
  }

  private viewpoint(seat: number): Viewpoint {
    const { rig } = this.stage;
    const facing = (): Viewpoint['facing'] =>
      rig.isRiding ? this.plan.game.facing?.(this.session.state, seat) : undefined;
    return {
      get quarterTurns() {
        return rig.quarterTurns;
      },
      get isBehind() {
        return rig.isBehind;
      },
      get facing() {
        return facing();
      },
    };
  }

  private host(): Host {
    const { setup } = this.plan;
    return {
      signal: this.ended.signal,
      get camera() {
        return setup.camera;
      },
      setCamera: (id) => this.owner?.setCamera(id),
      point: (value) => this.owner?.point(value),
      startLevel: (level) => this.owner?.startLevel(level),
      assisted: () => this.owner?.assisted(),
      changed: () => this.owner?.changed(),
    };
  }

  private tick(): void {
    const { session } = this;
    const { playback } = this.plan;
    const wasOver = session.isOver;
    const showedEnding = this.showsEnding;
    if (playback && showedEnding) return;
    this.eventsThisTick = 0;
    session.step(this.collect);
    for (let seat = 0; seat < this.tapes.length; seat++)
      this.tapes[seat]!.record(session.tick - 1, session.commands[seat]!);
    if (session.tick === playback?.length) playback.checkEnd(session);
    for (let index = 0; index < this.eventsThisTick; index++) this.announce(this.events[index]);
    this.ticksSinceEnd = session.isOver ? this.ticksSinceEnd + 1 : 0;
    if (wasOver !== session.isOver || showedEnding !== this.showsEnding) this.news = 'all';
    if (this.eventsThisTick > 0 || (playback && session.tick % SLIDER_TICKS === 0)) this.news ??= 'figures';
  }

  private announce(event: unknown): void {
    this.hadEvent = this.areFiguresStale = true;
    this.view.react(event, this.session.state);
    const notice = this.plan.game.notice?.(event, this.session.state);
    if (!notice) return;
    this.notice = { ...notice };
    if (notice.banner) this.banner = this.notice;
  }
}
