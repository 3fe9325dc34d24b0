export const PARTICLE_SHAPES = ['spark', 'puff', 'chip', 'ring'] as const;
export type ParticleShape = (typeof PARTICLE_SHAPES)[number];

const VARYINGS = /* glsl */ `
  varying vec3 vColor;
  varying vec2 vQuad;
  varying float vFade;
  varying float vAdditive;
  varying float vViewDepth;
  varying float vShapeNumber;
  const int SPARK = 0, PUFF = 1, CHIP = 2, RING = 3;
`;

/** A particle's place is a formula of its age, so the script does nothing for it after its birth. */
export const PARTICLE_VERTEX = /* glsl */ `
  attribute vec4 originAndBirth;
  attribute vec4 velocityAndLife;
  attribute vec4 colorAndSize;
  attribute vec4 gravityDragFloorSeed;
  attribute vec2 shapeAndAdditive;
  uniform float time;
  ${VARYINGS}
  void main() {
    float age = max(time - originAndBirth.w, 0.0);
    float progress = age / velocityAndLife.w;
    float gravity = gravityDragFloorSeed.x, drag = gravityDragFloorSeed.y, seed = gravityDragFloorSeed.w;
    float slowed = exp(-drag * age);
    float travel = (1.0 - slowed) / drag;
    vec3 place = originAndBirth.xyz + velocityAndLife.xyz * travel;
    place.y = max(place.y - gravity * (age - travel) / drag, gravityDragFloorSeed.z);
    vec3 velocity = velocityAndLife.xyz * slowed - vec3(0.0, gravity * travel, 0.0);

    vShapeNumber = shapeAndAdditive.x;
    int shape = int(vShapeNumber);
    vAdditive = shapeAndAdditive.y;
    vColor = colorAndSize.rgb;
    vQuad = position.xy;
    vFade = 1.0 - smoothstep(0.15 + 0.45 * seed, 1.0, progress);

    vec2 size = vec2(0.5 * colorAndSize.w * step(progress, 1.0));
    float spread = 1.0 - pow(max(1.0 - progress, 0.0), 3.0);
    vec2 axis = vec2(1.0, 0.0);
    if (shape == SPARK) {
      vec2 streak = (modelViewMatrix * vec4(velocity, 0.0)).xy + 1e-5;
      axis = normalize(streak);
      size.x *= 1.0 + min(length(streak) * 0.03 / colorAndSize.w, 3.5);
    } else if (shape == CHIP) {
      float angle = seed * 40.0 + travel * (seed - 0.5) * 30.0;
      axis = vec2(cos(angle), sin(angle));
      float flip = abs(cos(angle * 0.7));
      size.y *= 0.2 + 0.4 * flip;
      vColor *= 0.55 + 0.45 * flip;
    } else if (shape == PUFF) {
      size *= 0.5 + spread;
    } else {
      place.xz += vec2(position.x, -position.y) * size * spread;
      size = vec2(0.0);
    }
    vec4 seen = modelViewMatrix * vec4(place, 1.0);
    seen.xy += axis * position.x * size.x + vec2(-axis.y, axis.x) * position.y * size.y;
    vViewDepth = -seen.z;
    gl_Position = projectionMatrix * seen;
  }
`;

/** `shading` is a lens's GLSL. It may read the varyings above, `shape`, and `coverage`, the shape's alpha at this pixel. */
export function particleFragment(shading: string): string {
  return /* glsl */ `
    ${VARYINGS}
    uniform vec2 depthRange; // Only the depth lens sets and reads it.
    void main() {
      int shape = int(vShapeNumber + 0.5);
      float radius = length(vQuad);
      float soft = 1.0 - smoothstep(0.0, 1.0, radius);
      float ring = smoothstep(0.6, 0.92, radius) * (1.0 - smoothstep(0.92, 1.0, radius));
      float coverage = vFade * (shape == SPARK ? soft : shape == PUFF ? 0.7 * soft : shape == CHIP ? 1.0 : ring);
      ${shading}
    }
  `;
}
