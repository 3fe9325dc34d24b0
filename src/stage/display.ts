import {
  HalfFloatType,
  NeutralToneMapping,
  PCFShadowMap,
  RGBAFormat,
  RGBFormat,
  SRGBColorSpace,
  UnsignedInt101111Type,
  WebGLRenderer,
  WebGLRenderTarget,
  type Camera,
  type ColorRepresentation,
  type RenderItem,
  type ToneMapping,
} from 'three';
import { BLOOM_LEVELS, PostProcessing } from './post-processing';
import type { Lens } from './lens';
import { pictureFormat, type PictureFormat } from './picture-format';
import { HIGH_QUALITY, QUALITY_LEVELS, type Quality } from './quality';
import { renderThen } from './screen-pass';
import { lensAt, SOLID } from './solid-lens';
import type { Stage } from './stage';

/** CSS pixels from the top left of the canvas. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How the scene's light becomes the canvas's values. */
export interface Output {
  /** Multisampling or the edge blur, whichever the quality level has. */
  antialias: boolean;
  /** A tool reads the picture's light, which then stays in half floats on any screen. */
  isMeasured: boolean;
  exposure: number;
  toneMapping: ToneMapping;
  colorSpace: string;
}

export const USUAL_OUTPUT: Readonly<Output> = {
  antialias: true,
  isMeasured: false,
  exposure: 1,
  toneMapping: NeutralToneMapping,
  colorSpace: SRGBColorSpace,
};

const HALF_FLOATS = { format: RGBAFormat, type: HalfFloatType };
const PACKED = { format: RGBFormat, type: UnsignedInt101111Type };
const MOST_SCAN_LINES = 270;

const pixelRatioAt = (quality: Quality): number => Math.min(devicePixelRatio, quality.pixelRatio);

/** What is added later mostly stands in front, and a GPU does not shade what is already hidden. Without a depth test, it must come last. */
const opaqueOrder = ({ renderOrder, material }: RenderItem): number =>
  material.depthTest ? -renderOrder : 1e4 + renderOrder;

