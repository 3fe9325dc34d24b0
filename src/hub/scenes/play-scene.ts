import type { Button } from '../../core/command';
import { TICKS_PER_SECOND } from '../../core/rules';
import type { Session } from '../../core/session';
import { text } from '../../core/text';
import type { Phase } from '../input/router';
import type { Seat } from '../input/seat';
import { hasCome } from '../links/daily';
import type { OpenOptions } from '../links/option-parser';
import { isUsualParty, positionIn } from '../links/setup';
import type { Score } from '../storage/scores';
import { AutoSave } from './auto-save';
import { Awards } from './awards';
import { randomSeed, type RunPlan } from './game-scene';
import { LiveScene } from './live-scene';
import { Race } from './race';
import type { Link, OwnLevel, Request, Scene, Services } from './scene';

const WORTH_KEEPING_TICKS = 10 * TICKS_PER_SECOND;
export const GO_BACK = text('Go back to your game', 'Revenir à votre partie');

/** People are at the controls. */
export class PlayScene extends LiveScene {
  override readonly seats: readonly Seat[];
  readonly session: Session;
  readonly awards: Awards;
  /** The replay that it is played against. */
  readonly race: Race | null;
  hasStarted: boolean;
  /** Slowed, stepped or coached, which keeps its score out of the list. */
  private wasAssisted = false;
  private readonly autoSave: AutoSave;

  /** It goes on from a run that was `left`, at the pause screen. */
  constructor(hub: Services, plan: RunPlan, left?: PlayScene) {
    super(hub, plan);
    this.seats = Array.from({ length: plan.setup.options.players }, (_, seat) => this.createSeat(seat));
    this.session = this.start(
      this.seats.map((seat) => () => seat.next()),
      false,
    );
    this.autoSave = left?.autoSave ?? new AutoSave(hub, plan);
    this.awards = left?.awards ?? new Awards(hub, plan);
    this.hasStarted = left !== undefined || this.session.isOver;
    hub.changed.watch<PlayScene>(this, ['hasStarted']);
    if (left) {
      this.session.restore(left.session.snapshot());
      [this.tapes, this.wasAssisted, this.pausedBy] = [left.tapes, left.wasAssisted, 'player'];
    }
    this.race = plan.rival ? new Race(plan.rival, this.session) : null;
  }

  override get phase(): Phase {
    const phase = super.phase;
    return phase === 'play' && !this.hasStarted && this.pausedBy === null ? 'start' : phase;
  }

  override get isRunning(): boolean {
    return this.hasStarted && super.isRunning;
  }

  /** A camera that rides with one player is of no use to the others. */
  override get cameras(): string[] {
    return super.cameras.filter((id) => this.seats.length === 1 || this.game.cameras[id]!.ride === undefined);
  }

  /** Only a person's own run, at full speed and from the game's own start, enters the high scores. */
  override get isRanked(): boolean {
    const { options } = this.setup;
    const isUsual = !this.plan.ownLevel && positionIn(this.game, options) === '' && isUsualParty(this.mode, options);
    return isUsual && !this.wasAssisted && !this.isContest && !this.isEarly;
  }

  /** It is the daily challenge of a day that had not come anywhere when it began. */
  get isEarly(): boolean {
    return this.setup.daily !== '' && !hasCome(this.setup.daily, this.autoSave.begunAt);
  }

  override get entry(): Score | null {
    return this.autoSave.entry ?? null;
  }

  override link(): Link {
    const link = super.link();
    const { rival, fragment, seed } = this.plan;
    if (rival && fragment) return { ...link, parameters: { ...link.parameters, beat: true } };
    const position = this.autoSave.positionOf(this.session);
    // A replay that is too large for the address leaves only its game there.
    return { ...link, parameters: { ...link.parameters, ...position, ...(rival && { seed }) } };
  }

  override async load(): Promise<void> {
    await super.load();
    const { race, session, simulation } = this;
    // Under other rules the rival may be in another level, and among several heroes a ghost is one too many.
    const isAlike = this.plan.rival?.replay.rules === this.game.rules.version;
    const ghost = isAlike && session.players.length === 1 && this.gameView.addGhost?.();
    if (!ghost) return;
    simulation.onDraw = (alpha) => ghost.draw(race!.state, session.state, alpha);
    this.redraw();
  }

  override enter(previous: Scene | null, request: Request): void {
    super.enter(previous, request);
    this.hasStarted ||= request.startsAtOnce === true;
    if (this.session.tick > 0) this.hub.leftRuns.delete(this.plan.id);
  }

  /** The player's first key or click. */
  begin(): void {
    if (this.phase !== 'start') return;
    this.hub.messages.dismiss();
    this.hub.seed = randomSeed();
    this.hasStarted = true;
  }

  override resume(): void {
    if (this.hub.picture.isLost) return;
    super.resume();
    this.hasStarted = true;
  }

  override proceed(): void {
    if (this.phase === 'start') this.begin();
    else super.proceed();
  }

  /** A person's game waits for them. */
  override comeBack(): void {
    if (!this.hasStarted) super.comeBack();
  }

  override press(button: Button): boolean {
    if (this.phase !== 'pause') {
      this.begin();
      return true;
    }
    if (button === 'action') this.resume();
    return false;
  }

  override step(ticks: number): void {
    this.hasStarted = true;
    this.wasAssisted ||= ticks > 0;
    super.step(ticks);
  }

  override restart(changes?: OpenOptions, ownLevel?: OwnLevel | null): Promise<void> {
    if (!changes && !this.hub.scenes.loading) this.autoSave.discard();
    return super.restart(changes, ownLevel);
  }

  /** Leaving by mistake costs nothing: an unfinished run is kept, and offered back. */
  override leave(next: Request): void {
    super.leave(next);
    const { hub, plan, session } = this;
    if (next.givesUp || session.isOver || (session.status.score === 0 && session.tick < WORTH_KEEPING_TICKS)) return;
    const resume = (): Promise<void> =>
      hub.scenes.enter({ ...this.request(), create: () => new PlayScene(hub, plan, this) });
    hub.leftRuns.set(plan.id, { record: this.autoSave.record, resume });
    const { en, fr } = plan.game.title;
    hub.messages.offer(
      text(`You left ${en} unfinished.`, `Vous avez quitté une partie en cours de ${fr}.`),
      GO_BACK,
      resume,
    );
  }

  protected override again(): Partial<Request> {
    const { hub, plan } = this;
    return plan.rival ? { create: () => new PlayScene(hub, plan) } : {};
  }

  protected override play(seconds: number): boolean {
    this.wasAssisted ||= this.speed < 1 && !this.session.isOver;
    return super.play(seconds);
  }

  protected override onTick(events: readonly unknown[]): void {
    if (this.race?.keepUp()) this.hub.played.notify();
    super.onTick(events);
    this.autoSave.update(this.session, events.length > 0, this);
    this.awards.update(this.session, events, this);
    // A sidebar, and a position in the address, show more of the state than the HUD does.
    if (events.length > 0 && (this.gameView.sidebar || this.autoSave.hasPositions)) this.hub.changed.notify();
  }

  protected override assist(): void {
    this.wasAssisted = true;
  }
}
