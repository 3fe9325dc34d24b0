import type { LevelText } from '../../core/level';
import { Refusal } from '../../core/refusal';
import type { Replay } from '../../core/replay';
import { text } from '../../core/text';
import { packLevel, packReplay } from './formats';
import type { OpenOptions } from './option-parser';
import { toCode } from './packing';
import { writeQuery } from './query';
import { publicLink } from './site';

const MAX_LINK_LENGTH = 100_000;
const TOO_LONG = text(
  'It is too large for a link, which takes 100 kB at most. A file takes more.',
  'C’est trop grand pour un lien, limité à 100 ko. Un fichier en accepte davantage.',
);

/** What a link carries after its `#`, which no server sees or limits. */
export interface Fragment {
  kind: 'replay' | 'level';
  code: string;
}

export function isFragment(hash: string): boolean {
  return /^#(replay|level)=/i.test(hash);
}

/**
 * Mail folds long lines, and a sentence puts its stop, quote or bracket right after a link, raw or percent-encoded.
 * The code ends at the first character that cannot be in one; its checksum shows whether that was too soon.
 */
export function readFragment(hash: string): Fragment {
  if (hash.length > MAX_LINK_LENGTH) throw new Refusal(TOO_LONG);
  const unfolded = hash.slice(hash.indexOf('=') + 1).replace(/\s|%(20|0A|0D|09)/gi, '');
  const [code] = /^[\w-]*/.exec(unfolded)!;
  return { kind: /^#replay/i.test(hash) ? 'replay' : 'level', code };
}

/** Empty for what is too large for a link. */
async function fragmentOf(kind: Fragment['kind'], packing: Promise<Blob>): Promise<string> {
  const packed = await packing;
  const hash = packed.size > MAX_LINK_LENGTH ? '' : `#${kind}=${await toCode(packed)}`;
  return hash.length > MAX_LINK_LENGTH ? '' : hash;
}

export function levelFragment(game: string, level: LevelText): Promise<string> {
  return fragmentOf('level', packLevel(game, level));
}

export function replayFragment(replay: Replay): Promise<string> {
  return fragmentOf('replay', packReplay(replay));
}

function link(parameters: OpenOptions, hash: string): string {
  if (hash === '') throw new Refusal(TOO_LONG);
  return publicLink(writeQuery(parameters) + hash);
}

export async function levelLink(game: string, level: LevelText, options: OpenOptions): Promise<string> {
  return link({ game, ...options }, await levelFragment(game, level));
}

export async function replayLink(replay: Replay): Promise<string> {
  return link({ game: replay.game }, await replayFragment(replay));
}
