import { text, type Text } from '../../sdk/rules';
import type { Box, Floor, Point } from '../../navigation';
import { distance, meetingPlaces, meets, ROUNDING, routeEnd } from './geometry';
import { LIMITS, tooMany } from './limits';
import { BALL_RADIUS, COLLECT_REACH, navigationOf, TELEPORTER_RADIUS, type Pieces } from './state';

/** What is wrong with a wall or a piece, or with the whole level. */
export interface Fault {
  item: Box | Point | null;
  cause: Text;
}

/** A ball that stands in a gap exactly as wide as itself has room this near. */
const ROLL_OFF = 0.01;

const PLAYER = text('the player', 'le joueur');
const ENEMY = text('this enemy', 'cet ennemi');
const BONUS = text('this bonus', 'ce bonus');
const TELEPORTER = text('this teleporter', 'ce téléporteur');

function outside(what: Text, { width, height }: Floor): Text {
  return text(
    `${what.en} lies outside the level, which runs from 0 0 to ${width} ${height}`,
    `${what.fr} sort du niveau, qui va de 0 0 à ${width} ${height}`,
  );
}

function crossesTooOften({ width, walls }: Floor): boolean {
  const columns = Array.from({ length: Math.floor(width) + 1 }, (): Box[] => []);
  for (const wall of walls) if (wall.x0 === wall.x1) columns[Math.floor(wall.x0)]!.push(wall);
  let crossings = 0;
  for (const { x0, x1, y0, y1 } of walls) {
    if (y0 !== y1) continue;
    for (let column = Math.floor(x0); column < x1; column++) {
      for (const other of columns[column]!) {
        if (other.y0 < y0 && y0 < other.y1 && x0 < other.x0 && other.x0 < x1) crossings++;
      }
    }
    if (crossings > LIMITS.crossings) return true;
  }
  return false;
}

/** For the thin walls of a tagged level. It builds no navigation, so that a refusal is quick. */
export function wallFaults(floor: Floor): Fault[] {
  const strays = floor.walls.filter(({ x0, y0, x1, y1 }) => x0 < 0 || y0 < 0 || x1 > floor.width || y1 > floor.height);
  if (strays.length > 0) return strays.map((item) => ({ item, cause: outside(text('this wall', 'ce mur'), floor) }));
  if (!crossesTooOften(floor)) return [];
  return [{ item: null, cause: tooMany(LIMITS.crossings, text('crossings of walls', 'croisements de murs')) }];
}

/** A ball may touch a wall, however its decimals round, but not be held in a passage. */
function canStand(floor: Floor, point: Point): boolean {
  const { exact, grown, round } = navigationOf(floor);
  if (!exact.overlaps(point.x, point.y, BALL_RADIUS + ROUNDING)) return true;
  if (exact.overlaps(point.x, point.y, BALL_RADIUS - ROUNDING)) return false;
  return (routeEnd(grown, point) ?? routeEnd(round, point, ROLL_OFF)) !== null;
}

function placeFaults(floor: Floor, what: Text, items: readonly Point[], isBall: boolean): Fault[] {
  return items.flatMap((item): Fault[] => {
    const { x, y } = item;
    if (x < 0 || y < 0 || x > floor.width || y > floor.height) return [{ item, cause: outside(what, floor) }];
    if (isBall ? canStand(floor, item) : !navigationOf(floor).exact.overlaps(x, y, ROUNDING)) return [];
    const advice = isBall ? text(`: keep it ${BALL_RADIUS} from walls`, ' : laissez 0,4 jusqu’aux murs') : text('', '');
    const cause = text(
      `${what.en} at ${x} ${y} is inside a wall${advice.en}`,
      `${what.fr} en ${x} ${y} est dans un mur${advice.fr}`,
    );
    return [{ item, cause }];
  });
}

function crowdingFaults(floor: Floor, { player, enemies, teleporters }: Pieces): Fault[] {
  const pads = teleporters.flat();
  const overlapping = pads.filter((pad, index) =>
    pads.slice(0, index).some((other) => distance(pad, other) < 2 * TELEPORTER_RADIUS),
  );
  const touching = enemies.filter((enemy) => meets(floor, enemy, player, 2 * BALL_RADIUS));
  return [
    ...overlapping.map((item) => ({
      item,
      cause: text('this teleporter overlaps another', 'ce téléporteur en chevauche un autre'),
    })),
    ...touching.map((item) => ({
      item,
      cause: text('this enemy starts on the player', 'cet ennemi démarre sur le joueur'),
    })),
  ];
}

/** A place on each stretch of floor that a ball can roll onto: one that stands in a closed gap has one at each end. */
function exitsFrom(floor: Floor, point: Point): Point[] {
  const { exact, round } = navigationOf(floor);
  if (!exact.overlaps(point.x, point.y, BALL_RADIUS + ROUNDING)) return [point];
  const places = [...round.placesNear(point, 2 * BALL_RADIUS)];
  return places.filter((place) => distance(place, point) < distance(places[0]!, point) + ROUNDING);
}

function reachFaults(floor: Floor, { player, bonuses, teleporters }: Pieces): Fault[] {
  const { round } = navigationOf(floor);
  // A place in each region that the player can roll or be teleported into.
  const entries = exitsFrom(floor, player);
  const isMet = (point: Point, reach: number): boolean => {
    for (const place of meetingPlaces(floor, point, reach)) {
      if (entries.some((entry) => round.joins(entry, place))) return true;
    }
    return false;
  };
  const unused = new Set(teleporters);
  for (let known = 0; known < entries.length;) {
    known = entries.length;
    for (const pair of unused) {
      if (!pair.some((pad) => isMet(pad, TELEPORTER_RADIUS))) continue;
      entries.push(...pair.flatMap((pad) => exitsFrom(floor, pad)));
      unused.delete(pair);
    }
  }
  const cause = text(
    `this bonus is out of the player's reach (a door must be wider than ${2 * BALL_RADIUS})`,
    'ce bonus est hors de portée du joueur (une porte doit mesurer plus de 0,8)',
  );
  return bonuses.filter((bonus) => !isMet(bonus, COLLECT_REACH)).map((item) => ({ item, cause }));
}

export function pieceFaults(floor: Floor, pieces: Pieces): Fault[] {
  const faults = [
    ...placeFaults(floor, PLAYER, [pieces.player], true),
    ...placeFaults(floor, ENEMY, pieces.enemies, true),
    ...placeFaults(floor, TELEPORTER, pieces.teleporters.flat(), true),
    ...placeFaults(floor, BONUS, pieces.bonuses, false),
  ];
  return faults.length > 0 ? faults : [...crowdingFaults(floor, pieces), ...reachFaults(floor, pieces)];
}