/** The page's one renderer. A frame is `begin`, and then `show`, or any number of `draw` and `present`. */
export class Display {
  /** The canvas only receives the finished picture, so it needs no depth or anti-aliasing of its own. */
  static readonly CONTEXT = {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  } as const;
  readonly renderer: WebGLRenderer;
  /** The whole canvas. */
  readonly area: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** Linear light. It keeps its picture between frames, so the menu can redraw one miniature at a time. */
  readonly picture: WebGLRenderTarget;
  /** A tool that changes it puts it back when its scene is left. */
  output = USUAL_OUTPUT;
  /** Whether the picture can hold light brighter than white, which is all that blooms. */
  readonly isFloat: boolean;
  readonly postProcessing = new PostProcessing();
  private quality: Quality = QUALITY_LEVELS[HIGH_QUALITY]!;
  private pixelRatio = 0;
  /** What the picture was last made for. */
  private fitted = '';
  private isTube = false;

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, ...Display.CONTEXT });
    this.renderer.autoClear = false;
    this.renderer.toneMapping = USUAL_OUTPUT.toneMapping;
    this.renderer.setOpaqueSort((a: RenderItem, b: RenderItem) => opaqueOrder(a) - opaqueOrder(b));
    this.renderer.info.autoReset = false;
    Object.assign(this.renderer.shadowMap, { enabled: true, type: PCFShadowMap, autoUpdate: false });
    const { extensions } = this.renderer;
    this.isFloat = extensions.has('EXT_color_buffer_float') || extensions.has('EXT_color_buffer_half_float');
    // Eight bits of linear light would show bands in the dark. The GPU converts sRGB as it writes, blends and reads.
    const format = this.isFloat ? { type: HalfFloatType } : { colorSpace: SRGBColorSpace };
    this.picture = new WebGLRenderTarget(1, 1, { ...format, resolveDepthBuffer: false });
  }

  /** Follows the canvas's size and a quality level, and returns whether that lost the picture. */
  fit(width: number, height: number, quality: Quality): boolean {
    const wanted = pixelRatioAt(quality);
    const { antialias, isMeasured } = this.output;
    const fitted = `${width} ${height} ${wanted} ${antialias} ${isMeasured}`;
    if (fitted === this.fitted && quality === this.quality) return false;
    const { samples, isPacked, scale } = this.formatAt(width, height, quality);
    [this.fitted, this.quality, this.pixelRatio] = [fitted, quality, wanted * scale];
    Object.assign(this.area, { width, height });
    const columns = Math.max(1, Math.round(width * this.pixelRatio));
    const rows = Math.max(1, Math.round(height * this.pixelRatio));
    this.renderer.setSize(columns, rows, false);
    this.picture.dispose();
    this.picture.samples = samples;
    if (this.isFloat) Object.assign(this.picture.texture, isPacked ? PACKED : HALF_FLOATS);
    this.picture.setSize(columns, rows);
    this.postProcessing.resize(columns, rows, antialias && samples === 0);
    return true;
  }

  /** A large picture gets less than its level asks for. */
  formatAt(width: number, height: number, quality: Quality): PictureFormat {
    const { antialias, isMeasured } = this.output;
    const mayPack = !isMeasured && this.renderer.extensions.has('EXT_color_buffer_float');
    return pictureFormat(width * height * pixelRatioAt(quality) ** 2, antialias ? quality.samples : 0, mayPack);
  }

  /** Call when a lost context has come back. */
  restore(): void {
    this.fitted = '';
  }

  begin(): void {
    this.renderer.info.reset();
  }

  clear(color: ColorRepresentation): void {
    this.target(this.area, this.area);
    this.renderer.setClearColor(color);
    this.renderer.clear();
  }

  /** Draws a stage to fill `rect`, of which only `clip` is painted. */
  draw(stage: Stage, lens = SOLID, rect = this.area, clip = rect, camera: Camera = stage.camera): void {
    this.setUp(stage, lensAt(lens, this.quality), rect, clip);
    if (lens.paint) lens.paint(this.renderer, camera);
    else this.renderer.render(stage.scene, camera);
  }

  present(bloomLevels = BLOOM_LEVELS): void {
    renderThen(this.renderer, () => this.finish(bloomLevels));
  }

  /** Draws and presents a frame of one stage, in less script time than the two take apart. */
  show(stage: Stage, lens: Lens, rect: Rect): void {
    if (lens.paint) {
      this.draw(stage, lens, rect);
      return this.present();
    }
    this.setUp(stage, lensAt(lens, this.quality), rect, rect);
    renderThen(this.renderer, () => this.finish(BLOOM_LEVELS), stage.scene, stage.camera);
  }

  private finish(bloomLevels: number): void {
    const { renderer, output } = this;
    renderer.toneMapping = output.toneMapping;
    renderer.toneMappingExposure = output.exposure;
    // Setting it goes through to the canvas's drawing buffer.
    if (renderer.outputColorSpace !== output.colorSpace) renderer.outputColorSpace = output.colorSpace;
    // Finer than four pixels a line, they would shimmer.
    const scanLines = this.isTube ? Math.min(MOST_SCAN_LINES, this.picture.height / 4) : 0;
    this.postProcessing.draw(
      renderer,
      this.picture.texture,
      this.quality.bloom && this.isFloat ? bloomLevels : 0,
      scanLines,
    );
  }

  private setUp(stage: Stage, lens: Lens, rect: Rect, clip: Rect): void {
    const { renderer } = this;
    const { lighting } = stage;
    if (lens.ready) for (const part of stage.parts) lens.ready(part);
    stage.prepare(lens);
    this.isTube = stage.rig.shot?.tube ?? false;
    lighting.setShadowSize(lighting.shadowSize ?? this.quality.shadowSize * lighting.shadowDetail);
    stage.uniforms.pixelRatio.value = Math.max(1, this.pixelRatio);
    // Even an empty shadow map takes time to clear.
    const hasCasters = stage.parts.some(({ mesh }) => mesh.castShadow && mesh.visible);
    const isKept = lighting.key.shadow.map && (lighting.keepsShadows || (!hasCasters && lighting.isShadowMapEmpty));
    renderer.shadowMap.needsUpdate = lens.shadows && !isKept;
    if (renderer.shadowMap.needsUpdate && !lens.paint) lighting.isShadowMapEmpty = !hasCasters;
    this.target(rect, clip);
    renderer.setClearColor(lens.backdrop ?? stage.uniforms.backdrop.value);
    renderer.clear();
  }

  private target(rect: Rect, clip: Rect): void {
    this.toPixels(rect, this.picture.viewport);
    this.toPixels(clip, this.picture.scissor);
    this.picture.scissorTest = true;
    this.renderer.setRenderTarget(this.picture);
  }

  private toPixels({ x, y, width, height }: Rect, pixels: WebGLRenderTarget['viewport']): void {
    const left = Math.round(x * this.pixelRatio);
    const bottom = Math.round((y + height) * this.pixelRatio);
    const columns = Math.round((x + width) * this.pixelRatio) - left;
    pixels.set(left, this.picture.height - bottom, columns, bottom - Math.round(y * this.pixelRatio));
  }
}
