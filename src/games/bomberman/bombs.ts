import { DIRECTIONS, neighbour, OUTSIDE, type Direction, type Grid } from '../../sdk/rules';
import { bombsOf, rangeOf } from './heroes';
import { BOMB, CRATE, FREE, WALL } from './level';
import { MODES } from './modes';
import { award, blastPoints, COMBO_TICKS, MAX_COMBO, peopleOf } from './scoring';
import {
  CHAIN_TICKS,
  FLAME_TICKS,
  FUSE_TICKS,
  NOBODY,
  RUBBLE,
  type Bomb,
  type Emit,
  type Hero,
  type State,
} from './state';

/** The cell that a bomb's blast reaches in one direction, or `OUTSIDE` where a wall or the edge stops it. */
export function blastCell(grid: Grid, cell: number, direction: Direction): number {
  const next = neighbour(grid, cell, direction);
  return next === OUTSIDE || grid.cells[next] === WALL ? OUTSIDE : next;
}

/** The bomb laid last. In classic it is the player's only one. */
export function laidBomb({ bombs }: State): Bomb | null {
  const latest = bombs.at(-1);
  return latest?.laid ? latest : null;
}

export function litBomb(cell: number, owner: number, range: number): Bomb {
  const laid = owner !== NOBODY;
  return {
    cell,
    fuse: FUSE_TICKS,
    laid,
    owner,
    range,
    blame: 1 << owner,
    motion: 'still',
    heading: 0,
    from: cell,
    travel: 0,
  };
}

export function isBurning({ fire, clock }: State, cell: number): boolean {
  return fire[cell]! > clock;
}

export function hasSpareBomb({ bombs }: State, hero: Hero): boolean {
  return bombs.filter(({ owner }) => owner === hero.seat).length < bombsOf(hero);
}

export function layBomb(state: State, hero: Hero, emit: Emit): void {
  const { cell, seat } = hero;
  if (!hasSpareBomb(state, hero) || state.grid.cells[cell] !== FREE) return emit({ type: 'bombRefused', seat });
  state.grid.cells[cell] = BOMB;
  state.bombs.push(litBomb(cell, seat, rangeOf(state, hero)));
  state.comboTicks = 0;
  emit({ type: 'bombLaid', cell, seat });
}

export function loseCombo(state: State, emit: Emit): void {
  state.comboTicks = 0;
  if (state.combo === 1) return;
  state.combo = 1;
  emit({ type: 'comboLost' });
}

/** A blast ends on the first crate in its way, or on the burning remains of one. */
export function stopsBlast(state: State, cell: number): boolean {
  return state.grid.cells[cell] === CRATE || (isBurning(state, cell) && (state.blame[cell]! & RUBBLE) !== 0);
}

function flamesOf(state: State, { cell, range }: Bomb): number[] {
  const flames: number[] = [];
  for (const direction of DIRECTIONS) {
    let next = cell;
    for (let reach = 0; reach < range; reach++) {
      next = blastCell(state.grid, next, direction);
      if (next === OUTSIDE) break;
      flames.push(next);
      if (stopsBlast(state, next)) break;
    }
  }
  return flames;
}

function ignite(state: State, cell: number, blame: number): void {
  const before = isBurning(state, cell) ? state.blame[cell]! : 0;
  state.blame[cell] = before | blame | (state.grid.cells[cell] === CRATE ? RUBBLE : 0);
  // Remains burn out on time, so that a later blast is not held up by more than a forecast can tell.
  if ((before & RUBBLE) === 0) state.fire[cell] = state.clock + FLAME_TICKS;
}

function explode(state: State, bomb: Bomb, emit: Emit): void {
  const { grid } = state;
  const { cell, laid } = bomb;
  const { lethal, combos } = MODES[state.mode];
  const flames = flamesOf(state, bomb);
  if (lethal) {
    ignite(state, cell, bomb.blame);
    flames.forEach((burning) => ignite(state, burning, bomb.blame));
  }
  const crates = flames.filter((next) => grid.cells[next] === CRATE);
  grid.cells[cell] = FREE;
  for (const crate of crates) grid.cells[crate] = FREE;
  state.cratesLeft -= crates.length;

  const combo = laid ? state.combo : 1;
  const worth = blastPoints(crates.length, combo);
  award(state, laid ? 1 << bomb.owner : peopleOf(state), worth);
  const points = laid && bomb.owner >= state.players ? 0 : worth;
  emit({ type: 'blast', cell, flames, crates, points, combo });

  if (!laid || !combos) return;
  if (crates.length === 0) return loseCombo(state, emit);
  state.combo = Math.min(MAX_COMBO, combo + 1);
  state.comboTicks = COMBO_TICKS;
}

export function burnFuses(state: State, emit: Emit): void {
  if (state.comboTicks > 0 && --state.comboTicks === 0) loseCombo(state, emit);

  for (const bomb of state.bombs) if (--bomb.fuse <= 0) explode(state, bomb, emit);
  state.bombs = state.bombs.filter(({ fuse }) => fuse > 0);

  for (const bomb of state.bombs) {
    if (bomb.fuse <= CHAIN_TICKS || !isBurning(state, bomb.cell)) continue;
    bomb.fuse = CHAIN_TICKS;
    bomb.blame |= state.blame[bomb.cell]! & ~RUBBLE;
  }
}
