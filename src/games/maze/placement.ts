import { randomBetween, randomItem, type Random } from '../../sdk/rules';
import type { Box, Floor, Point } from '../../navigation';
import { ballAt, distance, followRoute, routeBetween, setRoute } from './geometry';
import { navigationOf, type EnemyStart, type Habit, type Pieces } from './state';

/** The least area, for a ball's centre, of a map worth playing: an open square of four cells a side has it. */
const LEAST_AREA = 10;
const BONUS_SPACING = 2;
const MOST_BONUSES = 120;
/** How far along each axis a leg of the trail of bonuses may lead. */
const LEG_REACH = 16;
const MOST_LEGS = 60;
const FAIR_DISTANCE = 8;
const BONUSES_PER_ENEMY = 14;
const ENEMY_KINDS: readonly [Habit, number][] = [
  ['chase', 3.4],
  ['cutoff', 3.8],
  ['guard', 4.2],
  ['chase', 4.2],
  ['guard', 4.6],
  ['cutoff', 4.4],
];

const areaOf = ({ x0, y0, x1, y1 }: Box): number => (x1 - x0) * (y1 - y0);
const totalArea = (rooms: readonly Box[]): number => rooms.reduce((sum, room) => sum + areaOf(room), 0);

/** The rooms of the largest area that a ball can roll all over. */
function largestRegion(floor: Floor): Box[] {
  const { rooms, portals } = navigationOf(floor).grown;
  const neighbours = rooms.map((): number[] => []);
  for (const portal of portals) {
    neighbours[portal.rooms[0]]!.push(portal.rooms[1]);
    neighbours[portal.rooms[1]]!.push(portal.rooms[0]);
  }
  const seen = new Uint8Array(rooms.length);
  let largest: Box[] = [];
  let largestArea = 0;
  for (let first = 0; first < rooms.length; first++) {
    if (seen[first]) continue;
    const region = new Set([first]);
    for (const room of region) {
      seen[room] = 1;
      for (const next of neighbours[room]!) region.add(next);
    }
    const boxes = [...region].map((room) => rooms[room]!);
    const area = totalArea(boxes);
    if (area > largestArea) [largest, largestArea] = [boxes, area];
  }
  return largest;
}

export function hasRoomToPlay(floor: Floor): boolean {
  return totalArea(largestRegion(floor)) >= LEAST_AREA;
}

/** Uniform over the area of the boxes. */
function randomPoint(random: Random, boxes: readonly Box[]): Point {
  let left = randomBetween(random, 0, totalArea(boxes));
  const { x0, y0, x1, y1 } = boxes.find((box) => (left -= areaOf(box)) <= 0) ?? boxes[0]!;
  return { x: randomBetween(random, x0, x1), y: randomBetween(random, y0, y1) };
}

function partsNear(region: readonly Box[], { x, y }: Point, reach: number): Box[] {
  return region
    .filter(({ x0, y0, x1, y1 }) => x0 < x + reach && x1 > x - reach && y0 < y + reach && y1 > y - reach)
    .map(({ x0, y0, x1, y1 }) => ({
      x0: Math.max(x0, x - reach),
      y0: Math.max(y0, y - reach),
      x1: Math.min(x1, x + reach),
      y1: Math.min(y1, y + reach),
    }));
}

const gapTo = (points: readonly Point[], point: Point): number =>
  points.reduce((least, other) => Math.min(least, distance(other, point)), Infinity);

/** Of a few random points, the one furthest from those to avoid. */
function remotePoint(random: Random, boxes: readonly Box[], avoid: readonly Point[]): Point {
  const points = Array.from({ length: 6 }, () => randomPoint(random, boxes));
  return points.reduce((best, point) => (gapTo(avoid, point) > gapTo(avoid, best) ? point : best));
}

/** Bonuses strewn over a large map would be a search. As one winding trail, each leads to the next. */
function layTrail(floor: Floor, random: Random, region: readonly Box[], start: Point, count: number): Point[] {
  const trail = [start];
  const walker = ballAt(start);
  for (let leg = 0; leg < MOST_LEGS && trail.length <= count; leg++) {
    const goal = remotePoint(random, partsNear(region, walker, LEG_REACH), trail);
    setRoute(walker, routeBetween(navigationOf(floor).grown, walker, goal)?.corners ?? []);
    while (walker.route.length > 0 && trail.length <= count) {
      followRoute(walker, BONUS_SPACING);
      if (gapTo(trail, walker) > BONUS_SPACING * 0.7) trail.push({ x: walker.x, y: walker.y });
    }
  }
  return trail.slice(1);
}

/** Places the pieces of a `.map`, all in one region. */
export function placePieces(floor: Floor, random: Random): Pieces {
  const region = largestRegion(floor);
  const player = randomPoint(random, region);
  const count = Math.min(MOST_BONUSES, Math.ceil(1.5 * Math.sqrt(totalArea(region))));
  const bonuses = layTrail(floor, random, region, player, count);

  // Enemies wait along the trail, so that the player meets them all the way and not only at first.
  const enemies: EnemyStart[] = [];
  const enemyCount = Math.ceil(bonuses.length / BONUSES_PER_ENEMY);
  const fairDistance = Math.min(FAIR_DISTANCE, 0.75 * Math.max(...bonuses.map((bonus) => distance(bonus, player))));
  const posts = bonuses.filter((bonus) => distance(bonus, player) >= fairDistance);
  for (let index = 0; index < Math.min(enemyCount, posts.length); index++) {
    const stretch = posts.slice((index * posts.length) / enemyCount, 1 + ((index + 1) * posts.length) / enemyCount);
    const [habit, speed] = ENEMY_KINDS[index % ENEMY_KINDS.length]!;
    enemies.push({ ...randomItem(random, stretch), habit, speed });
  }
  return { player, enemies, bonuses, teleporters: [], bombs: 2 + enemies.length };
}
