import { UniformsLib, UniformsUtils, type IUniform, type Vector3 } from 'three';
import { BLOOM_THRESHOLD, NO_DERIVATIVES, surfaceShader, type Lens } from '../../../stage/lens';
import { SOLID, unlitMaterial } from '../../../stage/solid-lens';
import { VIEW_FRAGMENT, VIEW_VERTEX } from './normal-shader';

/** Where the one lighting formula is worked out: once a triangle, once a vertex or once a pixel. */
export type ShadingModel = 'flat' | 'gouraud' | 'phong';

/** `direct` is the key light's share, kept apart because it alone is shadowed. */
const PHONG_REFLECTION = /* glsl */ `
  #include <lights_pars_begin>
  uniform vec3 terms;
  uniform float surfaceRoughness;
  uniform float surfaceMetalness;
  // These models have no studio to reflect, so the ambient light makes up for it.
  const float AMBIENT_GAIN = 2.8;
  struct Reflected { vec3 diffuse; vec3 specular; };

  void addLight(inout Reflected sum, IncidentLight light, vec3 facing, vec3 toEye) {
    float roughness = clamp(surfaceRoughness * (1.0 - vFinish.y), 0.01, 1.0);
    float shininess = min(4.0 / (roughness * roughness), 32.0);
    float lambert = max(dot(facing, light.direction), 0.0);
    float highlight = pow(max(dot(reflect(-light.direction, facing), toEye), 1e-4), shininess);
    vec3 arriving = light.color * RECIPROCAL_PI;
    sum.diffuse += terms.y * arriving * lambert;
    sum.specular += terms.z * arriving * highlight * 1.4 * pow3(1.0 - roughness) * smoothstep(0.0, 0.1, lambert);
  }

  void reflectLights(vec3 place, vec3 facing, out Reflected direct, out Reflected rest) {
    vec3 toEye = isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(-place);
    vec3 ambient = getHemisphereLightIrradiance(hemisphereLights[0], facing) * RECIPROCAL_PI * AMBIENT_GAIN;
    direct = Reflected(vec3(0.0), vec3(0.0));
    rest = Reflected(terms.x * ambient, vec3(0.0));
    IncidentLight light;
    getDirectionalLightInfo(directionalLights[0], light);
    addLight(direct, light, facing, toEye);
    getDirectionalLightInfo(directionalLights[1], light);
    addLight(rest, light, facing, toEye);
    getPointLightInfo(pointLights[0], place, light);
    addLight(rest, light, facing, toEye);
  }
`;

const VARYINGS = /* glsl */ `
  #if defined(GOURAUD)
    varying vec3 vDirectDiffuse, vDirectSpecular, vRestDiffuse, vRestSpecular;
  #elif defined(FLAT)
    // The place of the triangle's last corner, and 1, both times that corner's weight.
    varying vec4 vCorner;
  #endif
`;

const VERTEX = /* glsl */ `
  #include <common>
  #include <shadowmap_pars_vertex>
  ${VIEW_VERTEX}
  ${VARYINGS}
  #ifdef GOURAUD
    ${NO_DERIVATIVES}
    ${PHONG_REFLECTION}
  #endif
  void main() {
    carryView(mat3(modelViewMatrix));
    vec3 transformedNormal = vSeenNormal;
    vec4 worldPosition = vec4(vWorld, 1.0);
    #include <shadowmap_vertex>
    #if defined(GOURAUD)
      Reflected direct, rest;
      reflectLights(vSeen, vSeenNormal, direct, rest);
      vDirectDiffuse = direct.diffuse;
      vDirectSpecular = direct.specular;
      vRestDiffuse = rest.diffuse;
      vRestSpecular = rest.specular;
    #elif defined(FLAT)
      vCorner = vec4(vSeen, 1.0) * float(gl_VertexID % 3 == 2);
    #endif
  }
`;

const FRAGMENT = /* glsl */ `
  #include <common>
  ${VIEW_FRAGMENT}
  ${VARYINGS}
  ${PHONG_REFLECTION}
  #include <shadowmap_pars_fragment>
  #include <shadowmask_pars_fragment>
  void main() {
    Reflected direct, rest;
    #if defined(GOURAUD)
      direct = Reflected(vDirectDiffuse, vDirectSpecular);
      rest = Reflected(vRestDiffuse, vRestSpecular);
    #elif defined(FLAT)
      // The weight vanishes along the far edge, but its slopes do not.
      vec4 across = dFdx(vCorner), down = dFdy(vCorner);
      vec4 corner = vCorner * vCorner.w + across * across.w + down * down.w;
      reflectLights(corner.xyz / corner.w, normalize(cross(dFdx(vSeen), dFdy(vSeen))), direct, rest);
    #else
      reflectLights(vSeen, seenNormal(), direct, rest);
    #endif
    vec4 paint = surfacePaint();
    float unshadowed = getShadowMask();
    float metal = mix(surfaceMetalness, 1.0, vFinish.z);
    vec3 lit = paint.rgb * (rest.diffuse + direct.diffuse * unshadowed);
    lit += mix(vec3(1.0), paint.rgb, metal * metal) * (rest.specular + direct.specular * unshadowed);
    lit /= max(1.0, max3(lit) / ${BLOOM_THRESHOLD.toFixed(2)});
    gl_FragColor = vec4(mix(max(lit, 0.0) + paint.rgb * vFinish.x, backdrop, faded()), paint.a);
  }
`;

/** Paint and glow alone. */
export const UNLIT: Lens = { material: unlitMaterial, particle: SOLID.particle, shadows: false };

/** `terms` weighs the ambient, diffuse and specular terms, so that switching one compiles nothing. */
export function shadingLens(model: ShadingModel, terms: IUniform<Vector3>): Lens {
  return {
    material: (part, scene) =>
      part.surface.unlit
        ? unlitMaterial(part, scene)
        : surfaceShader(part, scene, {
            vertexShader: VERTEX,
            fragmentShader: FRAGMENT,
            defines: { [model.toUpperCase()]: '' },
            uniforms: { ...UniformsUtils.clone(UniformsLib.lights), terms },
            lights: true,
          }),
    particle: SOLID.particle,
    shadows: true,
  };
}
