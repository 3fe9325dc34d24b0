import { leaderOf, matchOutcome } from '../../sdk/rules';
import { isBurning } from './bombs';
import { closeArena, hurryClosing } from './closing';
import { WALL } from './level';
import { award, KNOCKOUT_POINTS, ROUND_POINTS } from './scoring';
import { INTERLUDE_TICKS, RUBBLE, type Emit, type Hero, type State } from './state';

/** More seats share the rounds out more thinly, so fewer are needed. */
export function winsNeeded({ heroes }: State): number {
  return heroes.length === 2 ? 3 : 2;
}

function knockOut(state: State, hero: Hero, blame: number, emit: Emit): void {
  const { seat, cell } = hero;
  hero.isOut = true;
  award(state, blame & ~(1 << seat), KNOCKOUT_POINTS);
  if (seat === 0) state.lives = 0;
  emit({ type: 'knockedOut', seat, cell, blame });
}

function endRound(state: State, survivor: Hero | null, emit: Emit): void {
  const winner = (state.winner = survivor?.seat ?? -1);
  if (survivor) {
    survivor.wins++;
    award(state, 1 << winner, ROUND_POINTS);
  }

  const wins = state.heroes.map((hero) => hero.wins);
  state.outcome = matchOutcome(wins, winsNeeded(state), state.round, state.players);
  if (state.outcome === 'playing') state.interlude = INTERLUDE_TICKS;
  else state.winner = leaderOf(wins) ?? -1;
  emit({ type: 'roundOver', winner });
}

function powerCount({ powers }: Hero): number {
  return powers.bombs + powers.range + powers.speed + powers.kick + powers.throw;
}

function richestOf(heroes: readonly Hero[]): Hero | null {
  const leader = leaderOf(heroes.map(powerCount));
  return leader === null ? null : (heroes[leader] ?? null);
}

/** Closes the arena, takes out whoever is burnt or crushed, and ends the round when one or none is left. */
export function refereeRound(state: State, emit: Emit): void {
  closeArena(state, emit);
  const crushed: Hero[] = [];
  for (const hero of state.heroes.filter(({ isOut }) => !isOut)) {
    if (state.grid.cells[hero.cell] === WALL) {
      crushed.push(hero);
      knockOut(state, hero, 0, emit);
    } else if (isBurning(state, hero.cell)) knockOut(state, hero, state.blame[hero.cell]! & ~RUBBLE, emit);
  }
  const standing = state.heroes.filter(({ isOut }) => !isOut);
  // Careful players all reach the last cell, so of those crushed together the one with most power-ups wins.
  if (standing.length <= 1) endRound(state, standing[0] ?? richestOf(crushed), emit);
  // With only bots left, the people are not kept waiting.
  else if (state.players > 0 && standing[0]!.seat >= state.players) hurryClosing(state);
}
