import { UniformsLib, UniformsUtils, type BufferGeometry, type ShaderMaterial } from 'three';
import { ENVIRONMENT } from './environment';
import {
  BLOOM_THRESHOLD,
  NO_DERIVATIVES,
  SURFACE_FRAGMENT,
  SURFACE_VERTEX,
  surfaceShader,
  type SceneUniforms,
} from './lens';
import type { Part } from './part';

/** From here on a highlight is too broad to tell from diffuse light. */
const MATTE_ROUGHNESS = 0.75;

const SHARED = /* glsl */ `
  #include <lights_pars_begin>
  uniform float reflections;
  uniform float surfaceRoughness;
  ${ENVIRONMENT}
  varying vec3 vSeen;
  varying vec3 vSeenNormal;
  #if !(defined(FINE) && (defined(GLOSSY) || defined(DOUBLE_SIDED)))
    #define FILL_BY_VERTEX
    varying vec3 vFill;
  #endif
  #if defined(GLOSSY) && !defined(FINE)
    varying vec3 vMirrored;
  #endif
  // The light that changes slowly over a surface: the sky's, the rim light's and the studio's.
  vec3 fillAt(vec3 facing) {
    vec3 rim = directionalLights[1].color * max(dot(facing, directionalLights[1].direction), 0.0);
    return (getHemisphereLightIrradiance(hemisphereLights[0], facing) + rim) * RECIPROCAL_PI
      + reflections * studioAround(facing * mat3(viewMatrix));
  }
  vec3 towardsEye() {
    return isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(-vSeen);
  }
  vec3 mirroredAt(vec3 facing, vec3 toEye, float roughness) {
    return reflections * studioTowards(reflect(-toEye, facing) * mat3(viewMatrix), roughness);
  }
`;

const VERTEX = /* glsl */ `
  #include <common>
  #ifdef TAKES_SHADOW
    #include <shadowmap_pars_vertex>
  #endif
  ${NO_DERIVATIVES}
  ${SURFACE_VERTEX}
  ${SHARED}
  void main() {
    carrySurface();
    vec4 worldPosition = vec4(vWorld, 1.0);
    vec4 mvPosition = viewMatrix * worldPosition;
    #include <beginnormal_vertex>
    #include <defaultnormal_vertex>
    #ifdef TAKES_SHADOW
      #include <shadowmap_vertex>
    #endif
    vSeen = mvPosition.xyz;
    vSeenNormal = transformedNormal / max(length(transformedNormal), 1e-9);
    #ifdef FILL_BY_VERTEX
      vFill = fillAt(vSeenNormal);
    #endif
    #if defined(GLOSSY) && !defined(FINE)
      vMirrored = mirroredAt(vSeenNormal, towardsEye(), max(surfaceRoughness * (1.0 - vFinish.y), 0.25));
    #endif
    gl_Position = projectionMatrix * mvPosition;
  }
`;

/** Glass is faked: a ball gathers the key light into a spot on its far side, and darkens towards its rim. */
export const GLASS = /* glsl */ `
  vec3 throughGlass(vec3 diffuse, vec3 paint, vec3 facing, vec3 toEye) {
    vec3 toKey = directionalLights[0].direction;
    vec3 farSide = normalize(toEye * (0.75 + dot(toKey, toEye)) - toKey);
    float headOn = saturate(dot(facing, toEye));
    float gathered = 0.22 * headOn * headOn + 0.85 * pow(saturate(dot(facing, farSide)), 7.0);
    return mix(diffuse, 0.45 * diffuse + paint * gathered, surfaceGlass);
  }
`;

