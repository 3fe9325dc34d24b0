import { isDirection, type Button } from '../../core/command';
import { TICKS_PER_SECOND } from '../../core/rules';
import type { Frame } from '../../stage/camera-rig';
import type { Display, Rect } from '../../stage/display';
import { easeInOut, mix } from '../../stage/easing';
import type { Speaker } from '../../stage/sound';
import { SOLID } from '../../stage/solid-lens';
import { TunePlayer } from '../../stage/tune';
import { WIREFRAME } from '../../stage/wireframe-lens';
import { isUsualParty, usableCameras } from '../links/setup';
import type { SavedGame } from '../storage/saved-games';
import type { Score } from '../storage/scores';
import type { Lesson } from '../teaching';
import type { Visit } from './simulation';
import type { Workbench } from '../workbench';

/** `player` and `away` show the pause screen; a `tool` (the panel, a script) leaves the picture clear. */
export type PauseReason = 'player' | 'away' | 'tool';
export type Screen = 'start' | 'play' | 'pause' | 'end';

const FLIGHT_SECONDS = 0.55;
const DEMO_REST_TICKS = 8 * TICKS_PER_SECOND;

/** The visit that fills the window: whether it runs, how fast, and how it is looked at. */
export class Run {
  readonly visit: Visit;
  hasStarted = false;
  pause: PauseReason | null = null;
  speed = 1;
  /** Its record for "Continue": undefined until a move is made, null while there is nothing to continue. */
  saved: SavedGame | null | undefined;
  /** Slowed, stepped or coached, which keeps its score out of the list. */
  wasAssisted = false;
  /** Its place in the high scores: undefined until it ends, null if it earned none. */
  entry: Score | null | undefined;
  /** The furthest level that it has had in play. */
  levelReached = 1;
  lesson: Lesson | null = null;
  workbench: Workbench | null = null;
  flewIn = false;
  private readonly tune: TunePlayer;
  private flight: { from: Rect; progress: number } | null = null;
  private readonly window: Rect = { x: 0, y: 0, width: 1, height: 1 };

  constructor(visit: Visit, speaker: Speaker) {
    this.visit = visit;
    this.tune = new TunePlayer(speaker, visit.plan.game.tune);
    this.hasStarted = !this.isPlayed || visit.session.isOver;
    visit.stage.speaker = speaker;
    this.setLens(visit.plan.setup.lens);
  }

  get isRunning(): boolean {
    return this.hasStarted && this.pause === null;
  }

  /** People are at the controls: it is no demo, replay or editor. */
  get isPlayed(): boolean {
    const { setup, playback } = this.visit.plan;
    return !setup.autoplay && !setup.edit && !playback;
  }

  /** Nothing moves by itself. */
  get isStill(): boolean {
    return !this.isRunning && this.flight === null;
  }

  get screen(): Screen {
    if (this.visit.showsEnding) return 'end';
    if (this.visit.plan.playback || this.workbench) return 'play';
    if (this.pause === 'player' || this.pause === 'away') return 'pause';
    return this.hasStarted || this.pause === 'tool' ? 'play' : 'start';
  }

  /** People play against each other, so no one score stands for the run. */
  get isContest(): boolean {
    const { game, setup } = this.visit.plan;
    return setup.players > 1 && !game.parties?.[setup.mode]?.isTeam;
  }

  /** Only a person's own run, at full speed and from the game's own start, enters the high scores. */
  get isRanked(): boolean {
    const { game, setup, ownLevel } = this.visit.plan;
    return (
      !this.wasAssisted &&
      this.isPlayed &&
      !this.isContest &&
      !ownLevel &&
      setup.moves === '' &&
      isUsualParty(game, setup)
    );
  }

  /** The options that open this position again, for the address and for "Continue". */
  get position(): { mode: string; moves: string } {
    const { plan, session } = this.visit;
    const { mode, moves } = plan.setup;
    return { mode, moves, ...(this.isPlayed && plan.game.positionOf?.(session.state)) };
  }

