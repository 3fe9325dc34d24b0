import * as v from 'valibot';
import { Refusal } from '../core/refusal';
import { text, type Text } from '../core/text';

/** The version in which each kind of parcel is written. */
const VERSIONS = { replay: 1, level: 1, backup: 1 } as const;
export type Kind = keyof typeof VERSIONS;

export const MAX_PARCEL_BYTES = 8_000_000;
const MAX_UNPACKED_BYTES = 16_000_000;

const KIND_NAMES: Readonly<Record<Kind, Text>> = {
  replay: text('a replay', 'une rediffusion'),
  level: text('a level', 'un niveau'),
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
export interface Parcel {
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
  if (json.size > MAX_UNPACKED_BYTES) throw tooLarge(MAX_UNPACKED_BYTES, true);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('gzip'))).blob();
  if (packed.size > MAX_PARCEL_BYTES) throw tooLarge(MAX_PARCEL_BYTES, false);
  return packed;
}

export async function looksPacked(file: Blob): Promise<boolean> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b;
}

async function inflate(packed: Blob): Promise<string> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      bytes += chunk.length;
      if (bytes > MAX_UNPACKED_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  return new Response(packed.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit))
    .text()
    .catch(() => {
      throw bytes > MAX_UNPACKED_BYTES ? tooLarge(MAX_UNPACKED_BYTES, true) : new Refusal(DAMAGED);
    });
}

export async function unpack(packed: Blob): Promise<Parcel> {
  if (packed.size > MAX_PARCEL_BYTES) throw tooLarge(MAX_PARCEL_BYTES, false);
  const label = v.safeParse(v.pipe(v.string(), v.parseJson(), LABEL), await inflate(packed));
  if (!label.success) throw new Refusal(FOREIGN);
  const kind = label.output.facetArcade as Kind;
  if (!Object.hasOwn(VERSIONS, kind) || label.output.version > VERSIONS[kind]) throw new Refusal(NEWER);
  return { kind, content: label.output };
}

export function contentOf<Content>(parcel: Parcel, kind: Kind, schema: v.GenericSchema<unknown, Content>): Content {
  if (parcel.kind !== kind) {
    const [found, wanted] = [KIND_NAMES[parcel.kind], KIND_NAMES[kind]];
    throw new Refusal(text(`It holds ${found.en}, not ${wanted.en}.`, `Il contient ${found.fr}, et non ${wanted.fr}.`));
  }
  return checked(schema, parcel.content);
}

export function checked<Content>(schema: v.GenericSchema<unknown, Content>, content: unknown): Content {
  const result = v.safeParse(schema, content, { abortEarly: true });
  if (!result.success) throw new Refusal(DAMAGED);
  return result.output;
}

/** A parcel as base64url, for a link or for `localStorage`. */
export async function toCode(packed: Blob): Promise<string> {
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromCode(code: string): Blob {
  if (!/^[\w-]*$/.test(code) || code.length % 4 === 1) throw new Refusal(DAMAGED);
  const binary = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  return new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
}
