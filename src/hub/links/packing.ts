import * as v from 'valibot';
import { Refusal } from '../../core/refusal';
import { text, type Text } from '../../core/text';

/** The version in which each kind is written. */
const VERSIONS = { replay: 1, level: 1, backup: 1, shader: 1, lesson: 1 } as const;
export type Kind = keyof typeof VERSIONS;

/** In bytes. */
export const LIMITS = { packed: 8_000_000, unpacked: 16_000_000 };
/** Decades of daily play, and half the longest string that a browser can hold. */
const BACKUP_LIMITS = { packed: 200_000_000, unpacked: 250_000_000 };
const BACKUP_START = '{"facetArcade":"backup"';

const KIND_NAMES: Readonly<Record<Kind, Text>> = {
  replay: text('a replay', 'une rediffusion'),
  level: text('a level', 'un niveau'),
  shader: text('a shader', 'un shader'),
  lesson: text('a lesson', 'une leçon'),
  backup: text('an export of stored data', 'un export des données'),
};
export const DAMAGED = text(
  'It is cut off or damaged. Copy or download it again, whole.',
  'Il est tronqué ou abîmé. Copiez-le ou téléchargez-le de nouveau, en entier.',
);
export const NEWER = text(
  'It comes from a newer version of Facet Arcade. Update, and try again.',
  'Il vient d’une version plus récente de Facet Arcade. Faites la mise à jour et réessayez.',
);
const FOREIGN = text('Facet Arcade did not make it.', 'Il ne vient pas de Facet Arcade.');
const LABEL = v.looseObject({ facetArcade: v.string(), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Gzipped JSON that names its kind and version. Gzip's checksum is what shows a cut or a changed byte. */
export interface Unpacked {
  kind: Kind;
  content: unknown;
}

function tooLarge(bytes: number, unpacked: boolean): Refusal {
  const limit = bytes / 1_000_000;
  return new Refusal(
    text(
      `It is larger than the limit of ${limit} MB${unpacked ? ' once decompressed' : ''}.`,
      `Il dépasse la limite de ${limit} Mo${unpacked ? ' une fois décompressé' : ''}.`,
    ),
  );
}

/** Refuses to make what `unpack` would refuse. */
export async function pack(kind: Kind, content: object): Promise<Blob> {
  const json = new Blob([JSON.stringify({ facetArcade: kind, version: VERSIONS[kind], ...content })]);
  const limits = kind === 'backup' ? BACKUP_LIMITS : LIMITS;
  if (json.size > limits.unpacked) throw tooLarge(limits.unpacked, true);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('gzip'))).blob();
  if (packed.size > limits.packed) throw tooLarge(limits.packed, false);
  return packed;
}

export async function looksPacked(file: Blob): Promise<boolean> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b;
}

/** The first bytes tell an export, which may be far larger than the other kinds. */
async function inflate(packed: Blob): Promise<string> {
  let [bytes, limits] = [0, LIMITS];
  const refusal = (): Refusal | null =>
    packed.size > limits.packed
      ? tooLarge(limits.packed, false)
      : bytes > limits.unpacked
        ? tooLarge(limits.unpacked, true)
        : null;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if (bytes === 0 && new TextDecoder().decode(chunk.subarray(0, BACKUP_START.length)) === BACKUP_START)
        limits = BACKUP_LIMITS;
      bytes += chunk.length;
      if (refusal()) output.error();
      else output.enqueue(chunk);
    },
  });
  return new Response(packed.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit))
    .text()
    .catch(() => {
      throw refusal() ?? new Refusal(DAMAGED);
    });
}

export async function unpack(packed: Blob): Promise<Unpacked> {
  const label = v.safeParse(v.pipe(v.string(), v.parseJson(), LABEL), await inflate(packed));
  if (!label.success) throw new Refusal(FOREIGN);
  const kind = label.output.facetArcade as Kind;
  if (!Object.hasOwn(VERSIONS, kind) || label.output.version > VERSIONS[kind]) throw new Refusal(NEWER);
  return { kind, content: label.output };
}

export function contentOf<Content>(unpacked: Unpacked, kind: Kind, schema: v.GenericSchema<unknown, Content>): Content {
  if (unpacked.kind !== kind) {
    const [found, wanted] = [KIND_NAMES[unpacked.kind], KIND_NAMES[kind]];
    throw new Refusal(text(`It holds ${found.en}, not ${wanted.en}.`, `Il contient ${found.fr}, et non ${wanted.fr}.`));
  }
  return checked(schema, unpacked.content);
}

export function checked<Content>(schema: v.GenericSchema<unknown, Content>, content: unknown): Content {
  const result = v.safeParse(schema, content, { abortEarly: true });
  if (!result.success) throw new Refusal(DAMAGED);
  return result.output;
}

/** Packed bytes as base64url, for a link or for storage. */
export async function toCode(packed: Blob): Promise<string> {
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromCode(code: string): Blob {
  if (!/^[\w-]*$/.test(code) || code.length % 4 === 1) throw new Refusal(DAMAGED);
  const binary = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  return new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
}
