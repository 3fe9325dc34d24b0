import type { Raycaster } from 'three';
import type { Button } from '../../core/command';
import type { Game, Overlay } from '../../sdk/game';
import type { Frame } from '../../stage/camera-rig';
import type { Display, Rect } from '../../stage/display';
import { easeInOut, lerp } from '../../stage/easing';
import type { Lens } from '../../stage/lens';
import { SOLID } from '../../stage/solid-lens';
import { Stage } from '../../stage/stage';
import { WIREFRAME } from '../../stage/wireframe-lens';
import type { InputTarget, Phase } from '../input/router';
import type { Seat } from '../input/seat';
import { OptionParser, type OpenOptions } from '../links/option-parser';
import type { ViewState } from '../links/view';
import type { Link, Request, Scene, Services } from './scene';

/** `player` and `away` show the pause screen; a `tool` (the panel, a script) leaves the picture clear. */
export type PauseReason = 'player' | 'away' | 'tool';

/** How a scene is named, lit and filmed. */
export type Appearance = Pick<Game, 'title' | 'accent' | 'look' | 'cameras' | 'isExtruded'>;

/** A plugin at work on one scene. */
export interface Tool {
  /** Comes before the camera moves, on every frame. */
  aim?(): void;
  /** The lens with this id, if it is one of the plugin's. The same object while it has not changed. */
  lens?(id: string): Lens | undefined;
  /** Resolves once the picture shows what the view asks for. `hub.open` and `hub.set` wait for it. */
  ready?(): Promise<void>;
  /** Returns whether it drew and presented the whole frame. */
  draw?(display: Display, window: Rect): boolean;
  /** Comes after the frame is presented, whoever drew it. */
  drawn?(display: Display, window: Rect): void;
  /** Returns whether it took a click, which then does not reach the game. */
  click?(raycaster: Raycaster): boolean;
  dispose(): void;
}

const FLIGHT_SECONDS = 0.55;

/** A scene of one stage, which every camera, lens and tool works on. */
export abstract class StageScene implements Scene, InputTarget {
  readonly gameId: string | null;
  readonly appearance: Appearance;
  readonly stage: Stage;
  readonly view: ViewState;
  readonly tools: Tool[] = [];
  readonly seats: readonly Seat[] = [];
  pausedBy: PauseReason | null = null;
  speed = 1;
  flewIn = false;
  protected readonly hub: Services;
  private readonly left = new AbortController();
  private flight: { from: Rect; progress: number } | null = null;
  /** The part of the canvas that it fills. */
  private window: Rect = { x: 0, y: 0, width: 1, height: 1 };

  constructor(hub: Services, gameId: string | null, appearance: Appearance) {
    this.hub = hub;
    this.gameId = gameId;
    this.appearance = appearance;
    this.stage = new Stage(appearance.look);
    this.stage.calm = hub.calm;
    this.stage.rig.show(appearance.cameras.default);
    this.view = hub.changed.watch(hub.viewSchema.initial());
    hub.changed.watch<StageScene>(this, ['pausedBy', 'speed']);
  }

  abstract load(): Promise<void>;
  /** Places everything again, with no time passed. */
  abstract redraw(): void;
  /** Moves on by game seconds, and returns whether the picture changed. */
  protected abstract play(seconds: number): boolean;
  /** Takes ticks at once, running or not. */
  abstract skip(ticks: number): void;

  /** A plugin's scene draws its own screen, with a `.play-area` in which the stage is framed. */
  template?(): unknown;

  /** Aborts when the scene is left. */
  get signal(): AbortSignal {
    return this.left.signal;
  }

  get stages(): Stage[] {
    return [this.stage];
  }

  get phase(): Phase {
    return 'play';
  }

  get isRunning(): boolean {
    return this.pausedBy === null;
  }

  /** The ids of those on offer. */
  get cameras(): string[] {
    return Object.keys(this.appearance.cameras);
  }

  get overlays(): readonly Overlay[] {
    return [];
  }

  link(): Link {
    return { parameters: { game: this.gameId, ...this.hub.viewSchema.changed(this.view) }, fragment: '' };
  }

  /** Solid stands in for one whose plugin has not come yet. */
  lens(id: string): Lens {
    return this.tools.map((tool) => tool.lens?.(id)).find(Boolean) ?? (id === 'wireframe' ? WIREFRAME : SOLID);
  }

