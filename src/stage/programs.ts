import {
  BackSide,
  DoubleSide,
  FrontSide,
  HalfFloatType,
  WebGLRenderTarget,
  type ColorSpace,
  type Material,
  type Mesh,
  type ShaderMaterial,
  type WebGLRenderer,
} from 'three';
import type { Display } from './display';
import type { Lens } from './lens';
import type { Part } from './part';
import { programOf, ProgramShelf, type KeptProgram } from './program-shelf';
import { compilePass, drawPass, renderThen } from './screen-pass';
import type { Stage } from './stage';

const POLL_MILLISECONDS = 4;
const TRIANGLE = { start: 0, count: 3 };
const SHADOW_SIDES = { [FrontSide]: BackSide, [BackSide]: FrontSide, [DoubleSide]: DoubleSide };
const COPIED_TO_DEPTH = ['map', 'alphaMap', 'alphaTest', 'displacementMap'];

/** A lens, and the sample counts of the targets that it may draw into. */
export interface Pass {
  lens: Lens;
  samples: readonly number[];
}

/** One program as a part, or with null the particles, would draw with it. */
interface Use {
  part: Part | null;
  program: KeptProgram;
  state(samples: number): string;
}

const vertices = ({ part }: Use): number => part?.mesh.geometry.attributes.position?.count ?? TRIANGLE.count;

/** Sets a part's depth material up as three's shadow pass will. */
function depthMaterial({ mesh: { material, customDepthMaterial } }: Part): Material {
  const depth = customDepthMaterial!;
  depth.side = material.shadowSide ?? SHADOW_SIDES[material.side];
  for (const name of COPIED_TO_DEPTH) Reflect.set(depth, name, Reflect.get(material, name));
  return depth;
}

/** A pixel drawn on the canvas would blank the rest. three gives a headset's target the canvas's programs. */
function likeCanvas({ outputColorSpace }: WebGLRenderer): WebGLRenderTarget {
  const target = new WebGLRenderTarget(1, 1, { colorSpace: outputColorSpace as ColorSpace, depthBuffer: false });
  return Object.assign(target, { isXRRenderTarget: true });
}

/** Has shader programs compiled, and drawn with once, before they are needed, and keeps them for later scenes. */
export class Programs {
  private readonly display: Display;
  private readonly shelf: ProgramShelf;
  private warmPasses = new WeakSet<Material>();

  constructor(display: Display) {
    this.display = display;
    this.shelf = new ProgramShelf(display.renderer);
  }

  /**
   * Frames go on while the driver compiles. Null if there is nothing to wait for. It gives up, without failing, when
   * `signal` aborts, the stage is disposed of or the context is lost.
   */
  warmUp(stage: Stage, passes: readonly Pass[], signal?: AbortSignal): Promise<void> | null {
    const cold = passes
      .map((pass) => ({ ...pass, uses: this.compile(stage, pass.lens) }))
      .filter(({ uses, samples }) => samples.some((count) => this.undrawn(uses, count).length > 0));
    if (cold.length === 0) return null;
    const context = this.display.renderer.getContext();
    const isOver = (): boolean => Boolean(signal?.aborted) || stage.isDisposed || context.isContextLost();
    const isLinked = (): boolean => cold.every(({ uses }) => uses.every(({ program }) => program.isLinked()));
    return this.linked(isLinked, isOver).then(() => {
      if (isOver()) return;
      for (const { lens, uses, samples } of cold) for (const count of samples) this.draw(stage, lens, uses, count);
    });
  }

  /** The same for the passes that finish a frame, and for `others` that draw onto the canvas and are never disposed of. */
  warmUpFinish(others: readonly ShaderMaterial[] = []): Promise<void> | null {
    const { renderer, postProcessing, isFloat } = this.display;
    const { bloom, last } = postProcessing.passes;
    const cold = [...(isFloat ? bloom : []), ...last, ...others].filter((each) => !this.warmPasses.has(each));
    if (cold.length === 0) return null;
    const withEach = (use: (renderer: WebGLRenderer, material: ShaderMaterial) => void): void => {
      for (const material of cold) {
        const target = bloom.includes(material)
          ? new WebGLRenderTarget(1, 1, { type: HalfFloatType })
          : likeCanvas(renderer);
        renderer.setRenderTarget(target);
        use(renderer, material);
        renderer.setRenderTarget(null);
        target.dispose();
      }
    };
    withEach(compilePass);
    const programs = cold.map((material) => programOf(renderer, material));
    const isOver = (): boolean => renderer.getContext().isContextLost();
    return this.linked(() => programs.every((program) => program.isReady()), isOver).then(() => {
      if (isOver()) return;
      const { calls, triangles } = renderer.info.render;
      renderThen(renderer, () => withEach(drawPass));
      Object.assign(renderer.info.render, { calls, triangles });
      for (const material of cold) this.warmPasses.add(material);
    });
  }

