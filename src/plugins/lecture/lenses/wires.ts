import { SURFACE_FRAGMENT, surfaceShader, type Lens } from '../../../stage/lens';
import { SOLID } from '../../../stage/solid-lens';
import { isBlended } from '../../../stage/surface';
import { CORNER_VERTEX, WIRE_BACKDROP, WIRE_FUNCTIONS, WIRE_VERTEX, WIREFRAME } from '../../../stage/wireframe-lens';

const HIDDEN_LINE_FRAGMENT = /* glsl */ `
  ${SURFACE_FRAGMENT}
  ${WIRE_FUNCTIONS}
  uniform vec3 ground;
  void main() {
    gl_FragColor = vec4(mix(ground, wireColor(), wireCoverage() * sqrt(clamp(vPaint.a, 0.0, 1.0))), 1.0);
  }
`;

/** Faces are filled with the backdrop's colour, so the depth test removes the edges behind them. */
export const HIDDEN_LINE: Lens = {
  ...WIREFRAME,
  material: (part, scene) =>
    isBlended(part.surface)
      ? WIREFRAME.material(part, scene)
      : surfaceShader(part, scene, {
          vertexShader: WIRE_VERTEX,
          fragmentShader: HIDDEN_LINE_FRAGMENT,
          uniforms: { wireStrength: { value: part.surface.scenery ? 0.3 : 1 }, ground: { value: WIRE_BACKDROP } },
        }),
};

// Dark ink on what is bright, and pale ink on what is dark.
const INK_OVER = /* glsl */ `
  float brightness = dot(gl_FragColor.rgb, vec3(0.3, 0.59, 0.11));
  vec3 ink = mix(0.16 + 2.0 * gl_FragColor.rgb, 0.04 * gl_FragColor.rgb, smoothstep(0.05, 0.08, brightness));
  gl_FragColor.rgb = mix(gl_FragColor.rgb, ink, wireCoverage());
`;

/** The solid lens with its edges inked in the same pass, so that they cannot fight with the faces for depth. */
export const OVERLAY: Lens = {
  ...SOLID,
  ready: WIREFRAME.ready,
  material(part, scene) {
    const material = SOLID.material(part, scene);
    if (part.surface.blend === 'add') return material;
    const makeSolid = material.onBeforeCompile.bind(material);
    material.onBeforeCompile = (shader, renderer) => {
      makeSolid(shader, renderer);
      shader.uniforms.wireStrength = { value: part.surface.scenery ? 0.45 : 1 };
      shader.vertexShader = shader.vertexShader.replace('void main() {', `${CORNER_VERTEX} $& carryCorner();`);
      shader.fragmentShader = shader.fragmentShader
        .replace('void main() {', `${WIRE_FUNCTIONS} $&`)
        .replace(/}\s*$/, `${INK_OVER} }`);
    };
    return material;
  },
};
