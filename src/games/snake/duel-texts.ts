import {
  leaderOf,
  roundName,
  seatName,
  text,
  TICKS_PER_SECOND,
  verbatim,
  withColor,
  type Ending,
  type Notice,
  type Readout,
  type Text,
} from '../../sdk';
import { SIDE_COLORS } from './colors';
import { ROUND_FROGS } from './match';
import type { Power } from './modes';
import { FROG_POINTS, type Match, type SnakeEvent, type SnakeState } from './state';

const SIDE_LOOKS = [text('orange diamonds', 'losanges orange'), text('blue bands', 'anneaux bleus')] as const;
/** Each coat's pattern, where there is no room for words. */
const SIDE_SIGNS = ['◆', '≡'] as const;

const ROUNDS = text('Rounds', 'Manches');
const TIME = text('Time', 'Temps');

function sideName({ people }: Match, seat: number): Text {
  return people === 0 ? text(`Bot ${seat + 1}`, `Robot ${seat + 1}`) : seatName(seat, people);
}

function signed({ en, fr }: Text, seat: number): Text {
  return text(`${SIDE_SIGNS[seat]} ${en}`, `${SIDE_SIGNS[seat]} ${fr}`);
}

function fullName(match: Match, seat: number): Text {
  return withColor(sideName(match, seat), SIDE_LOOKS[seat]!);
}

export function duelReadouts({ snakes }: SnakeState, match: Match): Readout[] {
  const side = (seat: number): Readout => ({
    kind: 'value',
    label: signed(sideName(match, seat), seat),
    value: verbatim(`${Math.min(ROUND_FROGS, snakes[seat]!.points / FROG_POINTS)} / ${ROUND_FROGS}`),
    color: SIDE_COLORS[seat]!,
  });
  const seconds = Math.max(0, Math.ceil(match.ticksLeft / TICKS_PER_SECOND));
  return [
    side(0),
    { kind: 'value', label: ROUNDS, value: verbatim(match.wins.join(' – ')) },
    side(1),
    { kind: 'value', label: TIME, value: verbatim(seconds) },
  ];
}

function roundResult({ snakes }: SnakeState, match: Match): Text {
  const snake = snakes[0]!;
  if (match.roundWinner === null) {
    return snake.crashedInto === 'headOn'
      ? text('Head-on! A drawn round', 'Choc frontal ! Manche nulle')
      : text('A drawn round', 'Manche nulle');
  }
  const { en, fr } = fullName(match, match.roundWinner);
  return text(`${en} takes the round`, `${fr} gagne la manche`);
}

export function duelNotice(
  event: SnakeEvent,
  state: SnakeState,
  match: Match,
  gifts: Readonly<Record<Power, Text>>,
): Notice | null {
  switch (event.type) {
    case 'crashed':
    case 'cleared':
      return { words: roundResult(state, match), banner: true };
    case 'ready':
      return { words: roundName(match.round), banner: true };
    case 'go':
      return match.wasMoved && match.round === 1
        ? { words: text('Your level has no room for two', 'Votre niveau est trop petit pour deux'), banner: true }
        : { words: text('Go!', 'Partez !'), banner: true };
    case 'powered': {
      const { en, fr } = sideName(match, event.seat);
      return { words: text(`${en} · ${gifts[event.power].en}`, `${fr} · ${gifts[event.power].fr}`), banner: true };
    }
    case 'ate':
    case 'ateBonus': {
      const { en, fr } = sideName(match, event.seat);
      const frogs = state.snakes[event.seat]!.points / FROG_POINTS;
      return { words: text(`${en}: ${frogs}`, `${fr} : ${frogs}`), banner: false };
    }
    default:
      return null;
  }
}

export function duelEnding(match: Match): Ending {
  const winner = leaderOf(match.wins);
  const tally = match.wins.toSorted((a, b) => b - a).join(' – ');
  const detail = text(`${tally} after ${match.round} rounds.`, `${tally} en ${match.round} manches.`);
  const seats = match.wins.map((_, seat) => fullName(match, seat));
  if (winner === null) return { title: text('A draw', 'Match nul'), detail, seats };
  const { en, fr } = fullName(match, winner);
  return { title: text(`${en} wins!`, `${fr} l’emporte !`), detail, seats };
}
