import { neighbour, OUTSIDE, type Direction } from '../../sdk/rules';
import { BOMB, FREE } from './level';
import type { Bomb, Emit, Hero, State } from './state';

/** Ticks a cell. */
export const SLIDE_TICKS = 5;
export const FLIGHT_TICKS = 26;
const THROW_CELLS = 3;
/** A thrown bomb lands with at least this much fuse, so that there is time to get away. */
const LANDING_FUSE_TICKS = 50;

/** Whether a moving bomb may come onto a cell. */
export function isVacant({ grid, heroes, enemies }: State, cell: number): boolean {
  if (cell === OUTSIDE || grid.cells[cell] !== FREE) return false;
  return (
    !heroes.some((hero) => !hero.isOut && hero.cell === cell) &&
    !enemies.some((enemy) => enemy.mood !== 'gone' && enemy.cell === cell)
  );
}

function stillBombAt({ bombs }: State, cell: number): Bomb | undefined {
  return bombs.find((bomb) => bomb.cell === cell && bomb.motion === 'still');
}

function send({ grid }: State, bomb: Bomb, cell: number, ticks: number): void {
  grid.cells[bomb.cell] = FREE;
  grid.cells[cell] = BOMB;
  bomb.from = bomb.cell;
  bomb.cell = cell;
  bomb.travel = ticks;
}

export function canKick(state: State, hero: Hero, direction: Direction): boolean {
  const ahead = neighbour(state.grid, hero.cell, direction);
  if (hero.powers.kick === 0 || !stillBombAt(state, ahead)) return false;
  return isVacant(state, neighbour(state.grid, ahead, direction));
}

/** Sets the bomb ahead sliding, and returns whether there was one that could. */
export function kickBomb(state: State, hero: Hero, direction: Direction, emit: Emit): boolean {
  if (!canKick(state, hero, direction)) return false;
  const bomb = stillBombAt(state, neighbour(state.grid, hero.cell, direction))!;
  hero.facing = bomb.heading = direction;
  bomb.motion = 'sliding';
  bomb.blame |= 1 << hero.seat;
  send(state, bomb, neighbour(state.grid, bomb.cell, direction), SLIDE_TICKS);
  emit({ type: 'bombMoved', cell: bomb.from, seat: hero.seat, thrown: false });
  return true;
}

/** The first vacant cell from three ahead; short of that, the furthest before the edge; or `OUTSIDE`. */
export function landingCell(state: State, hero: Hero): number {
  let landing = OUTSIDE;
  let cell = neighbour(state.grid, hero.cell, hero.facing);
  for (let distance = 1; cell !== OUTSIDE; distance++) {
    if (isVacant(state, cell)) {
      landing = cell;
      if (distance >= THROW_CELLS) break;
    }
    cell = neighbour(state.grid, cell, hero.facing);
  }
  return landing;
}

/** Throws the bomb that the hero stands on, and returns whether there was one that could be thrown. */
export function throwBomb(state: State, hero: Hero, emit: Emit): boolean {
  const bomb = hero.powers.throw > 0 ? stillBombAt(state, hero.cell) : null;
  const landing = bomb ? landingCell(state, hero) : OUTSIDE;
  if (!bomb || landing === OUTSIDE) return false;
  bomb.heading = hero.facing;
  bomb.motion = 'flying';
  bomb.blame |= 1 << hero.seat;
  bomb.fuse = Math.max(bomb.fuse, FLIGHT_TICKS + LANDING_FUSE_TICKS);
  send(state, bomb, landing, FLIGHT_TICKS);
  emit({ type: 'bombMoved', cell: bomb.from, seat: hero.seat, thrown: true });
  return true;
}

export function moveBombs(state: State, emit: Emit): void {
  for (const bomb of state.bombs) {
    if (bomb.motion === 'still' || --bomb.travel > 0) continue;
    const next = neighbour(state.grid, bomb.cell, bomb.heading);
    if (bomb.motion === 'sliding' && isVacant(state, next)) {
      send(state, bomb, next, SLIDE_TICKS);
      continue;
    }
    bomb.motion = 'still';
    emit({ type: 'bombStopped', cell: bomb.cell });
  }
}