const FRAGMENT = /* glsl */ `
  #include <common>
  uniform float surfaceMetalness;
  uniform float surfaceGlass;
  ${SURFACE_FRAGMENT}
  ${SHARED}
  ${GLASS}

  #ifdef TAKES_SHADOW
  #include <shadowmap_pars_fragment>
  float unshadowed() {
    vec3 place = vDirectionalShadowCoord[0].xyz;
    float isOutside = step(0.5, max3(abs(place - 0.5)));
    place.z += directionalLightShadows[0].shadowBias;
    #ifdef FINE
      vec3 reach = vec3(0.25, 0.7, 0.0) * directionalLightShadows[0].shadowRadius / directionalLightShadows[0].shadowMapSize.x;
      vec3 turned = vec3(-reach.y, reach.x, 0.0);
      float lit = 0.25 * (textureLod(directionalShadowMap[0], place + reach, 0.0) + textureLod(directionalShadowMap[0], place - reach, 0.0)
        + textureLod(directionalShadowMap[0], place + turned, 0.0) + textureLod(directionalShadowMap[0], place - turned, 0.0));
    #else
      float lit = textureLod(directionalShadowMap[0], place, 0.0);
    #endif
    return max(lit, isOutside);
  }
  #else
  #define unshadowed() 1.0
  #endif

  // A GGX highlight, as a multiple of the diffuse light. Its masking term is Kelemen's, which needs no root.
  float glint(vec3 facing, vec3 toEye, vec3 toLight, float spread) {
    vec3 halfway = normalize(toLight + toEye);
    float peak = pow2(saturate(dot(facing, halfway))) * (spread - 1.0) + 1.0;
    return 0.25 * spread / (peak * peak * max(pow2(dot(toLight, halfway)), 0.1));
  }

  void main() {
    vec4 paint = surfacePaint();
    vec3 normal = normalize(vSeenNormal);
    #ifdef DOUBLE_SIDED
      if (!gl_FrontFacing) normal = -normal;
    #endif
    #ifdef FILL_BY_VERTEX
      vec3 fill = vFill;
    #else
      vec3 fill = fillAt(normal);
    #endif
    vec3 toKey = directionalLights[0].direction;
    vec3 key = directionalLights[0].color * (RECIPROCAL_PI * max(dot(normal, toKey), 0.0) * unshadowed());
    vec3 toAccent = pointLights[0].position - vSeen;
    float nearness = inversesqrt(max(dot(toAccent, toAccent), 0.01));
    vec3 accent = pointLights[0].color * (RECIPROCAL_PI * max(dot(normal, toAccent), 0.0) * pow3(nearness));

    #ifdef GLOSSY
      vec3 toEye = towardsEye();
      float metal = mix(surfaceMetalness, 1.0, vFinish.z);
      float roughness = surfaceRoughness * (1.0 - vFinish.y);
      vec3 headOn = mix(vec3(0.04), paint.rgb, metal);
      vec3 lit = paint.rgb * (1.0 - metal) * (fill + key + accent);
      #ifdef GLASS
        lit = throughGlass(lit, paint.rgb, normal, toEye);
      #endif
      #ifdef FINE
        // Where the normal turns fast from pixel to pixel, a sharp highlight would sparkle.
        roughness = min(max(roughness, 0.0525) + max3(max(abs(dFdx(normal)), abs(dFdy(normal)))), 1.0);
        float spread = pow4(roughness);
        vec3 toRim = directionalLights[1].direction;
        vec3 rim = directionalLights[1].color * (RECIPROCAL_PI * max(dot(normal, toRim), 0.0));
        lit += headOn * (key * glint(normal, toEye, toKey, spread) + rim * glint(normal, toEye, toRim, spread)
          + accent * glint(normal, toEye, toAccent * nearness, spread));
        float grazing = 1.0 - saturate(dot(normal, toEye));
        lit += mix(headOn, max(headOn, 1.0 - roughness), grazing * pow4(grazing)) * mirroredAt(normal, toEye, roughness);
      #else
        lit += headOn * (vMirrored + key * glint(normal, toEye, toKey, pow4(max(roughness, 0.2))));
      #endif
    #else
      vec3 lit = (paint.rgb + 0.018) * (fill + key + accent);
    #endif
    lit /= max(1.0, max3(lit) / ${BLOOM_THRESHOLD.toFixed(2)});
    gl_FragColor = vec4(withFade(lit + paint.rgb * vFinish.x), paint.a);
  }
`;

const withPolish = new WeakMap<object, boolean>();

function hasPolish(geometry: BufferGeometry): boolean {
  const finish = geometry.getAttribute('finish');
  // Polish and metal are the middle two of each four.
  if (!withPolish.has(finish))
    withPolish.set(
      finish,
      finish.array.some((value, at) => value > 0 && (at % 4 === 1 || at % 4 === 2)),
    );
  return withPolish.get(finish)!;
}

function isGlossy({ uniforms: { surfaceRoughness, surfaceMetalness, surfaceGlass }, mesh }: Part): boolean {
  const isMatte = surfaceRoughness.value >= MATTE_ROUGHNESS && surfaceMetalness.value === 0 && surfaceGlass.value === 0;
  return !isMatte || hasPolish(mesh.geometry);
}

/**
 * A part's lit material, which has only the terms that the part needs. `fine` adds soft shadows, a highlight from each
 * light, Fresnel's edge, and reflections by pixel.
 */
export function litMaterial(part: Part, scene: SceneUniforms, detail: 'plain' | 'fine'): ShaderMaterial {
  const material = surfaceShader(part, scene, {
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    defines: {
      [detail === 'fine' ? 'FINE' : 'QUICK_MAP']: '',
      GLASS: Boolean(part.surface.glass) && '',
      TAKES_SHADOW: part.mesh.receiveShadow && '',
      GLOSSY: isGlossy(part) && '',
    },
    uniforms: UniformsUtils.clone(UniformsLib.lights),
    lights: true,
  });
  // The panel can polish what was matte.
  if (!isGlossy(part)) {
    material.onBeforeRender = () => {
      if (material.defines.GLOSSY !== false || !isGlossy(part)) return;
      material.defines.GLOSSY = '';
      material.needsUpdate = true;
    };
  }
  return material;
}
