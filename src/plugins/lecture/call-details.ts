import { text, type Text } from '../../core/text';

/** What WebGL itself holds just after a draw call. */
export interface CallDetails {
  vertex: string;
  fragment: string;
  uniforms: (readonly [name: string, value: string])[];
  state: (readonly [name: Text, value: string])[];
}

const COMPARISONS = ['NEVER', 'LESS', 'EQUAL', 'LEQUAL', 'GREATER', 'NOTEQUAL', 'GEQUAL', 'ALWAYS'] as const;
const FACES = ['FRONT', 'BACK', 'FRONT_AND_BACK', 'CW', 'CCW'] as const;
const FACTORS = [
  'ZERO',
  'ONE',
  'SRC_COLOR',
  'ONE_MINUS_SRC_COLOR',
  'SRC_ALPHA',
  'ONE_MINUS_SRC_ALPHA',
  'DST_COLOR',
  'DST_ALPHA',
] as const;
const CONSTANTS = [...COMPARISONS, ...FACES, ...FACTORS];
const OFF = '—';

/** A matrix gets a line for each row. */
function print(value: unknown, columns = 0): string {
  const values = typeof value === 'object' ? Array.from((value ?? []) as ArrayLike<unknown>) : [value];
  const words = values.map((each) => String(typeof each === 'number' ? Number(each.toFixed(3)) + 0 : each));
  if (columns === 0) return words.join(' ');
  return Array.from({ length: columns }, (_, row) => words.filter((_word, at) => at % columns === row).join(' ')).join(
    '\n',
  );
}

/** Nothing if the context is lost. */
export function readCall(gl: WebGL2RenderingContext): CallDetails | undefined {
  const program = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
  if (!program) return undefined;
  const source = (type: number): string => {
    const shader = gl.getAttachedShaders(program)?.find((each) => gl.getShaderParameter(each, gl.SHADER_TYPE) === type);
    return (shader && gl.getShaderSource(shader)) ?? '';
  };
  const columns: Record<number, number> = { [gl.FLOAT_MAT2]: 2, [gl.FLOAT_MAT3]: 3, [gl.FLOAT_MAT4]: 4 };
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number;
  const uniforms = Array.from({ length: count }, (_, at) => gl.getActiveUniform(program, at)).flatMap((info) => {
    const names = Array.from({ length: info?.size ?? 0 }, (_, at) => info!.name.replace(/\[0\]$/, `[${at}]`));
    return names.map((name) => {
      const place = gl.getUniformLocation(program, name);
      return [name, place ? print(gl.getUniform(program, place), columns[info!.type]) : OFF] as const;
    });
  });
  const named = (parameter: number): string => {
    const value = gl.getParameter(parameter) as number;
    return CONSTANTS.find((name) => gl[name] === value) ?? String(value);
  };
  const ifOn = (capability: number, value: string): string => (gl.isEnabled(capability) ? value : OFF);
  return {
    vertex: source(gl.VERTEX_SHADER),
    fragment: source(gl.FRAGMENT_SHADER),
    uniforms,
    state: [
      [text('Depth test', 'Test de profondeur'), ifOn(gl.DEPTH_TEST, named(gl.DEPTH_FUNC))],
      [text('Depth write', 'Écriture de la profondeur'), print(gl.getParameter(gl.DEPTH_WRITEMASK))],
      [text('Culled faces', 'Faces éliminées'), ifOn(gl.CULL_FACE, named(gl.CULL_FACE_MODE))],
      [text('Front face', 'Face avant'), named(gl.FRONT_FACE)],
      [text('Blending', 'Mélange'), ifOn(gl.BLEND, `${named(gl.BLEND_SRC_RGB)}, ${named(gl.BLEND_DST_RGB)}`)],
      [text('Viewport', 'Fenêtre'), print(gl.getParameter(gl.VIEWPORT))],
      [text('Scissor', 'Découpe'), ifOn(gl.SCISSOR_TEST, print(gl.getParameter(gl.SCISSOR_BOX)))],
      [text('Samples', 'Échantillons'), print(Math.max(1, gl.getParameter(gl.SAMPLES) as number))],
    ],
  };
}
