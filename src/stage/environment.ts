/**
 * What surfaces reflect: a photographer's studio with three soft boxes. It is a formula of direction and roughness
 * instead of a filtered texture, which took seconds to prepare without a GPU and four fetches a pixel to read.
 */
export const ENVIRONMENT = /* glsl */ `
  const vec3 STUDIO_FLOOR = vec3(0.1, 0.09, 0.08), STUDIO_CEILING = vec3(0.5, 0.54, 0.62);
  const vec3 MAIN_BOX = normalize(vec3(-0.6, 0.9, 0.6)), MAIN_LIGHT = vec3(7.0, 6.6, 6.0);
  const vec3 SIDE_BOX = normalize(vec3(1.0, 0.35, -0.3)), SIDE_LIGHT = vec3(2.6, 3.0, 3.8);
  const vec3 BACK_BOX = normalize(vec3(-0.6, 0.25, -1.0)), BACK_LIGHT = vec3(1.5, 1.3, 1.1);

  // Blur spreads a box's light without adding to it.
  float softbox(vec3 direction, vec3 forward, vec2 size, float blur) {
    vec3 right = normalize(vec3(forward.z, 0.0, -forward.x));
    vec2 across = abs(vec2(dot(direction, right), dot(direction, cross(forward, right))));
    vec2 spread = max(size, blur);
    vec2 lit = (1.0 - smoothstep(spread - blur, spread + blur, across / max(dot(direction, forward), 1e-3))) * size / spread;
    return lit.x * lit.y * smoothstep(0.0, 0.2, dot(direction, forward));
  }

  // The mean light over a hemisphere. A box's weight is its solid angle over pi.
  vec3 studioAround(vec3 normal) {
    return mix(STUDIO_FLOOR, STUDIO_CEILING, 0.39 + (0.41 + 0.05 * normal.y) * normal.y)
      + MAIN_LIGHT * 0.1 * max(dot(normal, MAIN_BOX), 0.0)
      + SIDE_LIGHT * 0.07 * max(dot(normal, SIDE_BOX), 0.0)
      + BACK_LIGHT * 0.07 * max(dot(normal, BACK_BOX), 0.0);
  }

  vec3 studioTowards(vec3 direction, float roughness) {
    float blur = 0.05 + 3.0 * roughness * roughness;
    vec3 sharp = mix(STUDIO_FLOOR, STUDIO_CEILING, smoothstep(-0.35, 0.8, direction.y))
      + MAIN_LIGHT * softbox(direction, MAIN_BOX, vec2(0.36, 0.24), blur)
      + SIDE_LIGHT * softbox(direction, SIDE_BOX, vec2(0.12, 0.54), blur)
      + BACK_LIGHT * softbox(direction, BACK_BOX, vec2(0.54, 0.12), blur);
    return mix(sharp, studioAround(direction), smoothstep(0.1, 0.85, roughness));
  }
`;

/** Takes the place of three's environment lookups in the physical shader. */
export const ENVIRONMENT_LIGHT = /* glsl */ `
  vec3 mirrored = mix(reflect(-geometryViewDir, geometryNormal), geometryNormal, pow4(material.roughness));
  irradiance += PI * reflections * studioAround(normalize(geometryNormal * mat3(viewMatrix)));
  radiance += reflections * studioTowards(normalize(mirrored * mat3(viewMatrix)), material.roughness);
`;
