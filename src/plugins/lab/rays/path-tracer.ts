/**
 * The path tracer. `trace` follows one ray from the eye and returns the light that comes back along it.
 * What it asks of the scene (`nearestHit`, `lampAt`, `skyLight`, `random`) is in scene-shader.ts.
 */
export const PATH_TRACER = /* glsl */ `
  // A direction at an angle from an axis, anywhere round it.
  vec3 around(vec3 axis, float cosine) {
    vec3 across = normalize(cross(axis, abs(axis.x) < 0.5 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
    float turn = 2.0 * PI * random(), sine = sqrt(max(0.0, 1.0 - cosine * cosine));
    return cosine * axis + sine * (cos(turn) * across + sin(turn) * cross(axis, across));
  }

  // Schlick's Fresnel term: the share of light that is mirrored, which grows at grazing angles.
  vec3 fresnel(vec3 headOn, float grazing, float cosine) {
    return mix(headOn, max(headOn, grazing), pow(1.0 - saturate(cosine), 5.0));
  }

  // What a surface sends to the eye of a lamp's light: a Lambert term and a GGX highlight.
  void reflectLamp(Hit hit, vec3 toEye, Lamp lamp, out vec3 diffuse, out vec3 specular) {
    vec3 halfway = normalize(toEye + lamp.direction);
    float nl = saturate(dot(hit.normal, lamp.direction)), nv = saturate(dot(hit.normal, toEye));
    float nh = saturate(dot(hit.normal, halfway)), vh = dot(toEye, halfway);
    float a2 = pow4(max(hit.roughness, 0.0525));
    float facets = a2 / (PI * pow2(nh * nh * (a2 - 1.0) + 1.0));
    float unmasked = 0.5 / max(nl * sqrt(mix(nv * nv, 1.0, a2)) + nv * sqrt(mix(nl * nl, 1.0, a2)), 1e-6);
    diffuse = lamp.light * nl * hit.paint * (1.0 - hit.metal) * (1.0 - fresnel(vec3(0.04), 1.0, vh)) / PI;
    specular = lamp.light * nl * fresnel(mix(vec3(0.04), hit.paint, hit.metal), 1.0, vh) * facets * unmasked;
  }

  // Sends a shadow ray to each lamp. Aiming at a random point of the lamp is what makes a shadow soft.
  // With no bounces, it keeps to what the rasteriser can do: one hard shadow.
  void directLight(Hit hit, vec3 toEye, inout vec3 diffuse, inout vec3 specular) {
    for (int index = 0; index < lampCount; index++) {
      Lamp lamp = lampAt(index, hit.point);
      if (max3(lamp.light) * dot(hit.normal, lamp.direction) <= 0.0) continue;
      if (bounces > 0 || index == KEY) {
        vec3 toLamp = lamp.direction * lamp.distance;
        if (bounces > 0) toLamp += lamp.radius * sqrt(random()) * around(lamp.facing, 0.0);
        Hit blocker;
        bool isHidden = nearestHit(hit.point, normalize(toLamp), length(toLamp), SHADOW_RAY, blocker);
        RECORD(hit.point, isHidden ? blocker.point : hit.point + toLamp, isHidden ? HIDDEN_LAMP : SHADOW_RAY);
        if (isHidden) continue;
      }
      vec3 lampDiffuse, lampSpecular;
      reflectLamp(hit, toEye, lamp, lampDiffuse, lampSpecular);
      diffuse += lampDiffuse;
      specular += lampSpecular;
    }
  }

  vec3 trace(vec3 origin, vec3 direction, float reach) {
    vec3 light = vec3(0.0);
    // The share of light at the path's end that reaches the eye.
    vec3 throughput = vec3(1.0);
    // How far the path has spread, from 0, by mirrors alone, to 0.5.
    float blur = 0.0;

    for (int bounce = 0; bounce <= bounces; bounce++) {
      int kind = bounce == 0 ? EYE_RAY : BOUNCE_RAY;
      Hit hit;
      bool isHit = nearestHit(origin, direction, reach, kind, hit);
      RECORD(origin, isHit ? hit.point : origin + direction * (bounce == 0 ? reach : sceneSize), kind);
      if (bounce > 0 && (!isHit || hit.isSky)) light += throughput * skyLight(direction, blur);
      if (!isHit) return bounce == 0 ? backdrop : light;

      // An unlit surface is a mark, or a lamp whose light the shadow rays have counted: only mirrors show it.
      if (hit.isUnlit && !hit.isSky && blur > 0.25) break;
      light += throughput * mix(hit.emitted, backdrop, hit.fade);
      throughput *= 1.0 - hit.fade;
      if (hit.isUnlit) break;

      // The light that arrives is either mirrored, or scattered by the paint beneath, or absorbed.
      vec3 toEye = -direction;
      vec3 coat = fresnel(vec3(0.04), 1.0 - hit.roughness, dot(hit.normal, toEye));
      vec3 mirrored = mix(coat, fresnel(hit.paint, 1.0 - hit.roughness, dot(hit.normal, toEye)), hit.metal);
      vec3 scattered = hit.paint * (1.0 - hit.metal) * (1.0 - coat);

      vec3 diffuse = vec3(0.0), specular = vec3(0.0);
      directLight(hit, toEye, diffuse, specular);
      if (bounces == 0) {
        // The rasteriser's guess at the rest: a sky that nothing hides.
        diffuse += scattered * skyAround(hit.normal);
        specular += mirrored * skyLight(reflect(direction, hit.normal), hit.roughness);
      }
      light += throughput * asRasterised(hit, toEye, diffuse, specular);

      // Go on one way of the two. Dividing by the chance of that choice keeps the mean right.
      float chance = max3(mirrored) / max(max3(mirrored) + max3(scattered), 1e-6);
      if (random() < chance) {
        float pick = random();
        vec3 facet = around(hit.normal, sqrt((1.0 - pick) / (1.0 + (pow4(hit.roughness) - 1.0) * pick)));
        direction = reflect(direction, facet);
        throughput *= mirrored / chance;
        blur = max(blur, 0.5 * hit.roughness);
      } else {
        // Directions are drawn in proportion to the cosine, which Lambert's law would otherwise weigh them by.
        direction = around(hit.normal, sqrt(random()));
        throughput *= scattered / (1.0 - chance);
        blur = 0.5;
      }
      // A ray that would go into the surface is turned back out, so that no light is lost.
      if (dot(direction, hit.face) < 0.0) direction = reflect(direction, hit.face);
      origin = hit.point;
      reach = INFINITY;
    }
    return light;
  }
`;
