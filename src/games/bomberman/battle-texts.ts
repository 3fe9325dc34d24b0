import { TICKS_PER_SECOND } from '../../core/rules';
import { text, verbatim, type Text } from '../../core/text';
import type { Ending, Readout } from '../contract';
import { winsNeeded } from './rounds';
import type { State } from './state';

export const SEAT_COLORS = ['#ff9088', '#ffd84d', '#74e68c', '#cba4ff'] as const;
const COLOR_NAMES = [text('red', 'rouge'), text('yellow', 'jaune'), text('green', 'vert'), text('purple', 'violet')];

function roleOf({ players }: State, seat: number): Text {
  return seat < players ? text(`Player ${seat + 1}`, `Joueur ${seat + 1}`) : text('Bot', 'Robot');
}

export function sideName(state: State, seat: number): Text {
  const role = roleOf(state, seat);
  const color = COLOR_NAMES[seat]!;
  return text(`${role.en} (${color.en})`, `${role.fr} (${color.fr})`);
}

export function battleReadouts(state: State): Readout[] {
  const seconds = Math.max(0, Math.ceil((state.closesAt - state.clock) / TICKS_PER_SECOND));
  const stars = (wins: number): string => '●'.repeat(wins) + '○'.repeat(winsNeeded(state) - wins);
  return [
    ...state.heroes.map(({ seat, wins, isOut }): Readout => {
      const { en, fr } = COLOR_NAMES[seat]!;
      const name = seat < state.players ? roleOf(state, seat) : text(`${en} bot`, `Robot ${fr}`);
      const label = isOut ? text(`${name.en} ×`, `${name.fr} ×`) : name;
      return { kind: 'value', label, value: verbatim(stars(wins)), color: isOut ? '#9aa4b0' : SEAT_COLORS[seat] };
    }),
    {
      kind: 'value',
      label: text('Walls in', 'Murs dans'),
      value: verbatim(`${seconds} s`),
      color: seconds <= 10 ? '#ff9088' : undefined,
    },
  ];
}

export function knockoutWords(state: State, seat: number, blame: number): Text {
  const { en, fr } = sideName(state, seat);
  if (blame === 0) return text(`${en} is crushed`, `${fr} est écrasé`);
  if (blame === 1 << seat) return text(`${en} is out: own bomb!`, `${fr} saute sur sa propre bombe !`);
  return text(`${en} is out`, `${fr} est éliminé`);
}

export function roundWords(state: State): Text {
  if (state.winner === -1) return text('Nobody wins this round', 'Manche nulle');
  const { en, fr } = sideName(state, state.winner);
  if (state.heroes[state.winner]!.isOut) return text(`${en} wins on power-ups`, `${fr} gagne aux bonus`);
  return text(`${en} wins round ${state.round}`, `${fr} gagne la manche ${state.round}`);
}

export function battleEnding(state: State): Ending {
  const winner = state.winner === -1 ? null : sideName(state, state.winner);
  const tally = (language: keyof Text): string =>
    state.heroes.map(({ seat, wins }) => `${sideName(state, seat)[language]} ${wins}`).join(', ');
  return {
    title: winner ? text(`${winner.en} wins!`, `${winner.fr} gagne !`) : text('A draw', 'Match nul'),
    detail: text(`Rounds won: ${tally('en')}.`, `Manches gagnées : ${tally('fr')}.`),
  };
}
