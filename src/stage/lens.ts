import {
  AdditiveBlending,
  BackSide,
  DoubleSide,
  FrontSide,
  NormalBlending,
  ShaderMaterial,
  type Camera,
  type Color,
  type IUniform,
  type Material,
  type MaterialParameters,
  type ShaderMaterialParameters,
  type Vector3,
  type WebGLRenderer,
} from 'three';
import type { Part } from './part';
import { isBlended, type Surface } from './surface';

/** Shared by every material of a stage. */
export type SceneUniforms = {
  backdrop: IUniform<Color>;
  sceneCentre: IUniform<Vector3>;
  /** The strength of the environment. */
  reflections: IUniform<number>;
  /** Device pixels for each CSS pixel, so that lines keep their width on any display. */
  pixelRatio: IUniform<number>;
};

/** One way of drawing every part of every game. */
export interface Lens {
  material(part: Part, scene: SceneUniforms): Material;
  /** GLSL that sets `gl_FragColor`, premultiplied, for a particle; the inputs are listed in `particle-shader.ts`. */
  particle: string;
  /** Replaces the game's backdrop. */
  backdrop?: Color;
  /** GLSL that sets `vec3 shown` from `vec3 light`, in place of bloom, vignette, tone mapping and sRGB conversion. */
  raw?: string;
  shadows: boolean;
  /** Paints the display's current target itself, in linear light, in place of rasterising the stage. */
  paint?(renderer: WebGLRenderer, camera: Camera): void;
  /** Reworks the finished canvas, between two shares of its width. */
  filter?(renderer: WebGLRenderer, from: number, to: number): void;
  /** Makes what the lens needs of a part only once it is shown, as opposed to compiled. */
  ready?(part: Part): void;
}

/** Lit surfaces stop at this brightness and bloom starts at it, so only what glows can bloom. */
export const BLOOM_THRESHOLD = 1.3;

const VARYINGS = /* glsl */ `
  varying vec4 vPaint;
  varying vec3 vFinish;
  varying vec3 vWorld;
  varying vec2 vSurfaceUv;
`;

/** `carrySurface()` hands the paint, the finish (glow, polish, metal) and the world position to the fragments. */
export const SURFACE_VERTEX = /* glsl */ `
  attribute vec3 color;
  attribute vec4 finish;
  attribute vec4 copyTint;
  attribute float copyGlow;
  uniform vec3 surfaceColor;
  uniform float surfaceGlow;
  uniform float surfaceOpacity;
  ${VARYINGS}
  void carrySurface() {
    vPaint = vec4(surfaceColor * color * mix(vec3(1.0), copyTint.rgb, finish.w), surfaceOpacity * copyTint.a);
    vFinish = vec3(3.0 * (surfaceGlow + finish.x + copyGlow * finish.w), finish.yz);
    vWorld = (modelMatrix * instanceMatrix * vec4(position, 1.0)).xyz;
    vSurfaceUv = uv;
  }
`;

export const SURFACE_FRAGMENT = /* glsl */ `
  uniform sampler2D surfaceMap;
  uniform bool isMapEncoded;
  uniform float surfaceFade;
  uniform vec3 backdrop;
  uniform vec3 sceneCentre;
  uniform float pixelRatio;
  ${VARYINGS}
  // From sRGB, to about a step in 255. Software renderers decode each texel before filtering, at thrice the cost.
  vec4 decoded(vec4 texel) {
    vec3 c = texel.rgb;
    return isMapEncoded ? vec4(c * (0.05 + c * (0.456 + c * (0.694 - 0.2 * c))), texel.a) : texel;
  }
  vec4 mappedPaint() {
    #if defined(SURFACE_MAP) && defined(QUICK_MAP)
      // Naming the mip level spares anisotropic filtering. It is the one whose texels are a pixel in area.
      vec2 texel = vSurfaceUv * vec2(textureSize(surfaceMap, 0));
      float area = abs(determinant(mat2(dFdx(texel), dFdy(texel))));
      return vPaint * decoded(textureLod(surfaceMap, vSurfaceUv, 0.5 * log2(max(area, 1.0))));
    #elif defined(SURFACE_MAP)
      return vPaint * decoded(texture2D(surfaceMap, vSurfaceUv));
    #else
      return vPaint;
    #endif
  }
  vec4 surfacePaint() {
    vec4 paint = mappedPaint();
    #ifdef SURFACE_CUTOFF
      if (paint.a < SURFACE_CUTOFF) discard;
      paint.a = 1.0;
    #endif
    return paint;
  }
  float faded() {
    return surfaceFade > 0.0 ? smoothstep(0.3, 1.0, distance(vWorld.xz, sceneCentre.xz) / surfaceFade) : 0.0;
  }
  vec3 withFade(vec3 light) {
    #ifdef SURFACE_FADE
      return mix(light, backdrop, faded());
    #else
      return light;
    #endif
  }
`;

/** For a vertex shader that includes three's light functions: one of them, unused there, takes derivatives. */
export const NO_DERIVATIVES = /* glsl */ `
  #define dFdx(value) (0.0 * (value))
  #define dFdy(value) (0.0 * (value))
`;

export const PLAIN_VERTEX = /* glsl */ `
  ${SURFACE_VERTEX}
  void main() {
    carrySurface();
    gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
  }
`;

const SIDES = { front: FrontSide, back: BackSide, both: DoubleSide };

export function drawState(surface: Surface): MaterialParameters {
  return {
    transparent: isBlended(surface),
    depthWrite: !isBlended(surface),
    blending: surface.blend === 'add' ? AdditiveBlending : NormalBlending,
    side: SIDES[surface.side ?? 'front'],
    forceSinglePass: true,
  };
}

export function mapDefines({ map, cutoff, fade }: Surface): Record<string, string> {
  return {
    ...(map && { SURFACE_MAP: '' }),
    ...(fade ? { SURFACE_FADE: '' } : {}),
    ...(cutoff ? { SURFACE_CUTOFF: cutoff.toFixed(3) } : {}),
  };
}

/** A lens's own shaders, with the part's and the scene's uniforms and the surface's way of blending. */
export function surfaceShader(part: Part, scene: SceneUniforms, shader: ShaderMaterialParameters): ShaderMaterial {
  return new ShaderMaterial({
    ...drawState(part.surface),
    ...shader,
    defines: { ...mapDefines(part.surface), ...shader.defines },
    uniforms: { ...part.uniforms, ...scene, ...shader.uniforms },
  });
}
