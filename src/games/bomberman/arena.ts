import { createGrid, DIRECTIONS, OUTSIDE, randomItem, type Direction } from '../../sdk/rules';
import { litBomb } from './bombs';
import { CLOSES_AT, closingOrder } from './closing';
import { cornerStarts, defuseAround, digShelter, furthestCell, isSymmetric, stockCrates } from './furnishing';
import { heroAt } from './heroes';
import { BOMB, CRATE, ENEMY_KINDS, enemyStarts, startOf, type EnemyKind, type Level, type Placed } from './level';
import { MODES } from './modes';
import { NOBODY, type Arena, type Enemy, type Hero, type State } from './state';

/** Gliding enemies stand still for this long as a level begins. */
const GRACE_TICKS = 70;

/** What a hero brings to a level. */
export type Loadout = Pick<Hero, 'powers' | 'wins'>;

function enemyAt({ cell, kind }: Placed<EnemyKind>, heading: Direction): Enemy {
  return { cell, from: cell, heading, kind, stride: GRACE_TICKS, pace: GRACE_TICKS, mood: 'calm', dodges: 0 };
}

function defaultEnemies(level: Level): Placed<EnemyKind>[] {
  return enemyStarts(level).map((cell, index) => ({ cell, kind: ENEMY_KINDS[index]! }));
}

/** Where the corners are not alike, the seats take them in turn. */
function battleStarts(level: Level, seats: number, round: number): number[] {
  const starts = cornerStarts(level, seats);
  const turns = isSymmetric(level) && seats % 2 === 0 ? 0 : round - 1;
  return starts.map((_, seat) => starts[(seat + turns) % seats]!);
}

export function buildArena(
  level: Level,
  { mode, random, round }: Pick<State, 'mode' | 'random' | 'round'>,
  loadouts: readonly Loadout[],
): Arena {
  const { goal, lethal, range } = MODES[mode];
  const isBattle = goal === 'survival';
  const cells = [...level.cells];
  const grid = createGrid(level.width, level.height, cells);
  const starts = isBattle ? battleStarts(level, loadouts.length, round) : [startOf(level)];
  const powerUps: Arena['powerUps'] = cells.map(() => null);
  if (lethal) {
    for (const start of starts) {
      if (isBattle) defuseAround(grid, start, range);
      digShelter(grid, start, range);
    }
    for (const { cell, kind } of level.powerUps ?? []) powerUps[cell] = kind;
    if (isBattle || !level.powerUps) stockCrates(grid, powerUps, random);
  }

  const placed = isBattle ? [] : ((goal === 'exit' ? level.enemies : null) ?? defaultEnemies(level));
  const heroes = loadouts.map(({ powers, wins }, seat) => heroAt(grid, starts[seat]!, seat, powers, wins));
  for (const hero of heroes) if (hero.cell * 2 > cells.length) hero.facing = 0;
  const crates = cells.filter((kind) => kind === CRATE).length;
  return {
    grid,
    clock: 0,
    heroes,
    enemies: placed.map((each) => enemyAt(each, goal === 'crates' ? randomItem(random, DIRECTIONS) : 2)),
    bombs: cells.flatMap((kind, cell) => (kind === BOMB ? [litBomb(cell, NOBODY, range)] : [])),
    cratesAtStart: crates,
    cratesLeft: crates,
    timesCaught: 0,
    combo: 1,
    comboTicks: 0,
    fire: cells.map(() => 0),
    blame: cells.map(() => 0),
    powerUps,
    exit: goal === 'exit' ? (level.exit ?? furthestCell(level)) : OUTSIDE,
    enemiesLeft: placed.length,
    closing: isBattle ? closingOrder(level) : [],
    closesAt: CLOSES_AT,
    closed: 0,
  };
}
