import {
  AdditiveBlending,
  HalfFloatType,
  Vector2,
  WebGLRenderTarget,
  type ShaderMaterial,
  type Texture,
  type WebGLRenderer,
} from 'three';
import { BLOOM_THRESHOLD } from './lens';
import { drawPass, pass } from './screen-pass';

export const BLOOM_LEVELS = 4;
/** Bloom is worked out at about this many rows whatever the window, so its reach and cost stay the same. */
const BLOOM_ROWS = 270;

const BLUR = /* glsl */ `
  uniform sampler2D source;
  uniform vec2 reach;
  uniform float threshold;
  varying vec2 vUv;
  vec3 tap(float x, float y) {
    vec3 light = clamp(texture2D(source, vUv + vec2(x, y) * reach).rgb, 0.0, 16.0);
    float peak = max(light.r, max(light.g, light.b));
    return light * max(peak - threshold, 0.0) / max(peak, 1e-4);
  }
  void main() {
    gl_FragColor = vec4((tap(0.0, 0.0) + tap(1.0, 0.5) + tap(-0.5, 1.0) + tap(-1.0, -0.5) + tap(0.5, -1.0)) / 5.0, 1.0);
  }
`;

const COMPOSITE = /* glsl */ `
  uniform sampler2D picture;
  uniform sampler2D bloom;
  uniform float bloomStrength;
  uniform bool smoothsEdges;
  uniform ivec2 lastPixel;
  uniform float scanLines;
  varying vec2 vUv;
  float shade(vec3 light) {
    return sqrt(min(dot(light, vec3(0.3, 0.59, 0.11)), 1.0));
  }
  vec3 pixel(int right, int up) {
    return texelFetch(picture, clamp(ivec2(gl_FragCoord.xy) + ivec2(right, up), ivec2(0), lastPixel), 0).rgb;
  }
  // Without multisampling, an edge is found from the four pixels round it and blurred along itself.
  vec3 smoothed(vec3 light) {
    // Most pixels are like the two that are shaded with them, and need read no others.
    if (fwidth(shade(light)) < 0.04) return light;
    vec3 left = pixel(-1, 0), right = pixel(1, 0), below = pixel(0, -1), above = pixel(0, 1);
    vec2 slope = vec2(shade(right) - shade(left), shade(above) - shade(below));
    slope *= slope;
    vec2 share = slope / (slope.x + slope.y + 0.004);
    return light + 0.3 * (share.y * (left + right - 2.0 * light) + share.x * (below + above - 2.0 * light));
  }
  vec3 onTube(vec2 offCentre) {
    vec2 bent = offCentre * (1.0 + 0.22 * dot(offCentre, offCentre));
    vec2 uv = bent + 0.5;
    vec2 fringe = vec2(0.0012, 0.0);
    vec3 light = vec3(texture2D(picture, uv + fringe).r, texture2D(picture, uv).g, texture2D(picture, uv - fringe).b);
    light += texture2D(bloom, uv).rgb * bloomStrength * 1.5 + vec3(0.004, 0.007, 0.008);
    float glass = 1.0 - smoothstep(0.036, 0.04, length(max(abs(bent) - 0.465, 0.0)));
    return light * glass * (1.1 + 0.6 * cos(uv.y * scanLines * 6.2832));
  }
  void main() {
    vec2 offCentre = vUv - 0.5;
    #if defined(TUBE)
      vec3 light = onTube(offCentre);
    #elif defined(EDGES_ONLY)
      vec3 light = smoothed(pixel(0, 0));
    #else
      vec3 light = pixel(0, 0);
      if (smoothsEdges) light = smoothed(light);
      if (bloomStrength > 0.0) light += texture2D(bloom, vUv).rgb * bloomStrength;
    #endif
    gl_FragColor = vec4(light * (1.0 - 0.6 * dot(offCentre, offCentre)), 1.0);
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
    // Dither, or dark gradients show bands.
    gl_FragColor.rgb += (fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5) / 255.0;
  }
`;

/** Turns the scene's linear light into the screen's picture: bloom, vignette and tone mapping, in eight draw calls. */
export class PostProcessing {
  private readonly levels = Array.from(
    { length: BLOOM_LEVELS },
    () => new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false }),
  );
  private readonly blur = {
    source: { value: null as Texture | null },
    reach: { value: new Vector2() },
    threshold: { value: 0 },
  };
  private readonly sources = {
    picture: { value: null as Texture | null },
    bloom: { value: this.levels[0]!.texture },
    bloomStrength: { value: 0 },
    smoothsEdges: { value: false },
    lastPixel: { value: new Vector2() },
    scanLines: { value: 0 },
  };
  private readonly shrink = pass('shrink', BLUR, this.blur);
  private readonly spread = Object.assign(pass('spread', BLUR, this.blur), { blending: AdditiveBlending });
  /** Software renderers work out both sides of a branch, so the dearest cases are kept apart. */
  private readonly composites = {
    usual: this.composite({}),
    edgesOnly: this.composite({ EDGES_ONLY: '' }),
    tube: this.composite({ TUBE: '' }),
  };
  /** Those that draw into the bloom's half floats, and onto the canvas. */
  readonly passes = { bloom: [this.shrink, this.spread], last: Object.values(this.composites) };

  resize(width: number, height: number, smoothsEdges: boolean): void {
    this.sources.smoothsEdges.value = smoothsEdges;
    this.sources.lastPixel.value.set(width - 1, height - 1);
    const scale = Math.min(BLOOM_ROWS / height, 0.5);
    this.levels.forEach((level, depth) => {
      level.setSize(Math.max(1, (width * scale) >> depth), Math.max(1, (height * scale) >> depth));
    });
  }

  /** Call it only at the end of a render. */
  draw(renderer: WebGLRenderer, picture: Texture, bloomLevels: number, scanLines: number): void {
    this.sources.picture.value = picture;
    this.sources.scanLines.value = scanLines;
    this.sources.bloomStrength.value = bloomLevels > 0 ? 0.3 : 0;
    const { usual, edgesOnly, tube } = this.composites;
    this.drawBloom(renderer, picture, bloomLevels);
    renderer.setRenderTarget(null);
    drawPass(renderer, scanLines > 0 ? tube : bloomLevels === 0 && this.sources.smoothsEdges.value ? edgesOnly : usual);
  }

  private composite(defines: Record<string, string>): ShaderMaterial {
    return Object.assign(pass('composite', COMPOSITE, this.sources), { defines });
  }

  /** Each level doubles the reach of the glow, for two draw calls. */
  private drawBloom(renderer: WebGLRenderer, picture: Texture, levels: number): void {
    const blurInto = (depth: number, source: Texture, how: ShaderMaterial, texels: number): void => {
      const target = this.levels[depth]!;
      this.blur.source.value = source;
      this.blur.reach.value.set(texels / target.width, texels / target.height);
      renderer.setRenderTarget(target);
      drawPass(renderer, how);
    };
    for (let depth = 0; depth < levels; depth++) {
      this.blur.threshold.value = depth === 0 ? BLOOM_THRESHOLD : 0;
      blurInto(depth, this.levels[depth - 1]?.texture ?? picture, this.shrink, 0.6);
    }
    for (let depth = levels - 2; depth >= 0; depth--)
      blurInto(depth, this.levels[depth + 1]!.texture, this.spread, 1.8);
  }
}
