import { RepeatWrapping } from 'three';
import { surfaceShader, type Lens } from '../../../stage/lens';
import { unlitMaterial } from '../../../stage/solid-lens';
import type { Stage } from '../../../stage/stage';
import { VIEW_FRAGMENT, VIEW_VERTEX } from './normal-shader';

const SQUARES = 4;
const SQUARE_PIXELS = 128;
/** Each square is chequered in turn, finely enough to sparkle without mipmaps. */
const FINE_PIXELS = 8;

/** Numbered from u = v = 0, along u first. The hue follows u. */
function paintChecker(context: CanvasRenderingContext2D): void {
  Object.assign(context, {
    font: `bold ${SQUARE_PIXELS / 2}px sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
    lineWidth: FINE_PIXELS,
    lineJoin: 'round',
  });
  for (let row = 0; row < SQUARES; row++) {
    for (let column = 0; column < SQUARES; column++) {
      const isPale = (row + column) % 2 === 0;
      const hue = (column * 330) / SQUARES + row * 14;
      const x = column * SQUARE_PIXELS;
      const y = (SQUARES - 1 - row) * SQUARE_PIXELS;
      const shades = isPale ? [95, 42] : [60, 12];
      for (let down = 0; down < SQUARE_PIXELS; down += FINE_PIXELS) {
        for (let across = 0; across < SQUARE_PIXELS; across += FINE_PIXELS) {
          context.fillStyle = `hsl(${hue} 62% ${shades[((across + down) / FINE_PIXELS) % 2]}%)`;
          context.fillRect(x + across, y + down, FINE_PIXELS, FINE_PIXELS);
        }
      }
      context.fillStyle = isPale ? '#1c2030' : '#ffffff';
      const number = [String(row * SQUARES + column + 1), x + SQUARE_PIXELS / 2, y + SQUARE_PIXELS * 0.54] as const;
      context.strokeStyle = isPale ? '#ffffff' : '#1c2030';
      context.strokeText(...number);
      context.fillText(...number);
    }
  }
}

const VARYINGS = /* glsl */ `varying vec3 vModel;`;

const VERTEX = /* glsl */ `
  ${VIEW_VERTEX}
  ${VARYINGS}
  void main() {
    carryView(mat3(modelViewMatrix));
    vModel = position * vec3(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz), length(instanceMatrix[2].xyz));
  }
`;

const FRAGMENT = /* glsl */ `
  ${VIEW_FRAGMENT}
  ${VARYINGS}
  uniform sampler2D checker;
  uniform float checkerShare;
  uniform float ownShare;
  vec2 boxProjection() {
    vec3 facing = cross(dFdx(vModel), dFdy(vModel));
    // Unequal weights, or a face at 45° would waver between two sides.
    vec3 lean = abs(facing) * vec3(1.0, 1.04, 1.02), side = sign(facing);
    if (lean.y >= max(lean.x, lean.z)) return vec2(vModel.x, -side.y * vModel.z);
    return vec2(lean.x > lean.z ? -side.x * vModel.z : side.z * vModel.x, vModel.y);
  }
  // A mapping may show the picture from behind, as on a sky; it is then turned over, so that the numbers read.
  vec2 unmirroring(vec2 uv) {
    if (determinant(mat2(dFdx(uv), dFdy(uv))) >= 0.0) return vec2(1.0);
    #ifdef FLIP_SIDED
      return vec2(-1.0, 1.0);
    #else
      return vec2(1.0, -1.0);
    #endif
  }
  void main() {
    // A triangle whose corners share one UV has no mapping. It is given one, in grey to tell it apart.
    bool isMapped = length(fwidth(vSurfaceUv)) > 1e-6;
    vec2 uv = mix(boxProjection() * 0.5, vSurfaceUv, bvec2(isMapped));
    vec3 squares = texture2D(checker, uv * unmirroring(uv)).rgb;
    float grey = dot(squares, vec3(0.3, 0.59, 0.11));
    // Things keep much of their own colour, or the sides could not be told apart.
    vec4 paint = surfacePaint();
    vec3 own = paint.rgb * (0.25 + 1.2 * grey) * (1.0 + vFinish.x);
    vec3 color = (isMapped ? squares : vec3(grey)) * checkerShare + own * ownShare;
    float shade = 0.3 + 0.7 * max(dot(seenNormal(), normalize(vec3(-0.3, 0.5, 0.8))), 0.0);
    gl_FragColor = vec4(mix(color * shade, backdrop, faded()), paint.a);
  }
`;

export function checkerLens(stage: Stage): Lens {
  const checker = stage.paintTexture(SQUARES * SQUARE_PIXELS, SQUARES * SQUARE_PIXELS, paintChecker);
  checker.name = 'UV checker';
  checker.wrapS = checker.wrapT = RepeatWrapping;
  return {
    material(part, scene) {
      const { blend, scenery, unlit, opacity = 1 } = part.surface;
      // Beams and markers only say where things are, and a checker would hide that.
      if (unlit && !scenery && blend) return unlitMaterial(part, scene);
      // What the wireframe dims is dim here too, so that the pieces stand out.
      const isQuiet = scenery || opacity < 1;
      return surfaceShader(part, scene, {
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        uniforms: {
          checker: { value: checker },
          checkerShare: { value: isQuiet ? 0.26 : 0.32 },
          ownShare: { value: isQuiet ? 0.25 : 0.95 },
        },
      });
    },
    particle: /* glsl */ `
      float square = mod(floor(vQuad.x * 2.0) + floor(vQuad.y * 2.0), 2.0);
      gl_FragColor = vec4(vColor * (0.25 + 0.75 * square), 1.0 - vAdditive) * coverage;
    `,
    shadows: false,
  };
}
