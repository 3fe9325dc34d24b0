import { cellX, cellY, DIRECTIONS, opposite, STEP_X, STEP_Y, type Direction } from '../../sdk/rules';
import { cellsApart } from './board';
import { clearRun, LAWN, START_LENGTH, type Spawn, type Layout } from './level';
import { movesFrom } from './paths';

/** A longer way ahead than this is no better a start. */
const ROOMY_RUN = 8;
const SPARE_LAWN: Layout = {
  width: 20,
  height: 13,
  cells: Array.from({ length: 20 * 13 }, () => LAWN),
  body: [124, 123, 122, 121],
  heading: 1,
};

/** Whether the garden looks the same from both ends. */
export function isSymmetric({ cells }: Layout): boolean {
  return cells.every((ground, cell) => (ground === LAWN) === (cells.at(-1 - cell) === LAWN));
}

function straightSpawn(layout: Layout, head: number, heading: Direction): Spawn {
  const stride = STEP_X[heading] + STEP_Y[heading] * layout.width;
  return { body: Array.from({ length: START_LENGTH }, (_, index) => head - index * stride), heading };
}

/** The best-rated straight start, where a rating of 0 rules one out. */
function bestSpawn(layout: Layout, rate: (head: number, heading: Direction) => number): Spawn | null {
  let best: Spawn | null = null;
  let bestRating = 0;
  for (let head = 0; head < layout.cells.length; head++) {
    for (const heading of DIRECTIONS) {
      const rating = rate(head, heading);
      if (rating <= bestRating) continue;
      best = straightSpawn(layout, head, heading);
      bestRating = rating;
    }
  }
  return best;
}

/**
 * Gives a garden two starts, or null if it has no room for them. They mirror each other through its middle where the
 * ground allows, on different lines so that the snakes do not set off head-on. The file's own start is kept if it can be.
 */
export function arenaOf(layout: Layout): Layout | null {
  const { width, height, cells, body } = layout;
  const moves = movesFrom(layout, body[0]!);
  const mirror = (cell: number): number => cells.length - 1 - cell;
  const runFrom = (head: number, heading: Direction): number =>
    moves[head] === -1 || clearRun(layout, head, opposite(heading), START_LENGTH) < START_LENGTH - 1
      ? 0
      : clearRun(layout, head, heading, ROOMY_RUN);

  const ideal = Math.min(START_LENGTH, width - 1) + Math.floor(height / 4) * width;
  const first = bestSpawn(layout, (head, heading) => {
    const lineOf = heading % 2 === 0 ? cellX : cellY;
    const run = Math.min(runFrom(head, heading), runFrom(mirror(head), opposite(heading)));
    if (run === 0 || lineOf(layout, head) === lineOf(layout, mirror(head))) return 0;
    const isOwn = head === body[0] && heading === layout.heading;
    return run + (isOwn ? ROOMY_RUN / 2 : 1 / (2 + cellsApart(layout, head, ideal) + Number(heading !== 1)));
  });
  if (first) return { ...layout, ...first, rival: { body: first.body.map(mirror), heading: opposite(first.heading) } };

  const rival = bestSpawn(layout, (head, heading) => {
    const run = runFrom(head, heading);
    if (run === 0 || straightSpawn(layout, head, heading).body.some((cell) => body.includes(cell))) return 0;
    return run + moves[head]! / cells.length;
  });
  return rival && { ...layout, rival };
}

/** Where a duel is played when the player's own level is too small for it. */
export function spareArena(): Layout {
  return arenaOf(SPARE_LAWN)!;
}
