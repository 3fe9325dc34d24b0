import { MAX_PROBLEMS, readLines, refuse, text, type LevelFormat, type Line, type Parsed } from '../../sdk/rules';
import { MAX_PIECES, type Floor } from '../../navigation';
import { pieceFaults, wallFaults, type Fault } from './level-check';
import { LIMITS, tooMany } from './limits';
import { headerStart, isMapFile, printMap, readMap } from './map-file';
import { hasRoomToPlay } from './placement';
import type { Level, Terrain } from './state';
import { printTagged, printTexts, readTagged, textOf, type Draft } from './tagged-file';

export type { Level };

function missing(form: string): Parsed<never> {
  return refuse(null, text(`the level has no line "${form}"`, `le niveau n’a pas de ligne « ${form} »`));
}

function refuseFaults({ lines }: Draft, faults: readonly Fault[]): Parsed<never> {
  const problems = faults.map(({ item, cause }) => ({ line: item && lines.get(item)!, cause }));
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { ok: false, problems: problems.slice(0, MAX_PROBLEMS) };
}

function floorOf(draft: Draft): Parsed<Floor> {
  if (!draft.size) return missing('size width height');
  const floor = { ...draft.size, walls: draft.walls };
  const faults = wallFaults(floor);
  return faults.length > 0 ? refuseFaults(draft, faults) : { ok: true, level: floor };
}

function parseTagged(lines: readonly Line[]): Parsed<Level> {
  const read = readTagged(lines);
  if (!read.ok) return read;
  const draft = read.level;
  const floor = floorOf(draft);
  if (!floor.ok) return floor;
  const { player, enemies, bonuses, teleporters, bombs } = draft;
  if (!player) return missing('player x y');
  if (bonuses.length === 0) return missing('bonus x y');

  const pieces = { player, enemies, bonuses, teleporters, bombs };
  const level = { ...floor.level, name: textOf(draft, 'name'), hint: textOf(draft, 'hint'), pieces };
  const faults = pieceFaults(level, pieces);
  return faults.length > 0 ? refuseFaults(draft, faults) : { ok: true, level };
}

function parseMap(lines: readonly Line[]): Parsed<Level> {
  const floor = readMap(lines);
  if (!floor.ok) return floor;
  const above = readTagged(lines.slice(0, headerStart(lines)), false);
  if (!above.ok) return above;
  const level = { ...floor.level, name: textOf(above.level, 'name'), hint: textOf(above.level, 'hint'), pieces: null };
  if (hasRoomToPlay(level)) return { ok: true, level };
  return refuse(
    null,
    text('the map has no open area large enough to play in', 'la carte n’a aucune zone libre assez grande pour jouer'),
  );
}

/** The size and walls alone, of either kind of file. */
export function parseFloor(source: string): Parsed<Terrain> {
  const lines = readLines(source, LIMITS.bytes);
  if (!lines.ok) return lines;
  if (isMapFile(lines.level)) return readMap(lines.level);
  const draft = readTagged(lines.level);
  return draft.ok ? floorOf(draft.level) : draft;
}

/** Tagged text, one item a line, or a Moving AI `.map`. */
export const levelFormat: LevelFormat<Level> = {
  maxBytes: LIMITS.bytes,
  parse(source) {
    const lines = readLines(source, LIMITS.bytes);
    if (!lines.ok) return lines;
    try {
      return isMapFile(lines.level) ? parseMap(lines.level) : parseTagged(lines.level);
    } catch (error) {
      // Only building the partition shows how finely the walls cut the floor.
      if (!(error instanceof RangeError)) throw error;
      return refuse(
        null,
        tooMany(MAX_PIECES, text('pieces of floor between its walls', 'morceaux de sol entre ses murs')),
      );
    }
  },
  print: (level) => printTexts(level) + (level.pieces ? printTagged(level, level.pieces) : printMap(level)),
};
