import { MeshStandardMaterial, type Material } from 'three';
import { ENVIRONMENT, ENVIRONMENT_LIGHT } from './environment';
import {
  BLOOM_THRESHOLD,
  drawState,
  mapDefines,
  PLAIN_VERTEX,
  SURFACE_FRAGMENT,
  SURFACE_VERTEX,
  surfaceShader,
  type Lens,
  type SceneUniforms,
} from './lens';
import { GLASS, litMaterial } from './lit-shader';
import type { Part } from './part';
import type { Quality } from './quality';

const UNLIT_FRAGMENT = /* glsl */ `
  ${SURFACE_FRAGMENT}
  void main() {
    vec4 paint = surfacePaint();
    gl_FragColor = vec4(withFade(paint.rgb * (1.0 + vFinish.x)), paint.a);
  }
`;

const FINISH_UNIFORMS = /* glsl */ `
  uniform float surfaceRoughness;
  uniform float surfaceMetalness;
  uniform float surfaceGlass;
  uniform float reflections;
`;

const LIGHT_OUT = /* glsl */ `
  vec3 lit = throughGlass(totalDiffuse, diffuseColor.rgb, normal, geometryViewDir) + totalSpecular;
  lit /= max(1.0, max3(lit) / ${BLOOM_THRESHOLD.toFixed(2)});
  outgoingLight = withFade(lit + totalEmissiveRadiance + diffuseColor.rgb * vFinish.x);
  #include <opaque_fragment>
`;

export function unlitMaterial(part: Part, scene: SceneUniforms, defines: Record<string, string> = {}): Material {
  return surfaceShader(part, scene, { vertexShader: PLAIN_VERTEX, fragmentShader: UNLIT_FRAGMENT, defines });
}

/** three's own, for a model that brings maps of normals, roughness or emitted light. */
function physicalMaterial(part: Part, scene: SceneUniforms): Material {
  const material = new MeshStandardMaterial({ metalness: 1, ...part.surface.details, ...drawState(part.surface) });
  material.defines = { ...material.defines, ...mapDefines(part.surface) };
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, part.uniforms, scene);
    shader.vertexShader = shader.vertexShader.replace(
      'void main() {',
      `${SURFACE_VERTEX} void main() { carrySurface();`,
    );
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${SURFACE_FRAGMENT} ${FINISH_UNIFORMS} ${ENVIRONMENT} ${GLASS} void main() {`)
      .replace('#include <color_fragment>', 'diffuseColor = surfacePaint();')
      .replace('#include <roughnessmap_fragment>', '$&\nroughnessFactor *= surfaceRoughness * (1.0 - vFinish.y);')
      .replace(
        '#include <metalnessmap_fragment>',
        '$&\nmetalnessFactor = mix(min(metalnessFactor * surfaceMetalness, 1.0), 1.0, vFinish.z);',
      )
      .replace('#include <lights_fragment_maps>', ENVIRONMENT_LIGHT)
      .replace('#include <opaque_fragment>', LIGHT_OUT);
  };
  return material;
}

/** The game as it is meant to be seen: physically based, with shadows and reflections. */
export const SOLID: Lens = {
  material(part, scene) {
    if (part.surface.unlit) return unlitMaterial(part, scene);
    return part.surface.details ? physicalMaterial(part, scene) : litMaterial(part, scene, 'fine');
  },
  particle: 'gl_FragColor = vec4(vColor, 1.0 - vAdditive) * coverage;',
  shadows: true,
};

/** The solid look for low quality: one tap of the shadow map, one highlight, and reflections by vertex. */
export const PLAIN: Lens = {
  ...SOLID,
  material: (part, scene) =>
    part.surface.unlit ? unlitMaterial(part, scene, { QUICK_MAP: '' }) : litMaterial(part, scene, 'plain'),
};

/** The lens that is really drawn at a quality level. */
export const lensAt = (lens: Lens, { isPlain }: Quality): Lens => (lens === SOLID && isPlain ? PLAIN : lens);
