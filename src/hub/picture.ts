import { Vector2, type ShaderMaterial } from 'three';
import type { Frame } from '../stage/camera-rig';
import type { Display } from '../stage/display';
import type { Lens } from '../stage/lens';
import { Programs, type Pass } from '../stage/programs';
import { HIGH_QUALITY, LOW_QUALITY, QUALITY_LEVELS, type Quality } from '../stage/quality';
import { lensAt, SOLID } from '../stage/solid-lens';
import type { Stage } from '../stage/stage';
import { findEdgesAhead, WIREFRAME } from '../stage/wireframe-lens';
import { AutoQuality } from './auto-quality';
import type { Settings } from './storage/settings';

/** A scene, as the picture sees it. */
export interface Drawable {
  readonly stages: readonly Stage[];
  /** Time passes in it. */
  readonly isRunning: boolean;
  /** `isBlank` says that the display has lost what earlier frames drew. */
  draw(display: Display, isBlank: boolean): void;
}

/** The picture on the canvas: whether it is out of date, whether it can be drawn at all, and at what quality. */
export class Picture {
  readonly display: Display;
  /** The window, less what the interface covers. */
  readonly frame: Frame = { width: 1, height: 1, top: 0, right: 0, bottom: 0, left: 0 };
  isStale = true;
  /** From the loss of the WebGL context until its return. */
  isLost = false;
  private readonly scene: () => Drawable | null;
  private readonly settings: Settings;
  private readonly autoQuality = new AutoQuality();
  private readonly programs: Programs;
  /** For each stage, the lenses that a tool has asked for, and whether they are ready. */
  private readonly warmLenses = new WeakMap<Stage, Map<Lens, boolean>>();
  /** The settings of quality whose programs were last asked for, and last ready. */
  private warmingFor = '';
  private warmFor = '';
  private shownLevel = HIGH_QUALITY;
  private isAnimating = false;
  private isBlank = true;
  private drewLastFrame = false;
  /** When the last frame ended, if it drew nothing. */
  private idleAt: number | null = null;
  private pixelRatio = devicePixelRatio;

  constructor(display: Display, settings: Settings, scene: () => Drawable | null) {
    this.scene = scene;
    this.display = display;
    this.programs = new Programs(display);
    this.settings = settings;
  }

  /** A point of the window, from -1 to 1 to the right and upwards. */
  toClip(x: number, y: number): Vector2 {
    return new Vector2((x / this.frame.width) * 2 - 1, 1 - (y / this.frame.height) * 2);
  }

  /** Takes the time since the last frame, if that was one of steady play. */
  time(seconds: number): void {
    if (this.drewLastFrame) this.autoQuality.record(seconds);
  }

  /** Ends an animation frame, and draws only if something has changed. */
  refresh(): void {
    // A window that moves to another screen gets no resize event.
    const isDue = this.isStale || this.pixelRatio !== devicePixelRatio;
    if (isDue) this.draw(true);
    this.drewLastFrame = isDue;
    const now = isDue ? null : performance.now();
    if (now !== null && this.idleAt !== null) this.autoQuality.recordIdle((now - this.idleAt) / 1000);
    this.idleAt = now;
  }

  draw(isAnimating = false): void {
    if (!this.canDraw) return;
    this.isAnimating = isAnimating;
    this.fit();
    this.display.begin();
    this.scene()?.draw(this.display, this.isBlank);
    this.isStale = this.isBlank = this.drewLastFrame = false;
  }

  /** Readies all that play can need of stages, while frames go on. */
  async warmUp(stages: readonly Stage[], signal?: AbortSignal): Promise<void> {
    if (!this.canDraw) return;
    // Later it would blank the canvas until the next frame.
    if (!this.scene()) this.fit();
    const warming = stages.map((stage) => {
      const lenses = new Set([SOLID, WIREFRAME, ...(this.warmLenses.get(stage)?.keys() ?? [])]);
      return this.programs.warmUp(
        stage,
        [...lenses].flatMap((lens) => this.passes(lens)),
        signal,
      );
    });
    await Promise.all([...warming, this.programs.warmUpFinish()]);
    for (const stage of stages) void findEdgesAhead(stage);
  }

  /** Readies a tool's lens, and the passes onto the canvas that go with it. Null if there is nothing to wait for. */
  warmUpLens(stage: Stage, lens: Lens, finish: readonly ShaderMaterial[]): Promise<unknown> | null {
    if (!this.canDraw) return null;
    const warming = [this.programs.warmUp(stage, this.passes(lens)), this.programs.warmUpFinish(finish)];
    return warming.some(Boolean) ? Promise.all(warming) : null;
  }

  /**
   * Whether to draw through a lens now. An animation frame had better keep the lens before while the new one compiles,
   * and is followed by another when that is done. A script's frame shows what was asked for, whatever it takes.
   */
  mayShow(stage: Stage, lens: Lens, finish: readonly ShaderMaterial[]): boolean {
    const known = this.warmLenses.get(stage) ?? new Map<Lens, boolean>();
    this.warmLenses.set(stage, known);
    if (!known.has(lens)) {
      const warming = this.warmUpLens(stage, lens, finish);
      known.set(lens, !warming);
      void warming?.finally(() => {
        known.set(lens, true);
        this.isStale = true;
      });
    }
    if (!this.isAnimating) known.set(lens, true);
    return known.get(lens)!;
  }

  restore(): void {
    this.isLost = false;
    this.display.restore();
    this.programs.restore();
    const stages = this.scene()?.stages ?? [];
    for (const { lighting } of stages) lighting.isShadowMapEmpty = false;
    void this.warmUp(stages);
  }

  /** The context is gone some time before the event that says so. */
  private get canDraw(): boolean {
    return !this.isLost && !this.display.renderer.getContext().isContextLost();
  }

  private get level(): number {
    const { quality } = this.settings.values;
    // In a pause too: a GPU that is short of time may also be short of memory.
    if (quality === 'auto') return this.autoQuality.level;
    return quality === 'low' ? LOW_QUALITY : HIGH_QUALITY;
  }

  /** The ways in which a lens may be drawn without a change of settings. */
  private passes(lens: Lens): Pass[] {
    const { display, frame } = this;
    const levels = this.settings.values.quality === 'auto' ? QUALITY_LEVELS : [QUALITY_LEVELS[this.level]!];
    const samplesAt = (level: Quality): number => display.formatAt(frame.width, frame.height, level).samples;
    return [...new Set(levels.map((level) => lensAt(lens, level)))].map((drawn) => ({
      lens: drawn,
      samples: [...new Set(levels.filter((level) => lensAt(lens, level) === drawn).map(samplesAt))],
    }));
  }

  /** As with a lens, animation frames keep the level before while another setting's programs compile. */
  private followSetting(): void {
    const { quality } = this.settings.values;
    const scene = this.scene();
    if (quality === this.warmingFor) return;
    this.warmingFor = quality;
    if (!scene) return void (this.warmFor = quality);
    void this.warmUp(scene.stages).finally(() => {
      if (quality === this.warmingFor) this.warmFor = quality;
      this.isStale = true;
    });
  }

  private fit(): void {
    const { width, height } = this.frame;
    this.pixelRatio = devicePixelRatio;
    this.followSetting();
    if (!this.isAnimating || this.warmFor === this.warmingFor) this.shownLevel = this.level;
    if (this.display.fit(width, height, QUALITY_LEVELS[this.shownLevel]!)) this.isBlank = true;
  }
}