  /** Call when a lost context has come back. */
  restore(): void {
    this.shelf.forget();
    this.warmPasses = new WeakSet();
  }

  /** Only starts the driver off. */
  private compile(stage: Stage, lens: Lens): Use[] {
    const { renderer, picture } = this.display;
    const { scene, rig, parts, particles } = stage;
    const compileOn = (mesh: Mesh, material: Material): void => {
      const own = mesh.material;
      mesh.material = material;
      renderer.compile(mesh, rig.camera, scene);
      mesh.material = own;
    };
    const use = (part: Part | null, material: Material, isShadow = false): Use => {
      const { transparent, blending, depthTest, depthWrite, side } = material;
      return {
        part,
        program: this.shelf.keep(material, (twin) => compileOn((part ?? particles).mesh, twin)),
        state: (samples) =>
          [isShadow || `${samples} ${picture.texture.type}`, transparent, blending, depthTest, depthWrite, side].join(),
      };
    };
    stage.prepare(lens);
    // A program for the canvas would be another.
    renderer.setRenderTarget(picture);
    renderer.compile(scene, rig.camera);
    const uses = [use(null, particles.mesh.material), ...parts.map((part) => use(part, part.mesh.material))];
    for (const part of lens.shadows ? parts.filter(({ mesh }) => mesh.castShadow) : []) {
      const depth = depthMaterial(part);
      compileOn(part.mesh, depth);
      uses.push(use(part, depth, true));
    }
    return uses;
  }

  private undrawn(uses: readonly Use[], samples: number): Use[] {
    return uses.filter((use) => vertices(use) >= TRIANGLE.count && !use.program.drawnIn.has(use.state(samples)));
  }

  private async linked(isLinked: () => boolean, isOver: () => boolean): Promise<void> {
    const { renderer } = this.display;
    const gl = renderer.getContext() as WebGL2RenderingContext;
    // A browser that cannot be asked about a program can still be asked whether it has worked through its commands.
    const fence = renderer.extensions.has('KHR_parallel_shader_compile')
      ? null
      : gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    const isBusy = (): boolean => (fence ? gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED : !isLinked());
    while (!isOver() && isBusy()) await new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
    gl.deleteSync(fence);
  }

  /** Draws one triangle for each new program and state, with the smallest part that has them, off the picture. */
  private draw(stage: Stage, lens: Lens, uses: readonly Use[], samples: number): void {
    const chosen = new Set<Part | null>();
    for (const { part, program, state } of this.undrawn(uses, samples).sort((a, b) => vertices(a) - vertices(b))) {
      if (!program.drawnIn.has(state(samples))) chosen.add(part);
      program.drawnIn.add(state(samples));
    }
    if (chosen.size === 0) return;

    const undo: (() => void)[] = [];
    const lend = <Owner extends object>(owner: Owner, values: Partial<Owner>): void => {
      const before = Object.fromEntries(Object.keys(values).map((name) => [name, Reflect.get(owner, name)]));
      undo.push(() => Object.assign(owner, before));
      Object.assign(owner, values);
    };
    for (const part of chosen) if (part) lens.ready?.(part);
    stage.prepare(lens);
    // three skips a draw of no instances.
    for (const part of stage.parts) {
      lend(part.mesh, { visible: chosen.has(part), count: 1 });
      lend(part.mesh.geometry, { drawRange: TRIANGLE });
    }
    lend(stage.particles.mesh.geometry, { instanceCount: Number(chosen.has(null)), drawRange: TRIANGLE });
    const { shadow } = stage.lighting.key;
    lend(shadow, { map: null, mapSize: shadow.mapSize.clone().setScalar(1) });

    const { renderer, picture } = this.display;
    const target = picture.clone();
    target.samples = samples;
    target.setSize(1, 1);
    // The figures are those of the last frame.
    lend(renderer.info.render, { calls: 0, triangles: 0 });
    renderer.shadowMap.needsUpdate = lens.shadows;
    renderer.setRenderTarget(target);
    renderer.render(stage.scene, stage.rig.camera);
    renderer.setRenderTarget(picture);
    target.dispose();
    shadow.dispose();
    for (const putBack of undo) putBack();
  }
}