  /** A wrong value gives way to the default, and the parser's complaint says so. Naming the camera also undoes any orbit. */
  setView(options: OpenOptions, parser = new OptionParser()): void {
    Object.assign(this.view, this.hub.viewSchema.parse(options, this.cameras, parser));
    if (options.camera !== undefined) this.stage.rig.show(this.appearance.cameras[this.view.camera]!);
  }

  enter(previous: Scene | null, { options, transition }: Request): void {
    const { rig } = this.stage;
    this.stage.speaker = this.hub.speaker;
    if (options?.paused) this.pausedBy = 'tool';
    if (this.hub.picture.isLost) this.wait();
    if (transition === 'keep' && previous instanceof StageScene) return this.takeOver(previous);
    const miniature = transition || this.hub.calm ? undefined : previous?.windowOn?.(this.gameId ?? '');
    if (!miniature) return;
    rig.continueFrom(miniature.rig);
    this.flight = { from: miniature.rect, progress: 0 };
    this.flewIn = true;
  }

  pause(reason: PauseReason): void {
    if (reason === 'tool') this.pausedBy = reason;
  }

  /** The picture is lost, and nothing must happen unseen. */
  wait(): void {}

  resume(): void {
    if (!this.hub.picture.isLost) this.pausedBy = null;
  }

  /** The window is in view again, or the picture is back. */
  comeBack(): void {
    if (this.pausedBy === 'away' && !this.hub.picture.isLost) this.pausedBy = null;
  }

  press(_button: Button): boolean {
    return false;
  }

  /** Esc. */
  back(): void {
    void this.hub.scenes.enter({ game: null });
  }

  /** Pauses, and takes ticks at once. */
  step(ticks: number): void {
    this.pausedBy = 'tool';
    this.followSettings();
    this.skip(ticks);
  }

  advance(seconds: number): boolean {
    this.followSettings();
    const hasPlayed = this.isRunning && this.play(seconds * this.speed);
    return this.aim(seconds) || hasPlayed;
  }

  settle(): void {
    this.aim(Infinity);
  }

  draw(display: Display): void {
    if (!this.tools.some((tool) => tool.draw?.(display, this.window))) {
      const lens = this.lens(this.view.lens);
      display.show(this.stage, lens, this.window);
      lens.filter?.(display.renderer, 0, 1);
    }
    for (const tool of this.tools) tool.drawn?.(display, this.window);
  }

  leave(_request: Request): void {
    this.left.abort();
  }

  dispose(): void {
    this.left.abort();
    for (const owned of [...this.tools, this.stage]) owned.dispose();
  }

  private followSettings(): void {
    this.stage.calm = this.hub.calm;
    this.stage.isHurried = this.speed > 1;
  }

  /** Only a game's camera turns with the window: the editor's board must lie as its text does. */
  protected suitWindow(): void {}

  private takeOver(previous: StageScene): void {
    const { rig } = this.stage;
    this.suitWindow();
    rig.continueFrom(previous.stage.rig);
    if (this.view.camera === previous.view.camera) Object.assign(rig.goal, previous.stage.rig.goal);
    this.speed = previous.speed;
    this.overlays.forEach((overlay, at) => (overlay.value = previous.overlays[at]?.value ?? overlay.value));
    this.redraw();
  }

  /** Moves the camera on, and returns whether it moved. A first view arrives at once. */
  private aim(realSeconds: number): boolean {
    const { stage } = this;
    const isFirst = !stage.rig.hasView;
    const seconds = isFirst ? Infinity : realSeconds;
    const wasFlying = this.flight !== null;
    this.suitWindow();
    for (const tool of this.tools) tool.aim?.();
    const frame = this.openOut(seconds);
    if (!stage.aim(frame, seconds) && !isFirst) return wasFlying;
    // A view may arrange itself for the camera, even in a pause, and so change what there is to frame.
    this.redraw();
    stage.aim(frame, seconds === Infinity ? seconds : 0);
    return true;
  }

  /** Widens the window from a miniature's to the page's, and returns the frame for it. */
  private openOut(seconds: number): Frame {
    const page = this.hub.picture.frame;
    if (this.flight && (this.flight.progress += seconds / FLIGHT_SECONDS) >= 1) this.flight = null;
    this.window = { x: 0, y: 0, width: page.width, height: page.height };
    if (!this.flight) return page;
    const [from, way] = [this.flight.from, easeInOut(this.flight.progress)];
    const [width, height] = [lerp(from.width, page.width, way), lerp(from.height, page.height, way)];
    this.window = { x: lerp(from.x, 0, way), y: lerp(from.y, 0, way), width, height };
    return { ...page, width, height, left: page.left * way };
  }
}
