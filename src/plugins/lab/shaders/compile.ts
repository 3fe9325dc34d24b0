import { text, verbatim, type Text } from '../../../core/text';
import { clamp } from '../../../stage/easing';
import { STAGES, type ShaderSource, type ShaderStage } from './code';
import { assemble, defines, isFilter, OWN_PREFIX, type StageGlsl } from './glsl';
import { defaultStage } from './starters';
import { declaredUniforms, ownUniforms, withoutComments, type OwnUniform } from './uniforms';

export interface ShaderError {
  stage: ShaderStage;
  /** From the user's first line, which is 1. */
  line: number;
  message: Text;
}

/** GLSL that the driver has accepted. */
export interface Program extends Record<ShaderStage, string> {
  isFilter: boolean;
  uniforms: readonly OwnUniform[];
  samplers: readonly { type: string; name: string }[];
  usesTime: boolean;
}

const MOST_CHARACTERS = 100_000;
const MOST_ERRORS = 20;
const VERSION = '#version 300 es\n';
const TOO_LONG = text(
  'This stage is longer than the limit of 100,000 characters.',
  'Cette étape dépasse la limite de 100 000 caractères.',
);
const NO_MAIN = text('There is no void main().', 'Il manque void main().');
const NO_CONTEXT = text(
  'Nothing can be compiled until the picture is back.',
  'Rien ne peut être compilé avant le retour de l’image.',
);

const linesOf = (glsl: string): string[] => glsl.split('\n');
const plain = (message: string): Text => verbatim(message.replaceAll(OWN_PREFIX, '').replaceAll('\0', '').trim());

/** The errors in a compiler's log, on the user's own lines. */
function readLog(log: string, stage: ShaderStage, { prelude, own }: StageGlsl): ShaderError[] {
  const [before, last] = [linesOf(VERSION + prelude).length - 1, linesOf(own.trimEnd()).length];
  const errors = [...log.matchAll(/^ERROR: \d+:(\d+): (.*)/gm)].slice(0, MOST_ERRORS).map(([, line, message]) => ({
    stage,
    line: clamp(Number(line) - before, 1, last),
    message: plain(message!),
  }));
  return errors.length > 0 ? errors : [{ stage, line: 1, message: plain(log) }];
}

/** A linker gives no line, but it names the variable, so the error goes where that is declared. */
export function readLinkLog(log: string, glsl: Record<ShaderStage, StageGlsl>): ShaderError {
  const message = plain(log);
  const words = new Set(message.en.match(/\w+/g));
  for (const stage of STAGES.toReversed()) {
    const at = linesOf(withoutComments(glsl[stage].own)).findIndex((line) =>
      words.has(/\b(?:in|out|varying|uniform) [\w ]*?(\w+) *[;[]/.exec(line)?.[1] ?? ''),
    );
    if (at >= 0) return { stage, line: at + 1, message };
  }
  return { stage: 'fragment', line: 1, message };
}

/** Asks the driver itself, since three would find an error only as it draws, and would then draw nothing. */
function errorsIn(gl: WebGL2RenderingContext, glsl: Record<ShaderStage, StageGlsl>): ShaderError[] {
  if (gl.isContextLost()) return [{ stage: 'fragment', line: 1, message: NO_CONTEXT }];
  const program = gl.createProgram();
  const errors = STAGES.flatMap((stage) => {
    const shader = gl.createShader(stage === 'vertex' ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)!;
    gl.shaderSource(shader, `${VERSION}${glsl[stage].prelude}${glsl[stage].own}\n`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    const isGood = gl.getShaderParameter(shader, gl.COMPILE_STATUS) as boolean;
    const found = isGood ? [] : readLog(gl.getShaderInfoLog(shader) ?? '', stage, glsl[stage]);
    gl.deleteShader(shader);
    return found;
  });
  if (errors.length === 0) {
    gl.linkProgram(program);
    const isLinked = gl.getProgramParameter(program, gl.LINK_STATUS) as boolean;
    if (!isLinked) errors.push(readLinkLog(gl.getProgramInfoLog(program) ?? '', glsl));
  }
  gl.deleteProgram(program);
  return errors;
}

export function compile(
  source: ShaderSource,
  gl: WebGL2RenderingContext,
): { program: Program } | { errors: ShaderError[] } {
  const written = (stage: ShaderStage): string => (source[stage]?.trim() ? source[stage] : defaultStage(stage, 'en'));
  const refuse = (stage: ShaderStage, message: Text): { errors: ShaderError[] } => ({
    errors: [{ stage, line: 1, message }],
  });
  const long = STAGES.find((stage) => written(stage).length > MOST_CHARACTERS);
  if (long) return refuse(long, TOO_LONG);
  const filters = isFilter(source);
  const lacking = STAGES.find((stage) => !filters && !defines(written(stage), 'main'));
  if (lacking) return refuse(lacking, NO_MAIN);

  const glsl = assemble(written('vertex'), written('fragment'));
  const errors = errorsIn(gl, glsl);
  if (errors.length > 0) return { errors };
  const own = STAGES.map((stage) => glsl[stage].own);
  return {
    program: {
      vertex: `${glsl.vertex.prelude}${glsl.vertex.own}\n`,
      fragment: `${glsl.fragment.prelude}${glsl.fragment.own}\n`,
      isFilter: filters,
      uniforms: ownUniforms(...own),
      samplers: own.flatMap(declaredUniforms).filter(({ type }) => /^[iu]?sampler/.test(type)),
      usesTime: own.some((each) => /\b(?:time|iTime|iTimeDelta|iFrame|iDate)\b/.test(withoutComments(each))),
    },
  };
}
