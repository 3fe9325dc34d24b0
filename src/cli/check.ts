import { parseArgs } from 'node:util';
import type { LevelFormat } from '../core/level';
import { games } from '../games';
import { readLevelFile } from './level-file';
import { printable } from './terminal';
import { UsageError } from './usage';

async function formatOf(id: string): Promise<LevelFormat<unknown> | undefined> {
  return Object.hasOwn(games, id) ? (await games[id]!()).default.levels?.format : undefined;
}

export async function check(args: string[]): Promise<number> {
  const [game, file, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!game || !file || extra.length > 0) throw new UsageError('check takes a game and a file');
  const format = await formatOf(game.toLowerCase());
  if (!format) {
    const others = await Promise.all(Object.keys(games).map(async (id) => ((await formatOf(id)) ? [id] : [])));
    throw new UsageError(`"${game}" has no level files: use one of ${others.flat().sort().join(', ')}`);
  }

  const level = await readLevelFile(file, (source) => format.parse(source), format.maxBytes);
  if (level === null) return 1;
  process.stdout.write(printable(format.print(level)));
  return 0;
}
