import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { describeProblem, MAX_LEVEL_BYTES, readLevelText, type Parsed } from '../core/level';
import { complain } from './terminal';

/** The file's level, or null once its problems have been printed. */
export async function readLevelFile<Level>(
  file: string,
  parse: (source: string) => Parsed<Level>,
  maxBytes = MAX_LEVEL_BYTES,
): Promise<Level | null> {
  // A pipe has no size to ask for, so the reading stops one byte past the limit.
  const bytes = await buffer(createReadStream(file, { end: maxBytes }));
  const source = await readLevelText(new Blob([new Uint8Array(bytes)]), maxBytes);
  const parsed = source.ok ? parse(source.level) : source;
  if (parsed.ok) return parsed.level;
  for (const problem of parsed.problems) complain(`${file}: ${describeProblem(problem, 'en')}`);
  return null;
}
