import { BVHShaderGLSL } from 'three-mesh-bvh';
import { ENVIRONMENT } from '../../../stage/environment';
import { BLOOM_THRESHOLD } from '../../../stage/lens';
import { GLASS } from '../../../stage/lit-shader';
import { MOST_DEPTH } from './hierarchy';
import { PATH_TRACER } from './path-tracer';
import { TABLE_WIDTH } from './triangles';

export const RAY_KINDS = ['eye', 'bounce', 'shadow', 'hidden'] as const;

const SCENE = /* glsl */ `
  precision highp usampler2D;
  precision highp sampler2DArray;
  #include <common>
  #define BVH_STACK_DEPTH ${MOST_DEPTH + 2}
  ${BVHShaderGLSL.common_functions}
  ${BVHShaderGLSL.bvh_struct_definitions}
  ${BVHShaderGLSL.bvh_ray_functions}
  ${ENVIRONMENT}

  const int EYE_RAY = 0, BOUNCE_RAY = 1, SHADOW_RAY = 2, HIDDEN_LAMP = 3;
  const int KEY = 0, POINT = 2;
  // How many faces a ray may pass through: those turned away, see-through, or casting no shadow.
  const int MOST_PASSED = 24;

  uniform BVH hierarchy;
  uniform sampler2D vertices, surfaces;
  uniform sampler2DArray maps;
  uniform mat4 clipToView, viewToWorld;
  // The lamps' count is a uniform so that the loop over them is not unrolled.
  uniform int bounces, lampCount;
  uniform vec3 lampLight[3], lampPlace[3];
  uniform vec3 skyColor, groundColor, skyUp, backdrop, sceneCentre;
  uniform float reflections, sceneSize;

  struct Hit {
    // The point is just off the surface, so that a ray from it does not meet that surface again.
    vec3 point, face, normal, paint, emitted;
    float roughness, metal, glass, fade;
    bool isUnlit, isSky;
  };
  struct Lamp { vec3 light, direction, facing; float distance, radius; };

  // A permuted congruential generator.
  uint seed;
  uint scramble(uint state) {
    state = state * 747796405u + 2891336453u;
    state = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
    return (state >> 22u) ^ state;
  }
  float random() {
    seed = scramble(seed);
    return float(seed >> 8u) / 16777216.0;
  }

  vec4 vertexData(uint vertex, uint field) {
    uint at = 4u * vertex + field;
    return texelFetch(vertices, ivec2(at % ${TABLE_WIDTH}u, at / ${TABLE_WIDTH}u), 0);
  }
  vec4 blended(uvec4 corners, vec3 weights, uint field) {
    return mat3x4(vertexData(corners.x, field), vertexData(corners.y, field), vertexData(corners.z, field)) * weights;
  }

  vec4 surfaceData(int part, int column) {
    return texelFetch(surfaces, ivec2(column, part), 0);
  }
  vec4 mapped(float layer, vec2 uv) {
    return layer < 0.0 ? vec4(1.0) : textureLod(maps, vec3(uv, layer), 0.0);
  }

  // Leans a normal along the directions in which a triangle's u and v grow.
  vec3 bumped(vec3 normal, uvec4 corners, vec3 lean) {
    vec3 a = texelFetch1D(hierarchy.position, corners.x).xyz;
    vec3 ab = texelFetch1D(hierarchy.position, corners.y).xyz - a, ac = texelFetch1D(hierarchy.position, corners.z).xyz - a;
    vec2 uvAb = blended(corners, vec3(-1, 1, 0), 3u).xy, uvAc = blended(corners, vec3(-1, 0, 1), 3u).xy;
    mat2x3 along = mat2x3(cross(ac, normal), cross(normal, ab)) * transpose(mat2(uvAb, uvAc));
    float longest = max(length(along[0]), length(along[1]));
    return longest > 0.0 ? normalize(along * lean.xy / longest + normal * lean.z) : normal;
  }

  bool nearestHit(vec3 origin, vec3 direction, float reach, int kind, out Hit hit) {
    for (int passed = 0; passed < MOST_PASSED; passed++) {
      uvec4 corners = uvec4(0u);
      vec3 face = vec3(0.0), weights = vec3(0.0);
      float side = 1.0, away = 0.0;
      if (!bvhIntersectFirstHit(hierarchy, origin, direction, corners, face, weights, side, away) || away > reach) break;
      vec3 point = origin + direction * away;
      vec3 lift = face * 2e-5 * (sceneSize + max3(abs(point)) + away);
      origin = point - lift;
      reach -= away;
      hit.point = point + lift;

      // The columns of this table are listed in surfaces.ts.
      int part = int(vertexData(corners.x, 0u).w);
      vec4 traits = surfaceData(part, 2);
      if (kind == SHADOW_RAY && traits.y == 0.0 || kind == EYE_RAY && traits.x * side < 0.0) continue;

      vec4 map = surfaceData(part, 3), emission = surfaceData(part, 5);
      vec2 uv = blended(corners, weights, 3u).xy, edge = 0.5 / vec2(textureSize(maps, 0));
      uv = mix(uv, clamp(uv, edge, 1.0 - edge), map.yz);
      vec4 paint = surfaceData(part, 0) * blended(corners, weights, 1u) * mapped(map.x, uv);
      if (paint.a < emission.w || traits.w > 0.0 && random() >= paint.a) continue;
      if (kind == SHADOW_RAY) return true;

      vec4 material = surfaceData(part, 1), layers = surfaceData(part, 4), factors = surfaceData(part, 6);
      vec4 finish = blended(corners, weights, 2u);
      vec3 normal = blended(corners, weights, 0u).xyz;
      normal = dot(normal, normal) > 0.0 ? normalize(normal) : side * face;
      if (layers.w >= 0.0) normal = bumped(normal, corners, (2.0 * mapped(layers.w, uv).xyz - 1.0) * vec3(factors.zw, 1.0));
      hit.face = face;
      hit.normal = side * normal;
      hit.paint = paint.rgb;
      hit.isUnlit = traits.z > 0.0;
      hit.isSky = hit.isUnlit && traits.x < 0.0;
      hit.emitted = paint.rgb * (traits.z + 3.0 * (material.z + finish.x)) + emission.rgb * mapped(layers.z, uv).rgb;
      hit.roughness = saturate(material.x * factors.x * mapped(layers.x, uv).g * (1.0 - finish.y));
      hit.metal = mix(saturate(material.y * factors.y * mapped(layers.y, uv).b), 1.0, finish.z);
      hit.glass = material.w;
      hit.fade = map.w > 0.0 ? smoothstep(0.3, 1.0, distance(point.xz, sceneCentre.xz) / map.w) : 0.0;
      return true;
    }
    return false;
  }

  // The two beams are discs in the sky, and the point light is a level disc.
  Lamp lampAt(int index, vec3 point) {
    vec3 place = lampPlace[index];
    if (index != POINT) return Lamp(lampLight[index], place, place, 2.0 * sceneSize, 0.12 * sceneSize);
    float away = distance(place, point);
    return Lamp(lampLight[index] / max(away * away, 0.01), (place - point) / away, vec3(0, 1, 0), away, 0.08 * sceneSize);
  }

  // The mean of skyLight over a hemisphere, which is what the rasteriser uses.
  vec3 skyAround(vec3 normal) {
    return mix(groundColor, skyColor, 0.5 + 0.5 * dot(normal, skyUp)) / PI + reflections * studioAround(normal);
  }
  vec3 skyLight(vec3 direction, float blur) {
    vec3 ambient = max(mix(groundColor, skyColor, 0.5 + 0.75 * dot(direction, skyUp)), 0.0) / PI;
    return ambient + reflections * studioTowards(direction, blur);
  }

  struct Beam { vec3 direction; };
  Beam directionalLights[1];
  float surfaceGlass;
  ${GLASS}
  // The solid lens's last steps: its imitation of glass, and its limit on the brightness of a lit surface.
  vec3 asRasterised(Hit hit, vec3 toEye, vec3 diffuse, vec3 specular) {
    directionalLights[0].direction = lampPlace[KEY];
    surfaceGlass = hit.glass;
    vec3 lit = specular + (hit.glass > 0.0 ? throughGlass(diffuse, hit.paint, hit.normal, toEye) : diffuse);
    return lit / max(1.0, max3(lit) / ${BLOOM_THRESHOLD.toFixed(2)});
  }
`;

