import { Vector2 } from 'three';
import type { Frame } from '../stage/camera-rig';
import type { Display } from '../stage/display';
import type { Lens } from '../stage/lens';
import { Programs, type Pass } from '../stage/programs';
import { HIGH_QUALITY, LOW_QUALITY, QUALITY_LEVELS } from '../stage/quality';
import { lensAt, SOLID } from '../stage/solid-lens';
import type { Stage } from '../stage/stage';
import { WIREFRAME } from '../stage/wireframe-lens';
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

  /** Readies all that play can need of a stage, while frames go on. */
  async warmUp(stage: Stage, signal?: AbortSignal): Promise<void> {
    if (!this.canDraw) return;
    // Later it would blank the canvas until the next frame.
    if (!this.scene()) this.fit();
    const passes = [SOLID, WIREFRAME].flatMap((lens) => this.passes(lens));
    await this.programs.warmUp(stage, passes, signal);
  }

  /**
   * Whether to draw through a lens now. An animation frame had better keep the lens before while the new one compiles,
   * and is followed by another when that is done. A script's frame shows what was asked for, whatever it takes.
   */
  mayShow(stage: Stage, lens: Lens): boolean {
    const known = this.warmLenses.get(stage) ?? new Map<Lens, boolean>();
    this.warmLenses.set(stage, known);
    if (!known.has(lens)) {
      const warming = this.programs.warmUp(stage, this.passes(lens));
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
    for (const stage of this.scene()?.stages ?? []) {
      stage.lighting.isShadowMapEmpty = false;
      void this.warmUp(stage);
    }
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
    // The display gives a large picture fewer samples than its level asks for.
    const current = { ...QUALITY_LEVELS[this.level]!, samples: this.display.picture.samples };
    const levels = this.settings.values.quality === 'auto' ? QUALITY_LEVELS.with(this.level, current) : [current];
    return [...new Set(levels.map((level) => lensAt(lens, level)))].map((drawn) => ({
      lens: drawn,
      samples: [...new Set(levels.filter((level) => lensAt(lens, level) === drawn).map(({ samples }) => samples))],
    }));
  }

  private fit(): void {
    const { width, height } = this.frame;
    this.pixelRatio = devicePixelRatio;
    if (this.display.fit(width, height, QUALITY_LEVELS[this.level]!)) this.isBlank = true;
  }
}
