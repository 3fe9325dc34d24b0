import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parseFloor } from '../../src/games/maze/level';
import type { Floor } from '../../src/navigation';

const MAPS = '../shared/data/maze';
export const hasMaps = existsSync(MAPS);
export const NO_MAPS = 'the maps in ../shared/data/maze are missing';

export type Query = [x1: number, y1: number, x2: number, y2: number, length: number];

/** The names of the files with this ending, without it. */
export function namesOf(ending: string): string[] {
  const files = hasMaps ? readdirSync(MAPS) : [];
  return files.filter((file) => file.endsWith(ending)).map((file) => file.slice(0, -ending.length));
}

export function readFloor(name: string): Floor {
  const parsed = parseFloor(readFileSync(`${MAPS}/${name}.map`, 'utf8'));
  if (!parsed.ok) throw new Error(`${name}.map: ${parsed.problems[0]!.cause.en}`);
  return parsed.level;
}

export function readQueries(name: string): Query[] {
  const lines = readFileSync(`${MAPS}/${name}.tsv`, 'utf8').trim().split('\n');
  return lines.map((line) => line.split('\t').map(Number) as Query);
}
