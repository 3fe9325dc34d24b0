import {
  DataTexture,
  FloatType,
  RGBAFormat,
  Vector3,
  type IUniform,
  type ShaderMaterial,
  type Vector2,
  type WebGLArrayRenderTarget,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { MeshBVHUniformStruct, type MeshBVH } from 'three-mesh-bvh';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import type { Part } from '../../../stage/part';
import { pass } from '../../../stage/screen-pass';
import { floatTarget, type Exposure } from './exposure';
import { PARAMETERS } from './parameters';
import { PATH_SHADER, RAY_KINDS, SAMPLE_SHADER } from './scene-shader';
import { mapsOf, stackMaps, SURFACE_TEXELS, surfaceRow } from './surfaces';
import { TABLE_WIDTH, type Triangles } from './triangles';

export interface Segment {
  from: Vector3;
  to: Vector3;
  kind: (typeof RAY_KINDS)[number];
}

/** At each hit, the ray that arrives and one to each lamp. */
const MOST_SEGMENTS = 4 * (PARAMETERS.bounces.high + 1);
const COPY = 'uniform sampler2D next; void main() { gl_FragColor = texelFetch(next, ivec2(gl_FragCoord.xy), 0); }';

function table(data: Float32Array, width: number): DataTexture {
  const texture = new DataTexture(data, width, data.length / 4 / width, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}

/** Holds a frame's triangles on the GPU, and runs the path tracer on them. */
export class Tracer {
  private readonly renderer: WebGLRenderer;
  private readonly hierarchy = new MeshBVHUniformStruct();
  private readonly uniforms: Record<string, IUniform> = {};
  private readonly sampler = pass('trace', SAMPLE_SHADER, this.uniforms);
  private readonly recorder = pass('trace one path', PATH_SHADER, this.uniforms);
  private readonly copier = pass('keep samples', COPY, this.uniforms);
  private readonly quad = new FullScreenQuad();
  private parts: readonly Part[] = [];
  private vertices?: DataTexture;
  private surfaces?: DataTexture;
  private maps?: WebGLArrayRenderTarget;
  private mapsPrint = '';
  private surfacesPrint = '';

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  load({ parts, vertices }: Triangles, hierarchy: MeshBVH): void {
    this.parts = parts;
    this.hierarchy.updateFrom(hierarchy);
    this.vertices?.dispose();
    this.vertices = table(vertices, TABLE_WIDTH);
    this.readSurfaces();
  }

  /** Takes up any change of material, and returns a text that changes with them. */
  readSurfaces(): string {
    const { renderer, parts } = this;
    const maps = mapsOf(parts);
    const mapsPrint = maps.map(({ id, version }) => `${id}.${version}`).join();
    if (!this.maps || mapsPrint !== this.mapsPrint) {
      const target = renderer.getRenderTarget();
      this.maps?.dispose();
      this.maps = stackMaps(renderer, maps);
      renderer.setRenderTarget(target);
    }
    const rows = parts.flatMap((part) => surfaceRow(part, maps));
    if (rows.join() !== this.surfacesPrint) {
      this.surfaces?.dispose();
      this.surfaces = table(new Float32Array(rows), SURFACE_TEXELS);
    }
    [this.mapsPrint, this.surfacesPrint] = [mapsPrint, rows.join()];
    return `${mapsPrint} ${this.surfacesPrint}`;
  }

  /** Adds a sample to the next rows, about `pixels` in all, and returns how many pixels that was. */
  refine(exposure: Exposure, pixels: number): number {
    const { mean, next } = exposure;
    // A GPU shades pixels in squares of four.
    const rows = Math.min(2 * Math.ceil(pixels / mean.width / 2), mean.height - exposure.rows);
    for (const target of [mean, next]) {
      target.scissor.set(0, exposure.rows, mean.width, rows);
      target.scissorTest = true;
    }
    this.renderer.initRenderTarget(mean);
    this.run(this.sampler, next, { ...exposure.setting, mean: mean.texture, samples: exposure.samples });
    this.run(this.copier, mean, { next: next.texture });
    exposure.rows = (exposure.rows + rows) % mean.height;
    if (exposure.rows === 0) exposure.samples++;
    return rows * mean.width;
  }

  /** The rays of one sample of a pixel, which is given from -1 to 1. */
  path({ setting }: Exposure, pixel: Vector2, sample: number): Segment[] {
    const target = floatTarget(2, MOST_SEGMENTS);
    const ends = new Float32Array(8 * MOST_SEGMENTS);
    this.run(this.recorder, target, { ...setting, pixel, samples: sample });
    this.renderer.readRenderTargetPixels(target, 0, 0, 2, MOST_SEGMENTS, ends);
    target.dispose();
    return Array.from({ length: MOST_SEGMENTS }, (_, index) => 8 * index).flatMap((at) => {
      const kind = RAY_KINDS[ends[at + 3]! - 1];
      return kind ? { kind, from: new Vector3().fromArray(ends, at), to: new Vector3().fromArray(ends, at + 4) } : [];
    });
  }

  dispose(): void {
    const { hierarchy, vertices, surfaces, maps, sampler, recorder, copier } = this;
    for (const owned of [hierarchy, vertices, surfaces, maps, sampler, recorder, copier]) owned?.dispose();
  }

  private run(material: ShaderMaterial, target: WebGLRenderTarget, values: Record<string, unknown>): void {
    const { renderer, hierarchy, vertices, surfaces, quad } = this;
    const all = { hierarchy, vertices, surfaces, maps: this.maps?.texture, ...values };
    for (const [name, value] of Object.entries(all)) (this.uniforms[name] ??= { value }).value = value;
    const before = renderer.getRenderTarget();
    renderer.setRenderTarget(target);
    quad.material = material;
    quad.render(renderer);
    renderer.setRenderTarget(before);
  }
}
