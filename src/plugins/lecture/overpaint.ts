import { Vector4, type ShaderMaterial, type Texture } from 'three';
import type { Display, Rect } from '../../stage/display';
import { drawPass, pass, renderThen } from '../../stage/screen-pass';

/** The depth material writes 1 less the depth; the play area lies in the first three fifths of the light's range. */
export const SHOW_SHADOW_MAP = 'shown = light.r > 0.999 ? vec3(0.0) : vec3(smoothstep(0.5, 0.88, light.r));';
export const SHOW_LIGHT = 'shown = pow(light / (1.0 + light), vec3(1.0 / 2.2));';

const source = { value: null as Texture | null };

/** The few that there are stay for the page's life, and their programs with them. */
const passes = new Map<string, ShaderMaterial>();

export function overpaintPass(glsl: string): ShaderMaterial {
  const shader = /* glsl */ `
    uniform sampler2D source;
    varying vec2 vUv;
    void main() {
      vec3 light = texture2D(source, vUv).rgb, shown;
      ${glsl}
      gl_FragColor = vec4(shown, 1.0);
    }`;
  if (!passes.has(glsl)) passes.set(glsl, Object.assign(pass('values', shader, { source }), { toneMapped: false }));
  return passes.get(glsl)!;
}

/**
 * Shows a texture's values on the finished canvas as they are, with no tone mapping. `glsl` sets `vec3 shown` from
 * `vec3 light`. The texture fills `rect`, of which `clip` is painted.
 */
export function overpaint({ renderer, area }: Display, texture: Texture, glsl: string, rect: Rect, clip = rect): void {
  const scale = renderer.domElement.width / area.width;
  const pixels = ({ x, y, width, height }: Rect): Vector4 =>
    new Vector4(x, area.height - y - height, width, height).multiplyScalar(scale).round();
  const whole = renderer.getViewport(new Vector4());
  source.value = texture;
  renderer.setRenderTarget(null);
  renderer.setViewport(pixels(rect));
  renderer.setScissor(pixels(clip));
  renderer.setScissorTest(true);
  renderThen(renderer, () => drawPass(renderer, overpaintPass(glsl)));
  renderer.setScissorTest(false);
  renderer.setViewport(whole);
  source.value = null;
}
