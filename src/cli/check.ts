import { parseArgs } from 'node:util';
import type { LevelFormat } from '../core/level';
import { readLevelFile } from './level-file';
import { printable } from './terminal';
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

  const level = await readLevelFile(file, (source) => format.parse(source), format.maxBytes);
  if (level === null) return 1;
  process.stdout.write(printable(format.print(level)));
  return 0;
}
