import { AdditiveBlending, Color, NormalBlending, type IUniform, type Material, type Vector2 } from 'three';
import { PLAIN_VERTEX, surfaceShader, type Lens, type SceneUniforms } from '../../../stage/lens';
import type { Part } from '../../../stage/part';
import { isBlended } from '../../../stage/surface';
import { VIEW_FRAGMENT, VIEW_VERTEX } from './normal-shader';
import { SPECIMEN } from './tessellation';

const AS_IT_IS = 'shown = light;';

/** A blend of two measures is no measure, so what is see-through is cut out. Only scenery stays a veil. */
function coverage({ surface }: Part): string {
  if (!isBlended(surface)) return '1.0';
  const amount = surface.blend === 'add' ? 'paint.a * max(paint.r, max(paint.g, paint.b))' : 'paint.a';
  return surface.scenery ? `min(${amount}, 1.0)` : `step(0.2, ${amount})`;
}

// Normals ignore the world's squash, as a normal map would: a flat game would otherwise be one plain colour.
// The specimen undoes the squash itself.
const measuringVertex = ({ surface }: Part): string => /* glsl */ `
  ${VIEW_VERTEX}
  void main() {
    carryView(mat3(${surface === SPECIMEN ? 'modelViewMatrix' : 'viewMatrix'}));
  }
`;

function measuring(
  part: Part,
  scene: SceneUniforms,
  measure: string,
  uniforms: Record<string, IUniform> = {},
): Material {
  return surfaceShader(part, scene, {
    vertexShader: measuringVertex(part),
    fragmentShader: /* glsl */ `
      ${VIEW_FRAGMENT}
      uniform vec2 depthRange;
      void main() {
        vec4 paint = surfacePaint();
        gl_FragColor = vec4(${measure}, ${coverage(part)});
      }
    `,
    uniforms,
    blending: NormalBlending,
  });
}

/** View-space normals: right is red, up is green, towards the camera is blue. */
export const NORMALS: Lens = {
  // A hair over a half, so that zero rounds to 128 from either side.
  material: (part, scene) => measuring(part, scene, '0.501 + 0.5 * seenNormal()'),
  particle: /* glsl */ `
    vec3 facing = shape == RING ? viewMatrix[1].xyz : vec3(0.0, 0.0, 1.0);
    gl_FragColor = vec4(0.501 + 0.5 * facing, 1.0) * step(0.25, coverage);
  `,
  backdrop: new Color(0.09, 0.1, 0.14),
  raw: AS_IT_IS,
  shadows: false,
};

const greyAt = (depth: string): string =>
  `vec3(clamp((${depth} - depthRange.x) / (depthRange.y - depthRange.x), 0.0, 1.0))`;

/** Linear, from black at the start of `depthRange` to white at its end. */
export function depthLens(depthRange: IUniform<Vector2>): Lens {
  return {
    material: (part, scene) => measuring(part, scene, greyAt('-vSeen.z'), { depthRange }),
    particle: `gl_FragColor = vec4(${greyAt('vViewDepth')}, 1.0) * step(0.25, coverage);`,
    backdrop: new Color(1, 1, 1),
    raw: AS_IT_IS,
    shadows: false,
  };
}

/** A power of two adds up exactly, and this one keeps any likely count too dim to bloom across a wipe. */
const ONE_FRAGMENT = '(1.0 / 64.0)';

// Counts are kept in red alone, so whatever has green in it is a helper, and keeps its colour.
const HEAT_RAMP = /* glsl */ `
  float layers = light.r / ${ONE_FRAGMENT};
  shown = mix(vec3(0.0), vec3(0.07, 0.06, 0.26), clamp(layers, 0.0, 1.0));
  shown = mix(shown, vec3(0.24, 0.1, 0.5), clamp(layers - 1.0, 0.0, 1.0));
  shown = mix(shown, vec3(0.52, 0.14, 0.55), clamp(layers - 2.0, 0.0, 1.0));
  shown = mix(shown, vec3(0.82, 0.24, 0.4), clamp(layers - 3.0, 0.0, 1.0));
  shown = mix(shown, vec3(0.98, 0.55, 0.12), clamp((layers - 4.0) / 2.0, 0.0, 1.0));
  shown = mix(shown, vec3(1.0, 0.9, 0.3), clamp((layers - 6.0) / 4.0, 0.0, 1.0));
  shown = mix(shown, vec3(1.0), clamp((layers - 10.0) / 10.0, 0.0, 1.0));
  shown = mix(shown, sqrt(max(light, 0.0)), smoothstep(0.0, 0.1, light.g));
`;

/** Every fragment that is rasterised counts, hidden or transparent. */
export const OVERDRAW: Lens = {
  material: (part, scene) =>
    surfaceShader(part, scene, {
      vertexShader: PLAIN_VERTEX,
      fragmentShader: `void main() { gl_FragColor = vec4(${ONE_FRAGMENT}, 0.0, 0.0, 1.0); }`,
      transparent: true,
      blending: AdditiveBlending,
      depthTest: false,
      depthWrite: false,
    }),
  particle: `gl_FragColor = vec4(${ONE_FRAGMENT}, 0.0, 0.0, 0.0);`,
  backdrop: new Color(0, 0, 0),
  raw: HEAT_RAMP,
  shadows: false,
};
