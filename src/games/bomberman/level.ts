import {
  cellsWhere,
  cellX,
  cellY,
  cheapest,
  DIRECTIONS,
  MAX_PROBLEMS,
  neighbour,
  OUTSIDE,
  parseGridLines,
  printGrid,
  readTypedLines,
  refuse,
  stepsFrom,
  text,
  upgradeGrid,
  type GridFile,
  type LevelFormat,
  type Parsed,
  type Problem,
} from '../../sdk/rules';
import { BOMB, CRATE, FREE, LEGEND, startOf, WALL, type Level } from './pieces';
import { printTags, readTags, splitTags, TAGS } from './tags';

export * from './pieces';

/** Where each enemy would like to start, as shares of the width and height. */
const ENEMY_HOMES = [
  [0.8, 0.3],
  [0.3, 0.8],
  [0.7, 0.7],
] as const;

/** Crates and bombs go in time, so only walls keep the player from a cell for good. */
export function stepsFromStart(level: Level): Int32Array {
  return stepsFrom(level, startOf(level), (cell) => level.cells[cell] !== WALL);
}

function countAround(level: Level, cell: number, kind: number): number {
  let count = 0;
  for (const direction of DIRECTIONS) {
    const next = neighbour(level, cell, direction);
    if (next !== OUTSIDE && level.cells[next] === kind) count++;
  }
  return count;
}

/** A file names no enemies, so they take free cells away from the start. A tiny level gets as many as fit. */
export function enemyStarts(level: Level): number[] {
  const steps = stepsFromStart(level);
  const room = cellsWhere(level, (cell) => level.cells[cell] === FREE && steps[cell]! >= 2);
  const drawback = level.width + level.height;

  return ENEMY_HOMES.slice(0, room.length).map(([shareX, shareY]) => {
    const cost = (cell: number): number =>
      Math.abs(cellX(level, cell) - shareX * (level.width - 1)) +
      Math.abs(cellY(level, cell) - shareY * (level.height - 1)) +
      (countAround(level, cell, FREE) === 0 ? drawback : 0) +
      (steps[cell]! < 4 ? 2 * drawback : 0);
    const best = cheapest(room, cost);
    room.splice(room.indexOf(best), 1);
    return best;
  });
}

/** A crate behind walls is still fair when a bomb lit by the file stands next to it. */
function sealedCrates({ grid, rowLines }: GridFile, steps: Int32Array): Problem[] {
  return cellsWhere(
    grid,
    (cell) => grid.cells[cell] === CRATE && steps[cell] === -1 && countAround(grid, cell, BOMB) === 0,
  )
    .slice(0, MAX_PROBLEMS)
    .map((cell) => ({
      line: rowLines[cellY(grid, cell)]!,
      cause: text(
        `the crate in column ${cellX(grid, cell) + 1} can never be reached: walls cut it off from the start`,
        `la caisse en colonne ${cellX(grid, cell) + 1} est hors d’atteinte : des murs la séparent du départ`,
      ),
    }));
}

function parse(source: string): Parsed<Level> {
  const lines = readTypedLines(source);
  if (!lines.ok) return lines;
  const { tags, rest } = splitTags(lines.level);
  const file = parseGridLines(rest, LEGEND);
  if (!file.ok) return file;
  const { grid, rowLines } = file.level;
  const start = startOf(grid);
  const firstLine = rowLines[0]!;

  const onStart = grid.cells[start]!;
  if (onStart !== FREE) {
    const { en, fr } = LEGEND[onStart]!;
    return refuse(
      firstLine,
      text(
        `the player starts in the top left cell, which must be 0 (free), not ${onStart} (${en})`,
        `le joueur part de la case en haut à gauche, qui doit valoir 0 (libre) et non ${onStart} (${fr})`,
      ),
    );
  }

  const steps = stepsFromStart(grid);
  if (!steps.includes(1)) {
    const column = cellX(grid, start) + 1;
    return refuse(
      rowLines[cellY(grid, start)]!,
      text(
        `the start in column ${column} is walled in: open the cell to its right or the one below it`,
        `le départ en colonne ${column} est emmuré : ouvrez la case à sa droite ou celle du dessous`,
      ),
    );
  }

  if (!grid.cells.includes(CRATE)) {
    return refuse(
      firstLine,
      text(
        'the level has no crate, so there is nothing to clear: add at least one 2',
        'le niveau n’a aucune caisse, donc rien à détruire : ajoutez au moins un 2',
      ),
    );
  }

  const problems = sealedCrates(file.level, steps);
  return problems.length > 0 ? { ok: false, problems } : readTags(tags, grid, steps);
}

export const levelFormat: LevelFormat<Level> = {
  parse,
  print: (level) => printGrid(level) + printTags(level),
  upgrade(source) {
    const upgraded = upgradeGrid(source, parse, TAGS);
    const read = upgraded === source ? null : parse(upgraded);
    // Version 1 refused a wall in the top left cell.
    return read?.ok && startOf(read.level) === 0 ? upgraded : source;
  },
};
