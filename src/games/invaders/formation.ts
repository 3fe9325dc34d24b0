import { randomBetween, randomInt, randomUnit } from '../../sdk/rules';
import { BACK_ROW_Z, COLUMN_GAP, COLUMNS, ENEMY_COUNT, FOOTPRINTS, HALF_WIDTH, ROW_GAP, ROW_KINDS } from './field';
import { chooseTarget } from './fighter';
import { indexOfLeast } from './least';
import { waveRank } from './modes';
import { countEnemies, type Emit, type Enemy, type Formation, type State } from './state';
import { hitsToDestroy, wavePace } from './tuning';

const DROP_SPEED = ROW_GAP / 32;
/** The last ship flies this much faster than the whole formation did. */
const LAST_SHIP_HASTE = 4.5;
/** The share of bombs dropped by the ship nearest the fighter's line, so that no corner is safe for long. */
const AIMED_SHARE = 0.3;
const FIRST_BOMB_TICKS = 50;
const FIRST_DIVE_TICKS = 200;

export function createFormation(): Formation {
  return { heading: 1, dropLeft: 0, bombTicks: FIRST_BOMB_TICKS, diveTicks: FIRST_DIVE_TICKS };
}

export function createEnemies(wave: number): Enemy[] {
  return ROW_KINDS.flatMap((kind, row) =>
    Array.from({ length: COLUMNS }, (_, column) => {
      const x = (column - (COLUMNS - 1) / 2) * COLUMN_GAP;
      const z = BACK_ROW_Z + row * ROW_GAP;
      const health = hitsToDestroy(row, wave);
      return { x, z, lastX: x, lastZ: z, kind, row, column, health, fullHealth: health, dive: null };
    }),
  );
}

function marchPace({ mode, wave }: State): number {
  return wavePace(waveRank(mode.marchGrowth, wave));
}

export function attackPace({ mode, wave }: State): number {
  return wavePace(waveRank(mode.attackGrowth, wave));
}

/** The sideways speed, which rises with each wave and, ever more steeply, with each loss. */
export function marchSpeed(state: State): number {
  const lost = (ENEMY_COUNT - countEnemies(state)) / (ENEMY_COUNT - 1);
  return state.tuning.marchSpeed * marchPace(state) * (1 + (LAST_SHIP_HASTE - 1) * lost * lost * lost);
}

/** How far the leading ship is from the edge it flies towards. */
export function roomAhead({ enemies, formation }: State): number {
  let room = Infinity;
  for (const enemy of enemies) {
    const { health, kind } = enemy;
    const { x } = enemy.dive ?? enemy;
    if (health > 0) room = Math.min(room, HALF_WIDTH - FOOTPRINTS[kind].halfWidth - x * formation.heading);
  }
  return Math.max(0, room);
}

export function march(state: State, emit: Emit): void {
  const { formation, enemies } = state;
  if (formation.dropLeft > 0) {
    const drop = Math.min(formation.dropLeft, DROP_SPEED * marchPace(state));
    formation.dropLeft -= drop;
    for (const enemy of enemies) (enemy.dive ?? enemy).z += drop;
    return;
  }
  const room = roomAhead(state);
  const stride = Math.min(room, marchSpeed(state));
  for (const enemy of enemies) (enemy.dive ?? enemy).x += stride * formation.heading;
  if (stride < room) return;
  formation.heading = -formation.heading;
  formation.dropLeft = ROW_GAP;
  emit({ type: 'descended' });
}

/** The front ship of a column, or -1. Only these drop bombs, so that none falls through a friend. */
export function frontShip(enemies: readonly Enemy[], column: number): number {
  let index = enemies.length - COLUMNS + column;
  while (index >= 0 && enemies[index]!.health === 0) index -= COLUMNS;
  return Math.max(index, -1);
}

function chooseBomber(state: State): number {
  const { enemies, random } = state;
  const bombers = Array.from({ length: COLUMNS }, (_, column) => frontShip(enemies, column)).filter((at) => at !== -1);
  if (randomUnit(random) >= AIMED_SHARE) return bombers[randomInt(random, bombers.length)]!;
  const fighter = chooseTarget(state);
  return bombers[indexOfLeast(bombers, (index) => Math.abs(enemies[index]!.x - fighter.x))]!;
}

export function dropBombs(state: State, emit: Emit): void {
  const { formation, tuning } = state;
  if (--formation.bombTicks > 0) return;
  // Stragglers bomb less often, or the last ship would lay a solid wall.
  const thinning = 1 + 2 / countEnemies(state);
  formation.bombTicks = (tuning.bombTicks * thinning * randomBetween(state.random, 0.4, 1.6)) / attackPace(state);
  const enemy = chooseBomber(state);
  const { x, z, kind, dive } = state.enemies[enemy]!;
  if (dive) return;
  const tip = z + FOOTPRINTS[kind].halfLength;
  state.bombs.push({ x, z: tip, lastX: x, lastZ: tip, velocity: tuning.bombSpeed });
  emit({ type: 'bombDropped', enemy });
}
