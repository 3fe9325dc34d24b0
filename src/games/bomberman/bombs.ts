import { DIRECTIONS, neighbour, OUTSIDE, type Direction, type Grid } from '../../core/grid';
import { BOMB, CRATE, FREE, WALL } from './level';
import { blastPoints, COMBO_TICKS, MAX_COMBO } from './scoring';
import { FUSE_TICKS, type Bomb, type Emit, type State } from './state';

/** The cell that a bomb's blast reaches in one direction, or `OUTSIDE` where a wall or the edge stops it. */
export function blastCell(grid: Grid, cell: number, direction: Direction): number {
  const next = neighbour(grid, cell, direction);
  return next === OUTSIDE || grid.cells[next] === WALL ? OUTSIDE : next;
}

/** The player's one bomb. It is always the last to have been lit. */
export function laidBomb({ bombs }: State): Bomb | null {
  const latest = bombs.at(-1);
  return latest?.laid ? latest : null;
}

export function layBomb(state: State, emit: Emit): void {
  if (laidBomb(state)) return emit({ type: 'bombRefused' });
  const { cell } = state.hero;
  state.grid.cells[cell] = BOMB;
  state.bombs.push({ cell, fuse: FUSE_TICKS, laid: true });
  state.comboTicks = 0;
  emit({ type: 'bombLaid', cell });
}

export function loseCombo(state: State, emit: Emit): void {
  state.comboTicks = 0;
  if (state.combo === 1) return;
  state.combo = 1;
  emit({ type: 'comboLost' });
}

function explode(state: State, { cell, laid }: Bomb, emit: Emit): void {
  const { grid } = state;
  const flames = DIRECTIONS.map((direction) => blastCell(grid, cell, direction)).filter((next) => next !== OUTSIDE);
  const crates = flames.filter((next) => grid.cells[next] === CRATE);
  grid.cells[cell] = FREE;
  for (const crate of crates) grid.cells[crate] = FREE;
  state.cratesLeft -= crates.length;

  const combo = laid ? state.combo : 1;
  const points = blastPoints(crates.length, combo);
  state.score += points;
  emit({ type: 'blast', cell, flames, crates, points, combo });

  if (!laid) return;
  if (crates.length === 0) return loseCombo(state, emit);
  state.combo = Math.min(MAX_COMBO, combo + 1);
  state.comboTicks = COMBO_TICKS;
}

export function burnFuses(state: State, emit: Emit): void {
  if (state.comboTicks > 0 && --state.comboTicks === 0) loseCombo(state, emit);

  const { bombs } = state;
  let burning = 0;
  for (const bomb of bombs) {
    if (--bomb.fuse > 0) bombs[burning++] = bomb;
    else explode(state, bomb, emit);
  }
  bombs.length = burning;
}
