import {
  ShaderMaterial,
  Texture,
  UniformsLib,
  UniformsUtils,
  type Material,
  type WebGLProgram,
  type WebGLRenderer,
} from 'three';

/** The five games need about 25, and about 100 through every lens. */
export const MOST_PROGRAMS = 160;

export interface KeptProgram {
  isLinked(): boolean;
  /** The states (target, blending, depth, culling) in which it has drawn. Drivers finish it anew for each. */
  readonly drawnIn: Set<string>;
}

type Program = WebGLProgram & { isReady(): boolean };

/** Of a material that has just been compiled. */
export const programOf = (renderer: WebGLRenderer, material: Material): Program =>
  (renderer.properties.get(material) as { currentProgram: Program }).currentProgram;

/** Has the same program as the material, and none of its uniforms or closures. */
function twinOf(material: Material): Material {
  const key = material.customProgramCacheKey();
  const twin = Object.assign(material.clone(), {
    defines: material.defines,
    customProgramCacheKey: String.bind(null, key),
  });
  if (twin instanceof ShaderMaterial) twin.uniforms = UniformsUtils.clone(UniformsLib.lights);
  return twin;
}

/**
 * Keeps the programs used last alive between scenes. three frees a program with the last material that uses it, so each
 * gets a bare material of its own, which holds nothing of any stage.
 */
export class ProgramShelf {
  private readonly renderer: WebGLRenderer;
  /** The one unused for longest comes first. */
  private readonly kept = new Map<Program, KeptProgram & { holder: Material }>();

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  /** Keeps the program of a material that has just been compiled. `compile` does the same for another material. */
  keep(material: Material, compile: (twin: Material) => void): KeptProgram {
    const { kept } = this;
    const program = programOf(this.renderer, material);
    const entry = kept.get(program) ?? {
      holder: this.hold(material, compile),
      isLinked: () => !kept.has(program) || program.isReady(),
      drawnIn: new Set<string>(),
    };
    kept.delete(program);
    kept.set(program, entry);
    if (kept.size > MOST_PROGRAMS) {
      const [oldest, { holder }] = kept.entries().next().value!;
      kept.delete(oldest);
      holder.dispose();
    }
    return entry;
  }

  /** The programs have gone with their context. */
  forget(): void {
    this.kept.clear();
  }

  private hold(material: Material, compile: (twin: Material) => void): Material {
    const twin = twinOf(material);
    compile(twin);
    for (const [name, value] of Object.entries(twin))
      if (value instanceof Texture) Object.assign(twin, { [name]: null });
    return twin;
  }
}
