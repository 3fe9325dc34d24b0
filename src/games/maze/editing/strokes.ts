import { Page, type Brush, type GridSize } from '../../../sdk';
import type { Box, Point } from '../../../navigation';
import { distance } from '../geometry';
import { LIMITS } from '../limits';
import { BALL_RADIUS } from '../state';
import { distanceTo } from '../view/sight';
import { boxBetween, readPlan, type Piece, type Plan } from './plan';

/** Half the side of the eraser's square. */
const REACH = 0.5;
const BONUS_GAP = 1;

const numbersOf = ({ x0, y0, x1, y1 }: Box): string => `${x0} ${y0} ${x1} ${y1}`;
const hasLength = ({ x0, y0, x1, y1 }: Box): boolean => x0 < x1 || y0 < y1;

export function isUnder({ points }: Piece, spot: Point): boolean {
  return points.some(({ x, y }) => Math.abs(x - spot.x) < REACH && Math.abs(y - spot.y) < REACH);
}

/** What the eraser leaves of a wall. */
function cut(wall: Box, { x, y }: Point): Box[] {
  if (wall.x1 <= x - REACH || wall.x0 >= x + REACH || wall.y1 <= y - REACH || wall.y0 >= y + REACH) return [wall];
  const ends =
    wall.y0 === wall.y1
      ? [wall.x0 < x - REACH && { ...wall, x1: x - REACH }, wall.x1 > x + REACH && { ...wall, x0: x + REACH }]
      : [wall.y0 < y - REACH && { ...wall, y1: y - REACH }, wall.y1 > y + REACH && { ...wall, y0: y + REACH }];
  return ends.filter((end) => end !== false);
}

function erase(page: Page, { walls, pieces }: Plan, spots: readonly Point[]): void {
  for (const piece of pieces) if (spots.some((spot) => isUnder(piece, spot))) page.replace(piece.line);
  for (const wall of walls) {
    const left = spots.reduce<Box[]>((parts, spot) => parts.flatMap((part) => cut(part, spot)), [wall]);
    if (left[0] !== wall) page.replace(wall.line, ...left.map((part) => `wall ${numbersOf(part)}`));
  }
}

/** A wall that meets others on its own line becomes one with them. The floor's border is a wall already. */
function addWall(page: Page, plan: Plan, wall: Box): string | null {
  const isLevel = wall.y0 === wall.y1;
  if (!hasLength(wall) || (isLevel ? [0, plan.height].includes(wall.y0) : [0, plan.width].includes(wall.x0)))
    return null;
  const met = plan.walls.filter(({ x0, y0, x1, y1 }) =>
    isLevel
      ? y0 === wall.y0 && y1 === wall.y0 && x0 <= wall.x1 && x1 >= wall.x0
      : x0 === wall.x0 && x1 === wall.x0 && y0 <= wall.y1 && y1 >= wall.y0,
  );
  const whole = met.reduce<Box>(
    (a, b) => ({
      x0: Math.min(a.x0, b.x0),
      y0: Math.min(a.y0, b.y0),
      x1: Math.max(a.x1, b.x1),
      y1: Math.max(a.y1, b.y1),
    }),
    wall,
  );
  met.forEach(({ line }, index) => page.replace(line, ...(index === 0 ? [`wall ${numbersOf(whole)}`] : [])));
  return met.length === 0 ? numbersOf(wall) : null;
}

function wallsBetween(from: Point, to: Point, isRoom: boolean): Box[] {
  const box = boxBetween(from, to);
  const isLevel = box.x1 - box.x0 >= box.y1 - box.y0;
  if (!isRoom || from.x === to.x || from.y === to.y) {
    return [boxBetween(from, isLevel ? { x: to.x, y: from.y } : { x: from.x, y: to.y })];
  }
  return [
    { ...box, y1: box.y0 },
    { ...box, y0: box.y1 },
    { ...box, x1: box.x0 },
    { ...box, x0: box.x1 },
  ];
}

/** A trail of bonuses steps over walls and over what is there already. */
function strewBonuses(page: Page, { width, height, walls, pieces, tags }: Plan, spots: readonly Point[]): void {
  const taken = pieces.flatMap(({ points }) => points);
  for (const spot of spots) {
    const { x, y } = spot;
    if (taken.length > LIMITS.bonuses || x <= 0 || y <= 0 || x >= width || y >= height) continue;
    if (taken.some((other) => distance(other, spot) < BONUS_GAP)) continue;
    if (walls.some((wall) => distanceTo(wall, x, y) < BALL_RADIUS)) continue;
    taken.push(spot);
    page.list(tags, 'bonus', `${x} ${y}`);
  }
}

export function paint(source: string, { id }: Brush, spots: readonly Point[]): string {
  const page = new Page(source);
  const plan = readPlan(page);
  const { tags, pieces } = plan;
  const [from, to] = [spots[0], spots.at(-1)];
  if (plan.textOnly || !from || !to) return source;
  if (id === 'erase') erase(page, plan, spots);
  else if (id === 'bonus') strewBonuses(page, plan, spots);
  else if (id === 'player') page.set(tags, 'player', `${to.x} ${to.y}`);
  else if (id === 'teleporter') {
    if (distance(from, to) >= 1) page.list(tags, id, `${from.x} ${from.y} ${to.x} ${to.y}`);
  } else if (id === 'wall' || id === 'room') {
    // New lines go in last, since one may follow a line that a later wall of the room rewrites.
    const added = wallsBetween(from, to, id === 'room').map((wall) => addWall(page, plan, wall));
    for (const numbers of added) if (numbers) page.list(tags, 'wall', numbers);
  } else {
    const old = pieces.find((piece) => piece.kind !== 'player' && piece.points.length === 1 && isUnder(piece, to));
    if (!old) page.list(tags, 'enemy', `${to.x} ${to.y} ${id}`);
    else if (old.kind !== id) page.replace(old.line, `enemy ${to.x} ${to.y} ${id}`);
  }
  return page.toString();
}

/** Walls are cut at the new border, the player is brought inside it, and other pieces beyond it go. */
export function resize(source: string, { width, height }: GridSize): string {
  const page = new Page(source);
  const { textOnly, tags, walls, pieces } = readPlan(page);
  if (textOnly) return source;
  for (const wall of walls) {
    const left = { ...wall, x1: Math.min(wall.x1, width), y1: Math.min(wall.y1, height) };
    if (wall.x0 >= width || wall.y0 >= height) page.replace(wall.line);
    else if (left.x1 < wall.x1 || left.y1 < wall.y1) page.replace(wall.line, `wall ${numbersOf(left)}`);
  }
  for (const { kind, points, line } of pieces) {
    const stray = points.find(({ x, y }) => x > width - BALL_RADIUS || y > height - BALL_RADIUS);
    if (!stray) continue;
    if (kind !== 'player') page.replace(line);
    else page.replace(line, `player ${Math.min(stray.x, width - 0.5)} ${Math.min(stray.y, height - 0.5)}`);
  }
  page.set(tags, 'size', `${width} ${height}`);
  return page.toString();
}
