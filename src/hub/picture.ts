import { Vector2 } from 'three';
import type { Frame } from '../stage/camera-rig';
import type { Display } from '../stage/display';
import { Programs } from '../stage/programs';
import { HIGH_QUALITY, LOW_QUALITY, QUALITY_LEVELS } from '../stage/quality';
import type { Stage } from '../stage/stage';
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
    if (isDue) this.draw();
    this.drewLastFrame = isDue;
    const now = isDue ? null : performance.now();
    if (now !== null && this.idleAt !== null) this.autoQuality.recordIdle((now - this.idleAt) / 1000);
    this.idleAt = now;
  }

  draw(): void {
    if (!this.canDraw) return;
    this.fit();
    this.display.begin();
    this.scene()?.draw(this.display, this.isBlank);
    this.isStale = this.isBlank = this.drewLastFrame = false;
  }

  /** Compiles a stage's programs. */
  warmUp(stage: Stage): void {
    if (!this.canDraw) return;
    this.fit();
    this.programs.warmUp(stage, QUALITY_LEVELS[this.level]!);
  }

  restore(): void {
    this.isLost = false;
    this.display.restore();
    for (const stage of this.scene()?.stages ?? []) this.warmUp(stage);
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

  private fit(): void {
    const { width, height } = this.frame;
    this.pixelRatio = devicePixelRatio;
    if (this.display.fit(width, height, QUALITY_LEVELS[this.level]!)) this.isBlank = true;
  }
}
