import {
  ClampToEdgeWrapping,
  HalfFloatType,
  LinearFilter,
  RepeatWrapping,
  WebGLArrayRenderTarget,
  type Texture,
  type WebGLRenderer,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import type { Part } from '../../../stage/part';
import { pass } from '../../../stage/post-processing';
import { castsShadow, isBlended } from '../../../stage/surface';

const SIDES = { front: 1, back: -1, both: 0 };
/** For all the maps together: 128 MB. */
const MOST_TEXELS = 2 ** 24;
const COPY = 'uniform sampler2D map; varying vec2 vUv; void main() { gl_FragColor = texture2D(map, vUv); }';

export function mapsOf(parts: readonly Part[]): Texture[] {
  return [...new Set(parts.flatMap(({ surface, uniforms }) => (surface.map && uniforms.surfaceMap.value) ?? []))];
}

/** A part's row of the table of surfaces: four texels. */
export function surfaceRow({ surface, uniforms }: Part, maps: readonly Texture[]): number[] {
  const map = uniforms.surfaceMap.value;
  const clamps = [map?.wrapS, map?.wrapT].map((wrap) => Number(wrap === ClampToEdgeWrapping));
  const { surfaceRoughness, surfaceMetalness, surfaceGlow, surfaceGlass } = uniforms;
  return [
    [...uniforms.surfaceColor.value, uniforms.surfaceOpacity.value],
    [surfaceRoughness.value, surfaceMetalness.value, surfaceGlow.value, surfaceGlass.value],
    [SIDES[surface.side ?? 'front'], ...[castsShadow(surface), surface.unlit ?? false, isBlended(surface)].map(Number)],
    [map ? maps.indexOf(map) : -1, ...clamps, uniforms.surfaceFade.value],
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
