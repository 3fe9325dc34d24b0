import { isDecimal, spotOf, tagOf, text, type Line, type Page, type Sketch } from '../../../sdk';
import type { Box, Point } from '../../../navigation';
import { LIMITS } from '../limits';
import { isMapFile, readMap } from '../map-file';
import { HABITS, type Habit } from '../state';

export interface Wall extends Box {
  line: Line;
}

/** A piece stands on one point, or on two for a pair of teleporters. An enemy's kind is its habit. */
export interface Piece {
  kind: 'player' | 'bonus' | 'teleporter' | Habit;
  points: Point[];
  line: Line;
}

/** What can be read of a maze's text. */
export interface Plan extends Sketch {
  walls: Wall[];
  pieces: Piece[];
}

export const USUAL_SIZE = { width: 20, height: 14 };

const MAP_IS_TEXT = text(
  'A .map is edited as text: . is open and @ is blocked.',
  'Un fichier .map se modifie en texte : . est libre et @ est bloqué.',
);

function pieceOf(line: Line, point: Point): Piece | undefined {
  const tag = tagOf(line);
  if (tag === 'player' || tag === 'bonus') return { kind: tag, points: [point], line };
  if (tag === 'teleporter') return { kind: tag, points: [point, spotOf(line, 3) ?? point], line };
  const word = line.words[3]?.toLowerCase().replace(/[-_]/, '');
  if (tag === 'enemy') return { kind: HABITS.find((habit) => habit === word) ?? 'chase', points: [point], line };
  return undefined;
}

function sideOf(word = '', usual: number): number {
  return isDecimal(word) ? Math.min(LIMITS.side, Math.max(1, Number(word))) : usual;
}

export function boxBetween(a: Point, b: Point): Box {
  return { x0: Math.min(a.x, b.x), y0: Math.min(a.y, b.y), x1: Math.max(a.x, b.x), y1: Math.max(a.y, b.y) };
}

export function readPlan({ lines }: Page): Plan {
  if (isMapFile(lines)) {
    const map = readMap(lines);
    const floor = map.ok ? map.level : { ...USUAL_SIZE, walls: [] };
    const walls = floor.walls.map((wall) => ({ ...wall, line: lines[0]! }));
    return { ...floor, walls, pieces: [], tags: [], textOnly: MAP_IS_TEXT };
  }
  const size = lines.find((line) => tagOf(line) === 'size')?.words ?? [];
  const [width, height] = [sideOf(size[1], USUAL_SIZE.width), sideOf(size[2], USUAL_SIZE.height)];
  const plan: Plan = { width, height, walls: [], pieces: [], tags: lines };
  for (const line of lines) {
    const [from, to] = [spotOf(line), spotOf(line, 3)];
    if (!from) continue;
    const piece = pieceOf(line, from);
    if (piece) plan.pieces.push(piece);
    else if (tagOf(line) === 'wall' && to && (from.x === to.x || from.y === to.y)) {
      plan.walls.push({ ...boxBetween(from, to), line });
    }
  }
  return plan;
}
