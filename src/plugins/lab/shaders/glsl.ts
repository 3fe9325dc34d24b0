import { SURFACE_FRAGMENT, SURFACE_VERTEX } from '../../../stage/lens';
import type { ShaderSource, ShaderStage } from './code';
import { INPUTS, type Input } from './inputs';
import { withoutComments } from './uniforms';

/** One stage's GLSL, less the `#version`. The user's part comes last, so that a missing brace is reported within it. */
export interface StageGlsl {
  prelude: string;
  own: string;
}

/** Put before the user's names where ours would clash with them, as `color` would. */
export const OWN_PREFIX = 'own_';
const PRECISION = 'precision highp float;\nprecision highp int;';
const OUR_DECLARATIONS = /(?:uniform|attribute|varying) \w+ (\w+)|^ *\w+ (\w+)\(.*\{$/gm;
const TAKEN = new Set([
  'main',
  'modelMatrix',
  'instanceMatrix',
  ...[...(SURFACE_VERTEX + SURFACE_FRAGMENT).matchAll(OUR_DECLARATIONS)].map((match) => match[1] ?? match[2]!),
]);
const RENAMES = [...TAKEN].map((name) => `#define ${name} ${OWN_PREFIX}${name}`).join('\n');

/** What one of the user's names is called in a surface's program. */
export function nameInProgram(name: string): string {
  return TAKEN.has(name) ? OWN_PREFIX + name : name;
}

function declare(inputs: readonly Input[]): string {
  return inputs.map(([qualifier, type, name]) => `${qualifier} ${type} ${nameInProgram(name)};`.trim()).join('\n');
}

const PRELUDES = {
  vertex: /* glsl */ `${PRECISION}
#define attribute in
#define varying out
uniform mat4 modelMatrix;
in mat4 instanceMatrix;
${declare(INPUTS.vertex)}
${SURFACE_VERTEX}
void own_main();
void main() {
  carrySurface();
  own_modelMatrix = modelMatrix * instanceMatrix;
  modelViewMatrix = viewMatrix * own_modelMatrix;
  mat3 m = mat3(own_modelMatrix);
  normalMatrix = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  normalMatrix /= determinant(m) == 0.0 ? 1.0 : determinant(m);
  vPosition = vWorld;
  vNormal = normalize(normalMatrix * normal);
  vUv = uv;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
  own_main();
}
${RENAMES}
`,
  fragment: /* glsl */ `${PRECISION}
#define varying in
#define texture2D texture
#define gl_FragColor fragColor
${declare(INPUTS.fragment)}
${SURFACE_FRAGMENT}
void own_main();
void main() {
  baseColor = surfacePaint();
  glow = vFinish.x;
  float opacity = baseColor.a;
  fragColor = vec4(0.0, 0.0, 0.0, 1.0);
  own_main();
  fragColor = vec4(mix(max(fragColor.rgb, 0.0), backdrop, faded()), fragColor.a * opacity);
}
${RENAMES}
`,
  filter: /* glsl */ `${PRECISION}
#define texture2D texture
${declare(INPUTS.filter)}
out vec4 own_pixel;
void mainImage(out vec4 fragColor, in vec2 fragCoord);
void main() {
  mainImage(own_pixel, gl_FragCoord.xy);
  own_pixel.a = 1.0;
}
`,
};

const FILTER_VERTEX = 'in vec3 position;\nvoid main() { gl_Position = vec4(position.xy, 0.0, 1.0); }\n';

export function defines(glsl: string, name: 'main' | 'mainImage'): boolean {
  return new RegExp(String.raw`\b${name}\s*\(`).test(withoutComments(glsl));
}

export function isFilter({ fragment = '' }: ShaderSource): boolean {
  return defines(fragment, 'mainImage') && !defines(fragment, 'main');
}

/** Blanks what a textbook's shader would declare a second time, and keeps every line in its place. */
function withoutRepeats(glsl: string, inputs: readonly Input[]): string {
  const isInput = (type: string, name: string): boolean => inputs.some((each) => each[1] === type && each[2] === name);
  return (
    glsl
      .replace(/^[ \t]*#version 300 es/m, '')
      .replace(/^[ \t]*(?:uniform|in|out|attribute|varying) +(\w+) +(\w+) *;/gm, (whole, type: string, name: string) =>
        isInput(type, name) ? '' : whole,
      )
      // three would look for one of its own chunks, even within a comment.
      .replaceAll('#include', '# include')
  );
}

export function assemble(vertex: string, fragment: string): Record<ShaderStage, StageGlsl> {
  const stage = (kind: keyof typeof PRELUDES, own: string): StageGlsl => ({
    prelude: PRELUDES[kind],
    own: withoutRepeats(own.replace(/\r\n?/g, '\n'), INPUTS[kind]),
  });
  return isFilter({ fragment })
    ? { vertex: { prelude: FILTER_VERTEX, own: '' }, fragment: stage('filter', fragment) }
    : { vertex: stage('vertex', vertex), fragment: stage('fragment', fragment) };
}
