import { seatName, text, TICKS_PER_SECOND, verbatim, withColor, type Ending, type Readout, type Text } from '../../sdk';
import { SEAT_COLORS } from './colors';
import { winsNeeded } from './rounds';
import type { Hero, State } from './state';

/** Each seat is a character too, which its headgear shows. */
const CHARACTERS = [
  { name: text('Chief', 'Chef'), look: text('red chief', 'chef rouge') },
  { name: text('Bee', 'Abeille'), look: text('yellow bee', 'abeille jaune') },
  { name: text('Viking', 'Viking'), look: text('mint Viking', 'Viking menthe') },
  { name: text('Wizard', 'Mage'), look: text('purple wizard', 'mage violet') },
];

const BOT_NAMES = CHARACTERS.map(({ name }) => name);
const PLAYER_NAMES = CHARACTERS.map(({ name: { en, fr } }, seat) => text(`P${seat + 1} ${en}`, `J${seat + 1} ${fr}`));
/** By the wins needed, then by those made. */
const STARS = [0, 1, 2, 3].map((needed) =>
  Array.from({ length: needed + 1 }, (_, wins) => verbatim('●'.repeat(wins) + '○'.repeat(needed - wins))),
);
const WALLS_IN = text('Walls in', 'Murs dans');

export function sideName({ players }: State, seat: number): Text {
  return withColor(seatName(seat, players), CHARACTERS[seat]!.look);
}

function seatReadout(state: State, { seat, wins, isOut }: Hero): Readout {
  const name = (seat < state.players ? PLAYER_NAMES : BOT_NAMES)[seat]!;
  const label = isOut ? text(`${name.en} ×`, `${name.fr} ×`) : name;
  const value = STARS[winsNeeded(state)]![wins]!;
  return { kind: 'value', label, value, color: isOut ? '#9aa4b0' : SEAT_COLORS[seat] };
}

export function battleReadouts(state: State): Readout[] {
  const seconds = Math.max(0, Math.ceil((state.closesAt - state.clock) / TICKS_PER_SECOND));
  const color = seconds <= 10 ? '#ff9088' : undefined;
  const clock: Readout = { kind: 'value', label: WALLS_IN, value: verbatim(`${seconds} s`), color };
  return state.heroes.map((hero) => seatReadout(state, hero)).concat(clock);
}

export function knockoutWords(state: State, seat: number, blame: number): Text {
  const { en, fr } = sideName(state, seat);
  if (blame === 0) return text(`${en} is crushed`, `${fr} est écrasé`);
  if (blame === 1 << seat) return text(`${en} is out: own bomb!`, `${fr} saute sur sa propre bombe !`);
  return text(`${en} is out`, `${fr} est éliminé`);
}

export function roundWords(state: State, winner: number): Text {
  if (winner === -1) return text('Nobody wins this round', 'Manche nulle');
  const { en, fr } = sideName(state, winner);
  if (state.heroes[winner]!.isOut) return text(`${en} wins on power-ups`, `${fr} gagne aux bonus`);
  return text(`${en} wins round ${state.round}`, `${fr} gagne la manche ${state.round}`);
}

export function battleEnding(state: State): Ending {
  const winner = state.winner === -1 ? null : sideName(state, state.winner);
  const tally = (language: keyof Text): string =>
    state.heroes.map(({ seat, wins }) => `${sideName(state, seat)[language]} ${wins}`).join(', ');
  return {
    title: winner ? text(`${winner.en} wins!`, `${winner.fr} gagne !`) : text('A draw', 'Match nul'),
    detail: text(`Rounds won: ${tally('en')}.`, `Manches gagnées : ${tally('fr')}.`),
    seats: state.heroes.map((_, seat) => sideName(state, seat)),
  };
}
