import {
  Color,
  FramebufferTexture,
  GLSL3,
  LinearFilter,
  RawShaderMaterial,
  RGBFormat,
  SRGBColorSpace,
  Vector2,
  Vector3,
  Vector4,
  type IUniform,
  type WebGLRenderer,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { TICKS_PER_SECOND } from '../../../core/rules';
import type { StageScene } from '../../../hub/scenes/stage-scene';
import type { Display } from '../../../stage/display';
import { drawState, mapDefines, type Lens, type SceneUniforms } from '../../../stage/lens';
import type { Part } from '../../../stage/part';
import { SOLID } from '../../../stage/solid-lens';
import type { Stage } from '../../../stage/stage';
import { linearMap } from '../../../stage/surface';
import type { ShaderSource } from './code';
import { compile, type Program, type ShaderError } from './compile';
import { nameInProgram } from './glsl';
import { valueOf } from './uniforms';

type Uniforms = Record<string, IUniform>;

/** A person's program as a lens. It takes one program after another, since parts keep a material for every lens. */
export interface ShaderLens extends Lens {
  time: number;
  values: ShaderSource['values'];
  load(program: Program): void;
  dispose(): void;
}

/** The share of the environment's strength that stands in for its light. */
const ENVIRONMENT_FILL = 0.2;

/** Read at each draw, so that it follows whatever has changed. */
const live = (read: () => unknown): IUniform => Object.defineProperty({} as IUniform, 'value', { get: read });

function controlled({ uniforms, isFilter }: Program, lens: ShaderLens): Uniforms {
  const entries = uniforms.map((uniform) => {
    const read = (): unknown => {
      const value = valueOf(uniform, lens.values);
      if (uniform.kind !== 'color' || isFilter) return value.length === 1 ? value[0] : value;
      return [...new Color().setRGB(value[0]!, value[1]!, value[2]!, SRGBColorSpace), ...value.slice(3)];
    };
    return [isFilter ? uniform.name : nameInProgram(uniform.name), live(read)];
  });
  return Object.fromEntries(entries);
}

function setProgram(material: RawShaderMaterial, { vertex, fragment }: Program, uniforms: Uniforms): void {
  // three would otherwise keep every program that the material has ever had.
  material.dispose();
  Object.assign(material, { vertexShader: vertex, fragmentShader: fragment, uniforms, needsUpdate: true });
}

/** Paints every lit part. Skies, beams, markers and particles stay as they are. */
export function surfaceLens({ lighting, uniforms }: Stage, { renderer }: Display): ShaderLens {
  const { key, ambient } = lighting;
  const [direction, size, light, fill] = [new Vector3(), new Vector2(), new Color(), new Color()];
  const inputs: Uniforms = {
    time: live(() => lens.time),
    resolution: live(() => renderer.getDrawingBufferSize(size)),
    lightDirection: live(() => direction.subVectors(key.position, key.target.position).normalize()),
    lightColor: live(() => light.copy(key.color).multiplyScalar(key.intensity / Math.PI)),
    ambientColor: live(() =>
      fill
        .copy(ambient.color)
        .multiplyScalar(ambient.intensity / Math.PI + ENVIRONMENT_FILL * uniforms.reflections.value),
    ),
  };
  const parts = new Map<RawShaderMaterial, Part>();
  let program: Program;

  const dress = (material: RawShaderMaterial, part: Part, scene: SceneUniforms): void => {
    const samplers = program.samplers.map(({ type, name }) => [
      nameInProgram(name),
      type === 'sampler2D' ? linearMap(part.uniforms) : { value: null },
    ]);
    const own = { ...controlled(program, lens), ...Object.fromEntries(samplers) };
    setProgram(material, program, { ...part.uniforms, ...scene, ...inputs, ...own });
    parts.set(material, part);
  };

  const lens: ShaderLens = {
    time: 0,
    values: {},
    particle: SOLID.particle,
    shadows: false,
    material(part, scene) {
      const { surface } = part;
      if (surface.unlit) return SOLID.material(part, scene);
      const material = new RawShaderMaterial({
        ...drawState(surface),
        defines: mapDefines(surface),
        glslVersion: GLSL3,
      });
      material.addEventListener('dispose', () => parts.delete(material));
      dress(material, part, scene);
      return material;
    },
    load(next) {
      program = next;
      for (const [material, part] of Array.from(parts)) dress(material, part, uniforms);
    },
    dispose() {
      for (const material of parts.keys()) material.dispose();
    },
  };
  return lens;
}

function dateNow(): number[] {
  const now = new Date();
  return [
    now.getFullYear(),
    now.getMonth(),
    now.getDate(),
    (now.getTime() - new Date(now).setHours(0, 0, 0, 0)) / 1000,
  ];
}

/** Draws through `base`, then runs a `mainImage` over the finished canvas. */
export function filterLens(base: Lens, mouse = new Vector4(0, 0, 0, 0)): ShaderLens {
  const material = new RawShaderMaterial({ name: 'filter', glslVersion: GLSL3, depthTest: false, depthWrite: false });
  const quad = new FullScreenQuad(material);
  const size = new Vector3(0, 0, 1);
  let frame: FramebufferTexture | null = null;
  let lastTime = 0;
  const inputs: Uniforms = {
    iChannel0: live(() => frame),
    ...Object.fromEntries([1, 2, 3].map((at) => [`iChannel${at}`, { value: null }])),
    iResolution: { value: size },
    iChannelResolution: { value: [size, size, size, size] },
    iTime: live(() => lens.time),
    iTimeDelta: live(() => Math.max(0, lens.time - lastTime)),
    iFrame: live(() => Math.round(lens.time * TICKS_PER_SECOND)),
    iFrameRate: { value: TICKS_PER_SECOND },
    iMouse: { value: mouse },
    iDate: live(dateNow),
  };

  function copyCanvas(renderer: WebGLRenderer): void {
    const { width, height } = renderer.domElement;
    if (!frame || width !== size.x || height !== size.y) {
      frame?.dispose();
      frame = new FramebufferTexture(width, height);
      // The canvas has no alpha, and a copy may not add a channel.
      Object.assign(frame, {
        format: RGBFormat,
        internalFormat: 'RGB8',
        minFilter: LinearFilter,
        magFilter: LinearFilter,
      });
      size.set(width, height, 1);
    }
    renderer.copyFramebufferToTexture(frame);
  }

  const lens: ShaderLens = {
    ...base,
    time: 0,
    values: {},
    filter(renderer, from, to) {
      renderer.setRenderTarget(null);
      copyCanvas(renderer);
      const [left, right] = [Math.round(from * size.x), Math.round(to * size.x)];
      renderer.setScissor(left, 0, right - left, size.y);
      renderer.setScissorTest(true);
      quad.render(renderer);
      renderer.setScissorTest(false);
      lastTime = lens.time;
    },
    load(program) {
      const samplers = Object.fromEntries(program.samplers.map(({ name }) => [name, { value: null }]));
      setProgram(material, program, { ...samplers, ...inputs, ...controlled(program, lens) });
    },
    dispose() {
      material.dispose();
      frame?.dispose();
    },
  };
  return lens;
}

/** A lens for one source, such as a task's solution. Its time stands still until it is assigned. */
export function compileLens(
  source: ShaderSource,
  scene: StageScene,
  display: Display,
  { time = 0 } = {},
): { lens: ShaderLens } | { errors: ShaderError[] } {
  const result = compile(source, display.renderer.getContext() as WebGL2RenderingContext);
  if ('errors' in result) return result;
  const lens = result.program.isFilter ? filterLens(SOLID) : surfaceLens(scene.stage, display);
  Object.assign(lens, { time, values: source.values }).load(result.program);
  return { lens };
}
