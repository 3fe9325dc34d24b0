import { parseArgs } from 'node:util';
import { isDecimal } from '../core/level';
import { levelFormat, parseFloor } from '../games/maze/level';
import { waterOf } from '../games/maze/map-file';
import { Navigation, RoundNavigation, type Floor, type Route } from '../navigation';
import { readLevelFile } from './level-file';
import { replyToLines } from './lines';
import { readQuery } from './route-query';
import { UsageError } from './usage';

export async function route(args: string[]): Promise<number> {
  const options = { radius: { type: 'string', default: '0' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file, ...extra] = positionals;
  if (!file || extra.length > 0) throw new UsageError('route takes one file');
  if (!isDecimal(values.radius) || Number(values.radius) < 0) {
    throw new UsageError(`the radius must be a number, 0 or more, not "${values.radius}"`);
  }

  const floor = await readLevelFile(file, parseFloor, levelFormat.maxBytes);
  if (!floor) return 1;

  const radius = Number(values.radius);
  const navigate = (area: Floor): Navigation | RoundNavigation =>
    radius > 0 ? new RoundNavigation(area, radius) : new Navigation(area);
  const land = navigate(floor);
  let water: Navigation | RoundNavigation | undefined;
  return replyToLines((line) => {
    const query = readQuery(line, floor);
    if (!query || 'fault' in query) return query;
    const found = land.route(...query.trip);
    if (found || !floor.water) return { answer: describe(found) };
    water ??= navigate(waterOf(floor));
    return { answer: describe(water.route(...query.trip)) };
  });
}

function describe(found: Route | null): string {
  if (!found) return 'none';
  const numbers = [found.length, ...found.corners.flatMap(({ x, y }) => [x, y])];
  return numbers.map((value) => Number(value.toFixed(6))).join(' ');
}
