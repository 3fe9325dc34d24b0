import {
  ClampToEdgeWrapping,
  Color,
  HalfFloatType,
  LinearFilter,
  RepeatWrapping,
  WebGLArrayRenderTarget,
  type Texture,
  type WebGLRenderer,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import type { Part } from '../../../stage/part';
import { pass } from '../../../stage/screen-pass';
import { castsShadow, isBlended, linearMap } from '../../../stage/surface';

const SIDES = { front: 1, back: -1, both: 0 };
/** For all the maps together: 128 MB. */
const MOST_TEXELS = 2 ** 24;
const COPY = 'uniform sampler2D map; varying vec2 vUv; void main() { gl_FragColor = texture2D(map, vUv); }';

export const SURFACE_TEXELS = 7;

/** Of paint, roughness, metal, emitted light and normals. */
function partMaps({ surface: { details = {} }, uniforms }: Part): (Texture | null | undefined)[] {
  return [
    linearMap(uniforms).value,
    details.roughnessMap,
    details.metalnessMap,
    details.emissiveMap,
    details.normalMap,
  ];
}

export function mapsOf(parts: readonly Part[]): Texture[] {
  return [...new Set(parts.flatMap(partMaps).flatMap((map) => map ?? []))];
}

/** A part's row of the table of surfaces, a texel a line. */
export function surfaceRow(part: Part, maps: readonly Texture[]): number[] {
  const { surface, uniforms } = part;
  const { surfaceRoughness, surfaceMetalness, surfaceGlow, surfaceGlass } = uniforms;
  const { roughness = 1, metalness = 1, emissive = 0, emissiveIntensity = 1, normalScale } = surface.details ?? {};
  const [paintLayer, ...detailLayers] = partMaps(part).map((map) => (map ? maps.indexOf(map) : -1));
  const first = partMaps(part).find(Boolean);
  const clamps = [first?.wrapS, first?.wrapT].map((wrap) => Number(wrap === ClampToEdgeWrapping));
  return [
    [...uniforms.surfaceColor.value, uniforms.surfaceOpacity.value],
    [surfaceRoughness.value, surfaceMetalness.value, surfaceGlow.value, surfaceGlass.value],
    [SIDES[surface.side ?? 'front'], ...[castsShadow(surface), surface.unlit ?? false, isBlended(surface)].map(Number)],
    [paintLayer!, ...clamps, uniforms.surfaceFade.value],
    detailLayers,
    [...new Color(emissive).multiplyScalar(emissiveIntensity), surface.cutoff ?? 0],
    [roughness, metalness, normalScale?.x ?? 1, normalScale?.y ?? 1],
  ].flat();
}

/** A shader cannot choose among any number of textures, but it can among the layers of one. */
export function stackMaps(renderer: WebGLRenderer, maps: readonly Texture[]): WebGLArrayRenderTarget {
  const width = Math.max(1, ...maps.map((map) => map.width));
  const height = Math.max(1, ...maps.map((map) => map.height));
  const scale = Math.min(1, Math.sqrt(MOST_TEXELS / (width * height * maps.length)));
  const stack = new WebGLArrayRenderTarget(Math.ceil(width * scale), Math.ceil(height * scale), maps.length || 1, {
    type: HalfFloatType,
    depthBuffer: false,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
  });
  const map = { value: null as Texture | null };
  const quad = new FullScreenQuad(pass('copy map', COPY, { map }));
  renderer.initRenderTarget(stack);
  maps.forEach((each, layer) => {
    map.value = each;
    renderer.setRenderTarget(stack, layer);
    quad.render(renderer);
  });
  quad.material.dispose();
  return stack;
}
