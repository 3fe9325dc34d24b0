import type { OpenOptions } from './option-parser';

export function readQuery(search: string): { game: string | null; options: OpenOptions } {
  // Of a repeated parameter, the first counts.
  const given = [...new URLSearchParams(search)].filter(([, value]) => value !== '').reverse();
  const { game = null, paused: _, ...options } = Object.fromEntries(given);
  return { game, options };
}

/** A query string, with those parameters of `search` kept that are not `owned`, such as the page's language. */
export function writeQuery(parameters: OpenOptions, search = '', owned: readonly string[] = []): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null || value === undefined) continue;
    query.set(name, typeof value === 'string' ? value : String(Number(Number(value).toFixed(3))));
  }
  for (const [name, value] of new URLSearchParams(search)) {
    if (!owned.includes(name) && !Object.hasOwn(parameters, name)) query.append(name, value);
  }
  return query.size > 0 ? `?${query}` : '';
}
