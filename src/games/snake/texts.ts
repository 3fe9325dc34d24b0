import { LIVES, SCORE, text, verbatim, type Ending, type Notice, type Readout, type Text } from '../../sdk';
import { duelEnding, duelNotice, duelReadouts } from './duel-texts';
import type { Power } from './modes';
import { POWER_TICKS } from './prizes';
import { pointsToClear } from './rules';
import { modeOf, type Hazard, type SnakeEvent, type SnakeState } from './state';

const CRASHES: Readonly<Record<Hazard, Text>> = {
  wall: text('You hit the wall', 'Vous avez heurté le mur'),
  hedge: text('You ran into a hedge', 'Vous avez foncé dans une haie'),
  pond: text('You fell into the pond', 'Vous avez plongé dans le bassin'),
  urn: text('You hit an urn', 'Vous avez heurté une vasque'),
  itself: text('You bit yourself', 'Votre serpent s’est mordu'),
  rival: text('You ran into your rival', 'Vous avez heurté votre rival'),
  headOn: text('Head-on!', 'Choc frontal !'),
};

const GIFTS: Readonly<Record<Power, Text>> = {
  helmet: text('Helmet: survive one crash', 'Casque : un choc pardonné'),
  magnet: text('Magnet: catch from afar', 'Aimant : gobez de loin'),
  double: text('Frogs count double', 'Les grenouilles comptent double'),
  slow: text('Slow motion', 'Ralenti'),
  trim: text('Scissors: half the length', 'Ciseaux : deux fois plus court'),
};

const TIMED_POWERS = [
  { power: 'magnet', label: text('Magnet', 'Aimant') },
  { power: 'double', label: text('Double', 'Double') },
  { power: 'slow', label: text('Slow', 'Ralenti') },
] as const;
const CLEARED = text('Garden cleared!', 'Jardin terminé !');
const LENGTH = text('Length', 'Longueur');
const GARDEN = text('Garden', 'Jardin');

export function readouts(state: SnakeState): Readout[] {
  const { score, goal, lives, layouts, layoutIndex, match } = state;
  const snake = state.snakes[0]!;
  if (match) return duelReadouts(state, match);
  const points: Readout = { kind: 'value', label: SCORE, value: verbatim(score) };
  if (goal === null) {
    return [points, { kind: 'value', label: LENGTH, value: verbatim(snake.body.length) }];
  }
  const shown: Readout[] = [
    points,
    { kind: 'value', label: GARDEN, value: verbatim(`${layoutIndex + 1} / ${layouts.length}`) },
    {
      kind: 'bar',
      label: text(`Goal ${goal}`, `Objectif ${goal}`),
      fraction: Math.min(1, 1 - (goal - score) / pointsToClear(layoutIndex, modeOf(state).goalScale)),
    },
    { kind: 'pips', label: LIVES, count: lives },
  ];
  for (const { power, label } of TIMED_POWERS) {
    if (snake.powers[power] > 0) shown.push({ kind: 'bar', label, fraction: snake.powers[power] / POWER_TICKS });
  }
  return shown;
}

export function notice(event: SnakeEvent, state: SnakeState): Notice | null {
  if (state.outcome !== 'playing') return null;
  if (event.type === 'bonusCame') return { words: text('A bonus frog!', 'Une grenouille bonus !'), banner: false };
  if (state.match) return duelNotice(event, state, state.match, GIFTS);
  switch (event.type) {
    case 'ate':
      return { words: text(`Score ${state.score}`, `Score ${state.score}`), banner: false };
    case 'ateBonus':
      return { words: text(`Bonus +${event.points}`, `Bonus +${event.points}`), banner: true };
    case 'powered':
      return { words: GIFTS[event.power], banner: true };
    case 'saved':
      return { words: text('Saved by the helmet: turn!', 'Le casque a tenu : tournez !'), banner: true };
    case 'crashed':
      return { words: CRASHES[event.into], banner: true };
    case 'cleared':
      return { words: CLEARED, banner: true };
    case 'ready': {
      const garden = state.layoutIndex + 1;
      const words = event.newLayout ? text(`Garden ${garden}`, `Jardin ${garden}`) : text('Get ready', 'Préparez-vous');
      return { words, banner: true };
    }
    default:
      return null;
  }
}

export function ending(state: SnakeState): Ending {
  const { meals, bonusMeals, lawnSize, layouts, match } = state;
  const snake = state.snakes[0]!;
  if (match) return duelEnding(match);
  const frogs = meals + bonusMeals;
  const detail = text(
    `${frogs} ${frogs === 1 ? 'frog' : 'frogs'} eaten.`,
    `${frogs} ${frogs < 2 ? 'grenouille gobée' : 'grenouilles gobées'}.`,
  );
  if (snake.crashedInto) return { title: CRASHES[snake.crashedInto], detail };
  if (snake.body.length >= lawnSize)
    return { title: text('You filled the garden!', 'Vous avez rempli le jardin !'), detail };
  return {
    title: layouts.length > 1 ? text('Every garden cleared!', 'Tous les jardins sont terminés !') : CLEARED,
    detail,
  };
}
