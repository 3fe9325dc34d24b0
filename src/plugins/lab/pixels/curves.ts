import { WebGLRenderTarget, type WebGLRenderer } from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { pass } from '../../../stage/screen-pass';
import type { Curve } from './view';

/** What a grey of this much light is shown as, from 0 to 255, in each encoding. */
export interface Sample {
  light: number;
  linear: number;
  srgb: number;
}

export type Curves = Record<Curve, Sample[]>;

const FUNCTIONS: Record<Curve, string> = {
  neutral: 'NeutralToneMapping',
  none: 'LinearToneMapping',
  reinhard: 'ReinhardToneMapping',
  aces: 'ACESFilmicToneMapping',
  agx: 'AgXToneMapping',
};
const STOPS = { lowest: -12, highest: 6 };
const SAMPLES_A_STOP = 8;
const SAMPLES = (STOPS.highest - STOPS.lowest) * SAMPLES_A_STOP;

const ONE_CURVE_A_ROW = /* glsl */ `
  #include <tonemapping_pars_fragment>
  void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec3 grey = vec3(exp2(float(at.x) / ${SAMPLES_A_STOP}.0 + ${STOPS.lowest}.0));
    ${Object.values(FUNCTIONS)
      .map((name, row) => `if (at.y == ${row}) grey = ${name}(grey);`)
      .join('\n')}
    gl_FragColor = vec4(grey.g, sRGBTransferOETF(vec4(grey, 1.0)).g, 0.0, 1.0);
  }
`;

/** Runs greys through the very GLSL that finishes the picture, so that the plot cannot differ from it. */
export function measureCurves(renderer: WebGLRenderer): Curves {
  const names = Object.keys(FUNCTIONS);
  const target = new WebGLRenderTarget(SAMPLES, names.length, { depthBuffer: false });
  const material = pass('curves', ONE_CURVE_A_ROW, {});
  const bytes = new Uint8Array(SAMPLES * names.length * 4);
  // The display sets its own again for each frame.
  renderer.toneMappingExposure = 1;
  renderer.setRenderTarget(target);
  new FullScreenQuad(material).render(renderer);
  renderer.readRenderTargetPixels(target, 0, 0, SAMPLES, names.length, bytes);
  renderer.setRenderTarget(null);
  target.dispose();
  material.dispose();

  const samples = (row: number): Sample[] =>
    Array.from({ length: SAMPLES }, (_, column) => {
      const at = (row * SAMPLES + column) * 4;
      return { light: 2 ** (column / SAMPLES_A_STOP + STOPS.lowest), linear: bytes[at]!, srgb: bytes[at + 1]! };
    });
  return Object.fromEntries(names.map((name, row) => [name, samples(row)])) as Curves;
}
