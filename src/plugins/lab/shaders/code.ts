import * as v from 'valibot';
import { contentOf, fromCode, pack, toCode, unpack } from '../../../hub/links/packing';

export const STAGES = ['vertex', 'fragment'] as const;
export type ShaderStage = (typeof STAGES)[number];

/** What a person has written. A stage that is missing or blank is the default one. */
export interface ShaderSource {
  vertex?: string;
  fragment?: string;
  /** The settings of the uniforms' controls. */
  values?: Record<string, number[]>;
}

export const SOURCE = v.object({
  vertex: v.optional(v.string()),
  fragment: v.optional(v.string()),
  values: v.optional(v.record(v.string(), v.array(v.pipe(v.number(), v.finite())))),
});

/** The value of the `shader` parameter. */
export async function encodeShader({ vertex, fragment, values }: ShaderSource): Promise<string> {
  return toCode(await pack('shader', { vertex, fragment, values }));
}

/** Rejects with a `Refusal`. */
export async function decodeShader(code: string): Promise<ShaderSource> {
  return contentOf(await unpack(fromCode(code)), 'shader', SOURCE);
}
