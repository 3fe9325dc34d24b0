import { text, type Language, type Text } from '../../../core/text';
import type { ShaderSource, ShaderStage } from './code';
import type { StarterId } from './starter-ids';

/** A comment with a `|` holds its English, then its French. */
const BOTH_LANGUAGES = /\/\/ (.*) \| (.*)/g;

const PLAIN_VERTEX = `// Runs once for each vertex. | S’exécute pour chaque sommet.
void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  // These are interpolated for the fragments. | Ces valeurs sont interpolées pour les fragments.
  vPosition = world.xyz;
  vNormal = normalize(normalMatrix * normal);
  vUv = uv;
  gl_Position = projectionMatrix * viewMatrix * world;
}
`;

const LAMBERT = `// Lambert: a matte surface. | Lambert : une surface mate.
void main() {
  vec3 n = normalize(vNormal);
  // Light falls off with the cosine of its angle. | La lumière décroît avec le cosinus de son angle.
  float diffuse = max(dot(n, lightDirection), 0.0);
  vec3 light = ambientColor + lightColor * diffuse;
  fragColor = vec4(baseColor.rgb * (light + glow), 1.0);
}
`;

export const STARTERS: Readonly<Record<StarterId, ShaderSource & { label: Text }>> = {
  lambert: { label: text('Lambert', 'Lambert'), fragment: LAMBERT },
  'blinn-phong': {
    label: text('Blinn-Phong', 'Blinn-Phong'),
    fragment: `// Blinn-Phong: Lambert and a highlight. | Blinn-Phong : Lambert et un reflet.
uniform float shininess; // 48 in 1..200
uniform vec3 highlight; // #ffffff

void main() {
  vec3 n = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  // A mirror with this normal would show the light. | Un miroir de cette normale montrerait la lumière.
  vec3 halfway = normalize(lightDirection + toEye);
  float diffuse = max(dot(n, lightDirection), 0.0);
  float specular = pow(max(dot(n, halfway), 0.0), shininess);
  vec3 lit = baseColor.rgb + highlight * specular;
  vec3 fill = baseColor.rgb * (ambientColor + glow);
  fragColor = vec4(fill + lit * lightColor * diffuse, 1.0);
}
`,
  },
  toon: {
    label: text('Toon', 'Dessin animé'),
    fragment: `// Toon: a few flat bands and an outline. | Dessin animé : des aplats et un contour.
uniform int bands; // 3 in 1..8
uniform float outline; // 0.25 in 0..0.6

void main() {
  vec3 n = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  float diffuse = max(dot(n, lightDirection), 0.0);
  diffuse = ceil(diffuse * float(bands)) / float(bands);
  // At the outline, the surface turns from the eye. | Au contour, la surface se détourne de l’œil.
  float inside = step(outline, abs(dot(n, toEye)));
  vec3 light = ambientColor + lightColor * diffuse + glow;
  fragColor = vec4(baseColor.rgb * light * inside, 1.0);
}
`,
  },
  fresnel: {
    label: text('Fresnel', 'Fresnel'),
    fragment: `// Fresnel: grazing light reflects more. | Fresnel : la lumière rasante se reflète mieux.
uniform float headOn; // 0.04 in 0..1
uniform float power; // 5 in 1..8
uniform vec3 sky; // #9fd8ff

void main() {
  vec3 n = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  // Schlick's approximation, when the power is 5. | L’approximation de Schlick, si la puissance vaut 5.
  float grazing = max(1.0 - abs(dot(n, toEye)), 0.0);
  float mirrored = mix(headOn, 1.0, pow(grazing, power));
  float diffuse = max(dot(n, lightDirection), 0.0);
  vec3 matte = baseColor.rgb * (ambientColor + lightColor * diffuse);
  fragColor = vec4(mix(matte, sky, mirrored), 1.0);
}
`,
  },
  noise: {
    label: text('Noise', 'Bruit'),
    fragment: `// Noise: marble without a texture. | Bruit : du marbre sans texture.
uniform float scale; // 2 in 0.2..10
uniform int octaves; // 4 in 1..6

// A number from 0 to 1 for each corner of a grid. | Un nombre de 0 à 1 par nœud d’une grille.
float random(vec3 corner) {
  uvec3 q = uvec3(ivec3(corner) + 9999);
  uint h = q.x * 7919u ^ q.y * 104729u ^ q.z * 1299709u;
  h = (h ^ h >> 13) * 2654435761u;
  return float(h >> 16) / 65535.0;
}

// Blends the eight corners round a point. | Mélange les huit nœuds autour d’un point.
float noise(vec3 p) {
  vec3 t = smoothstep(0.0, 1.0, fract(p));
  float sum = 0.0;
  for (int i = 0; i < 8; i++) {
    vec3 corner = vec3(i & 1, i >> 1 & 1, i >> 2);
    vec3 w = mix(1.0 - t, t, corner);
    sum += w.x * w.y * w.z * random(floor(p) + corner);
  }
  return sum;
}

void main() {
  // Each octave is twice as fine and half as strong. | Chaque octave est deux fois plus fine et plus faible.
  float sum = 0.0;
  for (int i = 0; i < octaves; i++) {
    float fineness = exp2(float(i));
    sum += noise(vPosition * scale * fineness) / fineness;
  }
  float vein = 0.2 + 0.8 * abs(sin(7.0 * sum));
  float diffuse = max(dot(normalize(vNormal), lightDirection), 0.0);
  vec3 light = ambientColor + lightColor * diffuse;
  fragColor = vec4(baseColor.rgb * vein * light, 1.0);
}
`,
  },
  'normal-map': {
    label: text('Normal mapping', 'Carte de normales'),
    fragment: `// Normal mapping: bumps without triangles. | Carte de normales : du relief sans triangles.
uniform float strength; // 0.6 in 0..2
uniform float frequency; // 20 in 2..60

// The map: z is straight out of the surface. | La carte : z sort tout droit de la surface.
vec3 normalMap(vec2 st) {
  return normalize(vec3(strength * sin(st * frequency), 1.0));
}

void main() {
  vec3 n = normalize(vNormal);
  // Not every model has vUv, so project along an axis. | Certains modèles n’ont pas de vUv : on projette selon un axe.
  vec3 a = abs(n);
  vec2 st = a.y > max(a.x, a.z) ? vPosition.xz
    : a.x > a.z ? vPosition.zy : vPosition.xy;
  // The tangents: the ways in which s and t grow. | Les tangentes : les sens où s et t croissent.
  mat2x3 along = mat2x3(dFdx(vPosition), dFdy(vPosition))
    * inverse(mat2(dFdx(st), dFdy(st)));
  vec3 t = normalize(along[0] - n * dot(n, along[0]));
  vec3 b = normalize(along[1] - n * dot(n, along[1]));
  n = normalize(mat3(t, b, n) * normalMap(st));
  float diffuse = max(dot(n, lightDirection), 0.0);
  vec3 light = ambientColor + lightColor * diffuse;
  fragColor = vec4(baseColor.rgb * light, 1.0);
}
`,
  },
  wave: {
    label: text('Vertex wave', 'Vague de sommets'),
    vertex: `// Wave: the vertex stage moves the shape. | Vague : l’étape des sommets déforme l’objet.
uniform float height; // 0.12 in 0..0.5
uniform float frequency; // 3 in 0..10

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  float phase = frequency * world.x - 3.0 * time;
  world.y += height * sin(phase);
  // The normal must lean with the wave's slope. | La normale doit suivre la pente de la vague.
  vec3 n = normalize(normalMatrix * normal);
  n.x -= n.y * height * frequency * cos(phase);
  vNormal = normalize(n);
  vPosition = world.xyz;
  gl_Position = projectionMatrix * viewMatrix * world;
}
`,
  },
  filter: {
    label: text('Shadertoy filter', 'Filtre Shadertoy'),
    fragment: `// Filter: runs on each pixel of the frame. | Filtre : s’exécute sur chaque pixel de l’image.
uniform float ripple; // 0.004 in 0..0.03
uniform float grey; // 0.7 in 0..1

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 uv = fragCoord / iResolution.xy;
  // Reading a little to one side bends the picture. | Lire un peu à côté déforme l’image.
  uv.x += ripple * sin(40.0 * uv.y + 3.0 * iTime);
  vec3 seen = texture(iChannel0, uv).rgb;
  float luma = dot(seen, vec3(0.2126, 0.7152, 0.0722));
  fragColor = vec4(mix(seen, vec3(luma), grey), 1.0);
}
`,
  },
};

function inLanguage(glsl: string, language: Language): string {
  return glsl.replace(BOTH_LANGUAGES, language === 'en' ? '// $1' : '// $2');
}

export function defaultStage(stage: ShaderStage, language: Language): string {
  return inLanguage(stage === 'vertex' ? PLAIN_VERTEX : LAMBERT, language);
}

export function starterSource(id: StarterId, language: Language): ShaderSource {
  const { vertex, fragment } = STARTERS[id];
  return { vertex: vertex && inLanguage(vertex, language), fragment: fragment && inLanguage(fragment, language) };
}
