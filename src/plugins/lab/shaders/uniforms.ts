/** A uniform that the user has declared. Its comment sets the control up: `uniform float shininess; // 32 in 1..128`. */
export interface OwnUniform {
  name: string;
  kind: 'float' | 'int' | 'bool' | 'color';
  /** One for each component. A colour's are sRGB. */
  initial: number[];
  low: number;
  high: number;
}

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const DECLARATION = /\buniform\s+(?:(?:low|medium|high)p\s+)?(\w+)\s+([^;{}]{1,500});/g;
const NUMBER = String.raw`-?(?:\d+(?:\.\d+)?|\.\d+)(?:e-?\d+)?`;
const RANGE = new RegExp(String.raw`(${NUMBER})\s*\.\.\s*(${NUMBER})`);
const VALUES = new RegExp(String.raw`^${NUMBER}(?:\s*,\s*${NUMBER})*`);

/** Every character keeps its place, and so every line its number. */
export function withoutComments(glsl: string): string {
  return glsl.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ' '));
}

/** Arrays are left out. */
export function declaredUniforms(glsl: string): { type: string; name: string; comment: string }[] {
  return [...withoutComments(glsl).matchAll(DECLARATION)].flatMap(({ 0: whole, 1: type, 2: names, index }) => {
    const end = index + whole.length;
    const comment = /^[ \t]*\/\/(.*)/.exec(glsl.slice(end, end + 200))?.[1]!.trim() ?? '';
    return names!
      .split(',')
      .map((name) => ({ type: type!, name: name.trim(), comment }))
      .filter(({ name }) => /^\w+$/.test(name));
  });
}

function controlFor(type: string, name: string, comment: string): OwnUniform | null {
  if (!/^(?:float|u?int|bool|[iub]?vec[234])$/.test(type)) return null;
  const size = Number(/\d/.exec(type)?.[0] ?? 1);
  const each = (value: (at: number) => number): number[] => Array.from({ length: size }, (_, at) => value(at));
  if (type[0] === 'b') return { name, kind: 'bool', initial: each(() => +comment.startsWith('true')), low: 0, high: 1 };

  const range = RANGE.exec(comment);
  const given = VALUES.exec(comment.slice(0, range?.index))?.[0].split(',').map(Number).filter(Number.isFinite) ?? [];
  const hex = /^#([\da-f]{6})\b/i.exec(comment)?.[1];
  if (/^vec[34]$/.test(type) && (hex || (given.length === 0 && !range && /colou?r|couleur|tint/i.test(name)))) {
    const initial = each((at) => (hex && at < 3 ? parseInt(hex.slice(2 * at, 2 * at + 2), 16) / 255 : 1));
    return { name, kind: 'color', initial, low: 0, high: 1 };
  }

  const isWhole = /^[iu]/.test(type);
  const doubled = given.map((value) => 2 * value);
  const ends = range ? [Number(range[1]), Number(range[2]), ...given] : [0, isWhole ? 10 : 1, ...doubled];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const initial = each((at) => given[at] ?? given.at(-1) ?? (low + high) / 2);
  return { name, kind: isWhole ? 'int' : 'float', initial: isWhole ? initial.map(Math.round) : initial, low, high };
}

/** A uniform that both stages declare has one control, set up by the first comment. */
export function ownUniforms(...stages: string[]): OwnUniform[] {
  const found = new Map<string, ReturnType<typeof declaredUniforms>[number]>();
  for (const each of stages.flatMap(declaredUniforms)) if (!found.get(each.name)?.comment) found.set(each.name, each);
  return [...found.values()].flatMap(({ type, name, comment }) => controlFor(type, name, comment) ?? []);
}

/** A setting that was made for a uniform of another size does not count. */
export function valueOf({ name, initial }: OwnUniform, values: Readonly<Record<string, number[]>> = {}): number[] {
  return Object.hasOwn(values, name) && values[name]!.length === initial.length ? values[name]! : initial;
}
