import { isFragment } from '../../../hub/links/fragments';
import { isOn, type OpenOptions } from '../../../hub/links/option-parser';
import { readQuery, writeQuery } from '../../../hub/links/query';

/** What a stop opens. */
export interface StopView {
  game: string | null;
  options: OpenOptions;
  /** A replay or a level, from the `#`; or empty. */
  fragment: string;
  /** Those that an embedded view's link names. */
  controls: string;
}

/** These belong to the reader's page or to the lesson, whatever a pasted link says. */
const NOT_OF_A_STOP = ['lang', 'quality', 'embed', 'controls', 'tour', 'lesson', 'lessons'];

/** Takes a query or a whole link, bare or as Markdown writes one. Its host is never used. Null if it opens no stage. */
export function readView(typed: string): StopView | null {
  const link = (/\]\((.*)\)/.exec(typed)?.[1] ?? typed).replace(/[`<>]/g, '').replaceAll('&amp;', '&').trim();
  const [address = '', hash = ''] = link.split('#');
  const short = readQuery(address.slice(address.indexOf('?') + 1));
  const [first, ...others] = hash.split('&');
  const fragment = isFragment(`#${first}`) ? `#${first}` : '';
  const long = readQuery(fragment ? others.join('&') : hash).options;
  const given = Object.entries({ ...short.options, ...long });
  const options = Object.fromEntries(given.filter(([name]) => !NOT_OF_A_STOP.includes(name)));
  const view = { game: short.game?.toLowerCase() ?? null, options, fragment };
  const controls = String(short.options.controls ?? '');
  return view.game || fragment || isOn(options.lab) ? { ...view, controls } : null;
}

/** A link to this site, as a stop's view. */
export function printView({ search, hash }: URL): string {
  const long = writeQuery({}, hash.slice(1), NOT_OF_A_STOP).replace('?', '#');
  return writeQuery({}, search, NOT_OF_A_STOP).replace(/%2C|%3A/g, decodeURIComponent) + long;
}
