import * as v from 'valibot';
import { Refusal } from '../../../core/refusal';
import { text } from '../../../core/text';
import { contentOf, fromCode, pack, toCode, unpack } from '../../../hub/links/packing';
import { MAX_LINK_LENGTH } from './limits';

const TOO_LONG = text(
  'It is too large for a link, which takes 100 kB at most. Split it in two.',
  'C’est trop grand pour un lien, limité à 100 ko. Coupez la leçon en deux.',
);

/** A lesson's Markdown as the `lesson` parameter. */
export async function encodeLesson(source: string): Promise<string> {
  const code = await toCode(await pack('lesson', { source }));
  if (code.length > MAX_LINK_LENGTH) throw new Refusal(TOO_LONG);
  return code;
}

/** Mail folds a link, and a sentence puts its stop right after one. The checksum shows whether the rest is whole. */
export async function decodeLesson(code: string): Promise<string> {
  if (code.length > MAX_LINK_LENGTH) throw new Refusal(TOO_LONG);
  const [whole] = /^[\w-]*/.exec(code.replace(/\s/g, ''))!;
  return contentOf(await unpack(fromCode(whole)), 'lesson', v.object({ source: v.string() })).source;
}
