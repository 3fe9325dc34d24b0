import { Color, DoubleSide, NormalBlending, type BufferAttribute, type BufferGeometry } from 'three';
import { findHiddenEdges } from './hidden-edges';
import { SURFACE_FRAGMENT, SURFACE_VERTEX, surfaceShader, type Lens } from './lens';
import type { Part } from './part';
import type { Stage } from './stage';

const PART_MILLISECONDS = 30;

/** Parts are separate triangles, so a vertex's number says which corner it is. */
export const CORNER_VERTEX = /* glsl */ `
  attribute float hiddenEdges;
  varying vec3 vCorner;
  varying vec3 vHidden;
  void carryCorner() {
    vCorner = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
    vHidden = vec3((ivec3(hiddenEdges) >> ivec3(0, 1, 2)) & 1);
  }
`;

export const WIRE_VERTEX = /* glsl */ `
  ${SURFACE_VERTEX}
  ${CORNER_VERTEX}
  void main() {
    carrySurface();
    carryCorner();
    gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
  }
`;

/** Follows `SURFACE_FRAGMENT`. */
export const WIRE_FUNCTIONS = /* glsl */ `
  uniform float wireStrength;
  varying vec3 vCorner;
  varying vec3 vHidden;
  float wireCoverage() {
    vec3 across = dFdx(vCorner), down = dFdy(vCorner);
    vec3 perPixel = max(sqrt(across * across + down * down), 1e-6) * pixelRatio;
    vec3 pixels = vCorner / perPixel + vHidden * 1e3;
    float line = 1.0 - smoothstep(0.25, 1.05, min(pixels.x, min(pixels.y, pixels.z)));
    // Slivers would pile up into a solid patch.
    float narrowest = 1.0 / max(perPixel.x, max(perPixel.y, perPixel.z));
    return line * mix(0.55, 1.0, smoothstep(1.0, 5.0, narrowest)) * wireStrength * (1.0 - faded());
  }
  // Dark paint is lifted, to show on the dark ground.
  vec3 wireColor() {
    vec3 paint = surfacePaint().rgb + 0.004;
    float peak = max(paint.r, max(paint.g, paint.b));
    return paint * max(peak, 0.3 + 0.7 * sqrt(peak)) / peak * (1.0 + 0.5 * vFinish.x);
  }
`;

const WIRE_FRAGMENT = /* glsl */ `
  ${SURFACE_FRAGMENT}
  ${WIRE_FUNCTIONS}
  void main() {
    float coverage = wireCoverage() * (gl_FrontFacing ? 1.0 : 0.14) * sqrt(clamp(vPaint.a, 0.0, 1.0));
    vec3 color = wireColor();
    if (coverage < 0.004) discard;
    gl_FragColor = vec4(color, coverage);
  }
`;

export const WIRE_BACKDROP = new Color(0x161b26);

const WIRE_PARTICLE = /* glsl */ `
  float outline = shape == CHIP ? max(abs(vQuad.x), abs(vQuad.y)) : radius;
  float pixels = abs(outline - 0.8) / max(fwidth(outline), 1e-4);
  gl_FragColor = vec4(min(vColor, 1.5), 1.0) * vFade * (1.0 - smoothstep(0.3, 1.1, pixels)) * (shape == PUFF ? 0.3 : 1.0);
`;

function wireStrength({ surface }: Part): number {
  return surface.scenery ? 0.2 : 1;
}

/** By a model's positions, which the parts of later scenes share. */
const found = new WeakMap<object, BufferAttribute>();

function hiddenEdgesOf(geometry: BufferGeometry): BufferAttribute {
  const position = geometry.getAttribute('position');
  if (!found.has(position)) found.set(position, findHiddenEdges(geometry));
  return found.get(position)!;
}

function markHiddenEdges({ mesh: { geometry } }: Part): void {
  if (!geometry.hasAttribute('hiddenEdges')) geometry.setAttribute('hiddenEdges', hiddenEdgesOf(geometry).clone());
}

/** One part at a time between frames, since all at once would hold up the first frame of wireframe. */
export async function findEdgesAhead(stage: Stage): Promise<void> {
  for (const { mesh } of stage.parts) {
    await new Promise((resume) => setTimeout(resume, PART_MILLISECONDS));
    if (stage.isDisposed) return;
    if (!mesh.geometry.hasAttribute('hiddenEdges')) hiddenEdgesOf(mesh.geometry);
  }
}

/** Smooth edges in each object's colour, seen through each other, on a dark ground. */
export const WIREFRAME: Lens = {
  material: (part, scene) =>
    surfaceShader(part, scene, {
      vertexShader: WIRE_VERTEX,
      fragmentShader: WIRE_FRAGMENT,
      uniforms: { wireStrength: { value: wireStrength(part) } },
      transparent: true,
      depthWrite: false,
      blending: NormalBlending,
      side: DoubleSide,
    }),
  ready: markHiddenEdges,
  particle: WIRE_PARTICLE,
  backdrop: WIRE_BACKDROP,
  shadows: false,
};
