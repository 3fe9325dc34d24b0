import { Vector4, type ShaderMaterial, type Texture } from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import type { Display, Rect } from '../../stage/display';
import { pass } from '../../stage/post-processing';

/** The depth material writes 1 less the depth; the play area lies in the first three fifths of the light's range. */
export const SHOW_SHADOW_MAP = 'shown = light.r > 0.999 ? vec3(0.0) : vec3(smoothstep(0.5, 0.88, light.r));';
export const SHOW_LIGHT = 'shown = pow(light / (1.0 + light), vec3(1.0 / 2.2));';

/** Shows a texture's values on the finished canvas as they are, with no tone mapping. */
export class Overpaint {
  private readonly materials = new Map<string, ShaderMaterial>();
  private readonly source = { value: null as Texture | null };
  private readonly quad = new FullScreenQuad();

  /** `glsl` sets `vec3 shown` from `vec3 light`. The texture fills `rect`, of which `clip` is painted. */
  show({ renderer, area }: Display, texture: Texture, glsl: string, rect: Rect, clip = rect): void {
    const scale = renderer.domElement.width / area.width;
    const pixels = ({ x, y, width, height }: Rect): Vector4 =>
      new Vector4(x, area.height - y - height, width, height).multiplyScalar(scale).round();
    const whole = renderer.getViewport(new Vector4());
    this.source.value = texture;
    this.quad.material = this.material(glsl);
    renderer.setRenderTarget(null);
    renderer.setViewport(pixels(rect));
    renderer.setScissor(pixels(clip));
    renderer.setScissorTest(true);
    this.quad.render(renderer);
    renderer.setScissorTest(false);
    renderer.setViewport(whole);
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
  }

  private material(glsl: string): ShaderMaterial {
    const shader = /* glsl */ `
      uniform sampler2D source;
      varying vec2 vUv;
      void main() {
        vec3 light = texture2D(source, vUv).rgb, shown;
        ${glsl}
        gl_FragColor = vec4(shown, 1.0);
      }`;
    const material = this.materials.get(glsl) ?? pass('values', shader, { source: this.source });
    this.materials.set(glsl, material);
    return material;
  }
}
