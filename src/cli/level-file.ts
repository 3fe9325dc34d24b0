import { readFile, stat } from 'node:fs/promises';
import { describeProblem, refuseSize, type Parsed } from '../core/level';

/** The file's level, or null once its problems have been printed. */
export async function readLevelFile<Level>(
  file: string,
  parse: (source: string) => Parsed<Level>,
  maxBytes?: number,
): Promise<Level | null> {
  const parsed = refuseSize((await stat(file)).size, maxBytes) ?? parse(await readFile(file, 'utf8'));
  if (parsed.ok) return parsed.level;
  for (const problem of parsed.problems) console.error(`${file}: ${describeProblem(problem, 'en')}`);
  return null;
}
