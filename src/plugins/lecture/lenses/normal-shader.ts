import { SURFACE_FRAGMENT, SURFACE_VERTEX } from '../../../stage/lens';

/** Cofactors turn a normal as the inverse transpose does, and still exist when the world is squashed flat. */
export const TURN_NORMAL = /* glsl */ `
  vec3 turnNormal(mat3 by, vec3 direction) {
    vec3 turned = mat3(cross(by[1], by[2]), cross(by[2], by[0]), cross(by[0], by[1])) * direction;
    return dot(turned, turned) > 0.0 ? normalize(turned) : vec3(0.0, 1.0, 0.0);
  }
`;

const VARYINGS = /* glsl */ `
  varying vec3 vSeen;
  varying vec3 vSeenNormal;
`;

/** `carryView` does what `carrySurface()` does, places the vertex, and adds its position and normal in view space. */
export const VIEW_VERTEX = /* glsl */ `
  ${SURFACE_VERTEX}
  ${TURN_NORMAL}
  ${VARYINGS}
  void carryView(mat3 normalsToView) {
    carrySurface();
    vSeen = (viewMatrix * vec4(vWorld, 1.0)).xyz;
    vSeenNormal = turnNormal(normalsToView * mat3(instanceMatrix), normal);
    #ifdef FLIP_SIDED
      vSeenNormal = -vSeenNormal;
    #endif
    gl_Position = projectionMatrix * vec4(vSeen, 1.0);
  }
`;

export const VIEW_FRAGMENT = /* glsl */ `
  ${SURFACE_FRAGMENT}
  ${VARYINGS}
  vec3 seenNormal() {
    return vSeenNormal / max(length(vSeenNormal), 1e-6) * (gl_FrontFacing ? 1.0 : -1.0);
  }
`;