/** From the near plane to the far one, which serves a perspective camera and an orthographic one alike. */
const THROUGH_PIXEL = /* glsl */ `
  vec3 traceThrough(vec2 clip) {
    vec4 near = clipToView * vec4(clip, -1.0, 1.0), far = clipToView * vec4(clip, 1.0, 1.0);
    vec3 way = mat3(viewToWorld) * (far.xyz / far.w - near.xyz / near.w);
    return trace((viewToWorld * (near / near.w)).xyz, normalize(way), length(way));
  }
`;

/** Adds one sample to each pixel's mean. Alpha counts the samples. */
export const SAMPLE_SHADER = /* glsl */ `
  ${SCENE}
  #define RECORD(from, to, kind)
  ${PATH_TRACER}
  ${THROUGH_PIXEL}
  uniform sampler2D mean;
  uniform float samples;
  void main() {
    seed = scramble(uint(gl_FragCoord.x) + scramble(uint(gl_FragCoord.y) + scramble(uint(samples))));
    vec2 within = floor(gl_FragCoord.xy) + vec2(random(), random());
    vec3 light = traceThrough(2.0 * within / vec2(textureSize(mean, 0)) - 1.0);
    vec3 before = texelFetch(mean, ivec2(gl_FragCoord.xy), 0).rgb;
    if (any(isnan(light)) || any(isinf(light))) light = before;
    gl_FragColor = vec4(mix(before, light, 1.0 / (samples + 1.0)), samples + 1.0);
  }
`;

/** Every pixel follows the same path, and keeps one end of one of its rays. Alpha is 1 more than the ray's kind. */
export const PATH_SHADER = /* glsl */ `
  ${SCENE}
  int recorded = 0;
  vec4 kept = vec4(0.0);
  void RECORD(vec3 from, vec3 to, int kind) {
    if (recorded++ == int(gl_FragCoord.y)) kept = vec4(gl_FragCoord.x < 1.0 ? from : to, kind + 1);
  }
  ${PATH_TRACER}
  ${THROUGH_PIXEL}
  uniform vec2 pixel;
  uniform float samples;
  void main() {
    seed = scramble(uint(samples));
    traceThrough(pixel);
    gl_FragColor = kept;
  }
`;