  get moves(): string {
    return this.position.moves;
  }

  /** The ids of the cameras on offer. */
  get cameras(): string[] {
    const { game, setup, playback } = this.visit.plan;
    return playback ? Object.keys(game.cameras) : usableCameras(game, setup);
  }

  /** A bot's game starts again by itself. */
  get isDemoOver(): boolean {
    return this.isRunning && this.visit.plan.setup.autoplay && this.visit.ticksSinceEnd > DEMO_REST_TICKS;
  }

  /** More than the HUD depends on the state: a sidebar, the moves in the address, or the end screen. */
  get showsState(): boolean {
    const { view, plan, showsEnding } = this.visit;
    return showsEnding || (this.isPlayed && (view.sidebar !== undefined || plan.game.positionOf !== undefined));
  }

  /** Goes to the pause screen, even from the start screen, unless it stands still anyway. */
  wait(): void {
    for (const seat of this.visit.seats) seat.releaseAll();
    if (!this.workbench && !this.visit.session.isOver) this.pause ??= 'away';
  }

  uses(button: Button): boolean {
    return isDirection(button) || button in this.visit.plan.game.controls.buttons;
  }

  setCamera(id: string): void {
    const { plan, stage } = this.visit;
    plan.setup.camera = id;
    stage.rig.show(plan.game.cameras[id]!);
  }

  setLens(id: string): void {
    this.visit.plan.setup.lens = id;
    this.visit.stage.lens = id === 'wireframe' ? WIREFRAME : SOLID;
  }

  /** Opens out from a miniature's window to the whole canvas. */
  flyFrom(rect: Rect): void {
    this.flight = { from: rect, progress: 0 };
    this.flewIn = true;
  }

  step(ticks: number): void {
    this.pause = 'tool';
    this.hasStarted = true;
    this.wasAssisted ||= ticks > 0;
    this.skip(ticks);
  }

  /** Takes ticks at once, running or not. */
  skip(ticks: number): void {
    // Hundreds of ticks in an instant would sound as one crash.
    const { stage } = this.visit;
    const { speaker } = stage;
    if (ticks > 1) stage.speaker = null;
    this.visit.step(ticks);
    stage.speaker = speaker;
  }

  /** Returns whether the picture changed. */
  play(seconds: number): boolean {
    if (!this.isRunning) return false;
    if (!this.visit.session.isOver) {
      this.wasAssisted ||= this.speed < 1;
      if (!this.workbench) this.tune.keepPlaying();
    }
    return this.visit.play(this.speed === 1 ? seconds : seconds * this.speed);
  }

  /** Moves the camera on, and returns whether it moved. */
  aim(page: Frame, seconds: number): boolean {
    const { flight, window } = this;
    this.lesson?.aim();
    if (flight) flight.progress += seconds / FLIGHT_SECONDS;
    if (flight && flight.progress < 1) {
      this.visit.aim(this.openOut(flight.from, page, easeInOut(flight.progress)), seconds);
      return true;
    }
    this.flight = null;
    window.x = window.y = 0;
    window.width = page.width;
    window.height = page.height;
    return this.visit.aim(page, seconds) || flight !== null;
  }

  draw(display: Display): void {
    if (this.lesson) return this.lesson.draw(display, this.window);
    display.draw(this.visit.stage, this.window);
    display.present();
  }

  dispose(): void {
    this.lesson?.dispose();
    this.visit.dispose();
  }

  /** Puts the window part of the way from a miniature's to the page's, and returns the frame for it. */
  private openOut(from: Rect, page: Frame, way: number): Frame {
    const [width, height] = [mix(from.width, page.width, way), mix(from.height, page.height, way)];
    Object.assign(this.window, { x: mix(from.x, 0, way), y: mix(from.y, 0, way), width, height });
    return { ...page, width, height, left: page.left * way };
  }
}
