import { readFile, stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { describeProblem, refuseSize, type LevelFormat, type Parsed } from '../core/level';
import { UsageError } from './usage';

const LEVEL_MODULES = import.meta.glob<LevelFormat<unknown>>('../games/*/level.ts', {
  import: 'levelFormat',
  eager: true,
});
const FORMATS = new Map(Object.entries(LEVEL_MODULES).map(([path, format]) => [path.split('/').at(-2)!, format]));

export async function check(args: string[]): Promise<number> {
  const [game, file, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!game || !file || extra.length > 0) throw new UsageError('check takes a game and a file');
  const format = FORMATS.get(game.toLowerCase());
  if (!format) throw new UsageError(`"${game}" has no level files: use one of ${[...FORMATS.keys()].join(', ')}`);

  const parsed: Parsed<unknown> =
    refuseSize((await stat(file)).size, format.maxBytes) ?? format.parse(await readFile(file, 'utf8'));
  if (parsed.ok) process.stdout.write(format.print(parsed.level));
  else for (const problem of parsed.problems) console.error(`${file}: ${describeProblem(problem, 'en')}`);
  return parsed.ok ? 0 : 1;
}
