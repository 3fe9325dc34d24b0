import { UniformsLib, UniformsUtils } from 'three';
import { ENVIRONMENT } from './environment';
import { BLOOM_THRESHOLD, NO_DERIVATIVES, SURFACE_FRAGMENT, SURFACE_VERTEX, surfaceShader, type Lens } from './lens';
import { GLASS, SOLID, unlitMaterial } from './solid-lens';

const VARYINGS = /* glsl */ `
  varying vec3 vSeen;
  varying vec3 vSeenNormal;
  varying vec3 vFill;
  varying vec3 vMirrored;
`;

/** The light that changes slowly over a surface is worked out here, once a vertex. */
const VERTEX = /* glsl */ `
  #include <common>
  #include <shadowmap_pars_vertex>
  ${NO_DERIVATIVES}
  #include <lights_pars_begin>
  uniform float reflections;
  uniform float surfaceRoughness;
  ${SURFACE_VERTEX}
  ${ENVIRONMENT}
  ${VARYINGS}
  void main() {
    carrySurface();
    vec4 worldPosition = vec4(vWorld, 1.0);
    vec4 mvPosition = viewMatrix * worldPosition;
    #include <beginnormal_vertex>
    #include <defaultnormal_vertex>
    #include <shadowmap_vertex>
    vSeen = mvPosition.xyz;
    vSeenNormal = transformedNormal / max(length(transformedNormal), 1e-9);
    vec3 rim = directionalLights[1].color * max(dot(vSeenNormal, directionalLights[1].direction), 0.0);
    vFill = (getHemisphereLightIrradiance(hemisphereLights[0], vSeenNormal) + rim) * RECIPROCAL_PI
      + reflections * studioAround(vSeenNormal * mat3(viewMatrix));
    float roughness = max(surfaceRoughness * (1.0 - vFinish.y), 0.25);
    vMirrored = reflections * studioTowards(reflect(normalize(vSeen), vSeenNormal) * mat3(viewMatrix), roughness);
    gl_Position = projectionMatrix * mvPosition;
  }
`;

const FRAGMENT = /* glsl */ `
  #include <common>
  #include <lights_pars_begin>
  #include <shadowmap_pars_fragment>
  uniform float surfaceRoughness;
  uniform float surfaceMetalness;
  uniform float surfaceGlass;
  ${SURFACE_FRAGMENT}
  ${VARYINGS}
  ${GLASS}
  float unshadowed() {
    vec3 place = vDirectionalShadowCoord[0].xyz;
    vec3 offCentre = abs(place - 0.5);
    place.z += directionalLightShadows[0].shadowBias;
    return max(textureLod(directionalShadowMap[0], place, 0.0), step(0.5, max3(offCentre)));
  }
  void main() {
    vec4 paint = surfacePaint();
    vec3 normal = normalize(gl_FrontFacing ? vSeenNormal : -vSeenNormal);
    vec3 toEye = normalize(-vSeen);
    vec3 toKey = directionalLights[0].direction;
    vec3 key = directionalLights[0].color * (RECIPROCAL_PI * saturate(dot(normal, toKey)) * unshadowed());
    vec3 toAccent = pointLights[0].position - vSeen;
    float nearness = inversesqrt(max(dot(toAccent, toAccent), 0.01));
    vec3 accent = pointLights[0].color * (RECIPROCAL_PI * max(dot(normal, toAccent), 0.0) * pow3(nearness));

    float metal = mix(surfaceMetalness, 1.0, vFinish.z);
    float spread = pow4(max(surfaceRoughness * (1.0 - vFinish.y), 0.2));
    float glint = 0.25 * spread / pow2(pow2(saturate(dot(normal, normalize(toKey + toEye)))) * (spread - 1.0) + 1.0);
    vec3 lit = paint.rgb * (1.0 - metal) * (vFill + key + accent);
    if (surfaceGlass > 0.0) lit = throughGlass(lit, paint.rgb, normal, toEye);
    lit += mix(vec3(0.04), paint.rgb, metal) * (vMirrored + key * glint);
    lit /= max(1.0, max3(lit) / ${BLOOM_THRESHOLD.toFixed(2)});
    gl_FragColor = vec4(mix(lit + paint.rgb * vFinish.x, backdrop, faded()), paint.a);
  }
`;

const QUICK_MAP = { QUICK_MAP: '' };

/** The solid look for low quality: one tap of the shadow map, one glint, and reflections by vertex. */
export const PLAIN: Lens = {
  ...SOLID,
  material: (part, scene) =>
    part.surface.unlit
      ? unlitMaterial(part, scene, QUICK_MAP)
      : surfaceShader(part, scene, {
          vertexShader: VERTEX,
          fragmentShader: FRAGMENT,
          defines: QUICK_MAP,
          uniforms: UniformsUtils.clone(UniformsLib.lights),
          lights: true,
        }),
};
